"""From an update to its handler, and from a refusal to its message."""

from collections.abc import Awaitable, Callable

from chatbot.commands.grammar import LONGEST_ARGUMENT, Command, Verb
from chatbot.handlers import (
    advice,
    again,
    alarms,
    campaign,
    chimes,
    daily,
    disputes,
    guide,
    keys,
    language,
    lobby,
    looking,
    partner,
    play,
    preferences,
    presence,
    privacy,
    quitting,
    reminders,
    settings,
    solo,
    stalls,
    standings,
    stats,
    words,
)
from chatbot.handlers.context import Context, Match, Request
from chatbot.handlers.hearing import command_in
from chatbot.handlers.identity import known_chat, recognise
from chatbot.messages.buttons import Order
from chatbot.messages.incoming import (
    Alarm,
    Bounced,
    Chime,
    Closed,
    Departed,
    Flooded,
    FromPerson,
    Moved,
    Opened,
    Pressed,
    Regrouped,
    Said,
    Update,
)
from chatbot.messages.outgoing import Answer, Post
from chatbot.messages.refusal import Refusal
from chatbot.messages.text import plain
from engine.errors import Illegal

HANDLERS: dict[Verb, Callable[[Request], Awaitable[None]]] = {
    Verb.NEW: lobby.new,
    Verb.JOIN: lobby.join,
    Verb.LEAVE: lobby.leave,
    Verb.BEGIN: lobby.begin,
    Verb.REMATCH: again.rematch,
    Verb.ADDBOT: partner.add,
    Verb.KEY: keys.key,
    Verb.CLUE: play.clue,
    Verb.GUESS: play.guess,
    Verb.MARK: play.mark,
    Verb.PASS: play.end_turn,
    Verb.COVER: play.cover,
    Verb.ASK: play.ask,
    Verb.CHALLENGE: disputes.challenge,
    Verb.CONCEDE: disputes.concede,
    Verb.INSIST: disputes.insist,
    Verb.ALLOW: disputes.allow,
    Verb.REFUSE: disputes.refuse,
    Verb.TIMER: stalls.timer,
    Verb.SKIP: stalls.skip,
    Verb.TAKEOVER: stalls.take_over,
    Verb.SNOOZE: reminders.snooze,
    Verb.TIMEZONE: preferences.timezone,
    Verb.QUIET: preferences.quiet,
    Verb.AWAY: preferences.away,
    Verb.BOARD: looking.board,
    Verb.HISTORY: looking.history,
    Verb.GAMES: looking.games,
    Verb.RESIGN: quitting.resign,
    Verb.STOP: quitting.stop,
    Verb.SETTINGS: settings.settings,
    Verb.LANGUAGE: language.language,
    Verb.WORDS: words.words,
    Verb.SOLO: solo.practice,
    Verb.CAMPAIGN: campaign.campaign,
    Verb.DAILY: daily.daily,
    Verb.HINT: advice.hint,
    Verb.DEBRIEF: advice.debrief,
    Verb.STATS: stats.stats,
    Verb.PUBLIC: stats.public,
    Verb.LEADERBOARD: standings.leaderboard,
    Verb.PRIVACY: privacy.privacy,
    Verb.FORGETME: privacy.forget,
    Verb.START: guide.start,
    Verb.HELP: guide.help_,
    Verb.RULES: guide.rules,
}


async def dispatch(context: Context, update: Update, match: Match) -> Answer:
    match update:
        case Said() | Pressed():
            return await _obey(context, update, match)
        case Opened():
            request = await _request(context, update, match)
            if not update.private and not await context.tables_in(request.chat):
                await guide.start(request)
        case Flooded():
            request = await _request(context, update, match)
            request.reply(await request.addressed(request.say("slow-down")))
        case Closed() | Departed() | Regrouped() | Moved():
            await presence.changed(context, update)
        case Bounced():
            await reminders.bounced(context, update)
        case Alarm():
            await alarms.ring(context, update)
        case Chime():
            await chimes.ring(context, update)
    return Answer()


async def apologise(context: Context, update: Update) -> Answer:
    """For an update that was set aside."""
    chat = await known_chat(context, update.address)
    if chat and isinstance(update, Said):
        context.work.send(chat.id, Post(text=context.catalogue(chat)("failed"), topic=update.topic))
    return Answer(text=context.catalogue(chat).label("failed"), popup=True) if chat else Answer()


async def _obey(context: Context, update: Said | Pressed, match: Match) -> Answer:
    request = await _request(context, update, match)
    try:
        if command := await command_in(request, update):
            request.command = command
            await _run(request)
        return request.answer
    except Illegal as illegal:
        refusal = Refusal(
            f"illegal-{illegal.reason}", word=illegal.word, team=illegal.team, role=illegal.role
        )
    except Refusal as refused:
        refusal = refused
    context.work.discard()
    return await _refuse(await _request(context, update, match), refusal)


async def _request(context: Context, update: FromPerson, match: Match) -> Request:
    chat, sender = await recognise(context, update)
    if not chat.reachable:
        await presence.reopened(context, chat, for_certain=isinstance(update, Opened))
    context.work.cause = sender.id if sender else None
    order = (Order.decode(update.data) or Order("")) if isinstance(update, Pressed) else None
    return Request(
        **vars(context),
        update=update,
        chat=chat,
        sender=sender,
        command=Command(None),
        order=order,
        match=match,
    )


async def _run(request: Request) -> None:
    command = request.command
    if command.verb is None:
        raise Refusal("unknown-command")
    if len(command.argument) > LONGEST_ARGUMENT and command.verb is not Verb.WORDS:
        raise Refusal("too-long", most=LONGEST_ARGUMENT)
    await HANDLERS[command.verb](request)


async def _refuse(request: Request, refusal: Refusal) -> Answer:
    say = request.say
    why = say(refusal.message, **refusal.details)
    if request.pressed and not refusal.buttons:
        return Answer(text=plain(why), popup=True)
    request.reply(await request.addressed(why), refusal.buttons)
    return Answer()

"""Passing an update to its handler, and turning a refusal into its message."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from chatbot.commands.grammar import BARE, LONGEST_ARGUMENT, Command, Verb
from chatbot.handlers.chats import damage, language, membership, preferences, privacy, settings, words
from chatbot.handlers.chats import help as help_pages
from chatbot.handlers.page import links
from chatbot.handlers.page import moves as page_moves
from chatbot.handlers.play import (
    advice,
    ai_seat,
    board,
    clues,
    disputes,
    friends,
    guesses,
    invitations,
    kicks,
    lobby,
    meaning,
    quitting,
    stalls,
)
from chatbot.handlers.request import edits
from chatbot.handlers.request.context import Context
from chatbot.handlers.request.identity import Unrecognised, known_chat, recognise
from chatbot.handlers.request.loading import tables_in
from chatbot.handlers.request.parse import command_in, was_not_understood
from chatbot.handlers.request.request import Pin, Request
from chatbot.handlers.request.sending import addressed, reply, reply_with
from chatbot.handlers.solo import campaign, daily, practice, rematch
from chatbot.handlers.standings import leaderboard, stats
from chatbot.handlers.timers import alarms, digests, reminders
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
    PageMove,
    Pressed,
    Regrouped,
    Said,
    Update,
)
from chatbot.messages.outgoing import Answer, Post
from chatbot.messages.questions import Thought
from chatbot.messages.refusal import NearMiss, Refusal, as_refusal
from chatbot.messages.text import plain
from chatbot.render.catalogue import Catalogue
from engine.errors import Illegal

HANDLERS: dict[Verb, Callable[[Request], Awaitable[None]]] = {
    Verb.NEW: lambda request: (invitations.new if request.chat.private else lobby.new)(request),
    Verb.JOIN: invitations.join,
    Verb.INVITE: friends.invite,
    Verb.DECLINE: friends.decline,
    Verb.LEAVE: lobby.leave,
    Verb.KICK: kicks.kick,
    Verb.SHUFFLE: lobby.shuffle,
    Verb.TEAMS: board.show_teams,
    Verb.BEGIN: lobby.begin,
    Verb.REMATCH: rematch.rematch,
    Verb.ADDBOT: ai_seat.add,
    Verb.KEY: board.key,
    Verb.CLUE: clues.clue,
    Verb.MEAN: meaning.mean,
    Verb.GUESS: guesses.guess,
    Verb.MARK: guesses.mark,
    Verb.PASS: guesses.end_turn,
    Verb.COVER: clues.cover,
    Verb.ASK: clues.ask,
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
    Verb.BOARD: board.board,
    Verb.HISTORY: board.history,
    Verb.GAMES: board.games,
    Verb.RESIGN: quitting.resign,
    Verb.STOP: quitting.stop,
    Verb.SETTINGS: settings.settings,
    Verb.LANGUAGE: language.language,
    Verb.WORDS: words.words,
    Verb.SOLO: practice.practice,
    Verb.CAMPAIGN: campaign.campaign,
    Verb.DAILY: daily.daily,
    Verb.HINT: advice.hint,
    Verb.DEBRIEF: advice.debrief,
    Verb.STATS: stats.stats,
    Verb.PUBLIC: stats.public,
    Verb.LEADERBOARD: leaderboard.leaderboard,
    Verb.PRIVACY: privacy.privacy,
    Verb.FORGETME: privacy.forget,
    Verb.APP: links.app,
    Verb.START: help_pages.start,
    Verb.HELP: help_pages.help_,
    Verb.RULES: help_pages.rules,
}


async def dispatch(context: Context, update: Update | Thought, pin: Pin) -> Answer:
    """Run an update's handler. Return the answer for it, if it is a press."""
    try:
        return await _route(context, update, pin)
    except Unrecognised:
        context.work.discard()
        return await damage.explain(context, update) if isinstance(update, Said | Pressed) else Answer()


async def _route(context: Context, update: Update | Thought, pin: Pin) -> Answer:
    match update:
        case Thought():
            await ai_seat.take_thought(context, update)
        case Said() | Pressed():
            return await _obey(context, update, pin)
        case PageMove():
            await _obey_page(context, update, pin)
        case Opened():
            request = await _request(context, update, pin)
            if not update.private and not await tables_in(context, request.chat):
                await help_pages.start(request)
        case Flooded():
            request = await _request(context, update, pin)
            if request.sender:
                request.sender.flooded_at = context.now
            reply(request, await addressed(request, request.say("slow-down")))
        case Closed() | Departed() | Regrouped() | Moved():
            await membership.changed(context, update)
        case Bounced():
            await reminders.bounced(context, update)
        case Alarm():
            await alarms.ring(context, update)
        case Chime():
            await digests.ring(context, update)
    return Answer()


async def recover(context: Context, update: Update) -> Answer:
    """Make up for an update that is set aside: tell its sender, or have its alarm ring again later."""
    if isinstance(update, Alarm | Chime):
        context.work.set_alarm(update, context.now + alarms.RING_AGAIN)
    if isinstance(update, PageMove):
        page_moves.refuse(context, update, Catalogue("en").label("failed"))
    chat = await known_chat(context, update.address)
    if chat is None and isinstance(update, Said):
        with suppress(Unrecognised):
            chat, _ = await recognise(context, update)
    if chat and isinstance(update, Said):
        text = context.catalogue(chat)("words-not-fetched" if update.file else "failed")
        context.work.send(chat.id, Post(text=text, topic=update.topic))
    return Answer(text=context.catalogue(chat).label("failed"), popup=True) if chat else Answer()


async def _obey(context: Context, update: Said | Pressed, pin: Pin) -> Answer:
    request, earlier = await _request(context, update, pin), None
    if isinstance(update, Said) and update.edits:
        if (earlier := await edits.take_refusal(request, update)) is None:
            return Answer()
        if not await edits.is_in_time(request, update, earlier):
            return await _refuse(request, Refusal("edit-too-late"))
    try:
        if command := await command_in(request, update):
            request.command = command
            await _run(request)
        if isinstance(update, Said) and was_not_understood(update, command):
            await edits.remember_refusal(request, earlier)
        return request.answer
    except (Illegal, Refusal) as refused:
        refusal = as_refusal(refused)
    context.work.discard()
    request = await _request(context, update, pin)
    await edits.remember_refusal(request, earlier)
    return await _refuse(request, refusal)


async def _obey_page(context: Context, move: PageMove, pin: Pin) -> None:
    if (request := await page_moves.request_for(context, move, pin)) is None:
        return
    say, had = request.say, list(request.person.tables)
    try:
        await page_moves.admit(request, move)
        await _run(request)
        await page_moves.answer(request, move, had)
    except (Illegal, Refusal) as refused:
        context.work.discard()
        refusal = as_refusal(refused)
        message = "page-stale" if refusal.message in ("stale-button", "stale-move") else refusal.message
        page_moves.refuse(context, move, say.label(message, **refusal.details))


async def _request(context: Context, update: FromPerson, pin: Pin) -> Request:
    chat, sender = await recognise(context, update)
    if not chat.reachable:
        await membership.reopened(context, chat, for_certain=isinstance(update, Opened))
    context.work.cause = sender.id if sender else None
    order = (Order.decode(update.data) or Order("")) if isinstance(update, Pressed) else None
    return Request(
        **vars(context),
        update=update,
        chat=chat,
        sender=sender,
        command=Command(None),
        order=order,
        pin=pin,
    )


async def _run(request: Request) -> None:
    command = request.command
    if command.verb is None:
        raise Refusal("unknown-command")
    if len(command.argument) > LONGEST_ARGUMENT and command.verb is not Verb.WORDS:
        raise Refusal("too-long", most=LONGEST_ARGUMENT)
    if command.verb in BARE and command.argument:
        raise Refusal("takes-no-words", command=str(Command(command.verb)), leave=command.verb is Verb.LEAVE)
    await HANDLERS[command.verb](request)


async def _refuse(request: Request, refusal: Refusal) -> Answer:
    say = request.say
    why = say(refusal.message, **refusal.details)
    if request.pressed and not refusal.buttons:
        return Answer(text=plain(why), popup=True)
    text = await addressed(request, why)
    reply_with(request, Post(text=text, buttons=refusal.buttons, personal=isinstance(refusal, NearMiss)))
    return Answer()

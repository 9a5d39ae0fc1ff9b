"""Passing an update from a chat to its command, and turning a refusal into its message."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from chatbot.chat.commands.chats import chimes, damage, language, membership, settings, words
from chatbot.chat.commands.chats import help as help_pages
from chatbot.chat.commands.moves import advice, clues, disputes, guesses, meaning, stalls, undoing
from chatbot.chat.commands.past import meanings, replays
from chatbot.chat.commands.people import preferences, privacy, sign_in
from chatbot.chat.commands.request import edits
from chatbot.chat.commands.request.identity import Unrecognised, known_chat, recognise
from chatbot.chat.commands.request.parse import command_in, was_not_understood
from chatbot.chat.commands.request.request import Pin, Request
from chatbot.chat.commands.request.sending import addressed, reply, reply_with
from chatbot.chat.commands.solo import campaign, daily, practice
from chatbot.chat.commands.standings import leaderboard, pair, stats
from chatbot.chat.commands.strangers import defences, finding
from chatbot.chat.commands.tables import ai_seat, board, friends, joining, kicks, lobby, quitting, rematch
from chatbot.chat.commands.talk import talking
from chatbot.chat.context import ChatContext, catalogue_of
from chatbot.chat.grammar import BARE, Command, Verb
from chatbot.messages.buttons import Order
from chatbot.messages.incoming import (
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
from chatbot.messages.refusal import NearMiss, Refusal
from chatbot.messages.text import plain
from chatbot.parsing.limits import LONGEST_ARGUMENT
from chatbot.usecases.refusals import Refused, Why
from chatbot.usecases.strangers.relations import is_banned
from chatbot.usecases.tables.finding import tables_in
from chatbot.wording.refusals import REFUSALS, why_not
from engine.errors import Illegal

HANDLERS: dict[Verb, Callable[[Request], Awaitable[None]]] = {
    Verb.NEW: lobby.new,
    Verb.JOIN: joining.join,
    Verb.INVITE: friends.invite,
    Verb.DECLINE: friends.decline,
    Verb.FIND: finding.find,
    Verb.TALK: talking.turn,
    Verb.BLOCK: defences.block,
    Verb.UNBLOCK: defences.unblock,
    Verb.REPORT: defences.report,
    Verb.LEAVE: joining.leave,
    Verb.KICK: kicks.kick,
    Verb.SHUFFLE: lobby.shuffle,
    Verb.TEAMS: board.show_teams,
    Verb.BEGIN: lobby.begin,
    Verb.REMATCH: rematch.rematch,
    Verb.ADDBOT: ai_seat.add,
    Verb.KEY: board.key,
    Verb.CLUE: clues.clue,
    Verb.UNDO: undoing.undo,
    Verb.MEAN: meaning.mean,
    Verb.MEANT: meanings.meant,
    Verb.NOT: guesses.mark_against,
    Verb.PAST: replays.past,
    Verb.REPLAY: replays.replay,
    Verb.SAY: talking.say,
    Verb.NUDGE: talking.nudge,
    Verb.PAIR: pair.pair,
    Verb.GUESS: guesses.guess,
    Verb.MARK: guesses.mark,
    Verb.PASS: guesses.end_turn,
    Verb.COVER: clues.cover,
    Verb.ASK: clues.ask,
    Verb.CHALLENGE: disputes.answer,
    Verb.CONCEDE: disputes.answer,
    Verb.INSIST: disputes.answer,
    Verb.ALLOW: disputes.answer,
    Verb.REFUSE: disputes.answer,
    Verb.TIMER: stalls.timer,
    Verb.SKIP: stalls.skip,
    Verb.TAKEOVER: stalls.take_over,
    Verb.SNOOZE: stalls.snooze,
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
    Verb.MYDATA: privacy.my_data,
    Verb.FORGETME: privacy.forget,
    Verb.APP: sign_in.app,
    Verb.START: help_pages.start,
    Verb.HELP: help_pages.help_,
    Verb.RULES: help_pages.rules,
}
OPEN_TO_THE_BANNED = (Verb.PRIVACY, Verb.MYDATA, Verb.FORGETME)


async def handle(context: ChatContext, update: Update, pin: Pin) -> Answer:
    """Run an update's handler. Return the answer for it, if it is a press."""
    try:
        return await _route(context, update, pin)
    except Unrecognised:
        context.discard()
        return await damage.explain(context, update) if isinstance(update, Said | Pressed) else Answer()


async def apologise(context: ChatContext, update: Said | Pressed) -> Answer:
    """Tell the sender of an update that it has failed."""
    chat = await known_chat(context, update.address)
    if chat is None and isinstance(update, Said):
        with suppress(Unrecognised):
            chat, _ = await recognise(context, update)
    if chat is None:
        return Answer()
    say = await catalogue_of(context.work, chat)
    if isinstance(update, Said):
        context.work.send(
            chat.id, Post(text=say("words-not-fetched" if update.file else "failed"), topic=update.topic)
        )
    return Answer(text=say.label("failed"), popup=True)


async def _route(context: ChatContext, update: Update, pin: Pin) -> Answer:
    match update:
        case Said() | Pressed():
            return await _obey(context, update, pin)
        case Opened():
            request = await _request(context, update, pin)
            if not update.private and not await tables_in(context, request.home):
                await help_pages.start(request)
        case Flooded():
            request = await _request(context, update, pin)
            if request.sender:
                request.sender.flooded_at = context.now
            reply(request, await addressed(request, request.say("slow-down")))
        case Closed() | Departed() | Regrouped() | Moved() | Bounced():
            await membership.changed(context, update)
        case Chime():
            await chimes.ring(context, update)
    return Answer()


async def _obey(context: ChatContext, update: Said | Pressed, pin: Pin) -> Answer:
    request, earlier, new_clue = await _request(context, update, pin), None, None
    if isinstance(update, Said) and update.edits:
        earlier = await edits.take_refusal(request, update)
        new_clue = await undoing.edited_clue(request, update, earlier)
        if not (earlier or new_clue):
            return Answer()
        if earlier and not new_clue and not await edits.is_in_time(request, update, earlier):
            return await _refuse(request, Refusal("edit-too-late"))
    try:
        if command := new_clue or await command_in(request, update):
            request.command = command
            await _run(request)
            await request.present()
        if isinstance(update, Said) and was_not_understood(update, command):
            await edits.remember_refusal(request, earlier)
        return request.answer
    except REFUSALS as refused:
        refusal = refused
    context.discard()
    request = await _request(context, update, pin)
    await edits.remember_refusal(request, earlier)
    return await _refuse(request, refusal)


async def _request(context: ChatContext, update: FromPerson, pin: Pin) -> Request:
    chat, sender = await recognise(context, update)
    if not chat.reachable:
        await membership.reopened(context, chat, for_certain=isinstance(update, Opened))
        await context.present()
    context.work.cause, context.origin = sender.id if sender else None, chat.id
    order = (Order.decode(update.data) or Order("")) if isinstance(update, Pressed) else None
    return Request(
        **vars(context), update=update, chat=chat, sender=sender, command=Command(None), order=order, pin=pin
    )


async def _run(request: Request) -> None:
    command = request.command
    if command.verb is None:
        raise Refusal("unknown-command")
    if len(command.argument) > LONGEST_ARGUMENT and command.verb is not Verb.WORDS:
        raise Refusal("too-long", most=LONGEST_ARGUMENT)
    if command.verb in BARE and command.argument:
        raise Refusal("takes-no-words", command=str(Command(command.verb)), leave=command.verb is Verb.LEAVE)
    if command.verb not in OPEN_TO_THE_BANNED and request.sender and await is_banned(request, request.sender):
        if request.chat.private or request.pressed:  # A group is spared the answer.
            raise Refused(Why.BANNED)
        return
    await HANDLERS[command.verb](request)


async def _refuse(request: Request, refusal: Illegal | Refused | Refusal) -> Answer:
    why, buttons = (
        await why_not(request, request.say, refusal),
        refusal.buttons if isinstance(refusal, Refusal) else (),
    )
    if request.pressed and not buttons:
        return Answer(text=plain(why), popup=True)
    reply_with(
        request,
        Post(text=await addressed(request, why), buttons=buttons, personal=isinstance(refusal, NearMiss)),
    )
    return Answer()

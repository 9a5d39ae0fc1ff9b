"""Turning what is done at a table into a call of its use case, and that call's data into an answer."""

from collections.abc import Awaitable, Callable

from chatbot.messages.acts import Act
from chatbot.messages.incoming import PageMove
from chatbot.messages.questions import ReplyTo
from chatbot.messages.reactions import Reaction
from chatbot.messages.refusal import Refusal
from chatbot.messages.text import Text
from chatbot.site.done import Done
from chatbot.site.reader import catalogue_for, seat_at
from chatbot.store.homes import Person
from chatbot.store.records import PageAnswer
from chatbot.store.tables import GameTable, LobbyTable, OpenTable
from chatbot.usecases.actor import Actor
from chatbot.usecases.context import Context
from chatbot.usecases.moves import clues, disputes, guesses, stalls
from chatbot.usecases.moves.ai_partner import ask_for_debrief, ask_for_hint
from chatbot.usecases.past import meanings
from chatbot.usecases.reminders.reminding import SNOOZE, snooze
from chatbot.usecases.tables import friends, invitations, lobbies, quitting, rematches, seats
from chatbot.usecases.tables.friends import Friend
from chatbot.usecases.talk import nudging, talking
from chatbot.wording.moves import unknown_words
from chatbot.wording.names import names_of
from chatbot.wording.typed_clues import typed_clue
from engine.actions import Allow, Challenge, Concede, Dispute, Insist, Join, Refuse
from engine.rules.guesses import MARKS_EACH
from engine.variant import Mode

_DISPUTES: dict[Act, Dispute] = {
    Act.CHALLENGE: Challenge(),
    Act.CONCEDE: Concede(),
    Act.INSIST: Insist(),
    Act.ALLOW: Allow(),
    Act.REFUSE: Refuse(),
}
# Every other act is held to the step that the screen showed.
_AT_ANY_STEP = (Act.MARK, Act.NOT, Act.REMATCH, Act.DEBRIEF, Act.INVITE, Act.SAY, Act.REACT, Act.TALK)


async def make(context: Context, person: Person, move: PageMove) -> Done | None:
    """Do what a browser asks, and return the answer. None means that the AI's answer will follow."""
    actor, table = await seat_at(context, person, move.table)
    if move.act not in _AT_ANY_STEP and move.step != (table.game.step if table.game else 0):
        raise Refusal("page-stale")
    if done := await _at_any_table(context, actor, table, move):
        return done
    if isinstance(table, LobbyTable):
        return await _in_a_lobby(context, actor, table, move)
    if move.act in (Act.HINT, Act.DEBRIEF):
        reply_to = ReplyTo(person=person.id, answer=PageAnswer.id_of(person.id, move.id))
        if move.act is Act.HINT:
            ask_for_hint(context, actor, table, reply_to)
        else:
            ask_for_debrief(context, table, reply_to)
        return None
    if move.act is Act.REMATCH:
        return Done.at((await rematches.rematch(context, actor, table)).table)
    if move.act in (Act.SAY, Act.REACT, Act.TALK, Act.NUDGE, Act.MEANT):
        return Done(await _to_the_others(context, actor, table, move))
    if move.act in (Act.MARK, Act.NOT, Act.GUESS, Act.MEAN, Act.COVER):
        return Done(await _on_a_card(context, actor, table, move))
    return Done(await _in_a_game(context, actor, table, move))


async def _at_any_table(context: Context, actor: Actor, table: OpenTable, move: PageMove) -> Done | None:
    wish, say = Join(move.team, move.role), catalogue_for(actor.person)
    match move.act:
        case Act.JOIN:
            await seats.join(context, actor, table, wish)
        case Act.LEAVE:
            await seats.leave(context, actor, table)
            return Done(go="")
        case Act.KICK:
            await seats.kick(context, actor, table, move.text)
        case Act.ADDBOT if move.off:
            await seats.unseat_the_ai(context, table)
        case Act.ADDBOT:
            unknown = await seats.seat_the_ai(context, actor, table, wish)
            return Done(unknown_words(say, unknown) if unknown else ())
        case Act.STOP:
            await quitting.stop(context, actor, table)
            return Done(go="" if table.lobby else None)
        case Act.INVITE if not move.text:
            invitations.code_of(context, actor, table)
        case _:
            return None
    return Done()


async def _in_a_lobby(context: Context, actor: Actor, table: LobbyTable, move: PageMove) -> Done:
    if move.act is Act.BEGIN:
        await lobbies.begin(context, actor, table)
    elif move.act is Act.SHUFFLE:
        await lobbies.shuffle(context, actor, table)
    elif move.act is Act.INVITE and table.home == actor.player:
        known = {friend.player: friend for friend in await friends.friends_of(context, table.home)}
        await friends.invite(context, actor, known.get(move.text, Friend(move.text, Mode.COOP)), table, None)
    else:
        raise Refusal("page-stale")
    return Done()


async def _on_a_card(context: Context, actor: Actor, table: GameTable, move: PageMove) -> Text:
    word = None if move.card is None else table.game.board.words[move.card]
    if move.act is Act.COVER:
        await clues.cover(context, actor, table, word)
    elif word is None:
        raise Refusal("page-unreadable")
    elif move.act is Act.GUESS:
        await guesses.guess(context, actor, table, [word])
    elif move.act is Act.MEAN:
        clues.mean(actor, table, [word], toggles=True)
    else:
        before = table.game.marks
        await guesses.mark(context, actor, table, word, off=move.off, against=move.act is Act.NOT)
        context.events.clear()  # Marks that are made here stay here, so they use none of a chat's allowance.
        if dropped := next(
            (mark.word for mark in before if mark not in table.game.marks and mark.word != word), None
        ):
            return catalogue_for(actor.person)("page-mark-dropped", word=dropped, most=MARKS_EACH)
    return ()


async def _to_the_others(context: Context, actor: Actor, table: GameTable, move: PageMove) -> Text:
    say = catalogue_for(actor.person)
    if move.act is Act.SAY:
        await talking.say(context, actor, table, move.text)
    elif move.act is Act.REACT and move.text in list(Reaction):
        await talking.react(context, actor, table, Reaction(move.text))
    elif move.act is Act.TALK:
        await talking.turn(context, actor, table, is_on=move.text == "on")
    elif move.act is Act.NUDGE:
        players = await nudging.nudge(context, actor, table)
        return say("nudge-sent", names=(await names_of(context, say, players)).all(players))
    elif move.act is not Act.MEANT or not move.text.isdecimal():
        raise Refusal("page-unreadable")
    elif move.card is None:
        meanings.tell(context, actor, table, int(move.text))
        return say("meant-noted")
    else:
        word = table.game.board.words[move.card]
        await meanings.name_words(context, actor, table, int(move.text), [word], toggles=True)
    return ()


async def _in_a_game(context: Context, actor: Actor, table: GameTable, move: PageMove) -> Text:
    """Make a move that names no card. The screen shows what most of them did, so few have an answer."""
    say, act = catalogue_for(actor.person), move.act
    if act in (Act.CLUE, Act.ASK):
        clue = await typed_clue(context, table, actor.person.id, say.language, move.text)
        await clues.give(context, actor, table, clue, in_doubt=act is Act.ASK)
    elif act in _DISPUTES:
        await disputes.dispute(context, actor, table, _DISPUTES[act])
    elif act is Act.SNOOZE:
        await snooze(context, actor)
        return say("snoozed", time=say.duration(SNOOZE))
    elif act in _WITHOUT_ARGUMENTS:
        await _WITHOUT_ARGUMENTS[act](context, actor, table)
    else:
        raise Refusal("page-stale")
    return ()


_WITHOUT_ARGUMENTS: dict[Act, Callable[[Context, Actor, GameTable], Awaitable[None]]] = {
    Act.PASS: guesses.end_turn,
    Act.UNDO: clues.take_back,
    Act.TIMER: stalls.turn_timer,
    Act.SKIP: stalls.skip,
    Act.TAKEOVER: stalls.take_over,
    Act.RESIGN: quitting.resign,
}

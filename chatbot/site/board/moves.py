"""Turning what is done on the board into a call of its use case, and that call's data into an answer."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from chatbot.language.catalogue import Catalogue
from chatbot.messages.acts import Act
from chatbot.messages.incoming import PageMove
from chatbot.messages.questions import ReplyTo
from chatbot.messages.refusal import Refusal
from chatbot.messages.text import Text
from chatbot.site.reader import catalogue_for, their_table
from chatbot.store.homes import Person
from chatbot.store.records import PageAnswer
from chatbot.store.tables import GameTable, LobbyTable
from chatbot.usecases.actor import Actor
from chatbot.usecases.context import Context
from chatbot.usecases.moves import clues, disputes, guesses, stalls
from chatbot.usecases.moves.ai_partner import ask_for_debrief, ask_for_hint
from chatbot.usecases.reminders.reminding import SNOOZE, snooze
from chatbot.usecases.solo import campaign
from chatbot.usecases.solo.places import SoloGame
from chatbot.usecases.tables import lobbies, quitting, rematches, seats
from chatbot.wording.gathering import scene_for
from chatbot.wording.moves import clue_sent, cover_made, news_of, own_news, revealed, seat_news, turn_over
from chatbot.wording.news import News
from chatbot.wording.titles import title_of
from chatbot.wording.typed_clues import typed_clue
from engine.actions import Allow, Challenge, Concede, Dispute, Insist, Join, Refuse

_DISPUTES: dict[Act, Dispute] = {
    Act.CHALLENGE: Challenge(),
    Act.CONCEDE: Concede(),
    Act.INSIST: Insist(),
    Act.ALLOW: Allow(),
    Act.REFUSE: Refuse(),
}
_AT_ANY_STEP = (
    Act.REMATCH,
    Act.CAMPAIGN,
    Act.DEBRIEF,
)  # Every other act is held to the step that the page showed.


@dataclass
class _Turn:
    """One request in a game."""

    context: Context
    actor: Actor
    table: GameTable
    move: PageMove
    say: Catalogue

    @property
    def call(self) -> tuple[Context, Actor, GameTable]:
        """Return the arguments with which most use cases begin."""
        return self.context, self.actor, self.table

    @property
    def word(self) -> str:
        if self.move.card is None:
            raise Refusal("page-unreadable")
        return self.table.game.board.words[self.move.card]

    async def news(self, news: News | None) -> Text:
        return await own_news(self.context, self.say, news)


async def make(context: Context, person: Person, move: PageMove) -> Text | None:
    """Do what a page asks, and return the answer. None means that the AI's answer will follow."""
    table, actor, say = await their_table(context, person, move.table), Actor(person), catalogue_for(person)
    if isinstance(table, LobbyTable) and move.act is Act.BEGIN:
        await lobbies.begin(context, actor, table)
        return say("game-begun")
    is_current = isinstance(table, GameTable) and (move.act in _AT_ANY_STEP or table.game.step == move.step)
    if not (isinstance(table, GameTable) and is_current and move.act in _ACTS):
        raise Refusal("page-stale")
    return await _ACTS[move.act](_Turn(context, actor, table, move, say))


async def _mark(turn: _Turn) -> Text:
    """Choose a word. A tap on the word that is chosen already takes its mark off."""
    taps = turn.table.screens.taps.get(turn.move.player)
    await guesses.mark(*turn.call, turn.word, off=taps is not None and taps.last == turn.word)
    turn.context.events.clear()  # Marks that are made here stay here, so they use none of a chat's allowance.
    return ()


async def _guess(turn: _Turn) -> Text:
    return revealed(turn.say, turn.table, await guesses.guess(*turn.call, [turn.word]))


async def _end_turn(turn: _Turn) -> Text:
    await guesses.end_turn(*turn.call)
    return turn_over(turn.say, turn.table)


async def _clue(turn: _Turn) -> Text:
    context, table, player = turn.context, turn.table, turn.move.player
    clue = await typed_clue(context, table, player, turn.say.language, turn.move.text)
    verdict = await clues.give(*turn.call, clue, in_doubt=turn.move.act is Act.ASK)
    return clue_sent(await scene_for(context, table, turn.say, player), table, clue, verdict)


async def _mean(turn: _Turn) -> Text:
    clues.mean(turn.actor, turn.table, [turn.word], toggles=True)
    return ()


async def _cover(turn: _Turn) -> Text:
    word = None if turn.move.card is None else turn.word
    await clues.cover(*turn.call, word)
    return cover_made(turn.say, word)


async def _dispute(turn: _Turn) -> Text:
    await disputes.dispute(*turn.call, _DISPUTES[turn.move.act])
    return await turn.news(news_of(_DISPUTES[turn.move.act], turn.move.player))


async def _timer(turn: _Turn) -> Text:
    await stalls.turn_timer(*turn.call)
    return await turn.news(News("timer-turned", turn.move.player))


async def _skip(turn: _Turn) -> Text:
    await stalls.skip(*turn.call)
    return await turn.news(News("skipped", turn.move.player))


async def _take_seat(turn: _Turn) -> Text:
    await (seats.join(*turn.call, Join()) if turn.move.act is Act.JOIN else stalls.take_over(*turn.call))
    return await turn.news(seat_news(turn.table, turn.move.player))


async def _stand_in(turn: _Turn) -> Text:
    await seats.seat_the_ai(*turn.call, Join())
    return turn.say("bot-seated")


async def _leave(turn: _Turn) -> Text:
    await seats.leave(*turn.call)
    return await turn.news(News("left", turn.move.player))


async def _kick(turn: _Turn) -> Text:
    await seats.kick(*turn.call, turn.move.text)
    return await turn.news(News("kicked", turn.move.text))


async def _end_game(turn: _Turn) -> Text:
    await (quitting.resign if turn.move.act is Act.RESIGN else quitting.stop)(*turn.call)
    return turn.say("game-is-over")


async def _snooze(turn: _Turn) -> Text:
    await snooze(turn.context, turn.actor)
    return turn.say("snoozed", time=turn.say.duration(SNOOZE))


async def _advice(turn: _Turn) -> None:
    reply_to = ReplyTo(person=turn.move.player, answer=PageAnswer.id_of(turn.move.player, turn.move.id))
    if turn.move.act is Act.HINT:
        ask_for_hint(*turn.call, reply_to)
    else:
        ask_for_debrief(turn.context, turn.table, reply_to)


async def _rematch(turn: _Turn) -> Text:
    again = await rematches.rematch(*turn.call)
    if isinstance(again, SoloGame):
        return turn.say("game-begun" if again.is_new else "solo-resumed")
    return turn.say("rematch-under-way" if again.was_under_way else "lobby-open")


async def _next_mission(turn: _Turn) -> Text:
    progress = await campaign.progress(turn.context, turn.actor)
    game = await campaign.start(turn.context, turn.actor, progress.following)
    return await title_of(turn.context, game.table, turn.say) if game.is_new else turn.say("solo-resumed")


_ACTS: dict[Act, Callable[[_Turn], Awaitable[Text | None]]] = {
    **dict.fromkeys(_DISPUTES, _dispute),
    Act.MARK: _mark,
    Act.GUESS: _guess,
    Act.PASS: _end_turn,
    Act.CLUE: _clue,
    Act.ASK: _clue,
    Act.MEAN: _mean,
    Act.COVER: _cover,
    Act.TIMER: _timer,
    Act.SKIP: _skip,
    Act.TAKEOVER: _take_seat,
    Act.JOIN: _take_seat,
    Act.ADDBOT: _stand_in,
    Act.LEAVE: _leave,
    Act.KICK: _kick,
    Act.RESIGN: _end_game,
    Act.STOP: _end_game,
    Act.SNOOZE: _snooze,
    Act.HINT: _advice,
    Act.DEBRIEF: _advice,
    Act.REMATCH: _rematch,
    Act.CAMPAIGN: _next_mission,
}

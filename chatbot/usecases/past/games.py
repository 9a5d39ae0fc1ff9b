"""Listing finished games, and opening one for those who may see it."""

from typing import NamedTuple

from chatbot.store.game_records import GameRecord
from chatbot.store.homes import Person
from chatbot.store.records import StoredResult
from chatbot.usecases.actor import Actor
from chatbot.usecases.context import Context
from chatbot.usecases.refusals import Refused, Why
from chatbot.usecases.solo.attempts import could_still_play
from chatbot.usecases.tables.watching import is_member
from engine.events import TurnEnd, TurnEnded
from engine.game import Game
from engine.replay import positions

GAMES_A_PAGE = 8
LONGEST_ID = 32


class Listing(NamedTuple):
    games: list[StoredResult]  # The latest first.
    with_replay: set[str]  # Games from before records were kept have none.
    page: int
    last_page: int


class PastGame(NamedTuple):
    stored: StoredResult
    record: GameRecord
    game: Game  # As it ended.

    @property
    def stops(self) -> list[int]:
        """Return the length of the log at each step of a replay. A turn that a guess ends is no step."""
        by_a_guess = (TurnEnd.MISSED, TurnEnd.OUT_OF_GUESSES, TurnEnd.SIDE_FOUND)
        moves = enumerate(self.game.log, 1)
        return [0, *(n for n, each in moves if not (isinstance(each, TurnEnded) and each.why in by_a_guess))]


async def listing(context: Context, owner: str, page: int) -> Listing:
    """Return a page of a person's or a group's finished games. It costs the same however many there are."""
    games, count = await context.work.result_page(owner, (max(page, 1) - 1) * GAMES_A_PAGE, GAMES_A_PAGE)
    last = -(-count // GAMES_A_PAGE)
    if not 1 <= page <= last:
        raise Refused(Why.NO_SUCH_PAGE, limit=last) if count else Refused(Why.NO_GAMES_YET)
    records = await context.work.load_all(GameRecord, [stored.id for stored in games])
    return Listing(games, {record.id for record in records}, page, last)


async def for_person(context: Context, person: Person | None, id_: str) -> PastGame:
    """Open a game for one of its players, someone in its group, or once it is shared anyone."""
    past = await _load(context, id_)
    if person and past.game.seat(person.id):
        return past
    is_theirs = person is not None and await is_member(context, person, past.stored.group)
    return await _unless_it_spoils(context, past, person, is_theirs=is_theirs)


async def for_group(context: Context, group: str, id_: str) -> PastGame:
    """Open a game for all in a group to see: one of its own, or one that is shared."""
    past = await _load(context, id_)
    return await _unless_it_spoils(context, past, None, is_theirs=past.stored.group == group)


async def share(context: Context, actor: Actor, id_: str, *, is_shared: bool) -> PastGame:
    """Open a replay to anyone who has its address, or close it again."""
    past = await for_person(context, actor.person, id_)
    if not past.game.seat(actor.person.id):
        raise Refused(Why.PLAYERS_SHARE)
    past.record.is_shared = is_shared
    return past


async def would_spoil(context: Context, past: PastGame, reader: Person | None = None) -> bool:
    """Whether it is a daily board that a reader, by default a stranger, could still play."""
    daily = past.stored.result.daily
    return daily is not None and await could_still_play(context, reader, daily)


async def _load(context: Context, id_: str) -> PastGame:
    """Load a finished game. A running one has no result, and so gets the answer for a wrong id."""
    stored = await context.work.load(StoredResult, id_[:LONGEST_ID])
    record = await context.work.load(GameRecord, stored.id) if stored else None
    if stored is None or record is None:
        raise Refused(Why.NO_SUCH_REPLAY)
    *_, game = positions(record.start, record.moves)
    return PastGame(stored, record, game)


async def _unless_it_spoils(
    context: Context, past: PastGame, reader: Person | None, *, is_theirs: bool
) -> PastGame:
    if await would_spoil(context, past, reader) or not (is_theirs or past.record.is_shared):
        raise Refused(Why.NO_SUCH_REPLAY)
    return past

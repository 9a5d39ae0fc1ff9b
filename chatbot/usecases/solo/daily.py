"""The daily board: one for each language and date, the same for everyone on this host."""

import math
from collections import Counter
from datetime import UTC, date, timedelta
from random import Random
from typing import NamedTuple

from chatbot.store.homes import Person
from chatbot.store.records import DAY, FRESH_FOR, DailyBoard, DailySeed, Ledger, Played
from chatbot.store.table_parts import Deck
from chatbot.store.tables import GameTable, Table
from chatbot.usecases.actor import Actor
from chatbot.usecases.context import Context
from chatbot.usecases.moves.endings import daily_board_of, result_at
from chatbot.usecases.moves.fairness import fingerprints
from chatbot.usecases.people import days
from chatbot.usecases.people.quiet_hours import midnight
from chatbot.usecases.refusals import Refused, Why
from chatbot.usecases.solo import places
from chatbot.usecases.solo.places import SoloGame
from chatbot.usecases.standings import ledgers
from chatbot.usecases.tables.rights import require_partner
from engine.seats import Role
from engine.solo import solo_game
from scoring.leagues import Family, League
from scoring.periods import Period
from scoring.results import Kind, Solo
from scoring.tallies import Streak

FURTHEST_BEHIND = 15 * 3600  # No time zone that the bot accepts is further behind UTC.


class DailyResult(NamedTuple):
    others: Counter[int]  # How many other players have finished the board with each score.
    streak: int
    next_in: float  # Seconds until a board that they have not played.


async def play(context: Context, actor: Actor, pack: str) -> SoloGame:
    """Deal the actor today's board, or return it if they have begun or finished it."""
    require_partner(context, pack)
    person, today, place = actor.person, days.today(context, actor.person), Kind.DAILY.place(pack)
    if begun := await todays_board(context, person, pack):
        return places.resume(person, begun)
    if await has_had(context, person, pack, today) or await _has_finished(context, person, pack, today):
        raise Refused(Why.DAILY_PLAYED)
    places.require_free(await places.latest(context, person, place))
    await note_attempt(context, person, pack, today)
    solo = Solo(kind=Kind.DAILY, day=today, skips_a_day=await days.has_skipped_a_day(context, person, pack))
    board = await _board(context, await _secret(context), pack, today)
    game = solo_game(board.variant, board.board, person.id, Role.OPERATIVE)
    return await places.begin(
        context, places.new_table(context, person, place, solo, Deck(language=pack), game)
    )


async def has_had(context: Context, person: Person, pack: str, day: date) -> bool:
    """Whether one of a person's accounts has had a day's board, even before /forgetme."""
    return bool(await context.work.load_all(Played, await _marks(context, person, pack, day)))


async def note_attempt(context: Context, person: Person, pack: str, day: date) -> None:
    """Remember that a person's accounts have had a day's board, until that day is over everywhere."""
    over_everywhere = _over_everywhere(day)
    for mark in await _marks(context, person, pack, day) if context.now < over_everywhere else ():
        context.work.add(Played(id=mark, seconds=math.ceil(over_everywhere - context.now)))


async def _marks(context: Context, person: Person, pack: str, day: date) -> list[str]:
    return fingerprints(f"{await _secret(context)} {pack} {day}", person)


async def result_for(context: Context, table: GameTable) -> DailyResult:
    """Return how a finished daily board compares, and its player's streak."""
    board, person = await daily_board_of(context, table), await context.work.load(Person, table.home)
    streak = await ledgers.lifetime(context, table.home, League(Family.STREAKS, table.deck.language), Streak)
    others = Counter(board.scores if board else {}) - Counter([result_at(table).score or 0])
    today = days.today(context, person)
    # After a move west, the next dates can be ones that they have played already.
    last = max([today, *(run.last for run in streak.runs)])
    return DailyResult(others, streak.on(today), days.seconds_until(context, person, last + timedelta(1)))


async def unplayed_today(context: Context, person: Person) -> str | None:
    """Return the language of the daily board to offer a person, or None if they have begun one today."""
    tables = await context.work.load_all(Table, list(person.latest.values()))
    by_day = sorted(
        (table.solo.day, table.waiting.moved_at, table.deck.language)
        for table in tables
        if table.solo and table.solo.day
    )
    if any(day == days.today(context, person) for day, _, _ in by_day):
        return None
    return by_day[-1][-1] if by_day else person.language


async def could_still_play(context: Context, person: Person | None, pack: str, day: date) -> bool:
    """Whether someone could still play a date's board, in any time zone. None is someone unknown."""
    begun = await places.latest(context, person, Kind.DAILY.place(pack)) if person else None
    if begun and begun.solo and begun.solo.day == day:
        return begun.running
    has_finished = person is not None and await _has_finished(context, person, pack, day)
    return context.now < _over_everywhere(day) and not has_finished


def _over_everywhere(day: date) -> float:
    return midnight(day, UTC) + DAY + FURTHEST_BEHIND


async def _has_finished(context: Context, person: Person, pack: str, day: date) -> bool:
    ledger = await context.work.load(Ledger, Ledger.id_of(person.id, Period.TODAY.around(day)))
    return ledger is not None and League(Family.DAILY, pack).name in ledger.rows


async def _board(context: Context, secret: str, language: str, day: date) -> DailyBoard:
    """Return the day's board, dealing it if need be. It is easiest on Monday, and hardest on Sunday."""
    work, id_ = context.work, DailyBoard.id_of(language, day)
    if dealt := await work.load(DailyBoard, id_):
        return dealt
    # Players further east may have been dealt the next two days' boards already.
    lately = [DailyBoard.id_of(language, day + timedelta(offset)) for offset in range(-FRESH_FOR, 3)]
    stale = {each.clue for old in await work.load_all(DailyBoard, lately) for each in old.board.set_clues}
    # Random hashes the string, so one day's board tells nothing of another's.
    random = Random(f"{secret} {language} {day}")
    variant, board = await context.partner.set_board(
        context.packs[language], places.COOP, day.weekday() / 6, random, stale
    )
    return work.add(DailyBoard(id=id_, variant=variant, board=board))


async def _secret(context: Context) -> str:
    work = context.work
    seed = await work.load(DailySeed, Kind.DAILY) or await work.obtain(
        DailySeed(id=Kind.DAILY.value, secret=context.random.randbytes(32).hex())
    )
    if seed is None:
        raise Refused(Why.RECORD_UNREADABLE)
    return seed.secret


async def todays_board(context: Context, person: Person, pack: str) -> GameTable | None:
    """Return a person's game on today's board, if they have begun it."""
    last = await places.latest(context, person, Kind.DAILY.place(pack))
    return last if last and last.solo and last.solo.day == days.today(context, person) else None

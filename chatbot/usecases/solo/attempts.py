"""Who has had which daily board. Each has one attempt."""

import math
from collections.abc import Iterable
from datetime import UTC, date, timedelta

from chatbot.store.homes import Person
from chatbot.store.records import DAY, DAYS_BACK, Attempt, Played
from chatbot.store.tables import GameTable, Table
from chatbot.usecases.context import Context
from chatbot.usecases.moves.fairness import fingerprints
from chatbot.usecases.people.quiet_hours import midnight
from chatbot.usecases.solo.daily_boards import secret
from scoring.results import Daily

FURTHEST_BEHIND = 15 * 3600  # No time zone that the bot accepts is further behind UTC.


async def table_of(context: Context, person: Person, daily: Daily) -> GameTable | None:
    """Return a person's game on a daily board, if they have begun it."""
    return next(iter(await tables_of(context, [(person.id, daily)])), None)


async def tables_of(context: Context, wanted: Iterable[tuple[str, Daily]]) -> list[GameTable]:
    """Return the games that these players have begun on these boards."""
    found = await context.work.load_all(Attempt, [Attempt.id_of(player, daily) for player, daily in wanted])
    tables = await context.work.load_all(Table, [attempt.table for attempt in found])
    return [table for table in tables if isinstance(table, GameTable)]


async def has_had(context: Context, person: Person, daily: Daily) -> bool:
    """Whether a person has had a board. While it can be ranked, that holds even after /forgetme."""
    attempt = await context.work.load(Attempt, Attempt.id_of(person.id, daily))
    marks = await context.work.load_all(Played, await _marks(context, person, daily))
    return bool(attempt or marks)


async def note(context: Context, person: Person, daily: Daily, table: str) -> None:
    """Remember a person's attempt, and until its day is over everywhere also that their accounts had it."""
    await has_had(context, person, daily)  # Only what has been read can be replaced.
    context.work.add(Attempt(id=Attempt.id_of(person.id, daily), table=table))
    seconds = math.ceil(_over_everywhere(daily.day) - context.now)
    for mark in await _marks(context, person, daily) if seconds > 0 else ():
        context.work.add(Played(id=mark, seconds=seconds))


async def could_still_play(context: Context, person: Person | None, daily: Daily) -> bool:
    """Whether someone could still play a board, in any time zone. None is someone unknown."""
    if person and (begun := await table_of(context, person, daily)):
        return begun.running
    return context.now < _over_everywhere(daily.day + timedelta(DAYS_BACK))


async def _marks(context: Context, person: Person, daily: Daily) -> list[str]:
    return fingerprints(f"{await secret(context)} {daily.series} {daily.day}", person)


def _over_everywhere(day: date) -> float:
    return midnight(day, UTC) + DAY + FURTHEST_BEHIND

"""A person's own day, by their time zone. Without one it is the day in UTC."""

from datetime import date, timedelta

from chatbot.store.homes import Person
from chatbot.store.tables import GameTable, Table
from chatbot.usecases.context import Context
from chatbot.usecases.people.quiet_hours import midnight, zone_of
from scoring.periods import day_of
from scoring.results import Kind


def today(context: Context, person: Person | None) -> date:
    return day_of(context.now, zone_of(person.zone if person else None))


def back_on(context: Context, person: Person) -> date | None:
    """Return the day on which a person's absence ends, if they are away."""
    until = person.away_until or 0
    return day_of(until, zone_of(person.zone)) if until > context.now else None


def seconds_until(context: Context, person: Person | None, day: date) -> float:
    """Return the time until a date begins for a person."""
    return midnight(day, zone_of(person.zone if person else None)) - context.now


async def has_skipped_a_day(context: Context, person: Person, language: str) -> bool:
    """Whether a move to a zone further east took a date out of a person's calendar.

    Their last daily board then has an earlier date, though by their new zone they began it yesterday.
    """
    last = await context.work.load(Table, person.latest.get(Kind.DAILY.place(language)))
    if not (isinstance(last, GameTable) and last.solo and last.solo.day):
        return False
    yesterday = today(context, person) - timedelta(1)
    if last.running and last.solo.day > yesterday:
        return last.solo.skips_a_day
    if (person.zone_changed_on or date.max) > last.solo.day + timedelta(1):  # The streak had ended by then.
        return False
    return last.solo.day + timedelta(1) == yesterday <= day_of(last.begun_at, zone_of(person.zone))

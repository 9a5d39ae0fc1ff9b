"""A person's own day, by their time zone. Without one it is the day in UTC."""

from datetime import date, datetime, timedelta

from chatbot.handlers.request.context import Context
from chatbot.handlers.request.quiet_hours import zone_of
from chatbot.store.records import Chat, Person
from chatbot.store.tables import GameTable, Table
from scoring.periods import day_of
from scoring.results import Kind


def today(context: Context, person: Person | None) -> date:
    return day_of(context.now, zone_of(person.zone if person else None))


def seconds_left(context: Context, person: Person) -> float:
    """Return the time until a person's next midnight."""
    midnight = datetime.combine(
        today(context, person) + timedelta(1), datetime.min.time(), zone_of(person.zone)
    )
    return midnight.timestamp() - context.now


async def has_skipped_a_day(context: Context, person: Person, language: str) -> bool:
    """Whether they began their last daily board yesterday by their present zone, yet its date is earlier.

    That happens when a zone moves east. They have missed no day, so their streak goes on.
    """
    chat = await context.work.load(Chat, person.private_chat)
    last = await context.work.load(Table, chat.tables.get(Kind.DAILY.place(language)) if chat else None)
    if not (isinstance(last, GameTable) and last.solo and last.solo.day):
        return False
    yesterday = today(context, person) - timedelta(1)
    if last.running and last.solo.day > yesterday:
        return last.solo.skips_a_day
    return last.solo.day + timedelta(1) == yesterday <= day_of(last.begun_at, zone_of(person.zone))

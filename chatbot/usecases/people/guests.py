"""Guests: people who play on the site, and have no account on any chat service."""

from chatbot.messages.incoming import GuestCheck
from chatbot.store import keyspace
from chatbot.store.contacts import Search
from chatbot.store.homes import Person
from chatbot.store.records import DAY
from chatbot.usecases.actor import Actor
from chatbot.usecases.context import Context
from chatbot.usecases.people import forgetting
from chatbot.usecases.refusals import Refused, Why
from chatbot.usecases.strangers.names import LONGEST_NAME
from chatbot.usecases.tables.finding import tables_of
from engine.spelling import tidy

TRIAL = DAY  # A guest who has made no move by then is dropped.


def admit(context: Context, language: str, zone: str | None) -> Person:
    """Add a guest, who has no name until they play with others."""
    person = context.work.add(Person(id=context.new_id(), name="", language=language, zone=zone))
    context.work.set_alarm(GuestCheck(address=person.id), context.now + TRIAL, keyspace.SHARED)
    return person


def set_name(actor: Actor, typed: str) -> None:
    """Give a guest the name that they have typed, or refuse if they would have none.

    Others have their chat's name.
    """
    person, name = actor.person, tidy(typed)
    if person.is_guest and len(name) > LONGEST_NAME:
        raise Refused(Why.TOO_LONG, limit=LONGEST_NAME)
    if person.is_guest and not (name or person.name):
        raise Refused(Why.NAME_MISSING)
    person.name = name if name and person.is_guest else person.name


async def check(context: Context, alarm: GuestCheck) -> None:
    """Drop a guest who has made no move. One who plays with others, or waits to, gets another day."""
    person = await context.work.load(Person, alarm.address)
    if person is None or person.has_moved or await context.work.result_ids(person.id, 1):
        return
    tables = await tables_of(context, person)
    if any(table.has_a_move_by(person.id) for table in tables):
        return
    if any(table.venue.has_others for table in tables) or await context.work.load(Search, person.id):
        context.work.set_alarm(alarm, context.now + TRIAL, keyspace.SHARED)
        return
    await forgetting.leave_everything(context, person.id)
    await forgetting.forget(context, person.id)

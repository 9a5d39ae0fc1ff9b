"""A person's time zone, quiet hours, absence and sign-ins. They hold in all their games."""

from datetime import date

from chatbot.messages.forms import Subscription
from chatbot.store.homes import Person
from chatbot.store.tables import Table
from chatbot.usecases.actor import Actor
from chatbot.usecases.context import Context
from chatbot.usecases.people import days
from chatbot.usecases.reminders import schedule
from chatbot.usecases.tables.finding import tables_of


async def set_zone(context: Context, actor: Actor, zone: str | None) -> None:
    if zone != actor.person.zone:
        actor.person.zone_changed_on, actor.person.zone = days.today(context, actor.person), zone
    await _reschedule(context, actor.person)


async def set_quiet_hours(context: Context, actor: Actor, hours: tuple[int, int] | None) -> None:
    """Set the quiet hours, in minutes after midnight. With None they are never quiet."""
    actor.person.quiet, actor.person.never_quiet = hours, hours is None
    await _reschedule(context, actor.person)


async def set_quiet_weekends(context: Context, actor: Actor, *, is_on: bool) -> None:
    """Leave the actor alone from Saturday's start to Monday's, or stop doing so."""
    actor.person.quiet_weekends = is_on
    await _reschedule(context, actor.person)


async def set_away_until(context: Context, actor: Actor, day: date) -> None:
    """Leave the actor alone until this day begins for them."""
    await set_away(context, actor, days.seconds_until(context, actor.person, day))


async def set_away(context: Context, actor: Actor, seconds: float | None) -> None:
    """Leave the actor alone for this long. None ends their absence."""
    actor.person.away_until = None if seconds is None else context.now + seconds
    await _reschedule(context, actor.person)


def sign_out_everywhere(context: Context, actor: Actor) -> None:
    actor.person.sign_outs += 1
    actor.person.signed_out_at, actor.person.push = context.now, None


async def _reschedule(context: Context, person: Person) -> None:
    await schedule.arm_all(context, await context.work.load_all(Table, person.tables))


def set_push(actor: Actor, subscription: Subscription | None) -> None:
    """Choose the one browser in which the actor is notified.

    With None that is their chat again, if they have one.
    """
    actor.person.push = subscription


async def end_push(context: Context, actor: Actor, endpoint: str) -> None:
    """Hand back to the chat, which then tells of any move whose push may have been lost."""
    person = actor.person
    if person.push and person.push.endpoint == endpoint:
        person.push = None
        for table in await tables_of(context, person):
            if (wait := table.waiting.waits.get(person.id)) and not (wait.owed or wait.snoozed_until):
                wait.snooze(context.now)  # This reminder is not among the three.
        await _reschedule(context, person)

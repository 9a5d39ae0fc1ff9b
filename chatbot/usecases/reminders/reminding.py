"""Reminding those who must act, and snoozing those reminders."""

from collections.abc import Sequence

from chatbot.store.homes import Person
from chatbot.store.tables import GameTable, Table
from chatbot.usecases.actor import Actor
from chatbot.usecases.context import Context
from chatbot.usecases.events import GroupReminderDue, ReminderDue, SleepersWoke
from chatbot.usecases.moves import path
from chatbot.usecases.people.quiet_hours import awake_among
from chatbot.usecases.people.reach import can_be_notified
from chatbot.usecases.refusals import Refused, Why
from chatbot.usecases.reminders import schedule
from chatbot.usecases.tables.finding import tables_of

SNOOZE = 3600


async def remind(context: Context, table: GameTable) -> None:
    """Report the reminders that are due at a table. Sleepers get theirs when they wake."""
    unreachable = []
    for player in await awake_among(context, list(table.waiting.waits), table):
        wait = table.waiting.waits[player]
        due = schedule.next_reminder(wait, table.settings)
        if due is None or due > context.now:
            continue
        has_heard = wait.told and not wait.owed
        wait.reminded(context.now)
        if has_heard:
            continue
        if (person := await context.work.load(Person, player)) and await can_be_notified(context, player):
            context.report(ReminderDue(table, player, await _also_covered(context, person, table)))
        else:
            unreachable.append(player)
    if unreachable:
        context.report(GroupReminderDue(table, unreachable))


async def remind_in_groups(context: Context, player: str, tables: Sequence[str]) -> None:
    """Have the groups repeat a reminder that did not reach its player, for the games that still wait."""
    for table in await context.work.load_all(Table, tables):
        if isinstance(table, GameTable) and table.awaits(player):
            context.report(GroupReminderDue(table, [player]))


async def tell_the_end(context: Context, table: GameTable) -> None:
    """Report those who slept through the end of a game, and have now woken."""
    woken = await awake_among(context, table.untold, table)
    table.untold = [player for player in table.untold if player not in woken]
    await path.list_players(context, table, woken)
    await schedule.arm(context, table)
    context.report(SleepersWoke(table, woken))


async def snooze(context: Context, actor: Actor, seconds: float = SNOOZE) -> None:
    """Put off the actor's next reminder in every game that waits for them."""
    tables = await _waiting_for(context, actor.person)
    if not tables:
        raise Refused(Why.NOTHING_TO_SNOOZE)
    for table in tables:
        table.waiting.waits[actor.person.id].snooze(context.now + seconds)
    await schedule.arm_all(context, tables)


async def _also_covered(context: Context, person: Person, table: GameTable) -> list[GameTable]:
    """Let one reminder count as the next for a person's other waiting games too, and return those."""
    others = [other for other in await _waiting_for(context, person) if other is not table]
    for other in others:
        other.waiting.waits[person.id].told_elsewhere()
    await schedule.arm_all(context, others)
    return others


async def _waiting_for(context: Context, person: Person) -> list[GameTable]:
    tables = await tables_of(context, person)
    return [table for table in tables if isinstance(table, GameTable) and person.id in table.waiting.waits]

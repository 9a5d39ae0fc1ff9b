"""What becomes of tables when people leave a group, and when a group or a person cannot be written to."""

from collections.abc import Sequence

from chatbot.store.homes import Group, Person
from chatbot.store.records import Roster
from chatbot.store.tables import GameTable, LobbyTable, OpenTable
from chatbot.store.venues import ByInvitation
from chatbot.usecases.context import Context
from chatbot.usecases.events import GroupReopened, ReachChanged, ShutOut
from chatbot.usecases.moves import path
from chatbot.usecases.reminders import schedule
from chatbot.usecases.standings import ledgers
from chatbot.usecases.tables import lobbies, seats
from chatbot.usecases.tables.finding import tables_in, tables_of
from engine.actions import Stop


async def leave_group(context: Context, group: Group, player: str) -> None:
    if roster := await context.work.load(Roster, group.id):
        roster.players = [each for each in roster.players if each != player]
    if person := await context.work.load(Person, player):
        person.groups = [each for each in person.groups if each != group.id]
    for table in await tables_in(context, group):
        await seats.take_out(context, table, player)


async def known_members(context: Context, group: Group) -> list[Person]:
    """Return the people who have played in a group, or sit at one of its tables, without its visitors."""
    roster, tables = await context.work.load(Roster, group.id), await tables_in(context, group)
    seated = (player for table in tables for player in (*table.players, table.starter) if player)
    people = await context.work.load_all(Person, sorted({*(roster.players if roster else []), *seated}))
    return [each for each in people if each.account_on(group.service) and not each.is_visitor_of(group.id)]


async def note_reach(context: Context, person: Person, *, is_reachable: bool) -> None:
    """Act on the news that the bot can no longer write to a person, or can again."""
    for table in [] if person.push else await tables_of(context, person):
        is_invited = isinstance(table.venue, ByInvitation)
        if isinstance(table, LobbyTable):
            if is_invited and not is_reachable:
                await seats.unseat(context, table, person.id)
        elif is_invited or not is_reachable:
            if is_reachable and (wait := table.waiting.waits.get(person.id)):
                wait.owed, table.waiting.stalled = True, False
            context.report(ReachChanged(table, person.id, is_reachable))
            await schedule.arm(context, table)


async def shut_out(context: Context, group: Group, topic: str | None) -> None:
    """Pause the games of a group that the bot cannot write in, or those of one of its topics."""
    for table in await tables_in(context, group):
        if topic in (None, table.topic):
            if isinstance(table, GameTable) and not table.waiting.shut_out:
                context.report(ShutOut(table))
            table.waiting.shut_out = True
            # Nothing tells when a topic opens again, so its timer cannot wait for that.
            if topic is not None:
                table.waiting.sand = None
            await schedule.arm(context, table)


async def let_back_in(context: Context, group: Group, *, for_certain: bool) -> None:
    """Hand a group's games off again, since what was sent while it was closed is gone."""
    for table in await tables_in(context, group):
        # A command from a group that has muted the bot proves nothing, and must not repeat the notice.
        table.waiting.shut_out = table.waiting.shut_out and not for_certain
        for wait in table.waiting.waits.values():
            wait.since = context.now
        await show_again(context, table, list(table.waiting.waits))


async def absorb(context: Context, group: Group, newcomer: Group) -> None:
    """Move the games and results of `newcomer` to a group, when the two turn out to be the same."""
    await ledgers.hand_over(context, newcomer.id, group.id)
    ours = {table.topic: table for table in await tables_in(context, group)}
    for table in await tables_in(context, newcomer):
        table.home, old = group.id, ours.get(table.topic)
        if old and isinstance(table, LobbyTable):
            await lobbies.close(context, table)
            continue
        if isinstance(old, LobbyTable):
            await lobbies.close(context, old)
        elif old:
            await path.make(context, old, None, Stop())
        table.settings, group.latest[table.topic] = group.settings.model_copy(), table.id


async def show_again(context: Context, table: OpenTable, awaited: Sequence[str] = ()) -> None:
    await schedule.arm(context, table)
    if isinstance(table, LobbyTable):
        await lobbies.show(context, table, is_new=True)
    else:
        context.report(GroupReopened(table, awaited))

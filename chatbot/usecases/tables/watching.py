"""Who may look at a table without a seat. A watcher never sees a key."""

from chatbot.store.homes import Person
from chatbot.store.records import Roster
from chatbot.store.tables import Table
from chatbot.usecases.context import Context


async def is_member(context: Context, person: Person, group: str | None) -> bool:
    """Whether a person is known to be in a group, from their messages or their games there."""
    roster = await context.work.load(Roster, group)
    has_played = roster is not None and person.id in roster.players
    return group in person.groups or (has_played and not person.is_visitor_of(group))


async def may_look(context: Context, person: Person, table: Table) -> bool:
    return (
        table.has_seat_for(person.id)
        or person.id in table.invited
        or await is_member(context, person, table.group)
    )

"""Loading the tables of a person or a home, and the group of a table."""

from chatbot.store.homes import Chat, Group, Home, Person
from chatbot.store.tables import LobbyTable, OpenTable, Table
from chatbot.usecases.context import Context
from chatbot.usecases.refusals import Refused, Why


async def load_group(context: Context, id_: str | None) -> Group | None:
    chat = await context.work.load(Chat, id_)
    return chat if isinstance(chat, Group) else None


async def home_of(context: Context, table: Table) -> Group | Person | None:
    """Return the group or the person for whom a table was opened. None if it is forgotten or set aside."""
    return await load_group(context, table.group) or await context.work.load(Person, table.home)


async def is_shut_out(context: Context, table: Table) -> bool:
    """Whether the bot cannot write in the table's group. Nobody can then see the game."""
    group = await load_group(context, table.group)
    return table.group is not None and not (group and group.reachable)


async def is_remembered(context: Context, player: str) -> bool:
    """Whether a player still has a record, even a damaged one."""
    return bool(await context.work.load(Person, player)) or await context.work.is_set_aside(Person, player)


async def latest_in(context: Context, group: Group, topic: str) -> Table | None:
    """Return the latest table in a group's topic, finished or not."""
    id_ = group.latest.get(topic)
    if id_ and await context.work.is_set_aside(Table, id_):
        raise Refused(Why.GAME_UNREADABLE)
    return await context.work.load(Table, id_)


async def last_finished(context: Context, person: Person) -> Table | None:
    return await context.work.load(Table, next(iter(await context.work.result_ids(person.id, 1)), None))


async def tables_of(context: Context, person: Person) -> list[OpenTable]:
    """Return the lobbies and running games in which a person sits."""
    return await _live(context, person.tables)


async def tables_in(context: Context, home: Home) -> list[OpenTable]:
    """Return the lobbies and running games that were opened for a group or a person."""
    seated = home.tables if isinstance(home, Person) else []
    tables = await _live(context, list(dict.fromkeys([*home.latest.values(), *seated])))
    return [table for table in tables if table.home == home.id]


async def lobbies_in(context: Context, home: Home) -> list[LobbyTable]:
    return [table for table in await tables_in(context, home) if isinstance(table, LobbyTable)]


async def _live(context: Context, ids: list[str]) -> list[OpenTable]:
    tables = await context.work.load_all(Table, ids)
    return [table for table in tables if isinstance(table, OpenTable) and table.live]

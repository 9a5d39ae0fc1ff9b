"""A person at the page: which games they may open, and which is their current one."""

from collections.abc import Sequence
from typing import TypeGuard

from chatbot.handlers.request.context import Context
from chatbot.handlers.request.find_table import awaits
from chatbot.store.records import Person
from chatbot.store.tables import OpenTable, Table


def may_open(table: Table | None, player: str) -> TypeGuard[OpenTable]:
    """Whether a player has a seat at a table, or had one until a stand-in took it."""
    return isinstance(table, OpenTable) and player in (*table.players, *table.replaced)


async def current_table(context: Context, person: Person, live: Sequence[OpenTable]) -> Table | None:
    """Return the game last shown to someone, unless only another waits for them, or else their last."""
    shown = await context.work.load(Table, person.focus.table) if person.focus else None

    def urgency(table: OpenTable) -> tuple[bool, bool, bool, float]:
        is_playing = awaits(table, person.id) or bool(table is shown and table.game and table.game.awaits_ai)
        return is_playing, table.running, table is shown, table.moved_at

    if live:
        return max(live, key=urgency)
    return await context.work.load(Table, next(iter(await context.work.result_ids(person.id, 1)), None))

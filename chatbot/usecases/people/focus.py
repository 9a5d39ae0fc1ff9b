"""A person's current game: the one that a move goes to if it names none."""

from collections.abc import Iterable
from enum import StrEnum, auto

from chatbot.store.homes import Focus, Person
from chatbot.store.tables import OpenTable, Table
from chatbot.usecases.context import Context
from chatbot.usecases.tables.finding import last_finished, tables_of


class Urgency(StrEnum):
    """How urgently a game needs one person. Their games are listed in this order."""

    YOURS = auto()
    THEIRS = auto()
    LOBBY = auto()


def urgency(table: Table, player: str) -> Urgency:
    return Urgency.LOBBY if table.lobby else Urgency.YOURS if table.awaits(player) else Urgency.THEIRS


def by_urgency(tables: Iterable[OpenTable], player: str) -> list[OpenTable]:
    return sorted(tables, key=lambda table: list(Urgency).index(urgency(table, player)))


def turn_to(person: Person, table: Table) -> None:
    """Make a game the current one. A finished game never takes that place from one that is still going."""
    if table.live or person.focus is None or person.focus.table not in person.tables:
        person.focus = Focus(table=table.id)


async def game_to_open(context: Context, person: Person) -> Table | None:
    """Return a game that awaits this person, or else the one that they last looked at or finished."""
    shown = await context.work.load(Table, person.focus.table) if person.focus else None

    def claim(table: OpenTable) -> tuple[bool, bool, bool, float]:
        is_playing = table.awaits(person.id) or bool(table is shown and table.game and table.game.awaits_ai)
        return is_playing, table.running, table is shown, table.waiting.moved_at

    live = await tables_of(context, person)
    return max(live, key=claim) if live else await last_finished(context, person)

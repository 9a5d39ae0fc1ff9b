"""What every solo game shares.

Each kind has its own place in a person's record, so none pushes out another.
"""

from collections.abc import Sequence
from typing import NamedTuple

from chatbot.store.homes import Focus, Person
from chatbot.store.table_parts import Deck, Waiting
from chatbot.store.tables import GameTable, Table
from chatbot.store.venues import Alone
from chatbot.usecases.context import Context
from chatbot.usecases.moves import path
from chatbot.usecases.refusals import Refused, Why
from engine.game import Game
from engine.modes import RULES
from engine.variant import Coverer, Mode
from scoring.results import Solo

COOP = RULES[Mode.COOP].variant(Coverer.BOT)


class SoloGame(NamedTuple):
    table: GameTable
    is_new: bool = False  # Otherwise it was under way, or is today's daily board and finished.
    unknown_words: Sequence[str] = ()  # Those of a new board that the AI does not know.


async def latest(context: Context, person: Person, place: str) -> GameTable | None:
    table = await context.work.load(Table, person.latest.get(place))
    return table if isinstance(table, GameTable) else None


def resume(person: Person, table: GameTable) -> SoloGame:
    person.focus = Focus(table=table.id)
    return SoloGame(table)


def require_free(last: GameTable | None) -> None:
    """Refuse a new game while another is in its place. Its player must give that one up first."""
    if last and last.running:
        raise Refused(Why.SOLO_IN_THE_WAY, last)


def new_table(context: Context, person: Person, place: str, solo: Solo, deck: Deck, game: Game) -> GameTable:
    table = GameTable(
        id=context.new_id(),
        home=person.id,
        venue=Alone(solo=solo),
        starter=person.id,
        settings=person.settings.model_copy(),
        deck=deck,
        game=game,
        begun_at=context.now,
        waiting=Waiting(moved_at=context.now),
    )
    person.latest[place], person.focus = table.id, Focus(table=table.id)
    return table


async def begin(context: Context, table: GameTable) -> SoloGame:
    await path.deal(context, table)
    if not table.deck.is_special:
        return SoloGame(table, is_new=True)
    return SoloGame(
        table,
        True,
        await context.partner.unknown_words(context.packs[table.deck.language], table.game.board.words),
    )

"""The operatives' half of a turn: marking words, revealing them, and ending the turn."""

from collections.abc import Sequence
from typing import NamedTuple, cast

from chatbot.store.table_parts import Taps
from chatbot.store.tables import GameTable
from chatbot.usecases.actor import Actor
from chatbot.usecases.context import Context
from chatbot.usecases.moves import path
from chatbot.usecases.tables.rights import require_visible
from engine.actions import Guess, MarkWord, Pass
from engine.board import Identity, Team
from engine.events import HandedOff
from engine.rules import require_guessable
from engine.seats import Seat


class Revealed(NamedTuple):
    word: str
    identity: Identity
    side: Team  # The team, or in Duet the side of the key, that it was guessed for.


class Guessed(NamedTuple):
    words: list[Revealed]
    goes_on: bool  # The turn is not over.


async def mark(
    context: Context,
    actor: Actor,
    table: GameTable,
    word: str | None,
    *,
    off: bool = False,
    against: bool = False,
) -> None:
    """Mark a word, which makes it the actor's choice, or take that mark off. None clears all their marks.

    A mark `against` a word says "not this one", and leaves them with no choice.
    """
    await require_visible(context, table)
    await path.make(context, table, actor.person.id, MarkWord(word, off=off, against=against))
    taps = table.screens.taps.setdefault(actor.person.id, Taps())
    taps.last = None if off or against else word
    if taps.last:
        taps.marked_at[taps.last] = context.now


async def guess(context: Context, actor: Actor, table: GameTable, words: Sequence[str]) -> Guessed:
    """Reveal words up to the first miss. It refuses unless every one of them could be guessed.

    Refusing a later word after the first had been tried would tell for free that the first was right.
    """
    player, revealed = actor.person.id, list[Revealed]()
    await require_visible(context, table)
    for word in words:
        require_guessable(table.game, player, word)
    if taps := table.screens.taps.get(player):
        taps.last = None
    for word in words:
        side = table.game.rules.moved_by(table.game, cast(Seat, table.game.seat(player))).team
        events = await path.make(context, table, player, Guess(word))
        revealed.append(Revealed(word, table.game.board.identity(word, side), side))
        if not table.running or HandedOff() in events:
            return Guessed(revealed, goes_on=False)
    return Guessed(revealed, goes_on=True)


async def end_turn(context: Context, actor: Actor, table: GameTable) -> None:
    await require_visible(context, table)
    await path.make(context, table, actor.person.id, Pass())

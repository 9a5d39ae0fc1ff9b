"""The stored record of a finished game."""

from pydantic import Field

from chatbot.store.records import Record
from chatbot.store.table_parts import Meant
from engine.game import Game
from engine.replay import RecordedMove


class GameRecord(Record):
    """All that happened in a finished game, under its table's id. `engine.replay` gives its positions.

    A game that was running at the upgrade to format 4 has one already, with only its `start`.
    """

    kind = "record"
    # The deal. For a game that was dealt before moves were recorded, the first position that is known whole.
    start: Game = Field(repr=False)
    moves: list[RecordedMove] = Field(default_factory=list, repr=False)
    meant: list[Meant] = Field(default_factory=list)

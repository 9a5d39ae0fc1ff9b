"""What is stored about a game besides its table and its result: its record, its debrief and its talk."""

import json
import zlib
from base64 import b85decode, b85encode
from typing import Self

from pydantic import Field

from chatbot.messages.reactions import Reaction
from chatbot.store.records import DAY, MEMORY, Record, Stored
from chatbot.store.table_parts import Meant
from engine.advice import Review
from engine.game import Game
from engine.replay import RecordedMove

LARGEST_RECORD = 16_000_000  # Bytes, unpacked.
TALK_LIFE = 30 * DAY  # From the end of its game.
DRAFT_LIFE = 3600


class GameRecord(Record):
    """All that happened in a finished game, under its table's id. `engine.replay` gives its positions.

    Records are kept for good, so all but the id is stored as compressed JSON, under "packed".
    A game that was running at the upgrade to format 4 has one already, with only its `start`.
    """

    kind = "record"
    # The deal. For a game that was dealt before moves were recorded, the first position that is known whole.
    start: Game = Field(repr=False)
    moves: list[RecordedMove] = Field(default_factory=list, repr=False)
    meant: list[Meant] = Field(default_factory=list)
    is_shared: bool = False  # A player has opened its replay to anyone who has the address.

    @classmethod
    def from_json(cls, current: bytes) -> Self:
        try:
            outer = json.loads(current)
            inner = zlib.decompressobj().decompress(b85decode(outer.pop("packed")), LARGEST_RECORD)
            return cls.model_validate_json(json.dumps(outer | json.loads(inner)))
        except (zlib.error, AttributeError, LookupError, TypeError):
            raise ValueError("it cannot be unpacked") from None

    def to_json(self) -> str:
        inner = self.model_dump_json(exclude={"format", "id"}, exclude_defaults=True)
        packed = b85encode(zlib.compress(inner.encode(), 9)).decode()
        return json.dumps({"format": self.format, "id": self.id, "packed": packed}, separators=(",", ":"))


class Debrief(Record):
    """The AI's review of each clue of a finished game, under its table's id."""

    kind = "debrief"
    reviews: list[Review]

    def keep_for(self) -> int:
        return MEMORY


class Line(Stored):
    """One thing that a player said: a text, or a reaction."""

    at: float
    by: str
    text: str = Field(default="", repr=False)
    reaction: Reaction | None = None
    offers_talk: bool = False  # It is the news that they have turned talk on, among strangers.


class Talk(Record):
    """What the players of a game without a group have said to each other, under its table's id."""

    kind = "talk"
    lines: list[Line] = Field(default_factory=list)
    unheard: dict[str, int] = Field(
        default_factory=dict
    )  # How many of the last lines each has slept through.
    ends_at: float | None = None  # None while the game runs.
    seconds_left: int | None = None  # Until then, when it was last written.

    def keep_for(self) -> int | None:
        return self.seconds_left


class Draft(Record):
    """A sentence that waits for its writer's yes before it is passed on, under the writer's id."""

    kind = "draft"
    table: str
    line: Line

    def keep_for(self) -> int:
        return DRAFT_LIFE

"""What a move can cause. Every event is public: the whole table saw it."""

from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from engine.board import Identity, Team
from engine.clue import Clue
from engine.frozen import Frozen
from engine.seats import Player, Role


class ClueGiven(Frozen):
    kind: Literal["clue"] = "clue"
    by: Player
    team: Team
    clue: Clue


class WordGuessed(Frozen):
    kind: Literal["guess"] = "guess"
    by: Player
    word: str
    identity: Identity
    read_as: tuple[str, ...] = ()  # The words that the AI took the clue for, if not the one typed.


class WordCovered(Frozen):
    """The covering of an agent without a guess."""

    kind: Literal["cover"] = "cover"
    by: Player | None  # None is the bot.
    word: str
    identity: Identity


class TurnEnd(StrEnum):
    PASSED = "passed"
    MISSED = "missed"
    OUT_OF_GUESSES = "out-of-guesses"
    SIDE_FOUND = "side-found"  # In Duet, the giver's side has no agents left.
    INVALID_CLUE = "invalid-clue"
    NOT_UNDERSTOOD = "not-understood"
    TAKEN_BACK = "taken-back"
    SKIPPED = "skipped"
    TIMED_OUT = "timed-out"

    @property
    def repeats_the_turn(self) -> bool:
        return self in (TurnEnd.NOT_UNDERSTOOD, TurnEnd.TAKEN_BACK)

    @property
    def voids_the_clue(self) -> bool:
        return self.repeats_the_turn or self is TurnEnd.INVALID_CLUE


class TurnEnded(Frozen):
    kind: Literal["end"] = "end"
    by: Player | None
    team: Team
    why: TurnEnd
    tempted_by: str | None = None  # The word that the AI would have tried next, if it stopped short.


class HandedOff(Frozen):
    """A hand-off: the game asks a new question of a seat. A guess within a turn asks nothing new."""


class WaitBegan(Frozen):
    """The start of the wait for a new decision, from which its time counts."""


class MarksChanged(Frozen):
    pass


class SeatTaken(Frozen):
    player: Player
    role: Role
    is_back: bool = False  # They had this role before, and left it.


class SeatLeft(Frozen):
    player: Player


class ClueDropped(Frozen):
    """A clue was waiting for approval, and its judge has left."""


class GameEnded(Frozen):
    pass


# Only these stay in a game's log. The others last for the move that caused them.
Logged = Annotated[ClueGiven | WordGuessed | WordCovered | TurnEnded, Field(discriminator="kind")]
Event = Logged | HandedOff | WaitBegan | MarksChanged | SeatTaken | SeatLeft | ClueDropped | GameEnded

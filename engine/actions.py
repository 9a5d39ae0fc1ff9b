"""What a player can ask to do."""

from dataclasses import dataclass

from engine.board import Team
from engine.clue import Clue, Verdict
from engine.seats import Role


@dataclass(frozen=True)
class GiveClue:
    clue: Clue
    verdict: Verdict
    multiword_agreed: bool = False


@dataclass(frozen=True)
class Guess:
    word: str


@dataclass(frozen=True)
class MarkWord:
    word: str | None  # None clears the player's marks.


@dataclass(frozen=True)
class Pass:
    pass


@dataclass(frozen=True)
class Cover:
    word: str | None


@dataclass(frozen=True)
class Join:
    team: Team | None = None
    role: Role | None = None


@dataclass(frozen=True)
class Leave:
    pass


@dataclass(frozen=True)
class Resign:
    pass


@dataclass(frozen=True)
class Stop:
    """End the game without a winner. Who may do so is for the chat to say."""


Action = GiveClue | Guess | MarkWord | Pass | Cover | Join | Leave | Resign | Stop

"""`Setting`: which kind of set board to deal, and how hard."""

from enum import Enum, auto
from typing import NamedTuple

from engine.seats import Role


class Style(Enum):
    PLAIN = auto()  # Its clues are categories.
    PUZZLE = auto()  # Its clues are witty.
    TO_CLUE = auto()  # The player gives the clues. Those that it was dealt for prove its par.


class Setting(NamedTuple):
    style: Style
    difficulty: float  # From 0 to 1.

    @classmethod
    def of_daily(cls, role: Role, weekday: int) -> "Setting":
        """Return a daily board's setting: easiest on Monday, which is day 0, and hardest on Sunday."""
        if role is Role.SPYMASTER:  # From a par of four, so that there is room to beat it.
            return cls(Style.TO_CLUE, 0.3 + 0.7 * weekday / 6)
        return cls(Style.PUZZLE, weekday / 6)

    @property
    def par(self) -> int | None:
        """Return the number of clues on a board to clue. The harder it is, the smaller its groups."""
        return 3 + round(2 * self.difficulty) if self.style is Style.TO_CLUE else None

"""`Variant`: a game's mode, its card counts and a mission's limits. The rules are in `modes`."""

from enum import StrEnum

from engine.clue import Clue
from engine.frozen import Frozen

USUAL_TURNS, TURNS = 9, range(6, 12)  # In Duet.


class Mode(StrEnum):
    CLASSIC = "classic"
    THREE = "three"
    COOP = "coop"
    DUET = "duet"


class Coverer(StrEnum):
    """Who picks the word that the simulated opponent covers in co-op."""

    BOT = "bot"
    SPYMASTER = "spymaster"


class Variant(Frozen):
    mode: Mode = Mode.CLASSIC
    cover: Coverer = Coverer.BOT
    starting_agents: int = 9
    other_agents: int = 8
    assassins: int = 1  # The remaining words are bystanders.

    # What missions change.
    covers: int = 1
    most_turns: int | None = None
    least_score: int = 1
    least_number: int = 0
    no_misses: bool = False
    opening: Clue | None = None  # The first clue must have its number. The AI uses its word too.
    par: int | None = None  # On a set board: the turns that it takes to find every word meant.
    daring: float = 0  # Of the AI spymaster: from -1, cautious, to 1.

    def turns_from(self, turn: int) -> int:
        """Return how many of `most_turns` are left, this one included."""
        return (self.most_turns or 0) - turn + 1

    def lowest_number(self, agents_left: int) -> int:
        return min(self.least_number, agents_left)

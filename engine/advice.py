"""`Review`: the debrief of one clue. It is outside `partner`, so that wording it imports no NumPy."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.clue import Clue
from engine.events import ClueGiven


class Review(NamedTuple):
    given: ClueGiven
    meant: Sequence[str] = ()  # The words meant by the AI's own clue, or by `better`.
    read_as: Sequence[str] = ()  # The top of its ranking for a person's clue. Empty if it could not read it.
    better: Clue | None = None
    # The AI's guesses that did not follow the ranking, each with the earlier clue that it was for, if any.
    detours: Sequence[tuple[str, Clue | None]] = ()
    taken_for: Sequence[str] = ()  # The words that it took a person's clue for, if not the one typed.

"""A clue, and the referee's verdict on one."""

from enum import StrEnum

from engine.frozen import Frozen

HIGHEST_NUMBER = 9


class Clue(Frozen):
    word: str
    number: int | None  # None is "unlimited".

    @property
    def most_guesses(self) -> int | None:
        return self.number + 1 if self.number else None


class Ruling(StrEnum):
    ALLOWED = "allowed"
    DOUBTFUL = "doubtful"
    FORBIDDEN = "forbidden"


class Verdict(Frozen):
    ruling: Ruling = Ruling.ALLOWED
    word: str | None = None  # The word on the board that the clue clashes with.
    multiword: bool = False

"""How a game ended, and who won."""

from enum import StrEnum

from engine.board import Team
from engine.frozen import Frozen


class Ending(StrEnum):
    ALL_FOUND = "all-found"
    ASSASSIN = "assassin"
    OUT_OF_TURNS = "out-of-turns"
    OUT_OF_REACH = "out-of-reach"  # The score that the mission needs can no longer be reached.
    MISSED = "missed"
    RESIGNED = "resigned"
    STOPPED = "stopped"
    ARCHIVED = "archived"
    CALLED_OFF = "called-off"  # By the host. It counts for nobody.


class Outcome(Frozen):
    ending: Ending
    winner: Team | None
    quitter: Team | None = None  # The team that loses a game which ended early: see `rules/blame.py`.

    @property
    def loser(self) -> Team | None:
        return self.winner.other if self.winner else self.quitter

"""Who sits where."""

from enum import StrEnum

from engine.board import Team
from engine.frozen import Frozen

Player = str
MOST_PLAYERS = 20


class Role(StrEnum):
    SPYMASTER = "spymaster"
    OPERATIVE = "operative"


class Seat(Frozen):
    """A seat outlasts its player's leaving, because it says which team and key they have seen."""

    player: Player
    team: Team | None  # None is the operative whom two rival spymasters share.
    role: Role
    since_turn: int = 1
    left_in_turn: int | None = None

    @property
    def present(self) -> bool:
        return self.left_in_turn is None

    def plays_for(self, team: Team) -> bool:
        return self.team in (team, None)

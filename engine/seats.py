"""Who sits where."""

from collections.abc import Collection
from enum import StrEnum
from itertools import count

from engine.board import Team
from engine.frozen import Frozen

Player = str
MOST_PLAYERS = 20


def is_ai(player: Player | None) -> bool:
    return player is not None and player.startswith("ai-")


def new_ai(taken: Collection[Player]) -> Player:
    return next(name for number in count(1) if (name := f"ai-{number}") not in taken)


class Role(StrEnum):
    SPYMASTER = "spymaster"
    OPERATIVE = "operative"


class Exit(StrEnum):
    """How a player lost their seat."""

    LEFT = "left"  # By their own choice.
    REPLACED = "replaced"  # By a teammate or the AI, since their move was overdue.
    KICKED_LATE = "kicked-late"  # While their move was overdue.
    KICKED = "kicked"  # By a teammate or an onlooker, through no fault of their own.
    OUSTED = "ousted"  # By a rival, through no fault of their own.


class Departure(Frozen):
    """How and when a player left a running game."""

    how: Exit
    order: int  # Later departures have higher numbers.
    blame: Team | None  # The team that loses if the game ends for lack of this player.
    # Set if they left while the game was stalled. The stalling team is to blame only until the game moves on.
    stalled_at: int | None = None


class Seat(Frozen):
    """A player's team and role.

    It outlasts their leaving, because it says which team and key they have seen.
    """

    player: Player
    team: Team | None  # None is the operative whom two rival spymasters share.
    role: Role
    dealt_as: Role | None = None  # None for someone who came later.
    departure: Departure | None = None

    @property
    def present(self) -> bool:
        return self.departure is None

    @property
    def exit(self) -> Exit | None:
        return self.departure.how if self.departure else None

    @property
    def replaced(self) -> bool:
        """Whether a teammate or the AI took the seat over. A rematch has a seat for its player again."""
        return self.exit is Exit.REPLACED

    def plays_for(self, team: Team) -> bool:
        return self.team in (team, None)

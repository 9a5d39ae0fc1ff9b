"""The game for three: two rival spymasters share their operative."""

from collections.abc import Sequence

from engine.board import Team
from engine.modes.base import Rules
from engine.seats import Role, Seat
from engine.variant import USUAL_TURNS, Coverer, Mode, Variant


class Three(Rules):
    rated_roles = (Role.SPYMASTER,)

    def variant(self, cover: Coverer, turns: int = USUAL_TURNS) -> Variant:
        return Variant(mode=Mode.THREE)

    def picks_team(self, role: Role | None) -> bool:
        return role is not Role.OPERATIVE

    def team_for(self, role: Role, picked: Team, starts: Team) -> Team | None:
        return None if role is Role.OPERATIVE else picked

    def rotations(self, seats: Sequence[Seat]) -> list[list[Seat]]:
        return [list(seats)]

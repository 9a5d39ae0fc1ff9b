"""The classic game: two teams, each with a spymaster and operatives."""

from engine.modes.base import Rules
from engine.variant import USUAL_TURNS, Coverer, Mode, Variant


class Classic(Rules):
    def variant(self, cover: Coverer, turns: int = USUAL_TURNS) -> Variant:
        return Variant(mode=Mode.CLASSIC)

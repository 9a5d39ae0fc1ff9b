"""The ways to play. A variant states only what differs from the classic game."""

from enum import StrEnum

from engine.frozen import Frozen


class Mode(StrEnum):
    CLASSIC = "classic"
    THREE = "three"
    COOP = "coop"


class Coverer(StrEnum):
    """Who picks the word that the simulated opponent covers in co-op."""

    BOT = "bot"
    SPYMASTER = "spymaster"


class Variant(Frozen):
    mode: Mode = Mode.CLASSIC
    cover: Coverer = Coverer.BOT
    starting_agents: int = 9
    other_agents: int = 8
    bystanders: int = 7
    assassins: int = 1

    @property
    def is_coop(self) -> bool:
        return self.mode is Mode.COOP

"""The ways to play. Each mode has one `Rules`, and no other code needs to know which mode a game is."""

from engine.modes.base import Rules
from engine.modes.classic import Classic
from engine.modes.coop import Coop
from engine.modes.duet import Duet
from engine.modes.three import Three
from engine.variant import Mode

__all__ = ["RULES", "Rules", "mode_for"]

# In the order in which they are offered: the fewest players first.
RULES: dict[Mode, Rules] = {
    Mode.COOP: Coop(),
    Mode.DUET: Duet(),
    Mode.THREE: Three(),
    Mode.CLASSIC: Classic(),
}


def mode_for(heads: int) -> Mode:
    """Return the mode that this many players get when they choose none."""
    return Mode.COOP if heads <= 2 else Mode.THREE if heads == 3 else Mode.CLASSIC

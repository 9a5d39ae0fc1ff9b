"""The language packs and the campaign. This is the only package of the engine that reads files.

Importing it loads neither NumPy nor simplemma: `loader` does, for the referee and the AI.
"""

import tomllib
from functools import cache
from pathlib import Path

from engine.campaign import Campaign
from engine.errors import PackError
from engine.packs.pack import PICTURES, Pack, Packs

__all__ = ["BUILT_IN", "FOLDER", "PICTURES", "PICTURES_FONT", "Pack", "PackError", "Packs", "campaign"]

FOLDER = Path(__file__).parent
BUILT_IN = Packs(FOLDER)
PICTURES_FONT = FOLDER / PICTURES / "NotoColorEmoji-Pictures.ttf"


@cache
def campaign() -> Campaign:
    return Campaign.model_validate(tomllib.loads((FOLDER / "campaign.toml").read_text("utf-8")))

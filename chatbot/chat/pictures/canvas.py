"""What the pictures share: colours and the font."""

from functools import cache
from importlib.resources import files

from PIL import ImageFont

Colour = tuple[int, int, int]

WHITE: Colour = (255, 255, 255)
FELT: Colour = (38, 44, 54)
GOLD: Colour = (246, 196, 70)
FONT_FILE = str(files(__package__) / "fonts" / "DejaVuSansCondensed-Bold.ttf")


def size_for(text: str, room: int, largest: int) -> int:
    return max(8, min(largest, int(100 * room / max(font(100).getlength(text), 1))))


def blend(colour: Colour, towards: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, towards, strict=True))
    return red, green, blue


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FONT_FILE, size, layout_engine=ImageFont.Layout.BASIC)

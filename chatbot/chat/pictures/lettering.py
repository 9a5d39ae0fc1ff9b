"""Drawing text in scripts that our font lacks or that need shaping, with the fonts of the host."""

import shutil
import subprocess
import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont, features

from chatbot.chat.pictures.canvas import FONT_FILE, Colour, font
from engine.packs import BUILT_IN, PICTURES, PICTURES_FONT

SIZE = 109  # Text is drawn at this size and then shrunk, since a font of colour emoji has no other.
MOST_FONTS = 32
_JOINERS = "\u200c\u200d\ufe0f"
_DIRECTION_MARKS = dict.fromkeys(map(ord, "\u2066\u2067\u2068\u2069"))


class Typeface(NamedTuple):
    file: str
    place: int = 0  # In a file of several.
    is_coloured: bool = False


OURS = Typeface(FONT_FILE)
OUR_PICTURES = Typeface(str(PICTURES_FONT), is_coloured=True)
_found: dict[Typeface, list[range]] = {}  # The host's fonts that have served, with their characters.


def is_plain(text: str) -> bool:
    """Whether our font draws a text letter by letter, from left to right."""
    return text.isascii() or all(map(_is_plain, text))


def is_picture(text: str) -> bool:
    """Whether a text is one card of the picture deck, which needs no font of the host."""
    return len(text) == 1 and text in BUILT_IN[PICTURES].deck


@lru_cache(maxsize=128)  # Each takes 70 KB.
def picture(card: str, size: int) -> Image.Image:
    """Return a card of the picture deck, this high, on a clear ground."""
    face = _font(OUR_PICTURES)
    _, _, width, height = map(round, face.getbbox(card))
    image = Image.new("RGBA", (width, height), (255, 255, 255, 0))
    ImageDraw.Draw(image).text((0, 0), card, font=face, embedded_color=True)
    return image.resize((size * width // height, size), Image.Resampling.LANCZOS)


def can_draw(text: str) -> bool:
    return is_plain(text) or _runs(text) is not None


def drawable(text: str) -> str:
    """Return a text without the symbols that the host has no font for. Such letters become dots."""
    if can_draw(text):
        return text
    runs = (
        "".join(each for _, each in run)
        for _, run in groupby(zip(_kinds(text), text, strict=True), itemgetter(0))
    )
    kept = "".join(run if can_draw(run) else "…" * any(map(str.isalpha, run)) for run in runs)
    return " ".join(kept.split()) or "…"


def is_coloured(text: str) -> bool:
    return not is_plain(text) and any(face.is_coloured for face, _ in _runs(text) or ())


def can_shape() -> bool:
    """Whether Pillow can join letters and set them from right to left. It needs the host's FriBiDi."""
    return bool(features.check("raqm"))


def letter(text: str, ink: Colour, width: int, size: int) -> Image.Image:
    """Return a line that `can_draw`, on a clear ground: at this size, or smaller if it would be too wide."""
    runs = [(_font(face), run) for face, run in _runs(text) or ()]
    image = Image.new(
        "RGBA", (round(sum(face.getlength(run) for face, run in runs)) + 8, SIZE * 17 // 10), (*ink, 0)
    )
    pen, left = ImageDraw.Draw(image), 4.0
    for face, run in runs:
        pen.text((left, SIZE * 12 // 10), run, ink, face, "ls", embedded_color=True)
        left += face.getlength(run)
    scale = min(size / SIZE, width / image.width)
    return image.resize(
        (max(1, round(image.width * scale)), max(1, round(image.height * scale))), Image.Resampling.LANCZOS
    )


@lru_cache(maxsize=4096)
def _runs(text: str) -> list[tuple[Typeface, str]] | None:
    """Split a text by font, in the order in which it is drawn. None if some part has no font."""
    text = text.translate(_DIRECTION_MARKS)
    if not can_shape() and any(map(_needs_shaping, text)):
        return None
    if not any(map(_is_emoji, text)) and (whole := _typeface(text)):
        return [(whole, text)]
    runs = []
    for _, group in groupby(zip(_kinds(text), text, strict=True), lambda pair: pair[0]):
        run = "".join(character for _, character in group)
        if (face := _typeface(run)) is None:
            return None
        runs.append((face, run))
    strong = (way for way in map(unicodedata.bidirectional, text) if way in ("L", "R", "AL"))
    return runs if next(strong, "L") == "L" else runs[::-1]


def _kinds(text: str) -> list[str]:
    """Return the kind of font that each character needs. An accent or a joiner has that of its letter."""
    kinds: list[str] = []
    for character, following in zip(text, text[1:] + " ", strict=True):
        if kinds and unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf"):
            kinds.append(kinds[-1])
        elif _is_emoji(character) or following == "\ufe0f":
            kinds.append("emoji")
        else:
            kinds.append("plain" if _is_plain(character) else "other")
    return kinds


def _typeface(run: str) -> Typeface | None:
    if run and all(map(is_picture, run)):
        return OUR_PICTURES
    needed = {ord(each) for each in run if each not in _JOINERS and unicodedata.category(each) != "Cf"}
    is_emoji = any(map(_is_emoji, run))
    is_ours = all(_is_in_our_font(chr(each)) for each in needed)
    if is_ours and not is_emoji:
        return OURS

    def serving() -> Typeface | None:
        fitting = (item for item in list(_found.items()) if item[0].is_coloured == is_emoji)
        return next(
            (face for face, has in fitting if all(any(each in span for span in has) for each in needed)), None
        )

    if serving() is None and len(_found) < MOST_FONTS:
        _look_for(needed, is_emoji=is_emoji)
    return serving() or (
        OURS if is_ours and not any(map(_needs_shaping, run.replace("\ufe0f", ""))) else None
    )


def _look_for(characters: set[int], *, is_emoji: bool) -> None:
    """Ask fontconfig for the host's best font for these characters, and note what that one has."""
    if (program := shutil.which("fc-match")) is None:
        return
    wanted = " ".join(f"{each:x}" for each in sorted(characters))
    pattern = f"{'emoji:color=true' if is_emoji else 'sans-serif:bold'}:charset={wanted}"
    command = [program, "--format", "%{file}\n%{index}\n%{color}\n%{charset}", pattern]
    try:
        answer = subprocess.run(command, capture_output=True, text=True, timeout=5, check=True).stdout
        file, place, colour, charset = answer.split("\n")
        face = Typeface(file, int(place), colour == "True")
        _font(face)
    except (OSError, ValueError, subprocess.SubprocessError):
        # There is no font at all, or Pillow cannot open it.
        return
    spans = (span.split("-") for span in charset.split())
    _found[face] = [range(int(span[0], 16), int(span[-1], 16) + 1) for span in spans]


@cache
def _font(face: Typeface) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(face.file, SIZE, face.place)


@lru_cache(maxsize=4096)
def _is_plain(character: str) -> bool:
    return not (_needs_shaping(character) or _is_emoji(character)) and _is_in_our_font(character)


@lru_cache(maxsize=4096)
def _is_in_our_font(character: str) -> bool:
    return bytes(font(20).getmask(character)) != bytes(font(20).getmask("\U0010fffe"))


def _needs_shaping(character: str) -> bool:
    # Hebrew to Burmese; Khmer.
    is_joined = "\u0590" <= character <= "\u109f" or "\u1780" <= character <= "\u18af"
    is_part = unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf")
    return (
        is_joined
        or is_part
        or "\U0001f1e6" <= character <= "\U0001f1ff"
        or "\U0001f3fb" <= character <= "\U0001f3ff"
    )


def _is_emoji(character: str) -> bool:
    is_wide_symbol = (
        unicodedata.category(character) == "So" and unicodedata.east_asian_width(character) == "W"
    )
    return (
        "\U0001f000" <= character <= "\U0001faff"
        or character == "\ufe0f"
        or (is_wide_symbol and character < "\u2e00")
    )

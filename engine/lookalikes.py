"""Reads accented, fancy, Cyrillic, Greek and other letters as the Latin letters that they pass for.

Stored skeletons of names are made with it: a change here must make them again.
"""

import re
import unicodedata
from functools import lru_cache

_CYRILLIC = zip("авекмнорстухіјѕһԁԛԝӏүьпгѵ", "abekmhopctyxijshdqwlybnrv", strict=True)
_GREEK = zip("αβγεζηικμνορτυχωϳ", "abyeznikuvoptuxwj", strict=True)
_ARMENIAN = zip("օսոհզց", "ounhqg", strict=True)
_SMALL = dict((*_CYRILLIC, *_GREEK, *_ARMENIAN)) | {
    "æ": "ae",
    "œ": "oe",
    "ß": "ss",
    "ð": "d",
    "þ": "th",
    "ɑ": "a",
}
_LOOKS = _SMALL | {small.upper(): latin.upper() for small, latin in _SMALL.items() if small != "ß"}
_LOOKS |= {"Η": "H", "Μ": "M", "Ν": "N", "Υ": "Y", "ǀ": "l"}  # These capitals look unlike their small forms.
_LOOKS |= dict.fromkeys("\u115f\u1160\u2800ʼ", " ")  # Unicode counts them as letters or pictures.
_LOOKS |= dict(zip("ᎪᏴᏟᎠᎬᏀᎻᎫᏦᏞᎷᏢᏚᎢᏙᎳᏃ", "ABCDEGHJKLMPSTVWZ", strict=True))  # Cherokee.
_LUNATE_SIGMA = {"ϲ": "c", "Ϲ": "C"}  # Normalising would take their shape away.
_MOST_PARTS = 4  # One Arabic ligature has 18, and would make a short text long.
# Small capitals, letters with a stroke or a hook, letters in black squares, and the letters of flags.
_NAMED_LETTER = re.compile(r"(?:LATIN|REGIONAL INDICATOR) .*?\b([A-Z])(?: WITH .*| BAR)?$")
_ACCENT = re.compile(
    "[\u0300-\u036f\u0591-\u05c7\u064b-\u0652\u0670\u0640\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)


def as_latin(text: str) -> str:
    """Return the text without accents, and with Latin letters for their lookalikes. Case stays."""
    return text if text.isascii() else "".join(map(_character, text))


@lru_cache(maxsize=4096)
def _character(character: str) -> str:
    parts = unicodedata.normalize("NFKD", _LUNATE_SIGMA.get(character, character))
    if len(parts) > _MOST_PARTS:
        return character
    return "".join(map(_part, _ACCENT.sub("", parts)))


def _part(part: str) -> str:
    if part in _LOOKS:
        return _LOOKS[part]
    if not part.isascii() and (named := _NAMED_LETTER.search(unicodedata.name(part, ""))):
        return named[1] if part.isupper() else named[1].lower()
    return part

"""When two spellings are the same word."""

import unicodedata
from functools import lru_cache

_PLAIN = str.maketrans({"å": "aa", "æ": "ae", "ø": "oe"})
_BARE = str.maketrans({"å": "a", "æ": "ae", "ø": "o"})
# Greek, Cyrillic and other letters that pass for Latin ones, and letters that show as nothing.
_DISGUISES = str.maketrans("аевкмнорстухіјѕαβεικνορτυχıɡłđ", "aebkmhopctyxijsabeikvoptuxigld") | {
    ord("œ"): "oe"
}


def tidy(text: str) -> str:
    """The text on one line, in standard characters, without the invisible ones."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    spaced = " ".join(unicodedata.normalize("NFKC", text).split())
    return " ".join("".join(c for c in spaced if not _is_invisible(c)).split())


def letters(word: str) -> str:
    """Only the letters and digits, without case or accents. Danish `æ`, `ø` and `å` stay."""
    if word.isascii() and word.isalnum():
        return word.lower()
    parts = ("å" if c == "å" else unicodedata.normalize("NFKD", c) for c in tidy(word).casefold())
    kept = "".join(c for c in "".join(parts) if c.isalnum())
    # A word wholly in another script is what it seems.
    return kept.translate(_DISGUISES) if any(c.isascii() for c in kept) else kept


@lru_cache(maxsize=4096)
def fold(word: str) -> str:
    """Its letters, as typed on any keyboard."""
    return letters(word).translate(_PLAIN)


@lru_cache(maxsize=4096)
def bare(word: str) -> str:
    return letters(word).translate(_BARE)


def spellings(word: str) -> set[str]:
    """People type `å` both as `aa` and as `a`."""
    return {fold(word), bare(word)}


def _is_invisible(character: str) -> bool:
    is_selector = "\ufe00" <= character <= "\ufe0f" or character in "\u034f\u115f\u1160\u2800"
    return is_selector or unicodedata.category(character).startswith("C")

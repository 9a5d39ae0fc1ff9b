"""When two spellings are the same word."""

import unicodedata

_PLAIN = str.maketrans({"å": "aa", "æ": "ae", "ø": "oe", "œ": "oe"})


def tidy(text: str) -> str:
    """The text on one line, in standard characters, without the invisible ones."""
    spaced = " ".join(unicodedata.normalize("NFKC", text).split())
    return " ".join("".join(c for c in spaced if not unicodedata.category(c).startswith("C")).split())


def fold(word: str) -> str:
    """Only the letters and digits, without case or accents."""
    letters = unicodedata.normalize("NFKD", tidy(word).casefold().translate(_PLAIN))
    return "".join(c for c in letters if c.isalnum())


def spellings(word: str) -> set[str]:
    """Every folded form: people type `å` both as `aa` and as `a`."""
    return {fold(word), fold(tidy(word).casefold().replace("å", "a").replace("ø", "o"))}

"""Normalises spelling, so that two ways of typing a word compare equal."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache, wraps
from typing import Literal, Self
from unicodedata import is_normalized

from pydantic import Field, model_validator

from engine.frozen import Frozen

# Normalising takes quadratic time in a run of combining marks, so long runs are cut into pieces.
_RUN = re.compile(r"\S{1,256}")
_LONGEST_CACHED = 100
_BLANKS = frozenset("\u034f\u115f\u1160\u2800")
# Printable characters that `tidy` may drop or join: blanks, variation selectors, and half of the vowel am.
_NEED_A_LOOK = _BLANKS | {*map(chr, range(0xFE00, 0xFE10)), "\u0e4d", "\u0ecd"}
_NORDIC = "åæø"
# The marks that people leave out: accents of Latin and Greek, and the vowel points of Hebrew and Arabic.
_OPTIONAL_MARK = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u0652\u0670]")
_CYRILLIC_LETTERS = "йїўѓќ"  # They look accented, and are letters of their own. Russian ё is not.
_PLAIN_RUSSIAN = re.compile("[А-я]+")  # Like ASCII, it needs no more than small letters.
_BETWEEN_LETTERS = re.compile("[ '’ʼ.\\-–\u200c\u200d\ufe0f]")
_DOTLESS_CAPITALS, _DOTLESS_SMALL = str.maketrans({"i": "İ"}), str.maketrans({"İ": "i", "I": "ı"})
_PLAIN = str.maketrans({"å": "aa", "æ": "ae", "ø": "oe"})
_BARE = str.maketrans({"å": "a", "æ": "ae", "ø": "o"})
# Greek, Cyrillic and other letters that pass for Latin ones, and letters that show as nothing.
_DISGUISES = str.maketrans("аевкмнорстухіјѕαβεικνορτυχıɡłđ", "aebkmhopctyxijsabeikvoptuxigld") | {
    ord("œ"): "oe"
}


class Spelling(Frozen):
    """A language's own letters, and how people type them: the `[spelling]` section of its `pack.toml`."""

    letters: str = ""  # Its accented letters that make another word, as ä does in German.
    dotless: bool = False  # Whether the capital of i is İ, and that of ı is I.
    capital_nouns: bool = False  # Whether every noun has a capital, as in German.
    digraphs: dict[str, str] = Field(default={})  # What is typed for a letter that the keyboard lacks.
    old_digraphs: tuple[str, ...] = ()  # Those that mean their letter even where the word exists as typed.
    variants: dict[str, str] = Field(default={})  # Other letters that are typed for it.

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        for letter in self.digraphs.values():
            if letters(letter, self.letters) != letter:
                raise ValueError(f"{letter} cannot have a digraph, as it is read as {letters(letter)}")
        if unknown := [digraph for digraph in self.old_digraphs if digraph not in self.digraphs]:
            raise ValueError(f"the old digraph {unknown[0]} is not among the digraphs")
        return self

    def as_typed(self, typed: str) -> str:
        """Return the word's `letters` in this language. `æ`, `ø` and `å` stay only if it has them."""
        typed = small(typed, dotless=True) if self.dotless else typed
        for variant, letter in self.variants.items():
            typed = typed.lower().replace(variant, letter)
        if self.letters and not typed.isascii():
            own = self.letters
            return "".join(c if c in own else c.translate(_BARE) for c in letters(typed, own))
        return letters(typed) if self.digraphs or self.letters else bare(typed)

    def without_digraphs(self, word: str) -> str:
        for digraph, letter in self.digraphs.items():
            word = word.replace(digraph, letter)
        return word


def tidy(text: str) -> str:
    """Return the text on one line, in standard characters, without the invisible ones.

    Those that shape a script or an emoji stay.
    """
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    if text.isprintable() and _NEED_A_LOOK.isdisjoint(text) and is_normalized("NFKC", text):
        return " ".join(text.split())
    spaced = " ".join(_RUN.sub(lambda run: _standard(run[0]), text).split())
    around = zip(f" {spaced}", spaced, f"{spaced[1:]} ", strict=False)
    return " ".join("".join(c for before, c, after in around if not _is_idle(before, c, after)).split())


def capitals(text: str, *, dotless: bool = False) -> str:
    return (text.translate(_DOTLESS_CAPITALS) if dotless else text).upper()


def small(text: str, *, dotless: bool = False) -> str:
    return (text.translate(_DOTLESS_SMALL) if dotless else text).lower()


def is_dotless(words: Iterable[str]) -> bool:
    """Whether cards are written as Turkish is, where I is the capital of ı."""
    return sum("İ" in word for word in words) > 1


def spelt(word: str) -> str:
    """Return a word without case, spaces, hyphens, dots or apostrophes. Cards must differ in this form."""
    return _BETWEEN_LETTERS.sub("", tidy(word).casefold())


def letters(word: str, own: str = "") -> str:
    """Return only the letters and digits, without case or accents. A word with none is its emoji.

    A language's `own` letters stay, as do `æ`, `ø` and `å`, and the marks that other scripts need.
    """
    if word.isascii() and word.isalnum():
        return word.lower()
    if _PLAIN_RUSSIAN.fullmatch(word):
        return word.lower()
    whole, kept = _NORDIC + _CYRILLIC_LETTERS + own, tidy(word).casefold()
    plain = "".join(
        c if c in whole else _OPTIONAL_MARK.sub("", unicodedata.normalize("NFKD", c)) for c in kept
    )
    if not any(map(str.isalnum, plain)):
        return "".join(c for c in plain if is_symbol(c))
    kept = "".join(
        c for c in plain if c.isalnum() or (unicodedata.category(c) in ("Mn", "Mc") and c != "\ufe0f")
    )
    kept = kept.replace("ʼ", "")
    # Only a word that mixes scripts can be a disguise.
    if any(c.isascii() and c.isalpha() for c in kept):
        kept = "".join(c if c in own else c.translate(_DISGUISES) for c in kept)
    return _RUN.sub(lambda run: unicodedata.normalize("NFC", run[0]), kept)


def is_symbol(character: str) -> bool:
    """Whether a character is an emoji or another picture, also one that is newer than this Python."""
    return unicodedata.category(character) == "So" or "\U0001f300" <= character <= "\U0001faff"


def _cached_if_short(spell: Callable[[str], str]) -> Callable[[str], str]:
    """Cache a function for words, but not for whole messages and files, which would fill the memory."""
    cached = lru_cache(maxsize=4096)(spell)
    return wraps(spell)(lambda word: cached(word) if len(word) <= _LONGEST_CACHED else spell(word))


@_cached_if_short
def fold(word: str) -> str:
    """Return the word's `letters`, with `å`, `æ` and `ø` as `aa`, `ae` and `oe`, which any keyboard has."""
    return letters(word).translate(_PLAIN)


@_cached_if_short
def bare(word: str) -> str:
    """Return the word's `letters`, with `å`, `æ` and `ø` as `a`, `ae` and `o`."""
    return letters(word).translate(_BARE)


def spellings(word: str) -> set[str]:
    """Return both plain spellings of a word, since people type `å` as `aa` and as `a`."""
    return {fold(word), bare(word)}


def _standard(run: str) -> str:
    """Normalise, but leave alone what would fall apart: an emoji such as ‼️, and the vowel am of Thai."""
    form: Literal["NFC", "NFKC"] = "NFC" if "\ufe0f" in run and not any(map(str.isalpha, run)) else "NFKC"
    normal = unicodedata.normalize(form, run)
    return normal.replace("\u0e4d\u0e32", "\u0e33").replace("\u0ecd\u0eb2", "\u0eb3")


def _is_idle(before: str, character: str, after: str) -> bool:
    """Whether a character is invisible and does not affect its neighbours, so that it can be dropped."""
    if character in "\u200c\u200d":
        return not all(each >= "\u0600" and each not in "\u200b\u200c\u200d" for each in (before, after))
    if character == "\ufe0f":
        return before.isalpha() or before in (" ", character) or (before.isascii() and after != "\u20e3")
    if "\U000e0020" <= character <= "\U000e007f":  # They spell the flag of a region.
        return before != "🏴" and not "\U000e0020" <= before <= "\U000e007e"
    is_selector = "\ufe00" <= character <= "\ufe0e" or character in _BLANKS
    return is_selector or (unicodedata.category(character).startswith("C") and not is_symbol(character))

"""Finds listed words in a text, however they are disguised. `docs/languages.md` has the format of a list."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from unicodedata import category

from engine.lookalikes import as_latin

# What a character may stand for, besides itself.
_STANDS_FOR = {
    **{"0": "o", "1": "il", "3": "e", "4": "a", "5": "s", "6": "g", "7": "t", "8": "b", "9": "g"},
    **{"@": "a", "$": "s", "!": "i", "|": "il", "+": "t", "€": "e", "¢": "c", "*": "aeiou"},
    "v": "u",
}
_ARITHMETIC = "0123456789*+!|"  # These alone spell nothing: 455 is a number.
_DIGRAPHS = str.maketrans({"ø": "oe", "å": "aa"})
_NO_LETTER_BEFORE, _NO_LETTER_AFTER = r"(?<![^\W\d_])", r"(?![^\W\d_])"
_EXCUSED = "ʔ"  # A letter that no list has, so that the words around it do not join.


@dataclass(eq=False, slots=True)
class _Node:
    """A place in a tree of the entries' letters."""

    letter: str = ""
    may_double: bool = False  # Not in a whole word, or "rapping" would be a crime.
    after: dict[str, "_Node"] = field(default_factory=dict)
    is_entry: bool = False
    may_go_on: bool = False


# A match under way: its place, whether it began a word, crossed a gap, and has more than arithmetic.
_Match = tuple[_Node, bool, bool, bool]


class Blocklist:
    """Some entries, such as `word`, `start*`, `*anywhere*`, `two_words` and `!exception`."""

    def __init__(self, entries: Iterable[str]) -> None:
        self._at_start, self._anywhere = _Node(), _Node(may_double=True)
        exceptions = []
        for entry in entries:
            if entry.startswith("!"):
                words = map(re.escape, entry.strip("!*").split("_"))
                exceptions.append("[ '’]".join(words) + ("" if entry.endswith("*") else _NO_LETTER_AFTER))
            else:
                self._add(entry.lower())
        self._exceptions = re.compile(f"{_NO_LETTER_BEFORE}(?:{'|'.join(exceptions) or '(?!)'})", re.I)

    def is_in(self, text: str) -> bool:
        """Follow every possible match at once, so that the time is linear in the text."""
        matches: set[_Match] = set()
        for readings, starts, ends, is_gap, is_stretch in _read(self._exceptions.sub(_EXCUSED, text)):
            earlier, matches = matches, set()
            if is_gap:
                matches = {(node, True, True, lettered) for node, began, _, lettered in earlier if began}
            earlier.add((self._anywhere, starts, False, False))
            if starts:
                earlier.add((self._at_start, True, False, False))
            is_lettered = readings[0] not in _ARITHMETIC
            for node, began, crossed, lettered in earlier:
                for letter in readings:
                    if letter == node.letter and (is_stretch or node.may_double):
                        matches.add((node, began, crossed, lettered or is_lettered))
                    if following := node.after.get(letter):
                        matches.add((following, began, crossed, lettered or is_lettered))
            for node, _, crossed, lettered in matches:
                # Across a gap only whole words count, or "a bit chilly" would be an insult.
                if node.is_entry and lettered and (ends or (node.may_go_on and not crossed)):
                    return True
        return False

    def _add(self, entry: str) -> None:
        word = entry.strip("*").replace("_", "")
        for spelling in {word, word.translate(_DIGRAPHS), word.replace("m", "rn")}:
            node = self._anywhere if entry.startswith("*") else self._at_start
            for letter in as_latin(spelling):
                node = node.after.setdefault(letter, _Node(letter, node.may_double))
            node.is_entry = True
            node.may_go_on |= entry.endswith("*")


def _read(text: str) -> Iterator[tuple[str, bool, bool, bool, bool]]:
    """Yield each character's readings, and whether it may start a word, end one, be a gap or be a stretch."""
    plain = as_latin(text)
    if not plain.isascii():
        plain = "".join(c for c in plain if category(c)[0] != "M")
    for earlier, before, this, after in zip(f"  {plain}", f" {plain}", plain, f"{plain[1:]} ", strict=False):
        small = this.lower()
        readings = "il" if this == "I" and before.islower() else small + _STANDS_FOR.get(small, "")
        starts = not before.isalpha() or (before.islower() and this.isupper())
        if before in "'’" and earlier.isalpha() and not after.isalpha():
            starts = False  # The s of "it's hit".
        ends = not after.isalpha() or (this.islower() and after.isupper())
        # A row of signs that are each a letter or a gap would spell nearly anything.
        is_gap = not this.isalpha() and (this not in _STANDS_FOR or before.isalpha() or before == " ")
        is_stretch = small == before.lower() and (ends or small in (earlier.lower(), after.lower()))
        yield readings, starts, ends, is_gap, is_stretch

"""Finds the ways in which one word could have been built from another, by spelling alone."""

from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from engine.referee.lexicon import Forms, Lexicon
from engine.spelling import bare

SHORTEST_STEM = 3


class Build(IntEnum):
    """The ways to build a word, from the weakest sign of kinship to the strongest."""

    LETTERS = 1  # It starts or ends with the word, and the rest means nothing.
    DERIVATION = 2
    COMPOUND = 3
    INFLECTION = 4


class Construction(NamedTuple):
    """One way in which a long word could be built from a short one."""

    build: Build
    rest: str = ""  # The other part of a compound.


def constructions(long: str, short: str, lexicon: Lexicon) -> Iterator[Construction]:
    for before, stem, after in _occurrences(long, short, lexicon):
        head, tail = _before(before, lexicon), _after(after, lexicon)
        if head and tail:
            sides = [side for side, text in ((head, before), (tail, after)) if text]
            compound = next((side for side in sides if side.build is Build.COMPOUND), None)
            yield compound or min(sides, default=Construction(Build.DERIVATION))
        elif stem == short and not (before and after):
            yield Construction(Build.LETTERS)


def splits(word: str, lexicon: Lexicon) -> Iterator[tuple[str, str]]:
    """Yield each pair of words that this word could be a compound of."""
    for cut in range(SHORTEST_STEM, len(word) - SHORTEST_STEM + 1):
        last = word[cut:]
        if lexicon.can_be_part(last):
            yield from ((first, last) for first in _first_parts(word[:cut], lexicon))


def _occurrences(long: str, short: str, lexicon: Lexicon) -> Iterator[tuple[str, str, str]]:
    """Yield each stem of the short word that occurs in the long one, with the text before and after."""
    listed = lexicon.listed.get(short, Forms()).forms
    irregular = {long[:cut] for cut in range(SHORTEST_STEM, len(long)) if lexicon.lemma(long[:cut]) == short}
    free = {short} | {form for form in listed | irregular if len(form) >= SHORTEST_STEM}
    bound = _stems(short, lexicon) - free
    for stem in (free | bound) - lexicon.grammar.prefixes.difference([short]):
        start = long.find(stem) if long != short else -1
        while start >= 0:
            before, after = long[:start], long[start + len(stem) :]
            # Spelling changes before a vowel, as in "bomen". A stem that is only cut short fits anything.
            is_cut_short = bare(short).startswith(bare(stem))
            fits = stem in free or (after and (after[0] in lexicon.grammar.vowels or is_cut_short))
            if fits and not _borrows_a_link(long, before, short, lexicon):
                yield before, stem, after
            start = long.find(stem, start + 1)


@lru_cache(maxsize=1024)  # A board's words come back for every clue.
def _stems(word: str, lexicon: Lexicon) -> frozenset[str]:
    return frozenset(stem for stem in lexicon.grammar.stems(word) if len(stem) >= SHORTEST_STEM)


def _borrows_a_link(long: str, before: str, short: str, lexicon: Lexicon) -> bool:
    """Tell whether a linking s really begins another word: "tussenstand" holds "stand", and not TAND."""
    is_linked = before.endswith("s") and "s" in lexicon.grammar.links
    rival = lexicon.closeness(long, "s" + short) if is_linked else None
    return rival is not None and rival > (lexicon.closeness(long, short) or 0)


def _before(text: str, lexicon: Lexicon) -> Construction | None:
    if not text or text in lexicon.grammar.prefixes or lexicon.is_tiny_word(text):
        return Construction(Build.DERIVATION)
    first = next(_first_parts(text, lexicon), None)
    return Construction(Build.COMPOUND, first) if first else None


def _after(text: str, lexicon: Lexicon) -> Construction | None:
    grammar = lexicon.grammar
    if not text or text in grammar.endings:
        return Construction(Build.INFLECTION)
    if text in grammar.suffixes:
        return Construction(Build.DERIVATION)
    for link in grammar.links:
        if text.startswith(link) and lexicon.can_be_part(text[len(link) :]):
            return Construction(Build.COMPOUND, text[len(link) :])
    if any(text.startswith(link) and lexicon.is_tiny_word(text[len(link) :]) for link in grammar.links):
        return Construction(Build.DERIVATION)
    further = grammar.endings | grammar.suffixes
    if any(text[:cut] in grammar.suffixes and text[cut:] in further for cut in range(2, len(text))):
        return Construction(Build.DERIVATION)
    return None


def _first_parts(text: str, lexicon: Lexicon) -> Iterator[str]:
    for link in lexicon.grammar.links:
        stem = text.removesuffix(link)
        if stem != text or not link:
            undoubled = stem[:-1] if link and stem[-2:-1] == stem[-1:] else stem
            yield from (part for part in dict.fromkeys((stem, undoubled)) if lexicon.can_be_part(part))

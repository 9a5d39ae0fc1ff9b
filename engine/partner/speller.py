"""Finds the word that a misspelt clue stands for.

The typed letters may be a known word with a slip of the finger, one that is spelt by ear, known parts run
together, or a word that the pack lacks. Each explanation has a cost, which is minus the logarithm of its
odds. The costs were tuned on `tests/benchmarks/misspelt/tuning-*.txt`.
"""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import exp, log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import OSA, Levenshtein, Prefix

from engine.partner.misspelling import Misspelling
from engine.referee.lexicon import Lexicon
from engine.spelling import bare

CLEAR = 0.85  # The share of all the odds that makes one explanation clearly the likeliest.
SHORTEST, SHORTEST_WITH_TWO_CHANGES = 4, 6
SAME_MEANING = 0.75  # A cosine above which two words are no rivals, as "neighbor" and "neighbour".
MOST_WEIGHED = 40  # Of the words that are near by letters, and of those that are near by sound.
NAME_RANK = 5000  # A name counts as a word that is this common.

# The costs.
SWAP_OR_DOUBLE = 1.5
KEY_LEFT_OUT = 3.5
NEXT_KEY = 3.5
STRAY_KEY = 8.0
AT_THE_START = 2.0  # More, for a slip in the first letter.
LETTER_BY_EAR = 0.6  # For each letter that differs, in a word that is spelt by ear.
SOUND_DIFFERS = 1.0  # Once, and then one of these for each sound that does:
OTHER_VOWEL = 2.0
OTHER_CONSONANT = 4.0
UNFAMILIAR = 2.5  # For a word that no entry has.
IN_PARTS = 5.0  # For a reading as a compound, or as a stem with an ending.
SHORT_PART = 3.0
# The longer a word that the pack lacks, the less likely it is to lie near a known one by chance.
LACKED_PER_LETTER = 1.0


class Correction(NamedTuple):
    word: str  # The likeliest to be meant, as its `letters`.
    is_clear: bool


class _Index:
    """An index of words by spelling or by sound, for finding those within a few edits of a given form."""

    def __init__(self, forms: Sequence[str], words: Sequence[str]) -> None:
        # One text takes a fraction of the memory of a string for each form.
        self._text, self._words, self._masks = "".join(forms), words, _letter_masks(forms)
        self._lengths = np.array([len(form) for form in forms], np.int32)
        self._ends = self._lengths.cumsum(dtype=np.int32)

    def near(self, form: str, edits: int) -> Iterator[tuple[str, str]]:
        """Return the nearest words within so many edits, each with its form."""
        # An edit adds one letter at most and removes one at most, which rules out most words quickly.
        [mask] = _letter_masks([form])
        added, removed = np.bitwise_count(self._masks & ~mask), np.bitwise_count(mask & ~self._masks)
        could_be = (added <= edits) & (removed <= edits) & (abs(self._lengths - len(form)) <= edits)
        places = np.flatnonzero(could_be)
        spans = zip(places.tolist(), self._ends[places].tolist(), self._lengths[places].tolist(), strict=True)
        forms = {place: self._text[end - length : end] for place, end, length in spans}
        found = process.extract(form, forms, scorer=OSA.distance, score_cutoff=edits, limit=MOST_WEIGHED)
        return ((self._words[place], its_form) for its_form, _, place in found)


def _letter_masks(words: Sequence[str]) -> NDArray[np.uint32]:
    """Return a bit mask of the letters in each word. Some letters share a bit."""
    text = np.frombuffer("".join(f"\0{word}" for word in words).encode("utf-32-le"), "<u4")
    return np.bitwise_or.reduceat(np.uint32(1) << text % 32, np.flatnonzero(text == 0))


@dataclass(frozen=True, eq=False)
class Speller:
    lexicon: Lexicon
    misspelling: Misspelling
    names: Mapping[str, str]  # How each name is written, by its `letters`.
    familiar: Container[str]  # The words of the entries, which are the kind that people give as clues.

    def correction(self, typed: str, parts: Sequence[str] = ()) -> Correction | None:
        """Return the known word or name that is likeliest to be meant by an unknown word.

        None if it is better read as the `parts` that it splits into or, without any, if it resembles nothing.
        """
        word = self.lexicon.read(typed)
        if len(word) < SHORTEST:
            return None
        odds: dict[str, float] = {}
        # The "oe" in Danish "skoel" may be an ø, or two letters that were swapped.
        for form in dict.fromkeys((word, self.lexicon.spelling.as_typed(typed))):
            for meant, cost in self._mistakes(form):
                odds[meant] = max(odds.get(meant, 0), exp(-cost - self._rarity(meant)))
        if not odds:
            return None
        best, as_parts = max(odds, key=odds.__getitem__), self._odds_of_parts(parts)
        alike = sum(each for meant, each in odds.items() if self._mean_the_same(meant, best))
        if len(parts) == 1 and self._mean_the_same(parts[0], best):
            alike += as_parts
        lacked, misspelt = exp(-LACKED_PER_LETTER * len(word)), sum(odds.values())
        if alike >= CLEAR * (misspelt + as_parts + lacked):
            return Correction(best, is_clear=True)
        is_rival = as_parts < CLEAR * (as_parts + misspelt) if parts else alike > lacked
        return Correction(best, is_clear=False) if is_rival else None

    def written(self, word: str) -> str:
        """Return a word or name with the accents and spaces that its `letters` leave out."""
        rank = self.lexicon.vectors.rank(word)
        return self.names.get(word, word) if rank is None else self.lexicon.vectors.words[rank]

    def _mistakes(self, word: str) -> Iterator[tuple[str, float]]:
        """Yield the words that are near by their letters or by their sound, with the cost of the mistake."""
        for meant, _ in self._by_letters.near(word, 1):
            yield meant, self._slip(word, meant)
        [sound] = self.misspelling.pronounce([word])
        for meant, its_sound in self._by_sound.near(sound, 1 + (len(sound) >= SHORTEST_WITH_TWO_CHANGES)):
            # Nobody hears an ending that is not there: "metallica" does not mean "metallic".
            if its_sound == sound or not word.startswith(meant):
                yield meant, LETTER_BY_EAR * OSA.distance(word, meant) + self._changes(sound, its_sound)

    def _slip(self, typed: str, meant: str) -> float:
        """Return the cost of the one edit between two words."""
        at = Prefix.similarity(typed, meant)
        key = typed[at : at + 1]
        if len(typed) < len(meant):
            cost = KEY_LEFT_OUT
        elif len(typed) > len(meant):
            beside = typed[max(at - 1, 0) : at] + typed[at + 1 : at + 2]
            cost = SWAP_OR_DOUBLE if key in beside else min(self._wrong_key(key, each) for each in beside)
        elif typed[at + 1 :] != meant[at + 1 :] or key == bare(meant[at : at + 1]):
            cost = SWAP_OR_DOUBLE  # A swap, or a foreign keyboard's o for ø.
        else:
            cost = self._wrong_key(key, meant[at : at + 1])
        return cost + AT_THE_START * (at == 0)

    def _wrong_key(self, hit: str, meant: str) -> float:
        return NEXT_KEY if hit + meant in self._neighbours else STRAY_KEY

    def _changes(self, sound: str, other: str) -> float:
        """Return the cost of the sounds that differ between two words."""
        changed = (
            ("" if edit.tag == "insert" else sound[edit.src_pos])
            + ("" if edit.tag == "delete" else other[edit.dest_pos])
            for edit in Levenshtein.editops(sound, other)
        )
        vowels = self.lexicon.grammar.vowels
        costs = [OTHER_CONSONANT if each.strip(vowels) else OTHER_VOWEL for each in changed]
        return SOUND_DIFFERS + sum(costs) if costs else 0

    def _rarity(self, word: str) -> float:
        """Return the cost of a word as a clue. It is 0 for a familiar word of middling rank."""
        rank = self.lexicon.vectors.rank(word)
        if rank is None or (word in self.names and rank > NAME_RANK):
            rank = NAME_RANK
        is_familiar = word in self.familiar or word in self.names
        return 0.7 * log((rank + 1000) / 5000) + UNFAMILIAR * (not is_familiar)

    def _odds_of_parts(self, parts: Sequence[str]) -> float:
        if not parts:
            return 0
        cost = IN_PARTS + SHORT_PART * (min(map(len, parts)) < SHORTEST)
        return exp(-cost - sum(map(self._rarity, parts)))

    def _mean_the_same(self, one: str, other: str) -> bool:
        lexicon = self.lexicon
        return lexicon.base(one) == lexicon.base(other) or (lexicon.closeness(one, other) or 0) > SAME_MEANING

    @cached_property
    def _words(self) -> list[str]:
        return list(dict.fromkeys([*self.lexicon.vectors.keys, *self.names]))

    @cached_property
    def _by_letters(self) -> _Index:
        return _Index(self._words, self._words)

    @cached_property
    def _by_sound(self) -> _Index:
        return _Index(self.misspelling.pronounce(self._words), self._words)

    @cached_property
    def _neighbours(self) -> set[str]:
        return self.misspelling.neighbours()

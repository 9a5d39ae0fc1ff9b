"""The words that the AI may give as clues. All come from a pack's entries, its lists of associations."""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from copy import copy
from functools import lru_cache
from typing import Self

import numpy as np

from engine.partner.listener import Listener
from engine.vectors import Floats, Vectors

NEAREST_EACH = 30
BRIDGES = 120
WELL_KNOWN = 9_000


class Repertoire:
    def __init__(
        self,
        listener: Listener,
        in_dictionary: Callable[[str], bool],
        unsaid: Container[str],
        of_themes: Container[str] = (),
        caution: float = 0,
    ) -> None:
        """`of_themes` are the cards of themes. Their associations are clues only on boards that have them."""
        self.listener, self._in_dictionary, self._unsaid = listener, in_dictionary, unsaid
        self._caution = caution
        self._vectors = listener.lexicon.vectors
        entries = (entry for card, entry in listener.entries.items() if card not in of_themes)
        listed = {word for entry in entries for tier in entry for word in tier}
        self._words = tuple(sorted(word for word in listed if word.isalpha() and len(word) > 2))
        self._listed = listed.union(*(tier for entry in listener.names.values() for tier in entry))
        self._unlisted: frozenset[str] = frozenset()  # Taught words that no entry of the pack has.

    def knowing(self, told: Mapping[str, Sequence[str]]) -> Self:
        """Return a repertoire whose listener has entries for these words too."""
        listener, wiser = self.listener.knowing(told), copy(self)
        added = {word for each in told for tier in listener.entry(each) for word in tier}
        wiser.listener, wiser._unlisted = listener, self._unlisted | (added - self._listed)
        return wiser

    def candidates(self, own: Sequence[str]) -> Iterator[list[str]]:
        """Yield batches of possible clues, the promising ones first.

        All other words follow, in case the board forbids every one of those.
        """
        listed = {word for each in own for tier in self.listener.entry(each) for word in tier}
        found = {word for word in listed if word.isalpha() and len(word) > 2}
        meanings = [meaning for each in own if (meaning := self.listener.meaning(each)) is not None]
        if meanings:
            cosines = _rows(self._vectors, self._words) @ np.array(meanings).T
            near = np.argpartition(-cosines, NEAREST_EACH, axis=0)[:NEAREST_EACH].ravel()
            # A word that neither entry lists can still link two agents.
            between = np.argpartition(-np.sort(cosines)[:, -2:][:, 0], BRIDGES)[:BRIDGES]
            found |= {self._words[place] for place in (*near, *between)}
        if found:
            yield sorted(found)
        for start in range(0, len(self._words), 500):
            yield list(self._words[start : start + 500])

    def obscurity(self, words: Sequence[str]) -> Floats:
        """Return each word's penalty for being rare, in turns, since not everyone knows a rare word."""
        ranks = np.array([self._vectors.rank(word) for word in words], np.float32)
        return (0.08 * np.log(np.maximum(ranks / WELL_KNOWN, 1))).astype(np.float32)

    def doubts(self, clues: Sequence[str], cards: Sequence[str]) -> Floats:
        """Return what to take off the score of each clue for each card.

        That is the pack's `caution` where the card has an entry that lacks the clue. Guessers often miss
        a link that only the vectors suggest.
        """
        doubts = np.zeros((len(clues), len(cards)), np.float32)
        for column, card in enumerate(cards):
            if self._caution and (listed := {word for tier in self.listener.entry(card) for word in tier}):
                doubts[:, column] = [0 if clue in listed else self._caution for clue in clues]
        return doubts

    def may_say(self, word: str) -> bool:
        """Whether the AI may give this word as a clue.

        The dictionary rules out foreign titles, and `unsaid` the rude words in the pack's entries. `unsaid`
        does not cover the whole vocabulary, so a language model's word must also occur in some entry.
        """
        if word in self._unlisted:
            return False
        return word not in self._unsaid and self._in_dictionary(self.spelling(word))

    def spelling(self, word: str) -> str:
        return self._vectors.words[self._vectors.rank(word) or 0]


@lru_cache(maxsize=1)  # It takes 6 MB, and a few milliseconds to make again.
def _rows(vectors: Vectors, words: tuple[str, ...]) -> Floats:
    return vectors.of(words)

"""`Opposites`: what a board's words lose when a clue suits their opposites, which vectors keep close."""

from collections.abc import Mapping, Sequence

import numpy as np

from engine.partner.spread import Entry
from engine.vectors import Floats, Vectors

MARGIN = 0.12  # By how much the opposite's cosine with the clue must be higher.
WEIGHT, MOST_LOST = 12.0, 3.0


class Opposites:
    def __init__(
        self,
        words: Sequence[str],
        entries: Sequence[Entry],
        of: Mapping[str, Sequence[str]],
        vectors: Vectors,
    ) -> None:
        pairs = [(place, other) for place, word in enumerate(words) for other in of.get(word, ())]
        self._count, self._places = len(words), np.array([place for place, _ in pairs], np.intp)
        ours, theirs = [words[place] for place, _ in pairs], [other for _, other in pairs]
        self._towards = vectors.of(theirs) - vectors.of(ours)
        # A clue that the word's entry lists is fair, and people do give the opposite itself.
        self._fair = [{other}.union(*entries[place]) for place, other in pairs]

    def losses(self, plain: Floats, clue: str | None) -> Floats:
        """Return what each word's score loses, for a clue with this vector."""
        leads = (self._towards @ plain - MARGIN) * [clue not in fair for fair in self._fair]
        lost = np.zeros(self._count, np.float32)
        np.maximum.at(lost, self._places, np.minimum(WEIGHT * leads, MOST_LOST))
        return lost

"""`Spread`: a board's words and their associations as matrices, to score many clues at once."""

from collections.abc import Iterator, Sequence

import numpy as np

from engine.vectors import Floats, Vectors

TIERS = (1.0, 0.85, 0.7)
ASSOCIATIONS = 64
CELLS_AT_ONCE = 250_000  # Clues are taken in batches, so that memory grows only with the words.
Entry = Sequence[Sequence[str]]  # A word's associations, in tiers.


class Spread:
    """Each word's own vector, and those of its associations."""

    def __init__(self, meanings: Floats, entries: Sequence[Entry], vectors: Vectors) -> None:
        places: dict[str, int] = {}
        self._places = np.zeros((len(entries), ASSOCIATIONS), np.intp)
        self._tiers = np.zeros((len(entries), ASSOCIATIONS), np.float32)
        for row, entry in enumerate(entries):
            listed = [(word, tier) for tier, cell in zip(TIERS, entry, strict=False) for word in cell]
            listed = listed[:ASSOCIATIONS]
            self._places[row, : len(listed)] = [places.setdefault(word, len(places)) for word, _ in listed]
            self._tiers[row, : len(listed)] = [tier for _, tier in listed]
        self._meanings, self._has_entry = meanings, self._tiers.any(axis=1)
        self._associations = (
            vectors.of(list(places)) if places else np.zeros((1, meanings.shape[1]), np.float32)
        )

    def features(self, clues: Floats) -> Iterator[Floats]:
        """Yield what the listener weighs, by clue and word, for one batch of clues after another."""
        batch = max(1, CELLS_AT_ONCE // max(1, self._places.size))
        for start in range(0, len(clues), batch):
            some, has_entry = clues[start : start + batch], self._has_entry
            cosine = some @ self._meanings.T
            near = np.sort((some @ self._associations.T)[:, self._places] * self._tiers)
            columns = (
                cosine * has_entry,
                near[..., -1],
                near[..., -3:].mean(axis=-1),
                near[..., -12:].mean(axis=-1),
                cosine * ~has_entry,
                np.broadcast_to(~has_entry, cosine.shape),
            )
            yield np.stack(columns, axis=-1, dtype=np.float32)

"""Word vectors: how close two words are in meaning."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
MIDDLE = 7.5  # Of the sixteen levels.
STEP = 0.335  # Between levels, in standard deviations. It loses least on normally distributed numbers.
ROWS_AT_ONCE = 512  # Unpacking takes three times the memory of its result.
_PLACES = tuple(range(42_000))  # Every vocabulary uses these same numbers, which saves each a megabyte.


class Vectors:
    """A vector for each word of a vocabulary. Words are passed as `read` returns them.

    Rows stay packed, at four bits a number, and become unit vectors when they are asked for.
    """

    def __init__(self, words: Sequence[str], rows: NDArray[np.uint8], read: Callable[[str], str]) -> None:
        self.words, self._rows, self.width = words, rows, 2 * int(rows.shape[1])
        # `words` are in their proper spelling. Most keys are the same, and then share the string.
        self.keys = [word if (key := read(word)) == word else key for word in words]
        places = [*_PLACES[: len(words)], *range(len(_PLACES), len(words))]
        self._places = {self.keys[place]: place for place in reversed(places)}

    def rank(self, word: str) -> int | None:
        """Return the word's place in the vocabulary, commonest first, or None if it has no vector."""
        return self._places.get(word)

    def known(self, words: Iterable[str]) -> tuple[str, ...]:
        """Return those of the words that have a vector, as the vocabulary's own strings, to save memory."""
        return tuple(self.keys[self._places[word]] for word in words if word in self._places)

    def of(self, words: Sequence[str]) -> Floats:
        found = np.empty((len(words), self.width), np.float32)
        for start in range(0, len(words), ROWS_AT_ONCE):
            batch = slice(start, start + ROWS_AT_ONCE)
            rows = self._rows[[self._places[word] for word in words[batch]]]
            found[batch] = unit(np.hstack([rows >> 4, rows & 15]).astype(np.float32) - MIDDLE)
        return found

    def cosine(self, one: str, other: str) -> float:
        first, second = self.of([one, other])
        return float(first @ second)


def unit(rows: Floats) -> Floats:
    scaled: Floats = rows / np.maximum(np.linalg.norm(rows, axis=-1, keepdims=True), 1e-6)
    return scaled


def packed(rows: Floats) -> NDArray[np.uint8]:
    """Round each row to sixteen levels. Its first half goes in the high bits, and its second in the low."""
    scaled = unit(rows) * rows.shape[1] ** 0.5 / STEP
    high, low = np.hsplit(np.clip(np.rint(scaled + MIDDLE), 0, 15).astype(np.uint8), 2)
    return np.asarray(high << 4 | low, dtype=np.uint8)

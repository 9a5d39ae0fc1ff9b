"""The word vectors of a spaCy model, which are learnt from the contexts in which words occur."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from spacy.vocab import Vocab

from engine.packs.builder.algebra import Matrix, unit


class StaticVectors:
    def __init__(self, model: Path) -> None:
        vocab = Vocab().from_disk(model / "vocab")
        self._matrix: Matrix = np.asarray(vocab.vectors.data)
        self._rows: dict[str, int] = {vocab.strings[key]: row for key, row in vocab.vectors.key2row.items()}
        # The models list their spellings commonest first.
        self._ranks = {spelling: rank for rank, spelling in enumerate(self._rows)}

    def spelling(self, word: str) -> str | None:
        """The word in the case that it usually has, or None if the model never met it."""
        met = [form for form in (word, word.title(), word.upper()) if form in self._ranks]
        return min(met, key=self._ranks.__getitem__, default=None)

    def rows(self, words: Sequence[str]) -> Matrix:
        rows = np.zeros((len(words), self._matrix.shape[1]), dtype=np.float32)
        for index, word in enumerate(words):
            if usual := self.spelling(word):
                # Both cases where the capital is usual: a clue has none, so "china" is also the country.
                forms = [self._rows[form] for form in (usual, word) if form in self._rows]
                rows[index] = unit(self._matrix[forms]).sum(axis=0)
        return unit(rows)

    def words(self) -> list[str]:
        """Return the model's words in lower case, commonest first."""
        return list(dict.fromkeys(spelling.lower() for spelling in self._ranks))

    def is_name(self, word: str) -> bool:
        return self.spelling(word) not in (None, word)

"""The word vectors of a spaCy model, which are learnt from the contexts in which words occur."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from spacy.vocab import Vocab

from engine.packs.builder.algebra import Matrix, unit
from engine.spelling import Spelling


class StaticVectors:
    def __init__(self, model: Path, spelling: Spelling) -> None:
        self._spelling = spelling
        vocab = Vocab().from_disk(model / "vocab")
        self._matrix: Matrix = np.asarray(vocab.vectors.data)
        self._rows: dict[str, int] = {vocab.strings[key]: row for key, row in vocab.vectors.key2row.items()}
        # The models list their spellings commonest first.
        self._ranks = {spelling: rank for rank, spelling in enumerate(self._rows)}

    def spelling(self, word: str) -> str | None:
        """The word in the case that it usually has, or None if the model never met it."""
        forms = (word, self._spelling.as_typed(word))  # Russian is mostly written without its ё.
        met = [form for each in forms for form in (each, each.title(), each.upper()) if form in self._ranks]
        return min(met, key=self._ranks.__getitem__, default=None)

    def rows(self, words: Sequence[str]) -> Matrix:
        rows = np.zeros((len(words), self._matrix.shape[1]), dtype=np.float32)
        for index, word in enumerate(words):
            if usual := self.spelling(word):
                # Both cases where the capital is usual: a clue has none, so "china" is also the country.
                cases = (usual, word, word.title()) if self._spelling.capital_nouns else (usual, word)
                forms = [self._rows[form] for form in dict.fromkeys(cases) if form in self._rows]
                rows[index] = unit(self._matrix[forms]).sum(axis=0)
        return unit(rows)

    def words(self) -> list[str]:
        """Return the model's words in lower case, commonest first."""
        return list(dict.fromkeys(spelling.lower() for spelling in self._ranks))

    def is_name(self, word: str) -> bool:
        return not self._spelling.capital_nouns and (self.spelling(word) or "")[:1].isupper()

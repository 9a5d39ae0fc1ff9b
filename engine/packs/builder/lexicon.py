"""A language's words, with all that the sources say about each."""

from dataclasses import dataclass
from functools import cached_property

from engine.packs.builder.algebra import Links, Matrix
from engine.spelling import Spelling


@dataclass(frozen=True)
class Lexicon:
    spelling: Spelling
    # Commonest first. The matrices have a row for each, in this order.
    words: list[str]
    static: Matrix
    encoded: Matrix
    # To positions in WordNet's list of synsets.
    senses: Links
    names: set[str]

    @cached_property
    def ranks(self) -> dict[str, int]:
        return {self.spelling.as_typed(word): rank for rank, word in enumerate(self.words)}

    def row_of(self, word: str) -> dict[int, float]:
        """Return a link to the word's row, or no link if the word is unknown."""
        rank = self.ranks.get(self.spelling.as_typed(word))
        return {} if rank is None else {rank: 1.0}

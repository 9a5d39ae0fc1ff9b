"""What the referee knows of a language. Words are passed as `Spelling.as_typed` returns them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from engine.referee.grammar import Grammar
from engine.spelling import Spelling, bare

if TYPE_CHECKING:  # Reading a pack.toml imports the referee, and must not wait for NumPy.
    from engine.vectors import Vectors

# A short word counts as part of a compound only if it is this common: rare ones fit anywhere by chance.
_RAREST = {1: 0, 2: 0, 3: 20_000, 4: 30_000}


@dataclass(frozen=True)
class Forms:
    """What a pack lists for a deck word."""

    forms: frozenset[str] = frozenset()
    parts: frozenset[str] = frozenset()
    look_alikes: frozenset[str] = frozenset()


@dataclass(frozen=True, eq=False)
class Lexicon:
    spelling: Spelling
    grammar: Grammar
    vectors: "Vectors"
    lemma: Callable[[str], str | None]  # None for a word that the dictionary lacks.
    listed: Mapping[str, Forms]
    numerals: Mapping[str, str]  # The word for each number that has one, by its digits.

    @property
    def has_vectors(self) -> bool:
        return bool(self.vectors.words)

    def read(self, typed: str) -> str:
        """Return the word that was meant, also if it was typed with `ae` for `æ`, or without its accents."""
        word = self.spelling.as_typed(typed)
        if self.lacks_accents(word):
            return self._accented[word]
        respelt = self.spelling.without_digraphs(word)
        if respelt == word or word in self.listed:
            return word
        is_old = any(digraph in word for digraph in self.spelling.old_digraphs) and self.knows(respelt)
        return word if self.knows(word) and not is_old else respelt

    def lacks_accents(self, word: str) -> bool:
        """Whether this is a known word without its accents, and no word itself: "arbol", but not "papa"."""
        return word in self._accented and self.lemma(word) != word

    def knows(self, word: str) -> bool:
        return self.vectors.rank(word) is not None or self.lemma(word) is not None

    def base(self, word: str) -> str:
        return self.lemma(word) or word

    def with_vector(self, word: str) -> str | None:
        """Return the word if it has a vector, or else its base form if that has one."""
        forms = (word, self.lemma(word))
        return next((form for form in forms if form and self.vectors.rank(form) is not None), None)

    def closeness(self, one: str, other: str) -> float | None:
        first, second = self.with_vector(one), self.with_vector(other)
        return self.vectors.cosine(first, second) if first and second else None

    def can_be_part(self, word: str) -> bool:
        rank = self.vectors.rank(self.with_vector(word) or "")
        if not self.has_vectors:
            return len(word) >= 3 and self.knows(word)
        if len(word) not in _RAREST:
            return self.knows(word)
        return rank is not None and rank < _RAREST[len(word)]

    def is_tiny_word(self, word: str) -> bool:
        """Tell whether this is a common two-letter word, such as Danish "by" or Dutch "ei".

        These do build compounds, but are weak evidence of one.
        """
        return len(word) == 2 and 100 < (self.vectors.rank(word) or 0) < 3000

    @cached_property
    def _accented(self) -> dict[str, str]:
        """The commonest word with accents for each plain spelling that has no vector."""
        words = reversed(self.vectors.keys) if self.spelling.letters else ()
        plain = ((bare(word), word) for word in words if not word.isascii())
        return {typed: word for typed, word in plain if self.vectors.rank(typed) is None}

"""Choosing the words of a pack."""

import re
from collections import defaultdict
from collections.abc import Container
from dataclasses import dataclass
from typing import NamedTuple

import simplemma
from wordfreq import top_n_list, zipf_frequency

from engine.packs.builder.static import StaticVectors
from engine.packs.recipe import Recipe
from engine.spelling import Spelling, letters

_CANDIDATES = 150_000

# How many times commoner than a dictionary's base form a word must be to earn a place.
_INFLECTION = 4
_NAME = 2
_UNLISTED_NAME = 5
_UNLISTED = 5
_UNLISTED_SHORT = 10
_ABBREVIATION = 8


class Survey(NamedTuple):
    """What the sources say of a language's words, whatever its pack holds."""

    ranks: dict[str, int]  # By `Spelling.as_typed`. The commonest is 1.
    best: list[str]  # In their proper spelling, the most useful first.


def base_form(word: str, language: str) -> str:
    return str(simplemma.lemmatize(word, language)).lower()


@dataclass(frozen=True)
class Surveyor:
    language: str
    recipe: Recipe
    spelling: Spelling
    static: StaticVectors
    english: StaticVectors
    headwords: Container[str]  # Those of a wordnet.

    def survey(self) -> Survey:
        # wordfreq has under 30,000 Danish words, so the order of spaCy's own list carries on from there.
        frequent, met = top_n_list(self.language, _CANDIDATES), self.static.words()[: 2 * _CANDIDATES]
        keys = {word: self.spelling.as_typed(word) for word in (*frequent, *met)}
        ranks = {key: rank for rank, key in enumerate(dict.fromkeys(keys.values()), start=1)}
        # spaCy's spelling wins, since wordfreq writes ß as ss.
        written = {keys[word]: word for word in reversed([*met, *frequent])}
        candidates = [word for key in list(ranks)[:_CANDIDATES] if self._is_candidate(word := written[key])]
        careless = self._careless(candidates)
        candidates = [word for word in candidates if word not in careless]

        # By Zipf's law a word's share of text is one over its rank. A base form also earns its inflections'.
        shares: dict[str, float] = defaultdict(float)
        for word in candidates:
            for key in {keys[word], self._base(word)}:
                shares[key] += 1 / ranks[keys[word]]
        candidates.sort(key=lambda word: self._handicap(word) / shares[keys[word]])
        return Survey(ranks, candidates[: self.recipe.size])

    def _is_candidate(self, word: str) -> bool:
        if not self.recipe.shape.fullmatch(word) or re.search(r"(.)\1\1", word):
            return False
        return word in self.headwords or bool(self.static.spelling(word) and not self._is_english(word))

    def _is_english(self, word: str) -> bool:
        """Tell whether a word in another language's frequency list is only quoted English.

        Such words stay far commoner in English.
        """
        lead = zipf_frequency(word, "en") - max(zipf_frequency(word, self.language), 2.5)
        return bool(lead > (1.3 if self._is_listed(word) or self.english.is_name(word) else 0.3))

    def _careless(self, words: list[str]) -> set[str]:
        """Return the words that are only a commoner one with its accents left out or mistaken.

        The referee would take them for words of their own, and so allow "arbol" with ÁRBOL.
        """
        commonest: dict[str, str] = {}
        for word in words:
            commonest.setdefault(letters(word), word)
        return {
            word
            for word in words
            if commonest.get(letters(self.spelling.without_digraphs(word)), word) != word
            and not (self._is_listed(word) and self._base(word) == self.spelling.as_typed(word))
        }

    def _handicap(self, word: str) -> int:
        listed = self._is_listed(word)
        if self.static.is_name(word):
            handicap = _NAME if listed else _UNLISTED_NAME
        elif listed:
            handicap = 1
        else:
            # Long words that no dictionary lists are mostly compounds, and short ones mostly noise.
            handicap = _UNLISTED if len(word) > 5 else _UNLISTED_SHORT
        if word not in self.headwords and self._base(word) != self.spelling.as_typed(word):
            handicap *= _INFLECTION
        if len(word) == 2 or set(word).isdisjoint(self.recipe.vowels):
            handicap *= _ABBREVIATION
        return handicap

    def _is_listed(self, word: str) -> bool:
        return word in self.headwords or bool(simplemma.is_known(word, self.language))

    def _base(self, word: str) -> str:
        cased = self.static.spelling(word) if self.spelling.capital_nouns else None
        return self.spelling.as_typed(base_form(cased or word, self.language))


def choose(own: list[str], survey: Survey, spelling: Spelling, size: int) -> list[str]:
    """Return all of `own` and the best other words, commonest first. Of two spellings the first stays."""
    written: dict[str, str] = {}
    for place, word in enumerate([*own, *survey.best]):
        if place < len(own) or len(written) < size:
            written.setdefault(spelling.as_typed(word), word)
    last = len(survey.ranks) + 1
    return [written[key] for key in sorted(written, key=lambda key: (survey.ranks.get(key, last), key))]

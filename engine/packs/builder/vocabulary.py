"""Choosing the words of a pack."""

import re
from collections import defaultdict
from collections.abc import Container

import simplemma
from wordfreq import top_n_list, zipf_frequency

from engine.packs.builder.static import StaticVectors

SIZE = 40_000
# With the pack's own words. More would not fit in 11.3 MB.
LIMIT = 42_000

_CANDIDATES = 150_000
_SHAPES = {
    "en": re.compile("[a-z]{2,20}"),
    "nl": re.compile("[a-zéèêëïöü]{2,24}"),
    "da": re.compile("[a-zæøåé]{2,24}"),
}

# How many times commoner than a dictionary's base form a word must be to earn a place.
_INFLECTION = 4
_NAME = 2
_UNLISTED_NAME = 5
_UNLISTED = 5
_UNLISTED_SHORT = 10
_ABBREVIATION = 8


def base_form(word: str, language: str) -> str:
    return str(simplemma.lemmatize(word, language)).lower()


def _is_english(word: str, language: str, english: StaticVectors) -> bool:
    """Tell whether a word in another language's frequency list is only quoted English.

    Such words stay far commoner in English.
    """
    lead = zipf_frequency(word, "en") - max(zipf_frequency(word, language), 2.5)
    if simplemma.is_known(word, language) or english.is_name(word):
        return bool(lead > 1.3)
    return bool(lead > 0.3)


def _handicap(word: str, language: str, static: StaticVectors, headwords: Container[str]) -> int:
    listed = word in headwords or simplemma.is_known(word, language)
    if static.is_name(word):
        handicap = _NAME if listed else _UNLISTED_NAME
    elif listed:
        handicap = 1
    else:
        # Long words that no dictionary lists are mostly compounds, and short ones mostly noise.
        handicap = _UNLISTED if len(word) > 5 else _UNLISTED_SHORT
    if word not in headwords and base_form(word, language) != word:
        handicap *= _INFLECTION
    if len(word) == 2 or not re.search("[aeiouyæøåéèêëïöü]", word):
        handicap *= _ABBREVIATION
    return handicap


def choose(
    language: str, own: list[str], static: StaticVectors, english: StaticVectors, headwords: Container[str]
) -> list[str]:
    """The commonest words and all of `own`, commonest first. `headwords` are those of a wordnet."""
    # wordfreq has under 30,000 Danish words, so the order of spaCy's own list carries on from there.
    ranked = dict.fromkeys([*top_n_list(language, _CANDIDATES), *static.words()])
    ranks = {word: rank for rank, word in enumerate(ranked, start=1)}
    candidates = [
        word
        for word in list(ranks)[:_CANDIDATES]
        if _SHAPES[language].fullmatch(word)
        and not re.search(r"(.)\1\1", word)
        and (static.spelling(word) or word in headwords)
        and (language == "en" or word in headwords or not _is_english(word, language, english))
    ]
    # By Zipf's law a word's share of text is one over its rank. A base form also earns its inflections'.
    shares: dict[str, float] = defaultdict(float)
    for word in candidates:
        for form in {word, base_form(word, language)}:
            shares[form] += 1 / ranks[word]
    candidates.sort(key=lambda word: _handicap(word, language, static, headwords) / shares[word])

    common = candidates[:SIZE]
    chosen = list(dict.fromkeys([*own, *common]))[: max(LIMIT, len(own))]
    return sorted(chosen, key=lambda word: (ranks.get(word, len(ranks) + 1), word))

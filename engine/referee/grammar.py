"""How a language builds words: the `[grammar]` section of its `pack.toml`."""

import re
from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, PositiveInt

from engine.frozen import Frozen
from engine.spelling import Spelling

Rewrite = tuple[re.Pattern[str], str]


def split_words(words: object) -> list[str]:
    if not isinstance(words, str):
        raise ValueError("write them in one string, with spaces between them")
    return words.split()


def _with_no_link(links: tuple[str, ...]) -> tuple[str, ...]:
    return ("", *links)


def _check(rewrite: Rewrite) -> Rewrite:
    pattern, replacement = rewrite
    try:
        pattern.sub(replacement, "")
    except (re.error, IndexError) as error:
        raise ValueError(f"the replacement does not fit its pattern: {error}") from None
    return rewrite


CheckedRewrite = Annotated[Rewrite, AfterValidator(_check)]
Affixes = Annotated[frozenset[str], BeforeValidator(split_words)]


class StemRule(Frozen):
    """One way to get a stem from a word: regular-expression rewrites, applied in order."""

    when: re.Pattern[str] | None = None
    rewrites: tuple[CheckedRewrite, ...]

    def apply(self, word: str) -> str:
        if self.when is None or self.when.search(word):
            for pattern, replacement in self.rewrites:
                # Most do not match, and a search is much cheaper than a substitution.
                if pattern.search(word):
                    word = pattern.sub(replacement, word)
        return word


class Grammar(Frozen):
    endings: Affixes = frozenset()  # Inflections.
    suffixes: Affixes = frozenset()  # Derivations.
    prefixes: Affixes = frozenset()
    infinitives: Affixes = frozenset()  # What the dictionary's form of a verb adds to its noun.
    articles: Affixes = frozenset()  # That titles start with, and people leave out.
    # What may stand between the parts of a compound, beginning with nothing.
    links: Annotated[tuple[str, ...], BeforeValidator(split_words), AfterValidator(_with_no_link)] = ("",)
    joins_compounds: bool = False  # Whether any two nouns may be written as one word.
    # From this length, a word with an affix is doubtful however far apart their vectors are.
    telling_length: PositiveInt | None = None
    vowels: str = "aeiouyæøå"
    stem_rules: tuple[StemRule, ...] = ()

    def spelt_by(self, spelling: Spelling) -> Self:
        """Return the grammar with its affixes written as the referee reads words."""
        sets = {
            name: frozenset(map(spelling.as_typed, getattr(self, name)))
            for name in ("endings", "suffixes", "prefixes", "infinitives", "articles")
        }
        return self.model_copy(update=sets | {"links": tuple(map(spelling.as_typed, self.links))})

    def stems(self, word: str) -> set[str]:
        """Return the ways in which a word is spelt when something follows it."""
        return {word, *(rule.apply(word) for rule in self.stem_rules)}

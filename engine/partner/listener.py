"""A model of someone who hears a clue: how strongly it calls each word to mind.

A softmax over a board's scores is the chance that a person picks each word. The weights are the
maximum-likelihood fit to people's turns: `python -m engine.packs.builder.fit_listener DATA` fits them again.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple, Self

import numpy as np

from engine.partner.reading import known_parts, read_clue_word
from engine.partner.speller import Speller
from engine.partner.spread import Entry, Spread
from engine.referee.lexicon import Lexicon
from engine.spelling import letters
from engine.vectors import Floats, unit

# Words with an entry and words without are fitted together, so a board that mixes them favours neither.
WEIGHTS = {
    "cosine": 6.0,
    "best association": 2.7,
    "best three": 8.8,
    "best twelve": -4.2,  # A word with many associations near any clue is no likelier for that.
    "cosine, with no entry": 12.7,
    "has no entry": 1.9,
}
STRONG = 6  # Associations in the first tier of a name's entry.
NAME_OFFSET = 1.5  # The best of many associations scores higher than one word does, also by chance.


class Hearing(NamedTuple):
    """What the listener makes of a clue."""

    plain: Floats | None  # The vector of the word itself.
    associations: Floats | None  # Those of its entry as a name, the strongest first.
    half_known: str | None = None  # The word that it only looks like, if that is all that is known.
    read_as: tuple[str, ...] = ()  # The words that it was taken for, if not the one typed.


@dataclass(frozen=True, eq=False)
class Listener:
    lexicon: Lexicon
    speller: Speller
    entries: Mapping[str, Entry]  # Of the deck's words.
    names: Mapping[str, Entry] = field(default_factory=dict)  # Of names and new words, by their `letters`.

    def knowing(self, told: Mapping[str, Sequence[str]]) -> Self:
        """Return a listener with entries for these words too. It keeps only associations that it knows."""
        lexicon, learnt = self.lexicon, {}
        for word, associations in told.items():
            found = (lexicon.with_vector(lexicon.read(each)) for each in associations)
            if known := list(dict.fromkeys(filter(None, found))):
                learnt[letters(word)] = (known[:STRONG], known[STRONG : 3 * STRONG])
        return replace(self, names={**self.names, **learnt}) if learnt else self

    def has_entry(self, word: str) -> bool:
        return bool(self.entry(word))

    def entry(self, word: str) -> Entry:
        return self._deck_entry(word) or self.names.get(letters(word), ())

    def meaning(self, word: str) -> Floats | None:
        """Return a card's vector. A name that has none of its own is the mean of its associations."""
        lexicon, name = self.lexicon, self.names.get(letters(word))
        known = known_parts(word, lexicon)
        if name and not lexicon.with_vector(lexicon.read(word)):
            known = list(name[0])
        return unit(lexicon.vectors.of(known).sum(axis=0)) if known else None

    def hear(self, clue: str) -> Hearing | None:
        """Return what a clue calls to mind, or None if nothing is known of it."""
        reading, vectors = read_clue_word(clue, self.speller, self.names), self.lexicon.vectors
        plain = unit(vectors.of(reading.words).sum(axis=0)) if reading.words else None
        entry = self.names[reading.name] if reading.name else ()
        associations = vectors.of([word for tier in entry for word in tier]) if entry else None
        if plain is None and associations is None:
            return None
        written = self.speller.written
        if reading.is_half:
            return Hearing(plain, associations, half_known=written(reading.name or reading.words[0]))
        return Hearing(plain, associations, read_as=tuple(map(written, reading.read_as)))

    def unknown(self, words: Sequence[str]) -> list[str]:
        return [
            word for word in words if letters(word) not in self.names and not known_parts(word, self.lexicon)
        ]

    def rate(self, hearing: Hearing, words: Sequence[str]) -> Floats:
        """Score how strongly a person's clue suggests each word: in whichever sense does so most."""
        senses = [] if hearing.plain is None else [self.scores(hearing.plain[None], words)[0]]
        if (associations := hearing.associations) is not None:
            whole = unit(associations[:STRONG].sum(axis=0) + 0.6 * associations[STRONG:].sum(axis=0))
            as_a_whole, *one_by_one = self.scores(np.vstack([whole, associations]), words)
            strongest = np.sort(np.array(one_by_one), axis=0)[-3:].mean(axis=0)
            senses.append(0.5 * as_a_whole + 0.5 * strongest - NAME_OFFSET)
        best: Floats = np.max(senses, axis=0)
        return best

    def scores(self, clues: Floats, words: Sequence[str]) -> Floats:
        """Score how strongly each clue's vector (a row) suggests each word (a column)."""
        weights = np.array(list(WEIGHTS.values()), np.float32)
        scores: Floats = np.vstack([batch @ weights for batch in self.spread(words).features(clues)])
        # A card such as FROZEN is a name and a plain word too.
        if both := _names_and_words(self, tuple(words)):
            plain = _spread(self, tuple(words[place] for place in both), with_names=False)
            as_words = np.vstack([batch @ weights for batch in plain.features(clues)])
            scores[:, both] = np.maximum(scores[:, both], as_words)
        return scores

    def spread(self, words: Sequence[str]) -> Spread:
        return _spread(self, tuple(words), with_names=True)

    def _deck_entry(self, word: str) -> Entry:
        read = self.lexicon.read(word)
        return self.entries.get(read) or self.entries.get(self.lexicon.base(read)) or ()


@lru_cache(maxsize=16)
def _names_and_words(listener: Listener, words: tuple[str, ...]) -> list[int]:
    """Return the places of the cards that have a name's entry, and a vector of their own."""
    lexicon = listener.lexicon
    return [
        place
        for place, word in enumerate(words)
        if listener.entry(word) is listener.names.get(letters(word))
        and lexicon.with_vector(lexicon.read(word))
    ]


@lru_cache(maxsize=16)  # The spread of a board takes 1.4 MB, and that of a deck 10 MB.
def _spread(listener: Listener, words: tuple[str, ...], *, with_names: bool) -> Spread:
    vectors = listener.lexicon.vectors
    meanings = np.zeros((len(words), vectors.width), np.float32)
    for row, word in enumerate(words):
        if (meaning := listener.meaning(word)) is not None:
            meanings[row] = meaning
    return Spread(meanings, [listener.entry(word) if with_names else () for word in words], vectors)

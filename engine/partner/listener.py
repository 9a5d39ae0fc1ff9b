"""A model of someone who hears a clue: how strongly it calls each word to mind.

A softmax over a board's scores is the chance that a person picks each word. The weights are the
maximum-likelihood fit to people's turns: `python -m engine.packs.builder.fit_listener DATA` fits them again.
The other numbers are set by judgement.
"""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple, Self

import numpy as np

from engine.advice import Picks
from engine.board import SIZE
from engine.partner.compounds import Compounds
from engine.partner.opposites import Opposites
from engine.partner.reading import known_parts, own_words, read_clue_word
from engine.partner.speller import Speller
from engine.partner.spread import Entry, Spread
from engine.referee.lexicon import Lexicon
from engine.spelling import letters
from engine.vectors import Floats, unit

# Words with an entry and words without are fitted together, so a board that mixes them favours neither.
WEIGHTS = {
    "cosine": 7.0,
    "best association": 1.9,
    "best three": 8.9,
    "best twelve": -4.4,  # A word with many associations near any clue is no likelier for that.
    "cosine, with no entry": 12.7,
    "has no entry": 1.6,
}
LEVEL = 0.35  # The fit settles only differences. This keeps scores on the scale of the partner's limits.
STRONG = 6  # Associations in the first tier of a name's entry.
NAME_OFFSET = 1.5  # The best of many associations scores higher than one word does, also by chance.
PART_OFFSET = 1.0  # One word of two counts for less than both together,
RUNNER_UP = 1.5  # and less again after its best card, so that the other word gets its turn.
PART_OF_A_NAME = 5.8  # Above this score a name's own words gain little, so that its best cards come first.
TIED = 6.3  # Below this score a word that is tied to the clue loses little.
LITTLE = 0.25
OWN_ENTRY = 0.25  # The share of its own entry in the score of a clue that is a deck word.


class Hearing(NamedTuple):
    """What the listener makes of a clue."""

    plain: Floats | None  # The vector of the word itself.
    associations: Floats | None  # Those of its entry as a name, the strongest first.
    word: str | None = None  # The word that has the plain vector, if it is one word.
    parts: Floats | None = None  # The vectors of its own words, if it has several.
    tied: Set[str] = frozenset()  # The words that its entry lists, and those that it forms a compound with.
    half_known: str | None = None  # The word that it only looks like, if that is all that is known.
    read_as: tuple[str, ...] = ()  # The words that it was taken for, if not the one typed.
    picks: Picks | None = None  # Only an `AdvisedListener` has these.


@dataclass(frozen=True, eq=False)
class Listener:
    lexicon: Lexicon
    speller: Speller
    entries: Mapping[str, Entry]  # Of the deck's words.
    names: Mapping[str, Entry] = field(default_factory=dict)  # Of names and new words, by their `letters`.
    opposites: Mapping[str, Sequence[str]] = field(default_factory=dict)
    compounds: Compounds = field(default_factory=Compounds)
    weights: Sequence[float] = tuple(WEIGHTS.values())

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
        written, word = self.speller.written, reading.words[0] if len(reading.words) == 1 else None
        if reading.is_half:
            return Hearing(plain, associations, half_known=written(reading.name or reading.words[0]))
        parts = vectors.of(own) if (own := own_words(reading, self.speller)) else None
        listed = {each for tier in (*entry, *self._deck_entry(word or "")) for each in tier}
        tied = listed.union(map(self.lexicon.base, listed), self.compounds.partners(word) if word else ())
        return Hearing(plain, associations, word, parts, tied, read_as=tuple(map(written, reading.read_as)))

    def unknown(self, words: Sequence[str]) -> list[str]:
        return [
            word for word in words if letters(word) not in self.names and not known_parts(word, self.lexicon)
        ]

    def rate(self, hearing: Hearing, words: Sequence[str]) -> Floats:
        """Score how strongly a person's clue suggests each word: in whichever sense does so most."""
        senses = [] if hearing.plain is None else [self._as_a_word(hearing.plain, hearing.word, words)]
        if (associations := hearing.associations) is not None:
            whole = _gist(associations, STRONG)
            as_a_whole, *one_by_one = self.scores(np.vstack([whole, associations]), words)
            strongest = np.sort(np.array(one_by_one), axis=0)[-3:].mean(axis=0)
            senses.append(0.5 * as_a_whole + 0.5 * strongest - NAME_OFFSET)
        if hearing.parts is not None:
            senses.append(_by_parts(self.scores(hearing.parts, words), is_name=associations is not None))
        best: Floats = np.max(senses, axis=0)
        tied = [place for place, base in enumerate(_bases(self, tuple(words))) if base in hearing.tied]
        best[tied] = np.maximum(best[tied], TIED + LITTLE * (best[tied] - TIED))
        return best

    def scores(self, clues: Floats, words: Sequence[str]) -> Floats:
        """Score how strongly each clue's vector (a row) suggests each word (a column)."""
        weights = np.array(self.weights, np.float32)
        scores: Floats = np.vstack([batch @ weights for batch in self.spread(words).features(clues)])
        # A card such as FROZEN is a name and a plain word too.
        if both := _names_and_words(self, tuple(words)):
            plain = _board_spread(self, tuple(words[place] for place in both), with_names=False)
            as_words = np.vstack([batch @ weights for batch in plain.features(clues)])
            scores[:, both] = np.maximum(scores[:, both], as_words)
        return scores + LEVEL

    def spread(self, words: Sequence[str]) -> Spread:
        kept = _board_spread if len(words) <= SIZE else _deck_spread
        return kept(self, tuple(words), with_names=True)

    def _as_a_word(self, plain: Floats, clue: str | None, words: Sequence[str]) -> Floats:
        scores: Floats = self.scores(plain[None], words)[0]
        if entry := self._deck_entry(clue or ""):
            listed = self.lexicon.vectors.of([word for tier in entry[:2] for word in tier])
            scores += OWN_ENTRY * (self.scores(_gist(listed, len(entry[0]))[None], words)[0] - scores)
        return scores - _opposites(self, tuple(words)).losses(plain, clue)

    def _deck_entry(self, word: str) -> Entry:
        read = self.lexicon.read(word)
        return self.entries.get(read) or self.entries.get(self.lexicon.base(read)) or ()


def _by_parts(scores: Floats, *, is_name: bool) -> Floats:
    """Return each card's score by the best of a clue's own words, given a row of scores for each."""
    if is_name:
        scores = np.minimum(scores, PART_OF_A_NAME + LITTLE * (scores - PART_OF_A_NAME))
    else:
        is_runner_up = scores < scores.max(axis=1, keepdims=True)
        scores = scores - PART_OFFSET - RUNNER_UP * is_runner_up.astype(np.float32)
    best: Floats = scores.max(axis=0)
    return best


def _gist(associations: Floats, strong: int) -> Floats:
    """Return one vector for a whole entry, whose first so many associations count most."""
    return unit(associations[:strong].sum(axis=0) + 0.6 * associations[strong:].sum(axis=0))


@lru_cache(maxsize=16)
def _bases(listener: Listener, words: tuple[str, ...]) -> list[str]:
    """Return each card's base form. A deck word is its own, whatever the dictionary says."""
    lexicon, read = listener.lexicon, map(listener.lexicon.read, words)
    return [word if word in listener.entries else lexicon.base(word) for word in read]


@lru_cache(maxsize=16)
def _opposites(listener: Listener, words: tuple[str, ...]) -> Opposites:
    entries = [listener.entry(word) for word in words]
    return Opposites(_bases(listener, words), entries, listener.opposites, listener.lexicon.vectors)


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


def _spread(listener: Listener, words: tuple[str, ...], *, with_names: bool) -> Spread:
    vectors = listener.lexicon.vectors
    meanings = np.zeros((len(words), vectors.width), np.float32)
    for row, word in enumerate(words):
        if (meaning := listener.meaning(word)) is not None:
            meanings[row] = meaning
    return Spread(meanings, [listener.entry(word) if with_names else () for word in words], vectors)


_board_spread = lru_cache(maxsize=4)(_spread)  # Each takes up to 1.4 MB,
_deck_spread = lru_cache(maxsize=1)(_spread)  # and this one 10 MB.

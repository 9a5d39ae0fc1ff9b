"""Dealing a puzzle: a set board whose clues reach their agents by wit, so that plain association misleads.

The listener stands for plain association. On an easy board it ranks every agent meant above all other words.
On a hard one, red herrings outrank the wittiest links.
"""

from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from engine.board import SetClue
from engine.campaign import Deal
from engine.partner.layout import clue_sizes, is_allowed, laid_out, wrong_words
from engine.partner.listener import Listener
from engine.variant import Variant
from engine.vectors import Floats

TRIES = 200
# Each pair is for the easiest board and the hardest. All but the last are in the listener's scores.
WITTIEST_LINK = (4.4, 0.0)  # No agent is further than this from its clue.
WIT_NEEDED = (9.0, 4.6)  # One agent of each clue is further than this.
NEAREST_HERRING = (3.8, 6.8)  # Nearer than this, a word could be a fair reading that its set does not list.
HERRINGS = (0, 4)  # For each clue.
NEAREST_AGENT = (4.0, 5.0)  # To a clue that does not mean it.
ASSASSIN_BELOW = 3.0
EASING = 0.02  # What each failed try takes off the limits.


class WittySet(NamedTuple):
    why: Mapping[str, str]  # The words that its clue can mean, each with its reason.
    also: Collection[str]  # Other words that it could fairly mean. They stay off its boards.


class PuzzleSetter:
    def __init__(self, listener: Listener, deck: Sequence[str], sets: Mapping[str, WittySet]) -> None:
        self._lexicon, self._deck, self._sets = listener.lexicon, deck, sets
        self._places = {word: place for place, word in enumerate(deck)}
        self._listener = listener
        self._scores: dict[str, Floats] = {}  # Filled as clues are tried, since all of them take seconds.

    def set_board(
        self, variant: Variant, difficulty: float, random: Random, stale: Collection[str] = ()
    ) -> Deal:
        """Return a puzzle, and the variant with its par.

        `difficulty` runs from 0 to 1. The `stale` clues are used only if no others fit.
        """
        fresh = [clue for clue in self._sets if clue not in stale]
        for failures in range(TRIES):
            limits, pool = (
                Limits.at(difficulty, failures * EASING),
                fresh if failures < TRIES / 2 else self._sets,
            )
            sizes = clue_sizes(variant, difficulty, random)
            clues = self._pick_clues(sizes, limits, random.sample(list(pool), len(pool)), random)
            if wrong := clues and self._pick_wrong(clues, variant, limits, random):
                return variant.but(par=len(clues)), laid_out(variant, clues, wrong, random)
        raise ValueError("the pack's puzzles are too few for this board")

    def _pick_clues(
        self, sizes: list[int], limits: "Limits", pool: list[str], random: Random
    ) -> list[SetClue]:
        """Return a clue of each size, none of which reaches another's agents. Empty if that fails."""
        chosen: list[SetClue] = []
        for size in sorted(sizes, reverse=True):
            drawn = (self._draw(clue, size, limits, random) for clue in pool)
            if (
                new := next((each for each in drawn if each and self._fits(each, chosen, limits)), None)
            ) is None:
                return []
            chosen.append(new)
        return random.sample(chosen, len(chosen))

    def _draw(self, clue: str, size: int, limits: "Limits", random: Random) -> SetClue | None:
        """Return a clue with `size` of its words, the plainest first. None if they do not suit the level."""
        why = self._sets[clue].why
        near = {word: self._score(clue, word) for word in why}
        within_reach = [word for word in why if near[word] >= limits.wittiest]
        if len(within_reach) < size:
            return None
        words = sorted(random.sample(within_reach, size), key=lambda word: -near[word])
        if near[words[-1]] > limits.wit_needed:
            return None
        return SetClue(clue=clue, words=tuple(words), why=tuple(why[word] for word in words))

    def _fits(self, new: SetClue, chosen: list[SetClue], limits: "Limits") -> bool:
        pairs = [pair for old in chosen for pair in ((new, old), (old, new))]
        return all(
            self._is_clear(one.clue, word, limits.nearest_agent)
            for one, other in pairs
            for word in other.words
        ) and all(is_allowed(one.clue, other.words, self._lexicon) for one, other in (*pairs, (new, new)))

    def _pick_wrong(
        self, clues: list[SetClue], variant: Variant, limits: "Limits", random: Random
    ) -> list[str]:
        """Return the assassins, then the red herrings, then words that are far from every clue."""

        def within(ceiling: float) -> list[str]:
            return [word for word in shuffled if nearest[word] <= ceiling and word not in readings]

        readings = {word for each in clues for words in self._sets[each.clue] for word in words}
        scores = np.max([self._scores[each.clue] for each in clues], axis=0)
        nearest = dict(zip(self._deck, scores.tolist(), strict=True))
        shuffled = random.sample(self._deck, len(self._deck))
        clear = within(limits.nearest_herring)
        herrings = [
            word
            for each in clues
            for word in sorted(clear, key=lambda word: -self._score(each.clue, word))[: limits.herrings]
        ]
        others = [*herrings, *within(min(limits.nearest_herring, limits.nearest_agent))]
        return wrong_words(clues, within(ASSASSIN_BELOW), others, variant, self._lexicon)

    def _is_clear(self, clue: str, word: str, ceiling: float) -> bool:
        """Whether a word is no fair reading of a clue, and no nearer to it than `ceiling`."""
        why, also = self._sets[clue]
        return word not in why and word not in also and self._score(clue, word) <= ceiling

    def _score(self, clue: str, word: str) -> float:
        if clue not in self._scores:
            hearing, unheard = self._listener.hear(clue), np.zeros(len(self._deck), np.float32)
            self._scores[clue] = self._listener.rate(hearing, self._deck) if hearing else unheard
        return float(self._scores[clue][self._places[word]])


class Limits(NamedTuple):
    wittiest: float
    wit_needed: float
    nearest_herring: float
    nearest_agent: float
    herrings: int

    @classmethod
    def at(cls, difficulty: float, easing: float) -> "Limits":
        wittiest, needed, herring, agent, herrings = (
            float(np.interp(difficulty, (0, 1), ends))
            for ends in (WITTIEST_LINK, WIT_NEEDED, NEAREST_HERRING, NEAREST_AGENT, HERRINGS)
        )
        return cls(wittiest - easing, needed + easing, herring, agent, round(herrings))

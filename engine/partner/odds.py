"""The odds in Duet that a word is an agent or an assassin, given the guesser's own side of the key."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.board import Identity
from engine.events import WordGuessed
from engine.modes.duet import OVERLAP
from engine.vectors import Floats
from engine.views import KeyView, PublicView

DREAD = 4.0  # What a certain assassin would take off a word's score.
IMPOSSIBLE = 1e-6


class Odds(NamedTuple):
    """For each word, the chance that the other side has it as an agent, and as an assassin."""

    agent: Floats
    assassin: Floats

    @property
    def lean(self) -> Floats:
        """Return what to add to each word's score for a clue."""
        lean: Floats = np.log(self.agent / self.agent.mean() + IMPOSSIBLE) - DREAD * self.assassin
        return lean


def odds(key: KeyView, view: PublicView, words: Sequence[str]) -> Odds:
    """Count what is left to find among the guesser's own agents, bystanders and assassins."""
    own = {card.word: None if card.identity is key.team.agent else card.identity for card in key.cards}
    tried = {card.word for card in key.cards if key.team in card.missed_by}
    left = dict(OVERLAP)
    for event in view.log:
        if isinstance(event, WordGuessed) and event.identity is key.team.other.agent:
            tried.add(event.word)
            left[own[event.word], None] -= 1
    untried = [own[word] for word in own if word not in tried]

    def chances(identity: Identity | None) -> Floats:
        return np.array([left[own[word], identity] / untried.count(own[word]) for word in words], np.float32)

    return Odds(chances(None), chances(Identity.ASSASSIN))

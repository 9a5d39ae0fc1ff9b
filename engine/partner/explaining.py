"""Naming the link between a clue and a word of the board, in one word."""

import numpy as np

from engine.advice import Link
from engine.clue import Ruling
from engine.partner.repertoire import Repertoire
from engine.partner.spread import TIERS
from engine.referee import judge
from engine.vectors import Floats, unit

WEAKEST = 0.2  # The cosine from which a word counts as near.
COMMON = 10_000  # Words among which a link is sought for a card that has no entry.
TRIED = 12


def link(repertoire: Repertoire, clue: str, word: str) -> Link:
    """Return the association of the card that is nearest to the clue, and is no form of either."""
    listener = repertoire.listener
    lexicon, hearing, meaning = listener.lexicon, listener.hear(clue), listener.meaning(word)
    if hearing is None or meaning is None:
        return Link(word=word, through=None)
    senses = [] if hearing.plain is None else [hearing.plain]
    senses += [] if hearing.associations is None else [unit(hearing.associations.sum(axis=0))]
    if not senses:  # Only a language model knew the clue.
        return Link(word=word, through=None)
    tiers = {each: tier for tier, cell in zip(TIERS, listener.entry(word), strict=False) for each in cell}
    words = list(tiers) or lexicon.vectors.keys[:COMMON]
    vectors = lexicon.vectors.of(words)
    near: Floats = (vectors @ np.array(senses).T).max(axis=1)
    near = near * np.array(list(tiers.values()), np.float32) if tiers else np.minimum(near, vectors @ meaning)
    for place in np.argsort(-near, kind="stable")[:TRIED]:
        through = words[place]
        is_new = judge(through, [word, clue, *hearing.read_as], lexicon).ruling is Ruling.ALLOWED
        if near[place] >= WEAKEST and is_new and repertoire.may_say(through):
            return Link(word=word, through=repertoire.spelling(through))
    return Link(word=word, through=None)

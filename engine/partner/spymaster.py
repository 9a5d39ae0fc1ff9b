"""The AI spymaster. It plans clues for all its agents, gives the best one, and plans again next turn."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np

from engine.board import SIZE
from engine.clue import HIGHEST_NUMBER, Clue, Ruling
from engine.events import ClueGiven
from engine.partner.links import Links
from engine.partner.listener import Listener
from engine.partner.planning import MOST_PLANNED
from engine.partner.repertoire import Repertoire
from engine.partner.sides import Sides
from engine.referee import judge
from engine.spelling import fold
from engine.views import KeyView, PublicView


class Idea(NamedTuple):
    clue: Clue
    targets: list[str]


def think(
    repertoire: Repertoire,
    sides: Sides,
    random: Random,
    used: Collection[str] = (),
    daring: float = 0,
    least: int = 1,
    turns: int | None = None,
) -> Idea:
    """Return the clue to give now, for at least `least` words. There is always one, if only a poor one.

    `daring` runs from -1, cautious, to 1. It rises by itself while the plan needs more than `turns`.
    """
    lexicon = repertoire.listener.lexicon
    spent = {lexicon.base(lexicon.read(word)) for word in used}

    @cache
    def may_give(word: str) -> bool:
        is_fresh = lexicon.base(word) not in spent and repertoire.may_say(word)
        return is_fresh and judge(word, sides.words, lexicon).ruling is Ruling.ALLOWED

    # Any other agents are neither meant nor avoided. Only the referee still sees them.
    planned = replace(sides, own=_to_plan_for(repertoire.listener, sides))
    for candidates in repertoire.candidates(planned.own):
        links = Links(repertoire, candidates, planned, least, random)
        found = links.planned(may_give, daring, least, turns)
        found = found or links.forced(may_give, least)
        if found:
            word, targets = found
            return Idea(Clue(word=repertoire.spelling(word), number=len(targets)), targets)
    raise AssertionError("a repertoire has more words than a game can forbid")


def clue_for(repertoire: Repertoire, key: KeyView, view: PublicView, random: Random) -> Idea:
    """Return the clue for a game: a mission's opening, one that the board was set for, or a new one."""
    used = [event.clue.word for event in view.log if isinstance(event, ClueGiven)]
    sides, variant = Sides.of(key), view.variant
    if variant.opening and not used:
        return Idea(variant.opening, list(sides.own))
    least = max(1, variant.lowest_number(len(sides.own)))
    if view.is_last_chance:
        least = min(len(sides.own), HIGHEST_NUMBER)
    for each in key.set_clues:
        left = [word for word in each.words if word in sides.own]
        if each.clue not in used and len(left) >= least:
            return Idea(Clue(word=each.clue, number=len(left)), left)
    return think(repertoire, sides, random, used, variant.daring, least, view.turns_left)


def word_to_cover(listener: Listener, key: KeyView, *, own: bool) -> str:
    """Return the own agent that is hardest to link, or the opposing one that is most in the way."""
    sides = Sides.of(key)
    words = sides.own if own else sides.opposing

    def closeness(word: str) -> float:
        meaning, others = listener.meaning(word), [other for other in sides.own if other != word]
        return 0 if meaning is None or not others else float(listener.scores(meaning[None], others).max())

    return min(words, key=closeness) if own else max(words, key=closeness)


def _to_plan_for(listener: Listener, sides: Sides) -> Sequence[str]:
    """Return as many agents as a plan has room for.

    On a board larger than a game's, those are the agents that lie closest to others, in whatever order they
    were given. Words that it does not know come last.
    """
    if len(sides.own) <= MOST_PLANNED or len(sides.words) <= SIZE:
        return sides.own[:MOST_PLANNED]
    own = sorted(sides.own, key=fold)
    known = {word: meaning for word in own if (meaning := listener.meaning(word)) is not None}
    meanings = np.array(list(known.values()))
    # Sum the three nearest agents. The top four include the word itself.
    closeness = {word: float(np.sort(meanings @ meaning)[-4:].sum()) for word, meaning in known.items()}
    return sorted(own, key=lambda word: -closeness.get(word, -np.inf))[:MOST_PLANNED]

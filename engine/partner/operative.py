"""The AI operative. It is given the public view, and in Duet its own side of the key."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.actions import Guess, Pass, ReturnClue
from engine.clue import Clue, Ruling
from engine.events import ClueGiven, TurnEnded, WordGuessed
from engine.partner.listener import Hearing, Listener
from engine.partner.odds import Odds, odds
from engine.referee import judge
from engine.vectors import Floats
from engine.views import KeyView, PublicView

# What is at stake in one more guess, in turns.
ORPHAN = 1.9  # Stopping short leaves a word that needs a clue of its own, and a partner who has to find one.
LEFTOVER = 0.45  # A word from an earlier clue can also wait for the next turn's extra guess.
OPPONENT, GAME = 1.0, 5.0
SURE_ENOUGH = 0.4  # A guess with a lower chance is wild, however little is at stake.
FAINT = 3.3  # A word with this score is as likely to be meant as one whose link the listener misses.
CLEAR_TIE = 5.0  # A score from which a word plainly belongs to a clue.


class Reading(NamedTuple):
    ranking: list[str]  # The likeliest to be the team's comes first.
    guesses: list[str]
    read_as: tuple[str, ...] = ()  # The words that the clue was taken for, if not the one typed.


class Heard(NamedTuple):
    clue: Clue
    found: int  # Own agents, in the clue's own turn.
    found_later: list[str]


def read(listener: Listener, words: Sequence[str], clue: Clue) -> Reading:
    """Rank the words for one clue by itself, and pick its guesses. A clue that it cannot read gets none."""
    hearing = _hear(listener, clue, words)
    if hearing is None:
        return Reading(list(words), [])
    scores = listener.rate(hearing, words)
    order = np.argsort(scores if clue.number == 0 else -scores, kind="stable")
    ranking = [words[place] for place in order]
    beliefs = _beliefs(scores, clue.number)
    risked = 0 if hearing.half_known else max(1, int((beliefs >= SURE_ENOUGH).sum()))
    return Reading(ranking, ranking[:risked], hearing.read_as)


def move(listener: Listener, view: PublicView, key: KeyView | None = None) -> Guess | Pass | ReturnClue:
    showing = [card for card in view.cards if not card.covered]
    words = [card.word for card in showing if view.team.other not in card.missed_by]
    known = odds(key, view, words) if key else None
    if known and view.is_sudden_death:
        return Guess(_likeliest(listener, _clues_heard(view), words, known))
    *earlier, latest = _clues_heard(view)
    hearing = _hear(listener, latest.clue, [card.word for card in showing])
    if hearing is None or hearing.half_known:
        return Pass() if view.guesses else ReturnClue(hearing.half_known if hearing else None)
    # The words that it has just found show which part of the clue has had its turn.
    this_turn = view.log[len(view.log) - view.guesses :]
    found = [event.word for event in this_turn if isinstance(event, WordGuessed)]
    rated = listener.rate(hearing, words + found)[: len(words)]
    scores, number = rated + (known.lean if known else 0), latest.clue.number
    left = None if number is None else max(number - latest.found, 0)
    now, leftovers = _beliefs(scores, left), _leftovers(listener, earlier, words)
    shunned = _shunned(listener, [*earlier, latest], words)
    # The more words a 0 rules out, the likelier each of the rest is ours.
    ours = float(known.agent.sum()) if known else view.agents_left[view.team]
    by_elimination = min(1, ours / (1 - shunned).sum()) if shunned.any() else 0
    belief = np.maximum(1 - (1 - now) * (1 - leftovers), by_elimination) * (1 - shunned)
    belief *= known.agent > 0 if known else 1
    # The first guess is the new clue's alone. While it has words left, an earlier one only tips a close call.
    tip = leftovers if view.guesses else 0
    appeal = scores + tip - 4 * shunned if left or not view.guesses else belief
    if number == 0 or not belief.any():
        appeal = belief + 1e-4 * (-scores if number == 0 else scores)
    best = int(np.argmax(appeal))
    risk = GAME * float(known.assassin[best]) if known else _risk(view)
    chance, haste = belief[best], max(1, ours / view.turns_left / 1.5)
    pays = chance * haste * (ORPHAN if left else LEFTOVER) > (1 - chance) * risk
    if not view.guesses or view.is_last_chance or (pays and chance * haste >= SURE_ENOUGH):
        return Guess(words[best], hearing.read_as)
    return Pass(words[best] if left else None)


def _hear(listener: Listener, clue: Clue, words: Sequence[str]) -> Hearing | None:
    """Interpret a clue, but never as a word on the board: misspelling one would get round the referee."""
    hearing = listener.hear(clue.word)
    if hearing is None:
        return None
    for word in hearing.read_as:
        if judge(word, words, listener.lexicon).ruling is Ruling.FORBIDDEN:
            return hearing._replace(half_known=word, read_as=())
    return hearing


def _risk(view: PublicView) -> float:
    """Return what a wrong guess costs, in turns. A bystander costs nothing: stopping ends the turn too."""
    showing = sum(not card.covered for card in view.cards)
    fatal = showing - view.agents_left[view.team] if view.variant.no_misses else view.variant.assassins
    return (OPPONENT * view.agents_left[view.team.other] + GAME * fatal) / showing


def _likeliest(listener: Listener, heard: list[Heard], words: list[str], known: Odds) -> str:
    """Return the best word without a new clue: one that an earlier clue left, or else the nearest to any."""
    rated = [
        scores
        for each in heard
        if each.clue.number != 0 and (scores := _scores(listener, each.clue, words)) is not None
    ]
    nearest = np.max(rated, axis=0) if rated else 0
    appeal = known.lean + CLEAR_TIE * _leftovers(listener, heard, words) + nearest
    return words[int(np.argmax(appeal))]


def _scores(listener: Listener, clue: Clue, words: Sequence[str]) -> Floats | None:
    hearing = listener.hear(clue.word)
    return None if hearing is None or hearing.half_known else listener.rate(hearing, words)


def _beliefs(scores: Floats, number: int | None) -> Floats:
    """Return, for each of the `number` best words, the chance that it beats all the rest. Others get 0."""
    order = np.argsort(-scores, kind="stable")
    count = int((scores >= CLEAR_TIE).sum()) if number is None else number
    weights, beliefs = np.exp(scores - FAINT), np.zeros_like(scores)
    meant, rest = order[:count], order[count:]
    beliefs[meant] = weights[meant] / (weights[meant] + weights[rest].sum() + 1)
    return beliefs


def _leftovers(listener: Listener, earlier: list[Heard], words: list[str]) -> Floats:
    beliefs = np.zeros(len(words), np.float32)
    # One list for all the clues, since the listener takes longest to lay out a new one.
    rated = words + (earlier[0].found_later if earlier else [])
    for clue, found, found_later in earlier:
        left = None if clue.number is None else clue.number - found
        scores = _scores(listener, clue, rated) if left is None or left > 0 else None
        if scores is not None:
            # Agents found since then compete for the places left, so a clue that is used up leads nowhere.
            rivals = [rated.index(word) for word in words + found_later]
            beliefs = np.maximum(beliefs, _beliefs(scores[rivals], left)[: len(words)])
    return beliefs


def _shunned(listener: Listener, heard: list[Heard], words: list[str]) -> Floats:
    """Return how strongly clues for 0 rule out each word. Such a clue says that none of ours fit it."""
    shunned = np.zeros(len(words), np.float32)
    for clue, _, _ in heard:
        if clue.number == 0 and (scores := _scores(listener, clue, words)) is not None:
            shunned = np.maximum(shunned, 1 / (1 + np.exp(CLEAR_TIE - 0.5 - scores)) ** 2)
    return shunned


def _clues_heard(view: PublicView) -> list[Heard]:
    heard: list[Heard] = []
    is_ours = False
    agents = view.rules.agents_for(view.team)
    for event in view.log:
        if isinstance(event, ClueGiven) and (is_ours := event.team is view.team):
            heard.append(Heard(event.clue, 0, []))
        elif isinstance(event, TurnEnded):
            if is_ours and event.why.voids_the_clue:
                heard.pop()
            is_ours = False
        elif not isinstance(event, ClueGiven) and event.identity in agents:
            is_found_now = is_ours and isinstance(event, WordGuessed)
            for old in heard[:-1] if is_found_now else heard:
                old.found_later.append(event.word)
            if is_found_now:
                heard[-1] = heard[-1]._replace(found=heard[-1].found + 1)
    return heard

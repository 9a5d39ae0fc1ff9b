"""The AI's analysis of clues that have been given, for the debrief and for hints."""

from collections.abc import Sequence
from itertools import takewhile
from random import Random

import numpy as np

from engine.advice import Link, Review
from engine.board import SetClue, Team
from engine.clue import Clue
from engine.events import ClueGiven, TurnEnded, WordCovered, WordGuessed
from engine.partner import operative
from engine.partner.explaining import link
from engine.partner.listener import Listener
from engine.partner.repertoire import Repertoire
from engine.partner.sides import Sides
from engine.partner.spymaster import think
from engine.seats import is_ai
from engine.story import episodes_of, sudden_death_of
from engine.variant import Variant
from engine.views import Card, KeyView, PublicView


def debrief(repertoire: Repertoire, view: PublicView) -> list[Review]:
    """Return a review of each clue of a finished game, whose public view has the whole key."""
    clues, reviews = _clues(view, view.cards), list[Review]()
    # How many words each clue left for later.
    stood = (each for each in episodes_of(view, {}) if not each.is_invalid)
    left = {each.number: (each.given.clue.number or 0) - len(each.found) for each in stood}

    def earlier(team: Team, before: int) -> dict[int, Clue]:
        ours = (at for at in left if at < before and clues[at][0].team is team and reviews[at].ranking)
        return {at: clues[at][0].clue for at in ours}

    def note(word: str, at: int, *, is_later: bool) -> None:
        given, sides, _ = clues[at]
        found = link(repertoire, given.clue.word, word).but(is_later=is_later)
        reviews[at] = reviews[at].but(links=(*reviews[at].links, found))
        if is_later and word in sides.own:
            left[at] -= 1

    for number, (given, sides, guessed) in enumerate(clues):
        if is_ai(given.by):
            meant = _meant(repertoire.listener, given.clue, sides, view.set_clues)
            why = next((each.reasons for each in view.set_clues if each.clue == given.clue.word), {})
            links = (
                Link(word=word, through=why[word]) if word in why else link(repertoire, given.clue.word, word)
                for word in meant
                if given.clue.number != 0
            )
            reviews.append(Review(number=number, meant=tuple(meant), links=tuple(links)))
            continue
        used = [each.clue.word for each, _, _ in clues[:number]]
        reviews.append(_weigh_up(repertoire, given, sides, view.variant, reviews, used))
        next_up, words = list(reviews[-1].ranking[: given.clue.number or None]), set(sides.words)
        for word in guessed:
            others = earlier(given.team, number) if next_up[:1] != [word] else {}
            at = _left_over(repertoire.listener, word, words, others, left)
            note(word, number if at is None else at, is_later=at is not None)
            next_up, words = [each for each in next_up if each != word], words - {word}
    last, teams = sudden_death_of(view), {seat.player: seat.team for seat in view.seats}
    for place, guess in enumerate(last):
        if is_ai(guess.by) and (team := teams[guess.by]):
            words = {card.word for card in view.cards if not card.covered} | {g.word for g in last[place:]}
            at = _left_over(repertoire.listener, guess.word, words, earlier(team.other, len(clues)), left)
            if at is not None:
                note(guess.word, at, is_later=True)
    return reviews


def word_meant(listener: Listener, key: KeyView, view: PublicView) -> str | None:
    """Return a word that the AI meant and that is still to be found, for the latest clue that has one."""
    ours = [(given, sides) for given, sides, _ in _clues(view, key.cards) if given.team is key.team]
    meant = (
        word for given, sides in reversed(ours) for word in _meant(listener, given.clue, sides, key.set_clues)
    )
    left = key.uncovered(key.team.agent)
    return next((word for word in meant if word in left), None)


def _clues(view: PublicView, cards: Sequence[Card]) -> list[tuple[ClueGiven, Sides, list[str]]]:
    """Return each clue, with the board as its giver saw it, and the words that the AI guessed for it."""
    showing = {card.word: card for card in cards}
    # In Duet it can take two guesses to cover a word.
    covered_by = {event.word: event for event in view.log if isinstance(event, WordGuessed | WordCovered)}
    clues: list[tuple[ClueGiven, Sides, list[str]]] = []
    guessed: list[str] = []
    for event in view.log:
        if isinstance(event, ClueGiven):
            key, guessed = {word: card.identity_on(event.team) for word, card in showing.items()}, []
            clues.append((event, Sides.among(key, event.team), guessed))
        elif isinstance(event, TurnEnded):
            guessed = []
        elif covered_by[event.word] is event and showing[event.word].covered:
            del showing[event.word]
        if isinstance(event, WordGuessed) and is_ai(event.by):
            guessed.append(event.word)
    return clues


def _meant(listener: Listener, clue: Clue, sides: Sides, set_clues: Sequence[SetClue]) -> list[str]:
    """Return the words that the AI meant by a clue.

    On a set board they are stored with the clue. Otherwise they are recomputed as the nearest agents.
    """
    for each in set_clues:
        left = [word for word in each.words if word in sides.own]
        if each.clue == clue.word and len(left) == clue.number:
            return left
    hearing = listener.hear(clue.word)
    if hearing is None or hearing.plain is None:
        return []
    scores = listener.scores(hearing.plain[None], sides.own)[0] * (-1 if clue.number == 0 else 1)
    return [sides.own[place] for place in np.argsort(-scores, kind="stable")[: clue.number or None]]


def _left_over(
    listener: Listener, word: str, words: set[str], earlier: dict[int, Clue], left: dict[int, int]
) -> int | None:
    """Return the number of the latest of the earlier clues that has words left, and that fits a guess."""
    fitting = (
        number
        for number, old in reversed(earlier.items())
        if left[number] > 0
        and word in operative.read(listener, sorted(words), old).ranking[: left[number] + 1]
    )
    return next(fitting, None)


def _weigh_up(
    repertoire: Repertoire,
    given: ClueGiven,
    sides: Sides,
    variant: Variant,
    earlier: list[Review],
    used: list[str],
) -> Review:
    """Return how the AI reads a person's clue, and a clue for more words if it has one."""
    clue, review = given.clue, Review(number=len(earlier))
    ranking, guesses, taken_for = operative.read(repertoire.listener, sorted(sides.words), clue)
    if not guesses:
        return review
    reached = len(list(takewhile(sides.own.__contains__, ranking[: clue.number or None])))
    top = ranking[: (clue.number or max(reached, len(guesses))) + 1]
    close = (
        link(repertoire, clue.word, word) for word in top if word in sides.assassins and clue.number != 0
    )
    assassin = next((each for each in close if each.through), None)
    review = review.but(ranking=tuple(top), taken_for=taken_for, assassin=assassin)
    if variant.opening and not any(each.ranking for each in earlier):
        return review
    used = [clue.word, *used, *(each.better.word for each in earlier if each.better)]
    idea = think(repertoire, sides, Random(0), used, least=max(1, variant.lowest_number(len(sides.own))))
    is_repeat = any(set(idea.targets) <= set(each.meant) for each in earlier if each.better)
    if len(idea.targets) <= reached or is_repeat:
        return review
    return review.but(better=idea.clue.but(word=idea.clue.word.upper()), meant=tuple(idea.targets))

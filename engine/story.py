"""The story of a finished game: what each clue meant and found, the best one, and the deciding moment."""

from collections import Counter
from collections.abc import Mapping, Sequence
from enum import StrEnum, auto
from itertools import groupby, takewhile
from typing import NamedTuple

from engine.board import Identity, Team
from engine.events import ClueGiven, TurnEnded, WordCovered, WordGuessed
from engine.outcome import Ending
from engine.seats import Player
from engine.views import PublicView

Meanings = Mapping[tuple[int, Player], Sequence[str]]  # The words meant, by a clue's index and its giver.
_EARLY = (Ending.RESIGNED, Ending.STOPPED, Ending.ARCHIVED, Ending.CALLED_OFF)


class Episode(NamedTuple):
    """One clue, and what came of it."""

    number: int  # How many clues came before it, void ones too.
    place: int  # In the log.
    given: ClueGiven
    meant: Sequence[str]
    guesses: Sequence[WordGuessed]
    found: Sequence[str]  # The agents among those guesses.
    found_later: Sequence[str]  # Words that it meant, and that its guessers found in a later turn.
    is_invalid: bool  # It was conceded after those guesses.

    @property
    def missed(self) -> list[str]:
        """Return the words that it meant, and that were not found in its turn."""
        return [word for word in self.meant if word not in self.found]


class Twist(StrEnum):
    ASSASSIN = auto()
    GIFT = auto()  # A guess gave the other team its last agent.
    LEAD = auto()  # A guess put the winners ahead for good.
    LAST_AGENT = auto()
    LAST_MISS = auto()  # The last wrong guess of a game that was lost against no rival.
    COVER = auto()


class Moment(NamedTuple):
    twist: Twist
    event: WordGuessed | WordCovered
    episode: Episode | None  # That of its clue. Sudden death and covers have none.


class Run(NamedTuple):
    """Guesses in a row by one player, in sudden death."""

    by: Player
    team: Team
    guesses: Sequence[WordGuessed]


class Story(NamedTuple):
    episodes: Sequence[Episode]  # Without the clues that were void before any guess.
    best: Episode | None
    moment: Moment | None  # None if the game was given up or stopped.
    sudden_death: Sequence[Run]


def story_of(view: PublicView, meanings: Meanings) -> Story:
    episodes = episodes_of(view, meanings)
    found_any = (each for each in episodes if each.found and not each.is_invalid)
    best = max(found_any, key=lambda each: (len(each.found), -len(each.guesses)), default=None)
    if (decided := _decided_by(view)) is None:
        return Story(episodes, best, None, _runs(view))
    twist, event = decided
    episode = next((each for each in episodes if any(guess is event for guess in each.guesses)), None)
    return Story(episodes, best, Moment(twist, event, episode), _runs(view))


def episodes_of(view: PublicView, meanings: Meanings) -> list[Episode]:
    clues = [(place, event) for place, event in enumerate(view.log) if isinstance(event, ClueGiven)]
    teams, episodes = {seat.player: seat.team for seat in view.seats}, []
    for number, (place, given) in enumerate(clues):
        rest, agents = view.log[place + 1 :], view.rules.agents_for(given.team)
        end = next((at for at, event in enumerate(rest) if isinstance(event, TurnEnded)), len(rest))
        is_void = any(isinstance(last, TurnEnded) and last.why.voids_the_clue for last in rest[end : end + 1])
        if is_void and end == 0:
            continue
        guesses = [event for event in rest[:end] if isinstance(event, WordGuessed)]
        meant, guessers = meanings.get((number, given.by), ()), view.rules.guessing_team(given.team)
        later = [
            event.word
            for event in rest[end:]
            if isinstance(event, WordGuessed) and event.word in meant and event.identity in agents
            if teams.get(event.by) in (guessers, None)
        ]
        found = [guess.word for guess in guesses if guess.identity in agents]
        episodes.append(Episode(number, place, given, meant, guesses, found, later, is_void))
    return episodes


def sudden_death_of(view: PublicView) -> list[WordGuessed]:
    """Return the guesses that were made after the last turn, with no clue."""
    last = takewhile(lambda event: not isinstance(event, TurnEnded), reversed(view.log))
    return [event for event in last if isinstance(event, WordGuessed)][::-1] if view.is_sudden_death else []


def could_have_meant(view: PublicView, episode: Episode) -> list[str]:
    """Return the giver's agents that were still to be found when a clue was given, in board order."""
    team, before = episode.given.team, view.log[: episode.place]
    revealed = (event for event in before if isinstance(event, WordGuessed | WordCovered))
    gone = {event.word for event in revealed if event.identity is not Identity.BYSTANDER}
    return [
        card.word for card in view.cards if card.identity_on(team) is team.agent and card.word not in gone
    ]


def _runs(view: PublicView) -> list[Run]:
    teams = {seat.player: seat.team for seat in view.seats if seat.team}
    return [Run(by, teams[by], list(run)) for by, run in groupby(sudden_death_of(view), lambda each: each.by)]


def _decided_by(view: PublicView) -> tuple[Twist, WordGuessed | WordCovered] | None:
    reveals = [event for event in view.log if isinstance(event, WordGuessed | WordCovered)]
    outcome = view.outcome
    if not (outcome and reveals) or outcome.ending in _EARLY:
        return None
    last, ours = reveals[-1], view.rules.agents_for(view.team)
    if outcome.ending is Ending.ASSASSIN:
        return Twist.ASSASSIN, last
    is_gift = isinstance(last, WordGuessed) and last.identity not in ours
    if outcome.ending is Ending.ALL_FOUND and is_gift:
        return Twist.GIFT, last
    if view.rules.has_rivals and outcome.winner and (lead := _lead_taken(view, outcome.winner, reveals)):
        return Twist.LEAD, lead
    if outcome.ending is Ending.ALL_FOUND and isinstance(last, WordGuessed):
        return Twist.LAST_AGENT, last
    misses = [event for event in reveals if isinstance(event, WordGuessed) and event.identity not in ours]
    if misses and not view.rules.has_rivals:
        return Twist.LAST_MISS, misses[-1]
    return (Twist.COVER, last) if isinstance(last, WordCovered) else None


def _lead_taken(
    view: PublicView, winner: Team, reveals: Sequence[WordGuessed | WordCovered]
) -> WordGuessed | None:
    """Return the guess from which the winners had fewer agents left, if they came from behind."""
    left = Counter(card.identity for card in view.cards)
    behind, taken = False, None
    for event in reveals:
        was_ahead = left[winner.agent] < left[winner.other.agent]
        left[event.identity] -= 1
        behind = behind or (
            event.identity is winner.other.agent and left[winner.agent] > left[event.identity]
        )
        if not was_ahead and left[winner.agent] < left[winner.other.agent]:
            taken = event
    return taken if behind and isinstance(taken, WordGuessed) and taken is not reveals[-1] else None

"""Duet: two sides play together. Each sees its own side of the key, and gives clues for the other."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

from engine.board import SIZE, Board, Identity, Team
from engine.clue import Clue
from engine.errors import Illegal, Reason
from engine.events import TurnEnd, WordGuessed
from engine.modes.base import Rules
from engine.outcome import Ending
from engine.phase import Phase
from engine.seats import Player, Role, Seat
from engine.variant import USUAL_TURNS, Coverer, Mode, Variant

if TYPE_CHECKING:
    from engine.game import Game

# How many words have each pair of identities: on one side of the key, and on the other. None is an agent.
OVERLAP: dict[tuple[Identity | None, Identity | None], int] = {
    (None, None): 3,
    (None, Identity.BYSTANDER): 5,
    (None, Identity.ASSASSIN): 1,
    (Identity.BYSTANDER, None): 5,
    (Identity.BYSTANDER, Identity.BYSTANDER): 7,
    (Identity.BYSTANDER, Identity.ASSASSIN): 1,
    (Identity.ASSASSIN, None): 1,
    (Identity.ASSASSIN, Identity.BYSTANDER): 1,
    (Identity.ASSASSIN, Identity.ASSASSIN): 1,
}


class Duet(Rules):
    """Duet's rules. Each side is a `Team`, and `game.team` is the side whose key decides the guesses."""

    has_clock = has_rivals = False
    is_two_sided = True
    roles = (Role.OPERATIVE,)
    rated_roles = ()

    def variant(self, cover: Coverer, turns: int = USUAL_TURNS) -> Variant:
        return Variant(mode=Mode.DUET, other_agents=9, assassins=3, most_turns=turns)

    def deal(self, words: Sequence[str], variant: Variant, random: Random) -> Board:
        pairs = random.sample(list(OVERLAP), SIZE, counts=OVERLAP.values())
        return Board(
            words=tuple(words),
            key=tuple(front or Identity.RED for front, _ in pairs),
            back=tuple(back or Identity.BLUE for _, back in pairs),
            starts=Team.RED,
            cover_order=tuple(random.sample(range(SIZE), SIZE)),
        )

    def plays(self, seat: Seat, role: Role) -> bool:
        return True

    def rotations(self, seats: Sequence[Seat]) -> list[list[Seat]]:
        return [[seat] for seat in seats]

    def key_of(self, seat: Seat) -> Team | None:
        return seat.team

    def guessing_team(self, giver: Team) -> Team:
        return giver.other

    def agents_for(self, team: Team) -> tuple[Identity, ...]:
        return Identity.RED, Identity.BLUE

    def identities_on_key(self, team: Team) -> tuple[Identity, ...]:
        return team.agent, Identity.BYSTANDER, Identity.ASSASSIN

    def givers(self, game: Game) -> tuple[Team, ...]:
        if self.is_sudden_death(game):
            return ()
        return (game.team,) if game.log else (game.team, game.team.other)

    def guessers(self, game: Game) -> tuple[Team, ...]:
        if self.is_sudden_death(game):
            return tuple(side.other for side in _unfinished(game))
        return (game.team.other,) if game.phase is Phase.GUESS else ()

    def awaited_teams(self, game: Game) -> tuple[Team, ...]:
        return self.guessers(game) or self.givers(game) or (game.team,)

    def out_of_turn(self, game: Game, seat: Seat) -> Illegal:
        if seat.team not in self.awaited_teams(game):
            return Illegal(Reason.OTHER_SIDES_MOVE)
        return Illegal(Reason.YOURS_TO_GUESS if game.phase is Phase.GUESS else Reason.YOURS_TO_GIVE)

    def moved_by(self, game: Game, seat: Seat) -> Game:
        assert seat.team is not None
        return game.but(team=seat.team.other if game.phase is Phase.GUESS else seat.team)

    def most_guesses(self, clue: Clue) -> int | None:
        return None

    def covered(self, game: Game) -> set[str]:
        """Return the agents found, an assassin that was met, and the words that both sides have missed."""
        guessed = (event for event in game.log if isinstance(event, WordGuessed))
        missed_twice = {word for word, sides in self.missed(game).items() if len(sides) > 1}
        return {guess.word for guess in guessed if guess.identity is not Identity.BYSTANDER} | missed_twice

    def missed(self, game: Game) -> dict[str, tuple[Team, ...]]:
        sides = {seat.player: seat.team for seat in game.seats if seat.team}
        missed: dict[str, tuple[Team, ...]] = {}
        for event in game.log:
            if isinstance(event, WordGuessed) and event.identity is Identity.BYSTANDER:
                missed[event.word] = (*missed.get(event.word, ()), sides[event.by])
        return missed

    def agents_announced(self, game: Game) -> dict[Team, int]:
        """Return all the agents left, or 0 for a finished side. A side's own count would betray its key."""
        left = {team: game.uncovered(team.agent, team) for team in Team}
        return {team: len({*left[team], *left[team.other]}) if left[team] else 0 for team in Team}

    def after_guess(self, game: Game, identity: Identity, by: Player) -> Game:
        if identity is Identity.ASSASSIN:
            return game.finish(Ending.ASSASSIN, None)
        if not (unfinished := _unfinished(game)):
            return game.finish(Ending.ALL_FOUND, None)
        if self.is_sudden_death(game):
            return _in_sudden_death(game, unfinished)
        if identity is Identity.BYSTANDER:
            return game.end_turn(TurnEnd.MISSED, by)
        if game.team not in unfinished:
            return game.end_turn(TurnEnd.SIDE_FOUND, by)
        return game.awaiting_another_guess()

    def after_turn(self, game: Game, why: TurnEnd) -> Game:
        is_spent = game.turn == game.variant.most_turns
        return game.next_turn(_unfinished(game)[-1], Phase.GUESS if is_spent else Phase.CLUE)

    def resign(self, game: Game, team: Team) -> Game:
        return game.finish(Ending.RESIGNED, None)

    def stop(self, game: Game, ending: Ending, quitter: Team | None) -> Game:
        return game.finish(ending, None)

    def is_sudden_death(self, game: Game) -> bool:
        return game.variant.turns_from(game.turn) == 0

    def turns_left(self, game: Game) -> int:
        return max(1, -(-game.variant.turns_from(game.turn) // max(1, len(_unfinished(game)))))

    def is_last_chance(self, game: Game) -> bool:
        return self.turns_left(game) == 1

    def score(self, game: Game) -> int:
        """Return 2 plus the unused turns for a win, 1 for a win in sudden death, and 0 for a loss."""
        has_won = game.outcome is not None and game.outcome.ending is Ending.ALL_FOUND
        return 1 + game.variant.turns_from(game.turn) if has_won else 0


def _unfinished(game: Game) -> list[Team]:
    """Return the sides whose key still has agents to find, beginning with the one on turn."""
    return [side for side in (game.team, game.team.other) if game.agents_left(side)]


def _in_sudden_death(game: Game, unfinished: list[Team]) -> Game:
    guess = game.log[-1]
    assert isinstance(guess, WordGuessed)
    if guess.identity is Identity.BYSTANDER:
        return game.finish(Ending.MISSED, None)
    last = unfinished[0]
    if len(unfinished) == 1 and game.board.identity(guess.word, last.other) is last.other.agent:
        return game.awaiting(Phase.GUESS, team=last, marks=())  # This guess has finished a side.
    return game.awaiting_another_guess()

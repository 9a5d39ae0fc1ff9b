"""Co-op: everyone is one team, and after each turn a simulated opponent covers one of its agents."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from engine.board import Team
from engine.events import TurnEnd, WordCovered
from engine.modes.base import Rules
from engine.outcome import Ending
from engine.phase import Phase
from engine.seats import Role, Seat
from engine.variant import USUAL_TURNS, Coverer, Mode, Variant

if TYPE_CHECKING:
    from engine.game import Game


class Coop(Rules):
    has_rivals = False
    has_clock = False  # A passed turn is a step towards losing, and nobody loses a game to a clock.
    rated_roles = ()

    def variant(self, cover: Coverer, turns: int = USUAL_TURNS) -> Variant:
        return Variant(mode=Mode.COOP, cover=cover)

    def teams(self, first: Team) -> tuple[Team, ...]:
        return (first,)

    def picks_team(self, role: Role | None) -> bool:
        return False

    def team_for(self, role: Role, picked: Team, starts: Team) -> Team | None:
        return starts

    def rotations(self, seats: Sequence[Seat]) -> list[list[Seat]]:
        return [list(seats)]

    def after_turn(self, game: Game, why: TurnEnd) -> Game:
        variant, opponent = game.variant, game.team.other
        if why is TurnEnd.MISSED and variant.no_misses:
            return game.finish(Ending.MISSED, opponent)
        if game.turn == variant.most_turns:
            return game.finish(Ending.OUT_OF_TURNS, opponent)
        if variant.cover is Coverer.SPYMASTER:
            return game.awaiting(Phase.COVER)
        opposing = game.uncovered(opponent.agent)
        in_order = (game.board.words[position] for position in game.board.cover_order)
        for word in [word for word in in_order if word in opposing][: variant.covers]:
            game = game.logged(WordCovered(by=None, word=word, identity=opponent.agent))
        return self.after_cover(game)

    def after_cover(self, game: Game) -> Game:
        return self.won(game) or game.next_turn(game.team)

    def stop(self, game: Game, ending: Ending, quitter: Team | None) -> Game:
        """End the game as a loss, even before the first clue, so that redealing a hard board is not free."""
        return game.finish(ending, game.team.other)

    def turns_left(self, game: Game) -> int:
        variant = game.variant
        until_covered = (game.agents_left(game.team.other) - variant.least_score) // variant.covers + 1
        return min(until_covered, variant.turns_from(game.turn)) if variant.most_turns else until_covered

    def is_last_chance(self, game: Game) -> bool:
        return self.turns_left(game) == 1

    def passing_loses(self, game: Game) -> bool:
        return self.is_last_chance(game)

    def score(self, game: Game) -> int:
        """Return the opposing agents still uncovered after a win. A loss scores nothing."""
        has_won = game.outcome is not None and game.outcome.winner is game.team
        return game.agents_left(game.team.other) if has_won else 0

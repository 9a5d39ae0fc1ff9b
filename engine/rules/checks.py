"""Checks that several rules share."""

from engine.board import Team
from engine.errors import Illegal, Reason
from engine.game import Game
from engine.seats import Role, Seat


def require_spymaster(game: Game, seat: Seat) -> None:
    if not game.rules.plays(seat, Role.SPYMASTER):
        raise Illegal(Reason.NOT_A_SPYMASTER)


def require_turn(game: Game, seat: Seat, teams: tuple[Team, ...]) -> None:
    if not any(map(seat.plays_for, teams)):
        raise game.rules.out_of_turn(game, seat)


def require_uncovered(game: Game, word: str) -> None:
    if word not in game.board.words:
        raise Illegal(Reason.NOT_ON_THE_BOARD, word=word)
    if word in game.covered:
        raise Illegal(Reason.ALREADY_COVERED, word=word)

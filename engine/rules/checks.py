"""Checks that several rules share."""

from engine.errors import Illegal, Reason
from engine.game import Game
from engine.seats import Role, Seat


def require_spymaster(seat: Seat) -> None:
    if seat.role is not Role.SPYMASTER:
        raise Illegal(Reason.NOT_A_SPYMASTER)


def require_turn(game: Game, seat: Seat) -> None:
    if not seat.plays_for(game.team):
        raise Illegal(Reason.NOT_YOUR_TURN, team=game.team)


def require_uncovered(game: Game, word: str) -> None:
    if word not in game.board.words:
        raise Illegal(Reason.NOT_ON_THE_BOARD, word=word)
    if word in game.covered:
        raise Illegal(Reason.ALREADY_COVERED, word=word)

"""A game for one person, with the AI in every other seat."""

from engine.board import Board
from engine.game import Game
from engine.modes import RULES
from engine.seats import Player, Role, Seat, new_ai
from engine.variant import Variant


def solo_game(variant: Variant, board: Board, player: Player, role: Role) -> Game:
    seats = [Seat(player=player, team=board.starts, role=role)]
    for team in RULES[variant.mode].teams(board.starts):
        for each in RULES[variant.mode].roles:
            if (team, each) != (board.starts, role):
                seats.append(Seat(player=new_ai([seat.player for seat in seats]), team=team, role=each))
    return Game.begin(variant, board, seats)

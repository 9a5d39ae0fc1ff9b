"""A game for one person, with the AI in every other seat."""

from engine.board import Board, Identity, Team
from engine.game import Game
from engine.modes import RULES
from engine.seats import Player, Role, Seat, new_ai
from engine.variant import Variant


def solo_game(variant: Variant, board: Board, player: Player, role: Role) -> Game:
    """Begin a solo game. Its player is always red, so that their colour never changes."""
    board = board if board.starts is Team.RED else _with_colours_swapped(board)
    seats = [Seat(player=player, team=board.starts, role=role)]
    for team in RULES[variant.mode].teams(board.starts):
        for each in RULES[variant.mode].roles:
            if (team, each) != (board.starts, role):
                seats.append(Seat(player=new_ai([seat.player for seat in seats]), team=team, role=each))
    return Game.begin(variant, board, seats)


def _with_colours_swapped(board: Board) -> Board:
    swap = {Identity.RED: Identity.BLUE, Identity.BLUE: Identity.RED}
    red, blue = (tuple(swap.get(each, each) for each in board.side(team.other)) for team in Team)
    return board.but(key=red, back=blue if board.back else (), starts=board.starts.other)

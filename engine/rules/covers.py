"""A spymaster covers an agent without a guess."""

from engine.errors import Illegal, Reason
from engine.game import Game, Phase
from engine.rules.checks import require_spymaster, require_uncovered
from engine.rules.turns import cover_for_opponent
from engine.seats import Seat


def cover(game: Game, seat: Seat, word: str | None) -> Game:
    require_spymaster(seat)
    if game.phase is not Phase.COVER:
        raise Illegal(Reason.NO_COVER_DUE)
    if word is None:
        raise Illegal(Reason.COVER_FIRST)
    require_uncovered(game, word)
    if game.board.identity(word) is not game.team.other.agent:
        raise Illegal(Reason.CANNOT_COVER, team=game.team.other)
    return cover_for_opponent(game, word, by=seat.player)

"""Covering an agent without a guess, which a spymaster does."""

from engine.board import Team
from engine.errors import Illegal, Reason
from engine.events import WordCovered
from engine.game import Game
from engine.phase import Phase
from engine.rules.checks import require_spymaster, require_uncovered
from engine.seats import Seat


def cover(game: Game, seat: Seat, word: str | None) -> Game:
    require_spymaster(game, seat)
    if game.phase is Phase.PENALTY and seat.team is game.team:
        return game.rules.after_cover(game if word is None else _cover(game, seat, word, game.team))
    if game.phase is not Phase.COVER:
        raise Illegal(Reason.NO_COVER_DUE)
    if word is None:
        raise Illegal(Reason.COVER_FIRST)
    return game.rules.after_cover(_cover(game, seat, word, game.team.other))


def _cover(game: Game, seat: Seat, word: str, team: Team) -> Game:
    require_uncovered(game, word)
    if game.board.identity(word) is not team.agent:
        raise Illegal(Reason.CANNOT_COVER, team=team)
    return game.logged(WordCovered(by=seat.player, word=word, identity=team.agent))

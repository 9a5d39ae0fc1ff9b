"""A spymaster covers an agent without a guess."""

from engine.board import Team
from engine.errors import Illegal, Reason
from engine.events import WordCovered
from engine.game import Game, Phase
from engine.rules.checks import require_spymaster, require_uncovered
from engine.rules.turns import cover_for_opponent, won
from engine.seats import Seat


def cover(game: Game, seat: Seat, word: str | None) -> Game:
    require_spymaster(seat)
    if game.phase is Phase.PENALTY and seat.team is game.team:
        return _take_penalty(game, seat, word)
    if game.phase is not Phase.COVER:
        raise Illegal(Reason.NO_COVER_DUE)
    if word is None:
        raise Illegal(Reason.COVER_FIRST)
    _require_agent(game, word, game.team.other)
    return cover_for_opponent(game, word, by=seat.player)


def _take_penalty(game: Game, seat: Seat, word: str | None) -> Game:
    if word is not None:
        _require_agent(game, word, game.team)
        game = game.logged(WordCovered(by=seat.player, word=word, identity=game.team.agent))
    return won(game) or game.awaiting(Phase.CLUE)


def _require_agent(game: Game, word: str, team: Team) -> None:
    require_uncovered(game, word)
    if game.board.identity(word) is not team.agent:
        raise Illegal(Reason.CANNOT_COVER, team=team)

"""Giving a clue."""

from engine.actions import GiveClue
from engine.clue import HIGHEST_NUMBER, Ruling
from engine.errors import Illegal, Reason
from engine.events import ClueGiven
from engine.game import Game, Phase
from engine.rules.checks import require_spymaster, require_turn
from engine.seats import Seat


def give(game: Game, seat: Seat, action: GiveClue) -> Game:
    require_spymaster(seat)
    require_turn(game, seat)
    if game.phase is not Phase.CLUE:
        raise Illegal(Reason.COVER_FIRST if game.phase is Phase.COVER else Reason.CLUE_ALREADY_GIVEN)
    clue, verdict = action.clue, action.verdict
    if clue.number is not None and not 0 <= clue.number <= HIGHEST_NUMBER:
        raise Illegal(Reason.NUMBER_OUT_OF_RANGE)
    if verdict.ruling is Ruling.FORBIDDEN:
        raise Illegal(Reason.FORBIDDEN_CLUE, word=verdict.word)
    if verdict.multiword and not action.multiword_agreed:
        raise Illegal(Reason.MULTIWORD_CLUE)
    given = ClueGiven(by=seat.player, team=game.team, clue=clue)
    return game.logged(given).but(clue=clue).awaiting(Phase.GUESS)

"""Giving a clue, and what becomes of one that the referee does not simply allow."""

from itertools import takewhile

from engine.actions import GiveClue
from engine.clue import HIGHEST_NUMBER, Clue, Ruling
from engine.errors import Illegal, Reason
from engine.events import ClueGiven, TurnEnd, TurnEnded
from engine.game import Game
from engine.phase import Phase
from engine.rules.checks import require_spymaster, require_turn
from engine.seats import Player, Seat, is_ai


def require_giver(game: Game, seat: Seat) -> None:
    require_spymaster(game, seat)
    require_turn(game, seat, game.rules.givers(game))
    # A clue replaces one that awaits approval, and can waive a free cover.
    if game.phase not in (Phase.CLUE, Phase.APPROVAL, Phase.PENALTY):
        raise Illegal(Reason.COVER_FIRST if game.phase is Phase.COVER else Reason.CLUE_ALREADY_GIVEN)


def give(game: Game, seat: Seat, action: GiveClue) -> Game:
    require_giver(game, seat)
    game = game.rules.moved_by(game, seat)
    clue, verdict = action.clue, action.verdict
    _require_number(game, clue.number)
    if verdict.ruling is Ruling.FORBIDDEN:
        if not action.heard:
            raise Illegal(Reason.FORBIDDEN_CLUE, word=verdict.word)
        return announce(game, seat.player, clue).end_turn(TurnEnd.INVALID_CLUE, seat.player)
    if game.phase is Phase.PENALTY and not action.waives_cover:
        raise Illegal(Reason.FREE_COVER_DUE)
    needs_consent = verdict.multiword and not action.multiword_agreed
    if not game.has_a_judge:
        if needs_consent or action.in_doubt:
            raise Illegal(Reason.MULTIWORD_CLUE if needs_consent else Reason.NOBODY_TO_ASK)
    elif not action.heard and (needs_consent or action.in_doubt or verdict.ruling is Ruling.DOUBTFUL):
        return game if clue == game.proposed else game.awaiting(Phase.APPROVAL, proposed=clue)
    return announce(game, seat.player, clue).but(challengeable=game.has_a_judge and not is_ai(seat.player))


def announce(game: Game, giver: Player, clue: Clue) -> Game:
    given = ClueGiven(by=giver, team=game.team, clue=clue)
    return game.logged(given).awaiting(Phase.GUESS, clue=clue, proposed=None, is_untouched=True)


def take_back(game: Game, seat: Seat) -> Game:
    """Take back the seat's clue, and begin the turn again."""
    given = next((event for event in reversed(game.log) if isinstance(event, ClueGiven)), None)
    if game.clue is None or given is None or given.by != seat.player:
        raise Illegal(Reason.NO_CLUE_OF_YOURS)
    if any(map(is_ai, game.awaited)):
        raise Illegal(Reason.CLUE_WAS_READ)
    if not game.is_untouched:
        raise Illegal(Reason.CLUE_IN_USE)
    ends = (event.why for event in reversed(game.log) if isinstance(event, TurnEnded))
    if TurnEnd.TAKEN_BACK in takewhile(lambda why: why.repeats_the_turn, ends):
        raise Illegal(Reason.TAKEN_BACK_ALREADY)
    return begin_again(game, seat, TurnEnd.TAKEN_BACK)


def begin_again(game: Game, seat: Seat, why: TurnEnd) -> Game:
    """Drop the clue at no cost, and wait for another."""
    ended = game.logged(TurnEnded(by=seat.player, team=game.team, why=why))
    return ended.awaiting(Phase.CLUE, clue=None, challengeable=False, is_untouched=False)


def _require_number(game: Game, number: int | None) -> None:
    opening = game.variant.opening
    if number is not None and not 0 <= number <= HIGHEST_NUMBER:
        raise Illegal(Reason.NUMBER_OUT_OF_RANGE)
    if (number or 0) < game.variant.lowest_number(game.agents_left(game.team)):
        raise Illegal(Reason.NUMBER_TOO_LOW)
    if opening and game.turn == 1 and number != opening.number:
        raise Illegal(Reason.OPEN_WITH_ZERO if opening.number == 0 else Reason.OPEN_UNLIMITED)

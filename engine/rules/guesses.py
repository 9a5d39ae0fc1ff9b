"""The operatives' half of a turn."""

from engine.actions import MarkWord
from engine.errors import Illegal, Reason
from engine.events import MarksChanged, TurnEnd, WordGuessed
from engine.game import Game, Mark
from engine.phase import Phase
from engine.rules.checks import require_turn, require_uncovered
from engine.rules.clues import begin_again
from engine.seats import Role, Seat, is_ai

MARKS_EACH = 4


def guess(game: Game, seat: Seat, word: str, read_as: tuple[str, ...] = ()) -> Game:
    require_guesser(game, seat)
    require_guessable(game, seat, word)
    game = game.rules.moved_by(game, seat)
    identity = game.board.identity(word, game.team)
    game = game.logged(WordGuessed(by=seat.player, word=word, identity=identity, read_as=read_as))
    marks = tuple(mark for mark in game.marks if mark.word != word)
    game = game.but(guesses=game.guesses + 1, marks=marks, is_untouched=False)
    return game.rules.after_guess(game, identity, seat.player)


def change_marks(game: Game, seat: Seat, action: MarkWord) -> Game:
    if action.off or action.word is None:
        return _unmark(game, seat, action.word)
    return _mark(game, seat, action.word, against=action.against)


def _mark(game: Game, seat: Seat, word: str, *, against: bool) -> Game:
    """Mark a word, in favour or against. Past the limit, the seat's oldest mark of that kind gives way."""
    require_guesser(game, seat)
    require_guessable(game, seat, word)
    new = Mark(by=seat.player, word=word, against=against)
    if new in game.marks:
        return game
    alike = [mark for mark in game.marks if (mark.by, mark.against) == (seat.player, against)]
    dropped = (*alike[: -(MARKS_EACH - 1)], new.but(against=not against))
    marks = (*(mark for mark in game.marks if mark not in dropped), new)
    return game.causing(MarksChanged(), marks=marks, is_untouched=False)


def _unmark(game: Game, seat: Seat, word: str | None) -> Game:
    """Take the seat's mark off a word, or with None off every word."""
    require_guesser(game, seat)
    kept = tuple(mark for mark in game.marks if mark.by != seat.player or word not in (None, mark.word))
    return game if kept == game.marks else game.causing(MarksChanged(), marks=kept)


def stop_guessing(game: Game, seat: Seat, tempted_by: str | None = None) -> Game:
    require_guesser(game, seat)
    if game.rules.is_sudden_death(game):
        raise Illegal(Reason.SUDDEN_DEATH)
    if game.guesses == 0:
        raise Illegal(Reason.GUESS_FIRST)
    return game.end_turn(TurnEnd.PASSED, seat.player, tempted_by)


def return_clue(game: Game, seat: Seat) -> Game:
    require_guesser(game, seat)
    if game.guesses or not game.clue or not is_ai(seat.player):
        raise Illegal(Reason.NOTHING_TO_ANSWER)
    return begin_again(game, seat, TurnEnd.NOT_UNDERSTOOD)


def require_guessable(game: Game, seat: Seat, word: str) -> None:
    require_uncovered(game, word)
    if seat.team in game.rules.missed(game).get(word, ()):
        raise Illegal(Reason.ALREADY_MISSED, word=word)


def require_guesser(game: Game, seat: Seat) -> None:
    if seat.role is Role.SPYMASTER:
        raise Illegal(Reason.SEEN_THE_KEY)
    require_turn(game, seat, game.rules.guessers(game))
    if game.phase is not Phase.GUESS:
        raise Illegal(Reason.CLUE_IS_CHALLENGED if game.phase is Phase.CHALLENGE else Reason.NO_CLUE_YET)
    if seat.player not in game.awaited:
        raise Illegal(Reason.NOT_YOUR_TURN, team=game.team)

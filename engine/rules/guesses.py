"""The operatives' half of a turn."""

from engine.errors import Illegal, Reason
from engine.events import MarksChanged, TurnEnd, TurnEnded, WordGuessed
from engine.game import Game, Mark
from engine.phase import Phase
from engine.rules.checks import require_turn, require_uncovered
from engine.seats import Role, Seat, is_ai

MARKS_EACH = 4


def guess(game: Game, seat: Seat, word: str, read_as: tuple[str, ...] = ()) -> Game:
    require_guesser(game, seat)
    require_guessable(game, seat, word)
    game = game.rules.moved_by(game, seat)
    identity = game.board.identity(word, game.team)
    game = game.logged(WordGuessed(by=seat.player, word=word, identity=identity, read_as=read_as))
    game = game.but(guesses=game.guesses + 1, marks=tuple(m for m in game.marks if m.word != word))
    return game.rules.after_guess(game, identity, seat.player)


def mark(game: Game, seat: Seat, word: str) -> Game:
    """Mark a word. Past the limit, the seat's oldest mark gives way."""
    require_guesser(game, seat)
    require_guessable(game, seat, word)
    own, new = [mark for mark in game.marks if mark.by == seat.player], Mark(by=seat.player, word=word)
    if new in own:
        return game
    dropped = own[: -(MARKS_EACH - 1)]
    return game.causing(MarksChanged(), marks=(*(mark for mark in game.marks if mark not in dropped), new))


def unmark(game: Game, seat: Seat, word: str | None) -> Game:
    """Take the seat's mark off a word, or with None off every word."""
    require_guesser(game, seat)
    kept = tuple(mark for mark in game.marks if mark.by != seat.player or word not in (None, mark.word))
    return game if kept == game.marks else game.causing(MarksChanged(), marks=kept)


def stop_guessing(game: Game, seat: Seat) -> Game:
    require_guesser(game, seat)
    if game.rules.is_sudden_death(game):
        raise Illegal(Reason.SUDDEN_DEATH)
    if game.guesses == 0:
        raise Illegal(Reason.GUESS_FIRST)
    return game.end_turn(TurnEnd.PASSED, seat.player)


def return_clue(game: Game, seat: Seat) -> Game:
    require_guesser(game, seat)
    if game.guesses or not game.clue or not is_ai(seat.player):
        raise Illegal(Reason.NOTHING_TO_ANSWER)
    ended = TurnEnded(by=seat.player, team=game.team, why=TurnEnd.NOT_UNDERSTOOD)
    return game.logged(ended).awaiting(Phase.CLUE, clue=None, challengeable=False)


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

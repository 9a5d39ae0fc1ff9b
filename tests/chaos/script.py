"""A game's moves, and the log and end that they must lead to. Worked out without the engine's rules."""

import re
from random import Random
from typing import NamedTuple

from engine.board import Identity
from engine.clue import Clue
from engine.events import ClueGiven, TurnEnd, TurnEnded, WordCovered, WordGuessed


class Move(NamedTuple):
    seat: str
    command: str
    confirmed_by: str  # A pattern for what the group sees once the move counts.
    private: bool = False


class Script:
    """The seed alone decides its shape, so its length is known before the deal. Players go by their seats."""

    def __init__(self, seed, board, *, is_coop):
        self._random, self._board, self._is_coop = Random(seed), board, is_coop
        self.left = {who: [word for word in board.words if board.identity(word) is who] for who in Identity}
        self.moves, self.log, self.winner, self.turns = [], [], None, 0
        team = board.starts
        while not self.winner:
            self._turn(team)
            team = team if is_coop else team.other
        has_won = self.winner is team
        self.score = (len(self.left[team.other.agent]) if has_won else 0) if is_coop else None
        headline = f"Score: {self.score}" if is_coop else f"{self.winner.title()} wins"
        self.moves[-1] = self.moves[-1]._replace(confirmed_by=headline)

    def _turn(self, team):
        self.turns += 1
        spymaster, operative = (
            role if self._is_coop else f"{team} {role}" for role in ("spymaster", "operative")
        )
        # No board has a word like it, so the referee allows it.
        clue = Clue(word=f"QZX{chr(ord('A') + self.turns)}", number=self._random.randint(2, 5))
        said = f"{clue.word} {clue.number}"
        self.moves.append(Move(spymaster, f"/clue {said}", said, private=self._random.random() < 0.5))
        self.log.append(ClueGiven(by=spymaster, team=team, clue=clue))
        why = self._guesses(team, operative, clue.number)
        if self.winner:
            return
        if why is TurnEnd.PASSED:
            self.moves.append(Move(operative, "/pass", f"{said} → .*passed"))
        self.log.append(TurnEnded(by=operative, team=team, why=why))
        if self._is_coop:
            self._cover(team.other)

    def _guesses(self, team, operative, number):
        odds = {team.agent: 85, Identity.BYSTANDER: 7, team.other.agent: 5, Identity.ASSASSIN: 3}
        for made in range(number + 1):
            if made == number and self._random.random() < 0.7:
                return TurnEnd.PASSED
            [who] = self._random.choices(list(odds), [odds[each] * bool(self.left[each]) for each in odds])
            word = self.left[who].pop()
            self.moves.append(Move(operative, f"/guess {word}", rf"(?m)(^|[→,] ){re.escape(word)} [^\w\s]"))
            self.log.append(WordGuessed(by=operative, word=word, identity=who))
            if who is Identity.ASSASSIN:
                self.winner = team.other
            elif who is not Identity.BYSTANDER and not self.left[who]:
                self.winner = team if who is team.agent else team.other
            if self.winner or who is not team.agent:
                return TurnEnd.MISSED
        return TurnEnd.OUT_OF_GUESSES

    def _cover(self, opponent):
        theirs = self.left[opponent.agent]
        word = next(
            self._board.words[at] for at in self._board.cover_order if self._board.words[at] in theirs
        )
        theirs.remove(word)
        self.log.append(WordCovered(by=None, word=word, identity=opponent.agent))
        self.winner = None if theirs else opponent

"""An imperfect simulated player: the AI, with other associations in each game."""

from copy import copy
from dataclasses import dataclass
from random import Random
from zlib import crc32

import numpy as np

from engine import rules
from engine.packs import BUILT_IN, dealing
from engine.packs.loader import listener, repertoire
from engine.partner.listener import Listener
from engine.partner.player import next_action
from engine.phase import Phase
from engine.solo import solo_game
from engine.views import key_view, public_view

NOISE = 1.5  # The spread of its error in each score. The AI counts a word as tied to a clue from about 7.
INSIGHT = 8.0  # Its score for a witty link. It then finds 99% of a Monday's words, and 83% of a Sunday's.


@dataclass(frozen=True, eq=False)
class Mistaken(Listener):
    """Its error for a clue and a word stays the same through a game, as a person's does."""

    seed: int = 0
    puzzle: tuple = ()  # The set clues whose wit it can see, which the AI cannot.

    def rate(self, hearing, words):
        scores = super().rate(hearing, words)
        for each in self.puzzle:
            for word in set(each.words) & set(words) if hearing.word == self.hear(each.clue).word else ():
                seen = Random(f"{self.seed} {each.clue} {word}").gauss(INSIGHT, NOISE)
                scores[words.index(word)] = max(scores[words.index(word)], seen)
        return scores

    def scores(self, clues, words):
        errors = [
            np.random.default_rng([self.seed, crc32(word.encode())]).normal(0, NOISE, clues.shape[1])
            for word in words
        ]
        return (
            super().scores(clues, words) + clues @ np.array(errors, np.float32).reshape(-1, clues.shape[1]).T
        )


def mistaken(language, seed, board):
    sound = listener(BUILT_IN[language])
    return Mistaken(**vars(sound), seed=seed, puzzle=tuple(each for each in board.set_clues if each.why))


def dealt(mission, language, seed):
    pack = BUILT_IN[language]
    variant, board = dealing.set_up(pack, mission, Random(f"{mission.id} {seed}"))
    return solo_game(variant, board, "player", mission.role)


def play_mission(mission, language, seed):
    game = dealt(mission, language, seed)
    theirs = copy(repertoire(BUILT_IN[language]))
    theirs.listener = mistaken(language, seed, game.board)
    while not game.outcome:
        actor = game.awaited[0]
        key = None if game.phase is Phase.GUESS else key_view(game, actor)
        mind = theirs if actor == "player" else repertoire(BUILT_IN[language])
        game = rules.apply(game, actor, next_action(mind, public_view(game), key, game.luck())).game
    return game

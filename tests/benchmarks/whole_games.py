"""The AI's clues over whole co-op games in which every word meant is found, and the time to set a board.

python -m tests.benchmarks.whole_games [GAMES]
"""

import sys
import time
from random import Random
from statistics import mean, median

from engine import rules
from engine.actions import GiveClue, Guess, Pass
from engine.board import deal
from engine.clue import Verdict
from engine.packs import BUILT_IN
from engine.packs.loader import repertoire, setter
from engine.partner.player import next_action
from engine.partner.sides import Sides
from engine.partner.spymaster import clue_for
from engine.seats import Role
from engine.solo import solo_game
from engine.variant import Mode, Variant
from engine.views import key_view, public_view, view_for

COOP = Variant(mode=Mode.COOP)


def random_board(language, random):
    return COOP, deal(random.sample(BUILT_IN[language].deck, 25), COOP, random)


def set_board(language, random):
    """Of any weekday's difficulty."""
    return setter(BUILT_IN[language]).set_board(COOP, random.randrange(7) / 6, random)


def flawless_turns(language, game):
    """Returns each clue with the board as its giver saw it, and the finished game."""
    turns = []
    while not game.outcome:
        if game.team is not game.board.starts:
            game = ai_move(language, game)
            continue
        giver = game.awaited[0]
        key = key_view(game, giver)
        idea = clue_for(repertoire(BUILT_IN[language]), key, public_view(game), game.luck())
        turns.append((Sides.of(key), idea))
        game = rules.apply(game, giver, GiveClue(idea.clue.but(word=idea.clue.word.upper()), Verdict())).game
        for action in (*map(Guess, idea.targets), Pass()):
            game = game if game.outcome else rules.apply(game, "player", action).game
    return turns, game


def ai_move(language, game):
    view = view_for(game, game.awaited[0])
    action = next_action(repertoire(BUILT_IN[language]), view.public, view.key, game.luck())
    return rules.apply(game, game.awaited[0], action).game


def turns_of(language, dealer, number):
    dealt = dealer(language, Random(f"whole {language} {number}"))
    return flawless_turns(language, solo_game(*dealt, "player", Role.OPERATIVE))[0]


def main(games="200"):
    for language in BUILT_IN.with_partner:
        played = [turns_of(language, random_board, number) for number in range(int(games))]
        numbers = [idea.clue.number for turns in played for _, idea in turns]
        setter(BUILT_IN[language])
        times = []
        for number in range(int(games)):
            start = time.perf_counter()
            set_board(language, Random(number))
            times.append(1000 * (time.perf_counter() - start))
        print(
            f"{language}: mean number {mean(numbers):.2f},",
            f"clues for 1 {numbers.count(1) / len(numbers):.0%};",
            f"a set board: median {median(times):.0f} ms, slowest {max(times):.0f} ms",
            flush=True,
        )


if __name__ == "__main__":
    main(*sys.argv[1:])

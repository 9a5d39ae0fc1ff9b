"""Co-op games of our spymaster with a stranger: `python -m tests.benchmarks.stranger_games DATA`.

The guesser takes as many of the nearest words as the clue's number, and passes. It remembers no clue.
Its figures on people's turns come first, because its own mistakes lose games too.
Do not tune the clues to it: it would no longer be a stranger.
"""

import argparse
from importlib.util import find_spec
from random import Random
from statistics import mean

from engine import rules
from engine.actions import GiveClue, Guess, Pass
from engine.board import deal
from engine.clue import Verdict
from engine.events import ClueGiven
from engine.game import Game
from engine.outcome import Ending
from engine.packs import BUILT_IN
from engine.packs.builder.human_turns import shares, turns
from engine.packs.loader import repertoire
from engine.partner.spymaster import clue_for
from engine.phase import Phase
from engine.seats import Role, Seat
from engine.variant import Mode, Variant
from engine.views import key_view, public_view

GAMES = 300


def new_game(language, random):
    variant = Variant(mode=Mode.COOP)
    board = deal(random.sample(BUILT_IN[language].deck, 25), variant, random)
    return Game.begin(variant, board, [Seat(player=f"ai-{r}", team=board.starts, role=r) for r in Role])


def act(game, action):
    return rules.apply(game, game.awaited[0], action).game


def with_clue(language, game, random):
    clue = clue_for(
        repertoire(BUILT_IN[language]), key_view(game, game.awaited[0]), public_view(game), random
    ).clue
    return act(game, GiveClue(clue, Verdict()))


def with_guesses(language, game, stranger):
    view = public_view(game)
    words = [card.word for card in view.cards if not card.covered]
    for word in stranger.ranking(language, view.clue.word, words)[: view.clue.number]:
        game = act(game, Guess(word))
        if game.phase is not Phase.GUESS:
            return game
    return act(game, Pass())


def play(language, stranger):
    """All games take each turn together, so that the stranger reads their clues in batches."""
    randoms = [Random(f"stranger {language} {number}") for number in range(GAMES)]
    games = [new_game(language, random) for random in randoms]
    while going := [number for number, game in enumerate(games) if not game.outcome]:
        for number in going:
            games[number] = with_clue(language, games[number], randoms[number])
        stranger.learn(games[number].clue.word for number in going)
        for number in going:
            games[number] = with_guesses(language, games[number], stranger)
    return games


def figures(games):
    scores = [game.rules.score(game) for game in games]
    wins = sum(game.outcome.winner is game.team for game in games)
    assassins = sum(game.outcome.ending is Ending.ASSASSIN for game in games)
    clues = sum(isinstance(event, ClueGiven) for game in games for event in game.log)
    return (
        f"won {wins} of {len(games)} ({wins / len(games):.1%}), mean score {mean(scores):.2f} (a loss is 0), "
        f"assassins {assassins} ({assassins / len(games):.1%} of games, {assassins / clues:.1%} of clues)"
    )


def on_peoples_turns(data, stranger):
    played = turns(data, "cultural-codes")
    stranger.learn(word for turn in played for word in (turn["clue"], *turn["words"]))
    return shares([stranger.ranking("en", turn["clue"], turn["words"]) for turn in played], played)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", metavar="DATA")
    data = parser.parse_args().data
    if not (find_spec("torch") and find_spec("transformers")):
        print("Games with a stranger are skipped: they need the `builder` extra.")
        return
    from tests.benchmarks.stranger import MODEL, Stranger

    stranger = Stranger()
    print(f"{MODEL} on cultural-codes:", on_peoples_turns(data, stranger), flush=True)
    for language in BUILT_IN.with_partner:
        print(language, "with a stranger:", figures(play(language, stranger)), flush=True)


if __name__ == "__main__":
    main()

"""The AI's clues, guessed by a model that sees only the words and the clue.

    python -m tests.benchmarks.blind_clues sheet en random   prints 100 turns, without their keys; or `set`
    python -m tests.benchmarks.blind_clues                   scores the answers in `blind/`

Each turn is drawn from a game of its own, in which every earlier word meant was found. An answer holds its
clue, so one for a clue that the AI no longer gives, or with a word that the board lacks, is counted as stale.
"""

import sys
from collections import Counter
from pathlib import Path
from random import Random

from engine.packs import BUILT_IN
from tests.benchmarks.whole_games import random_board, set_board, turns_of

GAMES = 100
DEALERS = {"random": random_board, "set": set_board}
ANSWERS = Path(__file__).with_name("blind")


def turns(language, kind):
    for number in range(GAMES):
        sides, idea = Random(f"turn {number}").choice(turns_of(language, DEALERS[kind], number))
        yield sides, f"{idea.clue.word.lower()} {idea.clue.number}", idea.clue.number


def sheet(language, kind):
    for place, (sides, clue, _) in enumerate(turns(language, kind), 1):
        print(f"{place} | {clue} | {' '.join(sorted(sides.words))}")


def score(language, kind):
    """The guesses are taken in order, up to the clue's number or the first miss."""
    seen, answers = Counter(), (ANSWERS / f"{language}-{kind}.txt").read_text("utf-8").splitlines()
    for (sides, clue, number), answer in zip(turns(language, kind), answers, strict=True):
        _, heard, guesses = map(str.strip, answer.split("|"))
        if heard != clue or not set(guesses.split()) <= set(sides.words):
            seen["stale"] += 1
            continue
        seen["clues"] += 1
        for guess in guesses.split()[:number]:
            if guess not in sides.own:
                seen.update(misses=1, assassins=guess in sides.assassins)
                break
            seen["found"] += 1
    if not seen["clues"]:
        return "every answer is stale"
    found, misses, assassins = (seen[name] / seen["clues"] for name in ("found", "misses", "assassins"))
    return f"{found:.2f} found a clue, misses {misses:.0%}, assassins {assassins:.0%}, {seen['stale']} stale"


if __name__ == "__main__":
    if sys.argv[1:2] == ["sheet"]:
        sheet(*sys.argv[2:])
    else:
        for each in BUILT_IN.with_partner:
            for dealt in DEALERS:
                print(f"{each}, {dealt} boards, guessed blind:", score(each, dealt), flush=True)

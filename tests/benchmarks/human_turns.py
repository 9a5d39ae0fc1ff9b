"""The AI operative on turns that people played: `python -m tests.benchmarks.human_turns DATA`.

It fails if the listener's weights are not the ones that fit these turns.
"""

import sys

from engine.clue import Clue
from engine.packs import BUILT_IN
from engine.packs.builder.fit_listener import cross_validated, examples, weights_for
from engine.packs.builder.human_turns import SETS, shares, turns
from engine.packs.loader import listener
from engine.partner.listener import WEIGHTS
from engine.partner.operative import read

if __name__ == "__main__":
    for name in SETS:
        played = turns(sys.argv[1], name)
        readings = [
            read(listener(BUILT_IN["en"]), turn["words"], Clue(word=turn["clue"], number=turn["count"]))
            for turn in played
        ]
        unread = sum(not reading.guesses for reading in readings)
        figures = shares([reading.ranking for reading in readings], played)
        print(f"{name}: {figures} ({len(played)} turns, {unread} unread and counted)")
    sets = examples(sys.argv[1])
    for name, figures in cross_validated(sets).items():
        print(f"{name}, cross-validated: {figures}")
    if (fitted := weights_for(sets.values())) != WEIGHTS:
        sys.exit(f"The shipped weights are {WEIGHTS}, but the fit gives {fitted}.")

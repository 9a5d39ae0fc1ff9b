"""How many of the words meant by a clue the AI finds: `python -m tests.benchmarks.witty_clues`.

Each line of `witty/` is a board of 20 words. A word is found if it is among the first picks, as many as were
meant. A clue that is handed back finds none. Nothing may be tuned on the held-out or ordinary lists.
"""

from pathlib import Path

from engine.clue import Clue
from engine.packs import BUILT_IN
from engine.packs.loader import listener
from engine.partner import operative

LISTS = Path(__file__).with_name("witty")


def figures(file):
    pack = BUILT_IN[file.stem.rpartition("-")[2]]
    cases = [line.split("|") for line in file.read_text("utf-8").splitlines() if not line.startswith("#")]
    total = found = handed_back = risked = wrong = 0
    for clue, targets, others in cases:
        meant, words = set(targets.split()), sorted(targets.split() + others.split())
        reading = operative.read(listener(pack), words, Clue(word=clue.strip(), number=len(meant)))
        total += len(meant)
        found += len(meant.intersection(reading.ranking[: len(meant)])) if reading.guesses else 0
        handed_back += not reading.guesses
        risked += len(reading.guesses)
        wrong += len(set(reading.guesses) - meant)
    return (
        f"found {found} of {total} meant words ({found / total:.1%}); "
        f"risked {risked} guesses, {wrong} of them wrong; handed back {handed_back} of {len(cases)} clues"
    )


if __name__ == "__main__":
    for each in sorted(LISTS.glob("*.txt")):
        print(f"{each.stem}: {figures(each)}")

"""How the AI reads clues that its pack lacks: `python -m tests.benchmarks.misspellings [tuning]`.

`misspelt/` has words spelt by ear, slips of the finger, and real words and names, which need no correction.
The held-out half is measured, unless the other is asked for.
"""

import sys
from collections import Counter
from pathlib import Path
from random import Random
from statistics import median, quantiles

from engine.clue import Clue
from engine.packs import BUILT_IN
from engine.packs.loader import listener
from engine.partner import operative
from tests.benchmarks.partner import timed

LISTS = Path(__file__).with_name("misspelt")


def outcome(pack, typed, meant=None):
    hearing, lexicon = listener(pack).hear(typed), listener(pack).lexicon
    if hearing is None or hearing.half_known:
        return "handed back"
    read_as = [lexicon.base(lexicon.read(word)) for word in hearing.read_as]
    if meant:
        return "right" if read_as == [lexicon.base(lexicon.read(meant))] else "wrong"
    return "by its parts" if len(read_as) > 1 or lexicon.knows(lexicon.read(typed)) else "wrong"


def milliseconds(pack, typed):
    """The CPU time of a guess on a board that the AI has not seen."""
    words = Random(typed).sample(pack.deck, 25)
    return timed(operative.read, listener(pack), words, Clue(word=typed, number=2))[1][1]


if __name__ == "__main__":
    half = sys.argv[1] if sys.argv[1:] else "held-out"
    for file in sorted(LISTS.glob(f"{half}-*.txt")):
        code = file.stem.rpartition("-")[2]
        pack = BUILT_IN[code]
        lines = file.read_text("utf-8").splitlines()
        cases = [line.split() for line in lines if not line.startswith("#")]
        first, *times = [milliseconds(pack, typed) for _, typed, *_ in cases]
        for kind in ("sound", "slip", "real"):
            counts = Counter(outcome(pack, *words) for each, *words in cases if each == kind)
            print(f"{code} {kind}, {counts.total()} cases:", dict(sorted(counts.items())))
        usual, slow = median(times), quantiles(times, n=20)[-1]
        print(f"{code} guess: median {usual:.1f} ms, 95th percentile {slow:.1f} ms, the first {first:.0f} ms")

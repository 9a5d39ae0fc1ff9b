"""Whether the AI knows household names: `python -m tests.benchmarks.names`.

Each line of `household/` has a name and the deck word that it most plainly points to. That word lies among
eleven others, drawn at random. A name that the AI cannot read counts as wrong.
"""

from pathlib import Path
from random import Random

from engine.clue import Clue
from engine.packs import BUILT_IN
from engine.packs.loader import listener
from engine.partner import operative

LISTS = Path(__file__).with_name("household")


def is_picked(pack, name, word):
    random = Random(name)
    words = [word, *random.sample([other for other in pack.deck if other != word], 11)]
    random.shuffle(words)
    return operative.read(listener(pack), words, Clue(word=name, number=1)).guesses[:1] == [word]


if __name__ == "__main__":
    for file in sorted(LISTS.glob("*.txt")):
        code = file.stem
        pack = BUILT_IN[code]
        lines = file.read_text("utf-8").splitlines()
        cases = [[part.strip() for part in line.split("|")] for line in lines if not line.startswith("#")]
        right = sum(is_picked(pack, name, word.upper()) for name, word in cases)
        entered = sum(listener(pack).has_entry(name) for name, _ in cases)
        print(f"{code}: {right / len(cases):.1%} of {len(cases)} picked; {entered} have an entry")

"""The referee's accuracy and speed: `python -m tests.benchmarks.referee`."""

import time
from collections import Counter
from random import Random
from statistics import median, quantiles

from engine.packs import BUILT_IN
from engine.packs.loader import lexicon
from engine.referee import judge
from tests.support.cases import figures


def on_whole_boards(language, count=2000):
    """Common words as clues on random boards."""
    random, times, rulings = Random(0), [], Counter()
    common = lexicon(BUILT_IN[language]).vectors.words[300:15_000]
    for _ in range(count):
        clue, words = random.choice(common), random.sample(BUILT_IN[language].deck, 25)
        start = time.perf_counter()
        rulings[judge(clue, words, lexicon(BUILT_IN[language])).ruling.value] += 1
        times.append(1000 * (time.perf_counter() - start))
    shares = ", ".join(f"{ruling} {seen / count:.1%}" for ruling, seen in rulings.most_common())
    return f"median {median(times):.1f} ms, 99th percentile {quantiles(times, n=100)[-1]:.1f} ms; {shares}"


if __name__ == "__main__":
    for language in BUILT_IN.with_partner:
        for name in ("tuning", "held-out"):
            found = figures(name, language)._asdict()
            print(
                language,
                name,
                found.pop("cases"),
                "cases:",
                ", ".join(f"{k} {v:.1%}" for k, v in found.items()),
            )
        print(language, "boards:", on_whole_boards(language))

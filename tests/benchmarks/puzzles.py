"""How hard Monday's and Sunday's puzzles are: for the AI's listener, and for a model that guesses blind.

    python -m tests.benchmarks.puzzles sheet en   prints each clue with its board, without the key
    python -m tests.benchmarks.puzzles            scores the listener, and the answers in `blind/`

The boards are those of `ask: puzzle`. Each clue is guessed on all 25 words. An answer holds its clue and
its board's checksum, so one that was given for a board that is no longer dealt is counted as stale.
"""

import json
import sys
import time
from collections import Counter
from io import BytesIO
from pathlib import Path
from random import Random
from statistics import median
from zlib import crc32

from chatbot.hosting.engine_command import serve
from engine.packs import BUILT_IN

SEEDS = range(1000, 1040)
LEVELS = {"Monday": 1, "Sunday": 7}
ANSWERS = Path(__file__).with_name("blind")


def ask(**question):
    sink = BytesIO()
    serve(BytesIO(json.dumps(question).encode()), sink)
    return json.loads(sink.getvalue())


def boards(language, level, seeds=SEEDS):
    return [ask(ask="puzzle", lang=language, level=level, seed=seed) for seed in seeds]


def label(board, clue):
    return f"{crc32(' '.join(board['words']).encode()) % 10000:04} {clue['clue']} {len(clue['targets'])}"


def sheet(language):
    """The levels are mixed, so that the guesser cannot tell them apart."""
    lines = [
        f"{label(board, clue)} | {' '.join(sorted(board['words']))}"
        for level in LEVELS.values()
        for board in boards(language, level)
        for clue in board["clues"]
    ]
    print(*Random(0).sample(lines, len(lines)), sep="\n")


def listeners_picks(language, board, clue):
    return ask(
        ask="guess", lang=language, words=board["words"], clue=clue["clue"], count=len(clue["targets"])
    )["ranking"]


def tally(dealt, picks_for):
    """Counts the words meant, those among the first picks, and the boards on which an assassin is."""
    seen = Counter()
    for board in dealt:
        is_fatal = False
        for clue in board["clues"]:
            if (picks := picks_for(board, clue)) is None:
                seen["stale"] += 1
                continue
            first = set(picks[: len(clue["targets"])])
            seen.update(meant=len(clue["targets"]), found=len(first & set(clue["targets"])))
            is_fatal |= bool(first & set(board["assassins"]))
        seen["assassins"] += is_fatal
    return seen


def found_by_listener(language, dealt):
    seen = tally(dealt, lambda board, clue: listeners_picks(language, board, clue))
    return seen["found"] / seen["meant"]


def main():
    for language in BUILT_IN.with_partner:
        lines = (ANSWERS / f"{language}-puzzles.txt").read_text("utf-8").splitlines()
        answers = {name.strip(): picks.split() for name, picks in (line.split("|") for line in lines)}
        boards(language, 1, [0])
        for day, level in LEVELS.items():
            dealt, times = [], []
            for seed in SEEDS:
                start = time.perf_counter()
                dealt += boards(language, level, [seed])
                times.append(1000 * (time.perf_counter() - start))
            blind = tally(dealt, lambda board, clue, answers=answers: answers.get(label(board, clue)))
            print(
                f"{language} {day}: the listener finds {found_by_listener(language, dealt):.1%};",
                f"blind {blind['found'] / max(blind['meant'], 1):.1%}, assassins {blind['assassins']},",
                f"{blind['stale']} stale; dealt in {median(times):.0f} ms, slowest {max(times):.0f} ms",
                flush=True,
            )


if __name__ == "__main__":
    sheet(sys.argv[2]) if sys.argv[1:2] == ["sheet"] else main()

"""The AI operative on turns that people played: `python -m tests.benchmarks.human_turns DATA`."""

import json
import sys
from pathlib import Path

from engine.clue import Clue
from engine.packs.loader import listener
from engine.partner.operative import read

SETS = ("cultural-codes", "connector")


def turns(data, name):
    return [
        json.loads(line)
        for line in Path(data, "human-turns", f"{name}.jsonl").read_text("utf-8").splitlines()
    ]


def shares(rankings, played):
    """How often the first pick was meant, and the share of meant words among the first `count` picks."""
    pairs = list(zip(rankings, played, strict=True))
    first = sum(ranking[0] in turn["targets"] for ranking, turn in pairs) / len(pairs)
    found = sum(len(set(ranking[: turn["count"]]) & set(turn["targets"])) for ranking, turn in pairs)
    return f"first pick {first:.1%}, meant words {found / sum(len(turn['targets']) for turn in played):.1%}"


if __name__ == "__main__":
    for name in SETS:
        played = turns(sys.argv[1], name)
        readings = [
            read(listener("en"), turn["words"], Clue(word=turn["clue"], number=turn["count"]))
            for turn in played
        ]
        unread = sum(not reading.guesses for reading in readings)
        figures = shares([reading.ranking for reading in readings], played)
        print(f"{name}: {figures} ({len(played)} turns, {unread} unread and counted)")

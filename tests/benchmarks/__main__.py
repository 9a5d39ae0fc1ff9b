"""Every benchmark, each in a process of its own: `python -m tests.benchmarks [DATA]`."""

import os
import subprocess
import sys

ON_ITS_OWN = (
    "speed",
    "referee",
    "partner",
    "whole_games",
    "blind_clues",
    "puzzles",
    "names",
    "witty_clues",
    "misspellings",
    "word_lists",
    "pauses",
)
ON_PEOPLES_DATA = ("human_turns", "word_pairs", "stranger_games")

data, failed = sys.argv[1:2], []
for name in (*ON_ITS_OWN, *ON_PEOPLES_DATA, "missions"):
    print(f"\n# {name}", flush=True)
    if name in ON_PEOPLES_DATA and not data:
        print("Skipped: it needs DATA.")
        continue
    command = [sys.executable, "-m", f"tests.benchmarks.{name}", *(data if name in ON_PEOPLES_DATA else [])]
    if subprocess.run(command, env={"OPENBLAS_NUM_THREADS": "1"} | dict(os.environ), check=False).returncode:
        failed.append(name)
sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)

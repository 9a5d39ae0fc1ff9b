"""How fast the service is: `python -m tests.benchmarks.speed [NAME ...]`."""

import asyncio
import sys

from chatbot.support.tuning import tune
from tests.benchmarks.speed import languages, matching, one_worker, page, past, processes, scale
from tests.benchmarks.speed.world import fresh_stage

BENCHMARKS = (
    processes.presses,
    one_worker.moves,
    processes.whole_moves,
    one_worker.memory,
    scale.open_games,
    scale.reminders,
    scale.leaderboard,
    matching.matches,
    past.past_page,
    past.record_size,
    processes.first_prompt,
    languages.all_languages,
    page.page_marks,
    page.open_pages,
)


async def main(names):
    for benchmark in BENCHMARKS:
        if not names or benchmark.__name__ in names:
            async with fresh_stage() as stage:
                print(f"{benchmark.__name__}: {await benchmark(stage)}", flush=True)


tune()
asyncio.run(main(sys.argv[1:]))

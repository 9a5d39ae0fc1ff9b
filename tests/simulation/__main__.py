"""A long simulation. The same arguments give the same run, and so the same trace."""

import argparse
import asyncio
import gc
import os
import tempfile
import time
from pathlib import Path

from chatbot.store.connection import Connection
from chatbot.store.embedded import EmbeddedRedis
from tests.simulation.coverage import covered
from tests.simulation.people import ACTS_A_DAY
from tests.simulation.services import SERVICES
from tests.simulation.simulation import simulate


async def run(url, seed, chats, days, acts, service):
    redis = Connection(url)
    try:
        await redis.call("CONFIG", "SET", "appendfsync", "no")
        return await simulate(redis, seed, chats, days, acts, service)
    finally:
        await redis.close()


def main():
    parser = argparse.ArgumentParser("python -m tests.simulation", description=__doc__)
    parser.add_argument("seed", type=int)
    parser.add_argument("chats", type=int, nargs="?", default=15)
    parser.add_argument("days", type=float, nargs="?", default=3)
    parser.add_argument("acts", type=int, nargs="?", default=ACTS_A_DAY, help="in a chat, each day")
    parser.add_argument("--service", choices=SERVICES, default="telegram")
    given = parser.parse_args()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As the command does.
    gc.set_threshold(50_000)  # The copy of the store is large, and holds little garbage.
    began = time.monotonic()
    with tempfile.TemporaryDirectory() as folder, EmbeddedRedis(Path(folder)) as server:
        world = asyncio.run(run(server.url, given.seed, given.chats, given.days, given.acts, given.service))
    for name, count in sorted(covered(world).items()):
        print(f"{count:>9,}  {name}")
    print(f"{world.tally['steps'] / (time.monotonic() - began):>9,.0f}  steps a second")
    print(f"Seed {given.seed} kept every promise. Trace {world.trace.hexdigest()[:16]}.")


if __name__ == "__main__":
    main()

"""A durable Redis, the loopback server, and games to measure on."""

import tempfile
import time
from contextlib import asynccontextmanager
from pathlib import Path

from chatbot.store.connection import Connection
from chatbot.store.embedded import EmbeddedRedis
from tests.support.match import Match
from tests.support.stage import Stage
from tests.support.telegram_server import TelegramServer


@asynccontextmanager
async def fresh_stage():
    # Not the system's temporary folder, which can be memory, where a sync costs nothing.
    with (
        tempfile.TemporaryDirectory(dir=".", prefix=".bench") as folder,
        EmbeddedRedis(Path(folder)) as embedded,
    ):
        stage = Stage(Connection(embedded.url), TelegramServer())
        stage.now, stage.server.clock = time.time(), time.perf_counter
        stage.folder, stage.redis_url = Path(folder), embedded.url
        await stage.start()
        yield stage
        await stage.platform.close()
        await stage.redis.close()
        stage.server.close()


async def games(stage, count):
    """Classic games of four people, each just dealt."""
    return [await Match(stage).begin() for _ in range(count)]


def script(match, turns=7):
    """Each turn is a clue, two guesses and a pass, typed in the group."""
    sides = [(match.ada, match.bram, iter(match.red)), (match.cleo, match.dorte, iter(match.blue))]
    for turn in range(turns):
        spymaster, operative, words = sides[turn % 2]
        yield spymaster, "/clue quixotic 2"
        yield operative, f"/guess {next(words)}"
        yield operative, f"/guess {next(words)}"
        yield operative, "/pass"


async def hear_all(stage):
    while not await stage.platform.poll(stage.store.accept, False):
        pass

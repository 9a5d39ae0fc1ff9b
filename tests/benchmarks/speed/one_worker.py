"""One worker's inbox, and what its games take of Redis."""

import os
import time
from collections import Counter
from statistics import median

from tests.benchmarks.speed.world import games, hear_all, script

CHATS = 50


def sync_time(folder):
    times = []
    with (folder / "probe").open("wb", buffering=0) as file:
        for _ in range(200):
            file.write(bytes(2000))
            start = time.perf_counter()
            os.fdatasync(file.fileno())
            times.append(time.perf_counter() - start)
    return median(times)


async def moves(stage):
    [warming, *matches], count = await games(stage, 1 + CHATS), 0
    await warming.ada.say("quixotic 2")
    for match in matches:
        for player, text in script(match):
            player.type(text, match.group)
            count += 1
    await hear_all(stage)
    start, used = time.perf_counter(), time.process_time()
    await stage.bot.inbox.drain()
    seconds, cpu = time.perf_counter() - start, time.process_time() - used
    assert sorted(table.game.turn for table in await stage.tables())[1:] == [8] * CHATS
    return (
        f"{count / seconds:.0f} a second, each with {1000 * cpu / count:.2f} ms of the worker's CPU time, "
        f"and a disk that syncs in {1000 * sync_time(stage.folder):.2f} ms"
    )


async def memory(stage):
    """After four turns of four people who are new to the bot."""
    for match in await games(stage, CHATS):
        for player, text in script(match, turns=4):
            await player.say(text, match.group)
    kinds = Counter()
    async for name in stage.redis.scan("*"):
        kinds[name.split(":")[1]] += (
            await stage.redis.call("MEMORY", "USAGE", name, "SAMPLES", 0) / CHATS / 1024
        )
    game = sum(kinds[kind] for kind in ("table", "moves", "alarms", "slot", "about"))
    parts = ", ".join(f"{kind} {size:.2f}" for kind, size in kinds.most_common() if size > 0.05)
    return f"{game:.2f} KB a game with its indexes, {kinds.total():.1f} KB with all else ({parts})"

"""A large store against a small one. Its games are copies of one real game, under other ids."""

import json
import re
import time
from collections import Counter
from random import Random
from statistics import median

from chatbot.store import keyspace
from chatbot.store.homes import Person
from chatbot.store.records import Ledger
from scoring.leagues import Family, League
from scoring.periods import day_of
from scoring.tallies import Days
from tests.benchmarks.speed.world import games, hear_all, script
from tests.support.stage import HOUR

SIZES = (1000, 100_000)
BATCH = 1000


async def copier(stage):
    """Takes the only game in the store as the model. The copies' chats and people are their own too."""
    redis = stage.redis
    names = [
        name
        for kind in ("table", "chat", "person", "alias")
        async for name in redis.scan(keyspace.record(kind, "*"))
    ]
    [alarm] = await redis.call("ZRANGE", keyspace.alarms("telegram"), 0, -1)
    model = json.dumps(
        [alarm.decode(), *[[name, (await redis.call("GET", name)).decode()] for name in names]]
    )
    ids = re.compile("|".join(rf"(?<![\w.]){re.escape(name.rpartition(':')[2])}(?![\w.])" for name in names))
    shape = ids.sub(lambda found: found[0] + "COPY", model)

    async def copy(numbers, due):
        for start in range(0, len(numbers), BATCH):
            commands = []
            for number in numbers[start : start + BATCH]:
                member, *records = json.loads(shape.replace("COPY", f"{number:06}"))
                commands += [["MSET", *(part for pair in records for part in pair)]]
                commands += [["ZADD", keyspace.alarms("telegram"), repr(due), member]]
            await redis.transact(commands)

    return copy


async def commands_run(redis):
    return Counter({name: each["calls"] for name, each in (await redis.call("INFO", "commandstats")).items()})


async def timed(stage, work):
    before, start = await commands_run(stage.redis), time.perf_counter()
    await work()
    return time.perf_counter() - start, await commands_run(stage.redis) - before


async def open_games(stage):
    await games(stage, 1)
    copy, found, made = await copier(stage), [], 0
    teams = [await games(stage, 3) for _ in SIZES]
    await (await games(stage, 1))[0].ada.say("quixotic 2")  # This and the sweep load what they need.
    await stage.store.sweep()
    for size, matches in zip(SIZES, teams, strict=True):
        await copy(range(made, size), stage.now + HOUR)
        made, moves, sweeps = size, [], []
        while (await stage.redis.call("INFO", "persistence"))["aof_rewrite_in_progress"]:
            time.sleep(0.5)  # noqa: ASYNC251 (nothing else is running)
        for match in matches:
            for player, text in script(match):
                player.type(text, match.group)
                await stage.hear()
                moves.append(await timed(stage, stage.bot.inbox.drain))
                await stage.settle()
        for number in range(50):
            await copy(range(size - number - 1, size - number), stage.now)
            sweeps.append(await timed(stage, stage.store.sweep))
        await stage.bot.inbox.drain()
        found.append(
            [(median(t for t, _ in runs), sum((c for _, c in runs), Counter())) for runs in (moves, sweeps)]
        )
    return "; ".join(
        f"a {name} {1000 * small:.2f} ms with {SIZES[0]} games and {1000 * large:.2f} ms with {SIZES[1]}, "
        + ("the same commands" if few == many else f"other commands: {many - few} more, {few - many} fewer")
        for name, (small, few), (large, many) in zip(("move", "sweep"), *found, strict=True)
    )


async def reminders(stage, count=10_000):
    [model] = await games(stage, 1)
    await (await copier(stage))(range(count), stage.now + 2 * HOUR)
    stage.now += 2 * HOUR - 1
    await model.ada.say("quixotic 9")
    stage.now, start = stage.now + 1, time.perf_counter()
    await stage.store.sweep()
    model.bram.type(f"/guess {model.red[0]}", model.group)
    await hear_all(stage)
    [first], _ = await stage.store.inbox.claim(1)
    await stage.store.inbox.pause(first, 0)
    await stage.bot.inbox.drain()
    seconds, queued = time.perf_counter() - start, Counter()
    async for name in stage.redis.scan(f"{stage.store.outbox.name}:items:*"):
        queued[sum("⏰" in item.decode() for item in await stage.redis.call("LRANGE", name, 0, -1))] += 1
    [first_out], _ = await stage.store.outbox.claim(1)
    is_first = (first.chat, first_out.chat) == (str(model.group.id), (await model.table()).home)
    again = sum(chats for times, chats in queued.items() if times > 1)
    return f"{queued[1]} queued once and {again} more often, in {seconds:.0f} s; live first: {is_first}"


async def leaderboard(stage):
    """The middle page of today's global table, with the asker's own row."""
    ada, random, found, made = stage.player("Ada"), Random(0), [], 0
    league, day = League(Family.DAILY, "en"), str(day_of(stage.now))
    for command in ("/public Fox", "/daily", "/resign yes"):
        await ada.say(command)
    for size in SIZES:
        for start in range(made, size, BATCH):
            work = stage.store.work()
            for id_ in map("p{}".format, range(start, start + BATCH)):
                row = Days().plus(random.randint(0, 8), random.randint(1, 8))
                work.add(Person(id=id_, name=id_, public_name=id_))
                work.add(Ledger(id=f"{id_}:{day}", rows={league.name: {id_: row}}))
                work.ranking(league, day).put(id_, row.merit)
            await work.write_unchecked()
        made, times = size, []
        for _ in range(100):
            ada.type(f"/leaderboard daily global {size // 20}")
            await stage.hear()
            times.append((await timed(stage, stage.bot.inbox.drain))[0])
            assert (await stage.settle()).text.count(" in ") >= 10
        found.append(f"{1000 * median(times):.1f} ms with {size} players")
    return "a page takes " + " and ".join(found)

"""A restore goes in small batches, and is all or nothing however it ends."""

import asyncio
import gzip
import os
import signal
import sys
import threading
import tracemalloc

import pytest

from chatbot.hosting import archive, backup, batches
from chatbot.hosting.archive import Entry
from chatbot.hosting.restore import restore
from chatbot.messages.platform import CannotStart, Outage
from chatbot.store import keyspace
from chatbot.store.connection import Connection, HalfRestored
from chatbot.store.store import Store
from tests.hosting.test_backup import everything

KILLED_AT_THE_THIRD_BATCH = """
import asyncio, itertools, os, pathlib, signal, sys
from chatbot.store.connection import Connection
from chatbot.hosting.restore import restore

class Doomed(Connection):
    batches = itertools.count(1)

    async def run(self, script, *raw, **given):
        if script == "restore" and next(self.batches) == 3:
            os.kill(os.getpid(), signal.SIGKILL)
        return await super().run(script, *raw, **given)

asyncio.run(restore(Doomed(sys.argv[1]), pathlib.Path(sys.argv[2])))
"""


def entry(name, kind, *values, lives=None):
    return Entry(key=keyspace.PREFIX + name, type=kind, lives=lives, values=list(values))


def save(file, entries):
    with archive.writing(file) as write:
        for each in entries:
            write(each)
    return file


def filler(count, name="note"):
    return (entry(f"{name}:{number}", "string", "x" * 2000) for number in range(count))


def before_each_batch(redis, monkeypatch, step):
    run, seen = redis.run, []

    async def watched(script, *raw, **given):
        if script == "restore":
            seen.append(sum(map(len, raw)))
            await step(len(seen))
        return await run(script, *raw, **given)

    monkeypatch.setattr(redis, "run", watched)
    return seen


@pytest.fixture
def file(tmp_path):
    return save(tmp_path / "saved", filler(1000))


async def test_large_keys_go_in_small_batches_and_arrive_whole(redis, tmp_path, monkeypatch):
    members = [f"ø{number}" for number in range(30_000)]
    pairs = [part for number, member in enumerate(members) for part in (member, str(number))]
    large = [
        entry("string", "string", "€" * 200_000, lives=10**6),
        entry("list", "list", *members, *[""] * 10_000, lives=10**6),
        entry("hash", "hash", *pairs),
        entry("zset", "zset", *pairs),
    ]
    sizes = before_each_batch(redis, monkeypatch, lambda _: asyncio.sleep(0))
    await restore(redis, save(tmp_path / "saved", large))
    assert max(sizes) < batches.MOST_BYTES + 100
    await backup.back_up(redis, tmp_path / "again")
    again = {each.type: each for each in archive.read(tmp_path / "again")}
    for each in large:
        order = sorted if each.type == "hash" else list
        assert order(again[each.type].values) == order(each.values)
        assert bool(again[each.type].lives) == bool(each.lives)


async def test_the_last_line_of_a_key_counts(redis, tmp_path):
    lines = [
        entry("list", "list", "old", lives=10**6),
        entry("gone", "string", "old"),
        entry("inbox:telegram:items:1", "list", "old"),
        entry("inbox:telegram:items:2", "none"),
        *filler(100),
        entry("list", "list", "new"),
        entry("gone", "none"),
        entry("inbox:telegram:items:1", "none"),
        entry("inbox:telegram:items:2", "list", "new"),
    ]
    await restore(redis, save(tmp_path / "saved", lines))
    assert {name: found for name, found in (await everything(redis)).items() if b":note:" not in name} == {
        b"codenames:list": ([b"new"], False),
        b"codenames:inbox:telegram:items:2": ([b"new"], False),
    }
    assert await redis.call("ZRANGE", "codenames:inbox:telegram:ready", 0, -1) == [b"2"]


async def test_no_bot_uses_a_store_whose_restore_was_killed_and_the_next_restore_starts_afresh(
    redis, redis_url, file, tmp_path
):
    url = f"{redis_url}?db=3"
    other = Connection(url)
    await other.call("SET", "another program's", "key")
    process = await asyncio.create_subprocess_exec(sys.executable, "-c", KILLED_AT_THE_THIRD_BATCH, url, file)
    assert await process.wait() == -signal.SIGKILL
    assert 2 < await other.call("DBSIZE") < 1000
    with pytest.raises(HalfRestored, match="run `codenames-bot restore` again"):
        await other.adopt()
    running = Store(other, "telegram", lambda: 0)
    for step in (running.listen, running.sweep, lambda: running.inbox.claim(1)):
        with pytest.raises(Outage, match="has not ended"):
            await step()
    assert await restore(other, save(tmp_path / "earlier", filler(5, "earlier"))) == 5
    await other.adopt()
    assert len(await everything(other)) == 5 + 1
    assert await other.call("GET", "another program's") == b"key"
    assert await redis.call("DBSIZE") == 0
    await other.close()


async def test_a_file_that_is_damaged_at_its_end_changes_nothing(redis, file):
    file.write_bytes(file.read_bytes()[:-8] + b"\0" * 8)
    with pytest.raises(CannotStart, match="damaged"):
        await restore(redis, file)
    assert await redis.call("DBSIZE") == 0


async def test_a_pipe_that_is_cut_short_leaves_the_store_empty_and_a_whole_one_restores(redis, file):
    pipe, whole = file.with_name("pipe"), file.read_bytes()
    os.mkfifo(pipe)
    cut = gzip.compress(b"".join(gzip.decompress(whole).splitlines(True)[:-1]))
    threading.Thread(target=pipe.write_bytes, args=[cut], daemon=True).start()
    with pytest.raises(CannotStart, match="cut short"):
        await restore(redis, pipe)
    assert await everything(redis) == {}
    await redis.check()
    threading.Thread(target=pipe.write_bytes, args=[whole], daemon=True).start()
    assert await restore(redis, pipe) == 1000


async def test_a_redis_that_fills_up_is_emptied_again(redis, file, monkeypatch):
    before_each_batch(redis, monkeypatch, lambda n: redis.call("CONFIG", "SET", "maxmemory", int(n > 12)))
    with pytest.raises(Outage, match="full"):
        await restore(redis, file)
    assert await everything(redis) == {}
    await redis.check(writable=False)


async def test_a_restore_that_is_taken_over_stops_and_spoils_nothing(redis, redis_url, file, monkeypatch):
    other = Connection(redis_url)

    async def take_over(batch):
        if batch == 3:
            await restore(other, save(file.with_name("other"), filler(5, "other")))

    before_each_batch(redis, monkeypatch, take_over)
    with pytest.raises(CannotStart, match="Another restore"):
        await restore(redis, file)
    assert len(await everything(redis)) == 5
    await other.check()
    await other.close()


async def test_a_write_just_before_the_mark_is_kept_and_stops_the_restore(redis, file, monkeypatch):
    run = redis.run

    async def after_a_write(script, *raw, **given):
        await redis.call("SET", "codenames:late", "x", "NX")
        return await run(script, *raw, **given)

    monkeypatch.setattr(redis, "run", after_a_write)
    with pytest.raises(CannotStart, match="not empty"):
        await restore(redis, file)
    assert list(await everything(redis)) == [b"codenames:late"]
    await redis.check()


async def test_memory_does_not_grow_with_the_store(redis, tmp_path):
    async def peak(job):
        tracemalloc.start()
        try:
            await job
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peaks = []
    for count in (2000, 8000):
        await redis.call("FLUSHALL")
        file = save(tmp_path / "saved", filler(count, "long name " * 20))
        peaks.append([await peak(restore(redis, file)), await peak(backup.back_up(redis, file))])
    assert all(large < 1.4 * small for small, large in zip(*peaks, strict=True)), peaks

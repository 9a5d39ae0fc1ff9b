"""Restoring a backup into an empty store: in batches, but all or nothing.

During a restore the store's format marker holds a random lock value. No bot starts on a locked store, and a
running bot's scripts are refused. A restore that fails empties the store again. One that is killed leaves the
lock, and the next restore takes it over and starts afresh.
"""

import re
import secrets
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from chatbot.hosting import archive
from chatbot.hosting.archive import Entry
from chatbot.hosting.batches import Command, batches, commands_for
from chatbot.messages.platform import CannotStart, Outage
from chatbot.store import keyspace
from chatbot.store.connection import RESTORING, Connection, HalfRestored
from chatbot.store.migrations import current_format
from chatbot.store.upgrade import finish_upgrade

DELETED_AT_ONCE = 500
_ITEMS = re.compile(rf"({keyspace.PREFIX}(?:in|out)box:\w+):items:(.*)")


async def restore(redis: Connection, file: Path) -> int:
    """Fill an empty or half-restored store from a backup, and return how many entries it had."""
    _check(file)
    with suppress(HalfRestored):
        await redis.check()
    hold = _Hold(redis, (await redis.call("GET", keyspace.FORMAT) or b"").decode())
    if hold.marker.startswith(RESTORING):
        await hold.empty()
    else:
        await _take_if_empty(redis, hold)
    restored, is_old = 0, False

    def commands() -> Iterator[Command]:
        nonlocal restored, is_old
        for entry in archive.read(file):
            restored += entry.type != "none"
            is_old = is_old or entry.is_old_record
            yield from _commands(entry)
        if is_old:
            yield [b"SET", keyspace.UPGRADING.encode(), b""]

    try:
        for batch in batches(commands()):
            await hold.write(batch)
    except BaseException:
        with suppress(Outage, CannotStart):  # The mark then stays, as it does after a kill.
            await hold.empty()
            await hold.release()
        raise
    await hold.release()
    await finish_upgrade(redis)
    return restored


class _Hold:
    """A restore's lock on the store. Each step fails if another restore has changed the marker."""

    def __init__(self, redis: Connection, marker: str) -> None:
        self._redis, self.marker = redis, marker

    async def take(self) -> None:
        """Take the lock with a new value, so that an earlier restore's late batches are refused."""
        await self._mark(RESTORING + secrets.token_hex(8))

    async def release(self) -> None:
        await self._mark(str(current_format()))

    async def empty(self) -> None:
        await self.take()
        names: list[str] = []
        async for name in self._redis.scan(f"{keyspace.PREFIX}*"):
            names.append(name)
            if len(names) == DELETED_AT_ONCE:
                await self._mark(self.marker, deleting=names)
                names = []
        await self._mark(self.marker, deleting=names)

    async def write(self, batch: list[Command]) -> None:
        words = (word for command in batch for word in command)
        await self._run("restore", *words, mark=self.marker, sizes=list(map(len, batch)))

    async def _mark(self, marker: str, deleting: Sequence[str] = ()) -> None:
        await self._run("restoring", old=self.marker, new=marker, names=deleting)
        self.marker = marker

    async def _run(self, script: str, *raw: bytes, **given: object) -> None:
        if not await self._redis.run(script, *raw, key=keyspace.FORMAT, **given):
            raise CannotStart("Another restore has taken this store over, or Redis has lost its data.")


def _check(file: Path) -> None:
    """Refuse a bad file before anything changes. A pipe is read only once, and checked as it goes."""
    with suppress(OSError):  # Reading it names the cause.
        if file.is_fifo():
            return
    archive.check(file)


async def _take_if_empty(redis: Connection, hold: _Hold) -> None:
    if await _is_empty(redis):  # Never lock a store in use: after a kill, the next restore would wipe it.
        await hold.take()
        if await _is_empty(redis):  # A running bot could write until now.
            return
        await hold.release()
    raise CannotStart("This store is not empty. Restore into a new CODENAMES_DATA_DIR or an empty database.")


async def _is_empty(redis: Connection) -> bool:
    async for name in redis.scan(f"{keyspace.PREFIX}*"):
        if not (archive.PASSING.fullmatch(name) or name.startswith(keyspace.uptime(""))):
            return False
    return True


def _commands(entry: Entry) -> Iterator[Command]:
    yield from commands_for(entry)
    if queued := _ITEMS.fullmatch(entry.key):
        ready, chat = f"{queued[1]}:ready".encode(), queued[2].encode()
        yield [b"ZREM", ready, chat] if entry.type == "none" else [b"ZADD", ready, b"0", chat]

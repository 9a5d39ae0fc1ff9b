"""Backing up a store while bots run on it.

Redis keys are read in batches. Meanwhile every Lua script lists the keys that it writes in a journal, and
those are read again. The last of them are read atomically, so the backup shows that one moment.
"""

import logging
from collections.abc import AsyncIterator
from itertools import count
from pathlib import Path
from typing import Any

from chatbot.hosting import archive
from chatbot.hosting.archive import Entry
from chatbot.messages.platform import CannotStart
from chatbot.store import keyspace
from chatbot.store.connection import Connection

BATCH = 500  # The most Redis keys in a batch. Large keys make it smaller, or a slow link would time out.
BATCH_BYTES = 256 * 1024
ROUNDS = 1000  # Of re-reading changed keys. After that, the rest are read at once.
PATIENCE = 60  # Seconds until the journal of a backup that has died is dropped.

log = logging.getLogger(__name__)


async def back_up(redis: Connection, file: Path) -> int:
    """Save the store to a file, and return how many entries it saved. A Redis key can have several."""
    saved = 0
    with archive.writing(file) as write:
        async for found in _read_all(redis):
            write(entry := _entry(*found))
            saved += entry.type != "none"
        if not saved:
            raise CannotStart("This store is empty. Check CODENAMES_DATA_DIR or CODENAMES_REDIS_URL.")
    return saved


def _entry(key: bytes, kind: bytes, lives: int, content: bytes | list[bytes]) -> Entry:
    values = [each.decode(errors="replace") for each in (content if isinstance(content, list) else [content])]
    entry = Entry.model_validate(
        {"key": key, "type": kind.decode(), "lives": None if lives < 0 else lives + 1, "values": values}
    )
    try:
        entry.check_record()
    except ValueError:
        log.warning("A record cannot be read, and is saved as set aside", extra={"record": entry.key})
        return entry.model_copy(update={"key": keyspace.aside(entry.key)})  # As the bot itself would.
    return entry


async def _read_all(redis: Connection) -> AsyncIterator[list[Any]]:
    async def export(**given: object) -> tuple[bool, list[list[Any]]]:
        answer = await redis.run("export", patience=PATIENCE, most=BATCH, **given)
        if not answer:
            raise CannotStart("Redis lost track of the backup. Run it again.")
        return bool(answer[0]), answer[1]

    if not await redis.run("journal", patience=PATIENCE):
        raise CannotStart(f"Another backup is running. If it has died, try again in {PATIENCE} seconds.")
    names, most = list[str](), 1
    async for name in redis.scan(f"{keyspace.PREFIX}*"):
        if not archive.PASSING.fullmatch(name):
            names.append(name)
        if len(names) == most:
            _, batch = await export(names=names)
            names, most = [], min(BATCH, 2 * most, 1 + most * BATCH_BYTES // _size(batch))
            for found in batch:
                yield found
    for found in (await export(names=names))[1]:
        yield found
    for round_ in count():
        has_ended, batch = await export(last=round_ >= ROUNDS)
        for found in batch:
            yield found
        if has_ended:
            return


def _size(batch: list[list[Any]]) -> int:
    return sum(
        len(key) + (sum(map(len, content)) if isinstance(content, list) else len(content))
        for key, _, _, content in batch
    )

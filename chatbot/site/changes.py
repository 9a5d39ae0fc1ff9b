"""Waking the pages that show a record when any worker commits a change to it."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress

from chatbot.messages.platform import Outage
from chatbot.store import keyspace
from chatbot.store.connection import Connection

LISTEN_AGAIN = 1  # Seconds, while Redis is away.


class Watch:
    """One page's interest in some records."""

    def __init__(self, watches: defaultdict[str, set["Watch"]]) -> None:
        self._watches, self._ids, self.woken = watches, set[str](), asyncio.Event()

    def follow(self, ids: Iterable[str]) -> bool:
        """Watch just these records from now on, and return whether any is new."""
        before, self._ids = self._ids, set(ids)
        for id_ in before - self._ids:
            self._watches[id_].discard(self)
            if not self._watches[id_]:
                del self._watches[id_]
        for id_ in self._ids - before:
            self._watches[id_].add(self)
        return bool(self._ids - before)

    async def wait(self, seconds: float) -> bool:
        """Return whether something changed within that time."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self.woken.wait()
        has_changed = self.woken.is_set()
        self.woken.clear()
        return has_changed


class Changes:
    """One subscription to Redis, for all of this worker's pages."""

    def __init__(self, redis: Connection) -> None:
        self._redis, self._watches = redis, defaultdict[str, set[Watch]](set)
        self.is_closed = False

    @asynccontextmanager
    async def listening(self) -> AsyncIterator[None]:
        """Listen inside the block. After it every stream ends, and its page reconnects."""
        task = asyncio.create_task(self._listen())
        try:
            yield
        finally:
            self.is_closed = True
            self._wake(list(self._watches))
            task.cancel()
            await asyncio.wait([task], timeout=1)

    async def _listen(self) -> None:
        while not self.is_closed:
            with suppress(Outage):
                async for changed in self._redis.messages(keyspace.CHANGES):
                    # None says that the subscription has just begun, so anything may have been missed.
                    self._wake(list(self._watches) if changed is None else changed.split())
            self._wake(list(self._watches))
            await asyncio.sleep(LISTEN_AGAIN)

    @contextmanager
    def watching(self, *ids: str) -> Iterator[Watch]:
        watch = Watch(self._watches)
        watch.follow(ids)
        try:
            yield watch
        finally:
            watch.follow(())

    def _wake(self, ids: Iterable[str]) -> None:
        for id_ in ids:
            for watch in self._watches.get(id_, ()):
                watch.woken.set()

"""The one door to Redis. Every way in which it can be away becomes an `Outage`."""

import json
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from importlib.resources import files
from typing import Any

from redis import exceptions
from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from chatbot.messages.platform import CannotStart, Outage
from chatbot.store import keys
from chatbot.store.records import FORMAT

_AWAY = (
    exceptions.ConnectionError,
    exceptions.TimeoutError,
    exceptions.OutOfMemoryError,
    exceptions.ReadOnlyError,
    OSError,
)
_AWAY_CODES = ("MISCONF", "BUSY", "MASTERDOWN", "NOREPLICAS")


class Connection:
    def __init__(self, url: str) -> None:
        try:
            # No retries: the library's would run a script twice. Our callers know what is safe to repeat.
            pool = BlockingConnectionPool.from_url(url, max_connections=32, retry=Retry(NoBackoff(), 0))
        except ValueError:
            raise CannotStart(
                "CODENAMES_REDIS_URL must look like redis://host:6379/0 or unix:///path."
            ) from None
        self._redis = Redis.from_pool(pool)
        folder = files(__package__) / "scripts"
        # The first line makes a full or read-only Redis refuse a script before it starts.
        start = "#!lua\n" + (folder / "queue.lua").read_text("utf-8")
        self._scripts = {
            script.name.removesuffix(".lua"): self._redis.register_script(start + script.read_text("utf-8"))
            for script in folder.iterdir()
        }

    async def check(self) -> None:
        """Refuses a store that this version cannot use. Marks a new one with its format."""
        with _outages():
            try:
                stored = await self._redis.set(keys.FORMAT, FORMAT, nx=True, get=True)
            except exceptions.AuthenticationError:
                raise CannotStart("Redis refused the password in CODENAMES_REDIS_URL.") from None
            except exceptions.ResponseError as error:
                if "syntax" not in str(error):
                    raise
                raise CannotStart("The bot needs Redis 7.0 or newer.") from None
        if stored and int(stored) > FORMAT:
            raise CannotStart("This store was written by a newer version of the bot. Upgrade the bot.")

    async def call(self, *command: str | float) -> Any:
        with _outages():
            return await self._redis.execute_command(*command)  # type: ignore[no-untyped-call]

    async def run(self, script: str, *raw: bytes, **given: object) -> Any:
        with _outages():
            return await self._scripts[script](args=[json.dumps(given), *raw])

    async def scan(self, pattern: str) -> AsyncIterator[str]:
        with _outages():
            async for name in self._redis.scan_iter(pattern, 1000):
                yield name.decode()

    async def signals(self, channel: str) -> AsyncIterator[None]:
        with _outages():
            async with self._redis.pubsub() as subscription:
                await subscription.subscribe(channel)
                while True:
                    if await subscription.get_message(timeout=2):
                        yield

    async def close(self) -> None:
        await self._redis.aclose()


@contextmanager
def _outages() -> Iterator[None]:
    try:
        yield
    except _AWAY as error:
        raise Outage(f"Redis is away ({type(error).__name__})") from None
    except exceptions.ResponseError as error:
        code = str(error).partition(" ")[0]
        if code not in _AWAY_CODES:
            raise
        raise Outage(f"Redis cannot write ({code})") from None

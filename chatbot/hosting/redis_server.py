"""Connecting to the host's Redis, or starting the bot's own."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import count
from typing import Any

from chatbot.hosting.settings import Settings
from chatbot.store.connection import Connection
from chatbot.store.embedded import EmbeddedRedis
from chatbot.store.records import DAY

FIRST_COMPACTION = 60


@asynccontextmanager
async def redis_of(
    settings: Settings,
) -> AsyncIterator[tuple[Connection, Callable[[], Coroutine[Any, Any, None]]]]:
    """Yield a Redis connection, and a job that looks after the bot's own server."""
    async with AsyncExitStack() as stack:
        embedded = None
        if settings.redis_url:
            url = settings.redis_url.get_secret_value()
        else:
            embedded = stack.enter_context(EmbeddedRedis(settings.data_dir))
            url = embedded.url
        redis = Connection(url)
        stack.push_async_callback(redis.close)

        async def keep_alive() -> None:
            for second in count():
                await asyncio.sleep(1)
                if embedded:
                    await asyncio.to_thread(embedded.ensure_running)
                if embedded and second % DAY == FIRST_COMPACTION:
                    await redis.compact()

        yield redis, keep_alive

"""Makes calls cheaper than the library's defaults do."""

import asyncio
from typing import Any

import httpx

from chatbot.frontends.telegram.receiving import CarefulRequest

CONNECTIONS = 12  # Enough for Telegram's 30 messages a second, at 400 ms each.


class ThriftyRequest(CarefulRequest):
    def __init__(self) -> None:
        # Reading a body first sends it in one write, instead of three for each of its fields.
        hooks = {"event_hooks": {"request": [httpx.Request.aread]}}
        super().__init__(CONNECTIONS, read_timeout=20, pool_timeout=20, httpx_kwargs=hooks)
        self._free = asyncio.Semaphore(CONNECTIONS)

    async def do_request(self, *args: Any, **kwargs: Any) -> tuple[int, bytes]:
        # They wait here, because httpx goes through every connection for each request that waits there.
        async with self._free:
            return await super().do_request(*args, **kwargs)

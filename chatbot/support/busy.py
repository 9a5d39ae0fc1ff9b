"""Letting less urgent work wait while a chat is being answered."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager


class Busy:
    def __init__(self) -> None:
        self._answers, self._is_idle = 0, asyncio.Event()

    @contextmanager
    def answering(self) -> Iterator[None]:
        self._answers += 1
        self._is_idle.clear()
        try:
            yield
        finally:
            self._answers -= 1
            if not self._answers:
                self._is_idle.set()

    async def over(self) -> None:
        """Return once no answer is under way."""
        if self._answers:
            await self._is_idle.wait()

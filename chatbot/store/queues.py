"""Inboxes and outboxes: a list for each chat, which one worker at a time holds under a lease."""

import secrets
from collections.abc import AsyncIterator, Iterable
from dataclasses import dataclass
from math import inf
from typing import Any, Protocol

from chatbot.messages.platform import Clock, Outage
from chatbot.store import keyspace
from chatbot.store.connection import Connection

LEASE = 4.0
LONGEST_PAUSE = 300


@dataclass(eq=False)
class Claim:
    queue: str
    chat: str
    token: str
    items: list[bytes]  # The first few. Empty once the chat has been let go.
    own_faults: int = 0  # The first item's tries that a lapsed lease or an error of ours has used.
    failed_calls: int = 0  # Its tries that the chat service has failed.

    def move_on(self, items: list[bytes]) -> None:
        """Take the items that are left once the first is finished."""
        self.items, self.own_faults, self.failed_calls = items, 0, 0


class Worker(Protocol):
    @property
    def is_idle(self) -> bool: ...

    def take(self, claims: list[Claim]) -> None:
        """Start work on these chats."""


class Queue:
    def __init__(self, redis: Connection, box: keyspace.Box, frontend: str, clock: Clock) -> None:
        self._redis, self._clock = redis, clock
        self.name = keyspace.queue(box, frontend)
        self._away_at = -inf  # When Redis last failed this queue.
        self.worker: Worker | None = None  # The one that is running in this process.

    async def accept(self, **given: object) -> None:
        """Run `accept.lua`. An idle worker's claim shares the call, which saves it a wait for the disk."""
        worker = self.worker
        if worker and worker.is_idle:
            worker.take((await self._claim("accept", 1, **given))[0])
        else:
            await self._redis.run("accept", queue=self.name, now=self._clock(), **given)

    async def claim(self, most: int) -> tuple[list[Claim], float | None]:
        """Lease the most urgent chats. Return their claims, and when the next held chat comes free."""
        return await self._claim("claim", most)

    async def renew(self, claims: Iterable[Claim]) -> None:
        await self._hold(claims, LEASE, let_go=False)

    async def pause(
        self, claim: Claim, seconds: float, *, own_faults: int = 0, failed_calls: int = 0
    ) -> None:
        """Let the chat go for a while, and count any failed tries against its first item."""
        claim.items = []
        await self._hold(
            [claim],
            min(seconds, LONGEST_PAUSE),
            let_go=True,
            own_faults=own_faults,
            failed_calls=failed_calls,
        )

    async def is_idle(self) -> bool:
        return not await self._redis.call("EXISTS", f"{self.name}:ready", f"{self.name}:held")

    async def size(self) -> int:
        return sum([await self._redis.call("ZCARD", f"{self.name}:{part}") for part in ("ready", "held")])

    async def longest_wait(self) -> float:
        """Return the seconds that the oldest item has waited."""
        first = await self._redis.call("ZRANGE", f"{self.name}:since", 0, 0)
        since = await self._redis.call("ZSCORE", f"{self.name}:since", first[0]) if first else None
        return max(0, self._clock() - float(since)) if since else 0

    def signals(self) -> AsyncIterator[object]:
        """Yield whenever there may be new work."""
        return self._redis.messages(self.name)

    async def _claim(self, script: str, most: int, **given: object) -> tuple[list[Claim], float | None]:
        now, token = self._clock(), secrets.token_hex(8)
        soonest, found = await self._run(
            script,
            now=now,
            ends=now + LEASE,
            token=token,
            most=most,
            longest_pause=LONGEST_PAUSE,
            # No lease can be renewed while Redis is away, so one that lapses then says nothing of its item.
            counts_lapses=not 0 <= now - self._away_at < 2 * LEASE,
            **given,
        )
        claims = [Claim(self.name, chat.decode(), token, *rest) for chat, *rest in found]
        return claims, float(soonest) if soonest else None

    async def _hold(self, claims: Iterable[Claim], seconds: float, *, let_go: bool, **tries: int) -> None:
        held = [{"chat": claim.chat, "token": claim.token} for claim in claims]
        await self._run("hold", claims=held, ends=self._clock() + seconds, let_go=let_go, **tries)

    async def _run(self, script: str, **given: object) -> Any:
        try:
            return await self._redis.run(script, queue=self.name, **given)
        except Outage:
            self._away_at = self._clock()
            raise

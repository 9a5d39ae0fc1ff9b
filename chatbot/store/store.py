"""The store as one chat service's workers use it: its queues, alarms, pacing and leases."""

import secrets
from collections.abc import Sequence
from functools import lru_cache
from math import inf
from typing import NamedTuple, get_args

from chatbot.messages.incoming import Flooded, FromPerson, Moved, Pressed, Said, Update
from chatbot.messages.platform import Clock, Pace
from chatbot.messages.pushes import PUSH
from chatbot.store import keyspace
from chatbot.store.connection import Connection
from chatbot.store.items import written
from chatbot.store.queues import LEASE, Claim, Queue
from chatbot.store.records import Bookmark
from chatbot.store.work import LONGEST_GAP, Work

# Longer than the day for which Telegram repeats an update, and shorter than the week after which
# it reuses ids.
REMEMBER_UPDATES = 36 * 3600
SWEEP_BATCH = 500
FROM_ONE_PERSON = Pace("from", interval=1, burst=30)


class Vitals(NamedTuple):
    unheard: float  # Seconds since any worker could last hear the chat service.
    inbox: int  # Chats that have work there.
    outbox: int
    alarms: int
    oldest: dict[str, float]  # For each queue, the seconds that its oldest item has waited.
    faults: list[str]  # The kinds that were met lately.


class Store:
    def __init__(self, redis: Connection, frontend: str, clock: Clock, *, pacing: bool = False) -> None:
        self._redis, self._token, self._pacing = redis, secrets.token_hex(8), pacing
        self.frontend, self.clock = frontend, clock
        self.inbox = Queue(redis, "inbox", frontend, clock)
        self.shared = Queue(redis, "inbox", keyspace.SHARED, clock)
        self.outbox = Queue(redis, "outbox", frontend, clock)
        self.pushes = Queue(redis, "outbox", PUSH, clock)
        self.questions = Queue(redis, "questions", frontend, clock)
        self._delayed_edits = {"set": keyspace.delayed(frontend), "queue": self.outbox.name, "by": "chat"}

    def work(self, claim: Claim | None = None) -> Work:
        return Work(
            self._redis, self.frontend, self.clock(), _likely(claim.queue, claim.chat) if claim else None
        )

    def reading(self, reader: str) -> Work:
        return Work(self._redis, self.frontend, self.clock(), _likely("page", reader))

    async def accept(self, updates: Sequence[tuple[str, Update]]) -> None:
        """Put updates in their chats' inboxes. One whose id has come before is dropped."""
        entries = [
            {
                "mark": keyspace.accepted(self.frontend, id_),
                "chat": update.address,
                "item": written(update),
                **self._limit(update),
                **({"moved": {"old": update.old, "new": update.new}} if isinstance(update, Moved) else {}),
            }
            for id_, update in updates
        ]
        await self.inbox.accept(updates=entries, remember=REMEMBER_UPDATES)

    async def heartbeat(self) -> None:
        await self._run("heartbeat", key=keyspace.uptime(self.frontend), longest_gap=LONGEST_GAP)

    async def sweep(self) -> bool:
        """Move the due alarms into their inboxes, and return whether there were any."""
        sources = [
            {"set": keyspace.alarms(self.frontend), "queue": self.inbox.name, "by": "address"},
            {"set": keyspace.alarms(keyspace.SHARED), "queue": self.shared.name, "by": "address"},
            self._delayed_edits,
        ]
        moved = 0
        while batch := (await self._sweep(sources))[0]:
            moved += batch
            if batch < SWEEP_BATCH:
                break
        return moved > 0

    async def sweep_edits(self) -> float:
        """Move the delayed edits that are due into their outboxes. Return the seconds until the next is."""
        _, due = await self._sweep([self._delayed_edits])
        return max(0, float(due or inf) - self.clock())

    async def pace(self, paces: Sequence[Pace]) -> float:
        """Count one send and return 0, or return the seconds to wait. All workers share the count."""
        limits = [{"key": keyspace.pace(self.frontend, pace.name), **pace._asdict()} for pace in paces]
        return await self._run("pace", paces=limits) if limits else 0

    async def listen(self, seconds: float = LEASE) -> bool:
        """Take or renew the intake's lease for that long, and return whether this process has it.

        0 gives it up.
        """
        key = keyspace.intake(self.frontend)
        return bool(
            await self._run(
                "listen", key=key, token=self._token, ends=self.clock() + seconds, longest=2 * LEASE
            )
        )

    async def last_event(self) -> str:
        """Return the id of the last event that was stored from the chat service's stream, if any."""
        id_: bytes | None = await self._redis.call("GET", keyspace.last_event(self.frontend))
        return (id_ or b"").decode(errors="replace")

    async def note_event(self, id_: str) -> None:
        await self._redis.call("SET", keyspace.last_event(self.frontend), id_)

    async def bookmark(self, player: str) -> None:
        record = Bookmark(id=self.frontend, player=player)
        await self._redis.call("SET", keyspace.record(record.kind, record.id), record.to_json())

    async def vitals(self) -> Vitals:
        beat = await self._redis.call("HGET", keyspace.uptime(self.frontend), "beat")
        alarms = sum(
            [
                await self._redis.call("ZCARD", keyspace.alarms(each))
                for each in {self.frontend, keyspace.SHARED}
            ]
        )
        faults = [
            what
            for what in get_args(keyspace.Fault)
            if await self._redis.call("EXISTS", keyspace.fault(what))
        ]
        queues = {"inbox": self.inbox, "questions": self.questions, "outbox": self.outbox, PUSH: self.pushes}
        oldest = {name: await queue.longest_wait() for name, queue in queues.items()}
        oldest["inbox"] = max(oldest["inbox"], await self.shared.longest_wait())
        return Vitals(
            self.clock() - float(beat or 0),
            sum(
                [
                    await queue.size()
                    for queue in {each.name: each for each in (self.inbox, self.shared)}.values()
                ]
            ),
            await self.outbox.size(),
            alarms,
            oldest,
            faults,
        )

    def _limit(self, update: Update) -> dict[str, object]:
        if not (self._pacing and isinstance(update, Said | Pressed)):
            return {}
        who = update.sender.account if update.sender else update.address
        notice = Flooded(**{name: getattr(update, name) for name in FromPerson.model_fields})
        pace = {"key": keyspace.pace(self.frontend, f"{update.kind}:{who}"), **FROM_ONE_PERSON._asdict()}
        # Count by when it was sent, or what waited through downtime would look like a flood.
        sent_at = (update.sent_at if isinstance(update, Said) else None) or self.clock()
        return {"pace": pace, "at": sent_at, "notice": written(notice)}

    async def _sweep(self, sources: list[dict[str, str]]) -> tuple[int, bytes | None]:
        moved, due = await self._redis.run("sweep", now=self.clock(), sources=sources, most=SWEEP_BATCH)
        return moved, due

    async def _run(self, script: str, **given: object) -> float:
        return float(await self._redis.run(script, now=self.clock(), **given) or 0)


@lru_cache(maxsize=4096)
def _likely(queue: str, chat: str) -> dict[str, None]:
    """Return the Redis keys that a chat's next update is likely to read.

    Its updates read much the same ones. This is only a guess at their names, never their content.
    """
    return {}

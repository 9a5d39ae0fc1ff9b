"""The unit of work: what one update reads and wants written, committed whole or not at all."""

import hashlib
import logging
from collections.abc import Sequence
from typing import TypeVar, cast

from pydantic import ValidationError

from chatbot.messages.incoming import Alarm, Chime, Update
from chatbot.messages.outgoing import Outgoing, Post
from chatbot.store import keys
from chatbot.store.connection import Connection
from chatbot.store.queues import Claim
from chatbot.store.ranking import Ranking
from chatbot.store.records import DAY, Record, StoredResult
from scoring.tables import League

R = TypeVar("R", bound=Record)
MOST_LIKELY, LARGEST_LIKELY = 32, 8192  # Keys, and bytes in each.
KEPT_ASIDE = 1000
ASIDE_FOR = 30 * DAY
LONGEST_GAP = 3  # Seconds without a heartbeat that are not yet downtime.
log = logging.getLogger(__name__)


class Conflict(Exception):
    """A record changed after it was read. Decide again."""


class Work:
    """Loaded records can be changed in place: the commit writes those that differ."""

    def __init__(
        self, redis: Connection, frontend: str, now: float, likely: dict[str, None] | None = None
    ) -> None:
        """`likely` has the keys that such work has read before. The first read fetches them all."""
        self._redis, self._frontend, self._now = redis, frontend, now
        self._likely, self._fetched = {} if likely is None else likely, dict[str, bytes | None]()
        self._read: dict[str, bytes | None] = {}
        self._unreadable: set[str] = set()
        self.background = False  # Whether its messages wait behind live replies.
        self.cause: str | None = None  # The person whose update this is.
        self.discard()

    def discard(self) -> None:
        """Forget every change. What was read is still checked at the commit."""
        self._records: dict[str, Record | None] = {}
        self._writes: list[list[str]] = []
        self._pushes: list[dict[str, object]] = []

    async def load(self, kind: type[R], id_: str | None) -> R | None:
        if id_ is None:
            return None
        if (name := keys.record(kind.kind, id_)) not in self._records:
            await self.load_all(kind, [id_])
        return cast("R | None", self._records[name])

    async def load_all(self, kind: type[R], ids: Sequence[str]) -> list[R]:
        """Those that exist. One that cannot be read is set aside, and counts as absent."""
        names = [keys.record(kind.kind, id_) for id_ in ids]
        if unread := [name for name in names if name not in self._read and name not in self._records]:
            await self._fetch(unread)
        for name in names:
            if name not in self._records:
                self._records[name] = self._parse(kind, name)
        return [cast(R, record) for name in names if (record := self._records[name])]

    def was_unreadable(self, kind: type[Record], id_: str) -> bool:
        return keys.record(kind.kind, id_) in self._unreadable

    def add(self, record: R) -> R:
        """A new record. Unless its id was loaded first, the commit checks that it is free."""
        name = keys.record(record.kind, record.id)
        self._read.setdefault(name, None)
        self._records[name] = record
        return record

    def put(self, record: Record) -> None:
        """Whatever is there now, and with no check."""
        self._writes.append(_set(keys.record(record.kind, record.id), record.model_dump_json(), record))

    def remove(self, record: Record) -> None:
        name = keys.record(record.kind, record.id)
        self._records[name] = None
        self._writes.append(["DEL", name])

    def list_result(self, owner: str, result: StoredResult) -> None:
        self._writes.append(["RPUSH", keys.results(owner), result.id])

    async def results(self, owner: str, most: int = 0) -> list[StoredResult]:
        """The latest of a group or a person, or all of them. The oldest comes first."""
        ids = await self._redis.call("LRANGE", keys.results(owner), -most, -1)
        return await self.load_all(StoredResult, [id_.decode() for id_ in ids])

    def unlist_results(self, owner: str) -> None:
        self._writes.append(["DEL", keys.results(owner)])

    def ranking(self, league: League, period: str) -> Ranking:
        return Ranking(self._redis, self._writes, league, period)

    async def downtime(self) -> float:
        """All the seconds in which the bot could not hear its players, an outage that is on now included."""
        beat, total = await self._redis.call("HMGET", keys.uptime(self._frontend), "beat", "downtime")
        gap = self._now - float(beat or self._now)
        return float(total or 0) + (gap if gap > LONGEST_GAP else 0)

    def send(self, chat: str, message: Outgoing) -> None:
        if isinstance(message, Post) and self.cause:
            message = message.but(cause=self.cause)
        self._push("outbox", chat, message.model_dump_json())

    def report(self, update: Update) -> None:
        """Put an update of the bot's own in a chat's inbox, once."""
        item = update.model_dump_json()
        if all(push["item"] != item for push in self._pushes):
            self._push("inbox", update.address, item)

    def set_alarm(self, alarm: Alarm | Chime, due: float | None) -> None:
        name, member = keys.alarms(self._frontend), alarm.model_dump_json()
        self._writes.append(["ZREM", name, member] if due is None else ["ZADD", name, repr(due), member])

    def set_aside(self, claim: Claim) -> None:
        """Keep the claim's first item for the host to look at."""
        name, item = keys.aside(claim.queue), claim.items[0].decode(errors="replace")
        self._writes += [["LPUSH", name, item], ["LTRIM", name, "0", str(KEPT_ASIDE - 1)]]
        self._writes.append(["EXPIRE", name, str(ASIDE_FOR)])

    async def commit(self, claim: Claim, *, checked: bool = True) -> bool:
        """Finishes the claim's first item. False if another worker has the chat by now."""
        outcome, *rest = await self._redis.run(
            "commit",
            claim.items[0],
            queue=claim.queue,
            chat=claim.chat,
            token=claim.token,
            now=self._now,
            versions={name: _version(value) for name, value in self._read.items() if checked},
            writes=self._changes() + self._writes,
            pushes=self._pushes,
        )
        if outcome == b"conflict":
            raise Conflict
        claim.items = rest[0] if rest else []
        return bool(outcome == b"done")

    async def write_unchecked(self) -> None:
        """For the host's tools, which run while no bot does."""
        await self._redis.transact(self._changes() + self._writes)

    async def _fetch(self, names: list[str]) -> None:
        if missing := [name for name in names if name not in self._fetched]:
            missing = missing if self._fetched else list({*missing, *self._likely})
            self._fetched.update(zip(missing, await self._redis.call("MGET", *missing), strict=True))
        for name in names:
            self._read[name] = self._fetched[name]
            self._likely.pop(name, None)
            if len(self._fetched[name] or b"") < LARGEST_LIKELY:
                self._likely[name] = None
        while len(self._likely) > MOST_LIKELY:
            del self._likely[next(iter(self._likely))]

    def _parse(self, kind: type[R], name: str) -> R | None:
        stored = self._read[name]
        try:
            return None if stored is None else kind.model_validate_json(stored)
        except ValidationError:
            log.error("A record cannot be read, and is set aside", extra={"record": name})
            self._unreadable.add(name)
            return None

    def _changes(self) -> list[list[str]]:
        changes = []
        for name in self._unreadable:
            changes += [["RENAME", name, keys.aside(name)], ["EXPIRE", keys.aside(name), str(ASIDE_FOR)]]
        for name, record in self._records.items():
            if record and (value := record.model_dump_json()).encode() != self._read[name]:
                changes.append(_set(name, value, record))
        return changes

    def _push(self, box: keys.Box, chat: str, item: str) -> None:
        queue = keys.queue(box, self._frontend)
        self._pushes.append({"queue": queue, "chat": chat, "item": item, "background": self.background})


def _set(name: str, value: str, record: Record) -> list[str]:
    seconds = record.keep_for()
    return ["SET", name, value, *(["EX", str(seconds)] if seconds else [])]


def _version(value: bytes | None) -> str:
    """A record's version is the digest of its bytes, which Redis can work out for itself."""
    return "" if value is None else hashlib.sha1(value, usedforsecurity=False).hexdigest()

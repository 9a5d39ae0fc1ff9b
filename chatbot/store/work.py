"""The unit of work: what one update reads and wants written, committed whole or not at all."""

import asyncio
import hashlib
import logging
from collections import OrderedDict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import TypeVar, cast

from pydantic import TypeAdapter

from chatbot.messages.incoming import Alarm, Prompt, Update
from chatbot.messages.outgoing import Outgoing, Post, Refresh
from chatbot.messages.platform import Pace
from chatbot.messages.pushes import PUSH, Push
from chatbot.messages.questions import Question
from chatbot.store import keyspace
from chatbot.store.connection import Connection
from chatbot.store.contacts import Contacts, Search
from chatbot.store.game_records import GameRecord, Talk
from chatbot.store.homes import Chat, Person
from chatbot.store.items import written
from chatbot.store.lineup import Lineup
from chatbot.store.migrations import is_current, upgrade
from chatbot.store.queues import Claim
from chatbot.store.ranking import Ranking
from chatbot.store.records import DAY, OwnWords, PageAnswer, Record, StoredResult
from chatbot.store.tables import Table
from chatbot.store.usage import Usage
from engine.replay import RecordedMove
from scoring.leagues import League

R = TypeVar("R", bound=Record)
MOST_LIKELY, LARGEST_LIKELY = 32, 8192  # Redis keys, and bytes in each.
KEPT_ASIDE = 1000
ASIDE_FOR = 30 * DAY
FAULT_SHOWN_FOR = 2 * 3600
LONGEST_GAP = 3  # Seconds without a heartbeat that are not yet downtime.
_MOVE = TypeAdapter(RecordedMove, config={"hide_input_in_errors": True, "defer_build": True})
_SHOWN_ON_PAGES = {
    kind.kind for kind in (Table, GameRecord, Talk, Person, OwnWords, PageAnswer, Search, Contacts)
}
MOST_SPARES = 1000
# Parsed records that no unit of work holds, by Redis key, each with the bytes that it was parsed from.
_spares: OrderedDict[str, tuple[bytes, Record]] = OrderedDict()

log = logging.getLogger(__name__)


class Conflict(Exception):
    """The error for a record that changed after it was read. The handler must decide again."""


class Work:
    """A unit of work. Loaded records can be changed in place: the commit writes those that differ."""

    def __init__(
        self, redis: Connection, frontend: str, now: float, likely: dict[str, None] | None = None
    ) -> None:
        """Begin a unit of work.

        `likely` has the Redis keys that such work has read before. The first read fetches them all.
        """
        self._redis, self._frontend, self._now = redis, frontend, now
        self._likely, self._fetched = {} if likely is None else likely, dict[str, bytes | None]()
        self._read: dict[str, bytes | None] = {}
        self._is_setting_aside = False
        self._faults: set[keyspace.Fault] = set()
        self._upgraded: dict[str, bytes] = {}
        self._unreadable: set[str] = set()
        self.background = False  # Whether its messages wait behind live replies.
        self.cause: str | None = None  # The person whose update this is.
        self.discard()

    def reader(self) -> "Work":
        """Return a unit of work that sees what this one has fetched, and is never committed."""
        reader = Work(self._redis, self._frontend, self._now, self._likely)
        reader._fetched = self._fetched
        return reader

    def discard(self) -> None:
        """Forget every change. What was read is still checked at the commit."""
        self._records: dict[str, Record | None] = {}
        self._writes: list[list[str]] = []
        self._pushes: list[dict[str, object]] = []

    async def load(self, kind: type[R], id_: str | None) -> R | None:
        if id_ is None:
            return None
        if (name := keyspace.record(kind.kind, id_)) not in self._records:
            await self.load_all(kind, [id_])
        return cast("R | None", self._records[name])

    async def load_all(self, kind: type[R], ids: Sequence[str]) -> list[R]:
        """Load those that exist. One that cannot be read is set aside, and counts as absent."""
        names = [keyspace.record(kind.kind, id_) for id_ in ids]
        if unread := [name for name in names if name not in self._read and name not in self._records]:
            await self._fetch(unread)
        for name in names:
            if name not in self._records:
                self._records[name] = self._parse(kind, name)
        return cast("list[R]", [record for name in names if (record := self._records[name])])

    async def copies(self, kind: type[R], ids: Sequence[str]) -> list[R]:
        """Read many records, and parse them off the event loop. Any that cannot be read is left out.

        The commit neither checks nor writes them.
        """
        names = [keyspace.record(kind.kind, id_) for id_ in ids]
        stored = list(filter(None, await self._redis.call("MGET", *names))) if names else []
        return await asyncio.to_thread(lambda: list(_readable(kind, stored))) if stored else []

    async def obtain(self, blank: R) -> R | None:
        """Return the record with the blank's id, or else add the blank.

        None if that record is set aside: a blank must not take the place of what the host can mend.
        """
        kind = type(blank)
        if record := await self.load(kind, blank.id):
            return record
        return None if await self.is_set_aside(kind, blank.id) else self.add(blank)

    async def is_set_aside(self, kind: type[Record], id_: str) -> bool:
        """Whether a record is absent because it could not be read."""
        name = keyspace.record(kind.kind, id_)
        if await self.load(kind, id_):
            return False
        if name in self._unreadable or await self._redis.call("EXISTS", keyspace.aside(name)):
            self.note_fault("records")
            return True
        return False

    async def is_outdated(self, record: Record) -> bool:
        """Whether a loaded record has changed in the store since, so that the commit will conflict."""
        name = keyspace.record(record.kind, record.id)
        return bool(await self._redis.call("GET", name) != self._read[name])

    def add(self, record: R) -> R:
        """Add a record, or replace one that was loaded. Otherwise the commit checks that its id is free."""
        name = keyspace.record(record.kind, record.id)
        self._read.setdefault(name, None)
        self._records[name] = record
        return record

    def put(self, record: Record) -> None:
        """Write a record over whatever is there, with no check."""
        self._writes.append(_set(keyspace.record(record.kind, record.id), record.to_json(), record))

    def remove(self, kind: type[Record], id_: str) -> None:
        """Delete a record, and any copy of it that was set aside."""
        name = keyspace.record(kind.kind, id_)
        self._records[name] = None
        self._writes += [["DEL", name], ["DEL", keyspace.aside(name)]]

    def list_result(self, owner: str, result: StoredResult) -> None:
        self._writes.append(["RPUSH", keyspace.results(owner), result.id])

    async def results(self, owner: str, most: int = 0) -> list[StoredResult]:
        """Load the latest results of a group or a person, or all of them, oldest first."""
        return await self.load_all(StoredResult, await self.result_ids(owner, most))

    async def result_ids(self, owner: str, most: int = 0) -> list[str]:
        return [id_.decode() for id_ in await self._redis.call("LRANGE", keyspace.results(owner), -most, -1)]

    async def result_page(self, owner: str, skipped: int, most: int) -> tuple[list[StoredResult], int]:
        """Load some results of a group or a person, the latest first. Also return how many there are."""
        found = await self.load_all(StoredResult, await self.result_page_ids(owner, skipped, most))
        return found, await self.result_count(owner)

    async def result_page_ids(self, owner: str, skipped: int, most: int) -> list[str]:
        ids = await self._redis.call("LRANGE", keyspace.results(owner), -(skipped + most), -(skipped + 1))
        return [id_.decode() for id_ in reversed(ids)]

    async def result_count(self, owner: str) -> int:
        return int(await self._redis.call("LLEN", keyspace.results(owner)))

    def newly_listed(self, owner: str) -> list[str]:
        """Return the ids of the results that this unit of work adds to an owner's list."""
        return [write[2] for write in self._writes if write[:2] == ["RPUSH", keyspace.results(owner)]]

    def unlist_results(self, owner: str) -> None:
        self._writes.append(["DEL", keyspace.results(owner)])

    def list_move(self, table: str, move: RecordedMove) -> None:
        """Add a move to a running game's list. The commit's check of the table keeps the list in order."""
        self._writes.append(["RPUSH", keyspace.moves(table), _MOVE.dump_json(move).decode()])

    async def listed_moves(self, table: str) -> list[RecordedMove]:
        """Return a running game's moves, with those of this unit of work.

        Raises `ValueError` for a damaged one.
        """
        name = keyspace.moves(table)
        unwritten = [write[2] for write in self._writes if write[:2] == ["RPUSH", name]]
        return [
            _MOVE.validate_json(each) for each in (*await self._redis.call("LRANGE", name, 0, -1), *unwritten)
        ]

    def unlist_moves(self, table: str) -> None:
        self._writes.append(["DEL", keyspace.moves(table)])

    def ranking(self, league: League, period: str) -> Ranking:
        return Ranking(self._redis, self._writes, league, period)

    def lineup(self, key: str) -> Lineup:
        return Lineup(self._redis, self._writes, key)

    @property
    def usage(self) -> Usage:
        return Usage(self._redis, self._writes, self._now)

    async def pace(self, pace: Pace, who: str) -> float:
        """Count one use and return 0, or return the seconds to wait. It counts even with no commit."""
        limit = {"key": keyspace.pace(keyspace.SHARED, f"{pace.name}:{who}"), **pace._asdict()}
        return float(await self._redis.run("pace", now=self._now, paces=[limit]))

    async def downtime(self, service: str) -> float:
        """Return all the seconds in which the bot could not hear its players, a current outage included."""
        beat, total = await self._redis.call("HMGET", keyspace.uptime(service), "beat", "downtime")
        gap = self._now - float(beat or self._now)
        return float(total or 0) + (gap if gap > LONGEST_GAP else 0)

    def send(self, chat: str, message: Outgoing) -> None:
        if isinstance(message, Post) and self.cause:
            message = message.but(cause=self.cause)
        self._push("outbox", chat, written(message))

    def push(self, person: str, push: Push) -> None:
        item = {"queue": keyspace.queue("outbox", PUSH), "chat": person, "item": written(push)}
        self._pushes.append(item | {"background": self.background})

    def send_first(self, claim: Claim, messages: Sequence[Outgoing]) -> None:
        """Put messages in the place of the claim's first item."""
        self._writes.append(["LPUSH", f"{claim.queue}:items:{claim.chat}", *map(written, reversed(messages))])

    def send_once(self, refresh: Refresh) -> None:
        self._push_once("outbox", refresh.chat, written(refresh))

    def send_later(self, refresh: Refresh, seconds: float) -> None:
        """Put an edit in its outbox after a delay. If the same edit is waiting, the earlier time holds."""
        self._writes.append(
            [
                "ZADD",
                keyspace.delayed(self._service_of(refresh.chat)),
                "LT",
                repr(self._now + seconds),
                written(refresh),
            ]
        )

    def call_off(self, refresh: Refresh) -> None:
        self._writes.append(["ZREM", keyspace.delayed(self._service_of(refresh.chat)), written(refresh)])

    def report(self, update: Update) -> None:
        """Put an update of the bot's own in a chat's inbox, once."""
        self._push_once("inbox", update.address, written(update))

    def ask(self, question: Question) -> None:
        """Put a question to the AI partner, once. Each table's questions go in order."""
        self._push_once("questions", question.table, question.model_dump_json())

    def note_fault(self, what: keyspace.Fault) -> None:
        """Have `/health` show this kind of fault for a while."""
        self._faults.add(what)

    def set_alarm(self, alarm: Prompt, due: float | None, service: str) -> None:
        """Set an alarm among those of a chat service or the shared ones. A `due` of None removes it."""
        # Alarms are never migrated. Redis finds a member by its exact bytes, so a rewritten one could not be
        # removed.
        name, member = keyspace.alarms(service), alarm.model_dump_json()
        self._writes.append(["ZREM", name, member] if due is None else ["ZADD", name, repr(due), member])

    async def tables_with_alarms(self, home: str) -> list[str]:
        """Return the ids of a person's live tables, found by their alarms. This reads every shared alarm."""
        members = await self._redis.call("ZRANGE", keyspace.alarms(keyspace.SHARED), 0, -1)
        return [Alarm.model_validate_json(each).table for each in members if f'"{home}"'.encode() in each]

    def set_aside(self, claim: Claim) -> None:
        """Keep the claim's first item for the host to look at."""
        self._is_setting_aside = True
        self.note_fault("queues")
        name, item = keyspace.aside(claim.queue), claim.items[0].decode(errors="replace")
        self._writes += [["LPUSH", name, item], ["LTRIM", name, "0", str(KEPT_ASIDE - 1)]]
        self._writes.append(["EXPIRE", name, str(ASIDE_FOR)])

    async def commit(self, claim: Claim, *, checked: bool = True) -> bool:
        """Write the changes and finish the claim's first item.

        False if another worker has the chat by now.
        """
        if self._unreadable or self._is_setting_aside:
            await self._redis.require_own_format()
        writes = self._changes() + self._writes
        outcome, *rest = await self._redis.run(
            "commit",
            claim.items[0],
            queue=claim.queue,
            chat=claim.chat,
            token=claim.token,
            now=self._now,
            versions={name: _version(value) for name, value in self._read.items() if checked},
            writes=writes,
            pushes=self._pushes,
            channel=keyspace.CHANGES,
            changed=" ".join(_shown_on_pages(writes)),
        )
        if outcome == b"conflict":
            raise Conflict
        claim.move_on(rest[0] if rest else [])
        self._keep_unchanged(writes)
        return bool(outcome == b"done")

    async def write_unchecked(self) -> None:
        """Write the changes with no check, where nothing else writes or the last writer may win."""
        await self._redis.run("write", writes=self._changes() + self._writes)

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
        if (stored := self._read[name]) is None:
            return None
        parsed_from, spare = _spares.pop(name, (None, None))
        if parsed_from == stored and is_current(stored):
            return cast(R, spare)
        try:
            current = upgrade(kind.kind, stored)
            record = kind.from_json(current)
        except ValueError:
            log.error("A record cannot be read, and is set aside", extra={"record": name})
            self._unreadable.add(name)
            self.note_fault("records")
            return None
        if current is not stored:  # An upgrade alone is no change, or merely reading would write.
            self._upgraded[name] = record.to_json().encode()
        return record

    def _changes(self) -> list[list[str]]:
        changes = [_fault(what) for what in self._faults]
        for name in self._unreadable:
            aside = keyspace.aside(name)
            # A copy lives as long as its original would have. Touching it puts it in a backup's journal.
            changes += [["COPY", name, aside, "REPLACE"], ["TOUCH", aside], ["DEL", name]]
        for name, record in self._records.items():
            if record and (value := record.to_json()).encode() != self._upgraded.get(name, self._read[name]):
                changes.append(_set(name, value, record))
        return changes

    def _keep_unchanged(self, writes: list[list[str]]) -> None:
        """Hand the records that were only read to later units of work, which then need not parse them."""
        changed = {name for _, name, *_ in writes} | self._upgraded.keys()
        for name, record in self._records.items():
            if record and name not in changed and (stored := self._read[name]):
                _spares[name] = stored, record
        self._records = {}
        while len(_spares) > MOST_SPARES:
            _spares.popitem(last=False)

    def _service_of(self, chat: str) -> str:
        """Return the chat service that delivers to a chat. One on another service must have been loaded."""
        record = self._records.get(keyspace.record(Chat.kind, chat))
        return record.service if isinstance(record, Chat) else self._frontend

    def _push_once(self, box: keyspace.Box, chat: str, item: str) -> None:
        if all(push["item"] != item for push in self._pushes):
            self._push(box, chat, item)

    def _push(self, box: keyspace.Box, chat: str, item: str) -> None:
        queue = keyspace.queue(box, self._service_of(chat) if box == "outbox" else self._frontend)
        self._pushes.append({"queue": queue, "chat": chat, "item": item, "background": self.background})


def _readable(kind: type[R], stored: list[bytes]) -> Iterator[R]:
    for each in stored:
        with suppress(ValueError):
            yield kind.read(each)


def _set(name: str, value: str, record: Record) -> list[str]:
    seconds = record.keep_for()
    return ["SET", name, value, *(["EX", str(seconds)] if seconds else [])]


def _shown_on_pages(writes: list[list[str]]) -> Iterator[str]:
    """Yield the ids of the records among these writes that a page in a browser may be waiting on."""
    for _, name, *_ in writes:
        kind, _, id_ = name.removeprefix(keyspace.PREFIX).partition(":")
        if kind in _SHOWN_ON_PAGES:
            yield id_


def _fault(what: keyspace.Fault) -> list[str]:
    return ["SET", keyspace.fault(what), "", "EX", str(FAULT_SHOWN_FOR)]


def _version(value: bytes | None) -> str:
    """Return a record's version: the digest of its bytes, which Redis can work out for itself."""
    return "" if value is None else hashlib.sha1(value, usedforsecurity=False).hexdigest()

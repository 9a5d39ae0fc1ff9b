"""Rewriting the records of an older store that cannot be migrated one at a time: see `format_4.py`.

It runs once, before any worker starts. Chats go last, because the other steps read them in their old format.
So a run that is cut off can start again, and two can run at once.
"""

import json
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from functools import partial
from hashlib import sha1

from chatbot.messages.incoming import Alarm
from chatbot.store import keyspace
from chatbot.store.connection import Connection
from chatbot.store.contacts import PublicName
from chatbot.store.game_records import GameRecord
from chatbot.store.homes import Chat, Person
from chatbot.store.migrations import Json, is_current
from chatbot.store.records import (
    Alias,
    Attempt,
    DailyBoard,
    OwnWords,
    Record,
    SeenWords,
    StoredResult,
    WordOffer,
)
from chatbot.store.tables import Table
from chatbot.store.work import R
from engine.decency import skeleton

BATCH = 200
Writes = list[list[str]]


async def open_store(redis: Connection) -> None:
    """Mark a store with this release's format, and bring its records up to that."""
    await redis.adopt()
    await finish_upgrade(redis)


async def finish_upgrade(redis: Connection) -> None:
    if await redis.call("EXISTS", keyspace.UPGRADING):
        await _Upgrade(redis).run()
        await redis.call("DEL", keyspace.UPGRADING)


class _Upgrade:
    def __init__(self, redis: Connection) -> None:
        self._redis = redis
        self._services: dict[str, str] = {}  # By the id of a chat or a person.
        self._accounts: dict[str, str] = {}  # Each person's service and account.
        # The language of a group in which each player plays, for those with no private chat.
        self._languages: dict[str, str] = {}

    async def run(self) -> None:
        async for batch in self._old(Alias.kind):
            for _, alias in batch.values():
                self._note(alias)
        await self._rewrite(Table.kind, "chat", self._table)
        await self._rewrite(Person.kind, "private_chat", self._person)
        for kind in (OwnWords.kind, SeenWords.kind, WordOffer.kind):
            await self._rewrite(kind, "id", partial(self._words, kind))
        await self._rewrite(Chat.kind, "", self._chat)

    def _note(self, alias: Json) -> None:
        with suppress(LookupError, TypeError, ValueError):
            service, _, account = alias["id"].split(":", 2)
            self._services[alias["target"]], self._accounts[alias["target"]] = service, f"{service} {account}"

    def _table(self, data: Json, chat: Json) -> Writes:
        seats = data["game"]["seats"] if data.get("game") else []
        accounts = {
            seat["player"]: self._accounts[seat["player"]]
            for seat in seats
            if seat["player"] in self._accounts
        }
        service = data.get("service") or self._services.get(data["chat"], "")
        table = _upgraded(Table, data, chat=chat, service=service, accounts=accounts)
        writes = [_replacing(table)]
        if table.game and not (table.running or table.group or accounts):  # All its players are forgotten.
            writes += [["DEL", keyspace.record(kind.kind, table.id)] for kind in (Table, StoredResult)]
            return writes
        if table.game:
            record = GameRecord(id=table.id, start=table.game, meant=table.notes.meant)
            writes.append(["SET", keyspace.record(record.kind, record.id), record.to_json()])
        if table.game and (daily := table.daily):
            # A board's own record was kept for less long than it can now be played.
            board = DailyBoard(id=daily.id, variant=table.game.variant, board=table.game.board)
            writes += _keeping(board) + _keeping(Attempt(id=Attempt.id_of(table.home, daily), table=table.id))
        if table.group and chat:
            self._languages |= dict.fromkeys(table.players, str(chat["language"]))
        elif not table.group:
            # Its alarm rings once at the start, and is then set again among the shared ones.
            old = Alarm(
                address=f"table:{table.id}" if data.get("code") else chat.get("address", ""), table=table.id
            )
            writes.append(["ZREM", keyspace.alarms(service), old.model_dump_json()])
            if table.live or table.untold:
                alarm = Alarm(address=table.home, table=table.id).model_dump_json()
                writes.append(["ZADD", keyspace.alarms(keyspace.SHARED), "0", alarm])
        return writes

    def _person(self, data: Json, chat: Json) -> Writes:
        chat = chat or {"language": self._languages.get(data["id"], "en")}
        person = _upgraded(Person, data, chat=chat, service=self._services.get(data["id"], ""))
        if not person.public_name:
            return [_replacing(person)]
        taken = PublicName(id=skeleton(person.public_name), player=person.id, name=person.public_name)
        return [_replacing(person), ["SET", keyspace.record(taken.kind, taken.id), taken.to_json(), "NX"]]

    def _chat(self, data: Json, _: Json) -> Writes:
        return [_replacing(_upgraded(Chat, data, service=self._services.get(data["id"], "")))]

    def _words(self, kind: str, data: Json, chat: Json) -> Writes:
        """Move a private chat's words to its person."""
        if not chat.get("owner"):
            return []
        moved = data | {"id": data["id"].replace(chat["id"], chat["owner"], 1)}
        old, new = keyspace.record(kind, data["id"]), keyspace.record(kind, moved["id"])
        return [["COPY", old, new, "REPLACE"], ["SET", new, json.dumps(moved), "KEEPTTL"], ["DEL", old]]

    async def _rewrite(self, kind: str, chat_field: str, change: Callable[[Json, Json], Writes]) -> None:
        """Apply a change to each old record of a kind.

        It is given the old chat whose id is in `chat_field`.
        """
        async for batch in self._old(kind):
            ids = (str(data.get(chat_field)).partition(":")[0] for _, data in batch.values())
            chats = await self._redis.call("MGET", *(keyspace.record(Chat.kind, id_) for id_ in ids))
            changes = []
            for (name, (version, data)), chat in zip(batch.items(), chats, strict=True):
                # A damaged record stays as it is, and is set aside when it is next read.
                with suppress(AttributeError, LookupError, TypeError, ValueError):
                    changes.append({"key": name, "version": version, "writes": change(data, _if_old(chat))})
            await self._redis.run("upgrade", changes=changes)

    async def _old(self, kind: str) -> AsyncIterator[dict[str, tuple[str, Json]]]:
        """Yield the records of a kind that have an older format, in batches, each with its version."""
        names = [name async for name in self._redis.scan(keyspace.record(kind, "*"))]
        for start in range(0, len(names), BATCH):
            some = names[start : start + BATCH]
            stored = zip(some, await self._redis.call("MGET", *some), strict=True)
            if batch := {
                name: (sha1(raw, usedforsecurity=False).hexdigest(), data)
                for name, raw in stored
                if (data := _if_old(raw))
            }:
                yield batch


def _if_old(raw: bytes | None) -> Json:
    """Return a stored record if it is JSON of an older format, and otherwise an empty one."""
    with suppress(ValueError, RecursionError):
        if raw and not is_current(raw) and isinstance(data := json.loads(raw), dict):
            return data
    return {}


def _upgraded(kind: type[R], data: Json, **related: object) -> R:
    return kind.read(json.dumps(data | {"related": related}).encode())


def _replacing(record: Record) -> list[str]:
    return ["SET", keyspace.record(record.kind, record.id), record.to_json(), "KEEPTTL"]


def _keeping(record: Attempt | DailyBoard) -> Writes:
    """Write a record unless it is there, and give it its whole life."""
    key = keyspace.record(record.kind, record.id)
    return [["SET", key, record.to_json(), "NX"], ["EXPIRE", key, str(record.keep_for())]]

"""`codenames-bot reports`, `ban` and `unban`. They work while the bot runs."""

import asyncio
import secrets
from collections.abc import Iterator
from datetime import UTC, datetime
from math import inf

from chatbot.messages.incoming import BanOrder
from chatbot.messages.platform import CannotStart, Clock
from chatbot.store import keyspace
from chatbot.store.connection import Connection
from chatbot.store.contacts import REPORT_LIFE, Ban, Report
from chatbot.store.homes import Person
from chatbot.store.store import Store
from chatbot.store.upgrade import open_store
from chatbot.store.work import Work
from chatbot.usecases.strangers.relations import marks_of

PATIENCE, POLL = 10, 0.05  # Seconds.
BATCH = 500  # People who are read at once.


class Moderation:
    def __init__(self, redis: Connection, clock: Clock, patience: float = PATIENCE) -> None:
        self._redis, self._store, self._patience = redis, Store(redis, keyspace.SHARED, clock), patience

    async def reports(self) -> str:
        """Return the open reports, the oldest first."""
        reports = await self._open_reports(await self._work())
        return "\n\n".join("\n".join(_lines(report)) for report in reports) or "No report is open."

    async def close(self, id_: str) -> str:
        work = await self._work()
        if await work.load(Report, id_) is None:
            raise CannotStart(f"No report has the id {as_text(id_)}.")
        await _close(work, [id_])
        return f"Closed report {id_}."

    async def ban(self, player: str) -> str:
        """Close a player's reports, and have a bot ban them: only a bot can tell the other players."""
        work = await self._work()
        theirs = [report for report in await self._open_reports(work) if report.accused == player]
        person = await work.load(Person, player)
        if not (theirs or person):
            raise CannotStart(f"Nobody has the id {as_text(player)}. `codenames-bot reports` shows ids.")
        # The order has the hashes, since a /forgetme can be handled before it.
        marks = {*(mark for report in theirs for mark in report.marks), *(marks_of(person) if person else ())}
        ids = [player, *([] if person else await self._now_known_as(marks))]
        orders = [BanOrder(address=id_, marks=tuple(sorted(marks))) for id_ in ids]
        await self._store.accept([(secrets.token_hex(8), order) for order in orders])
        await _close(work, [report.id for report in theirs])
        for _ in range(round(self._patience / POLL)):
            if await self._store.work().load(Ban, player):
                return f"Banned {player}."
            await asyncio.sleep(POLL)
        return f"No bot has answered. The ban of {player} takes effect as soon as one runs."

    async def unban(self, player: str) -> str:
        work = await self._work()
        person = await work.load(Person, player)
        bans = await work.load_all(Ban, [player, *(marks_of(person) if person else ())])
        if not bans:
            raise CannotStart(f"{as_text(player)} is not banned.")
        for id_ in {id_ for ban in bans for id_ in (ban.player, *ban.marks)}:
            work.remove(Ban, id_)
        await work.write_unchecked()
        return f"Lifted the ban of {player}."

    async def _work(self) -> Work:
        await open_store(self._redis)
        return self._store.work()

    async def _now_known_as(self, marks: set[str]) -> list[str]:
        """Return the new ids of someone who was forgotten or merged. Only reading everyone finds them."""
        stem, found = keyspace.record(Person.kind, ""), []
        ids = sorted({name.removeprefix(stem) async for name in self._redis.scan(f"{stem}*")})
        for at in range(0, len(ids), BATCH):
            people = await self._store.work().load_all(Person, ids[at : at + BATCH])
            found += [person.id for person in people if marks.intersection(marks_of(person))]
        return found

    async def _open_reports(self, work: Work) -> list[Report]:
        ids = await work.lineup(keyspace.REPORTS).between(self._store.clock() - REPORT_LIFE, inf, most=-1)
        return await work.load_all(Report, ids)


def as_text(typed: str) -> str:
    """Spell out whatever a terminal would obey or hide, such as an escape code or a line break."""
    return "".join(each if each.isprintable() else each.encode("unicode_escape").decode() for each in typed)


def _lines(report: Report) -> Iterator[str]:
    when = datetime.fromtimestamp(report.at, UTC).strftime("%Y-%m-%d %H:%M UTC")
    names = as_text(", ".join(report.names))
    yield f"Report {report.id}, {when}, about {report.accused} ({names}), from {report.by}"
    roles = {report.accused: "accused", report.by: "reporter"}
    for kind, quotes in (("clue", report.clues), ("talk", report.talk)):
        for quote in quotes:
            yield f"  {kind}, {roles.get(quote.by, 'other')}: {as_text(quote.text)}"
    yield f"  To act: codenames-bot ban {report.accused}, or codenames-bot reports --close {report.id}"


async def _close(work: Work, ids: list[str]) -> None:
    for id_ in ids:
        work.remove(Report, id_)
        work.lineup(keyspace.REPORTS).drop(id_)
    await work.write_unchecked()

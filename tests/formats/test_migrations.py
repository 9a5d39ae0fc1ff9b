"""A change to what is stored needs a new format, and a new format reads the old and shuts out older code."""

import json
from datetime import date

import pytest

from chatbot.hosting import archive, backup
from chatbot.messages.platform import CannotStart
from chatbot.store import keyspace, migrations
from chatbot.store.homes import Person
from chatbot.store.migrations import current_format, upgrade
from chatbot.store.records import Ledger
from tests.formats import shapes as stored
from tests.support.match import begun


@pytest.fixture
def newer_release(monkeypatch):
    """Returns a function that makes this the next release, with one more migration."""
    return lambda **changes: monkeypatch.setattr(migrations, "MIGRATIONS", [*migrations.MIGRATIONS, changes])


def saved_shapes():
    return json.loads(stored.file_of(current_format()).read_text("utf-8"))


def test_what_is_stored_has_the_shape_of_its_format():
    assert stored.shapes() == saved_shapes(), "add a migration, and run `python -m tests.formats.shapes`"


def test_a_new_field_changes_the_shape(monkeypatch):
    class Taller(Person):
        height: int = 0

    monkeypatch.setattr(stored, "KINDS", [Taller if kind is Person else kind for kind in stored.KINDS])
    assert set(stored.shapes()["person"]) - set(saved_shapes()["person"]) == {
        ".height: type=integer default=0"
    }


async def test_the_marker_rises_when_a_newer_release_starts_and_the_older_then_refuses(
    redis, newer_release, monkeypatch
):
    await redis.adopt()
    newer_release()
    await redis.check()  # As `doctor` does.
    assert int(await redis.call("GET", keyspace.FORMAT)) == current_format() - 1
    await redis.adopt()
    monkeypatch.undo()
    with pytest.raises(CannotStart, match="newer version"):
        await redis.adopt()
    assert int(await redis.call("GET", keyspace.FORMAT)) == current_format() + 1


async def test_records_and_queue_items_are_upgraded_once_as_they_are_read(stage, newer_release):
    match = await begun(stage)
    match.ada.type("/rules", match.group)
    await stage.hear()
    await stage.bot.inbox.drain()
    match.ada.type("/help", match.group)
    await stage.hear()
    newer_release(
        person=lambda person: person.update(name=person["name"] + "!"),
        inbox=lambda update: update.update(text="/board"),
        outbox=lambda post: post["text"].append({"text": " (old)"}),
    )
    rules, board = await stage.settle()
    assert rules.text.endswith(" (old)")
    assert "Cleo!," in board.text
    assert "(old)" not in board.text
    await match.cleo.say("/timezone Oslo")
    assert (await stage.person(match.cleo)).name == "Cleo"


async def test_reading_an_old_record_does_not_write_it(stage, newer_release):
    match = await begun(stage)
    name = keyspace.record("table", match.id)
    before = await stage.redis.call("GET", name)
    newer_release()
    assert "No clue" in (await match.ada.say("/history", match.group)).text
    assert await stage.redis.call("GET", name) == before


async def test_a_backup_is_upgraded_as_it_is_read(stage, newer_release, tmp_path):
    await begun(stage)
    await backup.back_up(stage.redis, tmp_path / "saved")
    newer_release(chat=lambda chat: chat.update(colour="red"))
    with pytest.raises(CannotStart, match="damaged"):
        archive.check(tmp_path / "saved")


@pytest.mark.parametrize("raw", [b"", b"[]", b"7", b'{"format":0}', b'{"format":99,"id":"x"}', b"[" * 10**5])
def test_what_no_format_has_cannot_be_upgraded(raw):
    with pytest.raises(ValueError, match=r"."):
        upgrade("person", raw)


def test_a_streak_of_format_3_goes_on():
    streak = {"kind": "streak", "last_day": "2026-03-10", "run": 4, "longest": 6}
    raw = json.dumps({"format": 3, "id": "ada:all", "rows": {"streaks:en": {"ada": streak}}})
    streak = Ledger.model_validate_json(upgrade("ledger", raw.encode())).rows["streaks:en"]["ada"]
    assert (streak.on(date(2026, 3, 11)), streak.longest) == (4, 6)
    assert streak.plus(date(2026, 3, 11)).on(date(2026, 3, 11)) == 5

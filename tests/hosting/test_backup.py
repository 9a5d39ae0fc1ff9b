import gzip
import json

import pytest

from chatbot.hosting import archive, backup
from chatbot.hosting.restore import restore
from chatbot.messages.platform import CannotStart
from chatbot.store import keyspace, sign_ins
from chatbot.store.connection import Connection
from chatbot.usecases.people import guests
from tests.support.match import begun
from tests.support.stage import HOUR

READS = {
    b"string": ["GET"],
    b"hash": ["HGETALL"],
    b"list": ["LRANGE", 0, -1],
    b"zset": ["ZRANGE", 0, -1, "WITHSCORES"],
}


async def everything(redis):
    found = {}
    for name in await redis.call("KEYS", "*"):
        if not name.endswith((b":ready", b":format", b":since")) and b":times:" not in name:
            command, *rest = READS[await redis.call("TYPE", name)]
            found[name] = (await redis.call(command, name, *rest), await redis.call("TTL", name) > 0)
    return found


async def move_house(redis, file):
    await redis.call("FLUSHALL")
    await restore(redis, file)


@pytest.fixture
async def saved(stage, tmp_path):
    await begun(stage)
    await backup.back_up(stage.redis, tmp_path / "saved")
    return tmp_path / "saved"


async def test_a_restored_game_keeps_its_queued_move_and_its_reminder(stage, tmp_path):
    match = await begun(stage)
    match.ada.type("quixotic 2")
    await stage.hear()
    before = await everything(stage.redis)
    await backup.back_up(stage.redis, tmp_path / "saved")
    await move_house(stage.redis, tmp_path / "saved")
    assert await everything(stage.redis) == before
    await stage.settle()
    assert (await stage.wait(2 * HOUR)).reminders.notified == {match.bram.id}
    assert (tmp_path / "saved").stat().st_mode & 0o777 == 0o600


async def test_a_backup_shows_one_moment_though_games_go_on(stage, tmp_path, monkeypatch):
    match, run, moments = await begun(stage), stage.redis.run, []
    await match.ada.say("quixotic 9")
    moves = iter([*(f"/guess {word}" for word in match.red), "/rematch", "/begin"])

    async def with_moves_between(script, *raw, **given):
        if script == "export" and (move := next(moves, None)):
            await match.bram.say(move, match.group)
            moments.append(move)
        return await run(script, *raw, **given)

    monkeypatch.setattr(backup, "BATCH", 3)
    monkeypatch.setattr(stage.redis, "run", with_moves_between)
    await backup.back_up(stage.redis, tmp_path / "saved")
    at_the_end = await everything(stage.redis)
    await move_house(stage.redis, tmp_path / "saved")
    assert len(moments) == 11
    assert await everything(stage.redis) == at_the_end


async def test_a_guest_who_comes_during_a_backup_is_in_it(stage, tmp_path, monkeypatch):
    await begun(stage)
    context, run, tokens = stage.bot.service.looking(), stage.redis.run, []
    guest = guests.admit(context, "en", None)

    async def with_a_guest_after_the_scan(script, *raw, **given):
        if script == "export" and "last" in given and not tokens:
            tokens.append(await sign_ins.issue(context.work, "browser", guest, context.now))
        return await run(script, *raw, **given)

    monkeypatch.setattr(stage.redis, "run", with_a_guest_after_the_scan)
    await backup.back_up(stage.redis, tmp_path / "saved")
    at_the_end = await everything(stage.redis)
    await move_house(stage.redis, tmp_path / "saved")
    assert keyspace.record("person", guest.id).encode() in at_the_end
    assert await everything(stage.redis) == at_the_end


def edited(change):
    return lambda data: gzip.compress(change(gzip.decompress(data)))


@pytest.mark.parametrize(
    ("spoil", "says"),
    [
        (lambda data: data[:-5], "cut short"),
        (lambda data: data[: len(data) // 2], "cut short"),
        (edited(lambda text: b"".join(text.splitlines(True)[:-1])), "cut short"),
        (lambda data: b"", "no backup of this bot"),
        (lambda data: b"REDIS0011", "no backup of this bot"),
        (edited(lambda text: b'{"some": "json"}\n'), "no backup of this bot"),
        (edited(lambda text: text.replace(b'"format": ', b'"format": 9')), "newer version"),
        (edited(lambda text: text.replace(b"assassin", b"butler")), "damaged at line"),
        (edited(lambda text: text.replace(b'"codenames:chat', b'"other:chat')), "damaged at line"),
        (edited(lambda text: text + text), "goes on after its end"),
        (lambda data: data[:-8] + b"\0" * 8, "damaged"),
    ],
)
async def test_a_file_that_is_cut_foreign_or_newer_is_refused(saved, spoil, says):
    saved.write_bytes(spoil(saved.read_bytes()))
    with pytest.raises(CannotStart, match=says):
        archive.check(saved)


async def test_a_store_that_is_not_empty_is_left_as_it_is(stage, saved):
    before = await everything(stage.redis)
    with pytest.raises(CannotStart, match="not empty"):
        await restore(stage.redis, saved)
    assert await everything(stage.redis) == before


async def test_a_backup_that_fails_leaves_the_last_one_whole(stage, saved):
    before = saved.read_bytes()
    await stage.redis.call("SADD", keyspace.JOURNAL, "")
    with pytest.raises(CannotStart, match="Another backup is running"):
        await backup.back_up(stage.redis, saved)
    assert [file.name for file in saved.parent.iterdir()] == ["saved"]
    assert saved.read_bytes() == before


async def test_an_unreadable_record_does_not_spoil_a_backup(stage, tmp_path):
    await stage.redis.call("SET", keyspace.record("table", "x"), json.dumps({"id": "x"}))
    await backup.back_up(stage.redis, tmp_path / "saved")
    assert [entry.key for entry in archive.read(tmp_path / "saved")] == ["codenames:aside:table:x"]


async def test_a_full_redis_can_be_backed_up(stage, saved):
    await stage.redis.call("CONFIG", "SET", "maxmemory", 1)
    await stage.redis.check(writable=False)
    assert await backup.back_up(stage.redis, saved) == len(list(archive.read(saved))) > 10


async def test_an_empty_store_does_not_replace_a_backup(stage, saved):
    await stage.redis.call("FLUSHALL")
    with pytest.raises(CannotStart, match="is empty"):
        await backup.back_up(stage.redis, saved)
    assert list(archive.read(saved))


async def test_a_database_that_redis_lacks_is_named(redis_url):
    with pytest.raises(CannotStart, match="refuses the database"):
        await Connection(f"{redis_url}?db=99").check()

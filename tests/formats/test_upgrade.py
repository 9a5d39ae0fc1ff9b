"""Facts that move from one record to another at an upgrade all arrive, even if that is cut off."""

import json
from collections import defaultdict
from pathlib import Path

import pytest

from chatbot.hosting import archive
from chatbot.hosting.batches import commands_for
from chatbot.messages.platform import Outage
from chatbot.store import keyspace, upgrade
from chatbot.store.game_records import GameRecord
from chatbot.store.homes import Chat, Person
from chatbot.store.records import Attempt, DailyBoard, OwnWords
from chatbot.store.tables import Table
from tests.formats import make

FOLDER = Path(__file__).parent
OLD = [file for version in (1, 2, 3) for file in make.fixtures(FOLDER, version)]


async def as_it_was(redis, file):
    """Fills the store as an older release left it, and returns its records by kind and id."""
    old = defaultdict(dict)
    for entry in archive.read(file):
        for command in commands_for(entry):
            await redis.call(*command)
        if entry.is_old_record:
            _, kind, id_ = entry.key.split(":", 2)
            old[kind][id_] = json.loads(entry.values[0])
    await redis.call("SET", keyspace.FORMAT, 3)
    return old


async def contents(redis):
    names = [name for kind in archive.KINDS async for name in redis.scan(keyspace.record(kind.kind, "*"))]
    return dict(zip(names, await redis.call("MGET", *names), strict=True))


@pytest.mark.parametrize("file", OLD, ids=lambda file: file.stem)
async def test_people_and_tables_get_what_their_chats_had(stage, file):
    old, work = await as_it_was(stage.redis, file), stage.store.work()
    await upgrade.open_store(stage.redis)
    for id_, was in old["person"].items():
        person, chat = await work.load(Person, id_), old["chat"].get(was["private_chat"])
        [identity] = person.identities
        assert old["alias"][f"{identity.service}:person:{was['account']}"]["target"] == id_
        if chat:
            assert (person.language, person.latest, person.private_chat) == (
                chat["language"],
                chat["tables"],
                chat["id"],
            )
            assert person.settings.model_dump().items() >= chat["settings"].items()
            assert (await work.load(Chat, chat["id"])).service == identity.service
    for id_, was in old["words"].items():
        assert (await work.load(OwnWords, old["chat"][id_]["owner"] or id_)).words == was["words"]
    for id_, was in old["table"].items():
        table, chat = await work.load(Table, id_), old["chat"][was["chat"]]
        assert table.home == (chat["owner"] or chat["id"])
        assert table.settings.model_dump().items() >= chat["settings"].items()
        assert table.game is None or (await work.load(GameRecord, id_)).start == table.game
        assert bool(table.notes.seen_by) == bool(
            table.running and (table.game.rules.has_clock or table.game.key_holders)
        )
    shared = await stage.redis.call("ZRANGE", keyspace.alarms(keyspace.SHARED), 0, -1)
    assert {json.loads(each)["table"] for each in shared} == {
        t.id for t in await stage.tables() if t.live and not t.group
    }


@pytest.mark.parametrize("steps", range(6))
async def test_an_upgrade_that_is_cut_off_ends_the_same_at_the_next_start(redis, monkeypatch, steps):
    await as_it_was(redis, OLD[-1])
    await upgrade.open_store(redis)
    whole, run, left = await contents(redis), redis.run, iter(range(steps))
    await redis.call("FLUSHDB")
    await as_it_was(redis, OLD[-1])

    async def until_cut(script, *raw, **given):
        if script == "upgrade" and next(left, None) is None:
            raise Outage("Redis is away")
        return await run(script, *raw, **given)

    with monkeypatch.context() as patch:
        patch.setattr(redis, "run", until_cut)
        patch.setattr(upgrade, "BATCH", 7)
        with pytest.raises(Outage):
            await upgrade.open_store(redis)
    await upgrade.open_store(redis)
    assert await contents(redis) == whole


@pytest.mark.parametrize(("outcome", "is_ranked"), [(None, True), ({"ending": "assassin"}, False)])
def test_hinted_practice_counts_unless_it_was_over(outcome, is_ranked):
    tables = (json.loads(entry.values[0]) for entry in archive.read(OLD[-2]) if ":table:" in entry.key)
    old = next(table for table in tables if table["solo"] and table["solo"]["kind"] == "practice")
    old["solo"]["hinted"], old["game"]["outcome"] = True, outcome and outcome | {"winner": None}
    solo = Table.read(json.dumps(old).encode()).solo
    assert (len(solo.hints), solo.is_ranked) == (1, is_ranked)


async def test_an_invited_game_whose_players_are_all_forgotten_is_erased(stage):
    old = await as_it_was(stage.redis, make.fixtures(FOLDER, 3)[1])
    [duet] = [table for table in old["table"].values() if table.get("code") and table.get("game")]
    duet["game"] |= {"outcome": {"ending": "resigned", "winner": None}, "phase": "over"}
    await stage.redis.call("SET", keyspace.record("table", duet["id"]), json.dumps(duet))
    players = [seat["player"] for seat in duet["game"]["seats"]]
    for id_, alias in old["alias"].items():
        if alias["target"] in players:
            await stage.redis.call(
                "DEL", keyspace.record("alias", id_), keyspace.record("person", alias["target"])
            )
    await upgrade.open_store(stage.redis)
    assert (
        await stage.redis.call("EXISTS", *(keyspace.record(kind, duet["id"]) for kind in ("table", "record")))
        == 0
    )


async def test_a_daily_board_that_had_expired_comes_back_from_a_game_on_it(stage):
    tables = []
    for file in OLD:
        await stage.redis.call("FLUSHALL")
        for id_ in (await as_it_was(stage.redis, file))["daily"]:
            await stage.redis.call("DEL", keyspace.record("daily", id_))
        await upgrade.open_store(stage.redis)
        for table in (each for each in await stage.tables() if each.daily):
            work, tables = stage.store.work(), [*tables, table]
            assert (await work.load(DailyBoard, table.daily.id)).board.words == table.game.board.words
            assert (await work.load(Attempt, Attempt.id_of(table.home, table.daily))).table == table.id
            assert await stage.redis.call("TTL", keyspace.record("daily", table.daily.id)) > 120 * 86400
    assert tables

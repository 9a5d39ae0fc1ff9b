"""A record that cannot be read is kept, is never replaced by a blank, and holds up nobody else."""

import pytest

from chatbot.chat.dispatch import HANDLERS
from chatbot.chat.grammar import Verb
from chatbot.hosting.rebuild import rebuild
from chatbot.messages.platform import CannotStart
from chatbot.store import keyspace
from chatbot.store.migrations import current_format
from chatbot.store.records import Alias, Ledger, Roster
from chatbot.usecases.reminders import reminding
from tests.support.match import begun
from tests.support.solo import Soloist
from tests.support.stage import HOUR

CANNOT_READ = "can’t read something that I stored"


async def damage(stage, kind, id_):
    stage.expects_errors, name = True, keyspace.record(kind, id_)
    whole = await stage.redis.call("GET", name)
    await stage.redis.call("SET", name, whole[:-1] + b',"unknown":1}', "KEEPTTL")
    return name, whole


@pytest.mark.parametrize("frontend", ["telegram", "signal"])
async def test_a_damaged_person_is_told_and_kept_for_the_host_to_mend(stage):
    match = await begun(stage)
    await match.bram.say("/timezone Oslo", match.group)
    name, whole = await damage(stage, "person", (await stage.person(match.bram)).id)
    for _ in range(2):
        assert CANNOT_READ in (await match.bram.say("/board", match.group)).text
    assert "Someone" in (await match.ada.say("/board", match.group)).text
    assert await stage.redis.call("GET", name) is None
    assert await stage.redis.call("TTL", keyspace.aside(name)) == -1
    assert (await stage.store.vitals()).faults == ["records"]
    await stage.redis.call("SET", name, whole)
    assert "Europe/Oslo" in (await match.bram.say("/timezone", match.group)).text


async def test_a_damaged_person_can_still_be_forgotten(stage):
    ada = stage.player("Ada")
    await ada.say("/timezone Oslo")
    name, _ = await damage(stage, "person", (await stage.person(ada)).id)
    await ada.say("/help")
    await ada.say("/forgetme yes")
    assert not await stage.redis.call("EXISTS", name, keyspace.aside(name))
    assert "no time zone" in (await ada.say("/timezone")).text


async def test_a_damaged_chat_is_told(stage):
    match = await begun(stage)
    name, _ = await damage(stage, "chat", (await match.table()).home)
    assert CANNOT_READ in (await match.ada.say("/new", match.group)).to(match.group).text
    assert await stage.redis.call("GET", name) is None


async def test_a_damaged_ledger_loses_no_stars_and_no_game(stage):
    ada = Soloist(stage)
    await ada.say("/campaign go")
    await ada.finish()
    before = (await ada.say("/campaign")).text
    name, _ = await damage(stage, "ledger", Ledger.id_of((await stage.person(ada)).id, "all"))
    assert CANNOT_READ in (await ada.say("/campaign")).text
    await ada.say("/solo operative")
    assert "Score" in (await ada.finish()).text
    assert await stage.redis.call("GET", name) is None
    assert await rebuild(stage.redis, stage.now) == 2
    assert (await ada.say("/campaign")).text == before


async def test_a_record_that_would_have_expired_still_does(stage):
    match = await begun(stage)
    await match.ada.say("/stop yes", match.group)
    name, _ = await damage(stage, "table", match.id)
    await match.ada.say("/board", match.group)
    assert await stage.redis.call("TTL", keyspace.aside(name)) > 0


async def test_an_update_that_conflicts_without_end_is_set_aside(stage, monkeypatch):
    async def claim_a_taken_id(request):
        request.work.add(Roster(id=(await match.table()).home))

    stage.expects_errors, match = True, await begun(stage)
    monkeypatch.setitem(HANDLERS, Verb.RULES, claim_a_taken_id)
    assert "Something went wrong" in (await match.ada.say("/rules", match.group)).text


async def test_an_alarm_that_keeps_failing_rings_again_later(stage, monkeypatch):
    stage.expects_errors, match = True, await begun(stage)
    with monkeypatch.context() as broken:
        broken.delattr(reminding, "remind")
        assert await stage.wait(2 * HOUR) == []
    assert (await stage.wait(HOUR)).reminders.notified == {match.ada.id}


@pytest.mark.parametrize("kind", ["person", "chat", "alias", "result"])
async def test_whatever_is_damaged_a_forgotten_person_leaves_nothing_behind(stage, kind):
    ada = Soloist(stage, "Adalheid")
    await ada.say("/solo operative")
    await ada.lose()
    ended, person = await ada.table(), await stage.person(ada)
    for text in ("/words " + ",".join(ended.game.board.words), "/daily on", "/daily"):
        await ada.say(text)
    alias = Alias.of_person("telegram", person.identities[0].account)
    await damage(
        stage,
        kind,
        {"person": person.id, "chat": person.private_chat, "alias": alias, "result": ended.id}[kind],
    )
    assert "forgotten you" in (await ada.say("/forgetme yes")).text
    kept = {name.split(b":")[1].decode() for name in await stage.redis.call("KEYS", "*")}
    assert kept & {"person", "alias", "aside", "words", "table", "result", "ledger", "alarms"} == set()


async def test_a_mended_chats_game_is_still_reminded(stage):
    match = await begun(stage)
    name, whole = await damage(stage, "chat", (await match.table()).home)
    await stage.wait(2 * HOUR)
    await stage.redis.call("SET", name, whole)
    assert (await stage.wait(HOUR)).reminders.notified == {match.ada.id}


async def test_a_damaged_word_list_is_not_taken_for_none(stage):
    match = await begun(stage)
    await match.ada.say("/words " + ",".join((await match.game()).board.words), match.group)
    await damage(stage, "words", (await match.table()).home)
    for text in ("/stop yes", "/rematch"):
        await match.ada.say(text, match.group)
    assert "can’t read this chat’s own words" in (await match.ada.say("/begin", match.group)).text
    await match.ada.say("/words remove", match.group)
    await match.deal()


async def test_a_rebuild_waits_for_a_damaged_result(stage):
    stage.expects_errors = True
    match = await begun(stage, "coop")
    await match.ada.say("/stop yes", match.group)
    await stage.redis.call("APPEND", keyspace.record("result", match.id), "x")
    with pytest.raises(CannotStart, match=match.id):
        await rebuild(stage.redis, stage.now)
    assert "mean 0.0" in (await match.ada.say("/leaderboard", match.group)).text


async def test_a_running_release_leaves_a_newer_ones_records_alone(stage, caplog):
    match = await begun(stage)
    name, _ = await damage(stage, "table", match.id)
    await stage.redis.call("SET", keyspace.FORMAT, current_format() + 1)
    assert await match.ada.say("/board", match.group) == []
    assert await stage.redis.call("EXISTS", name)
    assert "newer version" in caplog.text

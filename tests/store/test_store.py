"""The path of a move, on a real Redis."""

import asyncio

import pytest

from chatbot.chat.dispatch import HANDLERS
from chatbot.chat.grammar import Verb
from chatbot.messages.incoming import Closed
from chatbot.messages.platform import CannotStart, Outage
from chatbot.store import keyspace
from chatbot.store.queues import LEASE
from chatbot.store.records import SeenWords
from chatbot.store.work import Conflict, Work
from tests.support.match import begun
from tests.support.stage import HOUR


async def claimed(stage, address="1"):
    await stage.store.accept([(f"{address}:{stage.now}", Closed(address=address))])
    [claim], _ = await stage.store.inbox.claim(1)
    return claim


async def test_a_commit_is_refused_whole_if_anything_it_read_has_changed(stage):
    slow, quick = stage.store.work(), stage.store.work()
    assert await slow.load(SeenWords, "read") is None
    slow.add(SeenWords(id="written"))
    quick.add(SeenWords(id="read"))
    assert await quick.commit(await claimed(stage, "2"))
    claim = await claimed(stage)
    with pytest.raises(Conflict):
        await slow.commit(claim)
    assert await stage.store.work().load(SeenWords, "written") is None
    assert await stage.store.work().commit(claim)


async def test_a_dead_workers_chat_passes_on_and_its_late_commit_does_nothing(stage):
    dead, late = await claimed(stage), stage.store.work()
    assert (await stage.store.inbox.claim(1))[0] == []
    stage.now += LEASE
    [heir], _ = await stage.store.inbox.claim(1)
    late.add(SeenWords(id="late"))
    assert heir.items == dead.items
    assert not await late.commit(dead)
    assert await stage.store.work().load(SeenWords, "late") is None


async def test_a_renewed_lease_is_kept(stage):
    claim = await claimed(stage)
    stage.now += LEASE - 1
    await stage.store.inbox.renew([claim])
    stage.now += 2
    assert (await stage.store.inbox.claim(1))[0] == []


async def test_one_process_listens_at_a_time(stage):
    other = stage.another_worker().store
    assert await stage.store.listen()
    assert not await other.listen()
    stage.now += LEASE
    assert await other.listen()
    assert not await stage.store.listen()


async def race(stage, monkeypatch):
    """Two workers each decide a move before either commits."""
    decided, commit = asyncio.Barrier(2), Work.commit
    await stage.hear()

    async def commit_together(work, claim):
        await decided.wait()
        monkeypatch.setattr(Work, "commit", commit)
        return await commit(work, claim)

    monkeypatch.setattr(Work, "commit", commit_together)
    await asyncio.gather(stage.bot.inbox.drain(), stage.another_worker().inbox.drain())
    return await stage.settle()


async def test_of_two_racing_guesses_for_the_last_place_one_counts(stage, monkeypatch):
    match = await begun(stage)
    await match.eske.say("/join red", match.group)
    await match.ada.say("ocean 1")
    await match.guess(match.bram, match.red[0])
    match.bram.type(f"/guess {match.red[1]}", match.group)
    match.eske.type(f"/guess {match.red[2]}")
    shown = await race(stage, monkeypatch)
    assert await match.covered() in ({*match.red[:2]}, {match.red[0], match.red[2]})
    assert shown.text.count("The turn ended just before your move") == 1
    assert shown.notified == {match.cleo.id}


async def test_two_racing_guesses_that_both_fit_both_count(stage, monkeypatch):
    match = await begun(stage, "coop")
    await match.ada.say("ocean 3")
    match.bram.type(f"/guess {match.red[0]}", match.group)
    match.bram.type(f"/guess {match.red[1]}")
    await race(stage, monkeypatch)
    assert await match.covered() == set(match.red[:2])


async def test_an_update_that_is_delivered_twice_counts_once_also_across_a_restart(stage):
    match = await begun(stage)
    match.ada.type("/history", match.group)
    await stage.hear()  # Stored, but not yet acknowledged.
    await stage.start()
    assert len(await stage.settle()) == 1


async def test_an_update_is_not_acknowledged_while_redis_cannot_store_it(stage):
    stage.player("Ada").type("/help")
    await stage.redis.call("CONFIG", "SET", "maxmemory", "1")
    with pytest.raises(Outage):
        await stage.hear()
    await stage.redis.call("CONFIG", "SET", "maxmemory", "0")
    assert "You are not in a game" in (await stage.settle()).text


async def test_an_update_that_crashes_its_handler_is_set_aside_and_blocks_no_other(stage, monkeypatch):
    async def crash(request):
        request.chat.latest.clear()
        raise RuntimeError

    stage.expects_errors, match = True, await begun(stage)
    monkeypatch.setitem(HANDLERS, Verb.RULES, crash)
    match.ada.type("/rules", match.group)
    shown = await match.ada.say("/board", match.group)
    assert "Something went wrong" in shown[0].text
    assert "Red’s turn" in shown[1].text
    assert await stage.redis.call("LLEN", keyspace.aside(stage.store.inbox.name)) == 1


async def test_an_unreadable_game_is_set_aside_without_its_key_being_logged(stage, caplog):
    stage.expects_errors, match, other = True, await begun(stage), await begun(stage)
    name = keyspace.record("table", match.id)
    damaged = (await stage.redis.call("GET", name)).replace(b'"assassin"', b'"assassinated"')
    await stage.redis.call("SET", name, damaged)
    assert "set it aside" in (await match.bram.say("/board", match.group)).text
    assert await stage.redis.call("GET", keyspace.aside(name)) == damaged
    assert "assassinated" not in caplog.text
    shown = await stage.wait(2 * HOUR)
    assert shown.notified == {other.ada.id}
    assert "set it aside" in shown.to(match.group).text
    assert "Nobody is in yet" in (await match.bram.say("/new", match.group)).text


async def test_live_replies_go_before_reminders(stage):
    waiting, live = await begun(stage), stage.player("Finn")
    stage.now += 2 * HOUR
    await stage.store.sweep()
    await stage.bot.inbox.drain()
    stage.now += 1
    live.type("/help")
    await stage.hear()
    await stage.bot.inbox.drain()
    (first, second), _ = await stage.store.outbox.claim(2)
    assert "⏰".encode() not in first.items[0]
    assert "⏰".encode() in second.items[0]
    assert waiting.red[0].encode() in second.items[0]


async def test_a_store_from_a_newer_version_is_refused(redis):
    await redis.check()
    await redis.call("INCR", keyspace.FORMAT)
    with pytest.raises(CannotStart, match="newer version"):
        await redis.check()

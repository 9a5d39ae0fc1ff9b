"""Signal's event stream through outages and restarts."""

import asyncio
from contextlib import asynccontextmanager
from functools import partial

import pytest

from chatbot.chat.signal import receiving
from chatbot.hosting import backup
from chatbot.hosting.restore import restore
from chatbot.messages.platform import Outage
from chatbot.store import keyspace
from chatbot.store.queues import LEASE
from chatbot.store.store import Store
from chatbot.workers import intake
from chatbot.workers.tasks import end
from tests.support.signal_server import RUN


@pytest.fixture
def frontend():
    return "signal"


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(receiving, "STORE_AGAIN", 0)
    monkeypatch.setattr(receiving, "CAUGHT_UP_AFTER", 0)
    monkeypatch.setattr(intake, "LEASE", 0.01)
    monkeypatch.setattr(intake, "SWEEP_EVERY", 0.005)


@asynccontextmanager
async def redis_away(stage):
    """A full Redis refuses every write, which is an outage like any other."""
    await stage.redis.call("CONFIG", "SET", "maxmemory", 1)
    try:
        yield
    finally:
        await stage.redis.call("CONFIG", "SET", "maxmemory", 0)


@asynccontextmanager
async def listening(stage, hear=None, is_behind=None):
    receiver = stage.platform.receiver
    parts = (hear, is_behind) if hear else (partial(receiver.hear, stage.store), receiver.is_behind)
    task = asyncio.create_task(intake.Intake(stage.store, *parts).run())
    try:
        async with asyncio.timeout(20):  # It only keeps a failure from hanging.
            yield
    finally:
        await end([task])
        stage.server.drop_stream()


async def calls(owner, name, times=1):
    """Waits until a method has been called that many more times, and has returned or raised."""
    method, ended = getattr(owner, name), asyncio.Semaphore(0)

    async def counted(*arguments):
        try:
            return await method(*arguments)
        finally:
            ended.release()

    setattr(owner, name, counted)
    try:
        for _ in range(times):
            await ended.acquire()
    finally:
        setattr(owner, name, method)


async def hear_until_it_ends(stage, accept=None):
    stage.server.push(None)
    with pytest.raises(Outage) as outage:
        await stage.platform.receiver.hear(stage.store, accept or stage.store.accept, lambda: None)
    return outage.value


async def test_a_move_sent_while_only_redis_is_away_is_kept(stage):
    stage.server.replays = False
    async with listening(stage):
        await calls(stage.store, "sweep")
        async with redis_away(stage):
            await calls(stage.store, "listen", 3)
            stage.player("Ada").type("/rules")
            while not stage.platform.receiver.is_behind():
                await calls(stage.store, "listen")
        await stage.platform.receiver.finish()
        assert stage.server.streams == 1
    assert "How to play" in (await stage.settle()).text


@pytest.mark.parametrize("holds", [True, False])
async def test_hearing_stops_without_redis_unless_it_holds_and_then_for_another_listener(stage, holds):
    started, stopped = asyncio.Event(), asyncio.Event()

    async def hear(accept, caught_up):
        started.set()
        try:
            await asyncio.Event().wait()
        finally:
            stopped.set()

    async with listening(stage, hear, (lambda: False) if holds else None):
        await started.wait()
        async with redis_away(stage):
            await (calls(stage.store, "listen", 3) if holds else stopped.wait())
            assert stopped.is_set() != holds
        # Only its clock is ahead. A jump of both would let a renewal that is under way win the lease back.
        another = Store(stage.redis, "signal", lambda: stage.now + LEASE + 1)
        assert await another.listen(1)
        await stopped.wait()


async def test_alarms_wait_for_the_moves_that_were_held(stage):
    is_behind, asked = True, asyncio.Event()

    async def hear(accept, caught_up):
        caught_up()
        await asyncio.Event().wait()

    def ask():
        asked.set()
        return is_behind

    async with listening(stage, hear, ask):
        await asked.wait()
        stage.player("Ada").type("/rules")
        await stage.hear()
        is_behind = False
        await calls(stage.store.inbox, "is_idle")
        assert not await stage.redis.call("EXISTS", keyspace.uptime("signal"))
        await stage.settle()
        await calls(stage.store, "sweep")


async def test_what_the_daemon_swallowed_is_replayed_after_a_restart(stage):
    ada = stage.player("Ada")
    await ada.say("/help")
    ada.type("/rules")
    stage.server.swallow()
    await stage.start()
    stage.server.push(None)
    [shown] = await stage.settle()
    assert "How to play" in shown.text
    assert stage.server.resumed_from == [None, f"{RUN}1"]


async def test_a_listener_that_comes_back_resumes_from_where_the_other_got_to(stage):
    await stage.player("Ada").say("/help")
    for other_got_to in (f"{RUN}7", "not\nan id"):
        async with listening(stage):
            await calls(stage.store, "sweep")
        await stage.store.note_event(other_got_to)
    await hear_until_it_ends(stage)
    assert stage.server.resumed_from == [None, f"{RUN}1", f"{RUN}7", None]


async def test_the_stream_reopens_while_redis_is_away_and_the_stored_id_waits(stage):
    ada = stage.player("Ada")
    async with redis_away(stage):
        for text in ("/rules", "/help"):
            ada.type(text)
            await hear_until_it_ends(stage)
        assert not await stage.store.last_event()
    await stage.platform.receiver.finish()
    assert stage.server.resumed_from == [None, f"{RUN}1"]
    assert await stage.store.last_event() == f"{RUN}2"
    assert len(await stage.settle()) == 2


async def test_a_full_buffer_closes_the_stream_and_the_rest_comes_later(stage, monkeypatch):
    monkeypatch.setattr(receiving, "MOST_HELD", 3)
    ada = stage.player("Ada")
    async with redis_away(stage):
        for _ in range(5):
            ada.type("/rules")
        for _ in range(2):
            assert "3 messages that are held" in str(await hear_until_it_ends(stage))
        assert stage.server.streams == 1
    await stage.platform.receiver.finish()
    stage.server.push(None)
    assert len(await stage.settle()) == 5


async def test_stopping_with_messages_held_is_logged_and_they_are_replayed(stage, monkeypatch, caplog):
    ada = stage.player("Ada")
    await ada.say("/help")
    async with redis_away(stage):
        ada.type("/rules")
        await hear_until_it_ends(stage)
        with monkeypatch.context() as patched:
            patched.setattr(receiving, "LAST_CHANCE", 0)
            await stage.start()
    assert "not stored (1)" in caplog.text
    stage.server.push(None)
    assert "How to play" in (await stage.settle()).text


async def test_an_envelope_that_cannot_be_read_or_stored_costs_only_itself(stage):
    stage.expects_errors = True

    async def accept(updates):
        if updates[0][1].text == "/help":
            raise ValueError
        await stage.store.accept(updates)

    ada = stage.player("Ada")
    stage.server.push(ada.envelope(dataMessage={"message": "/stats"}, serverReceivedTimestamp=10**400))
    ada.type("/help")
    ada.type("/rules")
    await hear_until_it_ends(stage, accept)
    await stage.platform.receiver.finish()
    [shown] = await stage.settle()
    assert "How to play" in shown.text


async def test_a_backup_leaves_out_the_last_event(stage, tmp_path):
    await stage.player("Ada").say("/help")
    assert await stage.store.last_event()
    await backup.back_up(stage.redis, tmp_path / "saved")
    await stage.redis.call("FLUSHALL")
    await restore(stage.redis, tmp_path / "saved")
    assert not await stage.store.last_event()


async def test_a_daemon_that_is_down_is_tried_with_growing_pauses(stage):
    stage.server.is_up = False
    pauses = [(await hear_until_it_ends(stage)).seconds for _ in range(9)]
    assert pauses == [0.25, 0.5, 1, 2, 4, 8, 16, 30, 30]

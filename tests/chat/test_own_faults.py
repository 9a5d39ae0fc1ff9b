"""A fault on our side costs a board neither its picture nor its delivery, and blames no group."""

import pytest

from chatbot.chat.telegram import platform
from chatbot.messages.platform import Outage
from chatbot.store import keyspace
from chatbot.store.queues import LEASE
from chatbot.workers.limits import FOR_A_MESSAGE, OWN_FAULTS, PLAIN_FROM
from tests.support.match import begun
from tests.support.stage import MINUTE
from tests.support.telegram_server import ApiError


@pytest.fixture
async def match(stage):
    """A game whose group has a board waiting in its outbox."""
    match = await begun(stage)
    match.bram.type("/board", match.group)
    await stage.hear()
    await stage.bot.inbox.drain()
    return match


async def claimed(stage):
    while not (claims := (await stage.store.outbox.claim(1))[0]):
        stage.now += 1
    return claims[0]


async def lose_workers(stage, count):
    for _ in range(count):
        await claimed(stage)
        stage.now += LEASE


def break_drawing(monkeypatch, until):
    draw = platform.draw

    def broken(drawing):
        if not until():
            raise OSError("too many open files")
        return draw(drawing)

    monkeypatch.setattr(platform, "draw", broken)


async def test_workers_that_die_bring_no_picture_nearer_to_its_last_try(stage, match):
    await lose_workers(stage, OWN_FAULTS - 1)
    stage.server.fail("sendPhoto", *[ApiError(502, "Bad Gateway")] * (PLAIN_FROM - 1))
    [board] = await stage.wait(MINUTE)
    assert board.picture


async def test_a_refused_picture_still_becomes_words_after_workers_have_died(stage, match):
    await lose_workers(stage, OWN_FAULTS - 1)
    stage.server.fail("sendPhoto", *[ApiError(502, "Bad Gateway")] * PLAIN_FROM)
    [board] = await stage.wait(MINUTE)
    assert match.assassin in board.text


async def test_leases_that_lapse_while_redis_is_away_are_not_counted(stage, match):
    for _ in range(2 * FOR_A_MESSAGE.own_faults):
        claim = await claimed(stage)
        await stage.redis.call("CONFIG", "SET", "maxmemory", "1")
        with pytest.raises(Outage):
            await stage.store.outbox.renew([claim])
        await stage.redis.call("CONFIG", "SET", "maxmemory", "0")
        stage.now += LEASE
    [board] = await stage.settle()
    assert board.picture


async def test_an_error_of_ours_that_passes_in_two_seconds_costs_no_picture(stage, match, monkeypatch):
    stage.expects_errors, began = True, stage.now
    break_drawing(monkeypatch, until=lambda: stage.now > began + 2)
    assert not await stage.settle()
    [board] = await stage.wait(MINUTE)
    assert board.picture


async def test_a_board_that_can_never_be_drawn_goes_in_words_and_blames_nobody(stage, match, monkeypatch):
    stage.expects_errors = True
    break_drawing(monkeypatch, until=lambda: False)
    assert not await stage.settle()
    [board] = await stage.wait(MINUTE)
    assert match.assassin in board.text
    assert board.text.endswith("(I could not send the picture. /board tries again.)")


async def test_a_message_that_kills_its_worker_in_every_form_is_set_aside(stage, match):
    stage.expects_errors = True
    await lose_workers(stage, FOR_A_MESSAGE.own_faults)
    assert not await stage.wait(MINUTE)
    assert await stage.redis.call("LLEN", keyspace.aside(stage.store.outbox.name)) == 1


async def test_a_message_that_cannot_be_read_holds_up_no_other(stage, match):
    stage.expects_errors = True
    claim = await claimed(stage)
    await stage.redis.call("LPUSH", f"{claim.queue}:items:{claim.chat}", "{")
    stage.now += LEASE
    [board] = await stage.settle()
    assert board.picture


@pytest.mark.parametrize(
    ("language", "note"),
    [("en", "Photos are forbidden"), ("nl", "Foto’s zijn hier"), ("da", "Fotos er forbudt")],
)
async def test_the_group_is_told_of_its_photo_rights_when_telegram_says_so(stage, language, note):
    match = await begun(stage)
    await match.eske.say(f"/language {language}", match.group)
    stage.server.fail("sendPhoto", ApiError(400, "Bad Request: CHAT_SEND_PHOTOS_FORBIDDEN"))
    assert note in (await match.bram.say("/board", match.group)).text

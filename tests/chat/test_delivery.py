"""One bad message or answer costs at most itself, and the host learns why."""

import asyncio
import itertools
import logging
import string
from datetime import UTC, datetime, timedelta

import httpx
import pytest

from chatbot.chat.delivery.outbox import Outbox
from chatbot.chat.delivery.pieces import pieces_of
from chatbot.hosting import monitor
from chatbot.messages.buttons import Button
from chatbot.messages.outgoing import Post
from chatbot.messages.platform import Outage
from chatbot.messages.text import Span
from chatbot.store.queues import LEASE
from chatbot.support.logs import DiscreetFormatter
from chatbot.workers import limits, loop, outages, timers
from chatbot.workers.inbox import Inbox
from chatbot.workers.limits import OWN_FAULTS, TRIES
from tests.support.match import Match, begun, is_key
from tests.support.people import upgrade
from tests.support.stage import HOUR, MINUTE, Shows
from tests.support.telegram_server import ApiError

WORDS = ["".join(end).rjust(15, "k") for end in itertools.product(string.ascii_lowercase, repeat=3)]


def break_calls(stage, answer, *methods):
    stage.server.trouble = lambda method, _: answer if not methods or method in methods else None


def calls_to(stage, method):
    return sum(name == method for name, _ in stage.server.calls)


async def with_words(stage, count):
    ada, group = stage.player("Ada"), stage.group()
    stage.server.files["list"] = "\n".join(WORDS[:count]).encode()
    await ada.say("", group, caption="/words", document={"file_id": "list", "file_unique_id": "list"})
    return ada, group


async def health(stage):
    transport = httpx.ASGITransport(monitor.application([stage.store]))
    async with httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1") as client:
        return await client.get("/health"), (await client.get("/metrics")).text


async def test_each_piece_of_a_long_answer_is_sent_once(stage):
    ada, group = await with_words(stage, 600)
    since, sends = len(stage.server.shown), itertools.count()
    throttled = b'{"ok":false,"description":"Too Many Requests","parameters":{"retry_after":5}}'
    stage.server.trouble = lambda method, _: (
        (429, throttled) if method == "sendMessage" and next(sends) % 2 else None
    )
    await ada.say("/words show", group)
    await stage.start()
    await stage.wait(MINUTE)
    shown = Shows(stage.server.shown[since:])
    assert len(shown) == 3
    assert [shown.text.count(word.upper()) for word in WORDS[:600]] == [1] * 600


async def test_what_takes_more_than_three_messages_goes_as_a_file(stage):
    ada, group = await with_words(stage, 5000)
    [file] = await ada.say("/words show", group)
    assert "5,000 words" in file.text
    assert WORDS[4999].upper().encode() in stage.server.files["document"]


async def test_a_picture_that_keeps_failing_becomes_words_within_15_seconds(stage, caplog):
    match = await begun(stage)
    break_calls(stage, (413, b"<html>Too large</html>"), "sendPhoto")
    match.bram.type("/board", match.group)
    await match.bram.say("/rules", match.group)
    board, rules = await stage.wait(15)
    assert match.assassin in board.text
    assert board.text.endswith("(I could not send the picture. /board tries again.)")
    assert "How to play" in rules.text
    assert "Telegram answered 413" in caplog.text


async def test_an_edit_that_keeps_failing_becomes_a_new_post(stage):
    match = await begun(stage)
    await match.ada.say("quixotic 2")
    break_calls(stage, (500, b'{"ok":false,"description":"Internal"}'), "editMessageMedia")
    await match.bram.tap(match.red[0], match.group)
    await match.bram.tap("Reveal", match.group)
    assert "2 guesses left" in (await stage.wait(15)).sent.text


async def test_a_download_that_keeps_failing_is_refused(stage, caplog):
    stage.expects_errors = True
    break_calls(stage, (500, b'{"ok":false,"description":"Internal Server Error"}'), "getFile")
    await with_words(stage, 30)
    assert "could not fetch that file" in (await stage.wait(15)).text
    assert "500: Internal Server Error" in caplog.text


async def test_a_message_that_keeps_failing_is_set_aside_and_shows_in_health(stage):
    stage.expects_errors, ada = True, stage.player("Ada")
    break_calls(stage, (502, b"Bad Gateway"), "sendMessage")
    await ada.say("/rules")
    await stage.wait(15)
    assert calls_to(stage, "sendMessage") == TRIES
    assert await stage.store.outbox.is_idle()
    assert (await health(stage))[0].json()["queues"] == "failing"


async def test_a_service_that_is_down_is_waited_out_with_back_off_and_loses_nothing(stage):
    stage.player("Ada").type("/rules")
    await stage.hear()
    break_calls(stage, (502, b"Bad Gateway"), "sendMessage", "deleteMyCommands")
    await stage.settle()
    await stage.wait(20 * MINUTE)
    assert calls_to(stage, "sendMessage") < 50
    answer, metrics = await health(stage)
    assert answer.status_code == 503
    assert answer.json()["oldest_waiting_seconds"] == 20 * MINUTE
    assert 'codenames_oldest_waiting_seconds{queue="outbox",service="telegram"} 1200.0' in metrics
    break_calls(stage, None)
    assert "How to play" in (await stage.wait(limits.LONGEST_BACK_OFF)).text
    assert (await health(stage))[0].json()["oldest_waiting_seconds"] == 0


def lose_answers(monkeypatch, error, *methods):
    send = httpx.AsyncClient.send

    async def unanswered(client, request, **more):
        answer = await send(client, request, **more)
        if request.url.path.rpartition("/")[2].startswith(methods):
            raise error("")
        return answer

    monkeypatch.setattr(httpx.AsyncClient, "send", unanswered)


@pytest.mark.parametrize(("error", "times"), [(httpx.ReadTimeout, 1), (httpx.RemoteProtocolError, 2)])
async def test_a_send_that_is_taken_and_never_answered_counts_as_sent(stage, monkeypatch, error, times):
    lose_answers(monkeypatch, error, "sendMessage")
    await stage.player("Ada").say("/rules")
    await stage.wait(MINUTE)
    assert len(stage.server.shown) == times


async def test_an_unanswered_edit_becomes_one_new_board(stage, monkeypatch):
    match = await begun(stage)
    await match.ada.say("quixotic 3")
    lose_answers(monkeypatch, httpx.ReadTimeout, "send", "edit")
    await match.bram.tap(match.red[0], match.group)
    assert len((await stage.wait(MINUTE)).sent) == 1


async def test_sends_that_fail_in_every_chat_are_an_outage(stage):
    for name in ("Ada", "Bram", "Cleo"):
        stage.player(name).type("/rules")
    break_calls(stage, (502, b"Bad Gateway"), "sendMessage")
    await stage.settle()
    await stage.wait(5 * MINUTE)
    break_calls(stage, None)
    assert len(await stage.wait(MINUTE)) == 3


async def test_work_that_hangs_while_the_service_is_down_loses_nothing(stage, monkeypatch):
    stage.player("Ada").type("/rules")
    await stage.hear()
    await stage.bot.inbox.drain()
    with monkeypatch.context() as patch:
        patch.setattr(loop, "LONGEST_TRY", 0)
        patch.setattr(Outbox, "finish_first", lambda *_: asyncio.Event().wait())
        patch.setattr(stage.server, "trouble", lambda *_: (502, b"Bad Gateway"))
        for _ in range(2 * TRIES):
            await stage.bot.outbox.drain()
            stage.now += MINUTE
    assert "How to play" in (await stage.settle()).text


async def test_a_lasting_429_is_logged(stage, caplog, monkeypatch):
    monkeypatch.setattr(outages, "_warned", {})
    stage.server.fail("sendMessage", ApiError(429, "Too Many Requests", retry_after=20))
    await stage.player("Ada").say("/rules")
    assert "asks for a pause" in caplog.text


async def test_a_file_that_cannot_be_sent_is_owned_up_to(stage):
    ada, group = await with_words(stage, 5000)
    break_calls(stage, (413, b"Too large"), "sendDocument")
    await ada.say("/words show", group)
    assert "could not send" in (await stage.wait(15)).text


@pytest.mark.parametrize(
    "answer",
    [
        (404, b"<html>Not Found</html>"),
        (200, b"[]"),
        (200, b'{"ok": false}'),
        (200, b'{"ok":true,"result":[7]}'),
        (200, b"\xff"),
    ],
)
async def test_a_strange_answer_to_a_poll_is_an_outage(stage, answer):
    break_calls(stage, answer, "getUpdates")
    with pytest.raises(Outage, match=f"Telegram answered {answer[0]}"):
        await stage.hear()


async def test_a_cut_answer_keeps_the_key_out_of_the_log(stage, caplog):
    match = await begun(stage)
    stage.server.trouble = lambda method, call: (200, call()[:-5]) if method == "sendPhoto" else None
    await match.ada.say("/key")
    assert sum(is_key(shown.text) for shown in await stage.wait(MINUTE)) == 0
    assert "answered 200" in caplog.text
    assert match.assassin not in caplog.text


def test_no_librarys_own_words_reach_the_log():
    record = logging.LogRecord(
        "telegram.request", logging.ERROR, "base.py", 7, "Cannot load ZEBRA %s", ("x",), None
    )
    line = DiscreetFormatter([]).format(record)
    assert "telegram.request" in line
    assert "ZEBRA" not in line


@pytest.mark.parametrize(
    "words", ["have no write access to the chat", "CHAT_SEND_PLAIN_FORBIDDEN", "CHANNEL_PRIVATE"]
)
async def test_other_refusals_to_write_close_the_chat_also_on_an_edit(stage, words):
    match = await begun(stage)
    await match.ada.say("quixotic 2")
    stage.server.fail("editMessageMedia", ApiError(400, f"Bad Request: {words}"))
    assert "can’t write in" in (await match.guess(match.bram, match.red[0])).to(match.ada).text


async def test_moves_before_and_after_an_upgrade_keep_their_order(stage):
    match = await begun(stage)
    match.ada.type("/clue quixotic 1", match.group)
    match.bram.type(f"/guess {match.red[0]}", match.group)
    for notice in upgrade(stage.server, match.group):
        stage.server.push(message=notice)
    match.bram.type(f"/guess {match.red[1]}", match.group)
    await stage.settle()
    await stage.wait(1)
    assert [event.word for event in (await match.game()).log[1:3]] == match.red[:2]


async def test_someone_in_many_games_gets_pages_and_a_short_reminder(stage):
    players = Match(stage).players
    for _ in range(14):
        await Match(stage, players).begin("coop", private=not stage.server.shown)
    assert len((await players[0].say("/games")).sent[0].buttons) == 13
    assert "Page 2 of 2" in (await players[0].tap("Next ▶")).text
    assert "And in 9 more" in (await stage.wait(2 * HOUR)).text


async def test_no_message_has_more_than_a_hundred_buttons(stage):
    rows = tuple((Button(label=str(number), data="x"),) for number in range(160))
    [message] = pieces_of(Post(text=(Span(text="Games"),), buttons=rows), stage.platform)
    assert message.buttons == (*rows[:99], rows[-1])


async def test_the_board_stays_a_caption_with_twenty_people_marking(stage):
    match = await begun(stage)
    crowd = [stage.player(f"{'Wolfeschlegelsteinhaus'}{letter}") for letter in string.ascii_lowercase[:16]]
    for guest in crowd:
        await guest.say("/join red", match.group)
    await match.ada.say("quixotic 2")
    for guest, word in zip(crowd * 2, itertools.cycle(match.red + match.blue)):
        guest.type(f"/mark {word}", match.group)
    await stage.settle()
    assert [shown.kind for shown in await stage.wait(2)] == ["edit"]


async def test_an_item_that_keeps_killing_its_worker_is_set_aside_alone(stage):
    stage.expects_errors, ada, bram = True, stage.player("Ada"), stage.player("Bram")
    ada.type("/privacy")
    ada.type("/rules")
    bram.type("/rules")
    await stage.hear()
    for _ in range(60):
        claims, _ = await stage.store.inbox.claim(2)
        if not any(b"/privacy" in claim.items[0] and claim.own_faults < OWN_FAULTS for claim in claims):
            await asyncio.gather(*map(stage.bot.inbox._serve, claims))
        stage.now += 1
    shown = await stage.settle()
    failed, rules = shown.to(ada)
    assert "Something went wrong" in failed.text
    assert "How to play" in rules.text
    assert "How to play" in shown.to(bram).text


async def test_work_that_never_ends_is_a_failed_try(stage, monkeypatch):
    stage.player("Ada").type("/rules")
    await stage.hear()
    [claim], _ = await stage.store.inbox.claim(1)
    monkeypatch.setattr(loop, "LONGEST_TRY", 0)
    monkeypatch.setattr(Inbox, "finish_first", lambda *_: asyncio.Event().wait())
    await stage.bot.inbox._serve(claim)
    stage.now += 1
    [claim], _ = await stage.store.inbox.claim(1)
    assert (claim.own_faults, claim.failed_calls) == (1, 0)


async def test_a_clock_that_is_put_back_holds_no_chat(stage):
    await stage.start(pacing=True)
    leased, paused, group = stage.player("Ada"), stage.player("Bram"), stage.group()
    stage.server.fail("sendMessage", ApiError(429, "Too Many Requests", retry_after=20))
    await paused.say("/rules", group)
    leased.type("/rules")
    await stage.hear()
    await stage.store.inbox.claim(1)
    assert await stage.store.listen()
    stage.now -= HOUR
    shown = Shows([*await stage.settle(), *await stage.wait(LEASE)])
    assert {each.chat for each in shown} == {leased.id, group.id}
    assert await stage.another_worker().store.listen()


async def test_a_press_after_the_clock_is_put_back_is_no_flood(stage):
    match = await begun(stage)
    await match.ada.say("quixotic 2")
    await stage.start(pacing=True)
    await match.bram.tap(match.red[0], match.group)
    stage.now -= 45
    await match.bram.tap(match.red[1], match.group)
    await match.bram.tap("Reveal", match.group)
    assert await match.covered() == {match.red[1]}


async def test_the_sweep_goes_on_after_the_clock_is_put_back(monkeypatch):
    ran, add_job = asyncio.Event(), timers.AsyncIOScheduler.add_job

    def due_in_an_hour(*given, **more):
        return add_job(*given, **more, next_run_time=datetime.now(UTC) + timedelta(hours=1))

    async def sweep():
        ran.set()

    monkeypatch.setattr(timers.AsyncIOScheduler, "add_job", due_in_an_hour)
    async with asyncio.timeout(60), timers.repeating(sweep, 0.001):
        assert await ran.wait()


async def test_in_privacy_mode_buttons_and_addressed_commands_outlast_another_bot(stage):
    stage.server.privacy_mode, match = True, await begun(stage)
    await match.ada.say("quixotic 2")
    stage.server.chats[match.group.id].another_bot_spoke_last = True
    assert await match.guess(match.bram, match.red[0]) == []
    await match.bram.tap(match.red[1], match.group)
    await match.bram.tap("Reveal", match.group)
    await match.bram.say(f"/guess@TableBot {match.red[2]}", match.group)
    assert await match.covered() == set(match.red[1:3])


async def test_workers_that_die_during_an_outage_cost_no_message(stage):
    break_calls(stage, (502, b"Bad Gateway"), "sendMessage", "deleteMyCommands")
    await stage.player("Ada").say("/rules")
    for _ in range(2 * TRIES):
        stage.now += MINUTE
        assert (await stage.store.outbox.claim(1))[0]
        stage.now += LEASE
        await stage.settle()
    break_calls(stage, None)
    assert "How to play" in (await stage.wait(MINUTE)).text

"""Delivery through the real python-telegram-bot, and the errors that Telegram answers with."""

import asyncio

import pytest

from chatbot.chat.telegram.platform import Webhook
from chatbot.messages.platform import Outage
from chatbot.workers.limits import TRIES
from chatbot.workers.tasks import until_one_ends
from tests.support.match import Match, begun
from tests.support.stage import HOUR, MINUTE
from tests.support.telegram_server import ApiError


async def test_the_command_menu_is_registered(stage):
    await stage.platform.open()
    menus = {
        p["scope"]["type"]: p["commands"]
        for method, p in stage.server.calls
        if method == "setMyCommands" and "language_code" not in p
    }
    assert menus["all_group_chats"][0] == {"command": "new", "description": "Start a game"}
    assert menus["all_private_chats"][0]["command"] == "new"


async def test_a_429_holds_back_that_chat_only_and_keeps_its_order(stage):
    ada, bram = stage.player("Ada"), stage.player("Bram")
    stage.server.fail("sendMessage", ApiError(429, "Too Many Requests", retry_after=30))
    assert await ada.say("/rules") == await ada.say("/help") == []
    assert len(await bram.say("/help")) == 1
    assert await stage.wait(29) == []
    assert [shown.text[:11] for shown in await stage.wait(1)] == ["How to play", "You are not"]


async def test_a_message_that_telegram_rejects_is_set_aside(stage):
    stage.expects_errors, ada = True, stage.player("Ada")
    stage.server.fail("sendMessage", *[ApiError(400, "Bad Request: something new")] * TRIES)
    ada.type("/rules")
    await ada.say("/help")
    [shown] = await stage.wait(15)
    assert "You are not in a game" in shown.text


async def test_a_403_is_never_retried_and_the_reminder_goes_to_the_group(stage):
    match = await begun(stage, "coop")
    match.ada.set_bot_status("kicked", tell=False)
    stage.server.calls.clear()
    shown = await stage.wait(15 * HOUR)
    assert [s.mentions for s in shown.sent if "⏰" in s.text] == [{match.ada.id}] * 3
    assert sum(params.get("chat_id") == match.ada.id for _, params in stage.server.calls) == 1
    assert "Show key" in [button["text"] for button in shown.sent[0].buttons]


async def test_a_deleted_board_is_posted_anew(stage):
    match = await begun(stage)
    await match.ada.say("ocean 2")
    stage.server.chats[match.group.id].messages.clear()
    await match.bram.say(f"/mark {match.red[0]}", match.group)
    [board] = await stage.wait(2)
    assert board.kind == "send"
    assert board.silent
    assert board.picture


async def test_an_edit_that_changes_nothing_is_ignored(stage):
    match = await begun(stage)
    await match.ada.say("ocean 2")
    stage.server.fail("editMessageCaption", ApiError(400, "Bad Request: message is not modified"))
    await match.bram.say(f"/mark {match.red[0]}", match.group)
    assert await stage.wait(2) == []
    assert not stage.server.failures["editMessageCaption"]


async def test_a_late_answer_to_a_press_does_no_harm(stage):
    match = await begun(stage)
    await match.ada.say("ocean 2")
    match.bram.push(*match.bram.button(match.red[0], match.group))
    stage.server.presses.clear()
    await stage.settle()
    await stage.wait(2)
    assert match.bram.button(f"👉{match.red[0]}", match.group)


async def test_sending_is_paced_across_workers(stage):
    await stage.start(pacing=True)
    group = stage.group()
    for number in range(30):
        stage.player(f"Player{number}").type("/help", group)
    await stage.settle()
    await stage.another_worker(pacing=True).outbox.drain()
    await stage.wait(3 * MINUTE)
    times = [shown.at for shown in stage.server.shown]
    assert len(times) == 30
    assert max(sum(start <= at <= start + MINUTE for at in times) for start in times) == 20


@pytest.mark.parametrize("text", ["/new@OtherBot", "/dance", "pizza tonight 2", "/"])
async def test_what_is_not_for_the_bot_gets_no_answer(stage, text):
    match = await begun(stage)
    assert await match.ada.say(text, match.group) == []


async def test_an_edit_of_an_unseen_message_is_ignored_and_our_own_name_is_understood(stage):
    ada, group = stage.player("Ada"), stage.group()
    update = ada.type("/new", group)
    update["edited_message"] = update.pop("message")
    assert await stage.settle() == []
    assert "co-op" in (await ada.say("/NEW@tablebot   coop", group)).text


async def test_names_stay_text(stage):
    names = ["<b>Ada</b> & co", "@bram /stop x.com", "Cleo\n🟥 \u202e", "دورتي", "Eske"]
    match = await Match(stage, [stage.player(name) for name in names]).begin()
    [board] = match.dealt.to(match.group).sent
    assert "<b>Ada</b> & co, your clue" in board.text
    assert "@\u2060bram /\u2060stop x.\u2060com" in board.text
    assert "Cleo 🟥, with \u2068دورتي\u2069" in board.text


async def test_a_caption_that_is_too_long_becomes_a_message(stage):
    match = await begun(stage, "coop")
    for word in match.bystanders + match.red[:1]:
        await match.ada.say(f"/clue {'a' * 40} 1")
        for _ in range(18 if word == match.bystanders[0] else 0):
            await stage.player("😀" * 24).say("/join", match.group)
        shown = await match.guess(match.bram, word)
    picture, text = (await match.bram.say("/pass", match.group)).sent
    assert picture.picture
    assert picture.text == ""
    assert shown.sent[0].silent
    assert "Score: 0" in text.text
    assert text.buttons[0]["text"] == "Rematch"


async def test_an_update_that_the_library_cannot_read_spoils_no_other(stage, caplog):
    stage.expects_errors, ada = True, stage.player("Ada")
    ada.type("a private word", poll={"id": "1"})
    ada.type("/help \ud83d")
    assert len(await ada.say("/rules")) == 2
    assert "a private word" not in caplog.text


async def test_a_refused_poll_is_an_outage_and_a_refused_menu_no_obstacle(stage):
    stage.server.fail("setMyCommands", ApiError(400, "Bad Request"))
    stage.server.fail("getUpdates", ApiError(403, "Forbidden"))
    await stage.platform.open()
    with pytest.raises(Outage):
        await stage.hear()


async def test_a_group_that_forbids_photos_gets_the_board_in_words(stage):
    match = await begun(stage)
    stage.server.fail("sendPhoto", ApiError(400, "Bad Request: not enough rights to send photos to the chat"))
    [board] = (await match.ada.say("/clue quixotic 2", match.group)).sent
    assert board.picture == b""
    assert board.mentions == {match.bram.id}
    assert len(board.buttons) > 25
    assert (await match.bram.say(f"/guess {match.red[0]}")).to(match.group).sent == []
    stage.server.fail("sendPhoto", ApiError(400, "Bad Request: not enough rights to send photos to the chat"))
    match.cleo.set_bot_status("kicked")
    await stage.settle()
    assert match.assassin in (await match.bram.say("/pass", match.group)).to(match.group).text


async def test_a_webhook_that_was_taken_away_is_set_again(stage):
    hook, caught_up = Webhook("https://bot.invalid/in", "secret"), asyncio.Event()
    await until_one_ends(
        stage.platform.watch_webhook(hook, stage.store.accept, caught_up.set), caught_up.wait()
    )
    assert dict(stage.server.calls)["setWebhook"]["url"] == hook.url

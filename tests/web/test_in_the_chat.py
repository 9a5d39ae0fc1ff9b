"""The ways from a chat to the page."""

import re

import pytest

from chatbot.hosting import doctor
from chatbot.hosting.settings import Settings
from tests.support.match import begun
from tests.support.site import free_port
from tests.support.stage import HOUR

OPEN = "Open the board"


def opener(shown):
    [button] = [each for each in shown.buttons if each["text"] == OPEN]
    return button


async def secure(site, *, has_main_app):
    await site.stop()
    site.public, site.stage.server.has_main_app = "https://play.example.org/cn", has_main_app
    await site.start()


async def test_with_the_page_off_nothing_offers_it(stage):
    match = await begun(stage)
    assert "has not turned on" in (await match.ada.say("/app")).text
    assert not any(OPEN in str(shown.buttons) for shown in stage.server.shown)


@pytest.mark.parametrize("has_main_app", [True, False])
async def test_keys_and_reminders_open_a_mini_app_and_a_group_gets_a_link_that_names_no_person(
    stage, site, has_main_app
):
    await secure(site, has_main_app=has_main_app)
    match = await begun(stage)
    assert opener(match.dealt.to(match.ada)[0])["web_app"] == {
        "url": f"https://play.example.org/cn/game/{match.id}"
    }
    await match.bram.say("/start")
    [board] = (await match.ada.say("quixotic 2")).to(match.group).sent
    assert opener(board)["url"] == "https://t.me/TableBot?" + (
        f"startapp={match.id}" if has_main_app else "start=app"
    )
    assert [len(row) for row in board.message["reply_markup"]["inline_keyboard"]] == [3] * 8 + [1, 2, 4]
    assert "web_app" in opener((await stage.wait(2 * HOUR)).reminders[0])
    assert "#t=" not in (await match.bram.say("/app", match.group)).text
    assert "https://play.example.org/cn/#t=" in (await match.bram.say("/start app")).text
    assert (await site.client.get("/cn/")).text == (await site.client.get("/")).text


async def test_without_https_the_button_asks_for_a_link(stage, site):
    match = await begun(stage)
    assert f"{site.url}/#t=" in (await match.ada.tap(OPEN)).text


@pytest.mark.parametrize("frontend", ["signal"])
async def test_on_signal_only_the_answer_to_app_holds_a_token(stage, site):
    match = await begun(stage)
    assert f"{OPEN}: {site.url}/game/{match.id}" in match.dealt.to(match.ada).text
    [board] = (await match.ada.say("quixotic 2")).to(match.group).sent
    assert f"{site.url}/game/{match.id}" in board.text
    assert len(board.text.splitlines()) <= 5
    await match.ada.say("/daily")
    assert (await stage.wait(2 * HOUR)).reminders
    assert not any("#" in shown.text for shown in stage.server.shown)
    assert "not signed in" in (await site.frame({}, match.id))[1]["html"]

    shown = await match.bram.say("/app", match.group)
    assert "#t=" in shown.to(match.bram).text
    assert "#t=" not in shown.to(match.group).text


async def test_granted_write_access_opens_the_private_chat(stage):
    match = await begun(stage, private=False)
    await match.ada.say(None, write_access_allowed={"from_request": True})
    assert (await stage.wait(2 * HOUR)).to(match.ada).reminders


async def test_the_doctor_checks_the_address_and_the_botfather_step(site):
    async def findings(has_main_app=None, **settings):
        return [str(each) for each in await doctor._page(Settings(**settings), has_main_app=has_main_app)]

    port, nowhere = str(site.port), f"https://127.0.0.1:{free_port()}"
    assert await findings(web_listen=port) == [f"ok Page: It answers at {site.url}."]
    assert "No bot serves it" in (await findings(web_listen=str(free_port())))[0]
    assert "Nobody can open" in (await findings(web_listen=f"0.0.0.0:{port}"))[0]
    assert "only an https address" in (await findings(False, web_listen=port))[1]
    address, step = await findings(False, web_listen=port, web_url=nowhere)
    assert address.startswith("!! Page: It runs, but")
    assert "@BotFather" in step


async def test_whoever_runs_a_game_can_stop_it_or_take_a_seat_away_and_the_awaited_can_snooze(stage, site):
    match = await begun(stage)
    ada, cleo = await site.headers(match.ada), await site.headers(match.cleo)
    hers, his = [(await site.frame(each))[1]["html"] for each in (ada, cleo)]
    kicks = [f"/kick {player}" for player in re.findall(r'data-act="kick" data-text="(\w+)"', hers)]
    assert len(kicks) == 3
    assert {"stop", "snooze"} <= set(re.findall(r'data-act="(\w+)"', hers))
    assert not {"stop", "snooze", "kick"} & set(re.findall(r'data-act="(\w+)"', his))
    assert (await site.move(cleo, await match.table(), kicks[0]))["is_refusal"]
    assert "1 hour" in (await site.move(ada, await match.table(), "/snooze"))["text"]
    assert not (await site.move(ada, await match.table(), kicks[0]))["is_refusal"]
    assert len((await match.table()).players) == 3

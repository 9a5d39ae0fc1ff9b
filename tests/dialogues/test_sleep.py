"""Quiet hours and absence. The stage opens at 12:00 UTC, which is 13:00 in Amsterdam."""

import pytest

from tests.support.match import Match, begun
from tests.support.stage import DAY, HOUR


async def test_a_sleeper_is_not_mentioned_and_one_reminder_waits(stage):
    match = await begun(stage)
    await match.bram.say("/quiet 11-20")
    [board] = (await match.ada.say("ocean 2")).to(match.group).sent
    assert board.mentions == set()
    assert board.silent
    assert "Bram 💤" in board.text
    assert await stage.wait(8 * HOUR - 1) == []
    assert [shown.chat for shown in (await stage.wait(HOUR)).reminders] == [match.bram.id]


@pytest.mark.parametrize(
    ("on", "off"),
    [("/away 3d", "/away off"), ("/quiet 11-20", "/quiet off"), ("/timezone Auckland", "/timezone London")],
)
async def test_the_held_reminder_comes_as_soon_as_the_rest_is_turned_off(stage, on, off):
    match = await begun(stage)
    await match.ada.say(on)
    assert (await stage.wait(3 * HOUR)).notified == set()
    await match.ada.say(off)
    assert (await stage.wait(0)).reminders.notified == {match.ada.id}


async def test_the_chats_zone_serves_those_who_set_none_and_only_the_first_lobby_asks(stage):
    match = Match(stage)
    assert "Set a time zone" in (await match.ada.say("/new", match.group)).text
    await match.ada.say("/stop yes", match.group)
    assert "Set a time zone" not in (await match.ada.say("/new", match.group)).text
    await match.bram.say("/timezone Amsterdam")
    await match.begin("classic", "timezone Auckland")
    assert match.dealt.notified == set()
    assert (await match.ada.say("ocean 2")).notified == {match.bram.id}


@pytest.mark.parametrize(
    ("text", "example"),
    [("/timezone Narnia", "UTC+2"), ("/quiet late", "11pm-8am"), ("/away soon", "1h30m")],
)
async def test_bad_input_gets_an_example_and_the_old_setting_stays(stage, text, example):
    ada = stage.player("Ada")
    await ada.say("/timezone UTC+2")
    await ada.say("/quiet 22-7")
    assert example in (await ada.say(text)).text
    assert (
        "UTC+02:00, where it is 14:00 now.\nI leave you alone from 22:00 to 07:00"
        in (await ada.say("/timezone")).text
    )


async def test_the_timer_stands_still_while_everyone_who_could_act_sleeps(stage):
    match = await begun(stage)
    await match.ada.say("/quiet 13-20")
    assert (await match.dorte.say("/timer", match.group)).notified == {match.ada.id}
    await stage.wait(10 * HOUR - 1)
    assert (await match.game()).turn == 1
    assert "run out" in (await stage.wait(1)).text


async def test_the_timer_runs_while_one_who_could_act_is_awake(stage):
    match = await begun(stage)
    await match.eske.say("/join red", match.group)
    await match.bram.say("/away 2d")
    await match.ada.say("ocean 2")
    assert (await match.cleo.say("/timer", match.group)).notified == {match.eske.id}
    assert "OCEAN 2 → out of time" in (await stage.wait(3 * HOUR)).text


async def test_someone_who_is_away_does_not_hold_the_game_up_for_days(stage):
    match = await begun(stage)
    await match.ada.say("/away 7d")
    shown = await stage.wait(DAY)
    assert shown.notified == set()
    assert "still waiting for Ada" in shown.text
    assert "/timer" not in shown.text
    assert (await match.bram.tap("Skip the turn", match.group)).notified == {match.cleo.id}


async def test_a_challenge_does_not_lapse_before_its_giver_has_heard_of_it(stage):
    match = await begun(stage)
    await match.ada.say("quixotic 2")
    await match.ada.say("/quiet 12-20")
    await match.cleo.say("/challenge", match.group)
    assert "is challenged" in (await stage.wait(10 * HOUR - 1)).reminders.text
    assert "so your clue stands" in (await stage.wait(1)).to(match.ada).text


async def test_an_empty_seat_is_called_out_in_the_morning(stage):
    match = await begun(stage, "classic", "timezone UTC+10")
    await match.ada.say("/leave", match.group)
    assert await stage.wait(10 * HOUR - 1) == []
    assert (await stage.wait(1)).notified == {match.bram.id}

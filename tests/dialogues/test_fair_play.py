"""No command gives anyone an advantage."""

import pytest

from chatbot.store import keyspace
from tests.support.match import begun
from tests.support.solo import Soloist
from tests.support.stage import DAY, HOUR, MINUTE


@pytest.mark.parametrize("first", ["/board", "/leave"])
async def test_a_forgotten_spymaster_cannot_come_back_to_guess(stage, first):
    match = await begun(stage)
    await match.ada.say("quixotic 9")
    await match.ada.say(first, match.group)
    await match.ada.say("/forgetme yes")
    for wish in ("/join red operative", "/takeover"):
        assert "before I forgot you" in (await match.ada.say(wish, match.group)).text
    await match.eske.say("/stop yes", match.group)
    assert (await match.table()).notes.seen_by == []


async def test_the_daily_board_cannot_be_played_again_after_forgetme(stage):
    ada = Soloist(stage)
    await ada.say("/daily")
    await ada.lose()
    await ada.say("/forgetme yes")
    assert "one attempt" in (await ada.say("/daily")).text
    [mark] = await stage.redis.call("KEYS", keyspace.record("played", "*"))
    assert await stage.redis.call("TTL", mark) <= 27 * HOUR  # Until the day is over everywhere.
    await stage.wait(DAY)
    assert "your guess" in (await ada.say("/daily")).text


@pytest.mark.parametrize("stopper", ["bram", "dorte"])
async def test_whoever_stops_a_stalled_game_the_stallers_team_loses(stage, stopper):
    match = await begun(stage)
    await match.ada.say("quixotic 1")
    await stage.wait(7 * HOUR)
    player = getattr(match, stopper)
    assert "down to Red, so stopping counts as their loss" in (await player.say("/stop", match.group)).text
    shown = (await player.say("/stop yes", match.group)).text
    assert "Bram 921" in shown
    assert "Dorte 1079" in shown


async def test_in_a_team_game_a_shorter_time_waits_for_the_next(stage):
    match = await begun(stage)
    for setting in ("timer 5s", "remind 5s", "remind 6s"):
        assert "from the next team game" in (await match.ada.say(f"/settings {setting}", match.group)).text
    await match.cleo.say("/timer", match.group)
    assert await stage.wait(HOUR) == []
    assert "not overdue" in (await match.bram.say("/skip", match.group)).text
    await match.ada.say("/stop yes", match.group)
    await match.begin()
    assert (await stage.wait(MINUTE)).reminders


async def test_in_co_op_a_shorter_time_applies_at_once(stage):
    match = await begun(stage, "coop")
    await match.ada.say("/settings remind 30s", match.group)
    assert (await stage.wait(MINUTE)).reminders


async def test_a_persons_hash_differs_from_game_to_game(stage):
    match = await begun(stage)
    first = (await match.table()).notes.seen_by
    await match.ada.say("/stop yes", match.group)
    await match.begin()
    assert len({*first, *(await match.table()).notes.seen_by}) == 8


async def test_a_forgotten_operative_cannot_join_the_other_team(stage):
    match = await begun(stage)
    await match.bram.say("/forgetme yes")
    assert "before I forgot you" in (await match.bram.say("/join blue operative", match.group)).text


@pytest.mark.parametrize(("hours", "loser"), [(0, "Red"), (3, "Blue")])
async def test_kicking_a_rival_who_is_not_late_makes_the_stall_ones_own(stage, hours, loser):
    match = await begun(stage)
    await match.ada.say("quixotic 1")
    await match.guess(match.bram, match.bystanders[0])
    await stage.wait(hours * HOUR)
    await match.ada.say("/kick Cleo", match.group)
    await stage.wait(HOUR)
    assert not (await match.table()).waiting.stalled
    await stage.wait(2 * HOUR)
    assert f"down to {loser}" in (await match.ada.say("/stop", match.group)).text

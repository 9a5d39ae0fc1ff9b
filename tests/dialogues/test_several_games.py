"""Where a private move goes when someone plays in two groups."""

import pytest

from tests.support.match import Match, begun
from tests.support.stage import MINUTE


@pytest.fixture
async def games(stage):
    first = await begun(stage, "coop")
    return first, await Match(stage, first.players, stage.group(title="Family")).begin("coop")


async def clues(*matches):
    return [(clue := (await match.game()).clue) and clue.word for match in matches]


async def test_a_move_goes_to_the_game_last_shown_and_never_falls_through(stage, games):
    await stage.wait(MINUTE)
    assert "Also waiting for you" in (await games[0].ada.say("ocean 2")).text
    assert "This turn has its clue" in (await games[0].ada.say("whimsy 2")).text
    assert await clues(*games) == [None, "OCEAN"]


async def test_the_bot_asks_when_that_game_has_only_just_changed(games):
    ada = games[0].ada
    assert "Which game" in (await ada.say("ocean 2")).text
    assert await clues(*games) == [None, None]
    await ada.tap("1. Game night")
    assert await clues(*games) == ["OCEAN", None]


async def test_a_reply_goes_to_the_game_that_it_answers(games):
    ada = games[0].ada
    await ada.say("ocean 2", reply_to_message=games[0].dealt.to(ada)[0].message)
    assert await clues(*games) == ["OCEAN", None]


async def test_a_move_does_not_fall_through_from_a_game_that_has_ended(games):
    await games[1].ada.say("/stop yes", games[1].group)
    assert "is over for you" in (await games[0].ada.say("ocean 2")).text
    assert await clues(games[0]) == [None]


async def test_games_lists_those_that_wait_for_me_first_and_switches(games):
    ada = games[0].ada
    await ada.say("/clue ocean 2", games[0].group)
    assert "2. Family: your move\n1. Game night: waiting for others" in (await ada.say("/games")).text
    assert "Your key for Game night" in (await ada.tap("1. Game night")).text
    assert "Your key for Family" in (await ada.say("/games 2")).text
    await ada.say("whimsy 1")
    assert await clues(*games) == ["OCEAN", "WHIMSY"]

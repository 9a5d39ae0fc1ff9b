import pytest

from engine.phase import Phase
from tests.support.match import begun, is_key, with_bots
from tests.support.solo import Soloist
from tests.support.stage import HOUR


async def test_one_person_plays_a_whole_team_game_with_three_bots(stage):
    bots = ("/addbot red spymaster", "/addbot blue spymaster", "/addbot blue operative")
    match = await with_bots(stage, "classic", "/join red operative", *bots)
    for word in match.red:
        shown = await stage.wait(0)
        if (await match.game()).outcome:
            break
        assert shown.notified <= {match.ada.id}
        await match.guess(match.ada, word)
        await match.ada.say("/pass", match.group)
    assert (await match.game()).outcome
    assert not any(is_key(shown.text) for shown in stage.server.shown)


async def test_the_bots_moves_survive_a_restart_and_the_game_ranks_apart(stage):
    match = await with_bots(stage, "coop", "/join spymaster", "/addbot operative")
    match.ada.type("gloomy 2")
    await stage.hear()
    await stage.bot.inbox.drain()
    assert (await match.game()).awaits_ai
    assert await match.covered() == set()
    stage.now += HOUR
    await stage.start()
    shown = await stage.settle()
    assert len(await match.covered()) >= 1
    assert "GLOOMY 2 →" in shown.text
    await match.ada.say("/resign yes", match.group)
    assert (
        "(with 🤖)\nProvisional, until 3 games:\n• Ada: mean"
        in (await match.ada.say("/leaderboard", match.group)).text
    )


async def test_the_bot_says_when_it_cannot_read_a_clue(stage):
    match = await with_bots(stage, "coop", "/join spymaster", "/addbot operative")
    shown = await match.ada.say("xqzvkj 2")
    assert "I don’t know the word XQZVKJ" in shown.text
    assert shown.notified == {match.ada.id}
    assert await match.covered() == set()


@pytest.mark.parametrize(
    ("language", "typed", "in_the_turn", "in_the_debrief"),
    [
        ("en", "dectective", "DECTECTIVE 1 (read as DETECTIVE) →", "I read it as DETECTIVE."),
        ("nl", "vakansie", "VAKANSIE 1 (gelezen als VAKANTIE) →", "Ik las het als VAKANTIE."),
        ("da", "krokedille", "KROKEDILLE 1 (læst som KROKODILLE) →", "Jeg læste det som KROKODILLE."),
    ],
)
async def test_the_bot_says_how_it_read_a_misspelt_clue(stage, language, typed, in_the_turn, in_the_debrief):
    ada = Soloist(stage, language=language)
    await ada.say("/solo spymaster")
    assert in_the_turn in (await ada.say(f"{typed} 1")).text
    await ada.say("/resign yes")
    assert in_the_debrief in (await ada.say("/debrief")).text


async def test_the_bot_hands_back_a_clue_with_two_likely_readings(stage):
    match = await with_bots(stage, "coop", "/join spymaster", "/addbot operative")
    assert "I only half know HOUSR: it looks like" in (await match.ada.say("housr 2")).text
    assert await match.covered() == set()


async def test_the_bot_stands_in_for_a_vanished_spymaster_until_they_return(stage):
    match = await begun(stage)
    await stage.wait(6 * HOUR)
    shown = await match.bram.tap("Let the bot stand in", match.group)
    assert "standing in for you" in shown.to(match.ada).text
    assert shown.notified == {match.bram.id}
    assert (await match.game()).phase is Phase.GUESS
    assert is_key((await match.ada.say("/join", match.group)).to(match.ada).text)


async def test_a_rematch_has_no_stand_in(stage):
    match = await begun(stage, "coop")
    await stage.wait(2 * HOUR)
    for command in ("/addbot", "/resign yes"):
        await match.bram.say(command, match.group)
    assert "🤖 Bot" not in (await match.bram.say("/rematch", match.group)).text


async def test_a_game_needs_a_person_and_a_lobby_can_drop_its_bots(stage):
    ada, group = stage.player("Ada"), stage.group()
    await ada.say("/new coop", group)
    await ada.tap("🤖 as spymaster", group)
    await ada.tap("🤖 as operative", group)
    assert "at least one person" in (await ada.say("/begin", group)).text
    assert "Nobody is in yet" in (await ada.say("/addbot off", group)).text


async def test_the_bot_names_the_custom_words_that_it_does_not_know_before_it_sits_down(stage):
    match = await begun(stage, "coop")
    words = [*(await match.game()).board.words, "Xqzvkj"]
    for text in ("/stop yes", "/words " + ",".join(words), "/new"):
        await match.ada.say(text, match.group)
    first, second = await match.ada.say("/addbot operative", match.group)
    assert "one of these words, so I can only find them by luck: XQZVKJ" in first.text
    assert "🤖 Bot: operative" in second.text

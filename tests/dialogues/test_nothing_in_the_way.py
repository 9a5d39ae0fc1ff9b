"""One game does not get in the way of another, and nobody is left guessing what a game waits for."""

import pytest

from tests.support.couple import Couple
from tests.support.match import begun
from tests.support.solo import Soloist


async def test_the_last_games_debrief_and_clues_outlast_a_rematch(stage):
    match = await begun(stage, "coop")
    await match.ada.say("quixotic 9")
    await match.guess(match.bram, *match.red)
    old = match.bram.button("Debrief", match.group)
    await match.ada.say("/rematch", match.group)
    assert "QUIXOTIC" in (await match.bram.press(*old)).text
    for chat in (match.group, None):
        for text in ("/debrief", "/history"):
            assert "QUIXOTIC" in (await match.ada.say(text, chat)).text
    await match.ada.say("/begin", match.group)
    assert "QUIXOTIC" in (await match.bram.say("/debrief", match.group)).text
    assert "No clue" in (await match.bram.say("/history", match.group)).text


@pytest.mark.parametrize("frontend", ["telegram", "signal"])
async def test_reading_the_old_debrief_leaves_the_next_clue_to_the_rematch(stage, frontend):
    couple = await Couple(stage).begin()
    await couple.turn(couple.ada, couple.bram)
    old = couple.bram.button("Debrief") if frontend == "telegram" else None
    await couple.ada.say("/rematch")
    assert "QUIXOTIC" in (await (couple.bram.press(*old) if old else couple.bram.say("/debrief"))).text
    assert "GLOOMY 1" in (await couple.bram.say("gloomy 1")).to(couple.ada).text


async def test_a_board_shows_who_is_away_however_it_was_asked_for(stage):
    match = await begun(stage)
    await match.ada.say("/away 2d")
    assert "Ada 💤" in (await match.bram.say("/board", match.group)).text
    assert "Ada 💤" in (await match.bram.say("/board")).text
    await match.ada.say("/away off")
    assert "💤" not in (await match.bram.say("/board", match.group)).text


@pytest.mark.parametrize(("answer", "expected"), [("/decline", "Bram has declined"), ("/join", "Your key")])
async def test_a_typed_answer_finds_the_invitation(stage, answer, expected):
    couple = await Couple(stage).begin()
    await couple.ada.say("/resign yes")
    assert "No invitation waits" in (await couple.bram.say("/decline")).text
    await couple.ada.say("/invite Bram")
    assert expected in (await couple.bram.say(answer)).to(couple.ada).text


async def test_a_clue_gives_up_a_free_cover_only_when_its_giver_says_so(stage):
    match = await begun(stage)
    await match.ada.say(f"/clue {match.red[0]} 1", match.group)
    asked = await match.cleo.say("gloomy 2")
    assert "You still have a free cover" in asked.text
    assert not asked.to(match.group)
    assert "GLOOMY 2" in (await match.cleo.tap("No cover: give the clue")).to(match.group).text


async def test_the_challenger_is_told_of_an_insist_and_the_board_keeps_saying_so(stage):
    match = await begun(stage)
    await match.ada.say("quixotic 2")
    await match.cleo.say("/challenge")
    assert "Ada insists" in (await match.ada.say("/insist")).to(match.cleo).text
    assert "Ada insists" in (await match.dorte.say("/board", match.group)).text
    assert "Ada insists" not in (await match.guess(match.bram, match.red[0])).text


async def test_a_spymaster_hears_that_nobody_is_left_to_guess(stage):
    match = await begun(stage)
    shown = await match.bram.say("/leave", match.group)
    for chat in (match.ada, match.group):
        assert "Nobody is left to guess" in shown.to(chat).text
        assert "/addbot red operative" in shown.to(chat).text
    await match.ada.say("/addbot red operative", match.group)
    assert "Nobody is left" not in (await match.ada.say("/key")).text


async def test_a_game_on_a_chats_own_words_is_in_no_other_chats_pair_record(stage):
    couple = await Couple(stage).begin_in_a_group("coop")
    await couple.ada.say("/resign yes", couple.group)
    words = ", ".join(f"word{letter}" for letter in "abcdefghijklmnopqrstuvwxy")
    elsewhere = stage.group()
    for text in (f"/words {words}", "/new coop", "/join"):
        await couple.ada.say(text, elsewhere)
    for text in ("/join", "/begin"):
        await couple.bram.say(text, elsewhere)
    assert "won 0 of 2" in (await couple.ada.say("/resign yes", elsewhere)).text
    for chat in (couple.group, None):
        assert "won 0 of 2" not in (await couple.ada.say("/leaderboard coop", chat)).text


async def test_each_hint_costs_a_point_once_and_the_game_counts(stage):
    ada = Soloist(stage)
    await ada.say("/solo operative")
    for _ in range(2):
        assert "Each hint costs one point" in (await ada.say("/hint")).text
    shown, game = await ada.finish(), await ada.game()
    assert f"Score: {game.rules.score(game) - 1}" in shown.text
    await ada.say("/rematch")
    await ada.say("/hint")
    await ada.say("/resign yes")
    for text in ("/stats", "/leaderboard solo"):
        assert f"best {game.rules.score(game) - 1}, won 1 of 2" in (await ada.say(text)).text


async def test_a_record_is_never_just_a_heading(stage):
    match = await begun(stage, "three")
    await match.ada.say("/stop yes", match.group)
    for player in (match.ada, match.bram):
        assert "Neither won nor lost: 1 game" in (await player.say("/stats")).text


async def test_the_teams_show_who_is_away_even_if_nobody_waits_for_them(stage):
    match = await begun(stage)
    await match.dorte.say("/away 2d")
    assert "Dorte 💤" in (await match.ada.say("/teams", match.group)).text


async def test_the_last_guessers_leaving_in_mid_turn_comes_with_a_way_on(stage):
    match = await begun(stage)
    await match.ada.say("quixotic 2")
    assert "/join red operative" in (await match.bram.say("/leave", match.group)).sent.text

"""Set boards, their par, and what the partner says, as someone playing alone meets them."""

import re

import pytest

from chatbot.partners.offline import OfflinePartner
from engine.board import Identity
from engine.views import public_view
from tests.support.solo import Soloist, clue_for_one
from tests.support.stage import DAY


async def play_as_meant(ada):
    while not (game := await ada.game()).outcome:
        [words] = [each.words for each in game.board.set_clues if each.clue == game.clue.word]
        shown = await ada.say(f"/guess {' '.join(words)}")
        if not (await ada.game()).outcome:
            shown = await ada.say("/pass")
    return shown


async def test_par_shows_before_and_after_and_each_level_ranks_apart(stage):
    ada = Soloist(stage)
    assert "normal · ⛳ turn 1, par 3" in (await ada.say("/solo operative")).text
    assert "par was 3, and you made it" in (await play_as_meant(ada)).text
    await ada.say("/solo operative HARD")
    await ada.lose()
    assert "Practice as operative, hard" in (await ada.say("/rematch")).text
    await ada.lose()
    assert "par" not in (await ada.say("/solo random")).text
    await ada.lose()
    shown = (await ada.say("/leaderboard practice")).text
    assert re.findall(r"\(guessing, (.*)\)\n.*\n.*mean (\S+),", shown) == [
        ("normal", "6.0"),
        ("hard", "0.0"),
        ("random board", "0.0"),
    ]


async def test_another_level_asks_before_it_gives_a_game_up(stage):
    ada = Soloist(stage)
    await ada.say("/solo easy")
    assert "still have a game under way" in (await ada.say("/solo hard")).text
    assert "Practice as operative, hard" in (await ada.tap("Give it up, and start anew")).text


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("/solo operative brutal", "easy, normal, hard and random"),
        ("/solo duet hard", "Levels are for"),
    ],
)
async def test_a_level_that_does_not_exist_is_explained(stage, text, says):
    assert says in (await Soloist(stage).say(text)).text


async def test_a_hint_is_a_word_that_was_meant_and_the_game_still_ranks(stage):
    ada = Soloist(stage)
    await ada.say("/solo operative")
    word = (await ada.game()).board.set_clues[0].words[0]
    assert f"meant is {word}. Each hint costs one point." in (await ada.say("/hint")).text
    await play_as_meant(ada)
    assert "1 of 1" in (await ada.say("/leaderboard solo")).text


async def test_the_daily_result_says_how_the_others_did(stage):
    ada, bram, cleo = (Soloist(stage, name) for name in ("Ada", "Bram", "Cleo"))
    for player in (ada, bram, cleo):
        await player.say("/daily")
    assert "Hints are for practice" in (await ada.say("/hint")).text
    assert "first to finish" in (await ada.lose()).text
    await bram.lose()
    shown = (await play_as_meant(cleo)).text
    assert "2 other players so far: 0 won, with a mean score of 0.0. You did better than 2 of them." in shown
    assert "Scored 6 in 3 turns (par 3)" in shown
    assert "2 other players so far: 1 won, with a mean score of 3.0" in (await ada.say("/daily")).text


async def test_the_daily_board_gets_harder_through_the_week(stage):
    asked, ada = [], Soloist(stage)

    class Watched(OfflinePartner):
        async def set_board(self, pack, variant, setting, *more):
            asked.append(setting.difficulty)
            return await super().set_board(pack, variant, setting, *more)

    stage.partner = Watched()
    await stage.start()
    for _ in range(7):  # From Tuesday.
        await ada.say("/daily")
        await ada.lose()
        await stage.wait(DAY)
    assert asked[:6] == sorted(set(asked[:6]))
    assert asked[5:] == [1, 0]


async def test_the_board_never_suggests_ending_a_turn_that_loses(stage):
    ada = Soloist(stage)
    await ada.say("/solo random")
    while not public_view(game := await ada.game()).passing_loses:
        await ada.say(f"/guess {game.uncovered(Identity.BYSTANDER)[0]}")
    assert game.clue.number == 9
    for word in game.uncovered(game.team.agent)[:-1]:
        assert "ending it loses" in (await ada.say(f"/guess {word}")).text


@pytest.mark.parametrize("clue", ["Harry Potter 2", "AC/DC 1"])
async def test_playing_alone_a_name_of_several_words_is_a_fair_clue(stage, clue):
    ada = Soloist(stage)
    await ada.say("/solo spymaster")
    assert f"{clue.upper()} →" in (await ada.say(clue)).text


async def test_the_partner_says_what_it_only_half_knows(stage):
    ada = Soloist(stage)
    await ada.say("/solo spymaster")
    assert "only half know GUITARZORK: it looks like GUITAR" in (await ada.say("guitarzork 1")).text


async def test_the_partner_says_why_it_stops_short(stage):
    ada = Soloist(stage)
    await ada.say("/solo spymaster")
    clue, next_best = clue_for_one("en", await ada.game())
    said = f"passed (tempted by {next_best}, but too unsure)"
    assert said in (await ada.say(f"{clue} 2")).text
    assert said in (await ada.say("/history")).text


async def test_another_language_is_not_taken_for_the_game_under_way(stage):
    ada = Soloist(stage)
    await ada.say("/solo operative hard")
    assert "Finish it first" in (await ada.say("/solo operative hard nl")).text


async def test_the_board_points_to_a_word_that_an_earlier_clue_left(stage):
    ada = Soloist(stage)
    await ada.say("/solo operative easy")
    first, second, _ = (await ada.game()).board.set_clues
    for move in (first.words[0], "/pass", *second.words):
        shown = await ada.say(move)
    assert "an earlier clue still has a word" in shown.text


async def test_giving_up_after_a_hint_is_still_a_loss(stage):
    ada = Soloist(stage)
    await ada.say("/solo operative")
    await ada.say("/hint")
    assert "counts as a score of 0" in (await ada.say("/resign")).text

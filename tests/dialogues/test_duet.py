"""Duet in a group, in two private chats, and with the AI."""

import pytest

from engine.board import Identity
from engine.phase import Phase
from tests.support.couple import Couple, is_side
from tests.support.solo import Soloist
from tests.support.stage import HOUR

EVERYWHERE = pytest.mark.parametrize("frontend", ["telegram", "signal", "terminal"])


@EVERYWHERE
async def test_a_duet_in_a_group_keeps_each_side_in_private_and_has_its_own_table(stage):
    couple = await Couple(stage).begin_in_a_group("duet")
    assert is_side(couple.dealt.to(couple.ada).text)
    assert is_side(couple.dealt.to(couple.bram).text)
    assert "whoever has a clue first" in couple.dealt.to(couple.group).text
    end = (await couple.win_duet()).to(couple.group).text
    assert "Score: 9" in end
    assert "with 7 turns to spare" in end
    assert not any(is_side(shown.text) for shown in stage.server.shown if shown.chat == couple.group.id)
    table = (await couple.ada.say("/leaderboard", couple.group)).text
    assert "Duet, this month (9 turns)" in table
    assert "Ada and Bram: mean 9.0" in table


async def test_a_side_is_three_lines_with_every_word_that_is_not_found(stage):
    couple = await Couple(stage).begin("duet")
    [agent, *_], game = await couple.words(couple.ada), await couple.game()
    hers, his = [await couple.words(each, Identity.BYSTANDER) for each in (couple.ada, couple.bram)]
    both = next(word for word in hers if word in his)
    await couple.turn(couple.ada, couple.bram, [agent, both])
    await couple.turn(couple.bram, couple.ada, [both])
    rows = [
        row for row in (await couple.ada.say("/key")).text.splitlines() if row.startswith(tuple("🟩⬜💀"))
    ]
    assert [row[0] for row in rows] == list("🟩⬜💀")
    assert {word for row in rows for word in row.partition(": ")[2].split(", ")} == set(game.board.words) - {
        agent
    }


async def test_the_lobby_offers_duet_beside_co_op_and_two_people_still_get_co_op(stage):
    couple = await Couple(stage).begin_in_a_group("")
    assert (await couple.game()).variant.mode == "coop"
    [lobby] = await couple.ada.say("/new", stage.group())
    assert ["Co-op", "Duet"] in [
        [each["text"] for each in row] for row in lobby.message["reply_markup"]["inline_keyboard"]
    ]


@EVERYWHERE
async def test_in_one_private_chat_a_clue_is_never_a_guess_nor_a_guess_a_clue(stage):
    couple = await Couple(stage).begin("duet")
    word = (await couple.words(couple.ada))[0]
    assert "ends with its number" in (await couple.bram.say(word)).text
    assert "your turn to give a clue" in (await couple.bram.say(f"/guess {word}")).text
    await couple.ada.say("quixotic 1")
    assert "your turn to guess" in (await couple.bram.say(f"{word} 2")).text
    assert "other side’s move" in (await couple.ada.say(f"/guess {word}")).text
    assert not (await couple.game()).covered
    await couple.bram.say(word.lower())
    assert (await couple.game()).covered == {word}


async def test_a_guesser_sees_their_side_without_losing_the_board(stage):
    couple = await Couple(stage).begin("duet")
    await couple.ada.say("quixotic 1")
    [popup] = await couple.bram.tap("Show key")
    assert popup.text.startswith("💀")
    assert is_side((await couple.bram.say("/key")).text)
    await couple.bram.tap((await couple.words(couple.ada))[0])
    assert "End turn, or risk" in (await couple.bram.tap("Reveal")).text


async def test_a_missed_word_is_closed_to_its_side_only(stage):
    couple = await Couple(stage).begin("duet")
    word = await couple.bystander(couple.ada)
    await couple.turn(couple.ada, couple.bram, [word])
    await couple.bram.say("gloomy 1")
    assert couple.ada.button(word)
    await couple.ada.say((await couple.words(couple.bram, Identity.BYSTANDER))[-1])
    await couple.ada.say("whimsy 1")
    assert "has tried" in (await couple.bram.tap(f"▬ {word.lower()}")).text
    first = (await couple.words(couple.ada))[0]
    assert "has tried" in (await couple.bram.say(f"/guess {first}, {word}")).text
    assert not (await couple.game()).covered


async def test_sudden_death_calls_both_and_a_win_in_it_scores_one(stage):
    couple = Couple(stage)
    await couple.ada.say("/settings turns 6")
    await couple.begin("duet")
    for giver, guesser in [(couple.ada, couple.bram), (couple.bram, couple.ada)] * 3:
        await couple.turn(giver, guesser, (await couple.words(giver))[:1])
        shown = await guesser.say("/pass")
    assert "Sudden death" in shown.to(couple.ada).sent.text
    assert shown.notified == {couple.bram.id}
    assert (await stage.wait(2 * HOUR)).notified == {couple.ada.id, couple.bram.id}
    for giver, guesser in ((couple.ada, couple.bram), (couple.bram, couple.ada)):
        end = await guesser.say("/guess " + ", ".join(await couple.words(giver)))
    assert "Score: 1" in end.text
    assert "⚡ Sudden death → " in (await couple.ada.say("/history")).text
    assert "Duet (6 turns)" in (await couple.ada.say("/pair")).text
    assert "The debrief" in (await couple.ada.say("/debrief")).text


@pytest.mark.parametrize("turns", ["5", "12", "many"])
async def test_turns_out_of_range_are_refused(stage, turns):
    assert "6 to 11 turns" in (await stage.player("Ada").say(f"/settings turns {turns}")).text


async def test_only_a_first_duet_has_tips_and_the_rules_follow_the_game(stage):
    couple = await Couple(stage).begin("duet")
    assert "💡" in couple.dealt.to(couple.bram).text
    assert "How to play Duet" in (await couple.bram.say("/rules")).text
    await couple.ada.say("/resign yes")
    assert "💡" not in (await couple.ada.say("/rematch")).text
    assert "How to play Duet" in (await stage.player("Cleo").say("/rules duet")).text


@pytest.mark.parametrize(("language", "expected"), [("nl", "Jouw kant"), ("da", "Din side")])
async def test_each_plays_a_whole_duet_in_their_own_language(stage, language, expected):
    couple = await Couple(stage, stage.player("Bram", language)).begin("duet")
    assert expected in couple.dealt.to(couple.bram).text
    end = await couple.win_duet()
    assert "Score: 9" in end.to(couple.ada).text
    assert "all 15" not in end.to(couple.bram).text


async def test_a_duet_with_the_ai_has_both_giving_clues_and_a_table_of_its_own(stage):
    ada = Soloist(stage)
    assert is_side((await ada.say("/solo duet")).text)
    shown = await ada.move()
    game = await ada.game()
    assert (game.turn, game.phase) == (2, Phase.GUESS)
    assert "your guess" in shown.text
    assert "under way" in (await ada.say("/solo duet")).text
    await ada.finish()
    assert "(Duet with 🤖, 9 turns)" in (await ada.say("/leaderboard")).text
    assert "With 🤖: mean" in (await ada.say("/stats")).text
    assert "I meant" in (await ada.say("/debrief")).text
    assert is_side((await ada.say("/rematch")).text)
    assert "I would say" in (await ada.say("/hint")).text


async def test_the_debrief_shows_the_words_that_were_meant_and_nothing_does_before(stage):
    couple = await Couple(stage).begin("duet")
    first, second, third, *_ = await couple.words(couple.ada)
    since = len(stage.server.shown)
    await couple.ada.tap("🎯 Words I mean")
    for label in (first, second, third, f"👉{second}"):
        await couple.ada.tap(label)
    await couple.bram.say(f"/mean {second}")
    await couple.ada.say("quixotic 2")
    assert not any(
        "mean " + first in shown.text for shown in stage.server.shown[since:] if shown.chat != couple.ada.id
    )
    assert "has its clue" in (await couple.ada.say(f"/mean {second}")).text
    await couple.bram.say("/resign yes")
    debrief = (await couple.bram.say("/debrief")).text
    assert f"Ada meant {first}, {third}." in debrief
    assert "Bram meant" not in debrief


async def test_the_words_meant_are_never_taken_in_a_group(stage):
    couple = await Couple(stage).begin_in_a_group("duet")
    assert "in private" in (await couple.ada.say("/mean", couple.group)).text

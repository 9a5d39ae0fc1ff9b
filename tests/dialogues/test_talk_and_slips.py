"""Table talk, nudges, taking a clue back, days off, and a Duet's own side, as a chat shows them."""

import pytest

from engine.board import Identity
from tests.support.couple import Couple
from tests.support.match import begun
from tests.support.stage import HOUR

BOTH = pytest.mark.parametrize("frontend", ["telegram", "signal"])


async def test_a_line_arrives_silently_as_text_and_a_key_holder_answers_with_a_tap(stage):
    couple = await Couple(stage).begin()
    shown = await couple.bram.say("/say <b>hi</b> @ada /resign yes")
    assert shown.to(couple.ada).text == "💬 Bram: <b>hi</b> @ada /resign yes"
    assert shown.notified == set()
    refusal = await couple.ada.say("/say it is the whale")
    assert (refusal.to(couple.bram), "send reactions" in refusal.text) == ([], True)
    assert (await couple.ada.tap("👏")).to(couple.bram).text == "💬 Ada: 👏 Well played!"


async def test_a_lobby_says_that_its_talk_has_not_begun_and_passes_nothing_to_an_earlier_partner(stage):
    couple = await Couple(stage).begin()
    await couple.ada.say("/resign yes")
    await couple.invite("classic")
    for text in ("/say who takes red?", "/nudge"):
        shown = await couple.ada.say(text)
        assert ("has not begun" in shown.text, shown.to(couple.bram)) == (True, [])


async def test_while_a_rematch_waits_a_line_goes_to_the_game_before_it(stage):
    couple = await Couple(stage).begin()
    await couple.ada.say("/resign yes")
    await couple.bram.say("/away 3h")
    await couple.ada.say("/rematch")
    assert "💬 Ada: ready?" in (await couple.ada.say("/say ready?")).to(couple.bram).text
    assert "has not begun" in (await couple.ada.say("/nudge")).text


async def test_a_line_keeps_the_colour_of_its_last_emoji(stage):
    couple = await Couple(stage).begin()
    assert (await couple.bram.say("/say I ❤\ufe0f")).to(couple.ada).text == "💬 Bram: I ❤\ufe0f"


@pytest.mark.parametrize("mode", ["coop", "duet"])
async def test_a_command_without_its_slash_gets_the_help_and_is_no_talk(stage, mode):
    couple = await Couple(stage).begin(mode)
    await couple.ada.say("quixotic 2")
    help_ = (await couple.bram.say("/help")).text
    for text in ("help", "Pass", "hjælp!"):
        assert (await couple.bram.say(text)).text == help_


@BOTH
async def test_a_plain_sentence_is_passed_on_only_once_its_sender_says_so(stage, frontend):
    couple = await Couple(stage).begin()
    for text in ("never mind", "no idea what you will come up with"):
        offer = await couple.bram.say(text)
        assert (offer.to(couple.ada), "Shall I pass that on to Ada?" in offer.text) == ([], True)
    passed = await (couple.bram.tap("Pass it on") if frontend == "telegram" else couple.bram.say("1"))
    assert passed.to(couple.ada).text == "💬 Bram: no idea what you will come up with"
    assert "number" in (await couple.ada.say("ocean")).text
    assert "send reactions" in (await couple.ada.say("let me think about this")).text


@pytest.mark.parametrize("frontend", ["signal"])
async def test_where_no_message_is_silent_a_sleeper_gets_the_talk_with_their_next_message(stage):
    couple = await Couple(stage).begin()
    await couple.ada.say("/quiet 11:00-15:00")
    for text in ("one", "two"):
        assert (await couple.bram.say(f"/say {text}")).to(couple.ada) == []
    assert (await stage.wait(3 * HOUR)).to(couple.ada)[0].text == "💬 Bram: one\n💬 Bram: two"


@BOTH
async def test_a_nudge_calls_whoever_must_move_once(stage):
    couple = await Couple(stage).begin()
    assert "Bram is looking forward" in (await couple.bram.say("/nudge")).to(couple.ada).reminders.text
    assert (await couple.bram.say("/nudge")).to(couple.ada) == []


async def test_a_teammate_says_not_this_one_and_reveal_does_not_take_it(stage):
    match = await begun(stage)
    await match.eske.say("/join red operative", match.group)
    await match.ada.say("quixotic 2")
    for label in (match.assassin, "🚫", "Reveal"):
        await match.bram.tap(label, match.group)
    await match.eske.say(f"/not {match.assassin}", match.group)
    assert f"🚫{match.assassin} (Bram and Eske)" in (await stage.wait(1)).text
    assert match.eske.button(f"🚫{match.assassin}", match.group)
    assert await match.covered() == set()


async def test_a_button_takes_a_clue_back_and_everyone_sees_it(stage):
    match = await begun(stage)
    await match.ada.say("quixotic 2")
    assert "Ada took their clue back" in (await match.ada.tap("↩ Take it back")).to(match.group).text
    await match.ada.say("gloomy 1")
    assert "once a turn" in (await match.ada.say("/undo")).text
    assert "QUIXOTIC 2 → taken back\n🔴 GLOOMY 1" in (await match.bram.say("/history", match.group)).text


@BOTH
@pytest.mark.parametrize("in_group", [False, True])
async def test_editing_the_message_changes_the_clue_in_one_hand_off(stage, in_group):
    match = await begun(stage)
    await match.ada.say("/clue quixotic 2", match.group if in_group else None)
    assert await match.ada.correct("/clue Quixotic 2") == []
    assert "number" in (await match.ada.correct("/clue gloomy")).text
    [board] = (await match.ada.correct("/clue gloomy 3")).to(match.group).sent
    assert ("Ada changed the clue" in board.text, "GLOOMY 3" in board.text) == (True, True)
    assert "once a turn" in (await match.ada.correct("/clue whimsy 1")).text
    assert (await match.game()).clue.word == "GLOOMY"


async def test_an_edit_changes_no_clue_that_is_in_use_and_no_guess(stage):
    couple = await Couple(stage).begin()
    red = await couple.words(couple.ada)
    await couple.ada.say("quixotic 2")
    await couple.bram.say(red[0])
    assert await couple.bram.correct(red[1]) == []
    assert "stays as it is" in (await couple.ada.correct("gloomy 2")).text
    assert ((await couple.game()).clue.word, (await couple.game()).covered) == ("QUIXOTIC", {red[0]})


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("/away until monday", "5 days 12 hours"),
        ("/away monday", "5 days 12 hours"),
        ("/away until next monday", "5 days 12 hours"),
        ("/away til på mandag", "5 days 12 hours"),
        ("/away tot volgende maandag", "5 days 12 hours"),
        ("/away til i morgen", "12 hours"),
        ("/away until Tuesday", "6 days 12 hours"),
        ("/away tot vrijdag", "2 days 12 hours"),
        ("/away indtil lørdag", "3 days 12 hours"),
        ("/away till tomorrow", "12 hours"),
        ("/away until 2026-03-20", "9 days 12 hours"),
        ("/away until 2026-03-10", "within the next 60 days"),
        ("/away until soon", "I need a weekday"),
        ("/quiet weekends", "Saturdays and Sundays"),
        ("/quiet weekend uit", "keeps your weekends free"),
    ],
)
async def test_days_off(stage, text, answer):
    assert answer in (await stage.player("Ada").say(text)).text


async def test_quiet_off_ends_quiet_weekends_too_and_new_hours_keep_them(stage):
    ada = stage.player("Ada")
    await ada.say("/quiet weekends")
    assert ["Saturdays" in (await ada.say(f"/quiet {each}")).text for each in ("22-7", "off")] == [
        True,
        False,
    ]


@BOTH
async def test_a_duets_guesser_has_their_own_side_on_their_board_and_the_group_does_not(stage):
    couple = await Couple(stage).begin("duet")
    agents, assassins = await couple.words(couple.bram), await couple.words(couple.bram, Identity.ASSASSIN)
    side = f"Your side: ★ {', '.join(agents)} · ✖ {', '.join(assassins)}"
    for shown in (
        await couple.ada.say("quixotic 2"),
        await couple.bram.say("/board"),
        await stage.wait(2 * HOUR),
    ):
        [board] = [each for each in shown.to(couple.bram).sent if each.picture]
        assert side in board.text
        assert board.text.count("\n") < 5
        assert side not in shown.to(couple.ada).text
    couple = await Couple(stage).begin_in_a_group("duet")
    assert "Your side: ★" not in (await couple.ada.say("quixotic 2")).to(couple.group).text

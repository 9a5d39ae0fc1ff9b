import pytest

from tests.support.couple import Couple
from tests.support.solo import Soloist
from tests.support.stage import DAY, HOUR


async def test_the_result_spoils_nothing_and_only_the_first_attempt_counts(stage):
    ada = Soloist(stage)
    await ada.say("/daily")
    game = await ada.game()
    await ada.move()
    shared = (await ada.lose()).sent[-1].text
    assert shared == "🕵️ Codenames daily, 2026-03-10 (en)\n🟢⚫\nLost in 1 turn (par 3) · 🔥 1"
    again = await ada.say("/daily")
    assert "The next one comes in 12 hours" in again.text
    assert again[-1].text == shared
    assert "one attempt" in (await ada.say("/rematch")).text
    assert (await ada.game()).board == game.board


async def test_a_board_begun_before_midnight_can_be_finished_and_keeps_the_streak(stage):
    ada = Soloist(stage)
    await ada.say("/daily")
    await stage.wait(13 * HOUR)
    assert "Finish it first" in (await ada.say("/daily")).text
    await ada.tap("Carry on with it")
    assert "2026-03-10" in (await ada.finish()).sent[-1].text
    assert "Nobody is on this leaderboard today" in (await ada.say("/leaderboard daily")).text
    await ada.say("/daily")
    assert "🔥 2" in (await ada.finish()).text


async def test_an_old_board_is_given_up_only_when_they_say_so(stage):
    ada = Soloist(stage)
    await ada.say("/daily")
    await stage.wait(DAY)
    await ada.say("/daily")
    assert "You gave up" in (await ada.tap("Give it up, and start anew")).text
    assert str((await ada.table()).solo.day) == "2026-03-11"


async def test_the_nudge_comes_daily_to_those_who_asked_have_not_played_and_are_awake(stage):
    ada = Soloist(stage)
    await ada.say("/daily on")
    assert (await stage.wait(DAY)).notified == {ada.id}
    await stage.wait(DAY - HOUR)
    await ada.say("/daily")
    await ada.say("/quiet 11-14")
    assert not await stage.wait(DAY + 2 * HOUR)
    assert (await stage.wait(HOUR)).notified == {ada.id}
    await ada.tap("No more nudges")
    assert not await stage.wait(3 * DAY)


async def play_today(player):
    await player.say("/daily")
    return (await player.lose()).sent[-1].text


async def test_the_day_is_the_players_own(stage):
    ada = Soloist(stage)
    await ada.say("/timezone Los Angeles")
    stage.now += 4 * HOUR  # Tuesday morning there.
    await play_today(ada)
    stage.now += DAY + 10 * HOUR  # Wednesday evening there, and Thursday in UTC.
    shared = await play_today(ada)
    assert "2026-03-11" in shared
    assert "🔥 2" in shared
    assert "The next one comes in 5 hours" in (await ada.say("/daily")).text
    assert "1. Ada" in (await ada.say("/leaderboard daily")).text


async def test_a_date_has_one_board_and_one_attempt_in_any_zone_and_in_any_order(stage):
    ada, bram = Soloist(stage), Soloist(stage, "Bram")
    await ada.say("/timezone UTC+14")
    assert "2026-03-11" in await play_today(ada)
    board = (await ada.game()).board
    await ada.say("/timezone UTC-10")
    assert "🔥 2" in await play_today(ada)
    stage.now += DAY + 14 * HOUR  # The 11th is over in UTC, and not for her.
    assert "You have played today’s board" in (await ada.say("/daily")).text
    await ada.say("/forgetme yes")
    for player in (ada, bram):
        await player.say("/timezone UTC-10")
    assert "one attempt" in (await ada.say("/daily")).text
    await bram.say("/daily")
    assert (await bram.game()).board == board


async def test_a_streak_that_was_counted_in_utc_goes_on_further_east(stage):
    ada = Soloist(stage)
    stage.now += 10 * HOUR  # Wednesday morning in Tokyo, and still Tuesday in UTC.
    await play_today(ada)
    await ada.say("/timezone Tokyo")
    stage.now += DAY
    assert "🔥 1" in (await ada.say("/stats")).text
    assert "🔥 2" in await play_today(ada)
    stage.now += 2 * DAY
    assert "🔥 1" in await play_today(ada)


async def test_giving_up_ends_the_streak_at_once(stage):
    ada = Soloist(stage)
    await play_today(ada)
    stage.now += DAY
    await ada.say("/daily")
    shown = [await ada.say(text) for text in ("/resign yes", "/stats", "/leaderboard streaks")]
    assert not any("🔥" in each.text for each in shown)


async def make_par(player):
    for each in (await player.game()).board.set_clues:
        shown = await player.say(f"{each.clue} {len(each.words)}")
    return shown


@pytest.mark.parametrize("language", ["en", "nl", "da"])
async def test_the_ending_gives_every_reason_and_nothing_does_before(stage, language):
    ada = Soloist(stage, language=language)
    begun = (await ada.say("/daily")).text + (await ada.say("/history")).text
    reasons = [
        f"{word} ({why})" for each in (await ada.game()).board.set_clues for word, why in each.reasons.items()
    ]
    ending, shared = (await ada.lose()).sent[-2:]
    assert len(reasons) == 9
    assert [each for each in reasons if each not in ending.text or each in begun + shared.text] == []


@pytest.mark.parametrize(
    ("language", "typed", "day"),
    [
        ("en", "yesterday", "2026-03-09"),
        ("en", "Sunday", "2026-03-08"),
        ("en", "2026-01-09 nl", "2026-01-09"),
        ("nl", "gisteren", "2026-03-09"),
        ("da", "i går", "2026-03-09"),
    ],
)
async def test_an_earlier_day_is_named_as_people_name_it(stage, language, typed, day):
    assert day in (await Soloist(stage, language=language).say(f"/daily {typed}")).text


async def test_an_earlier_day_says_that_it_is_unranked_and_other_days_are_refused(stage):
    ada = Soloist(stage)
    assert "Daily board, 2026-03-09 · unranked" in (await ada.say("/daily yesterday")).text
    await ada.say("/daily 2026-03-01")
    assert "Daily board, 2026-03-01" in (await ada.tap("Give it up, and start anew")).text
    assert (await ada.lose()).sent[-1].text.startswith("🕵️ Codenames daily, 2026-03-01 (en), played later")
    assert "You have played that board" in (await ada.say("/daily 2026-03-01")).text
    for typed, answer in (
        ("tomorrow", "has not come yet"),
        ("9999-12-31", "has not come yet"),
        ("0001-01-01", "too long ago"),
        ("2026-02-30", "I don’t know “2026-02-30”"),
    ):
        assert answer in (await ada.say(f"/daily {typed}")).text


async def test_the_spymasters_daily_ends_with_par_a_result_and_the_clues_of_partners(stage):
    couple = await Couple(stage).begin()
    await couple.ada.say("/resign yes")
    ada, bram = Soloist(stage, player=couple.ada), Soloist(stage, player=couple.bram)
    await bram.say("/daily spymaster")
    assert "Nobody from your groups" in (await make_par(bram)).text + (await bram.tap("Friends’ clues")).text
    first = (await bram.game()).board.set_clues[0]
    begun = (await ada.say("/daily spymaster")).text
    assert "Spymaster’s daily, 2026-03-10 · ⛳ turn 1, par 4" in begun
    assert f"{first.clue} {len(first.words)}" not in begun + (await ada.say("/daily spymaster")).text
    assert "Hints are for practice" in (await ada.say("/hint")).text
    ended = await make_par(ada)
    assert "One way to make par" in ended.text
    assert ended.sent[-1].text.startswith("🕵️ Codenames spymaster’s daily, 2026-03-10 (en)\n🟢")
    friends = (await ada.tap("Friends’ clues")).text
    assert f"Bram · Scored 5 in 4 turns\n{first.clue} {len(first.words)} 🟢" in friends
    assert "Spymaster’s daily, today" in (await ada.say("/leaderboard spymaster")).text

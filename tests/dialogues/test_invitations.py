"""Games without a group."""

import pytest

from chatbot.usecases.tables.invitations import FREE_MISSES, MOST_OPEN
from tests.support.couple import Couple, code_in, is_side
from tests.support.match import begun, is_key
from tests.support.other_stages import SignalStage
from tests.support.stage import DAY, HOUR, MINUTE, Shows

EVERYWHERE = pytest.mark.parametrize("frontend", ["telegram", "signal", "terminal"])


@EVERYWHERE
async def test_two_people_play_co_op_by_a_code_and_a_rematch_swaps_their_roles(stage):
    couple = await Couple(stage).begin()
    assert is_key(couple.dealt.to(couple.ada).text)
    assert "Waiting for a clue from Ada" in couple.dealt.to(couple.bram).text
    end = await couple.turn(couple.ada, couple.bram)
    assert "Score: 8" in end.to(couple.ada).text
    assert "Score: 8" in end.to(couple.bram).text
    assert not any(is_key(shown.text) for shown in stage.server.shown if shown.chat == couple.bram.id)
    again = await couple.ada.say("/rematch")
    assert is_key(again.to(couple.bram).text)
    assert not is_key(again.to(couple.ada).text)


async def test_the_share_button_carries_a_link_that_lets_the_friend_in(stage):
    couple = await Couple(stage).invite("duet")
    _, share = couple.ada.button("📨 Invite a friend")
    assert share["url"].startswith(
        f"https://t.me/share/url?url=https%3A%2F%2Ft.me%2FTableBot%3Fstart%3Djoin_{couple.code}&"
    )
    shown = await couple.bram.say(f"/start join_{couple.code}")
    assert is_side(shown.to(couple.bram).text)
    assert shown.notified == {couple.ada.id}


@pytest.mark.parametrize(
    "form", ["/JOIN  {lower}.", "{code}", "/join {spaced}", "Play with me!\n/join {code}\n" + "Fun. " * 60]
)
async def test_an_untidy_code_works(stage, form):
    couple = await Couple(stage).invite()
    code = couple.code
    shown = await couple.bram.say(
        form.format(code=code, lower=code.lower(), spaced=f"{code[:5]} - {code[5:]}")
    )
    assert is_key(shown.to(couple.ada).text)


@pytest.mark.parametrize(("new", "seat"), [("/new operative", ""), ("/new coop", "spymaster")])
async def test_a_seat_that_was_asked_for_is_given(stage, new, seat):
    ada, bram = stage.player("Ada"), stage.player("Bram")
    assert is_key((await bram.say(f"/join {code_in(await ada.say(new))} {seat}")).to(bram).text)


async def test_the_starters_settings_and_words_apply(stage):
    couple, words = Couple(stage), [f"WORD{letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXY"]
    for text in ("/settings cover spymaster", "/settings remind 10m", "/words " + ", ".join(words)):
        await couple.ada.say(text)
    await couple.bram.say("/settings remind 1m")
    game = await (await couple.begin()).game()
    assert sorted(game.board.words) == words
    assert game.variant.cover == "spymaster"
    assert (await stage.wait(10 * MINUTE - 1)).reminders == []
    assert (await stage.wait(1)).notified == {couple.ada.id}


async def test_only_whoever_must_move_is_notified_and_a_sleeper_not_until_morning(stage):
    couple = await Couple(stage).begin()
    await couple.bram.say("/quiet 11:00-15:00")
    assert (await couple.ada.say("quixotic 2")).notified == set()
    assert (await stage.wait(3 * HOUR)).notified == {couple.bram.id}
    shown = await couple.bram.say((await couple.words(couple.ada))[0])
    assert [each.kind for each in shown.to(couple.ada)] == ["edit"]
    assert (await couple.bram.say("/pass")).notified == {couple.ada.id}


@pytest.mark.parametrize("frontend", ["signal"])
async def test_where_every_message_rings_a_sleeper_gets_none(stage):
    couple = await Couple(stage).begin()
    await couple.bram.say("/quiet 11:00-15:00")
    assert (await couple.ada.say("quixotic 2")).to(couple.bram) == []
    assert "QUIXOTIC 2" in (await stage.wait(3 * HOUR)).to(couple.bram).reminders.text


async def test_a_team_game_waits_for_begin_and_has_its_disputes(stage):
    ada, bram, cleo, dorte = (stage.player(name) for name in ("Ada", "Bram", "Cleo", "Dorte"))
    code = code_in(await ada.say("/new classic red spymaster"))
    for player, seat in ((bram, "red operative"), (cleo, "blue spymaster"), (dorte, "blue operative")):
        assert player.name in (await player.say(f"/join {code} {seat}")).to(ada).text
    await dorte.tap("Begin")
    shown = await ada.say("deja vu 2")
    assert shown.notified == {cleo.id}
    assert "DEJA VU" not in shown.to(bram).text + shown.to(dorte).text
    assert (await cleo.tap("Allow")).notified == {bram.id}
    assert (await cleo.say("/timer")).notified == {bram.id}
    assert "Only the person who started" in (await cleo.say("/stop yes")).text
    assert "Blue wins" in (await ada.say("/resign yes")).to(dorte).text
    assert (await bram.tap("Rematch")).notified == {ada.id, cleo.id, dorte.id}
    assert is_key((await ada.say("/begin")).to(bram).text)


async def test_a_friend_on_signal_plays_a_friend_on_telegram_and_neither_sees_an_id(stage, redis, daemon):
    signal = SignalStage(redis, daemon)
    signal.random.seed("other ids")
    await signal.start()
    ada, bram = stage.player("Ada"), signal.player("Bram")
    await bram.say(f"/join {code_in(await ada.say('/new duet'))}")
    assert is_side((await stage.settle()).to(ada).text)
    await ada.say("quixotic 2")
    assert "Type /guess" in (await signal.settle()).to(bram).text
    group = signal.group()
    # Another game waits for him.
    for text in (
        "/new coop",
        "/join spymaster",
        "/addbot operative",
        "/begin",
    ):
        await bram.say(text, group)
    signal.now += 2 * HOUR
    assert (await signal.wait(0)).to(bram).reminders  # Although no worker of the starter's service has run.
    stage.now = signal.now
    await bram.say("/games 1")
    assert "Score: 0" in (await bram.say("/resign yes")).text
    assert "Score: 0" in (await stage.settle()).to(ada).text
    await bram.say("/rematch")
    await stage.settle()
    assert (await stage.wait(2 * HOUR)).to(ada).reminders
    for shown, strangers in ((stage.server.shown, (bram.id, bram.number)), (daemon.shown, (str(ada.id),))):
        assert not any(each.mentions for each in shown if each.chat != group.id)
        assert not any(id_ in Shows(shown).text for id_ in strangers)
    await signal.platform.close()


async def test_a_wrong_used_lapsed_withdrawn_or_own_code_says_which(stage):
    couple, cleo = await Couple(stage).invite(), stage.player("Cleo")
    assert "your own code" in (await couple.ada.say(f"/join {couple.code}")).text
    assert "wrong" in (await cleo.say("/join 9ZZZZZZZZZ")).text
    assert "with their code" in (await cleo.say("/join")).text
    assert "in private" in (await cleo.say(f"/join {couple.code}", stage.group())).text
    await couple.bram.say(f"/join {couple.code}")
    before = await couple.game()
    assert "used up" in (await cleo.say(f"/join {couple.code}")).text
    assert await couple.game() == before
    await couple.invite()
    await couple.ada.tap("Withdraw")
    assert "withdrawn" in (await cleo.say(f"/join {couple.code}")).text
    await couple.invite()
    await stage.wait(7 * DAY)
    assert "lapsed" in (await cleo.say(f"/join {couple.code}")).text


async def test_guessing_codes_is_slowed(stage):
    couple = await Couple(stage).invite()
    for _ in range(FREE_MISSES):
        assert "wrong:" in (await couple.bram.say("/join 9ZZZZZZZZZ")).text
    assert "in 1 minute" in (await couple.bram.say(f"/join {couple.code}")).text
    await stage.wait(MINUTE)
    await couple.bram.say("/join 9ZZZZZZZZZ")
    assert "in 2 minutes" in (await couple.bram.say(f"/join {couple.code}")).text
    await stage.wait(2 * MINUTE)
    assert is_key((await couple.bram.say(f"/join {couple.code}")).text)


async def test_new_changes_the_open_invitation_and_another_gives_a_second_up_to_a_limit(stage):
    couple = await Couple(stage).invite()
    assert code_in(await couple.ada.say("/new duet")) == couple.code
    codes = {code_in(await couple.ada.say("/new another")) for _ in range(MOST_OPEN - 1)}
    assert len(codes | {couple.code}) == MOST_OPEN
    assert "invitations open" in (await couple.ada.say("/new another")).text


async def test_an_open_invitation_does_not_swallow_a_move_in_another_game(stage):
    couple = await Couple(stage).begin()
    await couple.invite()
    assert "Which game" in (await couple.ada.say("quixotic 2")).text
    assert "QUIXOTIC 2" in (await couple.ada.tap("1. Co-op (Ada and Bram)")).to(couple.bram).text


async def test_earlier_partners_start_with_one_tap_and_the_other_accepts_or_declines(stage):
    couple = await Couple(stage).begin("duet")
    await couple.win_duet()
    await couple.bram.say("/new")
    assert (await couple.bram.tap("Duet with Ada")).notified == {couple.ada.id}
    assert "Ada has declined" in (await couple.ada.tap("Not now")).to(couple.bram).text
    assert "Ada has not said yes" in (await couple.bram.say("/invite ada")).text
    await stage.wait(DAY)
    await couple.bram.say("/invite ada")
    assert is_side((await couple.ada.tap("Play")).to(couple.bram).text)


async def test_only_earlier_partners_are_asked_and_a_sleeper_when_they_wake(stage):
    couple, cleo = await Couple(stage).begin(), stage.player("Cleo")
    await couple.ada.say("/resign yes")
    assert (
        "only people whom you have played with"
        in (await cleo.say(f"/invite #{(await stage.person(couple.ada)).id}")).text
    )
    await couple.ada.say("/quiet 11:00-15:00")
    assert (await couple.bram.say("/invite Ada")).to(couple.ada) == []
    assert "Bram asks you" in (await stage.wait(3 * HOUR)).to(couple.ada).text


async def test_both_tapping_rematch_starts_one_game(stage):
    couple = await Couple(stage).begin()
    await couple.ada.say("/resign yes")
    hers, his = couple.ada.button("Rematch"), couple.bram.button("Rematch")
    await couple.ada.press(*hers)
    assert "already under way" in (await couple.bram.press(*his)).text
    assert sum(table.running for table in await stage.tables()) == 1


@pytest.mark.parametrize("way", ["/leave", "/forgetme yes", "block"])
@pytest.mark.parametrize("who", ["ada", "bram"])
async def test_when_a_partner_goes_the_other_is_told_and_can_play_on_with_the_ai(stage, who, way):
    couple = await Couple(stage).begin("duet")
    goes, stays = (couple.ada, couple.bram) if who == "ada" else (couple.bram, couple.ada)
    await stays.say("music 1")
    if way == "block":
        goes.set_bot_status("kicked")
    shown = await (stage.settle() if way == "block" else goes.say(way))
    assert goes.name in shown.to(stays).text
    assert shown.notified == {stays.id}
    await stays.tap("Let the bot stand in")
    assert (await couple.game()).log[-1].by.startswith("ai-")
    await stays.say("/resign yes")
    assert "Score: 0" in (await stays.say("/board")).text


async def test_someone_who_left_can_come_back_and_the_last_to_leave_ends_the_game(stage):
    couple = await Couple(stage).begin()
    await couple.bram.say("/leave")
    assert "Bram joins" in (await couple.bram.say("/join")).to(couple.ada).text
    for player in (couple.ada, couple.bram):
        await player.say("/leave")
    assert (await couple.game()).outcome


async def test_whoever_is_kept_waiting_is_offered_the_ways_out(stage):
    couple = await Couple(stage).begin()
    shown = await stage.wait(6 * HOUR)
    assert "still waiting for Ada" in shown.to(couple.bram).text
    assert "still waiting" not in shown.to(couple.ada).text
    assert "your guess" in (await couple.bram.tap("Let the bot stand in")).text


async def test_a_pair_has_one_record_wherever_they_played(stage):
    couple = await Couple(stage).begin_in_a_group("coop")
    await couple.ada.say("/resign yes", couple.group)
    group, couple.group = couple.group, None
    await stage.wait(1)
    await couple.begin()
    await couple.turn(couple.ada, couple.bram)
    await couple.ada.say("/rematch")
    end = (await couple.turn(couple.bram, couple.ada)).to(couple.ada).text
    record = "mean 5.3, best 8, won 2 of 3\nStreak: 🔥 2, longest 2\nLatest: 0 8 8 → steady"
    assert "Together: mean 5.3, best 8, won 2 of 3 · 🔥 2 in a row" in end
    assert record in (await couple.bram.say("/leaderboard")).text
    assert record in (await couple.bram.say("/leaderboard", group)).text
    await couple.ada.say("/forgetme yes")
    assert "Ada" not in (await couple.bram.say("/leaderboard")).text


async def test_in_private_the_leaderboard_opens_on_the_table_last_played(stage):
    match = await begun(stage)
    await match.ada.say("/resign yes", match.group)
    assert "In Game night:\n\nTeam games" in (await match.cleo.say("/leaderboard")).text
    for text in ("/solo spymaster", "/resign yes"):
        await match.cleo.say(text)
    assert "Practice, this month" in (await match.cleo.say("/leaderboard")).text


@pytest.mark.parametrize("rest", ["please", "\n\nThe game begins as soon as they are in. " * 9])
async def test_a_code_works_with_text_after_it(stage, rest):
    couple = await Couple(stage).invite()
    assert is_key((await couple.bram.say(f"/join {couple.code} {rest}")).text)


async def test_stop_asks_which_when_a_game_has_taken_an_invitations_place(stage):
    couple = await Couple(stage).begin("duet")
    await couple.invite()
    await couple.bram.say("quixotic 1")
    assert "Which game" in (await couple.ada.say("/stop yes")).text
    assert (await couple.table()).running


async def test_an_invitation_does_not_hide_the_game_just_finished(stage):
    couple = await Couple(stage).begin()
    await couple.turn(couple.ada, couple.bram)
    await couple.invite()
    assert "The debrief" in (await couple.ada.say("/debrief")).text


async def test_a_replaced_player_is_given_the_way_back_and_hears_the_end(stage):
    couple = await Couple(stage).begin()
    await stage.wait(7 * HOUR)
    assert f"/join {couple.code}" in (await couple.bram.say("/addbot")).to(couple.ada).text
    assert "Score: 0" in (await couple.bram.say("/resign yes")).to(couple.ada).text
    assert is_key((await couple.ada.tap("Rematch")).to(couple.bram).text)


async def test_someone_who_was_kicked_stays_out(stage):
    couple = await Couple(stage).begin("duet")
    await couple.ada.say("/kick Bram")
    for text in ("/join", f"/join {couple.code}"):
        assert "no longer works for you" in (await couple.bram.say(text)).text


async def test_a_rematch_is_not_dealt_again_to_someone_who_ignored_the_last(stage):
    couple = await Couple(stage).begin()
    for text in ("/resign yes", "/rematch", "/resign yes"):
        await couple.ada.say(text)
    assert "asks you to play" in (await couple.ada.say("/rematch")).to(couple.bram).text
    assert not any(table.running for table in await stage.tables())
    assert is_key((await couple.bram.tap("Play")).to(couple.ada).text)


async def test_a_question_follows_a_change_of_mode(stage):
    couple = await Couple(stage).begin("duet")
    for text in ("/resign yes", "/invite Bram"):
        await couple.ada.say(text)
    [question] = (await couple.ada.say("/new coop nl")).to(couple.bram)
    assert question.kind == "edit"
    assert "Co-op (Dutch)" in question.text


async def test_an_invitation_for_two_has_no_seat_for_the_ai(stage):
    couple = await Couple(stage).invite()
    assert "/solo" in (await couple.ada.say("/addbot operative")).text


@pytest.mark.parametrize("frontend", ["signal"])
async def test_whoever_slept_through_a_deal_gets_their_side_and_hears_who_left(stage):
    couple = Couple(stage)
    await couple.ada.say("/quiet 11:00-15:00")
    await couple.begin("duet")
    await couple.bram.say("quixotic 1")
    assert "Your side: ★" in (await stage.wait(3 * HOUR)).to(couple.ada).text
    await couple.ada.say(await couple.bystander(couple.bram))
    await couple.ada.say("gloomy 1")
    await couple.ada.say("/quiet 15:00-19:00")
    await couple.bram.say("/leave")
    assert "Bram has left" in (await stage.wait(4 * HOUR)).to(couple.ada).text

"""Around the moves: the lobby, seats that change hands, slips of the thumb, and the end."""

import pytest

from chatbot.parsing.board_words import split_list
from tests.support.match import Match, begun
from tests.support.stage import DAY, HOUR

BOTH = pytest.mark.parametrize("frontend", ["telegram", "signal"])


async def test_the_end_calls_those_who_are_awake_and_the_others_when_they_wake(stage):
    match = await begun(stage)
    await match.cleo.say("/away 3h")
    await match.dorte.say("/away 5h", match.group)
    await match.ada.say("quixotic 1")
    assert (await match.guess(match.bram, match.assassin)).notified == {match.ada.id, match.bram.id}
    first, second = await stage.wait(4 * HOUR), await stage.wait(DAY)
    assert first.notified == {match.cleo.id}
    assert "is over. Blue wins" in first.to(match.cleo).text
    assert second.to(match.group).notified == {match.dorte.id}
    assert "Red met the assassin" in (await match.cleo.tap("See how it ended")).text


async def test_a_rematch_mentions_the_players_who_are_still_in_the_group(stage):
    match = await begun(stage)
    await match.ada.say("/stop yes", match.group)
    await match.dorte.say("", match.group, left_chat_member=match.dorte.user)
    shown = await match.bram.say("/rematch", match.group)
    assert shown.notified == {match.ada.id, match.cleo.id}
    assert "Dorte" not in shown.text


async def test_the_lobbys_mode_and_seats_can_be_tapped(stage):
    match = Match(stage)
    await match.ada.say("/new", match.group)
    for player in match.players[:4]:
        assert "You are in" in (await player.tap("Join", match.group)).text
    [lobby] = (await match.bram.tap("For three", match.group)).to(match.group)
    assert lobby.kind == "edit"
    assert "A game for three" in lobby.text
    await match.bram.tap("Teams", match.group)
    seatings = {(await match.bram.tap("🎲 Shuffle", match.group)).to(match.group).text for _ in range(4)} - {
        ""
    }
    assert len(seatings) > 1
    assert all(text.count("red spymaster") == text.count("blue operative") == 1 for text in seatings)
    assert "Take a seat" in (await match.eske.tap("🎲 Shuffle", match.group)).text


@pytest.mark.parametrize("how", ["name", "handle", "mention", "reply", "button"])
async def test_the_starter_kicks_by_name_mention_or_reply(stage, how):
    match = Match(stage)
    bram = match.bram.user = match.bram.user | {"username": "BramDeVos"}
    await match.begin()
    entities = [{"type": "text_mention", "offset": 6, "length": 1, "user": bram}]
    his = {"message_id": 1, "date": 1, "chat": stage.server.chats[match.group.id].info, "from": bram}
    text, more = {
        "name": ("/kick  BRAM", {}),
        "handle": ("/kick @bramdevos", {}),
        "mention": ("/kick B", {"entities": entities}),
        "reply": ("/kick", {"reply_to_message": his}),
        "button": ("/kick", {}),
    }[how]
    shown = await match.ada.say(text, match.group, **more)
    if how == "button":
        assert "Only the person who started" in (await match.cleo.tap("Bram", match.group)).text
        shown = await match.ada.tap("Bram", match.group)
    assert "Bram is taken out" in shown.text
    assert len((await match.table()).players) == 3


@pytest.mark.parametrize("frontend", ["signal"])
async def test_on_signal_a_mention_names_whom_to_kick_and_is_not_lost_on_leave(stage):
    match = await begun(stage)
    mentions = [{"uuid": match.bram.id, "start": 6, "length": 1}]
    assert "/kick takes" in (await match.ada.say("/leave ￼", match.group, mentions=mentions)).text
    assert "Bram is taken out" in (await match.ada.say("/kick ￼", match.group, mentions=mentions)).text


@pytest.mark.parametrize("text", ["/leave Bram", "/skip Cleo", "/timer off", "/takeover blue", "/kick Zoe"])
async def test_an_argument_that_would_change_the_meaning_changes_nothing(stage, text):
    match = await begun(stage)
    before = await match.table()
    assert "nothing" in (await match.ada.say(text, match.group)).text
    assert await match.table() == before


async def test_when_everyone_has_left_a_new_game_can_start(stage):
    match = await begun(stage, "coop")
    for player in (match.ada, match.bram):
        await player.say("/leave", match.group)
    assert "Nobody is in yet" in (await match.cleo.say("/new", match.group)).text
    assert not (await match.table()).running


async def test_a_replaced_spymaster_is_told_to_sit_out_and_is_in_the_rematch(stage):
    match = await begun(stage)
    await match.eske.say("/join red", match.group)
    await stage.wait(2 * HOUR)
    await match.bram.say("/takeover", match.group)
    for wish in ("/join", "/join operative", "/join spymaster"):
        assert "sit this game out" in (await match.ada.say(wish, match.group)).text
    await match.eske.say("/stop yes", match.group)
    assert "Ada: red operative" in (await match.bram.say("/rematch", match.group)).text
    await match.deal()


async def test_the_autotimer_passes_two_turns_and_then_waits_for_a_move(stage):
    match = await begun(stage, "classic", "autotimer on")
    assert (await stage.wait(2 * DAY)).to(match.group).text.count("has run out") == 2
    await match.ada.say("quixotic 1")
    assert "has run out" in (await stage.wait(3 * HOUR)).text


async def test_co_op_has_no_autotimer(stage):
    assert (await (await begun(stage, "coop", "autotimer on")).table()).waiting.sand is None


async def test_the_giver_is_told_when_the_judge_of_their_clue_leaves(stage):
    match = await begun(stage)
    await match.ada.say("deja vu 2")
    shown = await match.cleo.say("/leave", match.group)
    assert "had to judge the clue has left" in shown.to(match.ada).text
    assert "DEJA" not in shown.to(match.group).text


@BOTH
async def test_an_edit_puts_a_refused_message_right_once(stage):
    match = await begun(stage)
    await match.ada.say("quixotic 3")
    await match.bram.say("/guess zzz", match.group)
    assert "not on the board" in (await match.bram.correct("/guess zzzz")).text
    await match.bram.correct(f"/guess {match.red[0]}")
    assert await match.bram.correct(f"/guess {match.assassin}") == []
    assert await match.covered() == {match.red[0]}


@BOTH
async def test_an_edit_that_gave_the_clue_can_be_edited_again(stage):
    match = await begun(stage)
    await match.ada.say("quixotic")
    assert "QUIXOTIC 2" in (await match.ada.correct("quixotic 2")).text
    assert "QUIXOTIC 3" in (await match.ada.correct("quixotic 3")).to(match.group).text


@BOTH
async def test_an_edit_counts_only_in_the_same_turn_and_if_it_changes_the_text(stage):
    match = await begun(stage, "coop")
    await match.bram.say(f"/guess {match.red[0]}", match.group)
    await match.ada.say("quixotic 3")
    assert await match.bram.correct(f"/guess {match.red[0]}") == []
    await match.cleo.say("/join", match.group)
    await match.guess(match.cleo, match.bystanders[0])
    await match.ada.say("whimsy 3")
    assert "edit does not count" in (await match.bram.correct(f"/guess {match.red[1]}")).text
    assert not await match.covered() & set(match.red)


@pytest.mark.parametrize("frontend", ["signal"])
async def test_without_buttons_a_near_miss_offers_a_numbered_choice(stage):
    match = await begun(stage)
    await match.ada.say("quixotic 3")
    shown = await match.bram.say(f"/guess {match.red[1]} {match.red[0]}x", match.group)
    assert f"/1 {match.red[1]}, {match.red[0]}" in shown.text
    assert await match.covered() == set()
    await match.bram.say("/1", match.group)
    assert await match.covered() == set(match.red[:2])


@pytest.mark.parametrize("gap", [" ", ", ", "\n"])
async def test_several_guesses_stop_at_the_first_miss(stage, gap):
    match = await begun(stage, "three")
    await match.ada.say("quixotic 9")
    await match.guess(match.bram, gap.join([match.red[0], match.bystanders[0], match.assassin]))
    assert await match.covered() == {match.red[0], match.bystanders[0]}


async def test_a_list_with_a_bad_word_tells_nothing_of_the_first(stage):
    match = await begun(stage)
    await match.ada.say("quixotic 9")
    answers = {(await match.guess(match.bram, f"{word} zzz")).text for word in (match.red[0], match.assassin)}
    assert len(answers) == 1
    assert await match.covered() == set()


async def test_a_phrase_among_several_guesses_stays_whole():
    assert split_list("den haag kat", ["DEN HAAG", "KAT", "DEN"]) == ["den haag", "kat"]


@pytest.mark.parametrize("frontend", ["signal"])
async def test_a_near_misss_choice_is_for_its_sender_alone_and_outlasts_a_mark(stage):
    match = await begun(stage)
    await match.eske.say("/join red", match.group)
    await match.ada.say("quixotic 3")
    await match.bram.say(f"/guess {match.red[0]}x", match.group)
    await match.eske.say(f"/guess {match.assassin}x", match.group)
    await match.eske.say(f"/mark {match.blue[0]}", match.group)
    await match.bram.say("/1", match.group)
    assert "does nothing now" in (await match.eske.say("/1", match.group)).text
    assert await match.covered() == {match.red[0]}


async def test_whoever_comes_back_early_hears_the_end_at_once(stage):
    match = await begun(stage)
    await match.cleo.say("/away 3d")
    await match.ada.say("/stop yes", match.group)
    await match.cleo.say("/away off")
    assert (await stage.wait(1)).notified == {match.cleo.id}
    assert (await stage.person(match.cleo)).tables == []


async def test_an_edit_cannot_carry_a_move_into_a_game_that_began_later(stage):
    match = Match(stage)
    await match.eske.say("/guess zzz", match.group)
    await match.begin()
    assert "edit does not count" in (await match.eske.correct("/join")).text


async def test_a_key_stops_asking_for_a_clue_that_has_been_given(stage):
    match = await begun(stage)
    [key] = (await match.ada.say("/clue quixotic 1", match.group)).to(match.ada)
    assert key.kind == "edit"
    assert match.assassin in key.text
    assert "Your clue" not in key.text


async def test_reveal_waits_after_some_taps_were_dropped(stage):
    match = await begun(stage)
    await match.ada.say("quixotic 3")
    await stage.start(pacing=True)
    reveal, wrong = (match.bram.button(label, match.group) for label in ("Reveal", match.assassin))
    for _ in range(29):
        match.bram.push(*reveal)
    for button in (wrong, match.bram.button(match.red[0], match.group)):
        match.bram.push(*button)
    await stage.settle()
    await stage.wait(2)
    stage.server.presses.clear()
    await match.bram.press(*reveal)
    assert await match.covered() == set()

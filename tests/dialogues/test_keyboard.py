"""The board as a thumb meets it."""

import pytest

from tests.support.match import Match, begun
from tests.support.people import upgrade
from tests.support.solo import Soloist
from tests.support.stage import HOUR, MINUTE


def rows(player, group=None):
    message, _ = player.button("Reveal", group)
    return [[button["text"] for button in row] for row in message["reply_markup"]["inline_keyboard"]]


def places(player, group):
    return [[label.upper().lstrip("👉◆●▬ ") for label in row] for row in rows(player, group)]


@pytest.fixture
async def match(stage):
    """Bram and Eske guess for red."""
    match = await begun(stage)
    await match.eske.say("/join red", match.group)
    await match.ada.say("quixotic 3")
    return match


async def test_the_words_lie_three_to_a_row_and_nothing_ever_moves(stage, match):
    before, words = places(match.bram, match.group), (await match.game()).board.words
    assert [len(row) for row in before] == [*[3] * 8, 1, 2, 5]
    assert [label for row in before for label in row] == [
        *words,
        "REVEAL",
        "END TURN",
        "CLUES",
        "TEAMS",
        "SHOW KEY",
        "CHALLENGE",
        "🚫",
    ]
    for player, word in ((match.bram, match.red[0]), (match.eske, match.assassin)):
        await player.tap(word, match.group)
    [marked] = await stage.wait(2)
    assert f"👉 {match.red[0]} (Bram), {match.assassin} (Eske)" in marked.text
    assert match.bram.button(f"👉{match.assassin}", match.group)
    await match.bram.tap("Reveal", match.group)
    assert match.bram.button(f"◆ {match.red[0].lower()}", match.group)[1]["style"] == "danger"
    assert places(match.bram, match.group) == before


async def test_a_mark_adds_no_line(stage, match):
    before = match.bram.button("Reveal", match.group)[0]["caption"]
    await match.bram.tap(match.red[0], match.group)
    [marked] = await stage.wait(2)
    assert marked.text.count("\n") == before.count("\n")


async def test_reveal_takes_the_pressers_own_last_word_and_only_once(match):
    await match.bram.tap(match.red[1], match.group)
    assert match.red[0] in (await match.bram.tap(match.red[0], match.group)).text
    await match.eske.tap(match.assassin, match.group)
    assert f"{match.red[0]} ✓ · 3 guesses left" in (await match.bram.tap("Reveal", match.group)).text
    assert "Tap a word first" in (await match.bram.tap("Reveal", match.group)).text
    assert await match.covered() == {match.red[0]}


@pytest.mark.parametrize("between", ["a second tap", "a covered word", "a minute"])
async def test_reveal_does_nothing_unless_the_last_tap_just_marked_a_word(stage, match, between):
    await match.guess(match.eske, match.red[0])
    word = match.bram.button(match.assassin, match.group)
    await match.bram.press(*word)
    if between == "a second tap":
        assert "mark is off" in (await match.bram.press(*word)).text
    elif between == "a covered word":
        assert "already covered" in (await match.bram.tap(f"◆ {match.red[0].lower()}", match.group)).text
    else:
        await stage.wait(MINUTE)
    assert "Tap a word first" in (await match.bram.tap("Reveal", match.group)).text
    assert await match.covered() == {match.red[0]}


async def test_a_tap_on_an_old_mark_readies_it_again(stage, match):
    await match.bram.tap(match.red[0], match.group)
    await stage.wait(HOUR)
    await match.bram.tap(f"👉{match.red[0]}", match.group)
    await match.bram.tap("Reveal", match.group)
    assert await match.covered() == {match.red[0]}


async def test_marks_merge_and_leave_the_allowance_to_guesses_and_the_hand_off(stage, match):
    await stage.start(pacing=True)
    since = len(stage.server.shown)
    for word in match.blue:
        await match.eske.tap(word, match.group)
    assert len(await stage.wait(2)) == 1
    for word in match.red[:3]:
        await match.bram.tap(word, match.group)
        await stage.wait(1.5)
        assert [each.kind for each in (await match.bram.tap("Reveal", match.group)).to(match.group)] == [
            "edit"
        ]
    await stage.wait(1)
    assert (await match.bram.tap("End turn", match.group)).notified == {match.cleo.id}
    assert sum(each.chat == match.group.id for each in stage.server.shown[since:]) == 5


async def test_the_text_keeps_to_five_lines_and_ends_with_the_clue(stage, match):
    await match.guess(match.bram, match.red[0])
    await match.eske.say("/start")
    await match.dorte.say("/timer", match.group)
    await stage.wait(2 * HOUR)
    alone = Soloist(stage)
    await alone.say("/campaign go")
    await alone.move()
    boards = [shown.text.splitlines() for shown in stage.server.shown if len(shown.buttons) > 25]
    assert sum("⏰" in text[0] for text in boards) == 2
    assert max(map(len, boards)) == 5
    assert all("left" in text[-1] and " · " in text[-1] for text in boards)


async def test_playing_alone_shows_no_vote_line(stage):
    ada = Soloist(stage)
    await ada.say("/solo operative")
    await ada.tap((await ada.game()).board.words[0])
    [board] = await stage.wait(2)
    assert "👉" not in board.text
    assert rows(ada.player)[-1] == ["Clues"]


async def test_long_phrases_lie_two_to_a_row(stage):
    match = Match(stage)
    await match.ada.say(
        "/words " + ",".join(f"the long road {n}" for n in "abcdefghijklmnopqrstuvwxy"), match.group
    )
    await match.begin()
    await match.ada.say("quixotic 1")
    assert len(rows(match.bram, match.group)[0]) == 2


async def test_the_small_buttons_show_the_clues_and_teams_to_the_presser_alone(stage, match):
    await match.guess(match.bram, match.red[0])
    [clues], [teams] = [await match.dorte.tap(label, match.group) for label in ("Clues", "Teams")]
    assert f"QUIXOTIC 3 → {match.red[0]} ✓" in clues.text
    assert "Spymaster Ada, with Bram and Eske" in teams.text
    assert {clues.kind, teams.kind} == {"alert"}
    finn = stage.player("Finn")
    await finn.tap("Teams", match.group)
    assert "Finn joins as blue operative" in (await finn.tap("Blue operative", match.group)).text


async def test_in_private_a_cover_offers_only_the_words_that_qualify(stage):
    match = await begun(stage)
    shown = await match.ada.say(f"/clue {match.red[0]} 1", match.group)
    [board], [key] = shown.to(match.group), shown.to(match.cleo)
    assert [button["text"] for button in board.buttons[:25]] == list((await match.game()).board.words)
    assert [button["text"] for button in key.buttons] == [*match.blue, "No cover"]
    assert f"You covered {match.blue[0]}" in (await match.cleo.tap(match.blue[0])).text


async def test_five_turns_leave_one_board_and_one_key(stage):
    match = await begun(stage, "coop")
    await match.bram.say("/start")
    for word in match.red[:5]:
        await match.ada.say("quixotic 2")
        await stage.wait(2 * HOUR)
        await match.guess(match.bram, word)
        await match.bram.say("/pass", match.group)
    chats = stage.server.chats
    [board] = chats[match.group.id].messages.values()
    assert "Turn 6" in board["caption"]
    assert sum("photo" in message for message in chats[match.ada.id].messages.values()) == 1
    assert not any("photo" in message for message in chats[match.bram.id].messages.values())


@pytest.mark.parametrize("frontend", ["telegram", "signal"])
async def test_a_board_that_cannot_be_deleted_is_reduced_to_what_happened(stage, match):
    stage.now += 49 * HOUR if stage.platform.can_delete else 0
    shown = await match.guess(match.bram, match.bystanders[0])
    [old] = [each for each in shown.to(match.group) if each.kind == "edit"]
    assert old.text == f"🔴 QUIXOTIC 3 → {match.bystanders[0]} ✗ (bystander)"
    assert old.buttons == []


async def test_a_spymaster_gets_a_link_to_their_key_and_from_a_supergroup_one_back(stage):
    match = await Match(stage).begin()
    assert "?start=key_" in match.dealt.to(match.group).sent[0].buttons[0]["url"]
    assert not any("url" in button for button in match.dealt.to(match.ada)[0].buttons)
    stage.server.push(message=upgrade(stage.server, match.group)[0])
    await stage.settle()
    [_, back] = (await match.ada.say("quixotic 1")).to(match.ada)[0].buttons
    assert back["url"].startswith(f"https://t.me/c/{-match.group.id - 10**12}/")

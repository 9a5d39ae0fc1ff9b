import pytest

from tests.support.match import Match, begun, is_key
from tests.support.stage import DAY


async def test_a_whole_game_needs_no_typing_but_the_clue(stage):
    match = Match(stage)
    ada, bram, group = match.ada, match.bram, match.group
    ada.set_bot_status("kicked", group, tell=False)
    ada.set_bot_status("member", group)
    await stage.settle()
    lobby = await ada.tap("New game", group)
    assert lobby.sent[0].buttons[0]["text"] == "Join"
    await ada.tap("Red spymaster", group)
    await bram.tap("Join", group)
    [board] = (await bram.tap("Begin", group)).sent
    assassin = (await ada.tap("Show key", group)).text.split()[2]
    await ada.say("ocean 2", group, reply_to_message=board.message)
    await bram.tap(assassin, group)
    assert "Score: 0" in (await bram.tap("Reveal", group)).text
    assert "Bram: spymaster" in (await bram.tap("Rematch", group)).text


async def test_a_tap_marks_and_only_reveal_commits(stage):
    match = await begun(stage)
    word = match.red[0]
    [board] = (await match.ada.say("ocean 1")).to(match.group).sent
    assert [button["text"] for button in board.buttons[:25]] == list((await match.game()).board.words)
    marked = await match.bram.tap(word, match.group)
    assert marked.sent == []
    assert await match.covered() == set()
    reveal = match.bram.button("Reveal", match.group)
    for outsider in (match.eske, match.dorte, match.ada):
        [alert] = await outsider.press(*reveal)
        assert alert.kind == "alert"
        assert alert.chat == outsider.id
    [edit] = (await match.bram.press(*reveal)).to(match.group)
    assert edit.kind == "edit"
    assert "End turn, Bram" in edit.text
    assert "Tap a word first" in (await match.bram.press(*reveal)).text
    assert await match.covered() == {word}


async def test_a_button_from_an_earlier_turn_does_nothing_and_says_so(stage):
    match = await begun(stage, "coop")
    await match.ada.say("ocean 1")
    await match.guess(match.bram, match.red[0])
    end_turn = match.bram.button("End turn", match.group)
    await match.bram.press(*end_turn)
    await match.ada.say("whimsy 2")
    await match.guess(match.bram, match.red[1])
    before = await match.game()
    assert "earlier turn" in (await match.bram.press(*end_turn)).text
    assert await match.game() == before
    messages = stage.server.chats[match.group.id].messages.values()
    assert sum("reply_markup" in message for message in messages) == 1


@pytest.mark.parametrize(
    "data", ["", "junk", "nosuch.1 /pass", ". /dance", "{id}.1 /guess #99", "{other}.1 /guess #1"]
)
async def test_button_data_that_makes_no_sense_changes_nothing(stage, data):
    match = await begun(stage)
    other = await Match(stage, match.players).begin()
    for each in (match, other):
        shown = await match.ada.say("/clue ocean 1", each.group)
    message = {**shown.sent[0].message, "chat": stage.server.chats[match.group.id].info}
    [alert] = await match.bram.press(message, {"callback_data": data.format(id=match.id, other=other.id)})
    assert alert.text
    assert await match.covered() == set()
    assert await other.covered() == set()


async def test_an_opponent_cannot_tap_a_team_into_resigning(stage):
    match = await begun(stage)
    await match.bram.say("/resign", match.group)
    assert "for the other team" in (await match.dorte.tap("Yes, give up", match.group)).text
    assert "Blue wins" in (await match.bram.tap("Yes, give up", match.group)).text


async def test_a_spymaster_with_no_private_chat_gets_a_link_and_a_popup(stage):
    match = await begun(stage, private=False)
    [board] = match.dealt.sent
    link = board.buttons[0]
    assert "Reply to this message with it" in board.text
    payload = link["url"].removeprefix("https://t.me/TableBot?start=")
    pages = [(await match.cleo.tap("Show key", match.group))[0] for _ in range(2)]
    assert {(page.kind, page.chat) for page in pages} == {("alert", match.cleo.id)}
    assert pages[0].text.startswith(f"💀 Assassin: {match.assassin}")
    assert all(word in pages[0].text + pages[1].text for word in (await match.game()).board.words)
    assert "spymasters only" in (await match.bram.tap("Show key", match.group)).text
    assert "spymasters only" in (await match.bram.say(f"/start {payload}")).text
    assert is_key((await match.ada.say(f"/start {payload}")).to(match.ada).text)
    assert (await match.cleo.say(f"/start {payload}")).to(match.group).text.count("can’t write") == 0


async def test_the_key_is_sent_in_private_wherever_it_is_asked_for(stage):
    match = await begun(stage)
    shown = await match.ada.say("/key", match.group)
    assert [s.chat for s in shown if is_key(s.text)] == [match.ada.id]
    assert f"🟥 Red: {', '.join(match.red)}\n" in shown.text
    assert not is_key((await match.bram.say("/key")).text)


async def test_the_spymaster_can_cover_with_a_tap_and_the_buttons_tell_nothing(stage):
    match = await begun(stage, "coop", "cover spymaster")
    await match.ada.say("ocean 1")
    [board] = (await match.guess(match.bram, match.bystanders[0])).to(match.group).sent
    assert (
        len(
            {
                (button.get("style"), button["callback_data"].partition("#")[0])
                for button in board.buttons[:25]
            }
        )
        == 1
    )
    assert [shown.kind for shown in await match.ada.tap(match.red[0], match.group)] == ["alert"]
    await match.ada.tap(match.blue[0], match.group)
    assert match.blue[0] in await match.covered()


async def test_oversized_text_is_refused(stage):
    match = await begun(stage)
    assert "200 characters at most" in (await match.ada.say("/clue " + "a" * 4000 + " 2")).text


async def test_a_chat_sees_no_word_again_in_its_next_games(stage):
    match, words = Match(stage), []
    for _ in range(4):
        words += (await (await match.begin("coop")).game()).board.words
        await match.ada.say("/stop yes", match.group)
    assert len(set(words)) == 100


async def test_a_spymasters_small_talk_is_no_clue(stage):
    match = await begun(stage)
    [note] = (await match.ada.say("/key", match.group)).to(match.group)
    assert await match.ada.say("thanks 2", match.group, reply_to_message=note.message) == []
    assert "If that was a clue" in (await match.ada.say("nice one")).text
    assert "QUIXOTIC 1" in (await match.ada.say("quixotic, one")).text


async def test_the_lobbys_buttons_do_nothing_to_the_game(stage):
    match = await begun(stage, "coop")
    await match.ada.say("/stop yes", match.group)
    await match.ada.say("/new", match.group)
    await match.ada.say("/stop yes", match.group)
    await match.ada.say("/rematch", match.group)
    await match.ada.say("/stop", match.group)
    stale = [match.ada.button(label, match.group) for label in ("Leave", "Yes, end the game")]
    await match.deal()
    for button in stale:
        assert "does nothing now" in (await match.ada.press(*button)).text


async def test_the_wrong_role_is_named_before_a_slip_in_the_typing(stage):
    match = await begun(stage)
    assert "spymasters only" in (await match.bram.say("/clue", match.group)).text
    assert "seen the key" in (await match.ada.say("/guess", match.group)).text


async def test_a_note_of_meant_words_that_is_too_old_to_delete_is_closed_by_its_clue(stage):
    match = await begun(stage)
    await match.ada.say(f"/mean {match.red[0]}")
    await stage.wait(3 * DAY)
    [note] = [shown for shown in await match.ada.say("quixotic 1") if "Noted for the end" in shown.text]
    assert (note.kind, note.buttons) == ("edit", [])

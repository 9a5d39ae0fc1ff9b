import json

import pytest

from chatbot.chat.signal.platform import LONGEST_TEXT
from chatbot.messages.outgoing import Post
from chatbot.messages.text import Span, length
from tests.support.match import begun, is_key
from tests.support.signal_server import error, results
from tests.support.stage import HOUR


@pytest.fixture
def frontend():
    return "signal"


async def stored(redis):
    names = await redis.call("KEYS", "*")
    return str([names, await redis.call("MGET", *names)])


async def test_a_spymaster_who_never_wrote_gets_the_key_in_the_groups_language(stage):
    ada, bram = stage.player("Ada"), stage.player("Bram")
    group = stage.group()
    for player, text in ((bram, "/language nl"), (bram, "/new"), (bram, "/join"), (ada, "/join hoofd")):
        await player.say(text, group)
    [key] = (await ada.say("/begin", group)).to(ada)
    assert is_key(key.text)
    assert "sleutelkaart" in key.text
    assert key.picture[:4] == b"\x89PNG"


async def test_a_quoted_reply_is_a_clue_or_a_guess_and_a_turn_takes_three_messages(stage):
    match = await begun(stage, "coop")
    [prompt], since = match.dealt.to(match.group).sent, len(stage.server.shown)
    assert not await match.ada.say("ugh hard board", match.group, quoting=prompt)
    [board] = (await match.ada.say("quixotic 2", match.group, quoting=prompt)).sent
    for talk in ("hmm no idea", f"{match.assassin}?", f"￼ {match.assassin}"):
        assert not await match.bram.say(talk, match.group, quoting=board)
    for word in match.red[:3]:
        *_, board = await match.bram.say(word.lower(), match.group, quoting=board)
    assert set(match.red[:3]) < await match.covered()
    assert (
        sum(shown.kind == "send" and shown.chat == match.group.id for shown in stage.server.shown[since:])
        == 3
    )


async def test_menus_are_numbered_and_a_stale_choice_does_nothing(stage):
    ada, group = stage.player("Ada"), stage.group()
    assert "Send a number:\n1. Learn by playing\n2. Today’s board" in (await ada.say("/start")).text
    assert "from 1 to 5" in (await ada.say("9")).text
    assert "Daily board" in (await ada.say(" 2. ")).text
    assert "Only my latest list" in (await ada.say("1")).text
    [lobby] = await ada.say("/new coop", group)
    number = lobby.text.partition(" Operative")[0].rpartition("/")[2]
    assert not await ada.say(number, group)
    assert "Ada: operative" in (await ada.say(f"/{number}", group)).text
    await ada.say("/stop yes", group)
    assert "does nothing now" in (await ada.say(f"/{number}", group)).text


async def test_a_mention_covers_exactly_the_name_after_emoji(stage):
    match = await begun(stage, "coop")
    match.bram.name = "🦊Bram🦊 de Vos"
    await match.bram.say("/help", match.group)
    [board] = (await match.ada.say("quixotic 2")).to(match.group).sent
    assert "🔴" in board.text.partition("Bram")[0]
    assert board.mentions == {match.bram.id}
    assert board.message["names"] == ["🦊Bram🦊"]


async def test_small_talk_and_phone_numbers_are_never_stored_shown_or_logged(stage, caplog):
    match = await begun(stage, "coop")
    for text in ("pizza tonight 2", "/pizza", "￼ pizza?"):
        match.eske.type(text, match.group)
    await stage.hear()
    assert await stage.store.inbox.is_idle()
    match.eske.name = match.eske.number
    stage.server.answers.append(results("SUCCESS", "NETWORK_FAILURE"))
    assert "Someone joins" in (await match.eske.say("￼ /join", match.group)).text
    assert "55501" not in await stored(stage.redis) + caplog.text + str(
        [shown.text for shown in stage.server.shown]
    )


async def test_a_repeated_envelope_counts_once(stage):
    ada = stage.player("Ada")
    event = stage.server.push(ada.type("/rules"))
    assert len(await stage.settle()) == 1
    stage.server.push(event)
    assert not await stage.settle()


async def test_other_envelopes_and_unknown_shapes_are_passed_over(stage, caplog):
    ada, data = stage.player("Ada"), {"timestamp": 1, "message": "/help"}
    others = [
        ada.envelope(receiptMessage={"when": 1, "isDelivery": True, "timestamps": [1]}),
        ada.envelope(typingMessage={"action": "STARTED", "timestamp": 1}),
        ada.envelope(syncMessage={"sentMessage": data}),
        ada.envelope(editMessage={"targetSentTimestamp": 1, "dataMessage": data}),
        ada.envelope(dataMessage={"timestamp": 1, "reaction": {"emoji": "👍"}}),
        ada.envelope(dataMessage=data, sourceUuid=None),
        ada.envelope(dataMessage=data) | {"account": "+15550100001"},
        ada.envelope(dataMessage={"message": ["/help"], "quote": 7}),
        json.dumps(ada.envelope(dataMessage={"message": "\ud83d"})),
        {"envelope": None},
        [],
        "{not json",
    ]
    for event in others:
        stage.server.push(event)
    [shown] = await ada.say("/rules")
    assert "How to play" in shown.text
    assert ada.number not in caplog.text


async def test_a_sender_with_no_number_or_name_can_play(stage):
    ada = stage.player(None)
    ada.number = None
    assert "Someone, your guess" in (await ada.say("/daily")).text


async def test_a_partly_failed_group_send_is_not_repeated(stage):
    ada, group = stage.player("Ada"), stage.group()
    stage.server.answers.append(results("SUCCESS", "RATE_LIMIT_FAILURE", "IDENTITY_FAILURE"))
    assert len(await ada.say("/rules", group)) == 1
    assert not await stage.wait(HOUR)


@pytest.mark.parametrize(
    ("answer", "seconds"),
    [
        (results("RATE_LIMIT_FAILURE", retryAfterSeconds=90), 90),
        ({"error": {"code": -5, "message": "Rate limit", "data": None}}, 60),
        (results("RATE_LIMIT_FAILURE", retryAfterSeconds=86_400), 300),
    ],
)
async def test_a_rate_limit_holds_back_only_that_chat(stage, answer, seconds):
    ada, bram = stage.player("Ada"), stage.player("Bram")
    stage.server.answers.append(answer)
    assert not await ada.say("/rules")
    assert await bram.say("/rules")
    assert not await stage.wait(seconds - 1)
    assert len((await stage.wait(1)).to(ada)) == 1


@pytest.mark.parametrize(
    "answer", [results("IDENTITY_FAILURE"), {"error": {"code": -4, "message": "Untrusted"}}]
)
async def test_after_a_changed_safety_number_the_group_does_the_reminding(stage, answer):
    match = await begun(stage, "coop")
    stage.server.answers.append(answer)
    shown = await stage.wait(2 * HOUR)
    assert shown.reminders[0].mentions == {match.ada.id}
    assert "Send me /key in private" in shown.text
    assert not any(is_key(each.text) for each in shown)
    assert is_key((await match.ada.say("/key")).text)


async def test_the_bot_greets_a_new_group_and_notices_who_leaves_it(stage):
    ada, group = stage.player("Ada"), stage.group()
    assert "Start with /new" in (await ada.say(None, group, kind="UPDATE")).text
    match = await begun(stage)
    assert not await match.ada.say(None, match.group, kind="UPDATE")
    stage.server.members[match.group.id].remove(match.dorte.id)
    assert "Dorte has left" in (await match.dorte.say(None, match.group, kind="UPDATE")).text
    assert "or a group admin" in (await match.bram.say("/stop yes", match.group)).text
    del stage.server.members[match.group.id]
    assert (
        "I can’t write in Game night"
        in (await match.ada.say(None, match.group, kind="UPDATE")).to(match.bram).text
    )


async def test_a_word_list_comes_as_an_attachment(stage):
    stage.server.files["list.txt"] = ",".join(
        f"word{letter}" for letter in "abcdefghijklmnopqrtuvwxyz"
    ).encode()
    shown = await stage.player("Ada").say("/words", attachments=[{"id": "list.txt", "size": 150}])
    assert "I took 25 words" in shown.text


async def test_a_message_is_posted_anew_after_ten_edits_or_a_day(stage):
    ada, group = stage.player("Ada"), stage.group()
    await ada.say("/new", group)
    kinds = [shown.kind for text in ["/join", "/leave"] * 6 for shown in await ada.say(text, group)]
    assert kinds == ["edit"] * 10 + ["send", "edit"]
    stage.now += 24 * HOUR
    assert [shown.kind for shown in await ada.say("/join", group)] == ["send"]


async def test_a_group_created_with_the_bot_in_it_is_greeted_once(stage):
    ada, group = stage.player("Ada"), stage.group()
    assert "Start with /new" in (await ada.say(None, group, revision=0, expiresInSeconds=0)).text
    assert not await ada.say(None, group, revision=0)


@pytest.mark.parametrize(
    "content",
    [{"reaction": {"emoji": "👍"}}, {"sticker": {"stickerId": 1}}, {"attachments": [{"id": "cat.png"}]}],
)
async def test_what_has_no_text_in_a_new_group_is_not_stored(stage, content):
    stage.player("Ada").type(None, stage.group(), revision=0, **content)
    await stage.hear()
    assert await stage.store.inbox.is_idle()


@pytest.mark.parametrize("news", [{"kind": "UPDATE"}, {"revision": 0}])
async def test_an_invitation_is_accepted_and_the_group_greeted(stage, news):
    ada = stage.player("Ada")
    group = stage.group(ada)
    stage.server.invited[group.id] = stage.server.members.pop(group.id)
    assert "Start with /new" in (await ada.say(None, group, **news)).to(group).text
    assert not stage.server.invited


async def test_a_withdrawn_invitation_is_let_go(stage):
    ada = stage.player("Ada")
    group = stage.group(ada)
    stage.server.invited[group.id] = stage.server.members.pop(group.id)
    stage.server.overrides["updateGroup"] = error(-1, "User is not a member in group: Game night (abc=)")
    assert not await ada.say(None, group, kind="UPDATE")
    assert await stage.store.inbox.is_idle()


@pytest.mark.parametrize("form", ["admins", "isAdmin"])
async def test_an_admin_is_known_by_the_list_or_by_the_mark(stage, form):
    stage.server.admins_as = {form}
    match = await begun(stage)
    stage.server.members[match.group.id].insert(0, match.eske.id)
    assert "or a group admin" in (await match.bram.say("/stop yes", match.group)).text
    await match.eske.say("/stop yes", match.group)
    assert not any(table.live for table in await stage.tables())


async def test_a_document_is_attached_with_its_caption(stage):
    await stage.platform.send("ada", "", Post(text=(Span(text="Your words"),), document="ÆBLE\nØL"))
    [shown] = stage.server.shown
    assert shown.text == "Your words"
    assert shown.message["files"] == {"text/plain;filename=codenames.txt": "ÆBLE\nØL".encode()}


async def test_a_piece_leaves_room_for_a_menu_and_a_send_is_one_message(stage):
    text = (Span(text="word " * 8_000),)
    menu = (Span(text="/100 A game in a group with a long name" * 100),)
    assert all(length(piece + menu) <= LONGEST_TEXT for piece in stage.platform.pieces(text))
    receipt = await stage.platform.send("ada", "", Post(text=text))
    assert len(receipt.ids) == len(stage.server.shown) == 1

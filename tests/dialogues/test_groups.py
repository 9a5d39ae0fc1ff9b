"""What befalls a Telegram group in the course of a game."""

import pytest

from tests.support.match import Match, begun
from tests.support.people import Group, upgrade
from tests.support.stage import DAY, HOUR, MINUTE
from tests.support.telegram_server import ApiError

ANONYMOUS = {"id": 1087968824, "is_bot": True, "first_name": "Group"}


async def test_each_forum_topic_has_its_own_game(stage):
    first = await Match(stage, group=stage.group(topic=7)).begin("coop")
    second = await Match(stage, first.players, Group(first.group.id, 8)).begin("coop")
    shown = await first.ada.say("/clue quixotic 1", first.group) + await stage.wait(2 * HOUR)
    assert {s.message["message_thread_id"] for s in shown if s.chat == first.group.id} == {7}
    assert (await second.game()).clue is None


async def test_a_reply_thread_is_no_topic(stage):
    match = await begun(stage)
    assert "Red’s turn" in (await match.ada.say("/board", match.group, message_thread_id=55)).text


@pytest.mark.parametrize(
    "told_by", [(0, 1), (0,), (1,), ()], ids=["both", "old chat", "new chat", "an error"]
)
async def test_everything_follows_an_upgrade_to_a_supergroup(stage, told_by):
    match = await begun(stage, "coop", "remind 1h")
    await match.ada.say("/stop yes", match.group)
    await match.begin("coop")
    await match.ada.say("quixotic 1")
    notices = upgrade(stage.server, match.group)
    for which in told_by:
        stage.server.push(message=notices[which])
    await stage.settle()
    assert [s.mentions for s in (await stage.wait(HOUR + 1)).to(match.group).reminders] == [{match.bram.id}]
    assert "won 0 of 2" in (await match.guess(match.bram, match.assassin)).to(match.group).text


async def test_a_lobby_opened_before_the_bot_heard_of_the_upgrade_gives_way(stage):
    match = await begun(stage)
    notices = upgrade(stage.server, match.group)
    await match.eske.say("/new", match.group)
    stage.server.push(message=notices[0])
    await stage.settle()
    assert "Red’s turn" in (await match.eske.say("/board", match.group)).text


async def test_an_anonymous_admin_gets_no_seat_but_can_run_the_game(stage):
    match = await begun(stage)
    anonymously = {"from": ANONYMOUS, "sender_chat": stage.server.chats[match.group.id].info}
    as_channel = {"from": ANONYMOUS, "sender_chat": {"id": -5, "type": "channel"}}
    assert "Use the buttons" in (await match.eske.say("/join", match.group, **anonymously)).text
    assert "or a group admin" in (await match.eske.say("/stop yes", match.group, **as_channel)).text
    assert "No winner" in (await match.eske.say("/stop yes", match.group, **anonymously)).text


async def test_a_game_waits_while_the_bot_is_kicked_and_goes_on_when_it_is_back(stage):
    match = await begun(stage)
    await match.dorte.say("/timer", match.group)
    match.eske.set_bot_status("kicked", match.group)
    assert "I can’t write in Game night" in (await stage.settle()).to(match.ada).text
    assert await stage.wait(5 * DAY) == []
    assert "I can’t write in" in (await match.ada.say("quixotic 2")).text
    match.eske.set_bot_status("member", match.group)
    shown = await stage.settle()
    assert "sand timer has 3 hours left" in shown.text
    assert shown.notified == {match.ada.id}
    assert (await stage.wait(2 * HOUR)).notified == {match.ada.id}


async def test_a_muted_bot_shows_the_board_again_when_it_can(stage):
    match = await begun(stage)
    chat = stage.server.chats[match.group.id]
    chat.closed_with = ApiError(400, "Bad Request: not enough rights to send text messages to the chat")
    assert "I can’t write in" in (await match.ada.say("ocean 2")).to(match.ada).text
    chat.closed_with = None
    assert "OCEAN 2 · 3 guesses left" in (await match.bram.say("/help", match.group)).text


async def test_a_spymaster_who_blocks_the_bot_is_served_in_the_group_until_they_unblock_it(stage):
    match = await begun(stage)
    match.ada.set_bot_status("kicked")
    await stage.settle()
    assert "Assassin" in (await match.ada.tap("Show key", match.group)).text
    match.ada.set_bot_status("member")
    await stage.settle()
    assert [shown.chat for shown in (await stage.wait(2 * HOUR)).reminders] == [match.ada.id]


async def test_namesakes_are_told_apart_and_a_new_name_is_used(stage):
    match = Match(stage, [stage.player(name) for name in ("Sam", "Sam", "Kim", "Kim", "Eske")])
    match.ada.user["last_name"], match.bram.user["last_name"] = "Smit", "Berg"
    await match.begin()
    assert "Spymaster Sam S., with Sam B." in match.dealt.text
    assert match.dealt.to(match.group).text.count("Kim (2)") == 1
    match.bram.user["first_name"] = "Samuel"
    assert "Spymaster Sam, with Samuel" in (await match.bram.say("/board", match.group)).text


async def test_with_privacy_mode_off_group_talk_is_not_even_stored(stage):
    match = await begun(stage)
    before = await stage.redis.call("DBSIZE")
    other = {
        "message_id": 1,
        "date": 1,
        "chat": stage.server.chats[match.group.id].info,
        "from": match.bram.user,
    }
    assert await match.ada.say("ocean 2", match.group, reply_to_message=other) == []
    assert await stage.redis.call("DBSIZE") == before


async def test_a_clue_and_three_guesses_make_three_messages_at_most(stage):
    match = await begun(stage)
    shown = await match.ada.say("/clue quixotic 2", match.group)
    for word in match.red[:3]:
        shown += await match.guess(match.bram, word)
    assert len(shown.to(match.group).sent) == 3


async def test_many_people_marking_at_once_stay_inside_telegrams_limit(stage):
    match = await begun(stage)
    crowd = [stage.player(f"Guest {number}") for number in range(5)]
    for guest in crowd:
        await guest.say("/join red", match.group)
    await match.ada.say("quixotic 2")
    await stage.start(pacing=True)
    since, words = len(stage.server.shown), match.red + match.blue
    buttons = [match.bram.button(word, match.group) for word in words]
    for second in range(MINUTE):
        crowd[second % 5].push(*buttons[second % 17])
        await stage.wait(1)
    assert not stage.server.presses
    assert sum(shown.chat == match.group.id for shown in stage.server.shown[since:]) <= 17
    await stage.wait(5)
    assert match.bram.button(f"👉{words[59 % 17]}", match.group)


async def test_the_players_hear_when_their_topic_is_closed(stage):
    match = await Match(stage, group=stage.group(topic=7)).begin()
    stage.server.fail("sendPhoto", ApiError(400, "Bad Request: TOPIC_CLOSED"))
    assert "I can’t write in" in (await match.ada.say("/board", match.group)).to(match.cleo).text


async def test_someone_who_was_removed_cannot_take_a_seat_from_outside(stage):
    match = await begun(stage)
    await match.eske.say(None, match.group, left_chat_member=match.ada.user)
    assert "is in a group" in (await match.ada.say("/takeover")).text


@pytest.mark.parametrize("command", ["/stop yes", "/settings remind 1h"])
async def test_only_the_starter_or_an_admin_runs_a_game(stage, command):
    match = await begun(stage)
    assert "Only the person who started this game" in (await match.bram.say(command, match.group)).text
    assert "Only the person" not in (await match.eske.say(command, match.group)).text

"""What players are told when a game ends early. Who then loses is tested at the use cases."""

import pytest

from tests.support.match import Match, begun


async def test_a_new_game_in_place_of_an_abandoned_one_says_who_lost(stage):
    match = await begun(stage)
    await match.ada.say("quixotic 1")
    for player in match.players[:4]:
        await player.say("/leave", match.group)
    assert "It counts as a loss for Red" in (await match.ada.say("/new", match.group)).text


async def test_an_onlooker_is_told_who_would_lose_and_then_who_has(stage):
    match = await begun(stage)
    await match.ada.say("quixotic 3")
    await match.guess(match.bram, *match.red[:2])
    for text in ("/stop", "/stop yes"):
        assert "a loss for Blue" in (await match.eske.say(text, match.group)).text


@pytest.mark.parametrize("command", ["/stop yes", "/kick Cleo"])
async def test_a_player_who_is_an_admin_cannot_pass_for_an_onlooker(stage, command):
    match = Match(stage)
    match.group = stage.group(match.bram)
    await match.begin()
    await match.ada.say("quixotic 1")
    before, in_the_groups_name = await match.game(), stage.server.chats[match.group.id].info
    [refusal] = await match.bram.say(command, match.group, sender_chat=in_the_groups_name)
    assert "anonymously" in refusal.text
    assert refusal.buttons
    assert await match.game() == before
    await match.bram.say("/forgetme yes", match.group)
    assert "for the others to end it" in (await match.bram.say(command, match.group)).text

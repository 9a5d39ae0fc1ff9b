from engine.outcome import Ending
from tests.support.match import begun
from tests.support.stage import DAY, HOUR


async def test_a_move_stops_the_timer(stage):
    match = await begun(stage)
    assert "not in this game" in (await match.eske.say("/timer", match.group)).text
    await match.dorte.say("/timer", match.group)
    await stage.wait(HOUR)
    assert "with 2 hours left" in (await match.cleo.say("/timer", match.group)).text
    await match.ada.say("ocean 2")
    await stage.wait(DAY)
    assert (await match.game()).turn == 1


async def test_a_long_snooze_holds_nobody_up(stage):
    match = await begun(stage, "coop")
    await match.ada.say("/snooze 60d")
    await match.eske.say("/join", match.group)
    assert "/takeover" in (await stage.wait(6 * HOUR)).text
    assert "A teammate has taken over" in (await match.bram.say("/takeover", match.group)).to(match.ada).text


async def test_downtime_costs_nobody_a_turn(stage):
    match = await begun(stage)
    await match.dorte.say("/timer", match.group)
    await stage.wait(HOUR)
    match.ada.type("/quiet off")  # Waits at Telegram, and is handled before the bot knows that it was down.
    await stage.go_down(DAY)
    await stage.wait(2 * HOUR - 1)
    assert (await match.game()).turn == 1
    assert (await stage.wait(1)).notified == {match.cleo.id}


async def test_the_ways_out_come_with_the_second_reminder(stage):
    match = await begun(stage)
    await match.eske.say("/join red", match.group)
    assert "not overdue" in (await match.bram.say("/takeover", match.group)).text
    assert (await stage.wait(6 * HOUR - 1)).to(match.group) == []
    [offer] = (await stage.wait(DAY)).to(match.group)
    assert offer.silent
    assert offer.mentions == set()
    assert len(offer.buttons) == 4
    await match.cleo.tap("Turn the sand timer", match.group)
    await match.bram.tap("Take over as spymaster", match.group)
    assert "Assassin" in (await match.bram.tap("Show key", match.group)).text
    assert "spymasters only" in (await match.ada.say("/key", match.group)).text
    await stage.wait(4 * HOUR)
    assert (await match.game()).awaited == [(await match.game()).seats[1].player]


async def test_coop_is_offered_no_timer_and_no_skip(stage):
    match = await begun(stage, "coop")
    [offer] = (await stage.wait(6 * HOUR)).to(match.group)
    assert "/timer" not in offer.text
    assert "/skip" not in offer.text
    assert "/resign" in offer.text
    assert "no timer" in (await match.bram.say("/timer", match.group)).text


async def test_a_player_who_leaves_the_group_leaves_the_game_and_the_starters_rights_pass_on(stage):
    match = await begun(stage)
    shown = await match.ada.say(None, match.group, left_chat_member=match.ada.user)
    assert "waits for a red spymaster" in shown.text
    assert "/addbot – let the AI" in (await match.bram.say("/help", match.group)).text
    assert (await stage.wait(DAY)).notified == {match.bram.id}
    assert "Saved" in (await match.bram.say("/settings timer 1h", match.group)).text
    assert "No winner" in (await match.dorte.say("/stop yes", match.group)).text


async def test_a_lobby_that_never_starts_says_so_and_closes(stage):
    ada, bram, group = stage.player("Ada"), stage.player("Bram"), stage.group()
    await ada.say("/new", group)
    await ada.say("/join", group)
    assert "Only the person who started" in (await bram.say("/stop", group)).text
    assert "anyone here can /stop" in (await stage.wait(DAY)).text
    assert "To confirm" in (await bram.say("/stop", group)).text
    assert "closed its lobby" in (await stage.wait(6 * DAY)).text
    assert "not in a game" in (await ada.say("/games")).text


async def test_an_idle_game_is_archived_after_90_days_with_notice_and_counts_as_a_loss(stage):
    match = await begun(stage, "coop")
    assert "In 7 days I will archive" in (await stage.wait(89 * DAY)).text
    await match.ada.say("ocean 2")
    await stage.wait(90 * DAY - 1)
    assert (await match.game()).outcome is None
    assert "Score: 0\nNobody moved for 90 days" in (await stage.wait(1)).text
    assert (await match.game()).outcome.ending is Ending.ARCHIVED


async def test_downtime_does_not_eat_the_notice(stage):
    match = await begun(stage)
    assert "In 7 days" in (await stage.go_down(200 * DAY)).text
    assert (await match.game()).outcome is None


async def test_a_groups_seats_are_not_filled_from_a_private_chat(stage):
    match = await begun(stage)
    await match.cleo.say("/leave", match.group)
    before = await match.game()
    for player, text in ((match.ada, "/addbot blue spymaster"), (match.cleo, "/join")):
        assert "group" in (await player.say(text)).text
    assert await match.game() == before

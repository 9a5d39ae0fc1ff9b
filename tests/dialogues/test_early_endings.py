"""A game is settled as it was dealt, and whoever ends it early loses."""

from random import Random

import pytest

from chatbot.store.records import Ledger, StoredResult
from engine.board import Team
from tests.support.match import Match, begun, with_bots
from tests.support.stage import DAY, HOUR


async def ratings(stage, match):
    """Each rated player's leaderboard and wins, by their seat's place in the deal."""
    table = await match.table()
    ledger = await stage.store.work().load(Ledger, f"{table.home}:all")
    places = {seat.player: place for place, seat in enumerate(table.game.seats)}
    rows = ledger.rows if ledger else {}
    return {places[who]: (league, row.wins) for league in rows for who, row in rows[league].items()}


async def winners(stage, match):
    rated = await ratings(stage, match)
    assert not any("apart" in league for league, _ in rated.values())
    return {match.players[place].name: bool(wins) for place, (_, wins) in rated.items()}


async def test_leaving_a_game_against_the_ai_and_starting_another_is_a_loss(stage):
    seats = ("red operative", "blue spymaster", "blue operative")
    match = await with_bots(stage, "classic", "/join red spymaster", *(f"/addbot {seat}" for seat in seats))
    for text in ("/clue ocean 1", "/leave"):
        await match.ada.say(text, match.group)
    await stage.wait(DAY)
    assert "It counts as a loss for Red" in (await match.ada.say("/new", match.group)).text
    assert await ratings(stage, match) == {0: ("classic:spymaster:apart", 0)}


async def test_emptying_the_table_is_a_loss_for_whoever_did_it(stage):
    match = await begun(stage)
    for text in ("/clue quixotic 1", "/kick Cleo", "/kick Dorte", "/kick Bram", "/leave", "/new"):
        await match.ada.say(text, match.group)
    assert await winners(stage, match) == {"Ada": False, "Cleo": True, "Dorte": True}


@pytest.mark.parametrize(
    ("late", "word", "expected"),
    [
        (False, "assassin", {"Ada": False, "Bram": False, "Cleo": True, "Dorte": True}),
        (False, "red", {"Ada": True, "Bram": True, "Dorte": False}),
        (True, "assassin", {"Ada": False, "Bram": False, "Dorte": True}),
        (True, "red", {"Ada": True, "Bram": True, "Cleo": False, "Dorte": False}),
    ],
)
async def test_a_kicked_rival_keeps_the_win_and_loses_only_if_they_stalled(stage, late, word, expected):
    match = await begun(stage)
    await match.ada.say("quixotic 1")
    await match.guess(match.bram, match.bystanders[0])
    await stage.wait(3 * HOUR * late)
    for text in ("/kick Cleo", "/addbot blue spymaster"):
        await match.ada.say(text, match.group)
    await match.guess(match.dorte, match.bystanders[1])
    await match.ada.say("gloomy 9")
    await match.guess(match.bram, *(match.red if word == "red" else [match.assassin]))
    assert await winners(stage, match) == expected


async def test_an_onlookers_stop_is_a_loss_for_the_team_that_is_behind(stage):
    match = await begun(stage)
    await match.ada.say("quixotic 3")
    await match.guess(match.bram, *match.red[:2])
    assert "a loss for Blue" in (await match.eske.say("/stop", match.group)).text
    await match.eske.say("/stop yes", match.group)
    assert await winners(stage, match) == {"Ada": True, "Bram": True, "Cleo": False, "Dorte": False}


async def test_a_game_that_is_archived_is_a_loss_for_those_it_waited_for(stage):
    match = await begun(stage)
    await match.ada.say("quixotic 3")
    await match.guess(match.bram, *match.red[:2])
    await stage.wait(91 * DAY)
    assert await winners(stage, match) == {"Ada": False, "Bram": False, "Cleo": True, "Dorte": True}


async def test_a_team_that_walks_out_loses_although_the_other_then_stops_moving(stage):
    match = await begun(stage)
    await match.ada.say("quixotic 1")
    await match.guess(match.bram, match.bystanders[0])
    for player in (match.ada, match.bram):
        await player.say("/leave", match.group)
    await stage.wait(DAY)
    await match.ada.say("/stop yes", match.group)
    assert await winners(stage, match) == {"Ada": False, "Bram": False, "Cleo": True, "Dorte": True}


@pytest.mark.parametrize("seed", range(12))
async def test_no_sequence_of_commands_lets_red_dodge_a_game_in_which_blue_did_nothing_wrong(stage, seed):
    match, random = await begun(stage), Random(seed)
    await match.ada.say("quixotic 1")
    kicks = [f"/kick {player.name}" for player in match.players[:4]]
    tricks = [*kicks, "/leave", "/addbot blue spymaster", "/addbot blue operative", "/new", "/forgetme yes"]
    moves = [(random.choice([match.ada, match.bram]), random.choice(tricks)) for _ in range(10)]
    for player, text in (*moves, (match.ada, "/stop yes"), (match.bram, "/leave"), (match.eske, "/stop yes")):
        if (await match.table()).running:
            await player.say(text, match.group)
    assert (await stage.store.work().load(StoredResult, match.id)).result.outcome.loser is Team.RED
    rated = await winners(stage, match)
    assert rated.items() >= {"Ada": False, "Cleo": True, "Dorte": True}.items()


async def blue_ahead(stage, admin=None):
    """Blue has found seven agents, and it is Cleo's clue again."""
    match = Match(stage)
    match.group = stage.group(match.players[4 if admin is None else admin])
    await match.begin()
    for giver, guesser, words in (
        (match.ada, match.bram, match.bystanders[:1]),
        (match.cleo, match.dorte, [*match.blue[:7], match.bystanders[1]]),
        (match.ada, match.bram, match.bystanders[2:3]),
    ):
        await giver.say("quixotic 9")
        await match.guess(guesser, *words)
    return match


async def test_kicking_the_rivals_only_operative_makes_their_wait_ones_own(stage):
    match = await blue_ahead(stage)
    await match.ada.say("/kick Dorte", match.group)
    await stage.wait(7 * HOUR)
    await match.ada.say("/stop yes", match.group)
    assert await winners(stage, match) == {"Ada": False, "Bram": False, "Cleo": True, "Dorte": True}


async def test_the_wait_for_someone_whom_an_onlooker_kicked_is_not_their_teams_fault(stage):
    match = await blue_ahead(stage)
    await match.eske.say("/kick Cleo", match.group)
    await stage.wait(3 * HOUR)
    await match.ada.say("/stop yes", match.group)
    assert await winners(stage, match) == {"Ada": False, "Bram": False, "Cleo": True, "Dorte": True}


@pytest.mark.parametrize("command", ["/stop yes", "/kick Cleo"])
async def test_a_player_who_is_an_admin_cannot_pass_for_an_onlooker(stage, command):
    match = await blue_ahead(stage, admin=1)
    before, in_the_groups_name = await match.game(), stage.server.chats[match.group.id].info
    [refusal] = await match.bram.say(command, match.group, sender_chat=in_the_groups_name)
    assert "anonymously" in refusal.text
    assert refusal.buttons
    assert await match.game() == before
    await match.bram.say("/forgetme yes", match.group)
    assert "for the others to end it" in (await match.bram.say(command, match.group)).text


@pytest.mark.parametrize(("comes_back", "loser"), [(False, "Blue"), (True, "Red")])
async def test_leaving_a_stalled_game_is_excused_only_while_it_stays_stalled(stage, comes_back, loser):
    match = await blue_ahead(stage)
    await stage.wait(7 * HOUR)
    for player in (match.ada, match.bram):
        await player.say("/leave", match.group)
    if comes_back:
        await match.cleo.say("gloomy 1")
    assert f"a loss for {loser}" in (await match.eske.say("/stop yes", match.group)).text


async def test_the_shared_operatives_stall_is_not_the_fault_of_whoever_asks(stage):
    match = await begun(stage, "three")
    await match.ada.say("quixotic 2")
    await match.guess(match.bram, match.red[0])
    await stage.wait(7 * HOUR)
    for spymaster in (match.ada, match.cleo):
        assert "counts as a loss for Blue" in (await spymaster.say("/stop", match.group)).text

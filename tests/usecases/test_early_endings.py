"""A game is settled as it was dealt, and whoever ends it early loses."""

from contextlib import suppress
from random import Random

import pytest

from chatbot.usecases.moves import clues
from chatbot.usecases.refusals import Refused, Why
from chatbot.usecases.tables import groups, quitting, seats
from engine.board import Team
from engine.clue import Clue
from engine.errors import Illegal
from engine.outcome import Ending
from tests.support.stage import DAY, HOUR
from tests.usecases.club import Member, refused
from tests.usecases.playing import begun, forget, seat

BLUE_WINS = {"ada": False, "bram": False, "cleo": True, "dorte": True}


async def winners(match):
    rated = await match.ratings()
    assert not any("apart" in league for league, _ in rated.values())
    return {who: bool(wins) for who, (_, wins) in rated.items()}


async def start_another(match, player):
    await player.do(groups.new_game, match.group, "", None, None)


async def test_leaving_a_game_against_the_ai_and_starting_another_is_a_loss(club):
    match = await begun(club, ai=("red operative", "blue spymaster", "blue operative"))
    await match.ada.do(clues.give, match.table, Clue(word="ocean", number=1))
    await match.ada.do(seats.leave, match.table)
    await club.wait(DAY)
    await start_another(match, match.ada)
    assert (await match.result()).outcome.quitter is Team.RED
    assert await match.ratings() == {"ada": ("classic:spymaster:apart", 0)}


async def test_emptying_the_table_is_a_loss_for_whoever_did_it(club):
    match = await begun(club)
    await match.clue(match.ada)
    for player in ("cleo", "dorte", "bram"):
        await match.ada.do(seats.kick, match.table, player)
    await match.ada.do(seats.leave, match.table)
    await start_another(match, match.ada)
    assert await winners(match) == {"ada": False, "cleo": True, "dorte": True}


@pytest.mark.parametrize(
    ("late", "word", "expected"),
    [
        (False, "assassin", BLUE_WINS),
        (False, "red", {"ada": True, "bram": True, "dorte": False}),
        (True, "assassin", {"ada": False, "bram": False, "dorte": True}),
        (True, "red", {"ada": True, "bram": True, "cleo": False, "dorte": False}),
    ],
)
async def test_a_kicked_rival_keeps_the_win_and_loses_only_if_they_stalled(club, late, word, expected):
    match = await begun(club)
    await match.turn(match.ada, match.bram, match.bystanders[0])
    await club.wait(3 * HOUR * late)
    await match.ada.do(seats.kick, match.table, "cleo")
    await match.ada.do(seats.seat_the_ai, match.table, seat("blue spymaster"))
    await match.guess(match.dorte, match.bystanders[1])
    await match.turn(match.ada, match.bram, *(match.red if word == "red" else [match.assassin]))
    assert await winners(match) == expected


async def test_an_onlookers_stop_is_a_loss_for_the_team_that_is_behind(club):
    match = await begun(club)
    await match.turn(match.ada, match.bram, *match.red[:2])
    assert await match.eske.do(quitting.loser_by_stopping, match.table) is Team.BLUE
    await match.eske.do(quitting.stop, match.table)
    assert await winners(match) == {"ada": True, "bram": True, "cleo": False, "dorte": False}


async def test_a_game_that_is_archived_is_a_loss_for_those_it_waited_for(club):
    match = await begun(club)
    await match.turn(match.ada, match.bram, *match.red[:2])
    await club.wait(91 * DAY)
    assert (await match.result()).outcome.ending is Ending.ARCHIVED
    assert await winners(match) == BLUE_WINS


async def test_a_team_that_walks_out_loses_although_the_other_then_stops_moving(club):
    match = await begun(club)
    await match.turn(match.ada, match.bram, match.bystanders[0])
    for player in (match.ada, match.bram):
        await player.do(seats.leave, match.table)
    await club.wait(DAY)
    await match.ada.do(quitting.stop, match.table)
    assert await winners(match) == BLUE_WINS


@pytest.mark.parametrize("seed", range(12))
async def test_nothing_lets_red_dodge_a_game_in_which_blue_did_nothing_wrong(club, seed):
    match, random = await begun(club), Random(seed)
    await match.clue(match.ada)
    table, red = match.table, {"Ada": match.ada, "Bram": match.bram}
    stop, leave, start_afresh = (quitting.stop, table), (seats.leave, table), None
    tricks = [
        *((seats.kick, table, player.id) for player in match.players[:4]),
        *((seats.seat_the_ai, table, seat(f"blue {role}")) for role in ("spymaster", "operative")),
        (groups.new_game, match.group, "", None, None),
        leave,
        start_afresh,
    ]
    moves = [(random.choice(list(red)), random.choice(tricks)) for _ in range(10)]
    for number, (name, trick) in enumerate([*moves, ("Ada", stop), ("Bram", leave), ("Eske", stop)]):
        if not (await match.stored()).running:
            break
        if trick is start_afresh:
            await forget(club, red[name])
            red[name] = (await club.person(f"{name}{number}", account=name)).in_(match.group)
        else:
            with suppress(Refused, Illegal):
                await red.get(name, match.eske).do(*trick)
    assert (await match.result()).outcome.loser is Team.RED
    assert (await winners(match)).items() >= {"ada": False, "cleo": True, "dorte": True}.items()


async def blue_ahead(club, **more):
    """Blue has found seven agents, and it is Cleo's clue again."""
    match = await begun(club, **more)
    await match.turn(match.ada, match.bram, match.bystanders[0])
    await match.turn(match.cleo, match.dorte, *match.blue[:7], match.bystanders[1])
    await match.turn(match.ada, match.bram, match.bystanders[2])
    return match


async def test_kicking_the_rivals_only_operative_makes_their_wait_ones_own(club):
    match = await blue_ahead(club)
    await match.ada.do(seats.kick, match.table, "dorte")
    await club.wait(7 * HOUR)
    await match.ada.do(quitting.stop, match.table)
    assert await winners(match) == BLUE_WINS


async def test_the_wait_for_someone_whom_an_onlooker_kicked_is_not_their_teams_fault(club):
    match = await blue_ahead(club)
    await match.eske.do(seats.kick, match.table, "cleo")
    await club.wait(3 * HOUR)
    await match.ada.do(quitting.stop, match.table)
    assert await winners(match) == BLUE_WINS


@pytest.mark.parametrize(("use_case", "arguments"), [(quitting.stop, ()), (seats.kick, ("cleo",))])
async def test_a_player_who_is_an_admin_cannot_pass_for_an_onlooker(club, use_case, arguments):
    match = await blue_ahead(club, admin="Bram")
    with refused(Why.ANONYMOUS):
        await Member(club, None, match.group).do(use_case, match.table, *arguments)
    await forget(club, match.bram)
    stranger = await club.person("Stranger", account="Bram")
    club.admins[match.group.id] = stranger.id
    with refused(Why.NOT_AN_ONLOOKER):
        await stranger.in_(match.group).do(use_case, match.table, *arguments)


@pytest.mark.parametrize(("comes_back", "loser"), [(False, Team.BLUE), (True, Team.RED)])
async def test_leaving_a_stalled_game_is_excused_only_while_it_stays_stalled(club, comes_back, loser):
    match = await blue_ahead(club)
    await club.wait(7 * HOUR)
    for player in (match.ada, match.bram):
        await player.do(seats.leave, match.table)
    if comes_back:
        await match.clue(match.cleo)
    await match.eske.do(quitting.stop, match.table)
    assert (await match.result()).outcome.quitter is loser


async def test_the_shared_operatives_stall_is_not_the_fault_of_whoever_asks(club):
    match = await begun(club, "three")
    await match.turn(match.ada, match.bram, match.red[0])
    await club.wait(7 * HOUR)
    for spymaster in (match.ada, match.cleo):
        assert await spymaster.do(quitting.loser_by_stopping, match.table) is Team.BLUE

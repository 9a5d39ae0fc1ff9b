"""What finished games do to the leaderboards, and who sees which rows."""

from chatbot.hosting.rebuild import rebuild
from chatbot.usecases.events import GameFinished
from chatbot.usecases.people.guests import LONGEST_NAME
from chatbot.usecases.refusals import Why
from chatbot.usecases.solo import campaign, practice
from chatbot.usecases.standings import leaderboards, pairs
from chatbot.usecases.standings.leaderboards import Query
from chatbot.usecases.standings.stats import set_public_name, stats_of
from chatbot.usecases.tables import quitting
from engine import packs
from engine.seats import Role
from scoring.leagues import Family
from scoring.periods import Period
from tests.support.stage import DAY
from tests.usecases.club import refused
from tests.usecases.playing import alone, begun, find_every_agent, forget, invited, play_daily


async def rows(reader, family, home=None, *, is_global=False, page=1):
    """The ranks and players on each of a family's leaderboards that has any."""
    query = Query(family, None, "en", is_global, page)
    found = await reader.do(leaderboards.read, home or await reader.record(), query)
    return {
        league.name: [(row.rank, row.who) for row in each.rows]
        for league, each in found.pages.items()
        if each.rows
    }


async def test_a_team_game_rates_each_role_and_ranks_it_from_the_third_game(club):
    match = await begun(club)
    ranks = []
    for _ in range(3):
        await match.win()
        ranks.append(await rows(match.eske, Family.CLASSIC, match.group))
        match = await match.again()
    assert {rank for each in ranks[:2] for league in each.values() for rank, _ in league} == {None}
    assert ranks[2] == {
        "classic:spymaster": [(1, "ada"), (2, "cleo")],
        "classic:operative": [(1, "bram"), (2, "dorte")],
    }


async def test_an_ending_reports_the_rows_that_it_changed(club):
    match = await begun(club, "coop")
    for _ in range(2):
        await match.ada.do(quitting.resign, match.table)
        match = await match.again("coop")
    await match.win()
    [finished] = club.events.of(GameFinished)
    [(_, before, after)] = finished.changes[Period.ALL]
    assert (after.who, before.tally.best, after.tally.best) == ("ada+bram", 0, 8)
    assert (before.rank, after.rank) == (None, 1)


async def test_a_group_sees_the_solo_results_of_those_who_play_there_only(club):
    match = await begun(club, "coop")
    for player in (await club.person("Stranger"), match.bram):
        await play_daily(club, player)
    assert await rows(match.ada, Family.DAILY, match.group) == {"daily:en": [(1, "bram")]}


async def test_global_leaderboards_list_only_those_who_opted_in(club):
    ada, bram = await club.person("Ada"), await club.person("Bram", public_name="Owl")
    await play_daily(club, ada, wins=True)
    await play_daily(club, bram)
    for name, listed in ((None, ["bram"]), ("Fox", ["ada", "bram"]), (None, ["bram"])):
        await ada.do(set_public_name, name)
        assert await rows(ada, Family.DAILY, is_global=True) == {"daily:en": list(enumerate(listed, 1))}
    with refused(Why.ONLY_FOR_GROUPS, family=Family.COOP):
        await rows(ada, Family.COOP, is_global=True)


async def test_a_public_name_is_short_and_no_phone_number(club):
    ada = await club.person("Ada")
    with refused(Why.TOO_LONG, limit=LONGEST_NAME):
        await ada.do(set_public_name, "x" * (LONGEST_NAME + 1))
    with refused(Why.NAME_IS_A_NUMBER):
        await ada.do(set_public_name, "06 1234 5678")


async def test_pages_share_ranks_and_always_show_the_asker(club):
    losers = [await club.person(name, public_name=name) for name in "BCDEFGHIJKL"]
    best = await club.person("A", public_name="A")
    for player in (*losers, best):
        await play_daily(club, player, wins=player is best)
    seconds = [(2, loser.id) for loser in losers]

    async def page(reader, number):
        return (await rows(reader, Family.DAILY, is_global=True, page=number))["daily:en"]

    assert await page(best, 1) == [(1, "a"), *seconds[:9]]
    assert await page(best, 2) == [(1, "a"), *seconds[9:]]
    assert await page(losers[-1], 1) == [(1, "a"), *seconds[:9], seconds[-1]]
    with refused(Why.NO_SUCH_PAGE, limit=2):
        await page(best, 3)


async def test_a_pair_has_one_record_wherever_they_played_until_one_is_forgotten(club):
    match = await begun(club, "coop")
    await match.ada.do(quitting.resign, match.table)
    couple = await invited(club, match.bram, match.ada)
    await couple.turn(match.bram, match.ada, *couple.red)
    for group in (None, match.group.id):
        [pair] = await club.do(pairs.of, "bram", Family.COOP, group)
        assert (pair.players, [each.scores for each in pair.records.values()]) == (["ada", "bram"], [[0, 8]])
    await forget(club, match.ada)
    assert await club.do(pairs.of, "bram", Family.COOP, match.group.id) == []


async def test_stats_need_a_finished_game(club):
    match = await begun(club, "coop")
    with refused(Why.NO_GAMES_YET):
        await match.ada.do(stats_of)
    await match.win()
    assert [result.score for result in (await match.ada.do(stats_of)).results] == [8]


async def leaderboards_in(redis):
    found = {}
    for name in await redis.call("KEYS", "codenames:ledger:*"):
        found[name] = await redis.call("GET", name)
    for name in await redis.call("KEYS", "codenames:ranking:*"):
        found[name] = await redis.call("ZRANGE", name, 0, -1, "WITHSCORES")
    return found


async def test_leaderboards_rebuilt_from_the_results_equal_the_live_ones(club):
    match = await begun(club)
    for number, mode in enumerate(("coop", "three", "classic", "coop")):
        await (match.ada.do(quitting.resign, match.table) if mode == "three" else match.win())
        await club.wait(6 * DAY)
        match = await match.again(mode)
        player = await club.person(f"Player{number}", public_name=None if mode == "three" else mode)
        await play_daily(club, player, wins=mode == "coop")
    first_mission = packs.campaign().missions[0]
    for start in ((practice.practise, Role.OPERATIVE, None, None), (campaign.start, first_mission)):
        await find_every_agent(await alone(club, player, *start), player)
    live = await leaderboards_in(club.redis)
    assert await rebuild(club.redis, club.now) == 10
    assert await leaderboards_in(club.redis) == live
    assert len(live) > 20

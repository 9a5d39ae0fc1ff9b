"""Earlier days, and the spymaster's daily."""

from datetime import date

import pytest

from chatbot.store.records import Ledger
from chatbot.usecases.moves import clues
from chatbot.usecases.people.merging import merge
from chatbot.usecases.people.preferences import set_zone
from chatbot.usecases.refusals import Why
from chatbot.usecases.solo import daily, daily_results, practice
from chatbot.usecases.standings import ledgers
from chatbot.usecases.standings.stats import stats_of
from chatbot.usecases.tables import quitting
from engine.clue import Clue
from engine.seats import Role
from scoring.results import Daily, Level
from tests.support.stage import DAY
from tests.usecases.club import refused
from tests.usecases.playing import alone, find_every_agent, forget, invited, play_daily, todays

GIVING = todays, "en", Role.SPYMASTER


@pytest.fixture
async def ada(club):
    return await club.person("Ada", account="ada")


def earlier(ago):
    return todays, "en", Role.OPERATIVE, ago


async def make_par(club, member):
    board = await alone(club, member, *GIVING)
    for each in board.table.game.board.set_clues:
        await member.do(clues.give, board.table, Clue(word=each.clue, number=len(each.words)))
    return await board.stored()


@pytest.mark.parametrize("language", ["nl", "fr"])  # French has the fewest sets.
async def test_no_clue_returns_within_sixty_days_in_whatever_order_they_are_played(club, ada, language):
    given = []
    for ago in (*range(0, 61, 2), *range(1, 61, 2)):
        table = (await ada.do(todays, language, Role.OPERATIVE, ago)).table
        given += [each.clue for each in table.game.board.set_clues]
        await ada.do(quitting.resign, table)
    assert len(set(given)) == len(given) == 183


async def test_an_earlier_day_is_the_board_played_then_and_counts_for_nothing(club, ada):
    bram = await club.person("Bram")
    await play_daily(club, ada)
    club.now += DAY
    then = await play_daily(club, bram)
    club.now += DAY
    await play_daily(club, ada)
    before = (await club.load(Ledger, "ada:all")).rows
    late = await alone(club, ada, *earlier(1))
    assert late.table.game.board == then.table.game.board
    await find_every_agent(late, ada)
    assert (await club.load(Ledger, "ada:all")).rows == before
    assert (await ada.do(stats_of)).streak == 1
    assert await ada.do(daily_results.result_for, late.table) == ({0: 1}, 0, None)
    assert (await bram.do(daily_results.result_for, then.table)).others == {}
    again = await ada.do(*earlier(1))
    assert (again.table.id, again.is_new) == (late.id, False)


async def test_only_the_last_sixty_days_can_be_played(ada):
    with refused(Why.DAILY_AHEAD):
        await ada.do(*earlier(-1))
    with refused(Why.DAILY_LONG_AGO):
        await ada.do(*earlier(61))
    assert (await ada.do(*earlier(60))).is_new


async def test_an_earlier_day_runs_beside_today_and_does_not_quiet_the_nudge(club, ada):
    await ada.do(*earlier(3))
    await ada.do(*GIVING)
    assert await club.do(daily.unplayed_today, await ada.record()) == "en"
    assert (await ada.do(todays, "en")).is_new
    with refused(Why.SOLO_IN_THE_WAY):
        await ada.do(*earlier(4))


async def test_yesterday_in_the_east_is_no_rehearsal_for_today_in_the_west(club, ada):
    await ada.do(set_zone, "UTC+14:00")
    await ada.do(*earlier(1))
    await forget(club, ada)
    with refused(Why.DAILY_PLAYED):
        await (await club.person("Stranger", account="ada")).do(todays, "en")


async def test_the_calendar_has_sixty_days_and_today_with_the_games_on_them(club, ada):
    first, second = await play_daily(club, ada), await alone(club, ada, *earlier(60))
    days = await club.do(daily_results.calendar, await ada.record(), Daily("en", date(2026, 3, 10)))
    assert [table and table.id for table in days.values()] == [second.id, *[None] * 59, first.id]


async def test_the_spymasters_daily_is_alike_for_all_and_has_its_own_leaderboard(club, ada):
    hers, his = await make_par(club, ada), await make_par(club, await club.person("Bram"))
    assert [each.but(by="") for each in hers.game.log] == [each.but(by="") for each in his.game.log]
    assert (hers.game.outcome.winner, hers.game.turn) == ("red", hers.game.variant.par)
    assert list((await club.load(Ledger, "ada:all")).rows) == ["spymaster:en"]
    assert (await ada.do(todays, "en")).table.game.board.words != hers.game.board.words


async def test_only_those_who_have_finished_see_the_clues_of_groups_and_partners(club):
    group = await club.group()
    ada = await club.person("Ada", groups=[group.id])
    bram, cleo, dorte, stranger = [await club.person(name) for name in ("Bram", "Cleo", "Dorte", "Eske")]
    await club.do(ledgers.enrol, group.id, ["cleo", "dorte"])
    await ada.do(quitting.resign, (await invited(club, ada, bram)).table)
    await bram.do(quitting.resign, (await bram.do(*GIVING)).table)
    for member in (cleo, stranger):
        await make_par(club, member)
    await dorte.do(*GIVING)
    assert await club.do(daily_results.friends_games, (await ada.do(*GIVING)).table) == []
    hers = await make_par(club, ada)
    assert [each.home for each in await club.do(daily_results.friends_games, hers)] == ["cleo", "bram"]
    await forget(club, cleo)
    assert [each.home for each in await club.do(daily_results.friends_games, hers)] == ["bram"]
    assert not [key async for key in club.redis.scan("*attempt:cleo*")]


async def test_a_guests_boards_go_with_them_into_their_account(club, ada):
    guest = await club.person("Guest")
    table = await make_par(club, guest)
    await ada.do(merge, guest.id)
    assert (await ada.do(*GIVING)).table.id == table.id
    assert not [key async for key in club.redis.scan("*attempt:guest*")]


async def test_a_guests_ranked_board_outweighs_the_accounts_later_look_at_it(club, ada):
    guest = await club.person("Guest")
    for _ in range(2):
        await play_daily(club, guest)
        club.now += DAY
    await ada.do(*earlier(1))
    await ada.do(merge, guest.id)
    assert (await ada.do(stats_of)).streak == 2


@pytest.mark.parametrize("clue", ["SHAVE ROUND", "SCOTLAND-CAMPING"])
async def test_the_spymasters_daily_takes_a_name_but_not_two_clues_in_one(club, ada, clue):
    table = (await ada.do(*GIVING)).table
    with refused(Why.DAILY_TAKES_ONE_WORD):
        await ada.do(clues.give, table, Clue(word=clue, number=5))
    assert (await ada.do(clues.give, table, Clue(word="HARRY POTTER", number=1))).multiword


async def test_a_ranked_board_of_an_earlier_day_is_not_taken_for_todays(club, ada):
    boards = []
    for _ in range(2):
        boards.append(await play_daily(club, ada))
        club.now += DAY
    assert [(await ada.do(daily_results.result_for, each.table))[1:] for each in boards] == [
        (0, None),
        (2, None),
    ]


async def test_hard_practice_is_told_to_avoid_the_clues_of_todays_board(club, ada):
    board = (await ada.do(todays, "en")).table.game.board
    asked = []

    async def set_board(pack, variant, setting, random, stale):
        asked.append(stale)
        return variant, board

    club._service.partner.set_board = set_board
    await ada.do(practice.practise, Role.OPERATIVE, None, Level.HARD)
    assert asked == [{each.clue for each in board.set_clues}]

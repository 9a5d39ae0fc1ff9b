"""Practice, the campaign and the daily board, for one person who has no chat."""

from datetime import date

import pytest

from chatbot.store.records import Ledger
from chatbot.usecases.events import GameFinished, GroupReminderDue
from chatbot.usecases.people.preferences import set_zone
from chatbot.usecases.refusals import Why
from chatbot.usecases.solo import campaign, daily_results, practice
from chatbot.usecases.standings.stats import stats_of
from chatbot.usecases.tables import quitting, rematches, seats
from engine import packs
from engine.board import Team
from engine.seats import Role, is_ai
from engine.variant import Mode
from scoring.results import Level
from tests.support.stage import DAY, HOUR
from tests.usecases.club import refused
from tests.usecases.playing import alone, change, find_every_agent, forget, play_daily, todays

AS_OPERATIVE = practice.practise, Role.OPERATIVE, None, None


@pytest.fixture
async def ada(club):
    return await club.person("Ada", account="ada")


async def streak(member):
    return (await member.do(stats_of)).streak


async def test_practice_is_resumed_and_another_level_must_wait(club, ada):
    first, second = await ada.do(*AS_OPERATIVE), await ada.do(*AS_OPERATIVE)
    assert (first.is_new, second.is_new, second.table.id) == (True, False, first.table.id)
    with refused(Why.SOLO_IN_THE_WAY):
        await ada.do(practice.practise, Role.OPERATIVE, None, Level.HARD)
    with refused(Why.NOT_IN_SOLO):
        await ada.do(seats.leave, first.table)


async def test_practice_keeps_in_silence_unless_reminders_are_asked_for(club, ada):
    board = await alone(club, ada, *AS_OPERATIVE)
    assert await club.wait(7 * DAY) == []
    assert await board.game() == board.table.game
    await change(ada, await ada.record(), solo_reminders=True, remind=HOUR)
    assert len((await club.wait(30 * DAY)).of(GroupReminderDue)) == 3


async def test_each_kind_of_solo_game_runs_beside_the_others(ada):
    for role in Role:
        await ada.do(practice.practise, role, None, None)
    await ada.do(practice.play_mode, Mode.DUET, None, None)
    await ada.do(todays, "en")
    await ada.do(campaign.start, packs.campaign().missions[0])
    assert len((await ada.record()).tables) == 5


async def test_everyone_gets_the_same_board_clues_and_covers_for_a_language_and_day(club):
    games = []
    for name, pack in (("Ada", "en"), ("Bram", "en"), ("Cleo", "nl")):
        player = await club.person(name)
        games.append(await (await play_daily(club, player, wins=True, pack=pack)).game())
    ada, bram, cleo = ([event.but(by="someone") for event in game.log] for game in games)
    assert ada == bram != cleo
    await club.wait(DAY)
    assert (await player.do(todays, "nl")).table.game.board.words != games[2].board.words


async def test_another_host_has_another_board(club):
    boards = []
    for _ in range(2):
        await club.redis.call("FLUSHALL")
        boards.append((await (await club.person("Ada")).do(todays, "en")).table.game.board)
    assert boards[0] != boards[1]


async def test_only_the_first_attempt_counts(club, ada):
    board = await play_daily(club, ada)
    again = await ada.do(todays, "en")
    assert (again.table.id, again.is_new, again.table.running) == (board.id, False, False)
    assert await ada.do(daily_results.result_for, board.table) == ({}, 1, 12 * HOUR)
    with refused(Why.DAILY_PLAYED):
        await ada.do(rematches.rematch, board.table)


async def test_a_board_begun_before_midnight_can_be_finished_and_keeps_the_streak(club, ada):
    board = await alone(club, ada, todays, "en")
    await club.wait(13 * HOUR)
    with refused(Why.SOLO_IN_THE_WAY):
        await ada.do(todays, "en")
    await find_every_agent(board, ada)
    assert [event.result.solo.day for event in club.events.of(GameFinished)] == [date(2026, 3, 10)]
    await play_daily(club, ada)
    assert await streak(ada) == 2


async def test_the_day_is_the_players_own(club, ada):
    await ada.do(set_zone, "America/Los_Angeles")
    club.now += 4 * HOUR  # Tuesday morning there.
    await play_daily(club, ada)
    club.now += DAY + 10 * HOUR  # Wednesday evening there, and Thursday in UTC.
    board = await play_daily(club, ada)
    assert board.table.solo.day == date(2026, 3, 11)
    assert await ada.do(daily_results.result_for, board.table) == ({}, 2, 5 * HOUR)


async def test_a_date_has_one_board_and_one_attempt_in_any_zone_and_in_any_order(club, ada):
    await ada.do(set_zone, "UTC+14:00")
    first = (await play_daily(club, ada)).table
    assert first.solo.day == date(2026, 3, 11)
    await ada.do(set_zone, "UTC-10:00")
    await play_daily(club, ada)
    assert await streak(ada) == 2
    club.now += DAY + 14 * HOUR  # The 11th is over in UTC, and not for her.
    assert (await ada.do(todays, "en")).table.id == first.id
    await forget(club, ada)
    with refused(Why.DAILY_PLAYED):
        await (await club.person("Stranger", account="ada", zone="UTC-10:00")).do(todays, "en")
    bram = await club.person("Bram", zone="UTC-10:00")
    assert (await bram.do(todays, "en")).table.game.board == first.game.board


async def test_a_streak_that_was_counted_in_utc_goes_on_further_east(club, ada):
    club.now += 10 * HOUR  # Wednesday morning in Tokyo, and still Tuesday in UTC.
    await play_daily(club, ada)
    await ada.do(set_zone, "Asia/Tokyo")
    club.now += DAY
    assert await streak(ada) == 1
    await play_daily(club, ada)
    assert await streak(ada) == 2
    club.now += 2 * DAY
    await play_daily(club, ada)
    assert await streak(ada) == 1


async def test_giving_up_ends_the_streak_at_once(club, ada):
    await play_daily(club, ada)
    club.now += DAY
    await ada.do(quitting.resign, (await ada.do(todays, "en")).table)
    assert await streak(ada) == 0


async def test_a_new_zone_does_not_mend_a_streak_that_has_ended(club, ada):
    await club.wait(HOUR)
    await play_daily(club, ada)
    await club.wait(44 * HOUR)
    await ada.do(set_zone, "UTC+12:00")
    await play_daily(club, ada)
    assert await streak(ada) == 1


@pytest.mark.parametrize(("level", "par"), [("easy", 3), ("normal", 4), ("hard", 5), ("random", None)])
async def test_practice_as_spymaster_has_levels_with_a_par_that_rank_apart(club, ada, level, par):
    table = (await ada.do(practice.practise, Role.SPYMASTER, None, Level(level))).table
    assert table.game.variant.par == par
    await ada.do(quitting.resign, table)
    [league] = (await club.load(Ledger, "ada:all")).rows
    assert league == "solo:spymaster" + f"-{level}" * bool(par)
    assert (await ada.do(rematches.rematch, table)).table.solo.level == level


async def test_a_match_alone_has_an_ai_rival_and_scores_the_lead(club, ada):
    match = await alone(club, ada, practice.play_mode, Mode.CLASSIC, None, None)
    assert [(seat.team, is_ai(seat.player)) for seat in match.table.game.seats] == [
        ("red", False),
        ("red", True),
        ("blue", True),
        ("blue", True),
    ]
    await find_every_agent(match, ada)
    lead = (await match.game()).agents_left(Team.BLUE)
    again = (await ada.do(rematches.rematch, match.table)).table
    assert again.game.variant.mode is Mode.CLASSIC
    await ada.do(quitting.resign, again)
    row = (await club.load(Ledger, "ada:all")).rows["solo:match"]["ada"]
    assert (row.games, row.wins, row.total) == (2, 1, lead)

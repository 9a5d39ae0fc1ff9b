"""The sand timer, the ways past a player who does not move, and games that are left lying."""

from contextlib import suppress
from random import Random

import pytest

from chatbot.usecases.events import (
    ArchiveNoticed,
    LobbyClosed,
    LobbyStalled,
    PlayerReplaced,
    WaysOutOffered,
)
from chatbot.usecases.moves import clues, disputes, guesses, stalls
from chatbot.usecases.people import preferences
from chatbot.usecases.refusals import Refused, Why
from chatbot.usecases.reminders import reminding, schedule
from chatbot.usecases.tables import groups, membership, quitting, seats
from engine.actions import Allow, Challenge, Concede, Insist, Refuse
from engine.clue import Clue
from engine.errors import Illegal, Reason
from engine.outcome import Ending
from engine.variant import Coverer
from tests.support.stage import DAY, HOUR
from tests.usecases.club import refused
from tests.usecases.playing import begun, change, seat


async def turn_after(club, match, seconds):
    await club.wait(seconds)
    return (await match.game()).turn


async def test_a_move_stops_the_timer(club):
    match = await begun(club)
    with refused(Reason.NOT_SEATED):
        await match.eske.do(stalls.turn_timer, match.table)
    await match.dorte.do(stalls.turn_timer, match.table)
    await club.wait(HOUR)
    with refused(Why.TIMER_IS_RUNNING, seconds=2 * HOUR):
        await match.cleo.do(stalls.turn_timer, match.table)
    await match.clue(match.ada)
    assert await turn_after(club, match, DAY) == 1


async def test_leaving_and_coming_back_does_not_stop_the_timer(club):
    match = await begun(club)
    await match.dorte.do(stalls.turn_timer, match.table)
    await match.ada.do(seats.leave, match.table)
    await match.ada.do(seats.join, match.table, seat(""))
    assert [await turn_after(club, match, seconds) for seconds in (3 * HOUR - 1, 1)] == [1, 2]


async def test_the_timer_stands_still_while_everyone_who_could_act_sleeps(club):
    match = await begun(club)
    await match.ada.do(preferences.set_quiet_hours, (13 * 60, 20 * 60))
    await match.dorte.do(stalls.turn_timer, match.table)
    assert [await turn_after(club, match, seconds) for seconds in (10 * HOUR - 1, 1)] == [1, 2]


async def test_the_timer_runs_while_one_who_could_act_is_awake(club):
    match = await begun(club)
    await match.eske.do(seats.join, match.table, seat("red"))
    await match.bram.do(preferences.set_away, 2 * DAY)
    await match.clue(match.ada)
    await match.cleo.do(stalls.turn_timer, match.table)
    assert [await turn_after(club, match, seconds) for seconds in (3 * HOUR - 1, 1)] == [1, 2]


async def test_coop_has_no_timer(club):
    match = await begun(club, "coop")
    with refused(Reason.NO_CLOCK_IN_COOP):
        await match.bram.do(stalls.turn_timer, match.table)


async def test_a_long_snooze_holds_nobody_up(club):
    match = await begun(club, "coop")
    await match.ada.do(reminding.snooze, 60 * DAY)
    await match.eske.do(seats.join, match.table, seat(""))
    assert (await club.wait(DAY)).of(WaysOutOffered).hours == [6]
    await match.bram.do(stalls.take_over, match.table)
    assert [(each.player, each.by_the_ai) for each in club.events.of(PlayerReplaced)] == [("ada", False)]


async def test_a_seat_can_be_taken_over_from_the_first_reminder_and_that_is_offered_at_the_second(club):
    match = await begun(club)
    await match.eske.do(seats.join, match.table, seat("red"))
    await club.wait(2 * HOUR - 1)
    with refused(Reason.NOT_OVERDUE):
        await match.bram.do(stalls.take_over, match.table)
    assert (await club.wait(DAY)).of(WaysOutOffered).hours == [6]
    await match.bram.do(stalls.take_over, match.table)
    assert (await match.game()).awaited == ["bram"]


async def test_the_ai_is_never_overdue(club):
    match = await begun(club, ai=["red operative"])

    async def is_overdue_after_a_clue(context, actor, table):
        await clues.give(context, actor, table, Clue(word="ocean", number=1))
        context.now += DAY
        return await schedule.is_overdue(context, table)

    assert not await match.ada.do(is_overdue_after_a_clue, match.table)


async def test_someone_who_is_away_can_be_skipped(club):
    match = await begun(club)
    await match.ada.do(preferences.set_away, 7 * DAY)
    [offer] = await club.wait(DAY)
    assert offer.is_away
    await match.bram.do(stalls.skip, match.table)
    assert (await match.game()).awaited == ["cleo"]


async def test_a_short_absence_stalls_nothing(club):
    match = await begun(club)
    await match.ada.do(preferences.set_quiet_hours, (11 * 60, 20 * 60))
    await club.wait(8 * HOUR - 60)
    await match.ada.do(preferences.set_away, 1800)
    assert await club.wait(600) == []


async def test_an_empty_seat_is_called_out_in_the_morning(club):
    match = await begun(club, timezone="UTC+10:00")
    await match.ada.do(seats.leave, match.table)
    assert (await club.wait(DAY)).of(WaysOutOffered).hours == [10]


async def test_the_starters_rights_pass_on_when_they_leave_the_group(club):
    match = await begun(club)
    with refused(Why.STARTER_OR_ADMIN):
        await change(match.bram, match.group, timer=HOUR)
    await club.do(membership.leave_group, match.group, "ada")
    await change(match.bram, match.group, timer=HOUR)
    await match.dorte.do(quitting.stop, match.table)
    assert (await match.result()).outcome.winner is None


async def test_a_lobby_that_never_starts_is_anybodys_to_stop_and_closes_after_a_week(club):
    group = await club.group()
    ada, bram = [(await club.person(name)).in_(group) for name in ("Ada", "Bram")]
    lobby = await ada.do(groups.new_game, group, "", None, None)
    await ada.do(seats.join, lobby, seat(""))
    with refused(Why.STARTER_OR_ADMIN):
        await bram.do(quitting.require_may_stop, lobby)
    assert (await club.wait(DAY)).of(LobbyStalled).hours == [6]
    await bram.do(quitting.require_may_stop, lobby)
    [closed] = (await club.wait(7 * DAY)).of(LobbyClosed)
    assert (closed.hour, closed.has_lapsed) == (7 * 24, True)
    assert (await ada.record()).tables == []


async def test_an_idle_game_is_archived_after_90_days_with_notice_and_counts_as_a_loss(club):
    match = await begun(club, "coop")
    [notice] = (await club.wait(89 * DAY)).of(ArchiveNoticed)
    assert (notice.hour, notice.days_left) == (83 * 24, 7)
    await match.clue(match.ada)
    await club.wait(90 * DAY - 1)
    assert (await match.game()).outcome is None
    await club.wait(1)
    result = await match.result()
    assert (result.outcome.ending, result.score) == (Ending.ARCHIVED, 0)


async def test_a_late_notice_still_gives_seven_days(club):
    match = await begun(club)
    club.now += 200 * DAY
    assert (await club.wait(7 * DAY - 1)).of(ArchiveNoticed)
    assert (await match.game()).outcome is None


def anything(match, word):
    """All that a player might try, each as a use case and its arguments."""
    table = match.table
    return [
        *((each, table) for each in (seats.leave, stalls.turn_timer, stalls.skip, stalls.take_over)),
        *((seats.join, table, seat(place)) for place in ("", "spymaster")),
        *((seats.seat_the_ai, table, seat(place)) for place in ("", "operative", "spymaster")),
        *((disputes.dispute, table, each()) for each in (Challenge, Concede, Insist, Allow, Refuse)),
        *((clues.cover, table, each) for each in (None, word)),
        *(
            (clues.give, table, Clue(word=clue, number=number))
            for clue, number in (("deja vu", 1), ("quixotic", 1), ("whimsy", 0), (word, 1))
        ),
        *[(guesses.guess, table, [word])] * 2,
        (guesses.end_turn, table),
        (preferences.set_away, 30 * DAY),
        (preferences.set_quiet_hours, (0, 23 * 60)),
        (reminding.snooze, 60 * DAY),
    ]


@pytest.mark.parametrize("seed", range(18))
async def test_from_any_state_whoever_is_left_can_end_the_game(club, seed):
    """After random play all fall silent but one, who is neither starter nor admin."""
    random = Random(seed)
    match = await begun(club, ("classic", "three", "coop")[seed % 3], cover=Coverer.SPYMASTER)
    for _ in range(random.randrange(60)):
        word = random.choice(match.red[:7] + match.blue[:6] + match.bystanders)
        with suppress(Refused, Illegal):
            await random.choice(match.players).do(*random.choice(anything(match, word)))
        if random.random() < 0.03:
            await club.do(membership.leave_group, match.group, random.choice(match.players).id)
        if random.random() < 0.2:
            await club.wait(random.choice([60, 3 * HOUR]))
    last = random.choice([match.bram, match.cleo, match.dorte])
    with suppress(Illegal):
        await last.do(seats.join, match.table, seat(""))
    await club.wait(6 * DAY)  # A timer can stand still through one absence, and hand over to another.
    if (table := await match.stored()).running:
        assert table.waiting.stalled
        await last.do(quitting.stop, match.table)
    assert (await match.game()).outcome


@pytest.mark.parametrize("autotimer", [False, True])
@pytest.mark.parametrize("asks", [False, True])
async def test_taking_a_clue_back_wins_no_time(club, autotimer, asks):
    match = await begun(club, autotimer=autotimer)
    await match.clue(match.ada)
    if not autotimer:
        await match.cleo.do(stalls.turn_timer, match.table)
    await club.wait(2 * HOUR)
    await match.ada.do(clues.take_back, match.table)
    await club.wait(HOUR / 2)
    await match.ada.do(clues.give, match.table, Clue(word="gloomy", number=1), in_doubt=asks)
    if asks:  # The time that the opponent takes is not counted.
        await club.wait(HOUR)
        await match.cleo.do(disputes.dispute, match.table, Allow())
    await club.wait(HOUR / 2 - 1)
    assert (await match.game()).clue.word == "gloomy"
    await club.wait(1)
    table = await match.stored()
    assert table.game.awaited == ["cleo"]
    assert (table.waiting.sand and table.waiting.sand.left) == (3 * HOUR if autotimer else None)

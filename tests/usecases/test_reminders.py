"""Who is reminded, and when. The club opens at 12:00 UTC."""

from datetime import UTC, datetime

import pytest

from chatbot.usecases.events import ChallengeLapsed, GroupReminderDue, ReminderDue
from chatbot.usecases.moves import disputes, guesses
from chatbot.usecases.people.preferences import set_away, set_quiet_hours, set_zone
from chatbot.usecases.people.quiet_hours import NIGHT, Sleep, zone_of
from chatbot.usecases.refusals import Why
from chatbot.usecases.reminders import reminding
from chatbot.usecases.tables import seats
from engine.actions import Challenge
from tests.support.stage import DAY, HOUR
from tests.usecases.club import refused
from tests.usecases.playing import begun, change, seat


async def reminded(club, seconds):
    """Who is reminded in this time, in private or in the group, and at which hour."""
    return [
        (player, event.hour)
        for event in (await club.wait(seconds)).of(ReminderDue, GroupReminderDue)
        for player in ([event.player] if isinstance(event, ReminderDue) else event.players)
    ]


async def test_three_reminders_come_at_doubling_gaps(club):
    await begun(club)
    assert await reminded(club, 5 * DAY) == [("ada", 2), ("ada", 6), ("ada", 14)]


async def test_someone_without_a_chat_is_reminded_in_the_group(club):
    match = await begun(club, reachable=["Eske"])
    await match.eske.do(seats.join, match.table, seat("red"))
    await match.clue(match.ada)
    private, public = await club.wait(2 * HOUR)
    assert (private.player, public.players) == ("eske", ["bram"])


async def test_a_guess_starts_them_afresh_and_a_mark_does_not(club):
    match = await begun(club)
    await match.clue(match.ada, 2)
    await club.wait(HOUR)
    await match.guess(match.bram, match.red[0])
    assert await club.wait(HOUR) == []
    await match.bram.do(guesses.mark, match.table, match.red[1])
    assert await reminded(club, HOUR) == [("bram", 3)]


async def test_a_longer_gap_applies_to_the_move_that_is_awaited(club):
    match = await begun(club)
    await change(match.ada, match.group, remind=5 * HOUR)
    assert await reminded(club, 6 * HOUR) == [("ada", 5)]


async def test_overdue_reminders_become_one(club):
    await begun(club)
    club.now += 3 * DAY
    assert await reminded(club, 5 * HOUR) == [("ada", 72), ("ada", 76)]


async def test_a_snooze_brings_one_more_reminder_an_hour_later(club):
    match = await begun(club)
    await club.wait(2 * HOUR)
    await match.ada.do(reminding.snooze)
    assert await reminded(club, DAY) == [("ada", 3), ("ada", 7), ("ada", 15)]
    with refused(Why.NOTHING_TO_SNOOZE):
        await match.bram.do(reminding.snooze)


async def test_one_reminder_counts_for_every_waiting_game(club):
    first = await begun(club, "coop")
    await club.wait(600)
    second = await first.again(group=await club.group())
    [reminder] = await club.wait(2 * HOUR)
    assert [table.id for table in (reminder.table, *reminder.others)] == [first.id, second.id]


async def test_a_sleeper_is_reminded_on_waking_and_that_is_the_first_of_the_three(club):
    match = await begun(club)
    await match.bram.do(set_quiet_hours, (11 * 60, 13 * 60))
    await match.clue(match.ada)
    assert await reminded(club, 2 * DAY) == [("bram", 1), ("bram", 5), ("bram", 13)]


@pytest.mark.parametrize(
    ("use_case", "on", "off"),
    [
        (set_away, 3 * DAY, None),
        (set_quiet_hours, (11 * 60, 20 * 60), None),
        (set_zone, "Pacific/Auckland", "Europe/London"),
    ],
)
async def test_the_held_reminder_comes_as_soon_as_the_rest_is_turned_off(club, use_case, on, off):
    match = await begun(club)
    await match.ada.do(use_case, on)
    assert await reminded(club, 3 * HOUR) == []
    await match.ada.do(use_case, off)
    assert await reminded(club, 0) == [("ada", 3)]


async def test_the_groups_zone_serves_those_who_set_none(club):
    match = await begun(club, timezone="Pacific/Auckland")
    assert await reminded(club, 3 * HOUR) == []
    await match.bram.do(set_zone, "Europe/Amsterdam")
    await match.clue(match.ada)
    assert await reminded(club, 2 * HOUR) == [("bram", 5)]


async def test_a_challenge_does_not_lapse_before_its_giver_has_heard_of_it(club):
    match = await begun(club)
    await match.clue(match.ada)
    await match.ada.do(set_quiet_hours, (12 * 60, 20 * 60))
    await match.cleo.do(disputes.dispute, match.table, Challenge())
    events = await club.wait(10 * HOUR)
    assert (events.of(ReminderDue).hours, events.of(ChallengeLapsed).hours) == ([8], [10])
    assert (await match.game()).awaited == ["bram"]


def utc(*parts):
    return datetime(2026, *parts, tzinfo=UTC).timestamp()


@pytest.mark.parametrize(
    ("zone", "asleep_at", "wakes_at"),
    [
        ("Europe/Amsterdam", (3, 27, 22), (3, 28, 7)),
        ("Europe/Amsterdam", (3, 28, 22), (3, 29, 6)),
        ("Europe/Amsterdam", (10, 24, 21), (10, 25, 7)),
        ("America/Los_Angeles", (3, 8, 7), (3, 8, 15)),
        ("UTC-03:30", (6, 1, 2, 30), (6, 1, 11, 30)),
    ],
)
def test_a_night_follows_the_wall_clock(zone, asleep_at, wakes_at):
    sleep, start = Sleep(zone_of(zone), NIGHT, 0), utc(*asleep_at)
    assert sleep.wakes(start - 1) == start - 1
    assert sleep.sleeps(start - 1) == start
    assert sleep.wakes(start) == utc(*wakes_at)


def test_an_absence_that_ends_at_night_lasts_until_morning():
    assert Sleep(UTC, NIGHT, utc(5, 3, 2)).wakes(utc(5, 1, 12)) == utc(5, 3, 8)

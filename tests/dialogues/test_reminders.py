from tests.support.match import Match, begun
from tests.support.stage import DAY, HOUR


async def test_three_reminders_come_at_doubling_gaps(stage):
    match, start = await begun(stage), stage.now
    shown = (await stage.wait(5 * DAY)).reminders
    assert [(s.chat, (s.at - start) / HOUR, s.silent) for s in shown] == [
        (match.ada.id, h, False) for h in (2, 6, 14)
    ]


async def test_each_operative_is_reminded_where_the_bot_can_reach_them(stage):
    match = await begun(stage)
    await match.eske.say("/join red", match.group)
    await match.eske.say("/start")
    await match.ada.say("ocean 2")
    shown = (await stage.wait(2 * HOUR)).reminders
    assert {s.chat: s.mentions for s in shown} == {match.eske.id: set(), match.group.id: {match.bram.id}}
    assert all(s.picture and "OCEAN 2" in s.text for s in shown)


async def test_a_reminder_says_what_happened_since_that_person_last_acted(stage):
    match = await begun(stage)
    await match.ada.say("ocean 2")
    await match.guess(match.bram, match.bystanders[0])
    await match.cleo.say("whimsy 1")
    await match.guess(match.dorte, match.bystanders[1])
    await match.ada.say("gloomy 1")
    [reminder] = (await stage.wait(2 * HOUR)).reminders
    assert (
        f"Since your last move: 🔵 WHIMSY 1 → {match.bystanders[1]} ✗ (bystander) 🔴 GLOOMY 1"
        in reminder.text
    )
    assert "OCEAN" not in reminder.text


async def test_an_operative_can_play_from_a_private_reminder(stage):
    match = await begun(stage, "coop")
    await match.bram.say("/start")
    await match.ada.say("ocean 2")
    await stage.wait(2 * HOUR)
    await match.bram.tap(match.red[0])
    shown = await match.bram.tap("Reveal")
    assert {s.chat for s in shown if s.kind == "edit" and "2 guesses left" in s.text} == {
        match.bram.id,
        match.group.id,
    }


async def test_an_alarm_that_a_move_overtakes_does_nothing(stage):
    match = await begun(stage)
    stage.now += 2 * HOUR
    match.ada.type("/clue ocean 2", match.group)
    await stage.hear()
    await stage.store.sweep()
    assert (await stage.settle()).reminders == []


async def test_after_downtime_overdue_reminders_become_one(stage):
    match = await begun(stage)
    assert (await stage.go_down(3 * DAY)).reminders.notified == {match.ada.id}
    assert await stage.wait(4 * HOUR - 1) == []
    assert len((await stage.wait(1)).reminders) == 1


async def test_a_snooze_brings_one_more_reminder_an_hour_later(stage):
    match = await begun(stage)
    await stage.wait(2 * HOUR)
    assert "again in 1 hour" in (await match.ada.tap("💤 1 hour")).text
    start = stage.now
    assert [(s.at - start) / HOUR for s in (await stage.wait(DAY)).reminders] == [1, 5, 13]
    assert "nothing to snooze" in (await match.bram.say("/snooze")).text


async def test_several_waiting_games_make_one_message(stage):
    first = await begun(stage, "coop")
    await stage.wait(600)
    second = await Match(stage, first.players, stage.group(title="Family")).begin()
    await second.dorte.say("/timer", second.group)
    [reminder] = (await stage.wait(2 * HOUR)).reminders
    assert "The sand timer has 1 hour 10 minutes left" in reminder.text
    assert "Your move in Game night" in reminder.text
    assert "Also your move in Family" in reminder.text
    assert "moves the game on" in (await second.bram.say("/skip", second.group)).text

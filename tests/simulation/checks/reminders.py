"""Every waiting game has its reminder.

Each live table has an alarm for its archiving, so it is not enough that one exists: it must ring in time.
"""

from math import inf

from tests.simulation.checks import ReminderMissing
from tests.support.stage import DAY, HOUR

REMINDERS = 3
NIGHT, WEEKEND = 9 * HOUR, 2 * DAY
LOBBY_LIFE, GAME_LIFE = 7 * DAY, 90 * DAY


def check(mirror, now):
    """`now` is the latest that the clock has shown: one that is put back delays the alarms already set."""
    if not any(mirror.was.values()):
        return  # Time alone only makes an alarm more due.
    # The earliest comes last, and stands. An upgraded group's table can have one for each address.
    by_time = sorted(mirror.alarms.items(), key=lambda each: -each[1])
    alarms = {alarm.table: due for alarm, due in by_time if alarm.kind == "alarm"}
    ringing = {
        update.table for inbox in mirror.inboxes.values() for update in inbox if update.kind == "alarm"
    }
    ringing |= {each.table for queue in mirror.questions.values() for each in queue if each.wants == "move"}
    for table in mirror.tables.values():
        if table.live and table.id not in ringing:
            latest, due = _latest(mirror, table, now), alarms.get(table.id, inf)
            if due > latest + 0.001:
                raise ReminderMissing(f"{table.id} needs an alarm by {latest}, and has {due}")


def _latest(mirror, table, now):
    game = table.game
    archived = max(now, table.waiting.moved_at + (GAME_LIFE if game else LOBBY_LIFE))
    if game is None or (table.group and not mirror.chats[table.group].reachable):
        return archived
    if game.awaits_ai:
        return -inf  # Only a question in its queue will do.
    if table.solo and not table.settings.solo_reminders:
        return archived
    people = [mirror.people[player] for player in game.awaited if player in mirror.people]
    return min([archived, *(_reminder(table, person, now) for person in people)])


def _reminder(table, person, now):
    wait = table.waiting.waits.get(person.id)
    if wait is None or wait.since > now:
        raise ReminderMissing(f"{table.id} does not count how long it has waited for {person.id}")
    if wait.reminders >= REMINDERS and not wait.snoozed_until:
        return inf
    due = wait.snoozed_until or wait.since + table.settings.remind * 2**wait.reminders
    may_sleep = person.zone or table.settings.timezone
    quiet = (NIGHT if may_sleep else 0) + (WEEKEND if person.quiet_weekends else 0)
    return max(due, now, person.away_until or 0) + quiet

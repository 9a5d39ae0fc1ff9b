"""When a table next needs the bot's attention. It has one alarm, which is stored with each change."""

from collections.abc import Sequence

from chatbot.messages.incoming import Alarm
from chatbot.messages.questions import Question
from chatbot.store import keyspace
from chatbot.store.homes import Chat, GameSettings
from chatbot.store.records import DAY
from chatbot.store.table_parts import Sand, Wait
from chatbot.store.tables import GameTable, Table
from chatbot.usecases.context import Context
from chatbot.usecases.people.quiet_hours import Sleep, sleeps_of
from chatbot.usecases.people.reach import is_reachable, private_chat
from chatbot.usecases.tables.finding import load_group
from engine.phase import Phase

REMINDERS = 3
LOBBY_LIFE = 7 * DAY
GAME_LIFE = 90 * DAY
NOTICE = 7 * DAY
SOONEST_RETRY, LATEST_RETRY = 60, 3600  # Until the AI is asked again for a move.


def next_reminder(wait: Wait, settings: GameSettings) -> float | None:
    """Return when a reminder is due. Each gap doubles and counts from the last, so missed ones become one."""
    if wait.owed:
        return wait.since
    if wait.snoozed_until:
        return wait.snoozed_until
    return wait.since + settings.remind * (1 << wait.reminders) if wait.reminders < REMINDERS else None


def challenge_lapses(table: Table) -> float | None:
    """Return when an unanswered challenge lapses: at the giver's first reminder, once they know of it."""
    if table.game is None or table.game.phase is not Phase.CHALLENGE:
        return None
    return next(
        (wait.since + table.settings.remind for wait in table.waiting.waits.values() if not wait.owed), None
    )


def notice_due(table: Table) -> float | None:
    """Return when to warn that an idle game will be archived."""
    waiting = table.waiting
    return waiting.moved_at + GAME_LIFE - NOTICE if table.running and waiting.noticed_at is None else None


def expires(table: Table) -> float | None:
    if table.lobby:
        return table.waiting.moved_at + LOBBY_LIFE
    return table.waiting.noticed_at + NOTICE if table.running and table.waiting.noticed_at else None


async def ways_out_due(context: Context, table: Table) -> float | None:
    """Return when to tell the waiting players how to get past a late one.

    That is at the second reminder, or among strangers at the first.
    """
    waiting, remind = table.waiting, table.settings.remind
    if (
        waiting.stalled
        or not table.venue.has_others
        or not table.live
        or (table.game and table.game.awaits_ai)
    ):
        return None
    if table.lobby and not table.venue.is_public:  # An invitation waits quietly until it lapses.
        return None
    enough = 1 if table.among_strangers else 2
    if any(wait.reminders >= enough for wait in waiting.waits.values()) or await _cannot_be_told(
        context, table
    ):
        return context.now
    # An empty seat. This calls on the others, so it waits for morning.
    if table.running and not waiting.waits:
        due = max(context.now, waiting.moved_at + remind)
        wakes = (sleep.wakes(due) for sleep in (await sleeps_of(context, table.players, table)).values())
        return min((moment for moment in wakes if moment < due + DAY), default=due)
    due = max(context.now, waiting.moved_at + 3 * remind)
    return due if table.lobby or await _are_all_absent(context, table, due) else None


async def is_overdue(context: Context, table: Table) -> bool:
    """Whether a reminder has gone out, or would have. Absent people get none, and must not hold a game up."""
    waiting = table.waiting
    if table.game and table.game.awaits_ai:
        return False
    if (
        waiting.stalled
        or any(wait.reminders for wait in waiting.waits.values())
        or await _cannot_be_told(context, table)
    ):
        return True
    return context.now >= waiting.moved_at + table.settings.remind and await _are_all_absent(
        context, table, context.now
    )


async def arm(context: Context, table: Table) -> None:
    """Set a table's alarm, and ask the AI if it must move.

    Every move does this. So must anything else that changes when people can be reached, such as a setting.
    """
    now, waiting, group = context.now, table.waiting, await load_group(context, table.group)
    if table.group and not group:
        # The group's record is set aside. The alarm that was set before keeps looking for it.
        return
    is_visible = group is None or group.reachable
    awaited = table.game.awaited if table.game and table.venue.is_reminded(table.settings) else []
    sleeps = await sleeps_of(context, awaited, table)
    waiting.waits = {
        p: waiting.waits.get(p) or Wait(since=now, owed=sleep.wakes(now) > now) for p, sleep in sleeps.items()
    }
    times = [expires(table), notice_due(table)]
    times += [sleep.wakes(now) for sleep in (await sleeps_of(context, table.untold, table)).values()]
    if waiting.sand:
        times.append(await _run_sand(context, waiting.sand, list(sleeps.values()), is_visible=is_visible))
    if is_visible:  # Nobody is hurried in a game that they cannot see.
        if table.game and table.game.awaits_ai:
            if not waiting.stalled:
                ask_for_a_move(context, table)
            # Waiting as long again as it has already taken doubles the gap each time.
            times.append(now + min(max(now - waiting.moved_at, SOONEST_RETRY), LATEST_RETRY))
        times += [challenge_lapses(table), await ways_out_due(context, table)]
        for player, wait in waiting.waits.items():
            due = next_reminder(wait, table.settings)
            times.append(due and sleeps[player].wakes(max(due, now)))
    # A group's alarm queues behind its updates, so that a move made in time comes first.
    address, service = (group.address, group.service) if group else (table.home, keyspace.SHARED)
    context.work.set_alarm(
        Alarm(address=address, table=table.id), min(filter(None, times), default=None), service
    )


async def arm_all(context: Context, tables: Sequence[Table]) -> None:
    for table in tables:
        await arm(context, table)


def ask_for_a_move(context: Context, table: Table) -> None:
    context.work.ask(Question(wants="move", table=table.id))


async def turn_sand(context: Context, table: GameTable, seconds: float) -> None:
    """Turn the sand timer. It follows the uptime of the chat service on which the awaited move would come."""
    chat: Chat | None = await load_group(context, table.group)
    for player in table.game.awaited:
        chat = chat or await private_chat(context, player)
    table.waiting.sand = Sand(left=seconds, service=chat.service if chat else keyspace.SHARED)


async def sand_left(context: Context, sand: Sand) -> float:
    if sand.running_since is None:
        return sand.left
    return max(0, sand.left - max(0, await _uptime(context, sand) - sand.running_since))


async def _uptime(context: Context, sand: Sand) -> float:
    return context.now - await context.work.downtime(sand.service)


async def _run_sand(context: Context, sand: Sand, sleeps: list[Sleep], *, is_visible: bool) -> float | None:
    """Count the sand that has run since last time, and return when the timer next ends, stops or starts."""
    now, uptime = context.now, await _uptime(context, sand)
    if sand.running_since is not None:
        sand.left = max(0, sand.left - max(0, uptime - sand.running_since))
    awake = [sleep for sleep in sleeps if sleep.wakes(now) == now]
    sand.running_since = uptime if is_visible and (awake or not sleeps) else None
    if sand.has_run_out:
        return now
    if sand.running_since is None:
        return min(sleep.wakes(now) for sleep in sleeps) if is_visible else None
    return min(filter(None, [now + sand.left, *(sleep.sleeps(now) for sleep in awake)]))


async def _cannot_be_told(context: Context, table: Table) -> bool:
    """Whether none of the awaited players can be told that the game waits for them.

    A group can always tell them.
    """
    awaited = [] if table.venue.is_public else table.waiting.waits
    return bool(awaited) and not any([await is_reachable(context, player) for player in awaited])


async def _are_all_absent(context: Context, table: Table, at: float) -> bool:
    """Whether everyone awaited is away or snoozing at that moment, and not about to be back."""
    waits = table.waiting.waits
    sleeps = await sleeps_of(context, list(waits), table)
    back = (max(sleep.away_until, waits[player].snoozed_until or 0) for player, sleep in sleeps.items())
    return all(moment > at + table.settings.remind for moment in back)

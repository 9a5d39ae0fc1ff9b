"""When a table next needs the bot's attention. It has one alarm, stored with each change."""

from collections.abc import Sequence

from chatbot.handlers.request.context import Context
from chatbot.handlers.request.quiet_hours import Sleep, sleeps_of
from chatbot.handlers.table.audience import audience_of
from chatbot.messages.incoming import Alarm
from chatbot.messages.questions import Question
from chatbot.store.records import DAY, Chat, ChatSettings
from chatbot.store.tables import Sand, Table, Wait
from engine.phase import Phase

REMINDERS = 3
LOBBY_LIFE = 7 * DAY
GAME_LIFE = 90 * DAY
NOTICE = 7 * DAY
SOONEST_RETRY, LATEST_RETRY = 60, 3600  # Until the AI is asked again for a move.


def next_reminder(wait: Wait, settings: ChatSettings) -> float | None:
    """Return when a reminder is due. Each gap doubles and counts from the last, so missed ones become one."""
    if wait.owed:
        return wait.since
    if wait.snoozed_until:
        return wait.snoozed_until
    return wait.since + settings.remind * (1 << wait.reminders) if wait.reminders < REMINDERS else None


def challenge_lapses(table: Table, settings: ChatSettings) -> float | None:
    """Return when a challenge lapses: at the giver's first reminder, and never before they have heard."""
    if table.game is None or table.game.phase is not Phase.CHALLENGE:
        return None
    return next((wait.since + settings.remind for wait in table.waits.values() if not wait.owed), None)


def notice_due(table: Table) -> float | None:
    return table.moved_at + GAME_LIFE - NOTICE if table.running and table.noticed_at is None else None


def expires(table: Table) -> float | None:
    if table.lobby:
        return table.moved_at + LOBBY_LIFE
    return table.noticed_at + NOTICE if table.running and table.noticed_at else None


async def ways_out_due(context: Context, table: Table) -> float | None:
    """Return when to tell the others their ways out: with the second reminder, or when that would come."""
    audience = await audience_of(context, table)
    chat, remind = audience.home, audience.settings.remind
    if table.stalled or not audience.has_others or not table.live or (table.game and table.game.awaits_ai):
        return None
    if table.lobby and table.code:  # An invitation waits quietly until it lapses.
        return None
    if any(wait.reminders >= 2 for wait in table.waits.values()) or await audience.cannot_reach(
        list(table.waits)
    ):
        return context.now
    if table.running and not table.waits:  # An empty seat. This calls on the others, so it waits for morning.
        due = max(context.now, table.moved_at + remind)
        wakes = (sleep.wakes(due) for sleep in (await sleeps_of(context, table.players, chat)).values())
        return min((moment for moment in wakes if moment < due + DAY), default=due)
    due = max(context.now, table.moved_at + 3 * remind)
    return due if table.lobby or await all_absent(context, table, due) else None


async def is_overdue(context: Context, table: Table) -> bool:
    """Whether a reminder has gone out, or would have. Absent people get none, and must not hold a game up."""
    if table.game and table.game.awaits_ai:
        return False
    if table.stalled or any(wait.reminders for wait in table.waits.values()):
        return True
    audience = await audience_of(context, table)
    is_late = context.now >= table.moved_at + audience.settings.remind
    return await audience.cannot_reach(list(table.waits)) or (
        is_late and await all_absent(context, table, context.now)
    )


async def all_absent(context: Context, table: Table, at: float) -> bool:
    """Whether everyone awaited is away or snoozing then, and not about to be back."""
    audience = await audience_of(context, table)
    chat, remind = audience.home, audience.settings.remind
    sleeps = await sleeps_of(context, list(table.waits), chat)
    back = (max(sleep.away_until, table.waits[player].snoozed_until or 0) for player, sleep in sleeps.items())
    return all(moment > at + remind for moment in back)


async def arm(context: Context, table: Table) -> None:
    """Set a table's alarm, and ask the AI if it must move.

    Every move does this. So must whatever else changes when people can be reached, such as a setting.
    """
    audience, now = await audience_of(context, table), context.now
    home, settings = audience.home, audience.settings
    if not home.address:  # Its record is set aside. The alarm that was set before keeps looking for it.
        return
    sleeps = await sleeps_of(context, table.game.awaited if table.game and audience.is_reminded else [], home)
    table.waits = {
        p: table.waits.get(p) or Wait(since=now, owed=sleep.wakes(now) > now) for p, sleep in sleeps.items()
    }
    times = [expires(table), notice_due(table)]
    times += [sleep.wakes(now) for sleep in (await sleeps_of(context, table.untold, home)).values()]
    if table.sand:
        times.append(await _run_sand(context, table.sand, list(sleeps.values()), home))
    # While the bot is shut out of the group, nobody can see the game, so nobody is hurried.
    if home.reachable:
        if table.game and table.game.awaits_ai:
            if not table.stalled:
                ask_for_a_move(context, table)
            # Waiting as long again as it has already taken doubles the gap each time.
            times.append(now + min(max(now - table.moved_at, SOONEST_RETRY), LATEST_RETRY))
        times += [challenge_lapses(table, settings), await ways_out_due(context, table)]
        for player, wait in table.waits.items():
            due = next_reminder(wait, settings)
            times.append(due and sleeps[player].wakes(max(due, now)))
    context.work.set_alarm(
        Alarm(address=home.address, table=table.id), min(filter(None, times), default=None), table.service
    )


def ask_for_a_move(context: Context, table: Table) -> None:
    context.work.ask(Question(wants="move", table=table.id, chat=table.chat))


async def arm_all(context: Context, tables: Sequence[Table]) -> None:
    for table in tables:
        await arm(context, table)


async def _run_sand(context: Context, sand: Sand, sleeps: list[Sleep], chat: Chat) -> float | None:
    """Count the sand that has run since last time, and return when the timer next ends, stops or starts."""
    now = context.now
    uptime = now - await context.work.downtime(chat.service)
    if sand.running_since is not None:
        sand.left = max(0, sand.left - max(0, uptime - sand.running_since))
    awake = [sleep for sleep in sleeps if sleep.wakes(now) == now]
    sand.running_since = uptime if chat.reachable and (awake or not sleeps) else None
    if sand.has_run_out:
        return now
    if sand.running_since is None:
        return min(sleep.wakes(now) for sleep in sleeps) if chat.reachable else None
    return min(filter(None, [now + sand.left, *(sleep.sleeps(now) for sleep in awake)]))

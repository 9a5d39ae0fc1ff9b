"""What happens when a table's alarm rings. The table says what is due, if anything still is."""

from chatbot.messages.incoming import Alarm
from chatbot.store.records import DAY
from chatbot.store.tables import GameTable, LobbyTable, OpenTable, Table
from chatbot.usecases.context import Context
from chatbot.usecases.events import ArchiveNoticed, ChallengeLapsed, LobbyStalled, TableLost, WaysOutOffered
from chatbot.usecases.moves import path
from chatbot.usecases.people.quiet_hours import awake_among, sleeps_of
from chatbot.usecases.reminders import reminding, schedule
from chatbot.usecases.tables import lobbies
from chatbot.usecases.tables.finding import is_shut_out, load_group
from engine.actions import Stop, TimeOut
from engine.outcome import Ending

RING_AGAIN = 3600  # Seconds until an alarm that could not be handled rings again.


async def ring(context: Context, alarm: Alarm) -> bool:
    """Do what is due at a table.

    Return False if the alarm must ring again, because its group's record is set aside.
    """
    table = await context.work.load(Table, alarm.table)
    if table is None:  # Only a live table has an alarm, so a missing one has been set aside.
        context.report(TableLost(alarm))
        return True
    context.work.background = True
    if table.live and table.group and not await load_group(context, table.group):
        return False
    if isinstance(table, GameTable) and table.untold:
        await reminding.tell_the_end(context, table)
    if isinstance(table, LobbyTable) and _is_due(context, schedule.expires(table)):
        await lobbies.close(context, table, has_lapsed=True)
    elif isinstance(table, OpenTable) and table.live:
        await schedule.arm(context, table)  # This brings the sand timer up to date.
        await (
            _attend_game(context, table) if isinstance(table, GameTable) else _attend_lobby(context, table)
        )
        await schedule.arm(context, table)
    return True


async def _attend_lobby(context: Context, table: LobbyTable) -> None:
    if await awake_among(context, table.untold, table):
        await lobbies.show(context, table)
    if not await is_shut_out(context, table) and _is_due(
        context, await schedule.ways_out_due(context, table)
    ):
        table.waiting.stalled = True
        context.report(LobbyStalled(table, table.waiting.moved_at + schedule.LOBBY_LIFE - context.now))


async def _attend_game(context: Context, table: GameTable) -> None:
    waiting = table.waiting
    if _is_due(context, schedule.expires(table)):
        await path.make(context, table, None, Stop(Ending.ARCHIVED, waiting.stalled))
    elif _is_due(context, schedule.notice_due(table)):
        waiting.noticed_at = context.now
        context.report(ArchiveNoticed(table, schedule.NOTICE // DAY))
    elif waiting.sand and waiting.sand.has_run_out:
        await path.make(context, table, None, TimeOut())
    elif await is_shut_out(context, table):
        return
    elif table.game.awaits_ai:
        schedule.ask_for_a_move(context, table)
    elif _is_due(context, schedule.challenge_lapses(table)):
        for giver in waiting.waits:
            context.report(ChallengeLapsed(table, giver))
        await path.make(context, table, None, TimeOut(is_lapse=True))
    else:
        await reminding.remind(context, table)
        if _is_due(context, await schedule.ways_out_due(context, table)):
            waiting.stalled, sleeps = True, (await sleeps_of(context, list(waiting.waits), table)).values()
            is_away = bool(sleeps) and all(sleep.away_until > context.now for sleep in sleeps)
            context.report(WaysOutOffered(table, is_away))


def _is_due(context: Context, moment: float | None) -> bool:
    return moment is not None and moment <= context.now

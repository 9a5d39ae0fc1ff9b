"""What happens when a table's alarm rings. The table says what is due, if anything still is."""

from chatbot.handlers.play import lobby, stalls
from chatbot.handlers.request.context import Context
from chatbot.handlers.request.identity import known_chat
from chatbot.handlers.request.loading import home_of
from chatbot.handlers.request.quiet_hours import awake_among
from chatbot.handlers.request.sending import tell
from chatbot.handlers.table import moves, schedule
from chatbot.handlers.table.audience import audience_of
from chatbot.handlers.timers import reminders
from chatbot.messages.incoming import Alarm
from chatbot.messages.outgoing import Post
from chatbot.render.news import News
from chatbot.store.records import DAY
from chatbot.store.tables import GameTable, OpenTable, Table
from engine.actions import Stop, TimeOut
from engine.outcome import Ending

RING_AGAIN = 3600  # Seconds until an alarm that could not be handled rings again.


async def ring(context: Context, alarm: Alarm) -> None:
    table = await context.work.load(Table, alarm.table)
    if table is None:
        await _report_loss(context, alarm)
    context.work.background = True
    if table and table.live and not (await home_of(context, table)).address:
        context.work.set_alarm(alarm, context.now + RING_AGAIN)
        return
    if isinstance(table, GameTable) and table.untold:
        await reminders.tell_the_end(context, table)
    if not (isinstance(table, OpenTable) and table.live):
        return
    await schedule.arm(context, table)  # Brings the sand timer up to date.
    if isinstance(table, GameTable):
        await _attend_game(context, table)
    elif _is_due(context, schedule.expires(table)):
        await lobby.close(context, table, News("invitation-lapsed" if table.code else "lobby-expired"))
        return
    elif table.code:
        if await awake_among(context, table.untold, await home_of(context, table)):
            await (await audience_of(context, table)).show_lobby(table, edit=True)
    elif (await home_of(context, table)).reachable:
        await _offer_ways_out(context, table)
    await schedule.arm(context, table)


async def _attend_game(context: Context, table: GameTable) -> None:
    audience = await audience_of(context, table)
    if _is_due(context, schedule.expires(table)):
        await moves.make(context, table, None, Stop(Ending.ARCHIVED, table.stalled))
    elif _is_due(context, schedule.notice_due(table)):
        table.noticed_at = context.now
        await audience.announce(table, News("archive-notice", days=schedule.NOTICE // DAY))
    elif table.sand and table.sand.has_run_out:
        await moves.make(context, table, None, TimeOut(), News("timer-ran-out"))
    elif not audience.home.reachable:
        return
    elif table.game.awaits_ai:
        schedule.ask_for_a_move(context, table)
    elif _is_due(context, schedule.challenge_lapses(table, audience.settings)):
        for giver in table.waits:
            await tell(context, giver, table, "reminder-lapsed")
        await moves.make(context, table, None, TimeOut(), News("challenge-lapsed"))
    else:
        await reminders.remind(context, table)
        await _offer_ways_out(context, table)


async def _offer_ways_out(context: Context, table: OpenTable) -> None:
    if _is_due(context, await schedule.ways_out_due(context, table)):
        await stalls.offer_ways_out(context, table)


def _is_due(context: Context, moment: float | None) -> bool:
    return moment is not None and moment <= context.now


async def _report_loss(context: Context, alarm: Alarm) -> None:
    """Tell a chat that its game is set aside. Only a live table has an alarm, so a missing one has been."""
    chat = await known_chat(context, alarm.address)
    for topic, table in chat.tables.items() if chat else ():
        if chat and table == alarm.table:
            text = context.catalogue(chat)("game-unreadable")
            context.work.send(chat.id, Post(text=text, topic="" if chat.private else topic))

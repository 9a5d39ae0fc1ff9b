"""When a table next needs the bot's attention. It has one alarm, stored with each change."""

from chatbot.handlers.context import Context
from chatbot.messages.incoming import Alarm
from chatbot.store.records import Chat, Table, Wait

REMINDERS = 3


def next_reminder(wait: Wait, chat: Chat) -> float | None:
    """The gap doubles each time, and counts from the last one, so those missed in downtime become one."""
    return wait.since + chat.settings.remind * (1 << wait.reminders) if wait.reminders < REMINDERS else None


async def arm(context: Context, table: Table) -> None:
    chat = await context.chat_of(table)
    awaited = table.game.awaited if table.game else []
    table.waits = {player: table.waits.get(player) or Wait(since=context.now) for player in awaited}
    times = [due for wait in table.waits.values() if (due := next_reminder(wait, chat))]
    context.work.set_alarm(Alarm(address=chat.address, table=table.id), min(times, default=None))

"""Reminding those who must act: in private where the bot can write, else in the group."""

from chatbot.handlers import keys, waiting
from chatbot.handlers.context import Context
from chatbot.handlers.finding import awaits
from chatbot.handlers.identity import known_chat
from chatbot.messages.incoming import Alarm, Bounced
from chatbot.messages.outgoing import Post, Secret
from chatbot.messages.text import lines
from chatbot.render.board import board
from chatbot.render.history import catch_up
from chatbot.store.records import Chat, Table, Wait
from engine.seats import Role


async def ring(context: Context, alarm: Alarm) -> None:
    table = await context.work.load(Table, alarm.table)
    if table is None:
        return
    context.work.background = True
    chat, in_group = await context.chat_of(table), []
    for player, wait in table.waits.items():
        due = waiting.next_reminder(wait, chat)
        if due is not None and due <= context.now:
            table.waits[player] = Wait(since=context.now, reminders=wait.reminders + 1)
            if private := await context.private_chat(player):
                await _remind_privately(context, table, player, private)
            else:
                in_group.append(player)
    if in_group:
        await _remind_in_group(context, table, in_group)
    await waiting.arm(context, table)


async def bounced(context: Context, update: Bounced) -> None:
    chat = await known_chat(context, update.address)
    for table in await context.work.load_all(Table, update.tables):
        if chat and chat.owner and awaits(table, chat.owner):
            await _remind_in_group(context, table, [chat.owner])


async def _remind_privately(context: Context, table: Table, player: str, chat: Chat) -> None:
    scene = await context.scene(table, chat)
    lead = lines(scene.say("reminder", title=scene.title), catch_up(scene, [player]))
    message: Post | Secret = board(scene, lead=lead)
    if scene.view.awaited_seat[1] is Role.SPYMASTER:
        message = await keys.secret(context, table, chat, lead=lead)
    await context.show_privately(chat, message.but(notify=True, reminds_of=(table.id,)))


async def _remind_in_group(context: Context, table: Table, players: list[str]) -> None:
    scene = await context.scene(table)
    waited = scene.say.duration(context.now - table.moved_at)
    lead = lines(scene.say("reminder-in-group", waited=waited), catch_up(scene, players))
    context.post(table, board(scene, mention=players, lead=lead).but(notify=True))

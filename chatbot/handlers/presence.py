"""Chats that open, close and move, and people who leave them."""

from collections.abc import Sequence

from chatbot.handlers import flow, ledgers, lobby, waiting
from chatbot.handlers.context import Context
from chatbot.handlers.identity import known_chat, known_person, point_at
from chatbot.messages.incoming import Closed, Departed, Moved, Opened, Regrouped
from chatbot.messages.platform import Unreachable
from chatbot.render.board import board
from chatbot.render.key import key_offer
from chatbot.store.records import Chat, Person, Roster, Table
from engine.actions import Stop
from engine.seats import Role


async def changed(context: Context, update: Closed | Departed | Regrouped | Moved) -> None:
    match update:
        case Closed():
            await _closed(context, update)
        case Departed():
            await _departed(context, update)
        case Regrouped():
            await _regrouped(context, update)
        case Moved():
            await _moved(context, update)


async def _closed(context: Context, update: Closed) -> None:
    chat = await known_chat(context, update.address)
    if chat is None or not chat.reachable or chat.address != update.address:
        return
    chat.reachable = update.topic is not None
    if person := await context.work.load(Person, chat.owner):
        await _offer_keys(context, person)
    for table in await context.tables_in(chat):
        if update.topic in (None, table.topic):
            for player in table.players if table.running and not table.shut_out else []:
                await context.tell(player, table, "shut-out")
            table.shut_out = True
            if chat.reachable:  # Nothing tells when a topic opens again, so its timer cannot wait for that.
                table.sand = None
            await waiting.arm(context, table)


async def reopened(context: Context, chat: Chat, *, for_certain: bool) -> None:
    """What was sent while the chat was closed is gone, so its games are handed off again."""
    chat.reachable = True
    for table in await context.tables_in(chat):
        # A command from a chat that has muted the bot proves nothing, and must not repeat the notice.
        table.shut_out = table.shut_out and not for_certain
        for wait in table.waits.values():
            wait.since = context.now
        await _show_again(context, table, mention=list(table.waits))


async def _departed(context: Context, update: Departed) -> None:
    chat, person = await known_chat(context, update.address), await known_person(context, update.account)
    if chat and person:
        await see_off(context, chat, person)


async def _regrouped(context: Context, update: Regrouped) -> None:
    chat = await known_chat(context, update.address)
    try:
        members = await context.platform.members(update.address)
    except Unreachable:
        await _closed(context, Closed(address=update.address))
        return
    if chat is None or not chat.reachable:
        context.work.report(Opened(address=update.address, private=False, sender=None, title=update.title))
    if chat and members is not None:
        roster, tables = await context.work.load(Roster, chat.id), await context.tables_in(chat)
        known = {
            *(roster.players if roster else []),
            *(p for t in tables for p in (*t.players, t.starter) if p),
        }
        for person in await context.work.load_all(Person, sorted(known)):
            if person.account not in members:
                await see_off(context, chat, person)


async def see_off(context: Context, chat: Chat, person: Person) -> None:
    if roster := await context.work.load(Roster, chat.id):
        roster.players = [player for player in roster.players if player != person.id]
    for table in await context.tables_in(chat):
        if table.starter == person.id:
            table.starter = None
        if person.id in table.players:
            await lobby.unseat(context, table, person.id)


async def _moved(context: Context, update: Moved) -> None:
    """The chat keeps our id, so its games, alarms, outbox, settings and results all follow."""
    chat = await known_chat(context, update.old)
    if chat is None or chat.address == update.new:
        return
    if (newcomer := await known_chat(context, update.new)) and newcomer is not chat:
        await _absorb(context, chat, newcomer)
    await point_at(context, update.new, chat)
    chat.address, chat.reachable = update.new, True
    for table in await context.tables_in(chat):
        await _show_again(context, table)


async def _absorb(context: Context, chat: Chat, newcomer: Chat) -> None:
    """People wrote in the new chat before the bot learnt what it was."""
    ours = {table.topic: table for table in await context.tables_in(chat)}
    await ledgers.hand_over(context, newcomer, chat)
    for table in await context.tables_in(newcomer):
        table.chat, old = chat.id, ours.get(table.topic)
        if old and table.lobby:
            await lobby.close(context, table, "lobby-closed")
            continue
        if old:
            await (
                lobby.close(context, old, "lobby-closed")
                if old.lobby
                else flow.play(context, old, None, Stop())
            )
        chat.tables[table.topic] = table.id


async def _show_again(context: Context, table: Table, mention: Sequence[str] = ()) -> None:
    await waiting.arm(context, table)
    if table.lobby:
        context.post(table, await lobby.picture_of(context, table))
    elif not table.solo:
        context.post(table, board(await context.scene(table), mention))


async def _offer_keys(context: Context, person: Person) -> None:
    for table in await context.tables_of(person):
        if table.game and not table.solo and person.id in table.game.players(role=Role.SPYMASTER):
            scene = await context.scene(table)
            context.post(table, key_offer(scene, person.id))

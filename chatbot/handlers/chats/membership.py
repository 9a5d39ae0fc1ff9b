"""Chats that open, close and move, and people who leave them."""

from collections.abc import Sequence

from chatbot.handlers.play import lobby
from chatbot.handlers.request.context import Context
from chatbot.handlers.request.identity import known_chat, known_person, point_at
from chatbot.handlers.request.loading import tables_in, tables_of
from chatbot.handlers.request.sending import tell
from chatbot.handlers.standings import ledgers
from chatbot.handlers.table import moves, schedule
from chatbot.handlers.table.audience import audience_of
from chatbot.messages.incoming import Closed, Departed, Moved, Opened, Regrouped
from chatbot.messages.platform import Unreachable
from chatbot.render.news import News
from chatbot.store.records import Chat, Person, Roster
from chatbot.store.tables import LobbyTable, OpenTable
from engine.actions import Stop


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
        await _note_reach(context, person, reachable=False)
    for table in await tables_in(context, chat):
        if update.topic in (None, table.topic):
            for player in table.players if table.running and not table.shut_out else []:
                await tell(context, player, table, "shut-out")
            table.shut_out = True
            if chat.reachable:  # Nothing tells when a topic opens again, so its timer cannot wait for that.
                table.sand = None
            await schedule.arm(context, table)


async def reopened(context: Context, chat: Chat, *, for_certain: bool) -> None:
    """Hand a chat's games off again, since what was sent while it was closed is gone."""
    chat.reachable = True
    if person := await context.work.load(Person, chat.owner):
        await _note_reach(context, person, reachable=True)
    for table in await tables_in(context, chat):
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
        roster, tables = await context.work.load(Roster, chat.id), await tables_in(context, chat)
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
    for table in await tables_in(context, chat):
        await take_out(context, table, person.id)


async def take_out(context: Context, table: OpenTable, player: str) -> None:
    """Take someone who is gone for good out of a table, and pass on their rights as its starter."""
    if player in table.players:
        await lobby.unseat(context, table, player)
    if table.starter == player:
        table.starter = None


async def _moved(context: Context, update: Moved) -> None:
    """Give a chat its new address. It keeps our id, so its games, outbox, settings and results follow."""
    chat = await known_chat(context, update.old)
    if chat is None or chat.address == update.new:
        return
    if (newcomer := await known_chat(context, update.new)) and newcomer is not chat:
        await _absorb(context, chat, newcomer)
    await point_at(context, update.new, chat)
    chat.address, chat.reachable = update.new, True
    for table in await tables_in(context, chat):
        await _show_again(context, table)


async def _absorb(context: Context, chat: Chat, newcomer: Chat) -> None:
    """Take over what people began at the new address before the bot learnt that it was this chat."""
    ours = {table.topic: table for table in await tables_in(context, chat)}
    await ledgers.hand_over(context, newcomer, chat)
    for table in await tables_in(context, newcomer):
        table.chat, old = chat.id, ours.get(table.topic)
        if old and isinstance(table, LobbyTable):
            await lobby.close(context, table, News("lobby-closed"))
            continue
        if isinstance(old, LobbyTable):
            await lobby.close(context, old, News("lobby-closed"))
        elif old:
            await moves.make(context, old, None, Stop())
        chat.tables[table.topic] = table.id


async def _show_again(context: Context, table: OpenTable, mention: Sequence[str] = ()) -> None:
    await schedule.arm(context, table)
    audience = await audience_of(context, table)
    await (
        audience.show_lobby(table) if isinstance(table, LobbyTable) else audience.show_again(table, mention)
    )


async def _note_reach(context: Context, person: Person, *, reachable: bool) -> None:
    """Tell a person's tables that their private chat has closed. Those without a group hear it reopen."""
    for table in await tables_of(context, person):
        if isinstance(table, LobbyTable):
            if table.code and not reachable:
                await lobby.unseat(context, table, person.id)
        elif table.code or not reachable:
            await (await audience_of(context, table)).player_is_reachable(
                table, person.id, reachable=reachable
            )
            await schedule.arm(context, table)

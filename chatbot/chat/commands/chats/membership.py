"""Handling a chat service's reports that a chat has opened, closed or moved, or that someone has left."""

from chatbot.chat.commands.request.identity import known_chat, known_person, point_at
from chatbot.chat.context import ChatContext
from chatbot.messages.incoming import Bounced, Closed, Departed, Moved, Opened, Regrouped
from chatbot.messages.platform import Unreachable
from chatbot.store.homes import Chat, Group, Person
from chatbot.usecases.reminders import reminding
from chatbot.usecases.tables import membership
from chatbot.usecases.tables.finding import tables_in


async def changed(context: ChatContext, update: Closed | Departed | Regrouped | Moved | Bounced) -> None:
    chat = await known_chat(context, update.old if isinstance(update, Moved) else update.address)
    match update:
        case Closed(address=address, topic=topic) if chat and chat.address == address:
            await _closed(context, chat, topic)
        case Departed() if isinstance(chat, Group):
            if person := await known_person(context, update.account):
                await membership.leave_group(context, chat, person.id)
        case Regrouped():
            await _regrouped(context, chat, update)
        case Moved() if isinstance(chat, Group) and chat.address != update.new:
            await _moved(context, chat, update.new)
        case Bounced() if chat and chat.owner:
            await reminding.remind_in_groups(context, chat.owner, update.tables)


async def reopened(context: ChatContext, chat: Chat, *, for_certain: bool) -> None:
    chat.reachable = True
    if isinstance(chat, Group):
        await membership.let_back_in(context, chat, for_certain=for_certain)
    elif person := await context.work.load(Person, chat.owner):
        await membership.note_reach(context, person, is_reachable=True)


async def _closed(context: ChatContext, chat: Chat, topic: str | None) -> None:
    if not chat.reachable:
        return
    chat.reachable = topic is not None
    if isinstance(chat, Group):
        await membership.shut_out(context, chat, topic)
    elif person := await context.work.load(Person, chat.owner):
        await membership.note_reach(context, person, is_reachable=False)


async def _regrouped(context: ChatContext, chat: Chat | None, update: Regrouped) -> None:
    """Ask the chat service who is in a group now, since it only says that something has changed."""
    try:
        members = await context.platform.members(update.address)
    except Unreachable:
        if chat:
            await _closed(context, chat, None)
        return
    if chat is None or not chat.reachable:
        context.work.report(Opened(address=update.address, private=False, sender=None, title=update.title))
    if isinstance(chat, Group) and members is not None:
        for person in await membership.known_members(context, chat):
            if person.account_on(chat.service) not in members:
                await membership.leave_group(context, chat, person.id)
                await context.present()


async def _moved(context: ChatContext, group: Group, address: str) -> None:
    """Give a group its new address. It keeps our id, so its games, outbox, settings and results follow."""
    newcomer = await known_chat(context, address)
    # People may have begun playing at the new address before the bot heard of the move.
    if isinstance(newcomer, Group) and newcomer is not group:
        await membership.absorb(context, group, newcomer)
    await point_at(context, address, group)
    group.address, group.reachable = address, True
    for table in await tables_in(context, group):
        await membership.show_again(context, table)

"""Passing table talk on to the other players' private chats. None of it notifies."""

from collections.abc import Sequence

from chatbot.chat.context import ChatContext, catalogue_of
from chatbot.chat.posts.talk import reaction_row
from chatbot.messages.outgoing import Post
from chatbot.messages.text import lines
from chatbot.store.game_records import Line
from chatbot.store.homes import Chat, Person
from chatbot.store.tables import Table
from chatbot.usecases.events import Talked
from chatbot.usecases.people.quiet_hours import awake_among
from chatbot.usecases.talk import talking
from chatbot.wording.names import names_of
from chatbot.wording.talk import spoken
from chatbot.wording.titles import title_of

MOST_CAUGHT_UP = 10


async def pass_on(context: ChatContext, event: Talked, chats: Sequence[Chat]) -> None:
    """Send a line to everyone but its speaker. Where no message is silent, a sleeper gets it later."""
    table, talk = event.table, await talking.load(context, event.table.id)
    for chat in chats:
        if talk is None or chat.owner is None:
            continue
        if chat.owner != event.line.by or chat.owner in talk.unheard:
            talk.unheard[chat.owner] = talk.unheard.get(chat.owner, 0) + 1
        if chat.has_buttons or chat.owner == event.line.by or await awake_among(context, [chat.owner], table):
            await catch_up(context, table, chat)


async def catch_up(context: ChatContext, table: Table, chat: Chat) -> None:
    """Send a player the lines that they have not had yet."""
    talk = await talking.load(context, table.id) if table.venue.has_talk else None
    count = min(talk.unheard.pop(chat.owner or "", 0), MOST_CAUGHT_UP) if talk else 0
    if talk and count and (said := await talking.heard_by(context, chat.owner, talk.lines[-count:])):
        context.work.send(chat.id, await _post(context, table, chat, said))


async def _post(context: ChatContext, table: Table, chat: Chat, said: Sequence[Line]) -> Post:
    say, person = await catalogue_of(context.work, chat), await context.work.load(Person, chat.owner)
    names = await names_of(context, say, [*table.players, *(line.by for line in said)])
    has_other_games = person is not None and any(id_ != table.id for id_ in person.tables)
    text = lines(
        await title_of(context, table, say) if has_other_games else (),
        *(spoken(say, names, line) for line in said),
    )
    return Post(text=text, buttons=(reaction_row(say, table.id),) if say.buttons else (), table=table.id)

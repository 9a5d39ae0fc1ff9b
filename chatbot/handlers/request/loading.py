"""Loading the records that a table, a chat or a person leads to."""

from chatbot.handlers.request.context import Context
from chatbot.messages.site import PAGE
from chatbot.store.records import Chat, Person
from chatbot.store.tables import OpenTable, Table


async def home_of(context: Context, table: Table) -> Chat:
    """Return the chat in which a table was opened.

    A game without a group has a stand-in with its starter's settings, which no one player can close.
    """
    chat = await context.work.load(Chat, table.chat)
    if table.code:
        home = Chat(id=table.id, address=f"table:{table.id}", service=table.service)
        return (
            home.model_copy(update={"settings": chat.settings, "language": chat.language}) if chat else home
        )
    return chat or Chat(id=table.chat, address="", reachable=False)


async def private_chat(context: Context, player: str) -> Chat | None:
    """Return a player's private chat, if the bot can write there."""
    person = await context.work.load(Person, player)
    chat = await context.work.load(Chat, person.private_chat) if person else None
    return chat if chat and chat.reachable else None


async def page_chat(context: Context, person: Person, table: Table | None, id_: str = "") -> Chat:
    """Return a stand-in for the page as a private chat, in the person's language or else their game's."""
    own = await context.work.load(Chat, person.private_chat) or (
        await home_of(context, table) if table else None
    )
    language = own.language if own else "en"
    return Chat(
        id=id_ or PAGE, address="", owner=person.id, language=language, service=PAGE, has_buttons=True
    )


async def tables_of(context: Context, person: Person) -> list[OpenTable]:
    """Return the lobbies and running games in which a person sits."""
    return await _live(context, person.tables)


async def tables_in(context: Context, chat: Chat) -> list[OpenTable]:
    """Return a chat's lobbies and running games."""
    return await _live(context, list(chat.tables.values()))


async def tables_ruled_by(context: Context, chat: Chat) -> list[OpenTable]:
    """Return the lobbies and running games that have a chat's settings, with or without a group."""
    owner = await context.work.load(Person, chat.owner)
    theirs = await tables_of(context, owner) if owner else []
    return [
        *await tables_in(context, chat),
        *(table for table in theirs if table.code and table.chat == chat.id),
    ]


async def _live(context: Context, ids: list[str]) -> list[OpenTable]:
    tables = await context.work.load_all(Table, ids)
    return [table for table in tables if isinstance(table, OpenTable) and table.live]

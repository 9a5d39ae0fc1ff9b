"""Whether a person can be sent a message of their own."""

from chatbot.store.homes import Chat, Person, PrivateChat
from chatbot.usecases.context import Context
from chatbot.usecases.strangers.relations import is_banned


async def private_chat(context: Context, player: str | None) -> PrivateChat | None:
    """Return a player's private chat, if the bot can write there."""
    person = await context.work.load(Person, player)
    chat = await context.work.load(Chat, person.private_chat) if person else None
    return chat if isinstance(chat, PrivateChat) and chat.reachable else None


async def can_be_notified(context: Context, player: str) -> bool:
    """Whether a player gets messages of their own: in a private chat, or pushed to a browser."""
    person = await context.work.load(Person, player)
    return bool(person and (person.push or await private_chat(context, player)))


async def is_reachable(context: Context, player: str) -> bool:
    """Whether a player can learn that a game waits for them. A guest can always look on the site."""
    person = await context.work.load(Person, player)
    if person is None or await is_banned(context, person):
        return False
    return person.is_guest or await can_be_notified(context, player)

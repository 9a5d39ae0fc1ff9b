"""Whether a person can be sent a message of their own."""

from chatbot.store.homes import Chat, Person, PrivateChat
from chatbot.usecases.context import Context


async def private_chat(context: Context, player: str | None) -> PrivateChat | None:
    """Return a player's private chat, if the bot can write there."""
    person = await context.work.load(Person, player)
    chat = await context.work.load(Chat, person.private_chat) if person else None
    return chat if isinstance(chat, PrivateChat) and chat.reachable else None


async def is_reachable(context: Context, player: str) -> bool:
    return await private_chat(context, player) is not None

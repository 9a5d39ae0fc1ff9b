"""Erasing what a chat service's side keeps of a person."""

from chatbot.messages.incoming import Chime
from chatbot.store.homes import Chat, Identity
from chatbot.store.records import Alias, Menu
from chatbot.store.work import Work


async def erase_identity(work: Work, identity: Identity, address: str | None = None) -> None:
    """Erase an account and its private chat.

    If that chat's record is damaged, only its `address` leads to it.
    """
    chat = await work.load(Chat, identity.chat)
    work.remove(Alias, Alias.of_person(identity.service, identity.account))
    if address := chat.address if chat else address:
        work.remove(Alias, Alias.of_chat(identity.service, address))
        work.set_alarm(Chime(address=address), None, identity.service)
    if identity.chat:
        work.remove(Menu, identity.chat)
    if chat:
        chat.forgotten, chat.chime_at = True, None
    elif identity.chat:
        work.remove(Chat, identity.chat)

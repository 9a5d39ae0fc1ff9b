"""From a chat service's ids to our chats and people. Each is made when first seen."""

from chatbot.handlers.context import Context
from chatbot.messages.incoming import FromPerson, Sender
from chatbot.store.records import Alias, Chat, Person
from engine.packs import LANGUAGES
from engine.spelling import tidy

LONGEST_NAME = 24
LONGEST_TITLE = 32


async def known_chat(context: Context, address: str) -> Chat | None:
    alias = await context.work.load(Alias, f"{context.platform.name}:chat:{address}")
    return await context.work.load(Chat, alias.target) if alias else None


async def known_person(context: Context, account: str) -> Person | None:
    alias = await context.work.load(Alias, f"{context.platform.name}:person:{account}")
    return await context.work.load(Person, alias.target) if alias else None


async def point_at(context: Context, address: str, chat: Chat) -> None:
    (await _alias(context, f"chat:{address}")).target = chat.id


async def forget_alias(context: Context, theirs: str) -> None:
    context.work.remove(await _alias(context, theirs))


async def recognise(context: Context, update: FromPerson) -> tuple[Chat, Person | None]:
    person = await _person(context, update.sender) if update.sender else None
    id_ = (await _alias(context, f"chat:{update.address}")).target
    chat = await context.work.load(Chat, id_) or context.work.add(Chat(id=id_, address=update.address))
    chat.title = _shortened(update.title, LONGEST_TITLE) or chat.title
    if update.private and update.sender and person:
        spoken = (update.sender.language or "").lower().partition("-")[0]
        if chat.owner is None and spoken in LANGUAGES:
            chat.language = spoken
        chat.owner, person.private_chat = person.id, chat.id
    elif (
        person
        and person.private_chat is None
        and (address := context.platform.private_address(person.account))
    ):
        id_ = person.private_chat = (await _alias(context, f"chat:{address}")).target
        context.work.add(Chat(id=id_, address=address, owner=person.id, language=chat.language))
    return chat, person


async def _person(context: Context, sender: Sender) -> Person:
    id_ = (await _alias(context, f"person:{sender.account}")).target
    person = await context.work.load(Person, id_) or context.work.add(
        Person(id=id_, account=sender.account, name="")
    )
    person.name, person.initial = _shortened(sender.name, LONGEST_NAME), tidy(sender.initial)
    return person


async def _alias(context: Context, theirs: str) -> Alias:
    name = f"{context.platform.name}:{theirs}"
    return await context.work.load(Alias, name) or context.work.add(Alias(id=name, target=context.new_id()))


def _shortened(name: str, most: int) -> str:
    name = tidy(name)
    return name if len(name) <= most else name[: most - 1].rstrip() + "…"

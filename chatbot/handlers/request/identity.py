"""Finding our chats and people by a chat service's ids. Each is made when it is first seen."""

from chatbot.handlers.request.context import Context
from chatbot.messages.incoming import FromPerson, Opened, Sender
from chatbot.render.catalogue import LANGUAGES
from chatbot.store.records import Alias, Chat, Person
from engine.spelling import tidy

LONGEST_NAME = 24
LONGEST_TITLE = 32
MOST_READ = 256  # Characters of a name or a title, accents and invisible ones included.


class Unrecognised(Exception):
    """The error for an update whose chat's or sender's record is set aside."""


async def known_chat(context: Context, address: str) -> Chat | None:
    alias = await context.work.load(Alias, Alias.of_chat(context.platform.name, address))
    return await context.work.load(Chat, alias.target) if alias else None


async def known_person(context: Context, account: str) -> Person | None:
    alias = await context.work.load(Alias, Alias.of_person(context.platform.name, account))
    return await context.work.load(Person, alias.target) if alias else None


async def point_at(context: Context, address: str, chat: Chat) -> None:
    """Make an address lead to this chat."""
    name = Alias.of_chat(context.platform.name, address)
    await context.work.load(Alias, name)
    context.work.add(Alias(id=name, target=chat.id))


async def recognise(context: Context, update: FromPerson) -> tuple[Chat, Person | None]:
    """Return an update's chat and sender, with the title and name that it gives them.

    A new group starts in the language of whoever added the bot, and a private chat in its person's.
    """
    person = await _person(context, update.sender) if update.sender else None
    is_added = isinstance(update, Opened) and not await known_chat(context, update.address)
    chat = await _chat(context, update.address)
    if chat is None:
        raise Unrecognised
    chat.title = _shortened(update.title, LONGEST_TITLE) or chat.title
    if is_added and update.sender and person:
        own = await context.work.load(Chat, person.private_chat)
        chat.language = own.language if own else _spoken_by(update.sender) or chat.language
    if update.private and update.sender and person:
        if chat.owner is None:
            chat.language = _spoken_by(update.sender) or chat.language
        chat.owner, person.private_chat = person.id, chat.id
    elif person and person.private_chat is None:
        address = context.platform.private_address(person.account)
        if address and (private := await _chat(context, address)):
            private.language = private.language if private.owner else chat.language
            private.owner, person.private_chat = person.id, private.id
    return chat, person


def note_service(context: Context, chat: Chat) -> None:
    """Record that a chat is on this chat service, so that moves made on another can reach it."""
    if not chat.service:
        chat.service, chat.has_buttons = context.platform.name, context.platform.has_buttons


def _spoken_by(sender: Sender) -> str | None:
    """Return the language of a sender's app, if the bot speaks it."""
    spoken = (sender.language or "").lower().partition("-")[0]
    return spoken if spoken in LANGUAGES else None


async def _chat(context: Context, address: str) -> Chat | None:
    id_ = await _our_id(context, Alias.of_chat(context.platform.name, address))
    chat = await context.work.obtain(Chat(id=id_, address=address)) if id_ else None
    if chat:
        note_service(context, chat)
    return chat


async def _person(context: Context, sender: Sender) -> Person:
    id_ = await _our_id(context, Alias.of_person(context.platform.name, sender.account))
    person = await context.work.obtain(Person(id=id_, account=sender.account, name="")) if id_ else None
    if person is None:
        raise Unrecognised
    person.name, person.initial = _shortened(sender.name, LONGEST_NAME), tidy(sender.initial[:MOST_READ])
    person.handle = sender.handle
    return person


async def _our_id(context: Context, name: str) -> str | None:
    work = context.work
    alias = await work.load(Alias, name) or await work.obtain(Alias(id=name, target=context.new_id()))
    return alias.target if alias else None


def _shortened(name: str, most: int) -> str:
    name = tidy(name[:MOST_READ])
    return name if len(name) <= most else name[: most - 1].rstrip() + "…"

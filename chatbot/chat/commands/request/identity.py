"""Finding our chats and people by a chat service's ids. Each is made when it is first seen."""

from chatbot.chat.context import ChatContext
from chatbot.language.catalogue import LANGUAGES
from chatbot.messages.incoming import FromPerson, Opened, Sender
from chatbot.store.homes import Chat, Group, Identity, Person, PrivateChat
from chatbot.store.records import Alias
from chatbot.usecases.strangers.names import LONGEST_NAME
from engine.spelling import tidy

LONGEST_TITLE = 32
GROUPS_KEPT = 50
MOST_READ = 256  # Characters of a name or a title, accents and invisible ones included.


class Unrecognised(Exception):
    """The error for an update whose chat's or sender's record is set aside."""


async def known_chat(context: ChatContext, address: str) -> Chat | None:
    alias = await context.work.load(Alias, Alias.of_chat(context.platform.name, address))
    return await context.work.load(Chat, alias.target) if alias else None


async def known_person(context: ChatContext, account: str) -> Person | None:
    alias = await context.work.load(Alias, Alias.of_person(context.platform.name, account))
    return await context.work.load(Person, alias.target) if alias else None


async def point_at(context: ChatContext, address: str, chat: Chat) -> None:
    """Make an address lead to this chat."""
    name = Alias.of_chat(context.platform.name, address)
    await context.work.load(Alias, name)
    context.work.add(Alias(id=name, target=chat.id))


async def recognise(context: ChatContext, update: FromPerson) -> tuple[Chat, Person | None]:
    """Return an update's chat and sender, with the title and the name that it gives them."""
    sender = update.sender
    person = await _person(context, sender) if sender else None
    if update.private and sender and person:
        chat = await _private_chat(context, person, update.address, _spoken_by(sender))
        if chat is None:
            raise Unrecognised
        return chat, person
    group = await _group(context, update, person)
    if person and group.id not in person.groups:
        person.groups = [*person.groups, group.id][-GROUPS_KEPT:]
    if sender and person and person.private_chat is None:
        person.language = group.language
        if address := context.platform.private_address(sender.account):
            await _private_chat(context, person, address, None)
            person.language_from = group.id
    elif person and person.language_from == group.id:
        person.language = group.language
    return group, person


async def _group(context: ChatContext, update: FromPerson, person: Person | None) -> Group:
    """Return an update's group. A new one starts in the language of whoever added the bot."""
    platform, is_added = (
        context.platform,
        isinstance(update, Opened) and not await known_chat(context, update.address),
    )
    id_ = await _our_id(context, Alias.of_chat(platform.name, update.address))
    group = await context.work.load(Chat, id_)
    if id_ and group is None:
        group = await context.work.obtain(
            Group(id=id_, address=update.address, service=platform.name, has_buttons=platform.has_buttons)
        )
    if not isinstance(group, Group):
        raise Unrecognised
    group.title = _shortened(update.title, LONGEST_TITLE) or group.title
    if is_added and update.sender and person:
        group.language = (
            person.language if person.private_chat else _spoken_by(update.sender) or group.language
        )
    return group


async def _private_chat(
    context: ChatContext, person: Person, address: str, language: str | None
) -> Chat | None:
    """Return a person's private chat. If it is their first, they are spoken to in `language` from now on."""
    platform, id_ = context.platform, await _our_id(context, Alias.of_chat(context.platform.name, address))
    chat = await context.work.load(Chat, id_)
    if id_ and chat is None:
        blank = PrivateChat(
            id=id_, address=address, owner=person.id, service=platform.name, has_buttons=platform.has_buttons
        )
        chat = await context.work.obtain(blank)
    if chat:
        if language and person.private_chat is None:
            person.language = language
        chat.owner = person.id
        next(each for each in person.identities if each.service == platform.name).chat = chat.id
    return chat


async def _person(context: ChatContext, sender: Sender) -> Person:
    service = context.platform.name
    id_ = await _our_id(context, Alias.of_person(service, sender.account))
    person = await context.work.load(Person, id_) or (
        await context.work.obtain(Person(id=id_, name="")) if id_ else None
    )
    if person is None:
        raise Unrecognised
    if person.account_on(service) is None:
        person.identities.append(Identity(service=service, account=sender.account))
    person.name, person.initial = _shortened(sender.name, LONGEST_NAME), tidy(sender.initial[:MOST_READ])
    person.handle = sender.handle
    return person


async def _our_id(context: ChatContext, name: str) -> str | None:
    work = context.work
    alias = await work.load(Alias, name) or await work.obtain(Alias(id=name, target=context.new_id()))
    return alias.target if alias else None


def _spoken_by(sender: Sender) -> str | None:
    """Return the language of a sender's app, if the bot speaks it."""
    spoken = (sender.language or "").lower().partition("-")[0]
    return spoken if spoken in LANGUAGES else None


def _shortened(name: str, most: int) -> str:
    name = tidy(name[:MOST_READ])
    return name if len(name) <= most else name[: most - 1].rstrip() + "…"

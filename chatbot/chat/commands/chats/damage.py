"""Answering someone whose stored record, or whose chat's, is damaged and has been set aside."""

from chatbot.chat.commands.people import privacy
from chatbot.chat.commands.request.identity import known_chat
from chatbot.chat.context import ChatContext, catalogue_of
from chatbot.chat.grammar import Verb, parse
from chatbot.chat.options import Options
from chatbot.messages.incoming import Pressed, Said, Sender
from chatbot.messages.outgoing import Answer, Post
from chatbot.store.homes import Group
from chatbot.store.records import Alias


async def explain(context: ChatContext, update: Said | Pressed) -> Answer:
    """Tell the sender that their record cannot be read. Only `/forgetme yes` still works."""
    platform = context.platform
    # Sending needs a chat record. If the real one is set aside, make one that expires soon.
    chat = await known_chat(context, update.address) or context.work.add(
        Group(
            id=context.new_id(),
            address=update.address,
            service=platform.name,
            has_buttons=platform.has_buttons,
            forgotten=True,
        )
    )
    say = await catalogue_of(context.work, chat)
    if isinstance(update, Pressed):
        return Answer(text=say.label("record-unreadable"), popup=True)
    command = parse(update.text)
    must_forget = command and command.verb is Verb.FORGETME and Options(command).take_flag("yes")
    if must_forget and update.sender and (player := await _player_behind(context, update.sender)):
        await privacy.erase(context, player, update.sender.account, None if update.private else chat.id)
        context.work.send(chat.id, Post(text=say("forgotten"), topic=update.topic))
    elif update.private or (command and command.verb):
        context.work.send(chat.id, Post(text=say("record-unreadable"), topic=update.topic))
    return Answer()


async def _player_behind(context: ChatContext, sender: Sender) -> str | None:
    """Return our id of a sender, by their alias or else by their private chat."""
    if alias := await context.work.load(Alias, Alias.of_person(context.platform.name, sender.account)):
        return alias.target
    chat = await known_chat(context, context.platform.private_address(sender.account) or sender.account)
    return chat.owner if chat else None

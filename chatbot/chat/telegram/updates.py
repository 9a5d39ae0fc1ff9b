"""Turning Telegram's updates into ours. What is not meant for the bot is dropped here, and never stored."""

import re
from typing import Any

import telegram
from telegram.constants import ChatMemberStatus, ChatType

from chatbot.chat.grammar import Command, Verb, parse
from chatbot.messages.incoming import (
    Attachment,
    Closed,
    Departed,
    Moved,
    Opened,
    Pressed,
    Said,
    Sender,
    Update,
)
from chatbot.parsing.codes import code_in

WANTED = ("message", "edited_message", "callback_query", "my_chat_member")
_ADDRESSED = re.compile(r"(\s*/\w+)@(\w+)")


def translate(update: telegram.Update, me: telegram.User) -> Update | None:
    if update.message:
        return _service_news(update.message, me) or _said(update.message, me)
    if edited := update.edited_message:
        return (said := _said(edited, me)) and said.but(edits=said.id)
    press = update.callback_query
    if press and press.message:
        where = _where(press.message.chat, press.from_user, press.message)
        return Pressed(**where, press=press.id, data=press.data or "")
    change = update.my_chat_member
    if change and change.chat.type != ChatType.CHANNEL:
        if not _can_write(change.new_chat_member):
            return Closed(address=str(change.chat.id))
        if not _can_write(change.old_chat_member):
            return Opened(**_where(change.chat, change.from_user))
    return None


def _service_news(message: telegram.Message, me: telegram.User) -> Update | None:
    address = str(message.chat.id)
    if message.migrate_to_chat_id:
        return Moved(address=address, old=address, new=str(message.migrate_to_chat_id))
    if message.migrate_from_chat_id:
        return Moved(address=address, old=str(message.migrate_from_chat_id), new=address)
    if message.write_access_allowed:
        return Opened(**_where(message.chat, message.from_user))
    if gone := message.left_chat_member:
        return Closed(address=address) if gone == me else Departed(address=address, account=str(gone.id))
    return None


def _said(message: telegram.Message, me: telegram.User) -> Said | None:
    text = message.text or message.caption
    if text and message.forward_origin:  # Of all that is passed on, only an invitation is meant for the bot.
        code = code_in(text) if message.chat.type == ChatType.PRIVATE else None
        text = code and str(Command(Verb.JOIN, code))
    if not text:
        return None
    if addressed := _ADDRESSED.match(text):
        if addressed[2].lower() != (me.username or "").lower():
            return None
        text = addressed[1] + text[addressed.end() :]
    answered = message.reply_to_message
    reply_to = str(answered.message_id) if answered and answered.from_user == me else None
    if message.chat.type != ChatType.PRIVATE and not reply_to and not text.lstrip().startswith("/"):
        return None
    where = _where(message.chat, None if message.sender_chat else message.from_user, message)
    return Said(
        **where,
        as_admin=message.sender_chat == message.chat,
        text=text,
        file=_file(message, text),
        reply_to=reply_to,
        id=str(message.message_id),
        about=_about(message, text),
        sent_at=(message.edit_date or message.date).timestamp(),
    )


def _about(message: telegram.Message, text: str) -> tuple[str, ...]:
    """Return the accounts that a /kick mentions, or if it names nobody the one whose message it answers."""
    command, answered = parse(text), message.reply_to_message
    if command is None or command.verb is not Verb.KICK:
        return ()
    users = [entity.user for entity in message.entities]
    # In a topic, every message answers the one that opened it.
    if not command.argument and answered and not answered.forum_topic_created:
        users.append(answered.from_user)
    return tuple(str(user.id) for user in users if user and not user.is_bot)


def _file(message: telegram.Message, text: str) -> Attachment | None:
    """Return a message's file, or for a command by itself the file of the message that it answers."""
    answered = message.reply_to_message if len(text.split()) == 1 else None
    file = message.document or next(iter(message.photo), None) or (answered.document if answered else None)
    return Attachment(id=file.file_id, size=file.file_size) if file else None


def _where(chat: telegram.Chat, user: telegram.User | None, message: object = None) -> dict[str, Any]:
    sender = None
    if user and not user.is_bot:
        sender = Sender(
            account=str(user.id),
            name=user.first_name,
            initial=(user.last_name or "")[:1],
            language=user.language_code,
            handle=user.username or "",
        )
    # Ordinary reply threads have a thread id too, and posting to one fails.
    topic = (
        message.message_thread_id
        if isinstance(message, telegram.Message) and message.is_topic_message
        else None
    )
    return {
        "address": str(chat.id),
        "private": chat.type == ChatType.PRIVATE,
        "title": chat.title or "",
        "topic": str(topic or ""),
        "sender": sender,
    }


def _can_write(member: telegram.ChatMember) -> bool:
    if isinstance(member, telegram.ChatMemberRestricted):
        return member.is_member and member.can_send_messages
    return member.status not in (ChatMemberStatus.LEFT, ChatMemberStatus.BANNED)

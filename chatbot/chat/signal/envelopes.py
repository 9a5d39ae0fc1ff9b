"""Turning Signal's envelopes into our updates.

What is not meant for the bot is dropped here, and never stored.
"""

import hashlib
import logging
import re

from pydantic import ConfigDict, ValidationError

from chatbot.chat.grammar import BARE, Verb, choice_in, parse
from chatbot.chat.signal.responses import Theirs
from chatbot.messages.incoming import Attachment, Regrouped, Said, Sender, Update

GROUP = "group:"
LONGEST_MOVE = 3  # Words in a quoted reply. A longer one is talk.
_MENTION = "\ufffc"  # Stands in the text for each mention.
_PHONE_NUMBER = re.compile(r"\+?\d[\d ()./-]{5,}\d")

log = logging.getLogger(__name__)


class _Group(Theirs):
    group_id: str
    group_name: str | None = None
    revision: int | None = None
    type: str | None = None


class _File(Theirs):
    id: str
    size: int | None = None


class _Quote(Theirs):
    id: int
    author: str | None = None
    author_number: str | None = None
    author_uuid: str | None = None


class _Mention(Theirs):
    uuid: str | None = None


class _Data(Theirs):
    model_config = ConfigDict(extra="allow")

    message: str | None = None
    group_info: _Group | None = None
    quote: _Quote | None = None
    attachments: list[_File] | None = None
    mentions: list[_Mention] | None = None

    @property
    def is_empty(self) -> bool:
        """Whether it has no text or file, and nothing of another kind, such as a reaction or a sticker."""
        others = (part for part in (self.model_extra or {}).values() if isinstance(part, dict | list))
        return not (self.message or self.attachments or any(others))


class _Edit(Theirs):
    target_sent_timestamp: int
    data_message: _Data | None = None


class _Envelope(Theirs):
    """One event from Signal. Receipts, typing and sync messages have no data message."""

    timestamp: int
    server_received_timestamp: int | None = None
    source_uuid: str | None = None
    source_name: str | None = None
    data_message: _Data | None = None
    edit_message: _Edit | None = None


class _Event(Theirs):
    account: str | None = None
    envelope: _Envelope


def translate(event: str, account: str) -> tuple[str, Update] | None:
    """Return an event's update, with the id by which a repeat of it is known, or None to drop it."""
    try:
        found = _Event.model_validate_json(event)
    except ValidationError:
        log.warning("An envelope of an unknown shape is skipped")
        return None
    envelope, edit = found.envelope, found.envelope.edit_message
    data = edit.data_message if edit else envelope.data_message
    if found.account not in (None, account) or not (data and envelope.source_uuid):
        return None
    update = _update(data, _sender(envelope.source_uuid, envelope.source_name), account)
    if isinstance(update, Said):
        received = envelope.server_received_timestamp
        edits = str(edit.target_sent_timestamp) if edit else None
        sent_at = received / 1000 if received else None
        update = update.but(id=str(envelope.timestamp), edits=edits, sent_at=sent_at)
    id_ = hashlib.sha256(f"{envelope.source_uuid} {envelope.timestamp}".encode()).hexdigest()[:20]
    return (id_, update) if update else None


def _update(data: _Data, sender: Sender, account: str) -> Update | None:
    group, quote = data.group_info, data.quote
    address, title = (GROUP + group.group_id, group.group_name or "") if group else (sender.account, "")
    # Signal announces a new group with an empty message, and not with an UPDATE.
    if group and (group.type == "UPDATE" or (group.revision == 0 and data.is_empty)):
        return Regrouped(address=address, title=title)
    text = (data.message or "").replace(_MENTION, " ").strip()
    if (command := parse(text)) and command.verb in BARE and not (data.message or "").startswith(_MENTION):
        text = (data.message or "").replace(_MENTION, " @").strip()  # Or "/leave @Bram" would be "/leave".
    reply_to = str(quote.id) if quote and account in (quote.author, quote.author_number) else None
    # A reply that mentions someone is meant for that person.
    is_reply = reply_to is not None and _MENTION not in (data.message or "")
    if not text or (group and not _is_for_the_bot(text, is_reply=is_reply)):
        return None
    file = next((Attachment(id=each.id, size=each.size) for each in data.attachments or ()), None)
    return Said(
        address=address,
        private=not group,
        sender=sender,
        title=title,
        text=text,
        file=file,
        reply_to=reply_to,
        about=_about(data, text, is_to_the_bot=reply_to is not None),
    )


def _about(data: _Data, text: str, *, is_to_the_bot: bool) -> tuple[str, ...]:
    """Return the accounts that a /kick mentions, or if it names nobody the one that it quotes."""
    command = parse(text)
    if command is None or command.verb is not Verb.KICK:
        return ()
    accounts = [mention.uuid for mention in data.mentions or ()]
    if not (accounts or command.argument or is_to_the_bot) and data.quote:
        accounts.append(data.quote.author_uuid)
    return tuple(filter(None, accounts))


def _is_for_the_bot(text: str, *, is_reply: bool) -> bool:
    if command := parse(text):
        return command.verb is not None
    return choice_in(text, bare=False) is not None or (is_reply and len(text.split()) <= LONGEST_MOVE)


def _sender(uuid: str, name: str | None) -> Sender:
    first, *rest = _PHONE_NUMBER.sub("", name or "").split() or [""]
    return Sender(account=uuid, name=first, initial=rest[-1][0] if rest else "")

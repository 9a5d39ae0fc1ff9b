"""Reading and writing the items of inboxes and outboxes."""

from chatbot.messages.incoming import UPDATE, Update
from chatbot.messages.outgoing import OUTGOING, Outgoing
from chatbot.messages.pushes import PUSH, Push
from chatbot.store.migrations import stamp, unstamp


def written(item: Update | Outgoing | Push) -> str:
    """Return an item's JSON, without the fields that have their defaults."""
    fields = item.model_dump_json(exclude_defaults=True)
    return stamp(f'{{"kind":"{item.kind}",{fields[1:]}')


def read_update(raw: bytes) -> Update:
    """Parse an inbox item. Raises `ValueError` for one that cannot be read, as does `read_outgoing`."""
    return UPDATE.validate_json(unstamp("inbox", raw))


def read_outgoing(raw: bytes) -> Outgoing:
    return OUTGOING.validate_json(unstamp("outbox", raw))


def read_push(raw: bytes) -> Push:
    return Push.model_validate_json(unstamp(PUSH, raw))

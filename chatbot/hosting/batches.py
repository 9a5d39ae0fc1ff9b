"""A backup's entries as Redis commands, in batches that a slow link can carry before it times out."""

from collections.abc import Iterable, Iterator, Sequence

from chatbot.hosting.archive import Entry

MOST_BYTES = 128 * 1024  # A tenth of a second at 10 Mbit/s. Redis's client waits five.
FRAMING = 32  # Bytes added for each argument, which keeps a command under Lua's limit of 8,000.
Command = list[bytes]


def commands_for(entry: Entry) -> Iterator[Command]:
    """Yield the commands that make a Redis key what its entry says, whatever it was before."""
    key, values = entry.key.encode(), entry.values
    yield [b"UNLINK", key]
    if entry.type == "string":
        value = values[0].encode()
        for start in range(0, len(value) or 1, MOST_BYTES):
            yield [b"APPEND" if start else b"SET", key, value[start : start + MOST_BYTES]]
    elif entry.type != "none":
        verb = {"list": b"RPUSH", "hash": b"HSET", "zset": b"ZADD"}[entry.type]
        for members in batches(_members(entry)):
            yield [verb, key, *(word for member in members for word in member)]
    if entry.lives:
        yield [b"PEXPIRE", key, b"%d" % entry.lives]


def batches(groups: Iterable[list[bytes]]) -> Iterator[list[list[bytes]]]:
    """Gather lists of arguments into batches of at most `MOST_BYTES`. A larger list is its own batch."""
    batch: list[list[bytes]] = []
    room = MOST_BYTES
    for group in groups:
        size = _size(group)
        if batch and size > room:
            yield batch
            batch, room = [], MOST_BYTES
        batch.append(group)
        room -= size
    if batch:
        yield batch


def _size(words: Sequence[bytes]) -> int:
    return sum(map(len, words)) + FRAMING * len(words)


def _members(entry: Entry) -> Iterator[list[bytes]]:
    values = iter(entry.values)
    for value in values:
        if entry.type == "list":
            yield [value.encode()]
        elif entry.type == "hash":
            yield [value.encode(), next(values).encode()]
        else:
            yield [repr(float(next(values))).encode(), value.encode()]

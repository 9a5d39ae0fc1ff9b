"""What the bot needs its Redis user to be allowed, and what to tell a host whose user is not."""

import re
from typing import NamedTuple

from chatbot.store.keyspace import FORMAT, PREFIX

ALL_OURS = f"{PREFIX}*"
PROBE = f"{PREFIX}probe"  # A key and a channel that nothing uses.
# Redis checks only the number of a command's arguments, and those that are keys.
SERVING = (
    "COPY {key} {key}, DEL {key}, EVALSHA sha 0, EXEC, EXISTS {key}, EXPIRE {key} 1, GET {key}, "
    "HDEL {key} a, HEXISTS {key} a, HGET {key} a, HINCRBY {key} a 1, HINCRBYFLOAT {key} a 1, HLEN {key}, "
    "HMGET {key} a, HSET {key} a 1, LINDEX {key} 0, LLEN {key}, LPOP {key}, LPUSH {key} a, LRANGE {key} 0 1, "
    "LTRIM {key} 0 1, MGET {key}, MULTI, RPUSH {key} a, SADD {key} a, SCRIPT LOAD a, SET {key} a, "
    "TOUCH {key}, ZADD {key} 1 a, ZCARD {key}, ZCOUNT {key} 0 1, ZRANGE {key} 0 1, ZREM {key} a, "
    "ZSCORE {key} a"
)
UPKEEP = (  # What `backup`, `restore`, `rebuild` and `ban` use besides.
    "APPEND {key} a, HGETALL {key}, PEXPIRE {key} 1, PTTL {key}, SCAN 0, SCARD {key}, SMEMBERS {key}, "
    "SRANDMEMBER {key}, SREM {key} a, TYPE {key}, UNLINK {key}"
)
_COMMAND = re.compile(r"(?:run the|unknown command) '(\w+)")
_ACCESS = re.compile(r"permissions to access .*?(key|channel)")


class Need(NamedTuple):
    """One thing that the bot does with Redis."""

    what: str  # As the host is told of it.
    rule: str  # The ACL rule that allows it.
    command: tuple[str, ...] = ()  # An example of it.


KEYS = Need(f"the keys {ALL_OURS}", f"~{ALL_OURS}", ("SET", PROBE, "a", "GET"))
CHANNELS = Need(f"the channels {ALL_OURS}", f"&{ALL_OURS}")


def needs(*, with_upkeep: bool) -> list[Need]:
    """Return the keys and commands to probe.

    Commands are tried on the format marker, which the bot has just read and written. So one that is refused
    is refused for itself, and not for its key.
    """
    examples = f"{SERVING}, {UPKEEP}" if with_upkeep else SERVING
    return [KEYS, *(_command(*example.split()) for example in examples.format(key=FORMAT).split(", "))]


def complaint(refused: list[Need]) -> str:
    """Return one line that says what the bot is refused, and how to allow it."""
    what, rules = ", ".join(need.what for need in refused), " ".join(need.rule for need in refused)
    return (
        f"Redis does not let the bot use {what}. "
        f"As its admin, run `ACL SETUSER NAME {rules}` for the user in CODENAMES_REDIS_URL"
        + (", and make sure that redis.conf renames no command." if "+" in rules else ".")
    )


def need_in(error: str) -> Need | None:
    """Return what one of Redis's errors refuses, if it is about a permission or a missing command."""
    if named := _COMMAND.search(error):
        return _command(named[1])
    if named := _ACCESS.search(error):
        return KEYS if named[1] == "key" else CHANNELS
    return None


def _command(name: str, *arguments: str) -> Need:
    return Need(name.upper(), f"+{name.lower()}", (name, *arguments))

"""The name of everything in Redis."""

from typing import Literal

PREFIX = "codenames:"
FORMAT = f"{PREFIX}format"
JOURNAL = f"{PREFIX}journal"  # As in `scripts/queue.lua`.
CHANGES = f"{PREFIX}changes"  # The channel on which a commit names the tables, people and answers it changed.
REPORTS = f"{PREFIX}reports"  # The ids of the open reports, by the time at which each was made.
PLAYERS, GAMES = f"{PREFIX}usage:players", f"{PREFIX}usage:games"  # See `usage.py`.

UPGRADING = f"{PREFIX}upgrading"  # It exists until all older records have been rewritten.
SHARED = "shared"  # In place of a chat service's name: the inbox and the alarms that every worker serves.
Box = Literal["inbox", "outbox", "questions"]
Fault = Literal["records", "queues", "partner", "model", "push"]


def record(kind: str, id_: str) -> str:
    return f"{PREFIX}{kind}:{id_}"


def results(owner: str) -> str:
    """Return the Redis key of a group's or a person's result ids, in the order in which they were entered."""
    return f"{PREFIX}results:{owner}"


def moves(table: str) -> str:
    """Return the Redis key of the list of a running game's moves."""
    return f"{PREFIX}moves:{table}"


def ranking(league: str, period: str) -> str:
    return f"{PREFIX}ranking:{league}:{period}"


def searches(mode: str, pack: str) -> str:
    """Return the Redis key of those who wait for one kind of game, by the time from which each may play."""
    return f"{PREFIX}searches:{mode}:{pack}"


def queue(box: Box, frontend: str) -> str:
    """Return the stem of a queue's Redis keys: see `scripts/queue.lua`."""
    return f"{PREFIX}{box}:{frontend}"


def accepted(frontend: str, update: str) -> str:
    return f"{PREFIX}accepted:{frontend}:{update}"


def alarms(frontend: str) -> str:
    return f"{PREFIX}alarms:{frontend}"


def intake(frontend: str) -> str:
    """Return the Redis key of the lease on taking in a chat service's updates."""
    return f"{PREFIX}listener:{frontend}"


def last_event(frontend: str) -> str:
    """Return the Redis key of the id of the last event that was stored from a chat service's stream."""
    return f"{PREFIX}stream:{frontend}"


def uptime(frontend: str) -> str:
    return f"{PREFIX}uptime:{frontend}"


def pace(frontend: str, name: str) -> str:
    return f"{PREFIX}pace:{frontend}:{name}"


def aside(what: str) -> str:
    return f"{PREFIX}aside:{what.removeprefix(PREFIX)}"


def fault(what: Fault) -> str:
    """Return the Redis key that exists for a while after such a fault was last met."""
    return f"{PREFIX}fault:{what}"


def delayed(frontend: str) -> str:
    """Return the name of the sorted set of edits that wait outside their outboxes."""
    return f"{PREFIX}delayed:{frontend}"

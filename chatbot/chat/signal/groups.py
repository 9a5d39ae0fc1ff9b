"""Who is in a group, and joining one to which the bot is invited."""

from collections.abc import Iterable
from contextlib import suppress

from chatbot.chat.signal.daemon import Daemon
from chatbot.chat.signal.errors import DaemonRefused
from chatbot.chat.signal.responses import Group, Groups, Member, read
from chatbot.messages.platform import Unreachable


async def admins(daemon: Daemon, id_: str) -> set[str]:
    """Return the accounts of a group's admins. The daemon can list them apart, or mark its members."""
    group = await _find(daemon, id_)
    if not (group and group.is_member):
        return set()
    return _accounts([*(group.admins or ()), *(member for member in group.members if member.is_admin)])


async def members(daemon: Daemon, id_: str) -> set[str]:
    """Return the accounts in a group, after accepting an invitation to it if there is one."""
    group = await _find(daemon, id_)
    if group and not group.is_member and _is_invited(daemon.account, group):
        with suppress(DaemonRefused):  # The invitation has been withdrawn.
            await daemon.call("updateGroup", groupId=id_)
        group = await _find(daemon, id_)
    if not (group and group.is_member):
        raise Unreachable
    return _accounts(group.members)


async def _find(daemon: Daemon, id_: str) -> Group | None:
    with suppress(DaemonRefused):
        listed = read(Groups, await daemon.call("listGroups", groupId=id_)).root
        return next((group for group in listed if group.id == id_), None)
    return None


def _is_invited(account: str, group: Group) -> bool:
    return any(account in (person.number, person.uuid) for person in group.pending_members or ())


def _accounts(people: Iterable[Member]) -> set[str]:
    return {person.uuid for person in people if person.uuid}

"""Who is acting, as their front end knows them."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from chatbot.store.homes import Group, Person
from chatbot.usecases.refusals import Refused, Why


async def _never(_: Group) -> bool:
    return False


@dataclass(frozen=True)
class Actor:
    sender: Person | None  # None is someone who writes in a group's or a channel's name.
    group: str | None = (
        None  # The id of the group in which they are acting, which shows that they belong to it.
    )
    as_admin: bool = False  # They write in that group's name, which only its admins can.
    is_admin_of: Callable[[Group], Awaitable[bool]] = _never  # This can take a call to a chat service.

    @property
    def person(self) -> Person:
        """Return the actor's record, or refuse one who acts anonymously."""
        if self.sender is None:
            raise Refused(Why.ANONYMOUS)
        return self.sender

    @property
    def player(self) -> str | None:
        return self.sender.id if self.sender else None

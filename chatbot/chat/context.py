"""What the chat's commands and presenters are given."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from chatbot.language.catalogue import Catalogue
from chatbot.messages.platform import Platform
from chatbot.messages.site import Site
from chatbot.store.homes import Chat, Group, Home, Person
from chatbot.store.work import Work
from chatbot.workers.front_ends import Transaction

# For each chat service that has them: the link that opens a group, from its address and a topic.
GroupLinks = Mapping[str, Callable[[str, str], str | None]]


@dataclass(kw_only=True)
class ChatContext(Transaction):
    service: Platform | None  # This worker's chat service, if it has one. Presenters need none.
    group_links: GroupLinks
    site: Site | None
    origin: str | None = None  # The id of the chat whose update this is.
    reposts_lobby: bool = False  # A changed lobby is posted anew, because a typed command has pushed it up.

    @property
    def platform(self) -> Platform:
        """Return the chat service that an update from a chat has come through."""
        assert self.service is not None
        return self.service


def catalogue_in(chat: Chat, home: Home | None) -> Catalogue:
    return Catalogue(
        home.language if home else "en", chat.service, buttons=chat.has_buttons, reader=chat.owner
    )


async def catalogue_of(work: Work, chat: Chat) -> Catalogue:
    """Return the wording for a chat: in its group's language, or its person's."""
    return catalogue_in(chat, chat if isinstance(chat, Group) else await work.load(Person, chat.owner))

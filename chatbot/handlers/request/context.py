"""What every handler is given."""

from dataclasses import dataclass, field
from random import Random

from chatbot.messages.platform import Platform
from chatbot.messages.site import Site
from chatbot.partners.partner import Partner
from chatbot.render.catalogue import Catalogue
from chatbot.store.records import Chat
from chatbot.store.work import Work
from engine.packs import Packs

_ID_LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789"


@dataclass
class Context:
    """One attempt at one update: its unit of work, and all that is passed in from outside."""

    work: Work
    platform: Platform
    now: float
    random: Random
    packs: Packs
    partner: Partner
    site: Site | None = None
    on_page: bool = field(default=False, kw_only=True)  # The update is a move that was made there.

    def new_id(self) -> str:
        return "".join(self.random.choices(_ID_LETTERS, k=10))

    def catalogue(self, chat: Chat) -> Catalogue:
        """Return the wording for a chat, which may be on another chat service than this update."""
        if chat.service:
            return Catalogue(chat.language, chat.service, buttons=chat.has_buttons)
        return Catalogue(chat.language, self.platform.name, buttons=self.platform.has_buttons)

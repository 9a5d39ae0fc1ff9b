"""What every use case is given."""

from dataclasses import dataclass, field
from random import Random

from chatbot.partners.partner import Partner
from chatbot.store.work import Work
from chatbot.usecases.events import TableEvent
from engine.packs.pack import Packs

_ID_LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789"


@dataclass
class Context:
    """One attempt at one transaction: its unit of work, its events, and the time, luck and AI it uses."""

    work: Work
    now: float
    random: Random
    packs: Packs
    partner: Partner
    events: list[TableEvent]  # What has happened so far, and has not been presented yet.
    contact: str | None = field(default=None, kw_only=True)  # How players can reach the host.

    def new_id(self) -> str:
        return "".join(self.random.choices(_ID_LETTERS, k=10))

    def report(self, event: TableEvent) -> None:
        self.events.append(event)

    def discard(self) -> None:
        """Undo everything, as after a refusal."""
        self.work.discard()
        self.events.clear()

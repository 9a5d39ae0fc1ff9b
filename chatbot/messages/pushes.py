"""The items of the outbox for Web Push."""

from typing import Literal

from engine.frozen import Frozen

PUSH = "push"  # That outbox's name, in the place of a chat service's.


class Push(Frozen):
    """A notification for one person's browser. It holds nothing of a game's cards."""

    kind: Literal["push"] = "push"
    title: str
    body: str
    path: str  # What a tap opens, relative to the site's address. A later push for it replaces this one.

"""The exception with which a handler refuses a request."""

from chatbot.messages.buttons import Keyboard
from engine.errors import Illegal


class Refusal(Exception):
    """A refused request.

    It undoes whatever the handler did, and tells the person why. `message` is an id in the catalogue.
    """

    def __init__(self, message: str, buttons: Keyboard = (), /, **details: object) -> None:
        super().__init__(message)
        self.message, self.buttons, self.details = message, buttons, details


class NearMiss(Refusal):
    """A refusal whose choices make a move, and so are for its sender alone."""


def as_refusal(refused: Illegal | Refusal) -> Refusal:
    """Return the refusal to show for what the rules or a handler have raised."""
    if isinstance(refused, Refusal):
        return refused
    return Refusal(f"illegal-{refused.reason}", word=refused.word, team=refused.team, role=refused.role)

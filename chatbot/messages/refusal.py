"""The exception with which a parser or a front end refuses what someone has typed or pressed."""

from chatbot.messages.buttons import Keyboard


class Refusal(Exception):
    """A refused request.

    It undoes whatever the request did, and tells the person why. `message` is an id in the catalogue.
    """

    def __init__(self, message: str, buttons: Keyboard = (), /, **details: object) -> None:
        super().__init__(message)
        self.message, self.buttons, self.details = message, buttons, details


class NearMiss(Refusal):
    """A refusal whose choices make a move, and so are for its sender alone."""

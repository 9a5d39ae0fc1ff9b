"""The colour and the symbol of each identity in a picture."""

from typing import NamedTuple

from chatbot.chat.pictures.canvas import WHITE, Colour
from chatbot.messages.outgoing import Picture
from engine.board import Identity


class Look(NamedTuple):
    fill: Colour
    ink: Colour
    symbol: str = ""
    rim: Colour | None = None
    sign: Colour | None = None  # That of its symbol, if not its ink.


HIDDEN = Look((250, 244, 228), (34, 30, 26))
LOOKS = {
    Identity.RED: Look((214, 58, 48), WHITE, "◆"),
    Identity.BLUE: Look((26, 88, 184), WHITE, "●"),
    Identity.BYSTANDER: Look((196, 184, 156), (48, 42, 32), "▬"),
    Identity.ASSASSIN: Look((0, 0, 0), WHITE, "✖", WHITE),
}
DUET_AGENT = Look((22, 128, 68), WHITE, "★")


def looks_in(picture: Picture) -> dict[Identity, Look]:
    """Return each identity's look. In Duet, the agents of both sides have one."""
    return LOOKS | dict.fromkeys((Identity.RED, Identity.BLUE), DUET_AGENT) if picture.turns else LOOKS

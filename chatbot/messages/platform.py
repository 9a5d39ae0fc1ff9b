"""What the bot needs from a chat service, and the ways in which that can fail."""

from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple, Protocol

from chatbot.messages.incoming import Update
from chatbot.messages.outgoing import Answer, Message, Receipt
from chatbot.messages.text import Text

Clock = Callable[[], float]
# Stores updates, each under the service's id for it. A front end acknowledges only after this returns.
Accept = Callable[[Sequence[tuple[str, Update]]], Awaitable[None]]
# Stores updates for as long as it runs. It calls back once those that were waiting are in.
Hear = Callable[[Accept, Callable[[], None]], Awaitable[None]]


class Pace(NamedTuple):
    """A sending limit: `burst` messages at once, then one every `interval` seconds."""

    name: str
    interval: float
    burst: int


class Upstream(Protocol):
    """A service on which a queue's items depend."""

    name: str

    async def is_up(self) -> bool:
        """Whether the service works, to tell an outage from one bad item."""


class Platform(Upstream, Protocol):
    has_buttons: bool
    can_delete: bool  # Its messages vanish without a trace, and at no cost to a chat's allowance.

    def paces(self, address: str, *, private: bool) -> list[Pace]:
        """Return the limit for the whole service, and then those for this chat."""

    def pieces(self, text: Text) -> list[Text]:
        """Split a text into as many messages as it takes."""

    def fits_a_picture(self, text: Text) -> bool:
        """Whether a text can go in one message with a picture."""

    def private_address(self, account: str) -> str | None:
        """Return the address of someone who has never written to the bot, if the bot may write first."""

    async def send(self, address: str, topic: str, message: Message) -> Receipt: ...

    async def edit(self, receipt: Receipt, message: Message) -> Receipt: ...

    async def retire(self, receipt: Receipt, past: Text) -> None:
        """Remove a message that is out of date, or else reduce it to `past`."""

    async def answer(self, press: str, answer: Answer) -> None: ...

    async def is_admin(self, address: str, account: str) -> bool: ...

    async def members(self, address: str) -> set[str] | None:
        """Return a group's accounts, if the service tells. Raises `Unreachable` if the bot is not in it."""

    async def download(self, file: str, most_bytes: int) -> bytes:
        """Return a file's bytes. Past the limit it may stop, or refuse with `CannotDownload`."""


class Outage(Exception):
    """A failure that waiting mends: the chat service or Redis is away.

    Its words are ours, and safe to log.
    """

    def __init__(self, cause: str, seconds: float = 1) -> None:
        super().__init__(cause)
        self.seconds = seconds  # Until the next try.


class ServiceDown(Outage):
    """A chat service that cannot be reached at all. Each wait for it is longer than the last."""


class Failed(Exception):
    """A call that the chat service answered with an error. The fault may be its own, or this item's.

    The words hold the status and the service's description, and are safe to log.
    """


class Unconfirmed(Failed):
    """A call that the chat service took, and never properly answered. Sending it again could double it."""


class Cut(Unconfirmed):
    """A call whose connection closed. One that had stood idle may have closed before the call was taken."""


class CannotStart(Exception):
    """A failure that only the host can mend. Its message says how."""


class Throttled(Outage):
    def __init__(self, seconds: float) -> None:
        super().__init__("the chat service asks for a pause", seconds)


class Paced(Throttled):
    """A pause that the bot takes of its own accord."""


class NeedsCaptcha(Throttled):
    """A pause that lasts until the host solves a captcha, which can take hours."""


class Unreachable(Exception):
    """The error for a chat in which the bot may not write."""


class TopicClosed(Unreachable):
    pass


class MovedAway(Unreachable):
    def __init__(self, address: str) -> None:
        super().__init__()
        self.address = address


class CannotDownload(Exception):
    pass


class NoPictures(Exception):
    """The error for a picture that the chat forbids, or that cannot be drawn."""


class PicturesForbidden(NoPictures):
    """The error for a chat in which, says the chat service, the bot may not send pictures or files."""


class CannotEdit(Exception):
    """The error for a message that is gone, or cannot take the new content. Post it anew."""

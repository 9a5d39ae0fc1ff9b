"""The terminal as a chat service. The screen is the current player's phone."""

import asyncio
import secrets
import tempfile
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

from chatbot.chat.terminal.screen import Screen
from chatbot.language.catalogue import Catalogue
from chatbot.messages.outgoing import Answer, Message, Picture, Receipt
from chatbot.messages.platform import Accept, CannotDownload, Pace
from chatbot.messages.text import Text

GROUP = "group"


def private_address(name: str) -> str:
    return f"private:{name.casefold()}"


class Terminal:
    name = "terminal"
    has_buttons = can_delete = False

    def __init__(self) -> None:
        self.screen, self.say = Screen(), Catalogue("en", self.name)
        self.player = self.say.label("terminal-player")
        self.words: list[str] = []  # The words of the last board shown, for the prompt to complete.
        self._unread: dict[str, list[Message]] = defaultdict(list)

    def switch_to(self, player: str) -> None:
        self.player = player
        for message in self._unread.pop(private_address(player), []):
            self._show(private_address(player), message)

    def paces(self, address: str, *, private: bool) -> list[Pace]:
        return [Pace("all", 0, 1)]

    def pieces(self, text: Text) -> list[Text]:
        return [text]

    def fits_a_picture(self, text: Text) -> bool:
        return True

    async def is_up(self) -> bool:
        return True

    def private_address(self, account: str) -> str:
        return private_address(account)

    async def send(self, address: str, topic: str, message: Message) -> Receipt:
        if address in (GROUP, private_address(self.player)):
            self._show(address, message)
        else:
            if not self._unread[address]:
                self.screen.note(self.say("terminal-unread", name=address.partition(":")[2].title()))
            self._unread[address].append(message)
        return Receipt(address=address, ids=(secrets.token_hex(4),))

    async def edit(self, receipt: Receipt, message: Message) -> Receipt:
        return await self.send(receipt.address, "", message)

    async def retire(self, receipt: Receipt, past: Text) -> None:
        """Do nothing, since printed output cannot be changed."""

    async def answer(self, press: str, answer: Answer) -> None:
        """Do nothing, since a terminal has no presses to answer."""

    async def is_admin(self, address: str, account: str) -> bool:
        return True  # Whoever has the keyboard can be anyone.

    async def members(self, address: str) -> None:
        """Return None, since nobody leaves the terminal's group."""

    async def download(self, file: str, most_bytes: int) -> bytes:
        try:
            with Path(file).open("rb") as opened:  # noqa: ASYNC230 (small, and local)
                return opened.read(most_bytes + 1)
        except OSError:
            raise CannotDownload from None

    async def hear(self, accept: Accept, caught_up: Callable[[], None]) -> None:
        """Report at once that nothing is waiting, and then idle. The session stores each line itself."""
        caught_up()
        await asyncio.Event().wait()

    def _show(self, address: str, message: Message) -> None:
        if isinstance(message.picture, Picture):
            self.words = [card.word.lower() for card in message.picture.cards if not card.covered]
        private = address != GROUP
        label = self.say.label
        place = f"{self.player} · {label('terminal-private')}" if private else label("terminal-group")
        self.screen.message(place, message, private=private)
        if message.document:
            # A new folder is private to this user, and overwrites nothing.
            file = Path(tempfile.mkdtemp(prefix="codenames-")) / message.document_name
            file.write_text(message.document, "utf-8")
            self.screen.note(self.say("terminal-saved", path=str(file)))

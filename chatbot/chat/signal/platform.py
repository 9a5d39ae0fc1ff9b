"""The calls that the bot makes to Signal."""

import asyncio
import base64
import logging

from chatbot.chat.pictures.drawing import digest, draw
from chatbot.chat.signal import groups
from chatbot.chat.signal.daemon import Daemon
from chatbot.chat.signal.envelopes import GROUP
from chatbot.chat.signal.errors import DaemonRefused
from chatbot.chat.signal.markup import to_params
from chatbot.chat.signal.receiving import Receiver
from chatbot.chat.signal.responses import Devices, File, Sent, read
from chatbot.chat.signal.send_results import Delivery
from chatbot.messages.outgoing import Answer, Message, Post, Receipt
from chatbot.messages.platform import CannotDownload, CannotEdit, Clock, Failed, Outage, Pace, Unreachable
from chatbot.messages.text import Text, length, split

LONGEST_TEXT = 16_000
MENU_ROOM = 4_000  # For the numbered choices that follow a text.
MOST_EDITS, EDIT_WITHIN = 10, 23 * 3600  # Signal's apps ignore an eleventh edit, and one after a day.
PROBE_PATIENCE = 5.0
PICTURE = "image/png"

log = logging.getLogger(__name__)


class Signal:
    name = "signal"
    has_buttons = can_delete = False

    def __init__(self, url: str, account: str, clock: Clock) -> None:
        self._daemon, self._clock = Daemon(url, account), clock
        self.receiver, self._delivery = Receiver(self._daemon), Delivery(clock)

    async def check(self) -> None:
        """Raise `Outage` unless the daemon answers for our account."""
        try:
            await self._daemon.call("listGroups")
        except DaemonRefused:
            raise Outage("The Signal daemon cannot use CODENAMES_SIGNAL_ACCOUNT") from None
        except Failed as failure:
            raise Outage(f"The Signal daemon cannot serve CODENAMES_SIGNAL_ACCOUNT. {failure}") from None

    async def close(self) -> None:
        await self.receiver.finish()
        await self._daemon.close()

    def paces(self, address: str, *, private: bool) -> list[Pace]:
        """Return modest sending limits.

        Signal publishes none, but challenges accounts that look like spam.
        """
        return [Pace("all", 0.25, 20), Pace(f"chat:{address}", 1, 5)]

    def pieces(self, text: Text) -> list[Text]:
        return split(text, LONGEST_TEXT - MENU_ROOM)

    def fits_a_picture(self, text: Text) -> bool:
        return length(text) <= LONGEST_TEXT

    async def is_up(self) -> bool:
        """Whether Signal's own server answers. The daemon asks it for the devices, and keeps no copy."""
        try:
            async with asyncio.timeout(PROBE_PATIENCE):
                read(Devices, await self._daemon.call("listDevices"))
        except (Outage, Failed, DaemonRefused, TimeoutError):
            return False
        return True

    def private_address(self, account: str) -> str:
        return account

    async def send(self, address: str, topic: str, message: Message) -> Receipt:
        files = []
        if message.picture:
            files.append(_data_uri(PICTURE, await asyncio.to_thread(draw, message.picture)))
        if message.document:
            kind = f"{message.document_type};filename={message.document_name}"
            files.append(_data_uri(kind, message.document.encode()))
        id_ = await self._send(address, **to_params(message.text), attachments=files)
        return Receipt(address=address, ids=(id_,), picture=digest(message.picture))

    async def edit(self, receipt: Receipt, message: Message) -> Receipt:
        """Change a message's text.

        An edit is a message with an id of its own, and cannot change the picture or add a file.
        """
        age = self._clock() - int(receipt.ids[0]) / 1000
        is_spent = len(receipt.ids) > MOST_EDITS or age > EDIT_WITHIN
        if is_spent or message.document or length(message.text) > LONGEST_TEXT:
            raise CannotEdit
        id_ = await self._send(receipt.address, **to_params(message.text), editTimestamp=int(receipt.ids[-1]))
        return receipt.but(ids=(*receipt.ids, id_))

    async def retire(self, receipt: Receipt, past: Text) -> None:
        """Replace an old message with its summary. Deleting it would leave a notice in the chat."""
        if past:
            await self.edit(receipt, Post(text=past))

    async def answer(self, press: str, answer: Answer) -> None:
        """Do nothing, since Signal has no presses to answer."""

    async def is_admin(self, address: str, account: str) -> bool:
        group = address.removeprefix(GROUP)
        return address.startswith(GROUP) and account in await groups.admins(self._daemon, group)

    async def members(self, address: str) -> set[str]:
        """Return a group's accounts. If the bot is only invited, it joins first."""
        return await groups.members(self._daemon, address.removeprefix(GROUP))

    async def download(self, file: str, most_bytes: int) -> bytes:
        try:
            return read(File, await self._daemon.call("getAttachment", id=file)).data
        except (DaemonRefused, Failed) as error:
            log.warning("A file cannot be fetched. %s", error, extra={"service": self.name})
            raise CannotDownload from None

    async def _send(self, address: str, **params: object) -> str:
        private = not address.startswith(GROUP)
        to = {"recipient": [address]} if private else {"groupId": address.removeprefix(GROUP)}
        try:
            sent = read(Sent, await self._daemon.call("send", **to, **params))
        except DaemonRefused:
            raise Unreachable from None
        self._delivery.require(sent.results or [])
        return str(sent.timestamp)


def _data_uri(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"

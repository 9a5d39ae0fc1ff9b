"""Panels: replies, such as the help, whose buttons edit the message that they are on."""

from collections.abc import Iterable
from zlib import crc32

from chatbot.chat.commands.request.request import Request
from chatbot.chat.commands.request.sending import reply_with
from chatbot.chat.grammar import Command
from chatbot.chat.posts.rows import in_rows
from chatbot.messages.buttons import Button, Keyboard, Order
from chatbot.messages.outgoing import Drawing, Post
from chatbot.messages.text import Text

NUMBERS = 999_999  # As many as an order's `step` holds.


class Panel:
    """The panel that a request opens, or the one on which it was tapped.

    In a group each person opens their own. A press does not say which message it was on, so a panel's
    buttons carry its number, as the `step` of an order that names no table.
    """

    def __init__(self, request: Request) -> None:
        order = request.order
        tapped = order.step if order and request.pressed and not order.table else None
        opener = "" if request.chat.private else request.player or ""
        self._request, self._number = request, tapped or crc32(opener.encode()) % NUMBERS + 1
        self.is_tapped = tapped is not None

    def buttons(self, choices: Iterable[tuple[str, Command]], most: int = 2) -> Keyboard:
        """Return rows of buttons for labelled commands, whose answers take this panel's place."""
        buttons = (
            Button(label=label, data=Order(str(command), step=self._number).encode(), typed=str(command))
            for label, command in choices
        )
        return in_rows(buttons, most)

    def show(self, text: Text, buttons: Keyboard = (), picture: Drawing | None = None) -> None:
        request = self._request
        slot = f"{request.command.verb}:{request.update.topic}:{self._number}"
        is_kept = self.is_tapped or (bool(buttons) and request.chat.has_buttons)
        reply_with(
            request,
            Post(
                text=text,
                buttons=buttons,
                picture=picture,
                slot=slot if is_kept else None,
                edit=self.is_tapped,
            ),
        )

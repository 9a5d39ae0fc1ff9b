"""Buttons: commands that nobody has to type."""

import re
from typing import Literal, NamedTuple

from engine.frozen import Frozen

Style = Literal["red", "blue", "green"]
DATA_LIMIT = 64  # Bytes.
LOBBY_TURN = 0
_DATA = re.compile(r"([a-z0-9]*)\.([0-9]{0,6})(?:\.([0-9]{1,6}))? (/.+)")


class Order(NamedTuple):
    """What a press asks for, and the game and turn that it was meant for."""

    command: str
    table: str | None = None
    turn: int | None = None
    step: int | None = None  # For an answer to one particular question.

    def encode(self) -> str:
        step = f".{self.step}" if self.step else ""
        return f"{self.table or ''}.{'' if self.turn is None else self.turn}{step} {self.command}"

    @classmethod
    def decode(cls, data: str) -> "Order | None":
        found = _DATA.fullmatch(data)
        if found is None:
            return None
        table, turn, step, command = found.groups()
        return cls(command, table or None, int(turn) if turn else None, int(step) if step else None)


class Button(Frozen):
    label: str
    data: str = ""
    typed: str | None = None  # What to type instead, where there are no buttons.
    style: Style | None = None
    start: str | None = None  # Makes it a link that opens the private chat, with this after `/start`.
    to_group: bool = False  # That link adds the bot to a group instead.
    share: str | None = None  # That link is passed on to someone instead, with this text.
    url: str | None = None  # Makes it a link to anywhere else.
    opens: str | None = None  # The table whose page it opens. Delivery turns that into one of these two:
    is_mini_app: bool = False  # Its `url` opens inside Telegram.
    start_app: str | None = (
        None  # It launches the bot's Main Mini App, or if there is none it is its `start` link.
    )


Keyboard = tuple[tuple[Button, ...], ...]

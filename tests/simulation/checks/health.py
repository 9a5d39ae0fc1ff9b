"""The bot logs no error of its own, and makes no call that its chat service would refuse."""

import logging

from chatbot.support.logs import DiscreetFormatter
from tests.simulation.checks import Broken
from tests.simulation.workers import Glitch


class Log(logging.Handler):
    """The lines that a host would read."""

    def __init__(self):
        super().__init__()
        self.setFormatter(DiscreetFormatter([], as_json=True))
        self._lines, self.errors = [], []
        self.set_aside = []  # The chats that have just had a message set aside.

    def emit(self, record):
        self._lines.append(self.format(record))
        if record.msg == "A message is set aside":
            self.set_aside.append(record.chat)
        elif record.levelno >= logging.ERROR and not (record.exc_info and record.exc_info[0] is Glitch):
            self.errors.append(logging.Formatter().format(record))

    def take_lines(self):
        lines, self._lines = self._lines, []
        return lines


def check(server, log, faults):
    while log.set_aside:
        chat = log.set_aside.pop()
        require(faults.is_doomed(chat), f"a message to {chat} is set aside, and could have been sent")
    require(not server.faults, server.faults)
    require(not log.errors, "\n".join(log.errors))


def require(holds, why):
    if not holds:
        raise Broken(why)

"""The bot logs no error of its own, and makes no call that Telegram would refuse."""

import logging

from chatbot.logs import DiscreetFormatter
from tests.simulation.checks import Broken
from tests.simulation.workers import Glitch


class Log(logging.Handler):
    """The lines that a host would read."""

    def __init__(self):
        super().__init__()
        self.setFormatter(DiscreetFormatter([], as_json=True))
        self._lines, self.errors = [], []

    def emit(self, record):
        self._lines.append(self.format(record))
        if record.levelno >= logging.ERROR and not (record.exc_info and record.exc_info[0] is Glitch):
            self.errors.append(logging.Formatter().format(record))

    def take_lines(self):
        lines, self._lines = self._lines, []
        return lines


def check(server, log):
    require(not server.faults, server.faults)
    require(not log.errors, "\n".join(log.errors))


def require(holds, why):
    if not holds:
        raise Broken(why)

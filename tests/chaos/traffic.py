"""What the players share: what each chat has been shown, and a ration of moves between two faults."""

import threading
from collections import defaultdict

from tests.chaos.processes import Broken
from tests.support.telegram_server import TelegramServer


class Telegram(TelegramServer):
    def _serve(self, request, body):
        if len(body) < int(request.headers.get("Content-Length", 0)):
            raise ConnectionError("a worker was killed in mid-request")
        return super()._serve(request, body)


class Traffic:
    def __init__(self, server):
        self.server, self.failure = server, None
        self.allowed = self.sent = self.confirmed = 0
        self._changed, self._chats, self._sorted = threading.Condition(), defaultdict(list), 0

    def shown(self, chat):
        with self._changed:
            self.require_well()
            for each in self.server.shown[self._sorted :]:
                self._chats[each.chat].append(each)
                self._sorted += 1
            return list(self._chats[chat])

    def take_a_move(self):
        with self._changed:
            self._changed.wait_for(lambda: self.sent < self.allowed or self.failure)
            self.require_well()
            self.sent += 1

    def confirm(self):
        with self._changed:
            self.confirmed += 1

    def allow(self, moves):
        with self._changed:
            self.allowed = moves
            self._changed.notify_all()

    def fail(self, why):
        """The first failure stops everyone."""
        with self._changed:
            self.failure = self.failure or why
            self._changed.notify_all()

    def require_well(self):
        if self.failure:
            raise Broken(self.failure)

    def has_sent(self, moves):
        self.require_well()
        return self.sent >= moves

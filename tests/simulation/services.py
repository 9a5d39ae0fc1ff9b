"""Telegram and Signal behind one face: their people, their way in for updates, and their refusals."""

from copy import deepcopy
from types import SimpleNamespace

import httpx

from chatbot.chat.signal.envelopes import GROUP
from chatbot.chat.telegram.platform import Telegram
from tests.simulation.wire import Trouble
from tests.support.other_stages import SignalStage
from tests.support.people import Player, new_group
from tests.support.signal_server import SignalPlayer, SignalServer
from tests.support.telegram_server import TOKEN, TelegramServer


class OnTelegram:
    name = "telegram"

    def __init__(self, random):
        self.server, self._random = TelegramServer(), random

    async def open(self, redis, clock):
        self.platform = Telegram(TOKEN, self.server.url)
        await self.platform.check()

    def player(self, name):
        return Player(self.server, name)

    def group(self, admin):
        return new_group(self.server, admin)

    def address(self, chat):
        return str(chat)

    @property
    def waiting(self):
        """The updates that the bot has not acknowledged."""
        return self.server.updates

    def numbered(self, player, push, serial):
        """Push an update, and return it with its serial."""
        player.user = player.user | {"language_code": f"en-{serial}"}
        return serial, push()

    async def hear(self, worker):
        await worker.platform.poll(worker.store.accept, False)

    async def hear_again(self, worker, update):
        await worker.platform.take(worker.store.accept, deepcopy(update))  # It changes what it is given.

    async def answer(self, request):
        """The loopback server's answer, without the cost of a socket and a thread."""
        head = SimpleNamespace(path=request.url.path, headers=request.headers)
        status, body = self.server._serve(head, await request.aread())
        self.server.calls.clear()
        return httpx.Response(status, content=body)

    def refusal(self, trouble):
        if trouble is Trouble.DOWN:
            return httpx.Response(502, text="Bad Gateway")
        if trouble is Trouble.THROTTLED:
            pause = {"retry_after": self._random.choice([1, 5, 40])}
            return httpx.Response(429, json={"ok": False, "description": "Slow down", "parameters": pause})
        status = self._random.choice([400, 413, 500]) if trouble is Trouble.LASTING else 500
        return httpx.Response(status, json={"ok": False, "description": "It went wrong"})


class OnSignal:
    name = "signal"

    def __init__(self, random):
        self.server = SignalServer()

    async def open(self, redis, clock):
        self._stage = SignalStage(redis, self.server)
        self._stage.clock = clock
        await self._stage.start(pacing=True)
        self.platform = self._stage.platform

    def player(self, name):
        return SignalPlayer(self.server, name)

    def group(self, admin):
        return self.server.group(admin)

    def address(self, chat):
        return GROUP + chat if chat in self.server.members else chat

    @property
    def waiting(self):
        return self.server.events

    def numbered(self, player, push, serial):
        """An envelope's own timestamp serves as its serial."""
        event = push()
        return event["envelope"]["timestamp"], event

    async def hear(self, worker):
        """Reading the stream and storing are one step, since the receiver's own tasks run in real time."""
        await worker.running.through_gate("stream", self._stage.hear)

    async def hear_again(self, worker, event):
        self.server.push(event)

    async def answer(self, request):
        """None, so the call goes to the loopback daemon."""

    def refusal(self, trouble):
        if trouble is Trouble.DOWN:
            return httpx.Response(503)
        code = -5 if trouble is Trouble.THROTTLED else -32603
        return httpx.Response(200, json={"jsonrpc": "2.0", "id": 1, "error": {"code": code, "message": "No"}})


SERVICES = {service.name: service for service in (OnTelegram, OnSignal)}

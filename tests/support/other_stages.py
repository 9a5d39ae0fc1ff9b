"""The stage, on Signal and in the terminal."""

import asyncio
from contextlib import suppress
from types import SimpleNamespace
from unittest.mock import patch

from chatbot.chat.signal.platform import Signal
from chatbot.chat.terminal.platform import GROUP, Terminal, private_address
from chatbot.chat.terminal.session import Session
from chatbot.messages.platform import Outage
from chatbot.messages.text import plain
from chatbot.workers.outages import waiting_out
from tests.support.people import Group
from tests.support.signal_server import ACCOUNT, SignalPlayer
from tests.support.stage import Shows, Stage
from tests.support.telegram_server import Shown


class Buttonless(Stage):
    """Here no message is silent, so those who count as notified are the mentioned and the reminded."""

    def called(self, shown):
        reminded = {each.chat for each in shown.sent if each.text.startswith("⏰") and "\n" in each.text}
        return {id_ for each in shown.sent for id_ in each.mentions} | reminded


class SignalStage(Buttonless):
    async def open(self):
        return Signal(self.server.url, ACCOUNT, self.clock)

    def player(self, name, language=None):
        return SignalPlayer(self.server, name, self.settle)

    def group(self, admin=None):
        return self.server.group(admin)

    async def hear(self):
        """Each time through a new event stream, which the daemon then drops."""
        if self.server.events:
            self.server.push(None)
            with suppress(Outage):
                await self.platform.receiver.hear(self.store, self.store.accept, lambda: None)
            await self.platform.receiver.finish()


class WatchedTerminal(Terminal):
    async def send(self, address, topic, message):
        mentions = {private_address(span.mention) for span in message.text if span.mention}
        self.shown.append(Shown("send", address, plain(message.text), 0, mentions=mentions))
        return await super().send(address, topic, message)

    async def close(self):
        pass


class TerminalStage(Buttonless):
    def __init__(self, redis):
        super().__init__(redis, SimpleNamespace(shown=[]))

    async def open(self):
        terminal = WatchedTerminal()
        terminal.shown = self.server.shown
        return terminal

    def player(self, name, language=None):
        async def say(text, group=None):
            session, since = Session(self.platform, self.store, waiting_out), len(self.server.shown)
            for line in (f"/as {name}", "/in group" if group else "/in private", text):
                await self._serve(session.obey(line))
            return Shows(self.server.shown[since:])

        return SimpleNamespace(id=private_address(name), say=say)

    def group(self, admin=None):
        return Group(GROUP)

    async def hear(self):
        pass

    async def sit_down(self):
        """Someone opens the terminal, and types nothing."""
        since = len(self.server.shown)
        with patch("sys.stdin", None):
            await self._serve(Session(self.platform, self.store, waiting_out).run())
        return Shows(self.server.shown[since:])

    async def _serve(self, typing):
        task = asyncio.create_task(typing)
        while not task.done():
            await self.settle()
        await task

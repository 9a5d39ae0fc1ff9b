"""A terminal session: it reads each line, and submits it as the current player in the current chat."""

import asyncio
import secrets
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from chatbot.chat.grammar import Verb
from chatbot.chat.terminal.input_lines import piped_lines, prompted_lines
from chatbot.chat.terminal.platform import GROUP, Terminal, private_address
from chatbot.language.catalogue import typed
from chatbot.messages.incoming import Attachment, Opened, Said, Sender, Update
from chatbot.store.records import Bookmark
from chatbot.store.store import Store
from engine.spelling import tidy

Patiently = Callable[[Callable[[], Awaitable[Any]]], Awaitable[Any]]  # Waits out an outage.


class Session:
    def __init__(
        self,
        terminal: Terminal,
        store: Store,
        patiently: Patiently,
        open_page: Callable[[], Awaitable[None]] | None = None,
    ) -> None:
        self._open_page = open_page
        self._terminal, self._store, self._patiently = terminal, store, patiently
        self._say, self._note = terminal.say, terminal.screen.note
        self._private = True

    async def run(self) -> None:
        if bookmark := await self._patiently(lambda: self._store.work().load(Bookmark, self._store.frontend)):
            self._terminal.switch_to(bookmark.player)
        self._note(self._say("terminal-hello"))
        await self._submit(Said(**self._where(private=True), text="/start"))
        at_a_prompt = sys.stdin is not None and sys.stdin.isatty()
        async for raw in prompted_lines(self._prompt, self._choices) if at_a_prompt else piped_lines():
            line = tidy(raw.strip().replace("\t", ", ") if raw.lower().startswith("/words ") else raw)
            if line.lower() in ("/quit", "/exit"):
                return
            if line and not at_a_prompt:
                self._note(typed(self._prompt() + line))
            if line:
                await self.obey(line)

    async def obey(self, line: str) -> None:
        verb, _, rest = line.partition(" ")
        if verb.lower() == "/as":
            await self._become(rest)
        elif verb.lower() == "/in" and rest.lower() in ("group", "private"):
            self._private = rest.lower() == "private"
            self._say_where()
        elif verb.lower() == "/in":
            self._note(self._say("terminal-usage-in"))
        else:
            if self._open_page and line.lower() == f"/{Verb.APP}":
                await self._open_page()
            await self._submit(Said(**self._where(private=self._private), text=line, file=_file(verb, rest)))

    async def _become(self, name: str) -> None:
        if not name:
            self._note(self._say("terminal-usage-as"))
            return
        self._terminal.switch_to(name[0].upper() + name[1:])
        self._say_where()
        await self._patiently(partial(self._store.bookmark, self._terminal.player))
        await self._submit(Opened(**self._where(private=True)))

    async def _submit(self, update: Update) -> None:
        """Store an update, and wait until the bot has answered and the AI has moved."""
        await self._patiently(partial(self._store.accept, [(secrets.token_hex(8), update)]))
        while await self._patiently(self._is_busy):  # noqa: ASYNC110 (the workers know no caller)
            await asyncio.sleep(0.005)

    async def _is_busy(self) -> bool:
        # Check the queues in the order in which work moves, so that none slips between the checks.
        for queue in (self._store.inbox, self._store.questions, self._store.outbox):
            if not await queue.is_idle():
                return True
        return False

    def _where(self, *, private: bool) -> dict[str, Any]:
        player = self._terminal.player
        return {
            "address": private_address(player) if private else GROUP,
            "private": private,
            "title": "" if private else self._say.label("terminal-title"),
            "sender": Sender(account=player.casefold(), name=player),
        }

    def _say_where(self) -> None:
        self._note(self._say("terminal-now", name=self._terminal.player, private=self._private))

    def _prompt(self) -> str:
        place = self._say.label("terminal-private" if self._private else "terminal-group")
        return f"{self._terminal.player} · {place} › "

    def _choices(self) -> list[str]:
        commands = [f"/{verb}" for verb in (*Verb, "as", "in", "quit")]
        return [*commands, "group", "private", *self._terminal.words]


def _file(verb: str, rest: str) -> Attachment | None:
    """Return the file that `/words PATH` names, as if it had been sent."""
    with suppress(OSError, RuntimeError):
        path = Path(rest.strip("\"'")).expanduser()
        if verb.lower() == f"/{Verb.WORDS}" and path.is_file():
            return Attachment(id=str(path), size=path.stat().st_size)
    return None

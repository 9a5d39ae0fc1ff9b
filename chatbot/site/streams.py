"""A page's stream: a line of JSON whenever what it shows has changed."""

import json
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable

from starlette.responses import StreamingResponse
from starlette.types import Receive, Scope, Send

from chatbot.language.catalogue import Catalogue
from chatbot.messages.platform import Outage
from chatbot.site import limits, markup
from chatbot.site.board.model import Page
from chatbot.site.changes import Changes
from chatbot.site.visitors import TurnedAway

RECHECK = 20  # Heartbeats after which a page is read again unasked, since a link ends with no commit.

Look = Callable[[str | None], Awaitable[Page]]  # Authorises anew, and reads the page for a table.


class Streams:
    """This worker's open streams."""

    def __init__(self, changes: Changes) -> None:
        self._changes, self._open = changes, Counter[str]()

    def open(self, player: str, table: str | None, look: Look, say: Catalogue) -> StreamingResponse:
        if self._open[player] >= limits.STREAMS_EACH or self._open.total() >= limits.STREAMS_IN_ALL:
            raise TurnedAway(429, "page-too-many")
        self._open[player] += 1
        return _Stream(self._lines(player, table, look, say), lambda: self._close(player))

    def _close(self, player: str) -> None:
        self._open[player] -= 1
        if not self._open[player]:
            del self._open[player]

    async def _lines(self, player: str, table: str | None, look: Look, say: Catalogue) -> AsyncIterator[str]:
        with self._changes.watching(player, *filter(None, [table])) as watch:
            sent = 0
            while not self._changes.is_closed:
                try:
                    page = await look(table)
                except TurnedAway as away:
                    yield (
                        json.dumps(markup.frame(Page(say, notice=say(away.message))) | {"is_final": True})
                        + "\n"
                    )
                    return
                except Outage:
                    return
                say, table, is_timed = page.say, page.table or table, bool(page.game and page.game.is_timed)
                if hash(line := json.dumps(markup.frame(page), ensure_ascii=False)) != sent:
                    sent = hash(line)
                    yield line + "\n"
                # What it did not watch yet may have changed meanwhile.
                is_behind = watch.follow(page.watches)
                del page, line  # A thousand idle streams must not each hold one.
                for _ in range(0 if is_behind else 1 if is_timed else RECHECK):
                    if await watch.wait(limits.HEARTBEAT):
                        break
                    yield "\n"


class _Stream(StreamingResponse):
    def __init__(self, lines: AsyncIterator[str], on_close: Callable[[], None]) -> None:
        # Proxies pass this type on as it comes.
        super().__init__(lines, media_type="text/event-stream", headers={"X-Accel-Buffering": "no"})
        self._on_close = on_close

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            self._on_close()

"""The page, served beside a stage's bot, which then handles its moves as they come."""

import asyncio
import hmac
import json
import re
from contextlib import AsyncExitStack, suppress
from urllib.parse import urlencode

import httpx

from chatbot.messages.platform import Outage
from chatbot.messages.site import Guests, Site
from chatbot.site.application import application
from chatbot.site.changes import Changes
from chatbot.site.gate import Gate
from chatbot.site.pusher import make_push_key
from chatbot.support import http
from chatbot.workers.tasks import end
from tests.support.telegram_server import TOKEN


def free_port():
    with http.listen("127.0.0.1", 0) as taken:
        return taken.getsockname()[1]


def init_data(player, now, token=TOKEN, **more):
    """What Telegram would sign for this player."""
    fields = {
        "auth_date": int(now),
        "user": json.dumps(player.user),
        "signature": "c2ln",
        "blank": "",
        **more,
    }
    signed = "\n".join(f"{name}={fields[name]}" for name in sorted(fields))
    secret = hmac.digest(b"WebAppData", token.encode(), "sha256")
    return urlencode(fields | {"hash": hmac.digest(secret, signed.encode(), "sha256").hex()})


class Served:
    def __init__(self, stage):
        self.stage, self.port, self.public, self._stack = stage, 0, None, None
        self.guests = Guests.OPEN
        settle, lock = stage.settle, asyncio.Lock()

        async def one_at_a_time():
            async with lock:
                return await settle()

        stage.settle = one_at_a_time

    async def start(self, *, pacing=False):
        """Also a restart, on the same port."""
        stage, listening = self.stage, http.listen("127.0.0.1", self.port)
        self.port = listening.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        await stage.start()
        site = stage.bot.chats.site = Site(self.public or self.url, self.guests)
        gate, changes = Gate(stage.redis, [stage.bot.service], site, TOKEN, pacing), Changes(stage.redis)
        await make_push_key(stage.redis)
        self._stack, served = (
            AsyncExitStack(),
            application(gate, changes, lambda to: stage.bot.pusher.is_allowed(to)),
        )
        await self._stack.enter_async_context(http.serving(served, listening))
        await self._stack.enter_async_context(changes.listening())
        self.client = await self._stack.enter_async_context(
            httpx.AsyncClient(
                base_url=self.url, headers={"Origin": self.url}, trust_env=False, verify=False, timeout=60
            )
        )
        self._stack.push_async_callback(end, [asyncio.create_task(self._handle_moves())])
        return self

    async def stop(self):
        await self.stage.settle()
        await self._stack.aclose()

    async def _handle_moves(self):
        inbox = self.stage.store.shared
        with suppress(Outage):
            async for _ in inbox.signals():
                if await self.stage.redis.call("KEYS", f"{inbox.name}:items:*"):
                    await self.stage.settle()

    async def link(self, player):
        return re.search(r"\S+#t=\w+", (await player.say("/app")).text)[0]

    async def headers(self, player):
        return await self.sign_in(await self.link(player))

    async def sign_in(self, link):
        """The headers of a browser that has opened this link, or None if it no longer works."""
        answer = await self.client.post("/sign-in", json={"token": link.partition("#t=")[2]})
        self.client.cookies.clear()
        return {"Cookie": answer.headers["set-cookie"].partition(";")[0]} if answer.is_success else None

    def launch(self, player, theme=None, **more):
        """The address at which Telegram opens the Mini App for this player."""
        fields = {"tgWebAppData": init_data(player, self.stage.now, **more), "tgWebAppVersion": "8.0"}
        return f"{self.url}/#" + urlencode(
            fields | ({"tgWebAppThemeParams": json.dumps(theme)} if theme else {})
        )

    async def frame(self, headers, table=None, at=None):
        """The status and the first frame of a screen, with the key face up.

        By default it is the current game's.
        """
        where = {"at": f"game/{table}" if at is None else at} if table or at is not None else {}
        answer = await self.client.get("/stream", headers=headers, params={"once": "", "key": "", **where})
        return answer.status_code, answer.json()

    async def move(self, headers, table, command, id_=None):
        """Sends the request that does what a chat command would."""
        act, _, text = command.removeprefix("/").partition(" ")
        words = table.game.board.words if table.game else ()
        body = {
            "id": id_ or f"m{next(self.stage.server.ids)}",
            "table": table.id,
            "step": table.game.step if table.game else 0,
            "act": act,
            **({"card": words.index(text)} if text in words else {"text": text}),
        }
        answer = await self.client.post("/move", headers=headers, json=body)
        await self.stage.settle()
        return answer.json()

    async def guest(self, **given):
        """The headers of a new guest's browser."""
        answer = await self.client.post("/guest", json=given)
        self.client.cookies.clear()
        return {"Cookie": answer.headers["set-cookie"].partition(";")[0]}

    async def form(self, headers, kind, **fields):
        body = {"id": f"f{next(self.stage.server.ids)}", "form": {"kind": kind, **fields}}
        answer = await self.client.post("/form", headers=headers, json=body)
        await self.stage.settle()
        return answer.json()

"""The site without HTTP. It admits guests, queues their requests, draws their screens and takes their pushes.

Requests and pushes are the workers' jobs, and meet faults. Admitting and drawing happen between steps.
"""

import json
from http.cookies import SimpleCookie
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

import httpx
from starlette.requests import Request

from chatbot.app import Bot
from chatbot.messages.site import Guests, Site
from chatbot.site import signing_in
from chatbot.site.changes import Changes
from chatbot.site.gate import Gate
from chatbot.site.pusher import make_push_key
from chatbot.site.streams import Streams
from chatbot.site.visitors import COOKIE
from chatbot.store import sign_ins
from chatbot.store.records import PageAnswer
from tests.simulation import faults
from tests.simulation.browsers import Browser

SITE = Site("https://codenames.invalid", Guests.OPEN)  # Only ever written in links.
ZONES = ("", "Europe/Amsterdam", "Asia/Tokyo")


class Seen(NamedTuple):
    """Something that has reached a browser."""

    kind: str  # "frame", "answer" or "push".
    reader: str | None  # The id of the person who is signed in.
    text: str
    shows_key: bool = False


class SimulatedSite:
    address = SITE

    def __init__(self, world, chance, random):
        self._world, self._mirror, self._tally, self._faults = world, world.mirror, world.tally, chance
        reader = Bot(world.redis, world.service.platform, world.clock.host, random, pacing=False)
        self._gate = Gate(world.redis, [reader.service], SITE, None, pacing=False)
        self._streams = Streams(self._gate, Changes(world.redis))
        self.browsers, self._by_name, self._unsent, self._seen = [], {}, [], []

    async def open(self):
        await make_push_key(self._world.redis)

    def newcomer(self):
        browser = Browser(self, f"Robin{len(self._by_name)}")  # "Guest" would pose as the bot's word.
        self._by_name[browser.name] = browser
        self.browsers.append(browser)
        return browser

    def send(self, build):
        """`build` makes the update from its id, once the step's newcomers have been admitted."""
        self._unsent.append(build)

    async def take_request(self, worker):
        """Store a request as `Desk.answer_to` does. If that fails, its browser sends it again."""
        requests = self._world.network.requests
        await worker.site_store.accept([(PageAnswer.id_of(requests[0].address, requests[0].id), requests[0])])
        del requests[0]

    async def take_push(self, job, to, push):
        """Answer as a push service."""
        browser = self._by_name[to.endpoint]
        if self._faults.strikes(faults.REFUSED, job):
            self._faults.hit(job)
            self._tally["pushes refused"] += 1
            return httpx.Response(self._world.random.choice([429, 500]))
        if not browser.takes_pushes:
            self._tally["subscriptions ended"] += 1
            return httpx.Response(410)
        self._seen.append(Seen("push", job.chat, push.model_dump_json()))
        return httpx.Response(201)

    async def catch_up(self):
        """Do what the last step has given the site to do, and return all that has reached a browser."""
        mirror = self._mirror
        changed = {id_ for kind in ("table", "person", "talk") for id_ in mirror.was[kind]}
        for id_ in mirror.was["reply"]:
            if answer := mirror.answers.get(id_):
                self._take_answer(id_.split(":")[1], answer)
        for browser in list(self.browsers):
            if browser.person is None:
                await self._admit(browser)
            elif mirror.merge and mirror.merge.guest == browser.person:
                await self._sign_in(browser, mirror.people[mirror.merge.heir])
            if browser.is_stale or changed & browser.watches:
                await self._draw(browser)
                if browser.person not in mirror.people:
                    self.browsers.remove(browser)
        while self._unsent:
            self._world.network.request(self._unsent.pop(0))
        seen, self._seen = self._seen, []
        return seen

    def _take_answer(self, person, answer):
        self._seen.append(Seen("answer", person, answer.text))
        for browser in self.browsers:
            if browser.person == person and answer.go is not None:
                browser.open(answer.go)

    async def _admit(self, browser):
        request = _request(browser, body={"zone": self._world.random.choice(ZONES)})
        response = await signing_in.become_guest(self._gate, request)
        browser.token = SimpleCookie(response.headers["set-cookie"])[COOKIE].value
        browser.person = (await self._gate.visitor(_request(browser), self._gate.context())).person.id
        await self._mirror.catch_up()

    async def _sign_in(self, browser, person):
        browser.token = await sign_ins.issue(
            self._gate.store.work(), "browser", person, self._world.clock.host()
        )
        browser.person, browser.is_stale = person.id, True

    async def _draw(self, browser):
        address, _, query = browser.address.partition("?")
        request = _request(browser, dict(parse_qsl(query)) | ({"key": ""} if browser.shows_key else {}))
        frame = await self._streams._look(request, address, browser.person)
        browser.address, browser.watches, browser.is_stale = frame.address, {*frame.watches}, False
        text = f"{frame.data['title']}\n{frame.data['html']}"
        self._seen.append(Seen("frame", frame.data["reader"], text, browser.shows_key))


def _request(browser, query=(), body=None):
    async def receive():
        return {"type": "http.request", "body": json.dumps(body).encode()}

    headers = [(b"cookie", f"{COOKIE}={browser.token}".encode())] if browser.token else []
    return Request({"type": "http", "headers": headers, "query_string": urlencode(query).encode()}, receive)

"""Delivering pushes to the browsers' push services."""

import logging
import re
import ssl
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Callable
from functools import cache
from urllib.parse import urlsplit

import http_ece
import httpx
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid02

from chatbot.messages.forms import EndPush, Subscription
from chatbot.messages.incoming import PageForm
from chatbot.messages.platform import Failed
from chatbot.messages.pushes import PUSH, Push
from chatbot.messages.site import Site
from chatbot.store import keyspace
from chatbot.store.connection import Connection
from chatbot.store.homes import Person
from chatbot.store.items import read_push
from chatbot.store.queues import Claim
from chatbot.store.records import DAY, PushKey
from chatbot.store.store import Store
from chatbot.support import metrics
from chatbot.workers.limits import FOR_A_MESSAGE

# A subscription's endpoint is an address that a visitor chose, so only these hosts are ever called.
HOSTS = (
    "fcm.googleapis.com",
    "android.googleapis.com",
    "jmt17.google.com",
    "updates.push.services.mozilla.com",
)
DOMAINS = (".notify.windows.com", ".push.apple.com")
LIFE = DAY  # Seconds for which a push service keeps a push for a browser that is off.
TIMEOUT = 10
USUAL_PAUSE = 30  # Seconds after a 429 that names no time.

log = logging.getLogger(__name__)


def is_push_service(endpoint: str) -> bool:
    found = re.fullmatch(r"https://([a-z0-9.-]+)/[!-~]*", endpoint)
    return found is not None and (found[1] in HOSTS or found[1].endswith(DOMAINS))


async def make_push_key(redis: Connection) -> None:
    """Make the host's key for Web Push, unless the store has one."""
    vapid = Vapid02()
    vapid.generate_keys()
    key = PushKey(id=PUSH, pem=vapid.private_pem().decode())
    await redis.call("SET", keyspace.record(key.kind, key.id), key.model_dump_json(), "NX")


def public_key(key: PushKey) -> str:
    """Return the key with which a browser subscribes."""
    point = Vapid02.from_pem(key.pem.encode()).public_key.public_bytes(
        Encoding.X962, PublicFormat.UncompressedPoint
    )
    return urlsafe_b64encode(point).decode().rstrip("=")


class Pusher:
    """The job for the outbox of pushes. Each person's go in order."""

    name = PUSH
    patience = FOR_A_MESSAGE

    def __init__(self, store: Store, site: Callable[[], Site | None]) -> None:
        self._store, self._site = store, site
        self.is_allowed: Callable[[str], bool] = is_push_service

    async def is_up(self) -> bool:
        """Return True. There are several push services, and one that is down must not hold up the others."""
        return True

    async def finish_first(self, claim: Claim) -> None:
        work = self._store.work(claim)
        person, key = await work.load(Person, claim.chat), await work.load(PushKey, PUSH)
        if key and person and person.push and self.is_allowed(person.push.endpoint):
            answer = await self._send(key, person.push, read_push(claim.items[0]))
            status, asked = answer.status_code, answer.headers.get("Retry-After", "")
            if status == 429:  # It counts as a try, so that no push waits for ever.
                seconds = int(asked) if asked.isdecimal() and len(asked) < 9 else USUAL_PAUSE
                await self._store.pushes.pause(claim, seconds, failed_calls=1)
                return
            if status in (404, 410):  # The browser has ended its subscription.
                ended = PageForm(
                    address=person.id, id=claim.token, form=EndPush(endpoint=person.push.endpoint)
                )
                await self._store.accept([(f"push-ended:{person.id}:{claim.token}", ended)])
            elif status >= 300:
                raise Failed(f"A push service has answered {status}")
            else:
                metrics.DELIVERED.labels(PUSH).inc()
        # A record that has changed meanwhile must not cause a second push.
        await work.commit(claim, checked=False)

    async def give_up(self, claim: Claim) -> None:
        log.error("A push is dropped", extra={"service": PUSH})
        metrics.SET_ASIDE.labels(PUSH, "outbox").inc()
        work = self._store.work(claim)
        work.note_fault("push")
        await work.commit(claim)

    async def _send(self, key: PushKey, to: Subscription, push: Push) -> httpx.Response:
        parts, site = urlsplit(to.endpoint), self._site()
        # Apple refuses a push that does not say whom to contact.
        contact = (
            f"https://{urlsplit(site.url).hostname}" if site and site.is_secure else "mailto:host@example.org"
        )
        claims = {
            "aud": f"{parts.scheme}://{parts.netloc}",
            "sub": contact,
            "exp": int(self._store.clock()) + 3600,
        }
        headers = Vapid02.from_pem(key.pem.encode()).sign(claims)
        headers |= {"TTL": str(LIFE), "Content-Encoding": "aes128gcm", "Urgency": "high"}
        body = http_ece.encrypt(
            push.model_dump_json().encode(),
            private_key=ec.generate_private_key(ec.SECP256R1()),
            dh=urlsafe_b64decode(to.p256dh + "=="),
            auth_secret=urlsafe_b64decode(to.auth + "=="),
        )
        try:
            async with httpx.AsyncClient(
                timeout=TIMEOUT, verify=_certificates(), follow_redirects=False
            ) as client:
                return await client.post(to.endpoint, content=body, headers=headers)
        except httpx.HTTPError as error:
            raise Failed(f"A push service cannot be reached ({type(error).__name__})") from None


@cache
def _certificates() -> ssl.SSLContext:
    return httpx.create_ssl_context()

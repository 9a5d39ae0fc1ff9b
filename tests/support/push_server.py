"""A loopback push service, which opens each push as its browser would."""

import json
import os
from base64 import urlsafe_b64encode
from contextlib import asynccontextmanager

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Route

from chatbot.support import http


class PushServer:
    def __init__(self, url):
        self.url, self.pushes, self.headers, self.answers = url, [], [], []
        self._key, self._secret = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)

    def subscription(self, browser="phone"):
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        p256dh, auth = (urlsafe_b64encode(each).decode().rstrip("=") for each in (point, self._secret))
        return {"endpoint": f"{self.url}/{browser}", "p256dh": p256dh, "auth": auth}

    def taken(self):
        """The pushes since the last call."""
        pushes, self.pushes = self.pushes, []
        return pushes

    async def take(self, request):
        self.headers.append(request.headers)
        if self.answers:
            status, headers = self.answers.pop(0)
            return Response(status_code=status, headers=headers)
        opened = http_ece.decrypt(await request.body(), private_key=self._key, auth_secret=self._secret)
        self.pushes.append(json.loads(opened) | {"to": request.path_params["browser"]})
        return Response(status_code=201)


@asynccontextmanager
async def push_service(workers):
    """Yields a push service, which is the only one that these workers may call."""
    listening = http.listen("127.0.0.1", 0)
    server = PushServer(f"http://127.0.0.1:{listening.getsockname()[1]}")
    workers.pusher.is_allowed = lambda endpoint: endpoint.startswith(f"{server.url}/")
    async with http.serving(
        Starlette(routes=[Route("/{browser}", server.take, methods=["POST"])]), listening
    ):
        yield server

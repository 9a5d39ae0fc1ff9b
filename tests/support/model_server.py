"""A loopback server that answers as an OpenAI-compatible language model does."""

import json
import select
import threading
from http.server import BaseHTTPRequestHandler

from chatbot.partners.model import LanguageModel
from tests.support.loopback import Loopback

KEY = "sk-hush:hush"
HANG = object()
NO_MAX_TOKENS = {
    "message": "Unsupported parameter: 'max_tokens' is not supported with this model. "
    "Use 'max_completion_tokens' instead.",
    "type": "invalid_request_error",
    "param": "max_tokens",
    "code": "unsupported_parameter",
}


def _guess(request):
    message = request["messages"][-1]["content"]
    return json.loads(message) if message.startswith("{") else None


def _subject(request):
    return guess["clue"] if (guess := _guess(request)) else request["messages"][-1]["content"]


class _Server(Loopback):
    def handle_error(self, request, client_address):
        """The bot hangs up on an answer that is late or too long."""


class ModelServer:
    """`answers` has, by card or clue, a text, a status, a whole body in bytes, or `HANG`.

    Others get `otherwise`. While `loaded` is clear, requests wait, as they do for a cold model of Ollama's.
    `stayed` has the words of those whose client had not hung up by then.
    """

    def __init__(self):
        self.answers, self.otherwise, self.requests = {}, "?", []
        self.refuses_max_tokens, self.stayed = False, []
        self.loaded, self._closed = threading.Event(), threading.Event()
        self.loaded.set()
        outer = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                outer.requests.append(request | {"path": self.path, "key": self.headers["Authorization"]})
                word = _subject(request)
                outer.loaded.wait()
                if select.select([self.connection], [], [], 0)[0]:  # Only a hang-up is left to read.
                    return
                outer.stayed.append(word)
                if outer.refuses_max_tokens and "max_tokens" in request:
                    status, body = 400, json.dumps({"error": NO_MAX_TOKENS}).encode()
                else:
                    status, body = outer._answer(word)
                self.send_response(status)
                self.send_header("Content-Length", str(len(body)))
                self.end_headers()
                self.wfile.write(body)

            def log_message(self, *_):
                pass

        self._server = _Server(Handler)
        self.url = f"{self._server.url}/v1"

    @property
    def asked(self):
        return [_subject(request).lower() for request in self.requests]

    @property
    def guesses(self):
        """The user messages that asked for a guess."""
        return list(filter(None, map(_guess, self.requests)))

    def model(self, name="tiny"):
        return LanguageModel(self.url, name, KEY)

    def close(self):
        self.loaded.set()
        self._closed.set()
        self._server.close()

    def _answer(self, word):
        answer = self.answers.get(word.lower(), self.otherwise)
        if answer is HANG:
            self._closed.wait()
            return 503, b""
        if isinstance(answer, int):
            return answer, f"{word} {KEY}".encode()
        if isinstance(answer, str):
            answer = json.dumps({"choices": [{"message": {"content": answer}}]}).encode()
        return 200, answer

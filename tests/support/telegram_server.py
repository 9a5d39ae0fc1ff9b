"""A strict Bot API server on loopback. It records what people would see."""

import html
import itertools
import json
import re
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qsl, unquote

from tests.support.loopback import Loopback

TOKEN = "4242:loopback-only-token"
BOT = {"id": 4242, "is_bot": True, "first_name": "Codenames", "username": "TableBot"}
TEXT_FIELDS = (
    "text",
    "caption",
    "callback_query_id",
    "file_id",
    "parse_mode",
    "language_code",
    "url",
    "secret_token",
)


class ApiError(Exception):
    """`fault` marks those that a correct bot never earns."""

    def __init__(self, code, text, fault=False, **parameters):
        self.code, self.text, self.fault, self.parameters = code, text, fault, parameters


@dataclass
class Shown:
    kind: str  # "send" can notify, "edit" cannot, and only one person sees an "alert".
    chat: int
    text: str
    at: float
    message: dict = field(default_factory=dict)
    mentions: set = field(default_factory=set)
    picture: bytes = b""
    silent: bool = True

    @property
    def buttons(self):
        return [
            button
            for row in self.message.get("reply_markup", {}).get("inline_keyboard", [])
            for button in row
        ]


@dataclass
class Chat:
    info: dict
    admins: set = field(default_factory=set)
    messages: dict = field(default_factory=dict)
    closed_with: ApiError | None = None
    another_bot_spoke_last: bool = False


class TelegramServer:
    has_main_app = False

    def __init__(self):
        self.chats, self.updates, self.presses, self.files = {}, [], {}, {}
        self.shown, self.faults, self.calls = [], [], []
        self.failures = {}  # By method: errors for its next calls.
        self.trouble = lambda method, call: None  # May return a status and a body in place of `call()`.
        self.privacy_mode = False
        self.ids, self.clock = itertools.count(1000), time.time
        self.changed, self.closed = threading.Condition(), False
        outer = self

        class Handler(BaseHTTPRequestHandler):
            protocol_version = "HTTP/1.1"
            disable_nagle_algorithm = True

            def do_POST(self):
                status, answer = outer._serve(
                    self, self.rfile.read(int(self.headers.get("Content-Length", 0)))
                )
                self.send_response(status)
                self.send_header("Content-Length", str(len(answer)))
                self.end_headers()
                self.wfile.write(answer)

            do_GET = do_POST  # noqa: N815

            def handle(self):
                with suppress(ConnectionError):  # Tests kill the bot in mid-request.
                    super().handle()

            def log_message(self, *args):
                pass

        self._server = Loopback(Handler)
        self.url = self._server.url

    def close(self):
        with self.changed:
            self.closed = True
            self.changed.notify_all()
        self._server.close()

    def push(self, **update):
        with self.changed:
            self.updates.append({"update_id": next(self.ids), **update})
            self.changed.notify_all()
            return self.updates[-1]

    def passes_on(self, chat, message):
        """In privacy mode a group's message reaches the bot only if it is plainly for it."""
        text, answered = message.get("text") or message.get("caption"), message.get("reply_to_message", {})
        if not (self.privacy_mode and text) or chat.info["type"] == "private" or answered.get("from") == BOT:
            return True
        _, addressed, name = text.split()[0].partition("@")
        is_ours = name.lower() == BOT["username"].lower() if addressed else not chat.another_bot_spoke_last
        return text.startswith("/") and is_ours

    def fail(self, method, *errors):
        self.failures.setdefault(method, []).extend(errors)

    def wait(self, found):
        """For tests of real processes. The limit only keeps a failure from hanging."""
        with self.changed:
            result = self.changed.wait_for(found, 60)
        assert result, [shown.text for shown in self.shown[-5:]]
        return result

    def _serve(self, request, body):
        prefix, _, method = unquote(request.path).rpartition("/")
        with self.changed:
            self.changed.notify_all()
            if prefix == f"/file/bot{TOKEN}":
                self.calls.append(("download", method))
                return 200, self.files[method]
            try:
                if prefix != f"/bot{TOKEN}":
                    raise ApiError(401, "Unauthorized")
                params = _form(request.headers.get("Content-Type", ""), body)
                self.calls.append((method, params))
                if self.failures.get(method):
                    raise self.failures[method].pop(0)

                def call():
                    return json.dumps({"ok": True, "result": self._call(method, params)}).encode()

                return self.trouble(method, call) or (200, call())
            except ApiError as error:
                if error.fault:
                    self.faults.append(f"{method}: {error.text}")
                answer = {"ok": False, "error_code": error.code, "description": error.text}
                return error.code, json.dumps(answer | {"parameters": error.parameters}).encode()

    def _call(self, method, params):
        if method in ("sendMessage", "sendPhoto", "sendDocument"):
            return self._send(params)
        if method.startswith("editMessage"):
            return self._edit(method, params)
        if method == "getUpdates":
            self.updates[:] = [
                update for update in self.updates if update["update_id"] >= params.get("offset", 0)
            ]
            self.changed.wait_for(lambda: self.updates or self.closed, params.get("timeout", 0))
            return self.updates[: params.get("limit", 100)]
        if method == "getChatAdministrators":
            users = ({"id": id_, "is_bot": False, "first_name": "?"} for id_ in self._chat(params).admins)
            return [{"status": "creator", "user": user, "is_anonymous": False} for user in users]
        if method == "deleteMessage":
            message = self._chat(params).messages.get(params["message_id"])
            if message is None or self.clock() - message["date"] > 48 * 3600:
                raise ApiError(400, "Bad Request: message can't be deleted")
            return bool(self._chat(params).messages.pop(params["message_id"]))
        if method == "getFile":
            return {"file_id": params["file_id"], "file_unique_id": "u", "file_path": params["file_id"]}
        if method == "answerCallbackQuery":
            return self._answer(params)
        if method == "getWebhookInfo":
            url = dict(self.calls).get("setWebhook", {}).get("url", "")
            return {"url": url, "has_custom_certificate": False, "pending_update_count": 0}
        if method not in ("getMe", "deleteWebhook", "setWebhook", "setMyCommands", "deleteMyCommands"):
            raise ApiError(404, "Not Found", fault=True)
        return (
            BOT
            | {"can_read_all_group_messages": not self.privacy_mode, "has_main_web_app": self.has_main_app}
            if method == "getMe"
            else True
        )

    def _answer(self, params):
        if len(params.get("text", "")) > 200:
            raise ApiError(400, "Bad Request: MESSAGE_TOO_LONG", fault=True)
        if (user := self.presses.pop(params["callback_query_id"], None)) is None:
            raise ApiError(
                400, "Bad Request: query is too old and response timeout expired or query ID is invalid"
            )
        self.shown.append(Shown("alert", user, params.get("text", ""), self.clock()))
        return True

    def _send(self, params):
        chat = self._chat(params)
        message = {"message_id": next(self.ids), "date": int(self.clock()), "chat": chat.info, "from": BOT}
        if "message_thread_id" in params:
            if not chat.info.get("is_forum"):
                raise ApiError(400, "Bad Request: message thread not found", fault=True)
            message |= {"message_thread_id": params["message_thread_id"], "is_topic_message": True}
        chat.another_bot_spoke_last = False
        if "document" in params:
            message["document"] = {"file_id": "document", "file_unique_id": "document"}
            self.files["document"] = params["document"]
        return self._show("send", chat, message, params, params.get("photo"))

    def _edit(self, method, params):
        chat = self._chat(params)
        if (old := chat.messages.get(params["message_id"])) is None:
            raise ApiError(400, "Bad Request: message to edit not found")
        if method != "editMessageReplyMarkup" and (method == "editMessageText") != ("text" in old):
            raise ApiError(400, "Bad Request: there is no text in the message to edit", fault=True)
        media = params.get("media", {})
        photo = params[media["media"].removeprefix("attach://")] if media else None
        message = {key: value for key, value in old.items() if key != "reply_markup"}
        return self._show("edit", chat, message, params | media, photo)

    def _show(self, kind, chat, message, params, photo):
        markup = params.get("text") or params.get("caption") or ""
        if photo:
            name = f"file{next(self.ids)}"
            self.files[name] = photo
            message["photo"] = [{"file_id": name, "file_unique_id": name, "width": 1, "height": 1}]
        if markup:
            key, limit = ("text", 4096) if "text" in params else ("caption", 1024)
            message[key] = _plain(markup)
            if len(message[key].encode("utf-16-le")) > 2 * limit:
                raise ApiError(400, f"Bad Request: message {key} is too long", fault=True)
        if rows := params.get("reply_markup", {}).get("inline_keyboard"):
            too_long = any(len(b.get("callback_data", "").encode()) > 64 for row in rows for b in row)
            if too_long or sum(map(len, rows)) > 100 or max(map(len, rows)) > 8:
                raise ApiError(400, "Bad Request: BUTTON_DATA_INVALID", fault=True)
            apps = [button["web_app"]["url"] for row in rows for button in row if "web_app" in button]
            if apps and not (
                chat.info["type"] == "private" and all(url.startswith("https://") for url in apps)
            ):
                raise ApiError(400, "Bad Request: BUTTON_TYPE_INVALID", fault=True)
            message["reply_markup"] = {"inline_keyboard": rows}
        if chat.messages.get(message["message_id"]) == message:
            raise ApiError(400, "Bad Request: message is not modified")
        chat.messages[message["message_id"]] = message
        mentions = {int(user) for user in re.findall(r'<a href="tg://user\?id=(\d+)">', markup)}
        picture = self.files[message["photo"][0]["file_id"]] if "photo" in message else b""
        silent = kind == "edit" or bool(params.get("disable_notification"))
        self.shown.append(
            Shown(kind, chat.info["id"], _plain(markup), self.clock(), message, mentions, picture, silent)
        )
        return message

    def _chat(self, params):
        chat = self.chats[params["chat_id"]]
        if chat.closed_with:
            raise chat.closed_with
        return chat


def _form(content_type, body):
    if content_type.startswith("multipart/"):
        fields = {}
        for part in body.split(b"--" + content_type.rpartition("boundary=")[2].encode())[1:-1]:
            head, _, data = part[:-2].partition(b"\r\n\r\n")
            fields[re.search(rb' name="(.*?)"', head)[1].decode()] = (
                data if b"filename=" in head else data.decode()
            )
    else:
        fields = dict(parse_qsl(body.decode()))
    return {k: v if k in TEXT_FIELDS or isinstance(v, bytes) else json.loads(v) for k, v in fields.items()}


def _plain(markup):
    text = re.sub(r'</?b>|<a href="tg://user\?id=\d+">|</a>', "", markup)
    if "<" in text or markup.count("<b>") != markup.count("</b>"):
        raise ApiError(400, "Bad Request: can't parse entities", fault=True)
    return html.unescape(text)

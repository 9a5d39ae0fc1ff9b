"""A signal-cli HTTP daemon on loopback, in manual receive mode. It records what people would see."""

import base64
import itertools
import json
import threading
import time
import uuid
from contextlib import suppress
from http.server import BaseHTTPRequestHandler

from tests.support.loopback import Loopback
from tests.support.people import Group
from tests.support.telegram_server import Shown

ACCOUNT = "+15550100000"
SEND = {"account", "recipient", "groupId", "message", "attachments", "mention", "textStyle", "editTimestamp"}
SILENT, HANG_UP = "takes the call and never answers", "takes the call and closes the connection"
RUN, REPLAYED = "1773144000000-", 1000


class SignalServer:
    def __init__(self):
        self.events, self.shown, self.faults, self.files = [], [], [], {}
        self.members = {}  # By group. The first is its admin.
        self.invited = {}  # The same, for groups in which the bot is only a pending member.
        self.answers = []  # For the next sends, in place of success: JSON, a raw body, SILENT or HANG_UP.
        self.overrides = {}  # Answers of the same kinds, by method, for as long as they are here.
        self.history, self.replays = [], True  # The events that it has taken from Signal. 0.14.9 replays.
        self.resumed_from = []  # Each stream's Last-Event-ID.
        self.admins_as = {"admins", "isAdmin"}
        self.streams, self.is_up = 0, True
        self.ids, self.clock = itertools.count(1), time.time
        self.changed = threading.Condition()
        outer = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                if not self.path.startswith("/api/v1/"):
                    self.send_error(404)
                    return
                self.send_response(200 if outer.is_up else 503)
                self.send_header("Content-Type", "text/event-stream")
                self.end_headers()
                with suppress(ConnectionError):
                    outer._stream(self.wfile, self.headers["Last-Event-ID"])

            def do_POST(self):
                call = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                with outer.changed:
                    answer = outer._call(call["method"], call["params"]) if outer.is_up else {}
                    outer.changed.notify_all()
                if answer == SILENT:
                    self.rfile.read()  # Until the bot gives up.
                if answer in (SILENT, HANG_UP):
                    return
                if isinstance(answer, dict):
                    answer = json.dumps({"jsonrpc": "2.0", "id": call["id"], **answer}).encode()
                self.send_response(200 if outer.is_up else 503)
                self.end_headers()
                self.wfile.write(answer)

            def log_message(self, *args):
                pass

        self._server = Loopback(Handler)
        self.url = self._server.url

    def close(self):
        self.is_up = False
        self.push(None)
        self._server.close()

    def push(self, event):
        """None ends the stream that reads it."""
        with self.changed:
            self.events.append(event)
            self.changed.notify_all()
        return event

    def drop_stream(self):
        """Notices that the open stream's reader has gone."""
        with self.changed:
            self.streams += 1
            self.changed.notify_all()

    def swallow(self):
        """Writes the waiting events to a stream whose reader has gone."""
        with self.changed:
            self.history += filter(None, self.events)
            self.events.clear()

    def stamp(self):
        return int(self.clock() * 1000) + next(self.ids)

    def group(self, admin):
        id_ = base64.b64encode(uuid.UUID(int=next(self.ids)).bytes * 2).decode()
        self.members[id_] = [admin.id] if admin else []
        return Group(id_)

    def wait(self, found):
        """For tests of real processes. The limit only keeps a failure from hanging."""
        with self.changed:
            assert self.changed.wait_for(found, 60), [shown.text for shown in self.shown[-5:]]

    def _stream(self, out, last):
        def write(number):
            event = self.history[number - 1]
            data = event if isinstance(event, str) else json.dumps(event)
            id_ = f"id:{RUN}{number}\n" if self.replays else ""
            out.write(f":\n{id_}event:receive\ndata:{data}\n\n".encode())

        with self.changed:
            self.streams += 1
            mine = self.streams
            self.resumed_from.append(last)
            self.changed.notify_all()
            if last and self.replays and self.is_up:
                seen = int(last.removeprefix(RUN)) if last.startswith(RUN) else 0
                for number in range(seen + 1, len(self.history) + 1)[-REPLAYED:]:
                    write(number)
            while self.is_up and mine == self.streams:
                if not self.events:
                    self.changed.wait()
                elif (event := self.events.pop(0)) is None:
                    return
                else:
                    self.history.append(event)
                    write(len(self.history))

    def _listed(self, id_):
        is_member = id_ in self.members
        people = [{"uuid": each, "number": None} for each in (self.members | self.invited)[id_]]
        pending = [] if is_member else [{"uuid": "the bot", "number": ACCOUNT}]
        group = {"id": id_, "isMember": is_member, "members": people, "pendingMembers": pending}
        if "admins" in self.admins_as:
            group["admins"] = people[:1]
        if "isAdmin" in self.admins_as:
            group["members"] = [person | {"isAdmin": person is people[0]} for person in people]
        return group

    def _call(self, method, params):
        if params["account"] != ACCOUNT:
            return error(-32602, "Specified account does not exist")
        if method in self.overrides:
            return self.overrides[method]
        if method == "listGroups":
            return {"result": [self._listed(id_) for id_ in self.members | self.invited]}
        if method == "listDevices":
            return {"result": [{"id": 1, "name": None}]}
        if method == "updateGroup" and set(params) == {"account", "groupId"}:
            self.members[params["groupId"]] = self.invited.pop(params["groupId"])
            return {"result": {"timestamp": self.stamp(), "results": []}}
        if method == "getAttachment":
            return {"result": {"data": base64.b64encode(self.files[params["id"]]).decode()}}
        if method != "send" or set(params) - SEND:
            self.faults.append(f"{method} {sorted(params)}")
        if "groupId" in params and params["groupId"] not in self.members:
            return error(-1, "Group not found")
        answer = self.answers.pop(0) if self.answers else results("SUCCESS")
        if not isinstance(answer, dict):
            return answer
        stamp = self._show(params) if "SUCCESS" in str(answer) else self.stamp()
        return json.loads(json.dumps(answer).replace('"STAMP"', str(stamp)))

    def _show(self, params):
        units, stamp, mentions = params["message"].encode("utf-16-le"), self.stamp(), {}
        for span in params["mention"] + params["textStyle"]:
            start, size, what = span.split(":")
            mentions[what] = units[2 * int(start) : 2 * (int(start) + int(size))].decode("utf-16-le")
        mentions.pop("BOLD", None)
        uris = (file.split(";base64,") for file in params.get("attachments", ()))
        files = {kind.removeprefix("data:"): base64.b64decode(content) for kind, content in uris}
        picture = files.pop("image/png", b"")
        kind, chat = (
            "edit" if "editTimestamp" in params else "send",
            params.get("groupId") or params["recipient"][0],
        )
        message = {"id": stamp, "names": list(mentions.values()), "files": files}
        self.shown.append(Shown(kind, chat, params["message"], self.clock(), message, set(mentions), picture))
        return stamp


def error(code, message, sent=None):
    return {"error": {"code": code, "message": message, "data": sent and {"response": sent["result"]}}}


def results(*kinds, **more):
    listed = [
        {"recipientAddress": {"uuid": "u", "number": "+15550199999"}, "type": kind, **more} for kind in kinds
    ]
    return {"result": {"timestamp": "STAMP", "results": listed}}


class SignalPlayer:
    def __init__(self, server, name, settle=None):
        self.server, self.name, self._settle = server, name, settle
        self.id, self.number = str(uuid.UUID(int=next(server.ids))), f"+1555012{next(server.ids):04}"

    def envelope(self, **content):
        source = {
            "source": self.number,
            "sourceNumber": self.number,
            "sourceUuid": self.id,
            "sourceName": self.name,
        }
        return {"account": ACCOUNT, "envelope": source | {"timestamp": self.server.stamp(), **content}}

    def type(self, text, group=None, quoting=None, kind="DELIVER", revision=1, **extra):
        data = {"timestamp": 1, "message": text, **extra}
        if group:
            if kind == "DELIVER" and self.id not in self.server.members.get(group.id, [self.id]):
                self.server.members[group.id].append(self.id)
            data["groupInfo"] = {
                "groupId": group.id,
                "groupName": "Game night",
                "revision": revision,
                "type": kind,
            }
        if quoting:
            data["quote"] = {"id": quoting.message["id"], "author": ACCOUNT, "authorNumber": ACCOUNT}
        self._last = self.envelope(dataMessage=data)
        return self.server.push(self._last)

    async def correct(self, text):
        """Edits their last message. Each edit names the version before it."""
        before = self._last["envelope"]
        data = before.get("dataMessage") or before["editMessage"]["dataMessage"]
        edit = {"targetSentTimestamp": before["timestamp"], "dataMessage": data | {"message": text}}
        self._last = self.envelope(editMessage=edit)
        self.server.push(self._last)
        return await self._settle()

    async def say(self, text, group=None, **more):
        self.type(text, group, **more)
        return await self._settle()

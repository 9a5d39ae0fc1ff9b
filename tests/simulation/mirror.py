"""A copy of the store, and what the last step changed in it.

It follows the journal that the scripts keep for backups, so a step costs the same however large the store is.
"""

from collections import defaultdict
from functools import lru_cache
from math import inf
from typing import NamedTuple

from chatbot.messages.incoming import UPDATE
from chatbot.messages.outgoing import Message
from chatbot.messages.pushes import PUSH, Push
from chatbot.messages.questions import Question
from chatbot.store import keyspace
from chatbot.store.contacts import Search
from chatbot.store.game_records import GameRecord, Talk
from chatbot.store.homes import Chat, Person
from chatbot.store.items import read_outgoing, read_push, read_update
from chatbot.store.records import Alias, Ledger, PageAnswer, StoredResult
from chatbot.store.tables import Table

BOXES = ("inbox", "questions", "outbox")
RECORDS = {
    kind.kind: kind
    for kind in (Table, Chat, Person, StoredResult, Ledger, Alias, GameRecord, PageAnswer, Search, Talk)
}
KEPT = {*RECORDS, "results", "moves", "ranking", "alarms", "delayed"}

READ = """
local journal, found, due = KEYS[1], {}, {}
local READS = { string = { 'GET' }, list = { 'LRANGE', 0, -1 }, zset = { 'ZRANGE', 0, -1, 'WITHSCORES' } }
for _, name in ipairs(ARGV[1] and redis.call('KEYS', ARGV[1]) or redis.call('SMEMBERS', journal)) do
  local read = READS[redis.call('TYPE', name).ok]
  found[#found + 1] = { name, read and redis.call(read[1], name, unpack(read, 2)) or false }
end
redis.call('DEL', journal)
redis.call('SADD', journal, '')
for i = 2, #KEYS do
  local held = redis.call('ZRANGE', KEYS[i] .. ':held', 0, 0, 'WITHSCORES')[2]
  due[i - 1] = redis.call('EXISTS', KEYS[i] .. ':ready') == 1 and '0' or held or 'inf'
end
return { found, due }
"""


class Merge(NamedTuple):
    guest: str
    heir: str

    def applied_to(self, text):
        return text.replace(self.guest, self.heir)


class Mirror:
    def __init__(self, redis, service):
        self._redis, self._service, self.raw = redis, service, {}
        self._queues = {box: keyspace.queue(box, service) for box in BOXES}
        self._queues["shared"] = keyspace.queue("inbox", keyspace.SHARED)
        self._queues["pushes"] = keyspace.queue("outbox", PUSH)
        self._boxes = {stem: box for box, stem in self._queues.items()}
        self.records = {kind: {} for kind in RECORDS}
        self.tables, self.chats, self.people, self.results, *others = self.records.values()
        self.ledgers, self.aliases, self.game_records, self.answers, self.searches, self.talks = others
        self.lists, self.rankings, self.inboxes, self.questions, self.alarms = {}, {}, {}, {}, {}
        self.delayed, self.moves = {}, {}
        self._alarm_sets = {}  # The chat service's, and the shared one.
        self.busy = set()  # Each queue and chat that has items.
        # What /forgetme removes from the store: who was which human, and the games that only they could see.
        # A guest's id serves as their account.
        self.accounts, self.players, self.erased = {}, defaultdict(set), {}
        self.due = dict.fromkeys(self._queues, inf)  # When each next has a chat to claim.
        self.was = defaultdict(dict)  # By kind and id: what the last step replaced.
        self.merge = None  # The one that the last step made.
        self._outboxes, self._posted = {}, []
        self.heirs = set()  # Everyone who has taken over a guest.

    async def catch_up(self, *pattern):
        keys = keyspace.JOURNAL, *self._queues.values()
        found, due = await self._redis.call("EVAL", READ, len(keys), *keys, *pattern)
        self.due = dict(zip(self.due, map(float, due), strict=True))
        for name, value in sorted((name.decode(), value) for name, value in found):
            kind, _, id_ = name.removeprefix(keyspace.PREFIX).partition(":")
            is_queue = kind in BOXES and ":items:" in name
            if is_queue:
                stem, _, chat = name.partition(":items:")
                (self.busy.add if value else self.busy.discard)((self._boxes[stem], chat))
            if is_queue and kind == "outbox":
                self._take_outbox((self._boxes[stem], chat), value or [])
            if (kind in KEPT or (is_queue and kind != "outbox")) and value != self.raw.get(name):
                self.raw[name] = value
                self._take(kind, id_, value)
        self._follow_a_merge()

    def begin_step(self):
        self.was.clear()
        self.merge, self._posted = None, []

    @property
    def posted(self):
        """The private messages and pushes that the last step committed, each with its reader's id."""
        found = [
            (chat, read_push(raw)) if box == "pushes" else (self._owner_of(chat), read_outgoing(raw))
            for (box, chat), raw in self._posted
        ]
        return [each for each in found if each[0] in self.accounts and isinstance(each[1], Message | Push)]

    @property
    def handled(self):
        """The updates that the last step took off an inbox."""
        return [
            update
            for name, old in self.was["inbox"].items()
            for update in old or ()
            if old.count(update) > self.inboxes.get(name, []).count(update)
        ]

    async def is_true(self):
        """False if something was written behind the journal's back."""
        whole = Mirror(self._redis, self._service)
        await whole.catch_up(f"{keyspace.PREFIX}*")
        return whole.lasting == self.lasting

    @property
    def lasting(self):
        """All but the site's answers and the chats of the forgotten, which last ten minutes of real time."""
        brief = {keyspace.record("chat", chat.id) for chat in self.chats.values() if chat.forgotten}
        brief |= {keyspace.record(PageAnswer.kind, id_) for id_ in self.answers}
        return {name: value for name, value in self.raw.items() if value and name not in brief}

    def before(self, kind, id_):
        return self.was[kind].get(id_, self.records[kind].get(id_))

    def person(self, account):
        alias = self.aliases.get(Alias.of_person(self._service, account))
        return self.people.get(alias.target) if alias else None

    def chat(self, address):
        """An upgraded group answers to both of its addresses."""
        alias = self.aliases.get(Alias.of_chat(self._service, address))
        return self.chats.get(alias.target) if alias else None

    def _owner_of(self, chat):
        return getattr(self.chats.get(chat), "owner", None)

    def _take_outbox(self, place, items):
        """Delivery changes only the front of an outbox, so what is new follows all that was there."""
        old, self._outboxes[place] = self._outboxes.get(place, []), items
        if items[: len(old)] == old:
            self._posted += [(place, raw) for raw in items[len(old) :]]

    def _follow_a_merge(self):
        """Rename the guest in the replaced tables and results too, so that the new id is no change."""
        for update in self.handled:
            guest = getattr(getattr(update, "form", None), "guest", None)
            if guest in self.was["person"] and guest not in self.people:
                self.merge = Merge(guest, update.address)
                self.heirs.add(update.address)
        for kind in ("table", "result") if self.merge else ():
            for id_, old in self.was[kind].items():
                if old and id_ in self.records[kind]:
                    self.was[kind][id_] = old.from_json(self.merge.applied_to(old.model_dump_json()).encode())

    def _take(self, kind, id_, value):
        if kind == "alarms":
            self._alarm_sets[id_] = {_alarm(alarm): due for alarm, due in _scores(value).items()}
            self.alarms = {alarm: due for each in self._alarm_sets.values() for alarm, due in each.items()}
            self.was[kind][id_] = None
            return
        if kind == "delayed":
            self.delayed = _scores(value)
            return
        if kind in RECORDS:
            place, new = self.records[kind], value and RECORDS[kind].read(value)
        elif kind == "inbox":
            place, new = self.inboxes, [read_update(item) for item in value or ()]
        elif kind == "questions":
            place, new = self.questions, [Question.model_validate_json(item) for item in value or ()]
        elif kind == "moves":
            place, new = self.moves, value
        elif kind == "results":
            place, new = self.lists, [each.decode() for each in value or ()]
        else:
            place, new = self.rankings, _scores(value)
        self.was[kind][id_] = place.get(id_)
        if kind == "person" and new:
            self.accounts[id_] = id_ if new.is_guest else new.identities[0].account
            self.players[self.accounts[id_]].add(id_)
        if kind == "table" and not new:
            self.erased[id_] = place[id_]
        if new:
            place[id_] = new
        else:
            del place[id_]


@lru_cache(maxsize=1024)
def _alarm(stored):
    """Every change to one alarm brings them all."""
    return UPDATE.validate_json(stored)


def _scores(flat):
    return {flat[at].decode(): float(flat[at + 1]) for at in range(0, len(flat or ()), 2)}

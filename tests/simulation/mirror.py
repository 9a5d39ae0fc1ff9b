"""A copy of the store, and what the last step changed in it.

It follows the journal that the scripts keep for backups, so a step costs the same however large the store is.
"""

from collections import defaultdict
from functools import lru_cache
from math import inf

from chatbot.messages.incoming import UPDATE
from chatbot.messages.questions import Question
from chatbot.store import keyspace
from chatbot.store.game_records import GameRecord
from chatbot.store.homes import Chat, Person
from chatbot.store.items import read_update
from chatbot.store.records import Alias, Ledger, StoredResult
from chatbot.store.tables import Table

BOXES = ("inbox", "questions", "outbox")
SHARED_ITEMS = f"{keyspace.queue('inbox', keyspace.SHARED)}:items:"
RECORDS = {kind.kind: kind for kind in (Table, Chat, Person, StoredResult, Ledger, Alias, GameRecord)}
KEPT = {*RECORDS, "results", "moves", "ranking", "alarms", "delayed"}

READ = """
local journal, found, due = KEYS[1], {}, {}
local READS = { string = { 'GET' }, list = { 'LRANGE', 0, -1 }, zset = { 'ZRANGE', 0, -1, 'WITHSCORES' } }
for _, name in ipairs(ARGV[1] and redis.call('KEYS', ARGV[1]) or redis.call('SMEMBERS', journal)) do
  local read = READS[redis.call('TYPE', name).ok]
  if read and name:find(':outbox:.*:items:') then
    read = { 'EXISTS' }
  end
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


class Mirror:
    def __init__(self, redis, service):
        self._redis, self._service, self.raw = redis, service, {}
        self._queues = {box: keyspace.queue(box, service) for box in BOXES}
        self._queues["shared"] = keyspace.queue("inbox", keyspace.SHARED)
        self.records = {kind: {} for kind in RECORDS}
        self.tables, self.chats, self.people, self.results, self.ledgers, self.aliases, self.game_records = (
            self.records.values()
        )
        self.lists, self.rankings, self.inboxes, self.questions, self.alarms = {}, {}, {}, {}, {}
        self.delayed, self.moves = {}, {}
        self._alarm_sets = {}  # The chat service's, and the shared one.
        self.busy = set()  # Each queue and chat that has items.
        # What /forgetme removes from the store: who was which human, and the games that only they could see.
        self.accounts, self.players, self.erased = {}, defaultdict(set), {}
        self.due = dict.fromkeys(self._queues, inf)  # When each next has a chat to claim.
        self.was = defaultdict(dict)  # By kind and id: what the last step replaced.

    async def catch_up(self, *pattern):
        keys = keyspace.JOURNAL, *self._queues.values()
        found, due = await self._redis.call("EVAL", READ, len(keys), *keys, *pattern)
        self.due = dict(zip(self.due, map(float, due), strict=True))
        for name, value in sorted((name.decode(), value) for name, value in found):
            kind, _, id_ = name.removeprefix(keyspace.PREFIX).partition(":")
            is_queue = kind in BOXES and ":items:" in name
            if is_queue:
                box = "shared" if name.startswith(SHARED_ITEMS) else kind
                (self.busy.add if value else self.busy.discard)((box, name.partition(":items:")[2]))
            if (kind in KEPT or (is_queue and kind != "outbox")) and value != self.raw.get(name):
                self.raw[name] = value
                self._take(kind, id_, value)

    async def is_true(self):
        """False if something was written behind the journal's back."""
        whole = Mirror(self._redis, self._service)
        await whole.catch_up(f"{keyspace.PREFIX}*")
        return whole.lasting == self.lasting

    @property
    def lasting(self):
        """All but the chats of the forgotten, which Redis drops after ten minutes of real time."""
        brief = {keyspace.record("chat", chat.id) for chat in self.chats.values() if chat.forgotten}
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
            self.accounts[id_] = new.identities[0].account
            self.players[new.identities[0].account].add(id_)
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

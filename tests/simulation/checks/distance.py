"""Nothing from a blocked or banned person reaches the other, outside a group's own games.

What was committed before the block or the ban may still be delivered.
"""

import html
import re
from itertools import combinations

from chatbot.messages.pushes import Push
from chatbot.messages.text import plain
from tests.simulation.checks import Intrusion

NAME = r"((?:Player|Robin)\d+)"  # Each is one person's. A line is signed, since a public name is anyone's.
TRACES = {
    "talk": re.compile(rf"(?:💬 |greetings from ){NAME}"),
    "a nudge": re.compile(rf"{NAME} is looking forward"),
    "an invitation": re.compile(rf"{NAME} asks you to play"),
    "a match": re.compile(rf"found you a partner: {NAME}"),
}
PUSHED = {"a nudge": "is looking forward", "an invitation": "asked to play", "a match": "found you a partner"}
TAG = re.compile(r"<[^>]*>")


class Distance:
    def __init__(self, mirror, rifts, tally):
        self._mirror, self._rifts, self._tally = mirror, rifts, tally
        self._ids = {}  # By name: every id that its bearer has had.
        self._was_barred = {}  # By account and trace: whether it was, when it was last committed.

    def check(self, shown, seen):
        self._learn_names()
        self._note_commits()
        for each in shown:
            readers = self._mirror.players.get(each.chat, ())  # A group has none.
            for trace in _traces(each.text) if readers else ():
                is_barred = any(self._is_barred(trace, reader) for reader in readers)
                self._take(trace, each.chat, self._was_barred.get((each.chat, trace), is_barred), "a chat")
        for each in seen:
            self._check_browser(each)
        self._check_tables()
        self._check_silence()

    def _learn_names(self):
        mirror = self._mirror
        for person in filter(None, map(mirror.people.get, mirror.was["person"])):
            self._ids.setdefault(person.name, set()).add(person.id)
        for ids in self._ids.values() if mirror.merge else ():
            if mirror.merge.guest in ids:
                ids.add(mirror.merge.heir)

    def _is_barred(self, trace, reader):
        people = self._mirror.people
        senders = self._ids.get(trace[1], set()) & people.keys()
        return reader in people and any(self._rifts.must_not_reach(each, reader) for each in senders)

    def _note_commits(self):
        mirror = self._mirror
        for reader, item in mirror.posted:
            account = mirror.accounts[reader]
            if not isinstance(item, Push):
                for trace in _traces(plain(item.text)):
                    self._was_barred[account, trace] = self._is_barred(trace, reader)
            elif (table := mirror.tables.get(item.path.removeprefix("game/"))) and not table.group:
                is_barred = any(self._rifts.must_not_reach(each, reader) for each in table.players)
                self._was_barred[account, item] = is_barred

    def _check_browser(self, seen):
        account = self._mirror.accounts.get(seen.reader)
        if seen.kind == "push":  # It does not say who caused it, so it is from everyone at its table.
            push = Push.model_validate_json(seen.text)
            for kind in (kind for kind, words in PUSHED.items() if words in push.body):
                self._take((kind, push.title), account, self._was_barred.get((account, push)), "a push")
        else:
            for trace in _traces(html.unescape(TAG.sub("", seen.text))):
                self._take(trace, account, self._is_barred(trace, seen.reader), "a frame")

    def _take(self, trace, account, is_barred, place):
        _require(not is_barred, f"{trace[0]} from {trace[1]} has reached {account} in {place}")
        self._tally[f"traced to its sender: {trace[0]}"] += 1

    def _check_tables(self):
        """Clues and guesses pass between those at one table, so these people must never share one."""
        mirror, rifts = self._mirror, self._rifts
        for id_ in mirror.tables if rifts.wishes or mirror.merge else mirror.was["table"]:
            table, before = mirror.tables.get(id_), mirror.before("table", id_)
            if not (table and table.live) or table.solo:
                continue
            for player in set(table.players).difference(before.players if before else ()):
                _require(not rifts.is_banned(player), f"the banned {player} has sat down at {id_}")
            for pair in () if table.group else combinations(table.players, 2):
                _require(not rifts.has_block(*pair), f"{pair} share {id_} in spite of a block")

    def _check_silence(self):
        """The blocker is the one who leaves, and the other hears nothing but that. A report tells nothing."""
        mirror = self._mirror
        for by, verb, other in self._rifts.wishes:
            for reader, item in mirror.posted if verb != "find" else ():
                text = item.body if isinstance(item, Push) else plain(item.text)
                may_hear = reader == by or (verb == "block" and "block" not in text.lower())
                _require(may_hear, f"{reader} is told of a /{verb}: {text}")
            for id_, old in mirror.was["table"].items() if verb == "block" else ():
                if old.game and other in old.players:
                    _require(other in mirror.tables[id_].players, f"the blocked {other} has lost their seat")


def _traces(text):
    return [(kind, name) for kind, pattern in TRACES.items() for name in pattern.findall(text)]


def _require(holds, why):
    if not holds:
        raise Intrusion(why)

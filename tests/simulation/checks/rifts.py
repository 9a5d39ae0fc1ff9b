"""The simulation's own note of who has blocked whom, and who is banned. It reads no block or ban record."""

import re
from collections import defaultdict
from typing import NamedTuple

from chatbot.messages.forms import Defend, Find
from chatbot.messages.incoming import PageForm
from chatbot.messages.text import plain
from chatbot.store.records import PageAnswer

COMMAND = re.compile(r"/(block|unblock|report|find)\b ?#?(.*)")
CONFIRMED = {"block": "You have blocked", "unblock": "is no longer blocked", "report": "I have reported"}


class Wish(NamedTuple):
    """A command about strangers, from a chat or a browser."""

    by: str
    verb: str
    argument: str


class Rifts:
    def __init__(self, mirror, tally):
        self._mirror, self._tally = mirror, tally
        self._guests = defaultdict(set)  # By person: the guests whom they have taken over.
        self._blocks = defaultdict(dict)  # By blocker and blocked id: who that was at the time.
        self._banned, self._ordered = set(), set()
        self.wishes = []  # Those of the last step, without the defences that the bot has refused.

    def follow(self):
        mirror = self._mirror
        if mirror.merge:
            guest, heir = mirror.merge
            self._guests[heir] |= self.selves(guest)
            self._blocks[heir] |= self._blocks[guest]
        handled = mirror.handled
        if any(update.kind == "ban" for update in handled):
            self._banned |= self._ordered
        self.wishes = [wish for update in handled if (wish := self._wish_in(update))]
        for by, verb, other in self.wishes:
            self._tally[f"strangers: /{verb}"] += 1
            if verb == "block":
                self._blocks[by][other] = self.selves(other)
            elif verb == "unblock":
                self._blocks[by].pop(other, None)

    def order_ban(self, player):
        """It holds once a worker has handled the order."""
        self._ordered = self.selves(player)

    def lift_ban(self):
        self._banned, self._ordered = set(), set()

    def selves(self, player):
        """Their account, which outlasts /forgetme, and the guests that they have been."""
        return {self._mirror.accounts.get(player, player), *self._guests.get(player, ())}

    def is_banned(self, player):
        return not self._banned.isdisjoint(self.selves(player))

    def blocked_by(self, player):
        return list(self._blocks.get(player, ()))

    def has_block(self, one, other):
        """A block works both ways, and is erased with the person who made it."""
        return one != other and any(
            blocker in self._mirror.people and not selves.isdisjoint(self.selves(blocked))
            for blocker, blocked in ((one, other), (other, one))
            for selves in self._blocks.get(blocker, {}).values()
        )

    def must_not_reach(self, sender, reader):
        return sender != reader and (self.is_banned(sender) or self.has_block(sender, reader))

    def _wish_in(self, update):
        mirror = self._mirror
        if isinstance(update, PageForm):
            form, answer = update.form, mirror.answers.get(PageAnswer.id_of(update.address, update.id))
            if isinstance(form, Find):
                return Wish(update.address, "find", form.mode or "off")
            is_done = isinstance(form, Defend) and answer and not answer.is_refusal
            return Wish(update.address, form.how, form.player) if is_done else None
        found = COMMAND.search(getattr(update, "text", None) or getattr(update, "data", ""))
        if not (found and (person := mirror.person(update.sender.account))):
            return None
        replies = [plain(item.text) for reader, item in mirror.posted if reader == person.id]
        is_done = found[1] == "find" or any(CONFIRMED[found[1]] in reply for reply in replies)
        return Wish(person.id, *found.groups()) if is_done else None

"""Between people and the bot. Updates can be late or come twice, and each carries a serial number."""

import heapq
from collections import defaultdict
from itertools import count
from math import inf

from tests.support.stage import HOUR

LATE, REPEATED = 0.04, 0.06


def serial_of(update):
    """It travels as the region of the sender's language, which the bot keeps and does not use."""
    sender = getattr(update, "sender", None)
    return int(sender.language[3:]) if update.kind in ("said", "pressed") and sender else None


class Agenda:
    def __init__(self, clock):
        self._clock, self._events, self._order = clock, [], count()

    def add(self, delay, event):
        heapq.heappush(self._events, (self._clock() + delay, next(self._order), event))

    @property
    def next_at(self):
        return self._events[0][0] if self._events else inf

    def pop(self):
        return heapq.heappop(self._events)[-1]


class Network:
    def __init__(self, server, agenda, random, tally):
        self.server, self._agenda, self._random, self._tally = server, agenda, random, tally
        self.sent = {}  # By serial, Telegram's id of each update.
        self.repeats = []  # Those that Telegram is about to hand over again.
        self.keyboards = defaultdict(list)  # By chat, every message that had buttons, as it was then.

    def say(self, player, text, group=None):
        self._send(player, lambda: player.type(text, group))

    def tap(self, player, message, button):
        self._send(player, lambda: player.push(message, button))

    def notice(self, shown):
        if any("callback_data" in button for button in shown.buttons):
            self.keyboards[shown.chat].append(shown)

    def _send(self, player, push):
        def arrive():
            serial = len(self.sent)
            player.user = player.user | {"language_code": f"en-{serial}"}
            update = push()
            self.sent[serial] = update["update_id"]
            self._tally["updates"] += 1
            if self._random.random() < REPEATED:
                self._tally["repeated updates"] += 1
                self._agenda.add(self._random.choice([0, 5, HOUR]), lambda: self.repeats.append(update))

        if self._random.random() < LATE:
            self._tally["late updates"] += 1
            self._agenda.add(self._random.choice([20, 600, 3 * HOUR]), arrive)
        else:
            arrive()

"""Between people and the bot. Updates can be late or come twice, and each carries a serial number."""

import heapq
from collections import defaultdict
from itertools import count
from math import inf

from chatbot.messages.forms import EndPush
from chatbot.messages.incoming import PageForm, PageMove
from tests.support.stage import HOUR

LATE, REPEATED = 0.04, 0.06


def serial_of(update):
    """On Telegram it travels as the region of the sender's language, which the bot keeps and does not use."""
    if isinstance(update, PageMove | PageForm):
        return None if isinstance(getattr(update, "form", None), EndPush) else update.id  # The bot's own.
    if update.kind not in ("said", "pressed") or not update.sender:
        return None
    return int(update.sender.language[3:] if update.sender.language else update.id)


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
    def __init__(self, service, agenda, random, tally):
        self.service, self._agenda, self._random, self._tally = service, agenda, random, tally
        self._request_ids = count()
        self.unstored = {}  # By serial, the updates that have not yet been in an inbox.
        self.repeats = []  # Those that the chat service is about to hand over again.
        self.requests = []  # Those of browsers, until the site has stored them.
        self.keyboards = defaultdict(list)  # By chat, every message that had buttons, as it was then.

    def say(self, player, text, group=None):
        self._send(player, lambda: player.type(text, group))

    def tap(self, player, message, button):
        self._send(player, lambda: player.push(message, button))

    def request(self, build):
        """Send a browser's update, which `build` makes from its id."""
        update = build(f"r{next(self._request_ids)}")

        def arrive():
            self.requests.append(update)
            return update.id, update

        self._carry(arrive, self.requests)

    def notice(self, shown):
        if any("callback_data" in button for button in shown.buttons):
            self.keyboards[shown.chat].append(shown)

    def _send(self, player, push):
        self._carry(lambda: self.service.numbered(player, push, self._tally["updates"]), self.repeats)

    def _carry(self, hand_over, repeats):
        def arrive():
            serial, update = hand_over()
            self.unstored[serial] = update
            self._tally["updates"] += 1
            if self._random.random() < REPEATED:
                self._tally["repeated updates"] += 1
                self._agenda.add(self._random.choice([0, 5, HOUR]), lambda: repeats.append(update))

        if self._random.random() < LATE:
            self._tally["late updates"] += 1
            self._agenda.add(self._random.choice([20, 600, 3 * HOUR]), arrive)
        else:
            arrive()

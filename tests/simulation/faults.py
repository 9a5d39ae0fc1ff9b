"""What goes wrong, and how often."""

from collections import Counter
from math import inf

from tests.simulation.wire import Trouble
from tests.simulation.workers import DELIVERIES, SERVICE_CALLS, Fate
from tests.support.stage import HOUR, MINUTE

READS = ("MGET", "GET", "HMGET", "LRANGE", "ZRANGE", "ZCARD", "ZCOUNT")
AT_A_WRITE, AT_A_READ = 0.03, 0.004  # Reads are many, and little can go wrong between two of them.
REFUSED = 0.04
FROZEN = 0.003
LASTING = 0.03  # For each item of an outbox.
DOWN = 0.003  # Each time that the bot is idle.
OUTAGE, CLOCK_STEP = 0.0003, 0.0005  # At each call.
OUTAGES = (10, MINUTE, 5 * MINUTE)
CLOCK_STEPS = (5, 10 * MINUTE, HOUR, 3 * HOUR)
PHOTO, EDIT, MESSAGE = FLAWS = ("photos always refused", "edits always failing", "messages always failing")
# Failed tries after which chance spares an item, so that only a flaw can have it set aside.
ENOUGH, ENOUGH_IF_DOOMED = 2, 12


def fate_of(job, random):
    if random.random() >= (AT_A_READ if job.next_call in READS else AT_A_WRITE):
        return Fate.GOES
    fates = [Fate.DIES_BEFORE, Fate.DIES_AFTER] * 2
    if job.next_call != "is_up":  # It answers no, and never raises.
        fates += [Fate.NO_CONTACT, Fate.NO_REPLY]
    # Only where the bot promises to try again: in a handler.
    if job.kind in ("inbox", "shared") and job.next_call in READS and not job.has_glitched:
        fates += [Fate.GLITCH] * 2
    fate = random.choice(fates)
    job.has_glitched |= fate is Fate.GLITCH
    return fate


class Faults:
    """Chooses each fault, and remembers whom it hit. Chance stops when the people do, and flaws stay."""

    def __init__(self, random, tally, time, stop_at):
        self._random, self._tally, self._time, self._stop_at = random, tally, time, stop_at
        self.down_until = -inf
        self._flaws = {}  # By chat: what is wrong with the first item of its outbox, or None.
        self._tries = Counter()  # By queue and chat: how many its first item has lost.
        self._hit_at, self._all_hit_at = {}, -inf

    @property
    def is_down(self):
        return self._time() < self.down_until

    def is_doomed(self, chat):
        """Whether the first item of its outbox fails in every form."""
        return self._flaws.get(chat) == MESSAGE

    def calm_since(self, place):
        """When the last passing fault that touched this queue of this chat was over."""
        return max(self._hit_at.get(place, -inf), self._all_hit_at, self.down_until)

    def strikes(self, chance, job=None):
        return not self._spares(job) and self._random.random() < chance

    def fate(self, job):
        return Fate.GOES if self._spares(job) else fate_of(job, self._random)

    def trouble(self, job, call):
        """What the chat service does to this call, if anything."""
        if call not in (*SERVICE_CALLS, "hear"):
            return None
        if self.is_down:
            return Trouble.DOWN
        if call in DELIVERIES and self._meets_a_flaw(job, call):
            return Trouble.LASTING
        if self.strikes(REFUSED, job):
            return self._random.choice([Trouble.THROTTLED, Trouble.BROKEN] * 2 + [Trouble.UNANSWERED])
        return None

    def met(self, job, trouble):
        self._tally[trouble.value] += 1
        if trouble is Trouble.LASTING:
            self._tries[job.place] += 1
        elif trouble is not Trouble.DOWN:
            self.hit(job)

    def hit(self, job, tries=1):
        if job.chat:
            self._tries[job.place] += tries
            self._hit_at[job.place] = self._time()

    def hit_all(self):
        self._all_hit_at = self._time()

    def finished(self, job):
        """The first item of its queue has gone, and its flaw with it."""
        self._tries.pop(job.place, None)
        if job.kind == "outbox":
            self._flaws.pop(job.chat, None)

    def _spares(self, job):
        if self._time() >= self._stop_at:
            return True
        is_doomed = job and job.kind == "outbox" and self.is_doomed(job.chat)
        return bool(job) and self._tries[job.place] >= (ENOUGH_IF_DOOMED if is_doomed else ENOUGH)

    def _meets_a_flaw(self, job, call):
        fails = {PHOTO: getattr(job.arguments[-1], "picture", None), EDIT: call == "edit", MESSAGE: True}
        if job.chat not in self._flaws:
            self._flaws[job.chat] = None
            if self.strikes(LASTING):
                flaw = self._flaws[job.chat] = self._random.choice([each for each in FLAWS if fails[each]])
                self._tally[flaw] += 1
        return fails.get(self._flaws[job.chat])

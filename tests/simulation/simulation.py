"""Runs people, workers and faults one step at a time, and checks the promises after each."""

import hashlib
import logging
from collections import Counter
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import UTC, datetime
from math import inf
from random import Random
from unittest.mock import patch

from chatbot.store import keyspace
from chatbot.store.queues import LEASE, LONGEST_PAUSE
from chatbot.store.store import Store
from chatbot.workers.limits import OWN_ERROR
from tests.simulation import faults, gathering, people
from tests.simulation.checks import Broken, QueueStuck, browsers, health, reminders, secrecy, standings
from tests.simulation.checks.bans import Bans
from tests.simulation.checks.distance import Distance
from tests.simulation.checks.guests import Guests
from tests.simulation.checks.matches import Matches
from tests.simulation.checks.memory import Memory
from tests.simulation.checks.moves import Moves
from tests.simulation.checks.queues import Queues
from tests.simulation.checks.records import Records
from tests.simulation.checks.rifts import Rifts
from tests.simulation.clock import Clock
from tests.simulation.host import Host
from tests.simulation.mirror import Mirror
from tests.simulation.network import Agenda, Network
from tests.simulation.services import SERVICES
from tests.simulation.site import SimulatedSite
from tests.simulation.wire import Wire
from tests.simulation.workers import SERVICE_CALLS, Fate, Job, Worker
from tests.support.stage import DAY, HOUR, MINUTE

START = datetime(2026, 5, 31, 9, tzinfo=UTC).timestamp()  # A week and a month end that night.
TICK = 0.005
WORKERS, JOBS = 2, 4
STEPS_AFTER_THE_END = 5000  # For each chat. More than that, and the bot is going round in circles.


async def simulate(redis, seed, chats, days, acts=people.ACTS_A_DAY, service="telegram"):
    """Needs an empty store. Raises `Broken` at the first step that breaks a promise."""
    clock = Clock(START)
    async with _surroundings(SERVICES[service](Random(f"service {seed}")), redis, clock) as around:
        world = World(redis, clock, *around, seed, days, acts)
        try:
            await world.run(chats)
        except Broken as broken:
            replay = f"python -m tests.simulation {seed} {chats} {days} {acts} --service {service}"
            broken.add_note(f"At step {world.tally['steps']} of: {replay}")
            raise
        finally:
            await world.kill(*world.workers)
        return world


@asynccontextmanager
async def _surroundings(service, redis, clock):
    log, logger = health.Log(), logging.getLogger("chatbot")
    level = logger.level
    logger.setLevel(logging.INFO)
    logging.getLogger().addHandler(log)
    # A picture goes out as its description, so the checks can read what reached each chat.
    described = patch(f"chatbot.chat.{service.name}.platform.draw", lambda it: it.model_dump_json().encode())
    try:
        with Wire(service).laid() as wire, described:
            await service.open(redis, clock.host)
            service.server.clock = clock.true
            try:
                yield service, wire, log
            finally:
                await service.platform.close()
    finally:
        logging.getLogger().removeHandler(log)
        logger.setLevel(level)
        service.server.close()


class World:
    def __init__(self, redis, clock, service, wire, log, seed, days, acts_a_day):
        self.redis, self.clock, self.service, self._wire, self._log = redis, clock, service, wire, log
        self.random, self._dealer = Random(f"world {seed}"), Random(f"bot {seed}")
        self.ends_at, self.acts_a_day = START + days * DAY, acts_a_day
        self.tally, self.trace = Counter(), hashlib.sha256()
        self.agenda, self.mirror = Agenda(clock.true), Mirror(redis, service.name)
        self.network = Network(service, self.agenda, self.random, self.tally)
        self._faults = faults.Faults(self.random, self.tally, clock.true, self.ends_at)
        self.site = SimulatedSite(self, self._faults, Random(f"site {seed}"))
        self.workers, self._jobs = [self._new_worker() for _ in range(WORKERS)], []
        self.rifts, self.players = Rifts(self.mirror, self.tally), []  # Everyone with a chat account.
        self._distance, self._bans, self._matches = (
            kind(self.mirror, self.rifts, self.tally) for kind in (Distance, Bans, Matches)
        )
        self.host = Host(self, self._bans)
        self._moves = Moves(self.mirror, self.network, self.tally, clock, self.rifts)
        self._memory, self._queues = Memory(self.mirror), Queues(self.mirror, self._faults)
        self._records = Records(self.mirror, self.tally)
        self._guests = Guests(self.mirror, self.tally, clock)
        self._to_look_at = set()  # The queues at which a worker is about to look, though nothing is due.

    async def run(self, chats):
        steps_left = STEPS_AFTER_THE_END * chats
        await self.site.open()
        await self.mirror.catch_up()
        for circle in gathering.gather(self, chats):
            self.agenda.add(10, circle.act)
        while await self._step():
            self.tally["steps"] += 1
            self._check(await self.site.catch_up())
            await self.host.catch_up()
            steps_left -= self.clock.now > self.ends_at
            if not steps_left:
                raise QueueStuck("the bot never comes to rest")
        self._queues.check_at_rest()
        health.require(await self.mirror.is_true(), "a write is missing from the backup's journal")
        self.trace.update(repr(sorted(self.mirror.lasting.items())).encode())

    async def kill(self, *workers):
        for job in [job for job in self._jobs if job.worker in workers]:
            self._jobs.remove(job)
            self._faults.hit(job)
            if job.next_call:
                await job.go_on(Fate.DIES_BEFORE)
        self.workers = [self._new_worker() if worker in workers else worker for worker in self.workers]

    def _new_worker(self):
        return Worker(self.redis, self.service.platform, self.clock.host, self._dealer, self.site)

    async def _step(self):
        """One call by one job, one person's action, or time passing. False once all is done."""
        self.clock.now += TICK
        awake = [job for job in self._jobs if job.frozen_until <= self.clock.now]
        wanted = self._work_wanted() if len(awake) < JOBS else []
        if self.agenda.next_at <= self.clock.now:
            self.agenda.pop()()
        elif not (awake or wanted):
            return await self._pass_time()
        elif isinstance(chosen := self.random.choice(awake * 3 + wanted), Job):
            await self._advance(chosen)
        else:
            await self._start(chosen)
        return True

    def _work_wanted(self):
        now, mirror = self.clock.host(), self.mirror
        wanted = {
            "hear": self.service.waiting and not self._faults.is_down,
            "repeat": self.network.repeats,
            "request": self.network.requests,
            "sweep": min([*mirror.alarms.values(), *mirror.delayed.values()], default=inf) <= now,
            **{box: due <= now or box in self._to_look_at for box, due in mirror.due.items()},
        }
        # One at a time does each of these. A claim that is on its way will take the work that waits.
        alone = ("hear", "sweep", "request")
        taken = {job.kind for job in self._jobs if job.kind in alone or job.next_call == "claim"}
        return [kind for kind, is_wanted in wanted.items() if is_wanted and kind not in taken]

    async def _start(self, kind):
        worker = self.workers[0] if kind == "hear" else self.random.choice(self.workers)
        self._to_look_at.discard(kind)
        if kind == "repeat":
            work = self.service.hear_again(worker, self.network.repeats.pop(0))
        elif kind == "request":
            work = self.site.take_request(worker)
        elif kind == "hear":
            work = self.service.hear(worker)
        else:
            work = worker.sweep() if kind == "sweep" else worker.serve(kind)
        job = Job(worker, kind, work)
        await self._against_the_service(job, kind, job.start())
        if job.next_call:
            self._jobs.append(job)

    async def _advance(self, job):
        if await self._upset(job):
            return
        call, fate = job.next_call, self._faults.fate(job)
        quote = self._a_record() if fate is Fate.GLITCH else ""
        await self._against_the_service(job, call, job.go_on(fate, quote))
        self.trace.update(f"{self.clock.now} {job.kind} {call} {fate}".encode())
        if call == "commit" and job.answer:
            self.tally[f"commits: {job.answer[0].decode()}"] += 1
            if job.answer[0] == b"done":
                self.tally["messages set aside"] += job.kind == "outbox" and self._faults.is_doomed(job.chat)
                self._faults.finished(job)
        if fate is not Fate.GOES:
            self.tally[fate.value] += 1
            self._faults.hit(job, OWN_ERROR if fate is Fate.GLITCH else 1)
        if job.worker.is_dead:
            await self.kill(job.worker)
        elif job.next_call is None:
            self._jobs.remove(job)
        if call not in (*faults.READS, *SERVICE_CALLS):
            await self.mirror.catch_up()

    async def _upset(self, job):
        """Perhaps a fault in place of the job's next call, so that it comes in the middle of work."""
        strikes = self._faults.strikes
        if strikes(faults.FROZEN, job):
            job.frozen_until = self.clock.now + 2 * LEASE  # It wakes to find that another has its chat.
            self._faults.hit(job)
            self.tally["freezes"] += 1
        elif strikes(faults.OUTAGE, job):
            self._faults.down_until = self.clock.now + (length := self.random.choice(faults.OUTAGES))
            self.agenda.add(length, lambda: None)  # So that time stops there, and the bot hears again.
            self.tally["outages"] += 1
        elif strikes(faults.CLOCK_STEP, job):
            await self._step_the_clock()
        else:
            return False
        return True

    async def _step_the_clock(self):
        """A right clock is put wrong, either way, and a wrong one is put right."""
        seconds = -self.clock.error or self.random.choice([-1, 1]) * self.random.choice(faults.CLOCK_STEPS)
        await self._beat()
        self.clock.step(seconds)
        await Store(self.redis, self.service.name, self.clock.host).heartbeat()
        self._faults.hit_all()
        for job in self._jobs:
            self._faults.hit(job)
        self.tally["clock steps forward" if seconds > 0 else "clock steps back"] += 1

    async def _against_the_service(self, job, call, step):
        wire = self._wire
        wire.trouble, wire.was_met = self._faults.trouble(job, call), False
        await step
        if wire.was_met:
            self._faults.met(job, wire.trouble)
        wire.trouble = None

    async def _pass_time(self):
        clock, mirror = self.clock, self.mirror
        # The store's times are by the host's clock.
        held, alarms, delayed = (
            [due - clock.error for due in each.values()]
            for each in (mirror.due, mirror.alarms, mirror.delayed)
        )
        busy = [self.agenda.next_at, *held, *(job.frozen_until for job in self._jobs)]
        alarms = [due for due in alarms if due <= self.ends_at or min(busy) < inf]
        # What is due already waits for a frozen job.
        then = min((moment for moment in (*busy, *alarms, *delayed) if moment > clock.now), default=inf)
        if then == inf:
            return False
        # Real workers look twice a second. That matters only to a hold which a clock step has left far off.
        if far := {box for box, due in mirror.due.items() if clock.host() + LONGEST_PAUSE < due < inf}:
            self._to_look_at, then = far, min(then, clock.now + 1)
        if self._faults.strikes(faults.DOWN):
            await self.kill(*self.workers)
            self.tally["downtimes"] += 1
            clock.now += (gap := self.random.choice([MINUTE, HOUR, 3 * HOUR]))
            self._faults.hit_all()
            await self.redis.call("HINCRBYFLOAT", keyspace.uptime(self.service.name), "downtime", gap)
        else:
            clock.now = then
        await self._beat()
        return True

    async def _beat(self):
        """In place of a heartbeat each second."""
        await self.redis.call("HSET", keyspace.uptime(self.service.name), "beat", self.clock.host())

    def _a_record(self):
        return next((table.model_dump_json() for table in self.mirror.tables.values() if table.running), "")

    def _check(self, seen):
        server = self.service.server
        shown, server.shown = server.shown, []
        for each in shown:
            self.network.notice(each)
            self.trace.update(repr((each.kind, each.chat, each.text, each.buttons, each.picture)).encode())
            self.tally["messages"] += 1
            self.tally["reminders"] += each.kind == "send" and "⏰" in each.text
        for each in seen:
            self.trace.update(repr(each).encode())
            self.tally[f"to browsers: {each.kind}"] += 1
        shown = [replace(each, chat=self.service.address(each.chat)) for each in shown]
        self.rifts.follow()
        self._distance.check(shown, seen)
        self._bans.check()
        self._matches.check()
        self._moves.check(shown)
        secrecy.check(self.mirror, shown, self._log.take_lines())
        browsers.check(self.mirror, seen)
        self._memory.check()
        self._guests.check()
        reminders.check(self.mirror, self.clock.furthest)
        standings.check(self.mirror, self.clock.host())
        self._records.check()
        self._queues.check(self.clock.now)
        health.check(server, self._log, self._faults)
        self.mirror.begin_step()

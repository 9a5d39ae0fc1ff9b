"""People who call the use cases directly, on a real Redis, with a clock that the test turns.

There is no chat service and no presenter. The tests see what is returned, stored, reported and refused.
"""

import inspect
from contextlib import contextmanager
from datetime import UTC, datetime
from itertools import count

import pytest

from chatbot.messages.incoming import Chime
from chatbot.partners.offline import OfflinePartner
from chatbot.store import keyspace
from chatbot.store.homes import Group, Identity, Person, PrivateChat
from chatbot.store.records import Record
from chatbot.store.store import Store
from chatbot.usecases.actor import Actor
from chatbot.usecases.refusals import Refused
from chatbot.workers.inbox import Inbox
from chatbot.workers.service import Service
from chatbot.workers.thinker import Thinker
from engine.errors import Illegal
from engine.packs import BUILT_IN
from tests.support.stage import HOUR, RedStarts, soonest

SERVICE = "club"
ALARMS = keyspace.alarms(SERVICE), keyspace.alarms(keyspace.SHARED)
NOON = datetime(2026, 3, 10, 12, tzinfo=UTC).timestamp()  # A Tuesday.


@contextmanager
def refused(why, **facts):
    """Expects a use case's `Why` or the rules' `Reason`, with these facts."""
    with pytest.raises((Refused, Illegal)) as caught:
        yield
    error = caught.value
    assert (error.why if isinstance(error, Refused) else error.reason) is why
    assert {name: getattr(error, name) for name in facts} == facts


class Events(list):
    """What was reported. Each event has been given the `hour` at which it came, counted from noon."""

    def of(self, *kinds):
        return Events(event for event in self if isinstance(event, kinds))

    @property
    def hours(self):
        return [event.hour for event in self]


class Member:
    """One person. Their id is their name in lower case."""

    def __init__(self, club, id_, group=None):
        self._club, self.id, self._group = club, id_, group

    def in_(self, group):
        return Member(self._club, self.id, group)

    async def record(self):
        return await self._club.load(Person, self.id)

    async def do(self, use_case, *arguments, **options):
        async def is_admin_of(group):
            return self._club.admins.get(group.id) == self.id

        async def actor(context):
            sender = await context.work.load(Person, self.id)
            group = self._group and self._group.id
            return Actor(sender, group, as_admin=self.id is None, is_admin_of=is_admin_of)

        return await self._club.do(use_case, *arguments, actor=actor, **options)


class Club:
    def __init__(self, redis):
        self.redis, self.now, self.admins, self._serials = redis, NOON, {}, count()
        self.events = Events()  # Of the last call or wait.
        self.store = Store(redis, SERVICE, lambda: self.now)
        self._service = Service(self.store, RedStarts(1), BUILT_IN, OfflinePartner(), [self])

    async def present(self, transaction, event):
        """The club is the only front end, and merely keeps the events."""
        event.hour = (self.now - NOON) / HOUR
        self.events.append(event)

    async def person(self, name, *, reachable=False, account=None, **fields):
        """A person with no chat. Someone `reachable` has the record of one, which is all that rules ask."""
        person = Person(id=name.lower(), name=name, **fields)
        if reachable:
            chat = PrivateChat(
                id=f"with-{person.id}", owner=person.id, address=name, service=SERVICE, has_buttons=False
            )
            await self._add(chat)
        if reachable or account:
            person.identities = [
                Identity(service=SERVICE, account=account or name, chat=chat.id if reachable else None)
            ]
        await self._add(person)
        return Member(self, person.id)

    async def group(self, admin=None):
        id_ = f"group{next(self._serials)}"
        self.admins[id_] = admin and admin.id
        return await self._add(Group(id=id_, address=id_, service=SERVICE, has_buttons=False))

    async def load(self, kind, id_):
        return await self.store.work().load(kind, id_)

    async def do(self, use_case, *arguments, actor=None, **options):
        """Run a use case in a transaction, and let the AI answer. Records among the arguments are read anew.

        The use case is given `context` and `actor` if it takes them. A refusal commits nothing.
        """
        self.events = Events()
        context = self._service.transaction(self.store.work())
        wanted = inspect.signature(use_case).parameters
        given = [context] * ("context" in wanted) + ([await actor(context)] if "actor" in wanted else [])
        for each in arguments:
            given.append(await context.work.load(type(each), each.id) if isinstance(each, Record) else each)
        answer = use_case(*given, **options)
        answer = await answer if inspect.isawaitable(answer) else answer
        await self.commit(context)
        return answer

    async def commit(self, context):
        await context.present()
        # A commit finishes an item of an inbox, so there must be one.
        await self.store.accept([(str(next(self._serials)), Chime(address="caller"))])
        [claim], _ = await self.store.inbox.claim(1)
        assert await context.work.commit(claim)
        await self._drain(self.store.questions, Thinker(self.store, self._service))

    async def wait(self, seconds):
        """Time passes, and stops at every alarm. Returns what was reported."""
        self.events, end, inbox = Events(), self.now + seconds, Inbox(self._service, None)
        while (due := await soonest(self.redis, ALARMS)) <= end:
            self.now = max(self.now, due)
            await self.store.sweep()
            await self._drain(self.store.inbox, inbox)
            await self._drain(self.store.shared, inbox)
            await self._drain(self.store.questions, Thinker(self.store, self._service))
        self.now = end
        return self.events

    async def _drain(self, queue, job):
        while claims := (await queue.claim(1))[0]:
            while claims[0].items:
                await job.finish_first(claims[0])

    async def _add(self, record):
        work = self.store.work()
        work.add(record)
        await work.write_unchecked()
        return record

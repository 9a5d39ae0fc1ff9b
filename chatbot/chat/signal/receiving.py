"""Reading the daemon's event stream. It has no acknowledgements, so updates stay in memory until stored."""

import asyncio
import logging
import re
from collections import deque
from collections.abc import Callable
from typing import NamedTuple, Protocol

from httpx_sse import ServerSentEvent

from chatbot.chat.signal.daemon import Daemon
from chatbot.chat.signal.envelopes import translate
from chatbot.messages.incoming import Update
from chatbot.messages.platform import Accept, Failed, Outage

CAUGHT_UP_AFTER = 2  # Seconds in which the messages that waited at Signal come in.
FIRST_PAUSE, LONGEST_PAUSE = 0.25, 30
STORE_AGAIN, LAST_CHANCE = 0.25, 5
MOST_HELD = 2_000
_EVENT_ID = re.compile("[!-~]{1,100}")  # It goes back in a header.

log = logging.getLogger(__name__)


class Place(Protocol):
    """Where the id of the last stored event is kept, for whichever process listens next."""

    async def last_event(self) -> str: ...

    async def note_event(self, id_: str) -> None: ...


class _Held(NamedTuple):
    event: str  # Empty before signal-cli 0.14.9.
    update: tuple[str, Update]


class Receiver:
    def __init__(self, daemon: Daemon) -> None:
        self._daemon, self._pause = daemon, FIRST_PAUSE
        self._held: deque[_Held] = deque()
        self._storing: asyncio.Task[None] | None = None
        self._last_event: str | None = None  # None until the store has been asked.
        self._is_behind = False

    async def hear(self, place: Place, accept: Accept, caught_up: Callable[[], None]) -> None:
        await self._find_place(place)
        try:
            await self._read(place, accept, caught_up)
            cause = "The Signal daemon has closed its event stream"
        except (Outage, Failed) as error:
            cause = str(error)
        pause, self._pause = self._pause, min(2 * self._pause, LONGEST_PAUSE)
        raise Outage(cause, pause)

    def is_behind(self) -> bool:
        """Whether it holds updates that Redis could not take."""
        return self._is_behind

    async def finish(self) -> None:
        """Wait a few seconds at shutdown for the updates in memory to be stored."""
        if self._storing:
            await asyncio.wait([self._storing], timeout=LAST_CHANCE)
            self._storing.cancel()
        if self._held:
            log.warning("The bot stops with messages from Signal that are not stored (%d)", len(self._held))

    async def _find_place(self, place: Place) -> None:
        """Load the last event's id, unless ours is newer. Another process may have listened since."""
        try:
            if not self._held:
                self._last_event = _checked(await place.last_event())
        except Outage:
            if self._last_event is None:
                raise

    async def _read(self, place: Place, accept: Accept, caught_up: Callable[[], None]) -> None:
        def settle() -> None:
            self._pause = FIRST_PAUSE
            caught_up()

        self._require_room()
        async with self._daemon.events(self._last_event or "") as events:
            settling = asyncio.get_running_loop().call_later(CAUGHT_UP_AFTER, settle)
            try:
                async for event in events:
                    self._hold(event)
                    # Storing runs in a task of its own, which outlives the stream and the intake's lease.
                    if self._held and (self._storing is None or self._storing.done()):
                        self._storing = asyncio.create_task(self._store(place, accept))
                    self._require_room()
            finally:
                settling.cancel()

    def _require_room(self) -> None:
        """Raise `Outage` when no more can be held. With the stream closed, messages wait at Signal."""
        if len(self._held) >= MOST_HELD:
            raise Outage(f"Signal is not heard until Redis takes the {MOST_HELD} messages that are held")

    def _hold(self, event: ServerSentEvent) -> None:
        """Keep an event's update. The id of an event without one is not noted, since a repeat is harmless."""
        try:
            update = translate(event.data, self._daemon.account) if event.event == "receive" else None
        except Exception:  # Otherwise it would crash the bot, and be replayed at each restart.
            log.exception("An envelope cannot be read, and is skipped")
            return
        if update:
            self._last_event = _checked(event.id)
            self._held.append(_Held(self._last_event, update))

    async def _store(self, place: Place, accept: Accept) -> None:
        while self._held:
            event, update = self._held[0]
            try:
                await accept([update])
                if event:
                    await place.note_event(event)
            except Outage:
                self._is_behind = True
                await asyncio.sleep(STORE_AGAIN)
                continue
            except Exception:
                log.exception("A message from Signal cannot be stored, and is skipped")
            self._held.popleft()
        self._is_behind = False


def _checked(event_id: str) -> str:
    return event_id if _EVENT_ID.fullmatch(event_id) else ""

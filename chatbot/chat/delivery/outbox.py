"""Delivers the first item of a chat's outbox, within the chat service's sending limits."""

import logging
from contextlib import suppress
from hashlib import sha256

from chatbot.chat.context import catalogue_of
from chatbot.chat.delivery.page_links import with_page_link
from chatbot.chat.delivery.pieces import pieces_of, plainer
from chatbot.chat.delivery.slots import Slots
from chatbot.chat.front_end import Chats
from chatbot.chat.presenters.boards import current_board
from chatbot.language.catalogue import Catalogue
from chatbot.messages.incoming import Bounced, Closed, Moved
from chatbot.messages.outgoing import Message, Outgoing, Post, Refresh, Retire, Secret, Vacate
from chatbot.messages.platform import (
    Cut,
    MovedAway,
    NeedsCaptcha,
    Pace,
    Paced,
    Platform,
    TopicClosed,
    Unconfirmed,
    Unreachable,
)
from chatbot.store.homes import Chat, Person
from chatbot.store.items import read_outgoing
from chatbot.store.queues import Claim
from chatbot.store.work import Work
from chatbot.support import metrics
from chatbot.workers.limits import FOR_A_MESSAGE, OWN_FAULTS, PLAIN_FROM
from chatbot.workers.outages import is_up
from chatbot.workers.service import Service

MOVE_PATIENCE = 0.2
REPLIES_WAITING = 2
log = logging.getLogger(__name__)


class Outbox:
    patience = FOR_A_MESSAGE

    def __init__(self, service: Service, chats: Chats, platform: Platform, *, pacing: bool) -> None:
        self._service, self._store, self._platform = service, service.store, platform
        self._chats, self._pacing = chats, pacing

    async def finish_first(self, claim: Claim) -> None:
        try:
            item = read_outgoing(claim.items[0])
        except ValueError:
            await self.give_up(claim)
            return
        work = self._store.work(claim)
        chat = await work.load(Chat, claim.chat)
        is_pushed = (
            isinstance(item, Message) and item.notify and bool(item.table or item.slot or item.reminds_of)
        )
        if chat and is_pushed and (person := await work.load(Person, chat.owner)) and person.push:
            # They hear of it once, in their browser. A service without silent messages gets none.
            item, chat = item.but(notify=False, reminds_of=()), chat if chat.has_buttons else None
        if chat and not _gives_way(item, claim.items[1:], is_scarce=self._pacing and not chat.private):
            pieces = pieces_of(item, self._platform) if isinstance(item, Post | Secret) else [item]
            if len(pieces) > 1:  # Each becomes an item of its own, so that it is paced, and sent once.
                work.send_first(claim, pieces)
            else:
                await self._deliver(work, chat, pieces[0], claim)
        # A chat that has changed meanwhile must not cause a second sending.
        await work.commit(claim, checked=False)

    async def give_up(self, claim: Claim) -> None:
        log.error("A message is set aside", extra={"service": self._platform.name, "chat": claim.chat})
        metrics.SET_ASIDE.labels(self._platform.name, "outbox").inc()
        work = self._store.work(claim)
        work.set_aside(claim)
        with suppress(ValueError):
            if chat := await work.load(Chat, claim.chat):
                _bounce(work, chat, read_outgoing(claim.items[0]))
        await work.commit(claim, checked=False)

    async def _deliver(self, work: Work, chat: Chat, item: Outgoing, claim: Claim) -> None:
        if isinstance(item, Secret) and item.person != chat.owner:
            raise ValueError("a secret is addressed to someone else's chat")
        if chat.reachable:
            wait = await self._store.pace(self._paces(chat, item))
            if wait and isinstance(item, Refresh) and item.marks_only:
                work.send_later(item, wait)  # It steps out of line, so that nothing waits behind it.
                return
            if wait:
                raise Paced(wait)
            is_plain = claim.failed_calls >= PLAIN_FROM or claim.own_faults >= OWN_FAULTS
            try:
                await self._show(work, chat, item, is_plain=is_plain)
                metrics.DELIVERED.labels(self._platform.name).inc()
                return
            except Unconfirmed as unconfirmed:
                if (isinstance(unconfirmed, Cut) and not claim.failed_calls) or not await is_up(
                    self._platform
                ):
                    raise
                metrics.UNCONFIRMED.labels(self._platform.name).inc()
                log.warning("%s. The message counts as sent.", unconfirmed, extra={"chat": chat.id})
                return
            except MovedAway as moved:
                # The message waits, and finds the new address once the inbox has handled this.
                news = Moved(address=chat.address, old=chat.address, new=moved.address)
                await self._store.accept([(f"moved:{news.old}:{news.new}", news)])
                raise Paced(MOVE_PATIENCE) from None
            except TopicClosed:
                if isinstance(item, Post | Refresh):
                    work.report(Closed(address=chat.address, topic=item.topic))
            except NeedsCaptcha:
                await self._remind_in_groups(chat, claim.items)
                raise
            except Unreachable:
                work.report(Closed(address=chat.address))
        _bounce(work, chat, item)

    async def _remind_in_groups(self, chat: Chat, waiting: list[bytes]) -> None:
        """Have the groups repeat the reminders that are held up in a private chat.

        A reminder's id is its digest, so the inbox drops it when the next try finds it still waiting.
        """
        bounces = []
        for raw in waiting:
            with suppress(ValueError):
                if bounce := _bounce_of(chat, read_outgoing(raw)):
                    bounces.append((f"held:{chat.id}:{sha256(raw).hexdigest()}", bounce))
        if bounces:
            await self._store.accept(bounces)

    def _paces(self, chat: Chat, item: Outgoing) -> list[Pace]:
        if not self._pacing:
            return []
        overall, *of_the_chat = self._platform.paces(chat.address, private=chat.private)
        if isinstance(item, Retire | Vacate) and self._platform.can_delete:
            return [overall]
        if isinstance(item, Refresh) and item.marks_only:  # Only while the chat's whole allowance is unspent.
            return [overall, *(pace._replace(burst=1) for pace in of_the_chat)]
        return [overall, *of_the_chat]

    async def _show(self, work: Work, chat: Chat, item: Outgoing, *, is_plain: bool) -> None:
        slots = Slots(work, self._platform, chat, Catalogue((await catalogue_of(work, chat)).language))
        if isinstance(item, Retire | Vacate):
            await slots.retire(item)
        elif message := await self._board(work, chat, item) if isinstance(item, Refresh) else item:
            simple = plainer(message, slots.say, "failed") if is_plain else message
            if simple.text or simple.picture:
                await slots.show(await with_page_link(self._store, self._chats.site, chat, simple))

    async def _board(self, work: Work, chat: Chat, refresh: Refresh) -> Post | Secret | None:
        """Build a board, which is only done now. Return its first piece, and queue any others."""
        board = await current_board(
            self._chats.context(self._service.transaction(work.reader())), chat, refresh
        )
        if board is None:
            return None
        first, *rest = pieces_of(board, self._platform)
        for piece in rest:
            work.send(chat.id, piece)
        return first


def _bounce(work: Work, chat: Chat, item: Outgoing) -> None:
    """Have the groups do the reminding that a private message could not."""
    if bounce := _bounce_of(chat, item):
        work.report(bounce)


def _bounce_of(chat: Chat, item: Outgoing) -> Bounced | None:
    if isinstance(item, Message) and item.reminds_of:
        return Bounced(address=chat.address, tables=item.reminds_of)
    return None


def _gives_way(item: Outgoing, later: list[bytes], *, is_scarce: bool) -> bool:
    """Whether to skip an item: an edit is not worth sending when its slot's next content is already waiting.

    Where sending is scarce, one person's flood must not hold up the game: only their latest replies go.
    """
    is_edit = isinstance(item, Refresh) or (isinstance(item, Post) and item.edit)
    if not isinstance(item, Post | Refresh) or not (is_edit or is_scarce):
        return False
    if isinstance(item, Post) and item.notify:
        return False
    waiting = []
    for raw in later:
        with suppress(ValueError):
            waiting.append(read_outgoing(raw))
    if item.slot:
        return any(_replaces(other, item.slot, is_edit=is_edit) for other in waiting)
    cause = item.cause if isinstance(item, Post) else None
    replies = sum(isinstance(other, Post) and other.cause == cause and not other.slot for other in waiting)
    return cause is not None and replies >= REPLIES_WAITING


def _replaces(later: Outgoing, slot: str, *, is_edit: bool) -> bool:
    if isinstance(later, Retire) or later.slot != slot:
        return False
    if isinstance(later, Refresh):
        return is_edit and not later.marks_only
    return is_edit or not (isinstance(later, Message) and later.edit)

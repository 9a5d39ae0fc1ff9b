"""Sending a message in a form that its chat can take, and replacing the last message of its slot."""

from contextlib import suppress
from dataclasses import dataclass

from chatbot.chat.delivery.choices import with_choices
from chatbot.chat.delivery.pieces import plainer
from chatbot.chat.posts.board import in_words
from chatbot.language.catalogue import Catalogue
from chatbot.messages.buttons import Button
from chatbot.messages.outgoing import Post, Receipt, Retire, Secret, Vacate
from chatbot.messages.platform import CannotEdit, Failed, NoPictures, PicturesForbidden, Platform, Unconfirmed
from chatbot.store.homes import Chat
from chatbot.store.records import About, Menu, Slot
from chatbot.store.work import Work

BOARDS_KEPT = 200  # Of one game in a group. A long game has about 50.


@dataclass
class Slots:
    """Sends, edits and removes one chat's messages, and stores their ids."""

    work: Work
    platform: Platform
    chat: Chat
    say: Catalogue

    async def show(self, message: Post | Secret) -> None:
        work, chat, choices = self.work, self.chat, list[Button]()
        if not self.platform.has_buttons:
            message, choices = with_choices(self.say, message, private=chat.private)
        receipt = await (self._fill(message.slot, message) if message.slot else self._send(message))
        if choices and isinstance(message, Post) and message.personal and message.cause:
            menu = await work.load(Menu, chat.id) or work.add(Menu(id=chat.id, messages=(), choices=()))
            menu.messages += receipt.ids
            menu.personal[message.cause] = tuple(each.data for each in choices)
        elif choices:
            work.put(Menu(id=chat.id, messages=receipt.ids, choices=tuple(each.data for each in choices)))
        elif (
            message.picture
            and not (message.edit or self.platform.has_buttons)
            and await work.load(Menu, chat.id)
        ):
            work.remove(Menu, chat.id)  # A board has moved the chat on.
        if message.table and (chat.private or message.picture or not self.platform.has_buttons):
            await self._note_game(message.table, message.slot, receipt)

    async def retire(self, item: Retire | Vacate) -> None:
        receipt = item.receipt if isinstance(item, Retire) else await self._receipt(item.slot)
        if receipt and receipt.ids and receipt.address == self.chat.address:
            with suppress(CannotEdit):
                await self.platform.retire(receipt, item.past)
        if isinstance(item, Vacate):
            self.work.remove(Slot, Slot.id_of(self.chat.id, item.slot))

    @property
    def _kept_address(self) -> str:
        return "" if self.chat.private else self.chat.address  # A private chat's is its person's account.

    async def _receipt(self, slot: str) -> Receipt | None:
        stored = await self.work.load(Slot, Slot.id_of(self.chat.id, slot))
        is_here = stored and stored.receipt.address == self._kept_address
        return stored.receipt.but(address=self.chat.address) if stored and is_here else None

    async def _note_game(self, table: str, slot: str | None, receipt: Receipt) -> None:
        """Remember which game a message was about, so that a reply to it finds that game."""
        is_board = slot == table and not self.chat.private
        if is_board and (stored := await self.work.load(Slot, Slot.id_of(self.chat.id, table))):
            stored.boards = tuple(dict.fromkeys((*stored.boards, *receipt.ids)))[-BOARDS_KEPT:]
        else:
            for id_ in receipt.ids:
                self.work.put(About(id=About.id_of(self.chat.id, id_), table=table))

    async def _send(self, message: Post | Secret) -> Receipt:
        address, topic = self.chat.address, message.topic if isinstance(message, Post) else ""
        try:
            return await self.platform.send(address, topic, message)
        except NoPictures as cause:
            is_forbidden = isinstance(cause, PicturesForbidden)
            simple = plainer(message, self.say, "forbidden" if is_forbidden else "unsaid")
            receipt = (
                await self.platform.send(address, topic, simple)
                if simple.text
                else Receipt(address=address, ids=())
            )
            return receipt.but(in_words=True)

    async def _fill(self, slot: str, message: Post | Secret) -> Receipt:
        old, receipt = await self._receipt(slot), None
        if old and message.edit:
            with suppress(CannotEdit, NoPictures):
                fitting = in_words(self.say, message, "unsaid") if old.in_words else message
                try:
                    receipt = await self.platform.edit(old, fitting)
                except Unconfirmed as unconfirmed:  # Unlike a send, it is safe to repeat.
                    raise Failed(str(unconfirmed)) from None
        if receipt is None:
            receipt = await self._send(message)
            if old:
                self.work.send(self.chat.id, Retire(receipt=old, past=message.past))
        id_, kept = Slot.id_of(self.chat.id, slot), receipt.but(address=self._kept_address)
        stored = await self.work.load(Slot, id_) or self.work.add(Slot(id=id_, receipt=kept))
        stored.receipt = kept
        return receipt

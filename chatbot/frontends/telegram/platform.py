"""The calls that the bot makes to Telegram."""

import asyncio
import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from telegram import Bot, InputMediaPhoto, LinkPreviewOptions
from telegram.constants import ChatMemberStatus, MessageLimit, ParseMode
from telegram.request import HTTPXRequest

from chatbot.frontends.telegram import menu
from chatbot.frontends.telegram.errors import Rejected, Unchanged, WrongToken, translated
from chatbot.frontends.telegram.markup import defused, to_html, to_keyboard
from chatbot.frontends.telegram.receiving import CarefulRequest
from chatbot.frontends.telegram.updates import WANTED, translate
from chatbot.messages.outgoing import ANSWER_LIMIT, Answer, Message, Receipt
from chatbot.messages.platform import (
    Accept,
    CannotDownload,
    CannotEdit,
    CannotStart,
    Outage,
    Pace,
    Throttled,
    Unreachable,
)
from chatbot.messages.text import length, split
from chatbot.render.drawing import digest, draw

WRONG_TOKEN = "Telegram does not accept CODENAMES_TELEGRAM_TOKEN. Copy it again from @BotFather."
LONG_POLL = 25
BATCH = 100
_TOKEN = re.compile(r"[0-9]+:[A-Za-z0-9_-]+")
_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)
log = logging.getLogger(__name__)


class Telegram:
    name = "telegram"
    has_buttons = True

    def __init__(self, token: str, api_url: str) -> None:
        token = token.strip()
        if not _TOKEN.fullmatch(token):
            raise CannotStart(WRONG_TOKEN)
        request = HTTPXRequest(read_timeout=20, pool_timeout=20)
        self._bot = Bot(
            token,
            f"{api_url}/bot",
            f"{api_url}/file/bot",
            request=request,
            get_updates_request=CarefulRequest(),
        )
        self._offset: int | None = None

    @property
    def username(self) -> str:
        return self._bot.username

    async def open(self) -> None:
        with _listening():
            await self._bot.initialize()
            await self._bot.delete_webhook()  # Telegram refuses to be polled while one is set.
        try:
            with translated():
                await menu.register(self._bot)
        except (Rejected, Unreachable, Throttled):
            log.warning("Telegram did not take the command menu. Commands work without it.")

    async def close(self) -> None:
        await self._bot.shutdown()

    async def poll(self, accept: Accept, wait: bool) -> bool:
        """The next call acknowledges this batch, so the offset moves only once it is stored."""
        with _listening():
            batch = await self._bot.get_updates(self._offset, BATCH, LONG_POLL if wait else 0, WANTED)
        translations = ((theirs.update_id, translate(theirs, self._bot.bot)) for theirs in batch)
        ours = [(f"{self._bot.id}:{id_}", update) for id_, update in translations if update]
        if ours:
            await accept(ours)
        # Ids start again at random after an idle week, so no offset is kept longer than it is needed.
        self._offset = batch[-1].update_id + 1 if batch else None
        return len(batch) < BATCH

    def paces(self, address: str, *, private: bool) -> list[Pace]:
        """Telegram allows about 30 a second in all, 1 a second in a chat and 20 a minute in a group."""
        paces = [Pace("all", 1 / 25, 5), Pace(f"chat:{address}", 1, 3)]
        return paces if private else [*paces, Pace(f"group:{address}", 5, 5)]

    async def send(self, address: str, topic: str, message: Message) -> Receipt:
        text, keyboard = defused(message.text), to_keyboard(message.buttons, self.username)
        thread, ids = int(topic) if topic else None, []
        as_caption = message.picture is not None and length(text) <= MessageLimit.CAPTION_LENGTH
        pieces = [] if as_caption else split(text, MessageLimit.MAX_TEXT_LENGTH)
        with translated():
            if message.picture:
                photo = await self._bot.send_photo(
                    address,
                    await asyncio.to_thread(draw, message.picture),
                    caption=to_html(text) if as_caption else None,
                    parse_mode=ParseMode.HTML,
                    reply_markup=keyboard if as_caption else None,
                    disable_notification=not (message.notify and as_caption),
                    message_thread_id=thread,
                )
                ids.append(str(photo.message_id))
            for place, piece in enumerate(pieces, 1):
                sent = await self._bot.send_message(
                    address,
                    to_html(piece),
                    parse_mode=ParseMode.HTML,
                    reply_markup=keyboard if place == len(pieces) else None,
                    disable_notification=not (message.notify and place == 1),
                    message_thread_id=thread,
                    link_preview_options=_NO_PREVIEW,
                )
                ids.append(str(sent.message_id))
        return Receipt(
            address=address, ids=tuple(ids), picture=digest(message.picture), has_buttons=bool(keyboard)
        )

    async def edit(self, receipt: Receipt, message: Message) -> Receipt:
        text, picture = defused(message.text), message.picture
        limit = MessageLimit.CAPTION_LENGTH if picture else MessageLimit.MAX_TEXT_LENGTH
        if len(receipt.ids) > 1 or length(text) > limit or bool(picture) != bool(receipt.picture):
            raise CannotEdit
        chat, id_, markup = receipt.address, int(receipt.ids[0]), to_html(text)
        keyboard = to_keyboard(message.buttons, self.username)
        with suppress(Unchanged), translated():
            if picture is None:
                await self._bot.edit_message_text(
                    markup,
                    chat,
                    id_,
                    parse_mode=ParseMode.HTML,
                    reply_markup=keyboard,
                    link_preview_options=_NO_PREVIEW,
                )
            elif digest(picture) == receipt.picture:
                await self._bot.edit_message_caption(
                    chat, id_, caption=markup, parse_mode=ParseMode.HTML, reply_markup=keyboard
                )
            else:
                media = InputMediaPhoto(await asyncio.to_thread(draw, picture), markup, ParseMode.HTML)
                await self._bot.edit_message_media(media, chat, id_, reply_markup=keyboard)
        return receipt.but(picture=digest(picture), has_buttons=bool(keyboard))

    async def remove_buttons(self, receipt: Receipt) -> None:
        with suppress(Unchanged, Rejected), translated():
            await self._bot.edit_message_reply_markup(receipt.address, int(receipt.ids[-1]))

    async def answer(self, press: str, answer: Answer) -> None:
        # Telegram refuses an answer to an old press, which does no harm.
        with suppress(Rejected, Unreachable), translated():
            await self._bot.answer_callback_query(press, answer.text[:ANSWER_LIMIT] or None, answer.popup)

    async def is_admin(self, address: str, account: str) -> bool:
        with suppress(Rejected, Unreachable), translated():
            member = await self._bot.get_chat_member(address, int(account))
            return member.status in (ChatMemberStatus.OWNER, ChatMemberStatus.ADMINISTRATOR)
        return False

    async def download(self, file: str, most_bytes: int) -> bytes:
        # The library takes a file that has gone for a wrong token.
        with suppress(Rejected, Unreachable, WrongToken), translated():
            found = await self._bot.get_file(file)
            if (found.file_size or 0) <= most_bytes:
                return bytes(await found.download_as_bytearray())
        raise CannotDownload


@contextmanager
def _listening() -> Iterator[None]:
    """For calls that concern no chat: any failure but a wrong token is waited out."""
    try:
        with translated():
            yield
    except WrongToken:
        raise CannotStart(WRONG_TOKEN) from None
    except (Rejected, Unreachable):
        raise Outage("Telegram refuses to hand over updates") from None

"""The calls that the bot makes to Telegram."""

import asyncio
import logging
import re
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from telegram import Bot, InputFile, InputMediaPhoto, LinkPreviewOptions, Update
from telegram.constants import MessageLimit, ParseMode

from chatbot.chat.pictures.board import is_quick
from chatbot.chat.pictures.drawing import digest, draw
from chatbot.chat.telegram import menu
from chatbot.chat.telegram.errors import Rejected, Unchanged, WrongToken, translated
from chatbot.chat.telegram.markup import defused, to_html, to_keyboard
from chatbot.chat.telegram.receiving import READ, CarefulRequest, read
from chatbot.chat.telegram.sending import ThriftyRequest
from chatbot.chat.telegram.updates import WANTED, translate
from chatbot.messages import incoming
from chatbot.messages.outgoing import ANSWER_LIMIT, Answer, Drawing, Message, Picture, Receipt
from chatbot.messages.platform import (
    Accept,
    CannotDownload,
    CannotEdit,
    CannotStart,
    Failed,
    Outage,
    Pace,
    ServiceDown,
    Throttled,
    Unreachable,
)
from chatbot.messages.text import Text, length, split

WRONG_TOKEN = "Telegram does not accept CODENAMES_TELEGRAM_TOKEN. Copy it again from @BotFather."
LONG_POLL = 25
WEBHOOK_CHECK = 10
WEBHOOK_DOUBT = 120  # Seconds for which a failed delivery counts, while updates are waiting.
BATCH = 100
QUICK = 10  # Seconds to wait for a call that does no harm if it is made twice.
_TOKEN = re.compile(r"[0-9]+:[A-Za-z0-9_-]+")
NO_MENU = "cu"  # Church Slavonic.
_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)
log = logging.getLogger(__name__)


class Webhook(NamedTuple):
    url: str
    secret: str


class Telegram:
    name = "telegram"
    has_buttons = can_delete = True

    def __init__(self, token: str, api_url: str) -> None:
        token = token.strip()
        if not _TOKEN.fullmatch(token):
            raise CannotStart(WRONG_TOKEN)
        self._bot = Bot(
            token,
            f"{api_url}/bot",
            f"{api_url}/file/bot",
            request=ThriftyRequest(),
            get_updates_request=CarefulRequest(),
        )
        self._offset: int | None = None

    @property
    def username(self) -> str:
        return self._bot.username

    @property
    def hears_every_command(self) -> bool:
        """False in privacy mode, where a bare command is lost once another bot has posted in the group."""
        return bool(self._bot.bot.can_read_all_group_messages)

    @property
    def has_main_app(self) -> bool:
        """Whether the host has set the Main Mini App in BotFather, which a group's button needs."""
        return bool(self._bot.bot.has_main_web_app)

    def _keyboard(self, message: Message) -> dict[str, str] | None:
        return to_keyboard(message.buttons, self.username, has_main_app=self.has_main_app)

    async def check(self) -> None:
        """Raise `CannotStart` if the token is wrong. It changes nothing at Telegram."""
        with _listening():
            await self._bot.initialize()

    async def open(self, webhook: Webhook | None = None) -> None:
        await self.check()
        with _listening():
            if webhook:
                await self._set(webhook)
            else:
                await self._bot.delete_webhook()  # Telegram refuses to be polled while one is set.
        try:
            with translated():
                await menu.register(self._bot)
        except (Failed, Unreachable, Throttled):
            log.warning("Telegram did not take the command menu. Commands work without it.")

    async def close(self) -> None:
        await self._bot.shutdown()

    async def hear(self, accept: Accept, caught_up: Callable[[], None]) -> None:
        while not await self.poll(accept, False):
            pass
        caught_up()
        while True:
            await self.poll(accept, True)

    async def poll(self, accept: Accept, wait: bool) -> bool:
        """Fetch and store a batch of updates, and return whether it was the last one waiting.

        The next call acknowledges this batch, so the offset moves only once it is stored.
        """
        with _listening():
            batch = await self._bot.get_updates(self._offset, BATCH, LONG_POLL if wait else 0, WANTED)
        await self._store(accept, [each.api_kwargs[READ] for each in batch])
        # Ids start again at random after an idle week, so no offset is kept longer than it is needed.
        self._offset = batch[-1].update_id + 1 if batch else None
        return len(batch) < BATCH

    async def take(self, accept: Accept, update: dict[str, Any]) -> None:
        """Store an update that came by webhook."""
        await self._store(accept, [read(update)])

    async def watch_webhook(self, webhook: Webhook, accept: Accept, caught_up: Callable[[], None]) -> None:
        """Keep checking that updates get through to the webhook.

        Any worker may get them, so the intake only watches.
        """
        while True:
            with _listening():
                info = await self._bot.get_webhook_info()
                if info.url != webhook.url:
                    log.warning("Another program with this token took the webhook away. It is set again.")
                    await self._set(webhook)
            failed_at = info.last_error_date.timestamp() if info.last_error_date else 0
            if info.pending_update_count and time.time() - failed_at < WEBHOOK_DOUBT:
                raise Outage("Telegram's updates are not getting through to the webhook", WEBHOOK_CHECK)
            if info.pending_update_count < BATCH:
                caught_up()
            await asyncio.sleep(WEBHOOK_CHECK)

    async def _store(self, accept: Accept, batch: Sequence[Update]) -> None:
        translations = ((theirs.update_id, self._translated(theirs)) for theirs in batch)
        if ours := [(f"{self._bot.id}:{id_}", update) for id_, update in translations if update]:
            await accept(ours)

    def _translated(self, theirs: Update) -> incoming.Update | None:
        try:
            return translate(theirs, self._bot.bot)
        except Exception:  # It would come again at every poll.
            log.exception("update %s cannot be read, and is skipped", theirs.update_id)
            return None

    async def _set(self, webhook: Webhook) -> None:
        try:
            with translated():
                await self._bot.set_webhook(webhook.url, allowed_updates=WANTED, secret_token=webhook.secret)
        except Rejected:
            raise CannotStart(
                "Telegram does not accept CODENAMES_WEBHOOK_URL. It must be public, and https."
            ) from None

    def paces(self, address: str, *, private: bool) -> list[Pace]:
        """Return the sending limits.

        Telegram allows about 30 a second in all, 1 a second in a chat and 20 a minute in a group.
        """
        paces = [Pace("all", 1 / 25, 5), Pace(f"chat:{address}", 1, 3)]
        return paces if private else [*paces, Pace(f"group:{address}", 4, 5)]

    def private_address(self, account: str) -> None:
        """Return None, since a Telegram bot cannot open a private chat."""

    def pieces(self, text: Text) -> list[Text]:
        return split(defused(text), MessageLimit.MAX_TEXT_LENGTH)

    def fits_a_picture(self, text: Text) -> bool:
        return length(defused(text)) <= MessageLimit.CAPTION_LENGTH

    async def is_up(self) -> bool:
        """Delete a menu that the bot never sets. The Bot API server would answer `getMe` from memory."""
        try:
            with suppress(Throttled, Rejected), translated():  # These are answers too.
                await self._bot.delete_my_commands(language_code=NO_MENU)
        except (Outage, Failed):
            return False
        return True

    async def send(self, address: str, topic: str, message: Message) -> Receipt:
        markup, keyboard = to_html(defused(message.text)), self._keyboard(message)
        options: dict[str, Any] = {
            "parse_mode": ParseMode.HTML,
            "api_kwargs": keyboard,
            "disable_notification": not message.notify,
            "message_thread_id": int(topic) if topic else None,
        }
        with translated():
            if message.picture:
                sent = await self._bot.send_photo(
                    address, await _drawn(message.picture), markup or None, **options
                )
            elif message.document:
                # A byte order mark helps a phone to show plain text, and JSON must not have one.
                encoding = "utf-8-sig" if message.document_type == "text/plain" else "utf-8"
                file = InputFile(message.document.encode(encoding), message.document_name)
                sent = await self._bot.send_document(address, file, markup, **options)
            else:
                sent = await self._bot.send_message(
                    address, markup, link_preview_options=_NO_PREVIEW, **options
                )
        return Receipt(
            address=address,
            ids=(str(sent.message_id),),
            picture=digest(message.picture),
            has_buttons=bool(keyboard),
        )

    async def edit(self, receipt: Receipt, message: Message) -> Receipt:
        text, picture = defused(message.text), message.picture
        limit = MessageLimit.CAPTION_LENGTH if picture else MessageLimit.MAX_TEXT_LENGTH
        if len(receipt.ids) > 1 or length(text) > limit or bool(picture) != bool(receipt.picture):
            raise CannotEdit
        chat, id_, markup = receipt.address, int(receipt.ids[0]), to_html(text)
        keyboard = self._keyboard(message)
        with suppress(Unchanged), translated():
            if picture is None:
                await self._bot.edit_message_text(
                    markup,
                    chat,
                    id_,
                    parse_mode=ParseMode.HTML,
                    api_kwargs=keyboard,
                    read_timeout=QUICK,
                    link_preview_options=_NO_PREVIEW,
                )
            elif digest(picture) == receipt.picture:
                await self._bot.edit_message_caption(
                    chat,
                    id_,
                    caption=markup,
                    parse_mode=ParseMode.HTML,
                    api_kwargs=keyboard,
                    read_timeout=QUICK,
                )
            else:
                media = InputMediaPhoto(await _drawn(picture), markup, ParseMode.HTML)
                await self._bot.edit_message_media(media, chat, id_, api_kwargs=keyboard, read_timeout=QUICK)
        return receipt.but(picture=digest(picture), has_buttons=bool(keyboard))

    async def retire(self, receipt: Receipt, past: Text) -> None:
        chat, last = receipt.address, int(receipt.ids[-1])
        with suppress(Rejected, Unreachable), translated():  # Telegram refuses after two days.
            for id_ in receipt.ids:
                await self._bot.delete_message(chat, int(id_))
            return
        markup = to_html(defused(past))
        with suppress(Unchanged, Rejected), translated():
            if not past:
                await self._bot.edit_message_reply_markup(chat, last)
            elif receipt.picture and len(receipt.ids) == 1:
                await self._bot.edit_message_caption(chat, last, caption=markup, parse_mode=ParseMode.HTML)
            else:
                await self._bot.edit_message_text(markup, chat, last, parse_mode=ParseMode.HTML)

    async def answer(self, press: str, answer: Answer) -> None:
        # Telegram refuses an answer to an old press, which does no harm.
        with suppress(Rejected, Unreachable), translated():
            await self._bot.answer_callback_query(
                press, answer.text[:ANSWER_LIMIT] or None, answer.popup, read_timeout=QUICK
            )

    async def is_admin(self, address: str, account: str) -> bool:
        # Only a bot that is itself an admin is sure to be told about one member.
        with suppress(Rejected, Unreachable), translated():
            admins = await self._bot.get_chat_administrators(address, read_timeout=QUICK)
            return int(account) in (admin.user.id for admin in admins)
        return False

    async def members(self, address: str) -> None:
        """Return None, since Telegram reports each member who leaves instead of listing them."""

    async def download(self, file: str, most_bytes: int) -> bytes:
        # The library takes a file that has gone for a wrong token.
        with suppress(Rejected, Unreachable, WrongToken), translated():
            found = await self._bot.get_file(file, read_timeout=QUICK)
            if (found.file_size or 0) <= most_bytes:
                return bytes(await found.download_as_bytearray(read_timeout=QUICK))
        raise CannotDownload


async def _drawn(drawing: Drawing) -> bytes:
    # A board takes about a millisecond, too little to be worth a thread. A chart or a map takes dozens.
    return (
        draw(drawing)
        if isinstance(drawing, Picture) and is_quick(drawing)
        else await asyncio.to_thread(draw, drawing)
    )


@contextmanager
def _listening() -> Iterator[None]:
    """Translate the errors of calls that concern no chat. Any failure but a wrong token is waited out."""
    try:
        with translated():
            yield
    except WrongToken:
        raise CannotStart(WRONG_TOKEN) from None
    except Unreachable:
        raise ServiceDown("Telegram refuses to hand over updates") from None
    except Failed as failure:
        raise ServiceDown(str(failure)) from None

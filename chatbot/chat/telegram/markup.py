"""Turning our text and buttons into Telegram's."""

import html
import json
import re
from urllib.parse import quote, urlencode

from chatbot.messages.buttons import Button, Keyboard
from chatbot.messages.text import Span, Text

_STYLES = {"red": "danger", "blue": "primary", "green": "success"}
# Telegram turns @name, /command, #tag and example.com into links by itself, whatever the markup says.
_LINK_STARTS = re.compile(r"((?<![\w<])[@/#$]|(?<=\w)\.|:(?=//))(?=[\w/])")
_WORD_JOINER = "\u2060"


def defused(text: Text) -> Text:
    """Return the text with an invisible break in anything typed that would become a link or a mention."""
    return tuple(
        span.but(text=_LINK_STARTS.sub(rf"\1{_WORD_JOINER}", span.text))
        if span.typed and _LINK_STARTS.search(span.text)
        else span
        for span in text
    )


def to_html(text: Text) -> str:
    return "".join(map(_span, text))


def to_keyboard(buttons: Keyboard, username: str, *, has_main_app: bool = False) -> dict[str, str] | None:
    """Return buttons as a call's `api_kwargs`. The library's own classes are slow to turn into JSON."""
    if not buttons:
        return None
    rows = [[_button(button, username, has_main_app=has_main_app) for button in row] for row in buttons]
    return {"reply_markup": json.dumps({"inline_keyboard": rows}, separators=(",", ":"))}


def _span(span: Span) -> str:
    markup = html.escape(span.text, quote=False)
    if span.mention:
        markup = f'<a href="tg://user?id={span.mention}">{markup}</a>'
    return f"<b>{markup}</b>" if span.bold else markup


def _button(button: Button, username: str, *, has_main_app: bool) -> dict[str, object]:
    if button.is_mini_app:
        return {"text": button.label, "web_app": {"url": button.url}}
    if button.start_app and has_main_app:
        return {"text": button.label, "url": f"https://t.me/{username}?startapp={button.start_app}"}
    if button.start or button.url:
        link = f"https://t.me/{username}?{'startgroup' if button.to_group else 'start'}={button.start}"
        if button.share:
            link = "https://t.me/share/url?" + urlencode({"url": link, "text": button.share}, quote_via=quote)
        return {"text": button.label, "url": button.url or link}
    fields: dict[str, object] = {"text": button.label, "callback_data": button.data}
    return fields | {"style": _STYLES[button.style]} if button.style else fields

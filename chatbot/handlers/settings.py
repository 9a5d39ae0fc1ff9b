"""A chat's settings."""

from collections.abc import Callable

from chatbot.commands.durations import read_duration
from chatbot.commands.times import read_zone
from chatbot.handlers import chimes, waiting
from chatbot.handlers.context import Request
from chatbot.messages.refusal import Refusal
from chatbot.messages.text import Text, lines, paragraphs
from engine.variant import Coverer


def _read_cover(text: str) -> Coverer:
    if text not in list(Coverer):
        raise Refusal("setting-cover")
    return Coverer(text)


def _read_switch(text: str) -> bool:
    if text not in ("on", "off", "yes", "no"):
        raise Refusal("setting-on-or-off")
    return text in ("on", "yes")


READERS: dict[str, Callable[[str], object]] = {
    "remind": read_duration,
    "timer": read_duration,
    "timezone": lambda text: None if text == "off" else read_zone(text),
    "cover": _read_cover,
    "multiword": _read_switch,
    "digest": _read_switch,
}
DURATIONS = ("remind", "timer")


async def settings(request: Request) -> None:
    if request.chat.private:
        await _solo_reminders(request)
        return
    say = request.say
    if not request.command.words:
        rows = (_line(request, name) for name in READERS)
        request.reply(paragraphs(lines(say("settings-title"), *rows), say("settings-how")))
        return
    name, *rest = request.command.words
    name = name.rstrip(":=")
    if name not in READERS:
        raise Refusal("setting-unknown", word=name)
    value = READERS[name](" ".join(rest).lstrip(":= "))
    tables = await request.tables_in(request.chat)
    if name == "cover" and any(table.running for table in tables):
        raise Refusal("setting-cover-fixed")
    await request.require_say_over_settings()
    setattr(request.chat.settings, name, value)
    if name == "digest":
        chimes.set_chime(request, request.chat, chimes.next_digest(request.now) if value else None)
    await waiting.arm_all(request, tables)
    request.reply(say("settings-changed", setting=_line(request, name)))


async def _solo_reminders(request: Request) -> None:
    """The only setting of a private chat."""
    own, (name, *rest) = request.chat.settings, request.command.words or ["remind"]
    if name.rstrip(":=") != "remind":
        raise Refusal("setting-of-groups")
    if value := " ".join(rest).lstrip(":= "):
        own.remind = own.remind if value in ("on", "off") else read_duration(value)
        own.solo_reminders = value != "off"
        await waiting.arm_all(request, await request.tables_in(request.chat))
    request.reply(request.say("solo-reminders", on=own.solo_reminders, time=request.say.duration(own.remind)))


def _line(request: Request, name: str) -> Text:
    value = getattr(request.chat.settings, name)
    return request.say(
        f"settings-{name}",
        value=request.say.duration(value) if name in DURATIONS else value,
        unset=value is None,
    )

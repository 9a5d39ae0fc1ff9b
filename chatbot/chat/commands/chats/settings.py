"""`/settings`: showing and changing a group's settings, or in private the sender's own."""

from collections.abc import Callable

from chatbot.chat.commands.chats import chimes
from chatbot.chat.commands.people import preferences
from chatbot.chat.commands.request.panel import Panel
from chatbot.chat.commands.request.request import Request
from chatbot.chat.commands.request.sending import toast
from chatbot.chat.grammar import Command, Verb
from chatbot.chat.options import choose
from chatbot.chat.posts.zones import clock_in, common_zones
from chatbot.messages.buttons import Keyboard
from chatbot.messages.refusal import Refusal
from chatbot.messages.text import Text, join, lines, paragraphs
from chatbot.parsing.durations import read_duration
from chatbot.parsing.times import read_zone
from chatbot.usecases.people.quiet_hours import zone_of
from chatbot.usecases.tables.settings import change_settings
from chatbot.wording.decks import ticked
from engine.variant import TURNS, Coverer


def _read_cover(text: str) -> Coverer:
    if coverer := choose(text, Coverer):
        return coverer
    raise Refusal("setting-cover")


def _read_switch(text: str) -> bool:
    if choice := choose(text, ("on", "off", "yes", "no")):
        return choice in ("on", "yes")
    raise Refusal("setting-on-or-off")


def _read_turns(text: str) -> int:
    if text in map(str, TURNS):
        return int(text)
    raise Refusal("setting-turns", fewest=TURNS[0], most=TURNS[-1])


READERS: dict[str, Callable[[str], object]] = {
    "remind": read_duration,
    "timer": read_duration,
    "autotimer": _read_switch,
    "timezone": lambda text: None if choose(text, ["off"]) else read_zone(text),
    "cover": _read_cover,
    "turns": _read_turns,
    "multiword": _read_switch,
    "digest": _read_switch,
}
DURATIONS = {  # With their usual values.
    "remind": ("10m", "30m", "1h", "2h", "6h", "1d"),
    "timer": ("2m", "10m", "1h", "3h", "8h", "1d"),
}
OF_GROUPS = ("timezone", "digest")
SOLO_REMINDERS = ("2h", "6h", "1d", "3d")


async def settings(request: Request) -> None:
    word, *rest = request.command.words or [""]
    name, value = choose(word.rstrip(":="), READERS), " ".join(rest).lstrip(":= ")
    if request.chat.private and name == "timezone":
        request.command = Command(Verb.TIMEZONE, value)
        await preferences.timezone(request)
    elif request.chat.private and name in OF_GROUPS:
        raise Refusal("setting-of-groups")
    elif request.chat.private and name == "remind":
        await _own_reminders(request, value)
    elif not word:
        _show_all(request)
    elif name is None:
        raise Refusal("setting-unknown", word=word.rstrip(":="))
    elif value and name in DURATIONS:
        await _change(request, name, read_duration(value, request.say.language))
    elif value:
        await _change(request, name, READERS[name](value))
    else:
        _offer_values(request, name)


def _show_all(request: Request) -> None:
    say, panel = request.say, Panel(request)
    private = request.chat.private
    names = [name for name in READERS if not (private and name in OF_GROUPS)]
    text = lines(say("settings-title", private=private), *(_line(request, name) for name in names))
    text = lines(text, _solo_line(request) if private else ())
    choices = ((say.label(f"setting-name-{name}"), Command.of(Verb.SETTINGS, name)) for name in names)
    panel.show(paragraphs(text, say("settings-how")), panel.buttons(choices))


def _offer_values(request: Request, name: str) -> None:
    say, panel, current = request.say, Panel(request), getattr(request.home.settings, name)
    how: Text = ()
    if name in DURATIONS:
        labels, how = _durations(request, name, DURATIONS[name]), say("settings-other-time", name=name)
    elif name == "timezone":
        labels, how = common_zones(say, request.now), say("settings-other-zone")
        labels |= {"off": say.label("button-no-zone")} if current else {}
    elif name == "turns":
        labels = {str(turns): say.label("button-turns", turns=turns) for turns in TURNS}
    elif name == "cover":
        labels = {who: say.label("button-coverer", who=who) for who in Coverer}
    else:
        labels = {"on": say.label("button-on"), "off": say.label("button-off")}
    chosen = next((value for value in labels if READERS[name](value) == current), None)
    buttons = _value_buttons(panel, name, labels, chosen)
    panel.show(paragraphs(_line(request, name), how), buttons + _back(request, panel))


async def _change(request: Request, name: str, value: object) -> None:
    say, panel, home = request.say, Panel(request), request.home
    wanted = home.settings.model_copy(update={name: value})
    is_held = name in await change_settings(request, request.actor, home, wanted)
    if name == "digest":
        chimes.set_chime(request, request.chat, chimes.next_digest(request.now) if value else None)
    text = say("settings-changed", setting=_line(request, name))
    text = lines(text, say("setting-from-next-game") if is_held else ())
    if name == "timezone" and isinstance(value, str):
        text = join(" ", [text, say("settings-time-there", time=clock_in(zone_of(value), request.now))])
    toast(request, text)
    panel.show(text, _back(request, panel))


async def _own_reminders(request: Request, value: str) -> None:
    """Show or change a person's reminders. Their time also serves the games that they invite others to."""
    say, panel, own = request.say, Panel(request), request.home.settings
    if value:
        switch = choose(value, ("on", "off"))
        remind = own.remind if switch else read_duration(value, say.language)
        own = own.model_copy(update={"remind": remind, "solo_reminders": switch != "off"})
        await change_settings(request, request.actor, request.home, own)
    labels = _durations(request, "remind", SOLO_REMINDERS) | {"off": say.label("button-off")}
    usual = next((time for time in SOLO_REMINDERS if read_duration(time) == own.remind), None)
    buttons = _value_buttons(panel, "remind", labels, usual if own.solo_reminders else "off")
    text = lines(_solo_line(request), say("friends-reminders", time=say.duration(own.remind)))
    toast(request, text)
    if value and not panel.is_tapped:
        panel.show(text)
    else:
        how = say("settings-other-time", name="remind")
        panel.show(paragraphs(text, how), buttons + _back(request, panel))


def _solo_line(request: Request) -> Text:
    own = request.home.settings
    return request.say("solo-reminders", on=own.solo_reminders, time=request.say.duration(own.remind))


def _durations(request: Request, name: str, values: tuple[str, ...]) -> dict[str, str]:
    say = request.say
    return {
        value: say.label("button-time", time=say.duration(read_duration(value)), is_wait=name == "remind")
        for value in values
    }


def _value_buttons(panel: Panel, name: str, labels: dict[str, str], chosen: str | None) -> Keyboard:
    choices = (
        (ticked(label, is_chosen=value == chosen), Command.of(Verb.SETTINGS, name, value))
        for value, label in labels.items()
    )
    return panel.buttons(choices, 3 if name in (*DURATIONS, "turns") else 2)


def _back(request: Request, panel: Panel) -> Keyboard:
    back = (request.say.label("button-all-settings"), Command(Verb.SETTINGS))
    return panel.buttons([back] if panel.is_tapped else [])


def _line(request: Request, name: str) -> Text:
    value = getattr(request.home.settings, name)
    shown = request.say.duration(value) if name in DURATIONS else value
    return request.say(f"settings-{name}", value=shown, unset=value is None)

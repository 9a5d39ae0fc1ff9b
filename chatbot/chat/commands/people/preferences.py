"""`/timezone`, `/quiet` and `/away`."""

from datetime import date

from chatbot.chat.commands.request.panel import Panel
from chatbot.chat.commands.request.request import Request
from chatbot.chat.commands.request.sending import addressed, reply
from chatbot.chat.grammar import Command, Verb
from chatbot.chat.options import Options, choose
from chatbot.chat.posts.scene import command_button
from chatbot.chat.posts.zones import clock_in, common_zones
from chatbot.language.catalogue import LANGUAGES
from chatbot.messages.outgoing import Answer
from chatbot.messages.refusal import Refusal
from chatbot.messages.text import Text, join, lines, paragraphs, plain
from chatbot.parsing.days import read_coming_day
from chatbot.parsing.durations import read_duration
from chatbot.parsing.times import half_a_day_later, read_hours, read_zone
from chatbot.parsing.typed_words import PHRASES
from chatbot.usecases.people import days
from chatbot.usecases.people.preferences import (
    set_away,
    set_away_until,
    set_quiet_hours,
    set_quiet_weekends,
    set_zone,
)
from chatbot.usecases.people.quiet_hours import NIGHT, zone_of


async def timezone(request: Request) -> None:
    person, text = request.person, _argument(request, "off")
    say, panel = request.say, Panel(request)
    if text:
        await set_zone(request, request.actor, None if text == "off" else read_zone(text))
    state = await addressed(request, lines(_zone(request), _quiet(request)))
    if not text:
        zones = common_zones(say, request.now) | ({"off": say.label("button-no-zone")} if person.zone else {})
        choices = ((label, Command.of(Verb.TIMEZONE, zone)) for zone, label in zones.items())
        panel.show(paragraphs(state, say("zone-how")), panel.buttons(choices))
    elif panel.is_tapped and not request.chat.private:  # The buttons stay, for the others.
        request.answer = Answer(text=plain(_zone(request)), popup=True)
    else:
        panel.show(state)


async def quiet(request: Request) -> None:
    person, text = request.person, _argument(request, "on", "off")
    options = Options(request.command)
    if options.take_flag("weekends"):
        is_on = options.take(("on", "off")) != "off"
        options.finish("hours-unreadable")
        await set_quiet_weekends(request, request.actor, is_on=is_on)
    elif night := half_a_day_later(text):
        raise _which_hours(request, night, read_hours(text))
    elif text:
        hours = None if text == "off" else NIGHT if text == "on" else read_hours(text)
        await set_quiet_hours(request, request.actor, hours)
        await set_quiet_weekends(request, request.actor, is_on=person.quiet_weekends and hours is not None)
    zone = join(" ", [_zone(request), () if person.zone else request.say("zone-set-one")])
    weekends = request.say("quiet-weekends", on=person.quiet_weekends)
    needs_zone = person.quiet_weekends or not person.never_quiet
    reply(request, await addressed(request, lines(_quiet(request), weekends, zone if needs_zone else ())))


async def away(request: Request) -> None:
    person, say, text = request.person, request.say, _argument(request, "off")
    if day := _day_in(request, text):
        await set_away_until(request, request.actor, day)
    elif text:
        await set_away(request, request.actor, None if text == "off" else read_duration(text, say.language))
    left = (person.away_until or 0) - request.now
    if left <= 0 and not text:
        raise Refusal("away-how-long")
    state = say("away", time=say.duration(left)) if left > 0 else say("away-off")
    reply(request, await addressed(request, state))


def _day_in(request: Request, text: str) -> date | None:
    """Return the day that a text names. None if it names none, and so may be a length of time."""
    try:
        return read_coming_day(
            text, days.today(request, request.person), (request.person.language, *LANGUAGES)
        )
    except Refusal:
        if text.partition(" ")[0] in PHRASES["until"]:
            raise
        return None


def _which_hours(request: Request, night: tuple[int, int], as_typed: tuple[int, int]) -> Refusal:
    """Return the question whether hours were meant on a twelve-hour clock."""
    rows = []
    for first, last in (night, as_typed):
        start, end, length = _clock(first), _clock(last), request.say.duration((last - first) % 1440 * 60)
        label = request.say.label("button-hours", start=start, end=end, length=length)
        rows.append((command_button(label, Command.of(Verb.QUIET, f"{start}-{end}")),))
    return Refusal("quiet-which", tuple(rows), night=_clock(night[0]), day=_clock(as_typed[0]))


def _clock(minute: int) -> str:
    return f"{minute // 60:02}:{minute % 60:02}"


def _argument(request: Request, *choices: str) -> str:
    text = " ".join(request.command.words)
    return choose(text, choices) or text


def _zone(request: Request) -> Text:
    zone = request.person.zone
    if zone is None:
        return request.say("zone-unset")
    return request.say("zone", zone=zone, time=clock_in(zone_of(zone), request.now))


def _quiet(request: Request) -> Text:
    person = request.person
    if person.never_quiet:
        return request.say("quiet-off")
    start, end = map(_clock, person.quiet or NIGHT)
    return request.say("quiet", start=start, end=end, certain=bool(person.quiet or person.zone))

"""Reading a day that lies ahead: a weekday, tomorrow or a date."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta

from babel.dates import get_day_names

from chatbot.messages.refusal import Refusal
from chatbot.parsing.durations import LONGEST
from engine.spelling import spellings

UNTIL = ("until", "till", "til", "tot", "indtil")
TOMORROW = {"tomorrow", "morgen", "imorgen"}
FURTHEST = timedelta(seconds=LONGEST)


def read_coming_day(text: str, today: date, locales: Iterable[str]) -> date:
    """Return the day that a text names. A weekday is the next one, so today's name means a week from now."""
    typed = spellings(text)
    if typed & TOMORROW:
        return today + timedelta(1)
    for locale in locales:
        for width in ("wide", "abbreviated"):
            for weekday, name in get_day_names(width, locale=locale).items():
                if typed & spellings(name):
                    return today + timedelta((weekday - today.weekday() - 1) % 7 + 1)
    with suppress(ValueError):
        if today < (day := date.fromisoformat(text.strip())) <= today + FURTHEST:
            return day
    raise Refusal("day-unreadable", most=FURTHEST.days, example=str(today + timedelta(7)))

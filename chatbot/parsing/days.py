"""Reading a day: a date, a weekday, yesterday or tomorrow."""

from collections.abc import Iterable, Set
from contextlib import suppress
from datetime import date, timedelta
from itertools import dropwhile

from babel.dates import get_day_names

from chatbot.messages.refusal import Refusal
from chatbot.parsing.durations import LONGEST
from engine.spelling import spellings

UNTIL = ("until", "till", "til", "tot", "indtil")
LEAD_INS = {*UNTIL, "next", "this", "on", "volgende", "komende", "aanstaande", "op", "næste", "på"}
TOMORROW = {"tomorrow", "morgen", "imorgen"}
YESTERDAY = {"yesterday", "gisteren", "igår", "igaar"}
TODAY = {"today", "vandaag", "idag"}
FURTHEST = timedelta(seconds=LONGEST)


def read_coming_day(text: str, today: date, locales: Iterable[str]) -> date:
    """Return the day that a text names. A weekday is the next one, so today's name means a week from now."""
    text = " ".join(dropwhile(LEAD_INS.__contains__, text.lower().split()))
    typed = spellings(text)
    if typed & TOMORROW:
        return today + timedelta(1)
    if (weekday := _weekday(typed, locales)) is not None:
        return today + timedelta((weekday - today.weekday() - 1) % 7 + 1)
    with suppress(ValueError):
        if today < (day := date.fromisoformat(text.strip())) <= today + FURTHEST:
            return day
    raise Refusal("day-unreadable", most=FURTHEST.days, example=str(today + timedelta(7)))


def read_earlier_day(text: str, today: date, locales: Iterable[str]) -> date | None:
    """Return the day that a text names, or None. A weekday is the latest one, which can be today."""
    typed = spellings(text.replace(" ", ""))  # Danish has "i går".
    for offset, names in enumerate((YESTERDAY, TODAY, TOMORROW), -1):
        if typed & names:
            return today + timedelta(offset)
    if (weekday := _weekday(typed, locales)) is not None:
        return today - timedelta((today.weekday() - weekday) % 7)
    with suppress(ValueError):
        return date.fromisoformat(text.strip())
    return None


def _weekday(typed: Set[str], locales: Iterable[str]) -> int | None:
    names = (get_day_names(width, locale=locale) for locale in locales for width in ("wide", "abbreviated"))
    return next((day for each in names for day, name in each.items() if typed & spellings(name)), None)

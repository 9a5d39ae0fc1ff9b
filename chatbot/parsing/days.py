"""Reading a day: a date, a weekday, yesterday or tomorrow."""

from collections.abc import Iterable, Set
from contextlib import suppress
from datetime import date, timedelta

from babel.dates import get_day_names

from chatbot.messages.refusal import Refusal
from chatbot.parsing.durations import LONGEST
from chatbot.parsing.typed_words import OPTIONS, PHRASES
from engine.spelling import fold, spellings

LEAD_INS = PHRASES["until"] | PHRASES["coming"]
YESTERDAY, TODAY, TOMORROW = (
    set(map(fold, each)) for each in (PHRASES["yesterday"], PHRASES["today"], PHRASES["tomorrow"])
)
WEEKDAYS = [set(map(fold, OPTIONS.get(get_day_names(locale="en")[day].lower(), ()))) for day in range(7)]
FURTHEST = timedelta(seconds=LONGEST)


def read_coming_day(text: str, today: date, locales: Iterable[str]) -> date:
    """Return the day that a text names. A weekday is the next one, so today's name means a week from now."""
    text = " ".join(word for word in text.lower().replace("’", "'").split() if word not in LEAD_INS)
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
    """Return the weekday that is typed, by its name in one of these locales, or by a pack's word for it."""
    for locale in locales:
        for day, name in get_day_names("wide", locale=locale).items():
            short = get_day_names("abbreviated", locale=locale)[day]
            if typed & (spellings(name) | spellings(short)):
                return int(day)
    return next((day for day, words in enumerate(WEEKDAYS) if typed & words), None)

"""Reading a time zone, and hours of the day."""

import re
from functools import cache
from importlib.resources import files

from chatbot.messages.refusal import Refusal
from chatbot.parsing.cities import zone_of_city
from chatbot.parsing.typed_words import PHRASES, ZONES
from engine.spelling import fold, spellings

_OFFSET = re.compile(r"(?:utc|gmt)?\s*([+−–-])\s*([0-9]{1,2})(?:[:.]?([0-5][0-9]))?")
_FROM, _UNTIL, _OCLOCK = (
    "|".join(map(re.escape, sorted(words)))
    for words in (PHRASES["from"], PHRASES["until"], PHRASES["oclock"])
)
_TIME = rf"([0-9]{{1,2}})(?:[:.hu]?([0-5][0-9]))?\s*(?:([ap])\.?m\.?|{_OCLOCK})?"
_HOURS = re.compile(rf"(?:(?:{_FROM})\s+)?{_TIME}\s*(?:[-–—−]|{_UNTIL})\s*{_TIME}")


def read_zone(text: str) -> str:
    """Return the zone that a text names: one in the time zone database, or an offset such as `UTC+02:00`."""
    if offset := _OFFSET.fullmatch(text.strip().lower()):
        sign, hours, minutes = "+" if offset[1] == "+" else "-", int(offset[2]), offset[3] or "00"
        if hours <= 14:
            return f"UTC{sign}{hours:02}:{minutes}"
    elif not any(map(str.isdigit, text)):
        for spelling in spellings(text):
            if spelling in _zones():
                return _zones()[spelling]
        if zone := zone_of_city(text):
            return zone
    raise Refusal("zone-unknown")


def read_hours(text: str) -> tuple[int, int]:
    """Return the start and end of a range of hours, in minutes after midnight."""
    found = _HOURS.fullmatch(text.strip().lower())
    if found:
        start, end = _minutes(*found.groups()[:3]), _minutes(*found.groups()[3:])
        # In "11-8am" the start is the nearer eleven o'clock before the end.
        if start is not None and end is not None and found[6] and not found[3] and 1 <= int(found[1]) <= 12:
            start = min(start % 720, start % 720 + 720, key=lambda minute: (end - minute - 1) % 1440)
        if start is not None and end is not None and start != end:
            return start, end
    raise Refusal("hours-unreadable")


def half_a_day_later(text: str) -> tuple[int, int] | None:
    """Return the night that a range such as `11-7` may mean (23:00 to 07:00), or None if it is clear.

    Read as typed, such a range lasts over twelve hours. `am`, `pm`, `09` and `11:00-07:00` are clear.
    """
    found = _HOURS.fullmatch(text.strip().lower())
    if found is None or found[3] or found[6]:
        return None
    start, end = read_hours(text)
    is_in_full = found[2] and found[5] and len(found[1]) == len(found[4]) == 2
    if is_in_full or found[1].startswith("0") or not 60 <= end < start < 13 * 60:
        return None
    return (start + 720) % 1440, end


def _minutes(hour: str, minute: str | None, half: str | None) -> int | None:
    hours, minutes = int(hour), int(minute or 0)
    if half:
        return (hours % 12 + 12 * (half == "p")) * 60 + minutes if 1 <= hours <= 12 else None
    return (hours * 60 + minutes) % 1440 if hours * 60 + minutes <= 1440 else None


@cache
def _zones() -> dict[str, str]:
    names = files("tzdata").joinpath("zones").read_text("utf-8").split()
    names = [name for name in names if name != "Factory"]
    by_city = {fold(name.rpartition("/")[2]): name for name in reversed(names)}
    by_name = {fold(name): name for name in names}
    return by_city | by_name | {fold(word): zone for zone, words in ZONES.items() for word in words}

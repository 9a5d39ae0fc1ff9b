"""Reading a length of time."""

import re

from chatbot.messages.refusal import Refusal

SHORTEST = 5
LONGEST = 60 * 86400
_UNITS = {
    **dict.fromkeys(("s", "sec", "secs", "second", "seconds", "seconden", "sek", "sekunder"), 1),
    **dict.fromkeys(("m", "min", "mins", "minute", "minutes", "minuut", "minuten", "minut", "minutter"), 60),
    **dict.fromkeys(("h", "hr", "hrs", "hour", "hours", "u", "uur", "uren", "t", "time", "timer"), 3600),
    **dict.fromkeys(("d", "day", "days", "dag", "dagen", "dage"), 86400),
    **dict.fromkeys(("w", "week", "weeks", "weken", "uge", "uger"), 7 * 86400),
}
_PART = re.compile(r"([0-9]{1,9}(?:[.,][0-9]{1,3})?) ?([a-z]+),? ?")


def read_duration(text: str) -> int:
    """Return the seconds in a text such as `90s`, `90 min`, `1.5h` or `1h30m`."""
    text = " ".join(text.lower().split())
    parts = _PART.findall(text)
    if not parts or _PART.sub("", text) or any(unit not in _UNITS for _, unit in parts):
        raise Refusal("duration-unreadable")
    seconds = round(sum(float(amount.replace(",", ".")) * _UNITS[unit] for amount, unit in parts))
    if not SHORTEST <= seconds <= LONGEST:
        raise Refusal("duration-out-of-range", shortest=SHORTEST, longest=LONGEST // 86400)
    return seconds

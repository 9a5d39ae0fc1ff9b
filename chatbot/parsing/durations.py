"""Reading a length of time."""

import re

from chatbot.messages.refusal import Refusal
from chatbot.parsing.typed_words import UNITS

SHORTEST = 5
LONGEST = 60 * 86400
_SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86400, "week": 7 * 86400}
_UNITS = {word: _SECONDS[unit] for unit, words in UNITS.items() for word in words}
_PART = re.compile(r"([0-9]{1,9}(?:[.,][0-9]{1,3})?) ?([^\W\d_]+),? ?")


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

"""Reading a length of time."""

import re
from collections import Counter
from functools import cache
from itertools import dropwhile

from chatbot.messages.refusal import Refusal
from chatbot.parsing.typed_words import PHRASES, UNITS
from engine.packs import BUILT_IN

SHORTEST = 5
LONGEST = 60 * 86400
_SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86400, "week": 7 * 86400}
_PART = re.compile(r"([0-9]{1,9}(?:[.,][0-9]{1,3})?) ?([^\W\d_]+)\.?,? ?")


def read_duration(text: str, language: str = "en") -> int:
    """Return the seconds in a text such as `90s`, `for 90 min`, `1.5h` or `1h30m`.

    Any language's units count, but those of `language` come first: `t` is a German day and a Danish hour.
    """
    units = _units(language)
    text = " ".join(dropwhile(PHRASES["from"].__contains__, text.lower().split()))
    parts = _PART.findall(text)
    if not parts or _PART.sub("", text) or any(unit not in units for _, unit in parts):
        raise Refusal("duration-unreadable")
    seconds = round(sum(float(amount.replace(",", ".")) * units[unit] for amount, unit in parts))
    if not SHORTEST <= seconds <= LONGEST:
        raise Refusal("duration-out-of-range", shortest=SHORTEST, longest=LONGEST // 86400)
    return seconds


@cache
def _units(language: str) -> dict[str, int]:
    """Return the seconds of each word for a unit, without the words on which other languages disagree."""
    meanings = [(word, unit) for unit, words in UNITS.items() for word in words]
    counts = Counter(word for word, _ in meanings)
    shared = {word: _SECONDS[unit] for word, unit in meanings if counts[word] == 1}
    own = BUILT_IN[language].typed.units
    return shared | {word: _SECONDS[unit] for unit, words in own.items() for word in words}

"""Invitation codes: making one, and finding one in what someone sends."""

import re
from random import Random

START_JOIN = "join_"  # What comes before the code in a link that opens the private chat.
LENGTH = 10
_DIGITS, _LETTERS = "23456789", "ABCDEFGHJKMNPQRSTUVWXYZ"  # None of them looks like another.
_CODE = f"[{_DIGITS}][{_DIGITS}{_LETTERS}]{{{LENGTH - 1}}}"
_PASSED_ON = re.compile(rf"(?:\A\s*(?=\w+\W*\Z)|/join\s+|start={START_JOIN})({_CODE})\b", re.IGNORECASE)
_MOST_READ = 2000


def new_code(random: Random) -> str:
    """Return a code. It starts with a digit, so that it is never a word."""
    return random.choice(_DIGITS) + "".join(random.choices(_DIGITS + _LETTERS, k=LENGTH - 1))


def as_code(typed: str) -> str:
    return "".join(filter(str.isalnum, typed)).upper()


def code_in(text: str) -> str | None:
    """Return the code in a text that is a code alone, or a whole invitation that was passed on."""
    found = _PASSED_ON.search(text[:_MOST_READ])
    return found[1] if found else None

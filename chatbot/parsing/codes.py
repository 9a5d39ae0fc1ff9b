"""Finding an invitation's code in what someone sends."""

import re

from chatbot.messages.codes import CODE

START_JOIN = "join_"  # What comes before the code in a link that opens the private chat.
_PASSED_ON = re.compile(rf"(?:\A\s*(?=\w+\W*\Z)|/join(?:\s+|/)|start={START_JOIN})({CODE})\b", re.IGNORECASE)
_MOST_READ = 2000


def as_code(typed: str) -> str:
    return "".join(filter(str.isalnum, typed)).upper()


def code_in(text: str) -> str | None:
    """Return the code in a text that is a code alone, or a whole invitation that was passed on."""
    found = _PASSED_ON.search(text[:_MOST_READ])
    return found[1] if found else None

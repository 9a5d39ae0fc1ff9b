"""Turning the daemon's errors into ours."""

import re

from chatbot.messages.platform import Failed, Throttled

AFTER_A_RATE_LIMIT = 60
USER_ERROR, UNTRUSTED_KEY, RATE_LIMIT = -1, -4, -5
LONGEST_READ = 500  # Characters at each end of a description.
# The same code also stands for a bad parameter, which must not close a chat.
_SHUT_OUT = re.compile("group not found|not a member|not allowed to send|not registered", re.IGNORECASE)
_OPENING = re.compile(r"[A-Za-z][A-Za-z ]{0,79}")
_CAUSE = re.compile(r"\b[A-Z][A-Za-z]{1,50}(?:Exception|Error)\b|(?<=\[)[45]\d\d(?=\])")


class DaemonRefused(Exception):
    """A call that Signal refuses for good: the bot is not in the group, or a safety number has changed."""


def error_for(code: int, description: str) -> Exception:
    if code == RATE_LIMIT:
        return Throttled(AFTER_A_RATE_LIMIT)
    if code == UNTRUSTED_KEY or (code == USER_ERROR and _SHUT_OUT.search(description)):
        return DaemonRefused()
    return Failed(f"Signal error {code}: {_gist(description)}")


def _gist(description: str) -> str:
    """Return a description's opening words, and the Java errors and HTTP statuses that it names.

    The rest can quote a phone number, a group's name, the message, or the whole picture of a key.
    """
    opening = _OPENING.match(description)
    ends = f"{description[:LONGEST_READ]} {description[-LONGEST_READ:]}"
    causes = ", ".join(dict.fromkeys(_CAUSE.findall(ends)))
    return (opening[0].strip() if opening else "no description") + (f" ({causes})" if causes else "")

"""Checking the results of a send, of which Signal gives one for each recipient."""

import logging
import re

from chatbot.chat.signal.errors import AFTER_A_RATE_LIMIT
from chatbot.chat.signal.responses import Result
from chatbot.messages.platform import Clock, Failed, NeedsCaptcha, Throttled, Unreachable

LONGEST_PAUSE = 300  # Signal can ask for a day, though a solved captcha ends that at once.
REPEAT_CAPTCHA = 300
FOR_GOOD = {"UNREGISTERED_FAILURE", "IDENTITY_FAILURE"}
CAPTCHA = (
    "Signal wants a captcha. Solve one at https://signalcaptchas.org/challenge/generate.html and copy its "
    "Open Signal link. Stop the daemon, run `signal-cli -a NUMBER submitRateLimitChallenge --challenge %s "
    "--captcha LINK` with the bot's number and that link, and start the daemon again."
)
_TOKEN = re.compile(r"\w[\w=/+.-]{0,199}", re.ASCII)  # The host pastes it into a shell.
_KIND = re.compile("[A-Z_]{1,40}")

log = logging.getLogger(__name__)


class Delivery:
    """Turns a send's results into an error if it reached nobody, and logs any captcha for the host."""

    def __init__(self, clock: Clock) -> None:
        self._clock, self._told_at = clock, float("-inf")

    def require(self, results: list[Result]) -> None:
        """Raise if a message reached nobody.

        One that reached anyone is not sent again, since the rest of the group would get it twice.
        """
        kinds = {result.type if _KIND.fullmatch(result.type) else "UNKNOWN" for result in results}
        if failures := ", ".join(sorted(kinds - {"SUCCESS"})):
            log.warning("Signal did not deliver a message to everyone (%s)", failures)
        if token := next((result.token for result in results if result.token), None):
            self._ask_for_captcha(token)
        if "SUCCESS" in kinds or not kinds:
            return
        pause = max(result.retry_after_seconds or 0 for result in results)
        if token or pause > 0 or "RATE_LIMIT_FAILURE" in kinds:
            seconds = min(pause, LONGEST_PAUSE) if pause > 0 else AFTER_A_RATE_LIMIT
            raise NeedsCaptcha(seconds) if token else Throttled(seconds)
        if kinds <= FOR_GOOD:
            raise Unreachable
        raise Failed(f"Signal delivered a message to nobody ({failures})")

    def _ask_for_captcha(self, token: str) -> None:
        now = self._clock()
        if not 0 <= now - self._told_at < REPEAT_CAPTCHA:
            self._told_at = now
            log.error(CAPTCHA, token if _TOKEN.fullmatch(token) else "TOKEN", extra={"service": "signal"})

"""Checking the launch data that Telegram signs for a Mini App."""

import hmac
import json
from typing import NamedTuple
from urllib.parse import parse_qsl

from chatbot.site.limits import INIT_DATA_LIFE

CLOCK_SLACK = 300


class Launch(NamedTuple):
    account: str
    table: str | None
    at: float


class BadLaunch(Exception):
    """The error for launch data that Telegram did not sign as it stands."""


class OldLaunch(BadLaunch):
    pass


def read_launch(init_data: str, token: str, now: float) -> Launch:
    try:
        pairs = parse_qsl(init_data, keep_blank_values=True, strict_parsing=True, errors="strict")
    except ValueError:
        raise BadLaunch from None
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise BadLaunch
    given = fields.pop("hash", "")
    signed = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
    secret = hmac.digest(b"WebAppData", token.encode(), "sha256")
    if not hmac.compare_digest(hmac.digest(secret, signed.encode(), "sha256").hex().encode(), given.encode()):
        raise BadLaunch
    try:
        age, account = now - int(fields["auth_date"]), int(json.loads(fields["user"])["id"])
    except (LookupError, TypeError, ValueError):
        raise BadLaunch from None
    if not -CLOCK_SLACK <= age <= INIT_DATA_LIFE:
        raise OldLaunch
    return Launch(str(account), fields.get("start_param") or None, now - age)

"""The common time zones, which are offered as buttons."""

from datetime import datetime, tzinfo
from zoneinfo import ZoneInfo

from babel.dates import get_timezone_location

from chatbot.language.catalogue import LANGUAGES, Catalogue
from engine.packs import BUILT_IN

COMMON = (
    "Europe/London", "Europe/Amsterdam", "Europe/Copenhagen", "Europe/Athens",
    "America/New_York", "America/Chicago", "America/Denver", "America/Los_Angeles",
    "America/Sao_Paulo", "Asia/Kolkata", "Asia/Singapore", "Australia/Sydney",
)  # fmt: skip


def clock_in(zone: tzinfo, now: float) -> str:
    return f"{datetime.fromtimestamp(now, zone):%H:%M}"


def common_zones(say: Catalogue, now: float) -> dict[str, str]:
    """Return a label for each common zone: its city, and the time there. The language's own come first."""
    own = [zone.key for zone in BUILT_IN[say.language].description.zones]
    labels = {}
    for name in list(dict.fromkeys((*own, *COMMON)))[: len(COMMON)]:
        city = get_timezone_location(ZoneInfo(name), locale=LANGUAGES[say.language], return_city=True)
        labels[name] = f"{city} {clock_in(ZoneInfo(name), now)}"
    return labels

"""The calendar periods that standings cover."""

from datetime import UTC, date, datetime, timedelta, tzinfo
from enum import StrEnum


class Period(StrEnum):
    TODAY = "today"  # Only the daily boards have it.
    WEEK = "week"
    MONTH = "month"
    ALL = "all"

    def around(self, day: date) -> str:
        """Return the name of the period that holds this day. Weeks begin on Monday."""
        return day.strftime({"today": "%Y-%m-%d", "week": "%G-W%V", "month": "%Y-%m", "all": "all"}[self])


def day_of(moment: float, zone: tzinfo = UTC) -> date:
    return datetime.fromtimestamp(moment, zone).date()


def current_periods(now: float) -> set[str]:
    """Return the names of the periods that are under way in any time zone."""
    return {period.around(day_of(now) + timedelta(days)) for period in Period for days in (-1, 0, 1)}

"""The calendar periods that standings cover."""

from datetime import UTC, datetime, timedelta
from enum import StrEnum


class Period(StrEnum):
    WEEK = "week"
    MONTH = "month"
    ALL = "all"

    def start(self, now: float) -> float:
        """When the current period began, in UTC. Weeks begin on Monday."""
        today = datetime.fromtimestamp(now, UTC).replace(hour=0, minute=0, second=0, microsecond=0)
        match self:
            case Period.WEEK:
                return (today - timedelta(days=today.weekday())).timestamp()
            case Period.MONTH:
                return today.replace(day=1).timestamp()
            case Period.ALL:
                return 0

"""When a person must be left alone: in their quiet hours, and while they are away."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import Self
from zoneinfo import ZoneInfo

from chatbot.store.homes import Person
from chatbot.store.tables import Table
from chatbot.usecases.context import Context

NIGHT = (23 * 60, 8 * 60)
SATURDAY = 5


def zone_of(name: str | None) -> tzinfo:
    if name and name.startswith(("UTC+", "UTC-")):
        return datetime.strptime(name[3:], "%z").tzinfo or UTC
    return ZoneInfo(name) if name else UTC


def midnight(day: date, zone: tzinfo) -> float:
    """Return the moment at which a day begins."""
    return datetime.combine(day, time(), zone).timestamp()


@dataclass(frozen=True)
class Sleep:
    zone: tzinfo
    hours: tuple[int, int] | None
    away_until: float
    on_weekends: bool = False

    @classmethod
    def of(cls, person: Person, usual_zone: str | None = None) -> Self:
        """Return when a person sleeps. `usual_zone` counts if they have set none of their own."""
        zone = person.zone or usual_zone
        hours = None if person.never_quiet else person.quiet or (NIGHT if zone else None)
        return cls(zone_of(zone), hours, person.away_until or 0, person.quiet_weekends)

    def wakes(self, now: float) -> float:
        """Return the first moment from now on at which they may be notified."""
        moment = max(now, self.away_until)
        while ends := [end for start, end in self._quiet_times(moment) if start <= moment < end]:
            moment = max(ends)  # A weekend can run into a night.
        return moment

    def sleeps(self, now: float) -> float | None:
        """Return when their next quiet hours begin."""
        return min((start for start, _ in self._quiet_times(now) if start > now), default=None)

    def _quiet_times(self, around: float) -> list[tuple[float, float]]:
        today = datetime.fromtimestamp(around, self.zone).date()
        saturday = today + timedelta(SATURDAY - today.weekday())
        weekend = midnight(saturday, self.zone), midnight(saturday + timedelta(2), self.zone)
        return [*self._nights(today), *[weekend] * self.on_weekends]

    def _nights(self, today: date) -> Iterator[tuple[float, float]]:
        if self.hours is None:
            return
        start, end = self.hours
        for day in (-1, 0, 1):
            # Sums on an aware datetime follow the wall clock, which is right across daylight saving.
            begun = datetime.combine(today + timedelta(days=day), time(), self.zone)
            first, last = (begun + timedelta(minutes=m) for m in (start, end if end > start else end + 1440))
            yield first.timestamp(), last.timestamp()


async def sleeps_of(context: Context, players: Sequence[str], table: Table) -> dict[str, Sleep]:
    return {
        person.id: Sleep.of(person, table.settings.timezone)
        for person in await context.work.load_all(Person, players)
    }


async def awake_among(context: Context, players: Sequence[str], table: Table) -> list[str]:
    sleeps = await sleeps_of(context, players, table)
    return [player for player, sleep in sleeps.items() if sleep.wakes(context.now) == context.now]

"""Leagues. A league is one leaderboard, for games whose results can be compared. A family groups leagues."""

from enum import StrEnum
from typing import NamedTuple

from engine.seats import Role
from engine.variant import TURNS, Coverer
from scoring.results import Level


class Family(StrEnum):
    COOP = "coop"
    DUET = "duet"
    CLASSIC = "classic"
    SOLO = "solo"
    DAILY = "daily"
    SPYMASTER = "spymaster"  # The spymaster's daily.
    STREAKS = "streaks"
    CAMPAIGN = "campaign"

    @property
    def is_personal(self) -> bool:
        """Whether the family's games are played alone, so that nobody could cheat by sharing a key."""
        return self not in (Family.COOP, Family.DUET, Family.CLASSIC)

    @property
    def is_daily(self) -> bool:
        return self in (Family.DAILY, Family.SPYMASTER)

    @classmethod
    def of_daily(cls, role: Role) -> "Family":
        return cls.SPYMASTER if role is Role.SPYMASTER else cls.DAILY


class League(NamedTuple):
    """One leaderboard of a family."""

    family: Family
    division: str = ""  # Who covers, a Duet's turns, the role, the level or the language.
    apart: bool = False  # For a group's games with the AI, and a person's practice on their own words.

    @property
    def name(self) -> str:
        return f"{self.family}:{self.division}" + ":apart" * self.apart

    @classmethod
    def named(cls, name: str) -> "League":
        family, division, *apart = name.split(":")
        return cls(Family(family), division, bool(apart))

    @classmethod
    def of_duet(cls, family: Family, turns: int, apart: bool = False) -> "League":
        return cls(family, f"{Family.DUET}-{turns}", apart)

    @property
    def turns(self) -> int | None:
        """Return the turns of its games, if they are Duets."""
        kind, _, turns = self.division.partition("-")
        return int(turns) if kind == Family.DUET else None

    @property
    def is_by_language(self) -> bool:
        return self.family.is_daily or self.family is Family.STREAKS

    @property
    def can_be_global(self) -> bool:
        return self.family.is_personal and not self.apart


CAMPAIGN = League(Family.CAMPAIGN)
MATCH = "match"  # The division of practice against an AI team.


def practice_division(role: Role, level: Level | None) -> str:
    """Return the division of a practice game in co-op. Games from before its role had levels have none."""
    if role is Role.OPERATIVE:
        return (level or role).value
    return role.value if level in (None, Level.RANDOM) else f"{role}-{level}"


def leagues(family: Family, language: str) -> list[League]:
    """Return the leagues that one page shows together."""
    if family is Family.CAMPAIGN:
        return [CAMPAIGN]
    if League(family).is_by_language:
        return [League(family, language)]
    if family is Family.DUET:
        return [
            League.of_duet(each, turns, apart)
            for each in (family, Family.SOLO)
            for apart in (False, True)
            for turns in TURNS
        ]
    practice = (practice_division(role, level) for role in reversed(Role) for level in (*Level, None))
    divisions = {Family.COOP: [*Coverer], Family.SOLO: [*dict.fromkeys(practice), MATCH]}.get(family, [*Role])
    return [League(family, str(division), apart) for apart in (False, True) for division in divisions]

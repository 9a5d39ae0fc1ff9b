"""Tallies: the running totals behind one row of a leaderboard.

Rows are ordered by `merit`, a single number, so that a Redis sorted set can order a large leaderboard. Equal
merits share a rank, and a negative one is provisional.
"""

from datetime import date, timedelta
from typing import Annotated, Literal, Self

from pydantic import Field

from engine.frozen import Frozen

GAMES_TO_RANK = 3
_A_DAY = timedelta(days=1)
_RUNS_KEPT = 3  # Time zones lie at most two dates apart, so no earlier run can be joined any more.
_LARGE = 1_000_000  # More than any count of turns or attempts, which only break ties.
_SMALL = 1e-9  # Fifteen of these are less than two means can differ by, up to 8,000 games each.


class Scores(Frozen):
    """A row of scores, ranked by their mean. That rewards playing well rather than often.

    In Duet, the agents found in a game break ties.
    """

    kind: Literal["scores"] = "scores"
    games: int = 0
    wins: int = 0
    total: int = 0
    best: int = 0
    duets: int = 0  # The games whose agents were counted.
    agents_found: int = 0

    def plus(self, score: int, *, cost: int = 0, found: int | None = None) -> Self:
        """Add a game. A score above 0 is a win, even if the `cost` of hints takes all of its points."""
        return self.but(
            games=self.games + 1,
            wins=self.wins + (score > 0),
            total=self.total + score - cost,
            best=max(self.best, score - cost),
            duets=self.duets + (found is not None),
            agents_found=self.agents_found + (found or 0),
        )

    @property
    def merit(self) -> float:
        tie_break = _SMALL * self.agents_found / max(self.duets, 1)
        return self.total / self.games + tie_break - (_LARGE if self.games < GAMES_TO_RANK else 0)


class Days(Frozen):
    kind: Literal["days"] = "days"
    games: int = 0
    total: int = 0
    turns: int = 0  # Counted for wins only, so that a quick loss does not rank higher.

    def plus(self, score: int, turns: int) -> Self:
        turns = turns if score else 0
        return self.but(games=self.games + 1, total=self.total + score, turns=self.turns + turns)

    @property
    def merit(self) -> float:
        return self.total * _LARGE - self.turns


class Run(Frozen):
    """Daily boards that were played on days in a row."""

    first: date
    last: date
    boards: int


class Streak(Frozen):
    """A player's runs of daily boards. Someone who changes time zone can play the days out of order."""

    kind: Literal["streak"] = "streak"
    runs: tuple[Run, ...] = ()  # The latest few, the oldest first.
    longest: int = 0
    given_up_on: date = date.min

    def plus(self, day: date, *, skips_a_day: bool = False) -> Self:
        """Add a finished board. It joins the runs that end just before it, and that begin just after."""
        runs: list[Run] = []
        new = Run(first=day - _A_DAY * skips_a_day, last=day, boards=1)
        for run in sorted((*self.runs, new), key=lambda run: run.first):
            if runs and run.first - runs[-1].last <= _A_DAY:
                last = max(run.last, runs[-1].last)
                runs[-1] = runs[-1].but(last=last, boards=runs[-1].boards + run.boards)
            else:
                runs.append(run)
        longest = max(self.longest, *(run.boards for run in runs))
        return self.but(runs=tuple(runs[-_RUNS_KEPT:]), longest=longest)

    def given_up(self, day: date) -> Self:
        return self.but(given_up_on=max(day, self.given_up_on))

    def on(self, day: date) -> int:
        """Return the streak's length on a day. It lasts through the day after its last board."""
        if not self.runs or self.given_up_on > self.runs[-1].last:
            return 0
        return self.runs[-1].boards if day - self.runs[-1].last <= _A_DAY else 0

    @property
    def merit(self) -> float:
        return self.longest


class Stars(Frozen):
    kind: Literal["stars"] = "stars"
    games: int = 0
    by_mission: dict[str, int] = Field(default_factory=dict)

    def plus(self, mission: str, stars: int) -> Self:
        best = max(stars, self.by_mission.get(mission, 0))
        return self.but(games=self.games + 1, by_mission=self.by_mission | {mission: best})

    @property
    def total(self) -> int:
        return sum(self.by_mission.values())

    @property
    def merit(self) -> float:
        return (self.total + 1) * _LARGE - self.games


class Rating(Frozen):
    """A player's OpenSkill rating: the estimate of their skill, and its uncertainty."""

    kind: Literal["rating"] = "rating"
    games: int = 0
    wins: int = 0
    mu: float = 25
    sigma: float = 25 / 3

    @property
    def points(self) -> int:
        """Return the rating to show, from the mean alone.

        OpenSkill's own ordinal rises with every game, won or lost.
        """
        return max(0, round(40 * self.mu))

    @property
    def merit(self) -> float:
        return self.points - (_LARGE if self.games < GAMES_TO_RANK else 0)


Tally = Annotated[Scores | Days | Streak | Stars | Rating, Field(discriminator="kind")]

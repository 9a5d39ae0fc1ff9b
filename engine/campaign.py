"""The campaign's chapters and missions. `packs/campaign.toml` lists them, each with its rule changes."""

import re
from collections.abc import Mapping, Sequence
from enum import StrEnum
from random import Random
from typing import Literal, NamedTuple, Self

from pydantic import Field, model_validator

from engine.board import SIZE, Board, deal
from engine.clue import Clue
from engine.frozen import Frozen
from engine.seats import Role
from engine.variant import Variant

MOST_STARS = 3


class Theme(NamedTuple):
    clue: str
    words: Sequence[str]
    near: Sequence[str]  # Borderline words, which a themed board leaves out.


class Pools(NamedTuple):
    """The words that a board may have."""

    ours: Sequence[str]
    others: Sequence[str]


Deal = tuple[Variant, Board]


class Themed(StrEnum):
    """The words of a board that belong to the theme."""

    ALL = "all"
    OURS = "ours"
    OTHERS = "others"


class Goal(Frozen):
    """What a win must also achieve for a star."""

    score: int = 1  # Opposing agents left.
    misses: int | None = None


class Mission(Frozen):
    id: str  # Results hold it, so it never changes.
    role: Role
    rules: Variant
    theme: str | None = None
    themed: Themed = Themed.ALL
    opening: Literal[0, "unlimited"] | None = None
    coached: bool = False
    difficulty: float = 0.5  # Of the set board, from 0 to 1, if the player guesses.
    puzzle: bool = False  # That board's clues are witty.
    goals: tuple[Goal, Goal]  # For two stars, and for three.

    def check(self) -> None:
        """Raise `ValueError` unless the mission can be played.

        Only loading the campaign calls this. Results hold their missions, and must outlive a stricter check.
        """
        rules, (two, three) = self.rules, self.goals
        counts = (rules.starting_agents, rules.other_agents)
        checks = {
            "its id must be small letters and hyphens": re.fullmatch("[a-z-]+", self.id),
            "its goals are out of range": all(g.score > 0 and (g.misses or 0) >= 0 for g in self.goals),
            "its cards do not fit the board": min(counts) > 0 and 0 <= rules.assassins <= SIZE - sum(counts),
            "its rules are out of range": rules.covers > 0 and 0 <= rules.least_number <= 5,
            "its difficulty is out of range": 0 <= self.difficulty <= 1,
            "its goals must rise": rules.least_score <= two.score <= three.score and two != three,
            "its goals need more opposing agents": three.score <= rules.other_agents,
            "a puzzle is for an operative, and has no theme": not self.puzzle
            or (self.role is Role.OPERATIVE and self.theme is None),
            "an opening clue needs a theme": self.opening is None or self.theme is not None,
        }
        for problem, holds in checks.items():
            if not holds:
                raise ValueError(f"mission {self.id}: {problem}")

    def variant(self, themes: Mapping[str, Theme]) -> Variant:
        if self.theme is None or self.opening is None:
            return self.rules
        number = 0 if self.opening == 0 else None
        return self.rules.but(opening=Clue(word=themes[self.theme].clue, number=number))

    def pools(self, deck: Sequence[str], themes: Mapping[str, Theme]) -> Pools:
        if self.theme is None:
            return Pools(deck, deck)
        theme = themes[self.theme]
        outside = sorted(set(deck) - {*theme.words, *theme.near})
        ours = outside if self.themed is Themed.OTHERS else theme.words
        return Pools(ours, outside if self.themed is Themed.OURS else theme.words)

    def set_up(self, deck: Sequence[str], themes: Mapping[str, Theme], random: Random) -> Deal:
        """Deal the mission on a random board."""
        pools, board = self.pools(deck, themes), deal(random.sample(deck, SIZE), self.rules, random)
        ours = random.sample(pools.ours, self.rules.starting_agents)
        others = random.sample([word for word in pools.others if word not in ours], SIZE - len(ours))
        words = tuple((ours if who is board.starts.agent else others).pop() for who in board.key)
        return self.variant(themes), board.but(words=words)


class Chapter(Frozen):
    id: str
    stars_needed: int = Field(ge=0)
    missions: tuple[Mission, ...] = Field(min_length=1)


class Campaign(Frozen):
    chapters: tuple[Chapter, ...]

    @model_validator(mode="after")
    def _can_be_finished(self) -> Self:
        for mission in self.missions:
            mission.check()
        if len({mission.id for mission in self.missions}) < len(self.missions):
            raise ValueError("two missions have one id")
        on_offer = 0
        for chapter in self.chapters:
            if chapter.stars_needed > on_offer:
                raise ValueError(f"chapter {chapter.id} needs more stars than those before it offer")
            on_offer += MOST_STARS * len(chapter.missions)
        return self

    @property
    def missions(self) -> list[Mission]:
        return [mission for chapter in self.chapters for mission in chapter.missions]

    def number(self, mission: Mission) -> int:
        return next((place for place, each in enumerate(self.missions, 1) if each.id == mission.id), 0)

    def chapter_of(self, mission: Mission) -> Chapter:
        return next(chapter for chapter in self.chapters if mission in chapter.missions)

    def open_chapters(self, stars: Mapping[str, int]) -> list[Chapter]:
        return [chapter for chapter in self.chapters if sum(stars.values()) >= chapter.stars_needed]

    def next_mission(self, stars: Mapping[str, int]) -> Mission:
        """Return the first open mission that is not won, else the first with the most stars to gain."""
        open_missions = [mission for chapter in self.open_chapters(stars) for mission in chapter.missions]
        return min(open_missions, key=lambda mission: stars.get(mission.id, 0))

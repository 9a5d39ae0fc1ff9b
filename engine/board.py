"""The 25 words, and the key that says who is behind each."""

from collections.abc import Sequence
from enum import StrEnum
from random import Random
from typing import Self

from pydantic import Field, model_validator

from engine.frozen import Frozen
from engine.variant import Variant

SIDE = 5
SIZE = SIDE * SIDE


class Identity(StrEnum):
    RED = "red"
    BLUE = "blue"
    BYSTANDER = "bystander"
    ASSASSIN = "assassin"


class Team(StrEnum):
    RED = "red"
    BLUE = "blue"

    @property
    def other(self) -> "Team":
        return _OTHER[self]

    @property
    def agent(self) -> Identity:
        return _AGENT[self]


_OTHER = {Team.RED: Team.BLUE, Team.BLUE: Team.RED}
_AGENT = {Team.RED: Identity.RED, Team.BLUE: Identity.BLUE}


class SetClue(Frozen):
    """A clue that a board was dealt for, and the agents that it means."""

    clue: str
    words: tuple[str, ...]
    why: tuple[str, ...] = ()  # On a puzzle board: how it reaches each of them.

    @property
    def reasons(self) -> dict[str, str]:
        return dict(zip(self.words, self.why, strict=False))


class Board(Frozen):
    words: tuple[str, ...]
    key: tuple[Identity, ...] = Field(repr=False)
    back: tuple[Identity, ...] = Field(default=(), repr=False)  # In Duet, blue's side of the key.
    starts: Team
    # Dealt with the board, so that a move which is decided twice covers the same word.
    cover_order: tuple[int, ...] = Field(repr=False)
    set_clues: tuple[SetClue, ...] = Field(default=(), repr=False)  # As secret as the key.

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if not len(self.words) == len(set(self.words)) == len(self.key) == len(
            self.cover_order
        ) == SIZE or len(self.back) not in (0, SIZE):
            raise ValueError(f"a board has {SIZE} different words, and an identity for each")
        return self

    def side(self, team: Team) -> tuple[Identity, ...]:
        """Return the key as a team sees it. Outside Duet, both see the same."""
        return self.back if self.back and team is Team.BLUE else self.key

    def identity(self, word: str, side: Team = Team.RED) -> Identity:
        return self.side(side)[self.words.index(word)]


def deal(words: Sequence[str], variant: Variant, random: Random) -> Board:
    starts = random.choice(list(Team))
    key = (
        [starts.agent] * variant.starting_agents
        + [starts.other.agent] * variant.other_agents
        + [Identity.ASSASSIN] * variant.assassins
    )
    key += [Identity.BYSTANDER] * (SIZE - len(key))
    random.shuffle(key)
    cover_order = tuple(random.sample(range(SIZE), SIZE))
    return Board(words=tuple(words), key=tuple(key), starts=starts, cover_order=cover_order)

"""What the AI partner is asked, and the updates in which its answers come back.

Neither is part of the stored format. A table's alarm asks again for a move whose question is lost.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypedDict

from engine.actions import Action
from engine.advice import Review
from engine.clue import Clue
from engine.frozen import Frozen


class ReplyTo(TypedDict, total=False):
    """The fields of a `Question` that say where it is to be answered."""

    chat: str
    topic: str
    person: str
    answer: str


class Question(Frozen):
    wants: Literal["move", "hint", "debrief"]
    table: str
    # Where a hint or a debrief is to be answered: in a chat's topic, or as the answer to a person's page.
    chat: str = ""
    topic: str = ""
    person: str = ""
    answer: str = ""
    step: int | None = None  # Set if it is about the game as it was when it was asked.


@dataclass(frozen=True)
class Thought:
    """The partner's answer to a question."""

    question: Question
    step: int  # Of the game that it thought about, which may have moved on since.


@dataclass(frozen=True)
class Decided(Thought):
    action: Action


@dataclass(frozen=True)
class Hinted(Thought):
    hint: Clue | str | None  # A clue for a spymaster. For an operative a word, or None to end the turn.


@dataclass(frozen=True)
class Debriefed(Thought):
    reviews: Sequence[Review]


@dataclass(frozen=True)
class Stumped(Thought):
    """The answer when the partner kept failing, or took too long."""

"""The parts of a stored table, each with one job."""

from collections.abc import Iterable
from typing import Literal

from pydantic import Field

from chatbot.store.records import Stored
from engine.clue import Clue
from engine.story import Meanings


class Deck(Stored):
    """The words that a table is dealt from."""

    language: str  # The code of its pack.
    theme: str | None = None
    theme_mixed: bool = False
    is_special: bool = False  # It was dealt a theme or its home's own words, and not the plain pack.


class Wait(Stored):
    """A game's wait for one person."""

    since: float  # The last move, or their last reminder.
    reminders: int = 0
    owed: bool = False  # They slept through a hand-off, and hear of it when they wake.
    told: bool = False  # Another game's reminder has stood in for the next one.
    snoozed_until: float | None = None

    def reminded(self, now: float) -> None:
        if self.snoozed_until is None:  # One that they asked for is not among the three.
            self.reminders += 1
        self.since, self.owed, self.told, self.snoozed_until = now, False, False, None

    def told_elsewhere(self) -> None:
        self.owed, self.told = False, True

    def snooze(self, until: float) -> None:
        self.owed, self.told, self.snoozed_until = False, False, until


class Sand(Stored):
    """A turned sand timer."""

    left: float
    service: str  # It stands still while the bot cannot hear this chat service.
    running_since: float | None = None  # On a clock that leaves out downtime. None while it stands still.

    @property
    def has_run_out(self) -> bool:
        return self.left < 0.01


class Waiting(Stored):
    """What has been said and set while a table waits for its next move. Each move starts it afresh."""

    moved_at: float
    waits: dict[str, Wait] = Field(default_factory=dict)
    sand: Sand | None = None
    # The seconds that a clue had left when it was taken back, while the next one awaits approval.
    sand_held: float | None = None
    stalled: bool = False  # The players have been told their ways out.
    shut_out: bool = False  # The players have been told that the bot cannot write in the group.
    noticed_at: float | None = None  # When they were told that the game will be archived.
    is_nudged: bool = False


class Meant(Stored):
    """The words that someone said they mean by a clue. They are as secret as the key."""

    clue: int  # How many came before it.
    by: str
    words: list[str] = Field(default=[], repr=False)
    is_afterwards: bool = False  # They said so after the game, and can still change it.


class Settlement(Stored):
    """The answer that settled the last dispute. It shows until the next move."""

    step: int  # The step of the game that the answer began.
    answer: Literal["insisted", "conceded", "allowed", "disallowed"]
    by: str | None


class Hint(Stored):
    """The latest hint of a solo game: a clue to give, a word to guess, or with neither to end the turn."""

    step: int
    clue: Clue | None = Field(default=None, repr=False)
    word: str | None = Field(default=None, repr=False)


class Notes(Stored):
    """What is noted about a game that its rules have no use for."""

    meant: list[Meant] = Field(default_factory=list)
    settlement: Settlement | None = None
    hint: Hint | None = None
    novices: list[str] = Field(default_factory=list)  # Players who had not been dealt this mode before.
    late: list[str] = Field(default_factory=list)  # Strangers who were overdue when another ended the game.
    blockers: list[str] = Field(default_factory=list)  # Those who left because they blocked another.
    seen_by: list[str] = Field(default_factory=list)  # Salted hashes of accounts, until the game is over.


class Taps(Stored):
    """The words that one person has tapped in this turn."""

    marked_at: dict[str, float] = Field(default={})
    last: str | None = None  # The word that their last tap marked, which is what Reveal guesses.


class Screens(Stored):
    """What the players have tapped, and which messages show the table."""

    taps: dict[str, Taps] = Field(default_factory=dict)
    peeks: dict[str, int] = Field(default_factory=dict)  # Taps in this step on each person's paged pop-ups.
    # Private chats whose board or key asks for a move.
    private_boards: list[str] = Field(default_factory=list)
    # The message that gave the clue, by the id of each of its versions. An edit of it changes the clue.
    clue_message: list[str] = Field(default_factory=list)
    noted_turn: int | None = None  # The last turn in which typed guesses got a note of their own.
    asks_zone: bool = False  # It is a group's first lobby, which asks for the group's time zone.


def meanings_of(meant: Iterable[Meant]) -> Meanings:
    return {(each.clue, each.by): each.words for each in meant}

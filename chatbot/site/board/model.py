"""The parts of the board's screen."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from chatbot.messages.acts import Act
from chatbot.messages.text import Text
from scoring.leagues import Family
from scoring.results import Daily


class Control(NamedTuple):
    """A button that makes a move, or with `path` a link."""

    label: str
    act: Act | None  # None is a button that cannot be used now.
    is_main: bool = False
    question: str = ""  # Asked before the act is sent.
    path: str | None = None
    card: int | None = None
    text: str = ""


class Tab(NamedTuple):
    """What one side of a Duet has on a card."""

    look: str
    symbols: str


class Tile(NamedTuple):
    """A card as one person sees it. A look is an identity, or `agent` for either side's in Duet."""

    word: str
    place: int
    look: str  # What it has turned out to be. Empty while it is still to find.
    key_look: str  # What the reader's key says, or at the end the whole key.
    symbol: str
    name: str  # For a screen reader: all that its look tells.
    order: int | None  # The place in the log of the last thing that happened to it.
    is_by_cover: bool  # It was covered without a guess.
    tabs: tuple[Tab, ...]
    marks: str
    is_chosen: bool
    control: Control | None
    marks_against: str = ""
    note: str = ""  # In a replay: signs for its strip, and on a second line the AI's link.
    caption: str = ""  # The reader's name for it, if it is a picture.


class Side(NamedTuple):
    """One team, or one side of a Duet, in the bar above the board."""

    look: str
    agents: str
    name: str  # Of that count, for a screen reader.
    # Each name, whether it is the reader's, and whether it gives clues.
    players: Sequence[tuple[Text, bool, bool]]
    is_on_turn: bool


class Status(NamedTuple):
    look: str  # The colour of the team on turn.
    mood: str  # Empty, or a big moment: won, lost, assassin, ended or sudden-death.
    headline: Text
    detail: Text
    sides: Sequence[Side]
    prompt: Text
    notes: Text
    spoken: Text  # For a screen reader: the turn under way, which others see on the cards.
    is_yours: bool


class DailyEnd(NamedTuple):
    grid: Sequence[str]
    streak: int
    field: Text
    # Each score, how many players have it, and whether it is the reader's.
    scores: Sequence[tuple[int, int, bool]]
    next_in: Text  # Empty for an earlier day's board.
    friends: Sequence[Sequence[Text]]
    board: Daily
    family: Family
    share: str


class TableTalk(NamedTuple):
    lines: Sequence[Text]  # The latest first.
    news: Text  # The latest, if someone else said it after the last move.
    reactions: Mapping[str, tuple[str, str]]  # The emoji and the name of each.
    only_reactions: str | None  # The message that says why, if the reader may not write.
    is_on: bool | None  # Whether the reader has turned it on. None among friends.

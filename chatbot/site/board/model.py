"""The parts of a page."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from chatbot.language.catalogue import Catalogue
from chatbot.messages.acts import Act
from chatbot.messages.text import Text
from engine.board import Team


class Control(NamedTuple):
    label: str
    act: Act | None  # None is a button that cannot be used now, or that leads to a `table`.
    is_main: bool = False
    question: str = ""  # Asked before the act is sent.
    table: str | None = None
    card: int | None = None
    text: str = ""


class Tab(NamedTuple):
    """What one side of a Duet has on a card."""

    side: Team
    look: str
    symbols: str


class Tile(NamedTuple):
    """A card as one person sees it. A look is an identity, or `agent` for either side's in Duet."""

    word: str
    look: str  # What everyone knows it to be. Empty while that is a secret.
    symbol: str
    key_look: str  # What the reader's key says.
    key_symbol: str
    key_name: str
    name: str  # For a screen reader: all that is public.
    is_covered: bool
    tabs: tuple[Tab, ...]
    marks: str
    is_chosen: bool
    control: Control | None


class Counter(NamedTuple):
    look: str
    text: str
    name: str
    whose: str = ""  # Only on the reader's own.


class Status(NamedTuple):
    team: Team | None
    headline: Text
    detail: Text
    counters: Sequence[Counter]
    prompt: Text
    notes: Text
    spoken: Text  # For a screen reader: the turn under way, which others see on the cards.
    is_yours: bool
    is_guessing: bool


class GameLink(NamedTuple):
    table: str
    title: Text
    state: str


@dataclass(frozen=True)
class GamePage:
    step: int
    language: str  # Of its words.
    status: Status
    is_timed: bool
    verdict: Text  # These three are empty until the game is over.
    outcome: Text
    record: Text
    tiles: Sequence[Tile]
    has_key: bool
    shows_key: bool
    takes_clue: bool
    may_ask: bool
    main: Sequence[Control]
    more: Sequence[Control]
    history: Sequence[Text]
    teams: Text


@dataclass(frozen=True)
class Page:
    say: Catalogue
    reader: Text = ()
    reader_id: str | None = None
    games: Sequence[GameLink] = ()
    watches: Sequence[str] = ()  # The ids of the records whose change can change it.
    table: str | None = None
    title: Text = ()
    notice: Text = ()  # In place of a game.
    offers: Sequence[Control] = ()
    game: GamePage | None = None

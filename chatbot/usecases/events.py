"""What use cases report. Presenters turn these into messages, inside the same transaction."""

from collections.abc import Sequence
from dataclasses import dataclass

from chatbot.messages.incoming import Alarm
from chatbot.messages.questions import Thought
from chatbot.store.contacts import Search
from chatbot.store.game_records import Line
from chatbot.store.homes import Identity
from chatbot.store.table_parts import Settlement
from chatbot.store.tables import GameTable, LobbyTable, OpenTable
from engine.actions import Action
from engine.campaign import Chapter, Mission
from engine.events import Event
from engine.game import Game
from scoring.periods import Period
from scoring.results import Result
from scoring.standings import Change


@dataclass
class LobbyEvent:
    table: LobbyTable


@dataclass
class LobbyChanged(LobbyEvent):
    is_new: bool = False  # It deserves a message of its own, and no mere edit.
    called: Sequence[str] = ()  # Players who were seated by someone else, as in a rematch.
    asked: Sequence[str] = ()  # Earlier partners who are now asked to come.


@dataclass
class LobbyStalled(LobbyEvent):
    seconds_left: float


@dataclass
class LobbyClosed(LobbyEvent):
    has_lapsed: bool


@dataclass
class InvitationDeclined(LobbyEvent):
    player: str


@dataclass
class GameEvent:
    table: GameTable


@dataclass
class MissionBegun(GameEvent):
    mission: Mission
    best_stars: int


@dataclass
class StrangersMet(GameEvent):
    """A search has found a partner. The deal follows."""


@dataclass
class MoveMade(GameEvent):
    """A move that did not end the game, or the deal, which has no action."""

    by: str | None
    action: Action | None
    before: Game
    after: Game  # The table may have moved on since, as when several words are guessed at once.
    events: Sequence[Event]


@dataclass
class GameFinished(GameEvent):
    result: Result
    changes: dict[Period, list[Change]]  # To the leaderboards.
    opened: list[Chapter]  # Of the campaign.


@dataclass
class PlayerJoined(GameEvent):
    player: str


@dataclass
class PlayerGone(GameEvent):
    player: str
    was_kicked: bool


@dataclass
class PlayerReplaced(GameEvent):
    player: str
    by_the_ai: bool


@dataclass
class ReachChanged(GameEvent):
    """A player can no longer be written to, or can be again."""

    player: str
    is_reachable: bool


@dataclass
class GroupReopened(GameEvent):
    """The game's group can be written in again, or has a new address. It may have missed messages."""

    awaited: Sequence[str]


@dataclass
class ShutOut(GameEvent):
    """The game's group or topic can no longer be written in."""


@dataclass
class DisputeSettled(GameEvent):
    settlement: Settlement


@dataclass
class ChallengeLapsed(GameEvent):
    giver: str


@dataclass
class TimerTurned(GameEvent):
    by: str


@dataclass
class WaysOutOffered(GameEvent):
    is_away: bool  # Everyone for whom it waits has said that they are away.


@dataclass
class ReminderDue(GameEvent):
    player: str
    others: Sequence[GameTable]  # Their other waiting games, for which this reminder also counts.


@dataclass
class GroupReminderDue(GameEvent):
    """A reminder is due for players who cannot be reached in private."""

    players: Sequence[str]


@dataclass
class SleepersWoke(GameEvent):
    """Players who slept through the end of a game can now be told of it."""

    players: Sequence[str]


@dataclass
class ArchiveNoticed(GameEvent):
    days_left: int


@dataclass
class PartnerStuck(GameEvent):
    """The AI keeps failing to find a move."""


@dataclass
class AdviceGiven(GameEvent):
    """A hint or a debrief is ready, or has failed. The thought's question says who asked."""

    thought: Thought


@dataclass
class Talked(GameEvent):
    line: Line


@dataclass
class Nudged(GameEvent):
    by: str
    players: Sequence[str]


@dataclass
class MeaningTold(GameEvent):
    """After the game, a giver has said what they meant by a clue."""

    clue: int  # How many came before it.


@dataclass
class PlayerKicked:
    table: OpenTable
    player: str


@dataclass
class TableLost:
    """A live table's record cannot be read, and has been set aside."""

    alarm: Alarm


@dataclass
class PersonForgotten:
    identities: Sequence[Identity]


@dataclass
class SearchLapsed:
    search: Search


TableEvent = LobbyEvent | GameEvent | PlayerKicked | TableLost | PersonForgotten | SearchLapsed

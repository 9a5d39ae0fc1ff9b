"""What a player can ask to do."""

from dataclasses import dataclass, field

from engine.board import Team
from engine.clue import Clue, Verdict
from engine.outcome import Ending
from engine.seats import Player, Role


@dataclass(frozen=True)
class GiveClue:
    clue: Clue
    verdict: Verdict
    multiword_agreed: bool = False
    waives_cover: bool = False  # The giver knows that a free cover is due, and goes without it.
    heard: bool = False  # Said in the group, so it cannot be taken back.
    in_doubt: bool = False  # The giver asks the opposing spymaster first.
    meant: tuple[str, ...] = field(
        default=(), repr=False
    )  # The words that the AI means. The rules ignore it.


@dataclass(frozen=True)
class TakeBack:
    """The giver takes back a clue that nobody has acted on."""


@dataclass(frozen=True)
class Guess:
    word: str
    read_as: tuple[str, ...] = ()  # The words that the AI took the clue for, if not the one typed.


@dataclass(frozen=True)
class MarkWord:
    word: str | None  # None clears the player's marks.
    off: bool = False  # Take the mark off instead.
    against: bool = False  # The mark says "not this one".


@dataclass(frozen=True)
class Pass:
    tempted_by: str | None = None  # If the AI stops short of the number: the word that it would try next.


@dataclass(frozen=True)
class ReturnClue:
    """The AI operative hands back a clue that it cannot read, so that its giver can choose another."""

    looks_like: str | None = None  # A word that it knows, and that the clue resembles.


@dataclass(frozen=True)
class Cover:
    word: str | None


@dataclass(frozen=True)
class Join:
    team: Team | None = None
    role: Role | None = None


@dataclass(frozen=True)
class Leave:
    stalled: bool = False  # The game has waited so long that its players were offered the ways out.


@dataclass(frozen=True)
class Kick:
    """A request to take a player's seat away. Who may make it is for the caller to check."""

    player: Player
    overdue: bool = False
    stalled: bool = False


@dataclass(frozen=True)
class Resign:
    pass


@dataclass(frozen=True)
class Challenge:
    pass


@dataclass(frozen=True)
class Concede:
    pass


@dataclass(frozen=True)
class Insist:
    pass


@dataclass(frozen=True)
class Allow:
    pass


@dataclass(frozen=True)
class Refuse:
    pass


@dataclass(frozen=True)
class StandIn:
    """A request to seat the AI. Fields that are left out mean the seat that the game waits for."""

    overdue: bool
    team: Team | None = None
    role: Role | None = None


@dataclass(frozen=True)
class Skip:
    overdue: bool


@dataclass(frozen=True)
class TakeOver:
    overdue: bool


@dataclass(frozen=True)
class TimeOut:
    """The time for the awaited decision has run out."""

    is_lapse: bool = False  # A challenge went unanswered. Otherwise the sand timer ran out.


@dataclass(frozen=True)
class Stop:
    """A request to end the game early. Who may make it is for the caller to check."""

    ending: Ending = Ending.STOPPED
    stalled: bool = False


Play = GiveClue | TakeBack | Guess | MarkWord | Pass | ReturnClue | Cover | Leave | Resign | Skip | StandIn
Dispute = Challenge | Concede | Insist | Allow | Refuse
Action = Play | Dispute | Join | Kick | TakeOver | TimeOut | Stop

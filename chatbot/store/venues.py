"""Where a table is played: in a group, by invitation, or alone. A venue states only what differs."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from chatbot.store.homes import GameSettings
from chatbot.store.records import Stored
from engine.lobby import Lobby
from engine.modes import RULES
from engine.variant import Mode
from scoring.results import Solo


class _Venue(Stored):
    # Whether strangers to the game can see it, and take a seat in it.
    is_public: ClassVar[bool] = False
    # Whether anyone else could get the game past a player who does not move.
    has_others: ClassVar[bool] = True
    # Whether its players talk through the bot, since they share no chat.
    has_talk: ClassVar[bool] = False

    def is_reminded(self, settings: GameSettings) -> bool:
        return True

    def allows_phrases(self, settings: GameSettings) -> bool:
        """Whether a clue of several words needs nobody's consent."""
        return settings.multiword

    def begins_with_two(self, lobby: Lobby) -> bool:
        """Whether the game is dealt as soon as a second person comes in."""
        return False

    def note_kick(self, player: str) -> None:
        """Keep a kicked player from coming back, where the venue can."""

    def has_kicked(self, player: str) -> bool:
        return False


class _WithOthers(_Venue):
    """A venue to which people can come by a code."""

    code: str | None = Field(default=None, repr=False)
    kicked: list[str] = Field(default_factory=list)  # People for whom the code no longer works.

    def note_kick(self, player: str) -> None:
        self.kicked.append(player)

    def has_kicked(self, player: str) -> bool:
        return player in self.kicked


class InGroup(_WithOthers):
    """The venue of a table whose home is a group. It has a code once someone invites people from outside."""

    kind: Literal["group"] = "group"
    topic: str = ""

    is_public = True


class ByInvitation(_WithOthers):
    """The venue of a table that people come to by a code. Its home is a person."""

    kind: Literal["invitation"] = "invitation"
    code: str = Field(repr=False)
    # Earlier partners who were asked, and have not answered.
    invited: list[str] = Field(default_factory=list)
    followed_by: str | None = None  # The id of its rematch.
    among_strangers: bool = False  # It has seated or invited two who met by a search.

    has_talk = True

    def begins_with_two(self, lobby: Lobby) -> bool:
        return RULES[lobby.mode or Mode.COOP].begins_with_two


class Alone(_Venue):
    """The venue of a game that one person plays with the AI. That person is its home."""

    kind: Literal["alone"] = "alone"
    solo: Solo

    has_others = False

    def is_reminded(self, settings: GameSettings) -> bool:
        return settings.solo_reminders

    def allows_phrases(self, settings: GameSettings) -> bool:
        return True


Venue = Annotated[InGroup | ByInvitation | Alone, Field(discriminator="kind")]

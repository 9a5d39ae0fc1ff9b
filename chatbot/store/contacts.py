"""What is stored for play among strangers: contacts, searches, public names, reports and bans."""

from pydantic import Field

from chatbot.store.records import DAY, Record, Stored
from engine.variant import Mode

SEARCH_LIFE = DAY
REPORT_LIFE = 30 * DAY


class Stranger(Stored):
    """Someone whom a person has met by a search, or at a table that came of one."""

    knows_me_as: str  # It is fixed when they meet, or a name could carry messages.
    marks: list[str]  # The hashes of their accounts, so that /forgetme escapes no block or report.


class Contacts(Record):
    """How a person stands towards others, under their id. Moves do not read it."""

    kind = "contacts"
    name: str = ""  # What the next strangers will know them as.
    strangers: dict[str, Stranger] = Field(default_factory=dict)
    friends: list[str] = Field(default_factory=list)  # Those who see their own name, besides their groups.
    talks_with: list[str] = Field(default_factory=list)  # The strangers for whom they have turned talk on.
    # For each blocked person, the hashes of their accounts, which outlast /forgetme.
    blocked: dict[str, list[str]] = Field(default_factory=dict)
    declined: dict[str, float] = Field(default_factory=dict)  # When each asker last got no yes from them.
    abandoned: dict[str, bool] = Field(
        default_factory=dict
    )  # By table, for their latest games with strangers.
    reported_at: list[float] = Field(default_factory=list)


class Search(Record):
    """A person's wait for a stranger, under their id. It is also in a `Lineup`."""

    kind = "search"
    mode: Mode
    pack: str
    since: float
    ready_at: float  # Later than `since` for someone who abandons games.

    @property
    def ends_at(self) -> float:
        return self.since + SEARCH_LIFE


class PublicName(Record):
    """A taken public name, under its `engine.decency.skeleton`, which its lookalikes share."""

    kind = "name"
    player: str
    name: str


class Quote(Stored):
    """A clue or a line of talk, as a report keeps it."""

    by: str
    text: str = Field(repr=False)


class Report(Record):
    """One player's complaint about another. It is open until the host closes it, or it is erased."""

    kind = "report"
    at: float
    by: str
    accused: str
    names: list[str] = Field(repr=False)  # All that the accused went by.
    marks: list[str]  # The hashes of their accounts, so that /forgetme does not escape a ban.
    clues: list[Quote]
    talk: list[Quote]

    def keep_for(self) -> int:
        return REPORT_LIFE


class Ban(Record):
    """A ban, under the id that the host gave, and under the hash of each of that person's accounts."""

    kind = "ban"
    player: str
    marks: list[str]

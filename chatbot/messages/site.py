"""Where the site is, and whom it lets in."""

from enum import StrEnum, auto
from typing import NamedTuple

from engine.seats import Role
from scoring.results import Daily

PAGE = "page"  # What the catalogues know as the page's `$service`.


class Guests(StrEnum):
    """Who may play on the site without a chat account."""

    OPEN = auto()
    INVITED = auto()  # Those who bring a player's invitation or shared result.
    OFF = auto()


class Site(NamedTuple):
    url: str  # Without a slash at its end.
    guests: Guests = Guests.INVITED

    @property
    def is_secure(self) -> bool:
        """Whether Telegram would open it as a Mini App."""
        return self.url.startswith("https://")

    def game(self, table: str) -> str:
        """Return a game's plain address, which grants nothing. With no table, the current game's."""
        return f"{self.url}/game/{table}" if table else f"{self.url}/"

    def replay(self, table: str) -> str:
        return f"{self.url}/replay/{table}"

    def invitation(self, code: str) -> str:
        return f"{self.url}/join/{code}"

    def daily(self, table: str, daily: Daily, *, is_today: bool) -> str:
        """Return the address to share with a daily's result.

        It names that result, which lets a newcomer in.
        """
        return f"{self.url}/{daily_path(daily, is_today=is_today)}&from={table}"

    def sign_in(self, token: str) -> str:
        """Return a sign-in link. Its token is in the fragment, which reaches no log and no link preview."""
        return f"{self.url}/#t={token}"


def daily_path(daily: Daily, *, is_today: bool = False) -> str:
    """Return a daily board's address on the site. Today's has no date, so it stays a ranked one."""
    role = f"&role={daily.role}" if daily.role is Role.SPYMASTER else ""
    return f"daily?pack={daily.language}{role}" + ("" if is_today else f"&day={daily.day}")

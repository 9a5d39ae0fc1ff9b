"""Where the page is."""

from typing import NamedTuple

PAGE = "page"  # What the catalogues know as the page's `$service`.


class Site(NamedTuple):
    url: str  # Without a slash at its end.

    @property
    def is_secure(self) -> bool:
        """Whether Telegram would open it as a Mini App."""
        return self.url.startswith("https://")

    def game(self, table: str) -> str:
        """Return a game's plain address, which grants nothing. With no table, the current game's."""
        return f"{self.url}/game/{table}" if table else f"{self.url}/"

    def sign_in(self, token: str) -> str:
        """Return a sign-in link. Its token is in the fragment, which reaches no log and no link preview."""
        return f"{self.url}/#t={token}"

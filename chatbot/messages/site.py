"""Where the page is."""

from typing import NamedTuple

PAGE = "page"  # What the catalogues know as the page's `$service`.


class Site(NamedTuple):
    url: str  # Without a slash at its end.

    @property
    def is_secure(self) -> bool:
        """Whether Telegram would open it as a Mini App."""
        return self.url.startswith("https://")

    def link(self, table: str, token: str = "") -> str:
        """Return an address whose secret is in the fragment, which reaches no log and no link preview."""
        fields = "&".join(f"{name}={value}" for name, value in (("t", token), ("g", table)) if value)
        return f"{self.url}/#{fields}".removesuffix("#")

    def mini_app(self, table: str) -> str:
        """Return an address with no fragment, since Telegram adds its own."""
        return f"{self.url}/?g={table}" if table else f"{self.url}/"

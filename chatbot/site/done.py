"""What a request from a browser has come to."""

from typing import NamedTuple

from chatbot.messages.text import Text
from chatbot.store.tables import Table


class Done(NamedTuple):
    text: Text = ()
    go: str | None = None  # The address to show next, relative to the site's own.

    @classmethod
    def at(cls, table: Table) -> "Done":
        return cls(go=f"game/{table.id}")

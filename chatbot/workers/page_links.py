"""Gives a message its way to the page, at delivery.

A sign-in link is made only now, so no queue holds its token.
"""

from chatbot.commands.grammar import Command, Verb
from chatbot.messages.buttons import Button, Order
from chatbot.messages.outgoing import Post, Secret
from chatbot.messages.site import Site
from chatbot.messages.text import Span, Text, join, plain
from chatbot.render.board import GUESSING_LINES
from chatbot.service import Service
from chatbot.store import sign_ins
from chatbot.store.records import Chat, Person


async def with_page_link(service: Service, chat: Chat, message: Post | Secret) -> Post | Secret:
    """Return a message whose button to the page works in this chat, or has become a link in its text."""
    button = next((each for row in message.buttons for each in row if each.opens is not None), None)
    if button is None or button.opens is None:
        return message
    site, table, has_buttons = service.site, button.opens, service.platform.has_buttons
    text, working = message.text, None
    if site and has_buttons:
        working = _button(site, button.but(opens=None), table, is_private=chat.private)
        working = None if message.spells_link and not working.url else working
    if site and message.spells_link and (person := await service.store.work().load(Person, chat.owner)):
        store = service.store
        token = await sign_ins.issue(store.work(), "link", person, service.platform.name, store.clock())
        text = _with_line(text, (Span(text=site.sign_in(token)),))
    elif site and not has_buttons:
        text = _with_line(text, (Span(text=f"{button.label}: {site.game(table)}"),))
    rows = (
        tuple(filter(None, (working if each is button else each for each in row))) for row in message.buttons
    )
    return message.but(text=text, buttons=tuple(filter(None, rows)))


def _button(site: Site, button: Button, table: str, *, is_private: bool) -> Button:
    if not is_private:
        return button.but(start=Verb.APP.value, start_app=table if site.is_secure else None)
    if site.is_secure:
        return button.but(url=site.game(table), is_mini_app=True)
    return button.but(data=Order(str(Command(Verb.APP))).encode())


def _with_line(text: Text, line: Text) -> Text:
    """Add a line to a text. A guessing board that has no room for one more gets it at the end of its last."""
    return join(" · " if plain(text).count("\n") == GUESSING_LINES - 1 else "\n", (text, line))

"""Adding the button or the link to the site to a message, at delivery.

A sign-in link is made only now, so no queue holds its token.
"""

from chatbot.chat.grammar import Command, Verb
from chatbot.chat.posts.board import GUESSING_LINES
from chatbot.messages.buttons import Button, Order
from chatbot.messages.outgoing import Post, Secret
from chatbot.messages.site import Site
from chatbot.messages.text import Span, Text, join, plain
from chatbot.store import sign_ins
from chatbot.store.homes import Chat, Person
from chatbot.store.store import Store


async def with_page_link(
    store: Store, site: Site | None, chat: Chat, message: Post | Secret
) -> Post | Secret:
    """Return a message whose button to the page works in this chat, or has become a link in its text."""
    button = next((each for row in message.buttons for each in row if each.opens is not None), None)
    if button is None or button.opens is None:
        return message
    table, has_buttons = button.opens, chat.has_buttons
    text, working = message.text, None
    if site and has_buttons:
        working = _button(site, button.but(opens=None), table, is_private=chat.private)
        working = None if message.spells_link and not working.url else working
    if site and message.spells_link and (person := await store.work().load(Person, chat.owner)):
        token = await sign_ins.issue(store.work(), "link", person, store.clock())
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
    """Add a line to a text. On a guessing board that has all its five lines, extend the last one instead."""
    return join(" · " if plain(text).count("\n") == GUESSING_LINES - 1 else "\n", (text, line))

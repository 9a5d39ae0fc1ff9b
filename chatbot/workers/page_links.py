"""Gives a message its way to the page, at delivery.

A personal link is made only now, so no queue holds its token.
"""

from string import ascii_letters, digits

from chatbot.commands.grammar import Command, Verb
from chatbot.messages.buttons import Button, Order
from chatbot.messages.outgoing import Post, Secret
from chatbot.messages.site import Site
from chatbot.messages.text import Span, Text, join, plain
from chatbot.render.board import GUESSING_LINES
from chatbot.service import Service
from chatbot.store.records import LINK_LIFE, Chat, Link, Person

TOKEN_LENGTH = 24  # About 140 bits.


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
    if (
        site
        and (message.spells_link or not has_buttons)
        and (link := await _link(service, site, chat, table))
    ):
        text = _with_line(text, (Span(text=link if message.spells_link else f"{button.label}: {link}"),))
    rows = (
        tuple(filter(None, (working if each is button else each for each in row))) for row in message.buttons
    )
    return message.but(text=text, buttons=tuple(filter(None, rows)))


def _button(site: Site, button: Button, table: str, *, is_private: bool) -> Button:
    if not is_private:
        return button.but(start=Verb.APP.value, start_app=table if site.is_secure else None)
    if site.is_secure:
        return button.but(url=site.mini_app(table), is_mini_app=True)
    return button.but(data=Order(str(Command(Verb.APP))).encode())


async def _link(service: Service, site: Site, chat: Chat, table: str) -> str | None:
    """Return a new personal link for a private chat. A group's names only the game."""
    if not chat.private:
        return site.link(table)
    work = service.store.work()
    person = await work.load(Person, chat.owner)
    if person is None or not person.wants_links:
        return None
    token = "".join(service.random.choices(ascii_letters + digits, k=TOKEN_LENGTH))
    work.put(
        Link(
            id=Link.id_of(token),
            person=person.id,
            service=service.platform.name,
            ends_at=service.store.clock() + LINK_LIFE,
            links_ended=person.links_ended,
        )
    )
    await work.write_unchecked()
    return site.link(table, token)


def _with_line(text: Text, line: Text) -> Text:
    """Add a line to a text. A guessing board that has no room for one more gets it at the end of its last."""
    return join(" · " if plain(text).count("\n") == GUESSING_LINES - 1 else "\n", (text, line))

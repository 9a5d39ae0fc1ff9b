"""The buttons under a search for a stranger."""

from chatbot.chat.grammar import Command, Verb
from chatbot.chat.posts.scene import command_button
from chatbot.language.catalogue import Catalogue
from chatbot.messages.buttons import Keyboard
from chatbot.store.contacts import Search
from chatbot.usecases.context import Context
from engine.modes import RULES
from engine.seats import Role

SLOT = "search"


def with_the_ai(context: Context, say: Catalogue, search: Search) -> Keyboard:
    """Offer the same game with the AI, if it plays the deck."""
    kind = search.mode if RULES[search.mode].is_two_sided else Role.OPERATIVE
    button = command_button(say.label("button-ai-meanwhile"), Command.of(Verb.SOLO, kind, search.pack))
    return ((button,),) if search.pack in context.packs.with_partner else ()

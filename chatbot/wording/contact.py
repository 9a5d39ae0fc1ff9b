"""How to reach the host."""

from chatbot.language.catalogue import Catalogue
from chatbot.messages.text import Span, Text
from chatbot.usecases.context import Context


def contact_line(context: Context, say: Catalogue) -> Text:
    """Return the sentence with the host's contact, or nothing if they have given none."""
    # It is not marked as typed, which would break an address up so that it cannot be tapped.
    return say("contact", contact=(Span(text=context.contact),)) if context.contact else ()

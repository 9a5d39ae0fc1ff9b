"""The buttons of table talk."""

from chatbot.chat.grammar import Command, Verb
from chatbot.chat.posts.scene import command_button
from chatbot.language.catalogue import Catalogue
from chatbot.messages.buttons import Button
from chatbot.messages.reactions import EMOJI
from chatbot.wording.talk import reaction_label


def reaction_row(say: Catalogue, table: str) -> tuple[Button, ...]:
    """Return a button for each reaction. A numbered choice has room for its words too."""
    return tuple(
        command_button(
            emoji if say.buttons else reaction_label(say, each), Command.of(Verb.SAY, emoji), table
        )
        for each, emoji in EMOJI.items()
    )

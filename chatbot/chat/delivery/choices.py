"""Numbered choices, which end a message where there are no buttons."""

import re
from typing import TypeVar

from chatbot.language.catalogue import Catalogue
from chatbot.messages.buttons import Button
from chatbot.messages.outgoing import Message
from chatbot.messages.text import join, lines, paragraphs, plain

M = TypeVar("M", bound=Message)
ONE_A_LINE = 6


def with_choices(say: Catalogue, message: M, *, private: bool) -> tuple[M, list[Button]]:
    """Return the message with its buttons as numbered choices, and those buttons.

    A choice is left out if the text already says what to type for it.
    """
    text = plain(message.text)
    choices = [
        button
        for row in message.buttons
        for button in row
        if button.typed and not re.search(rf"{re.escape(button.typed)}\b(?! \d)", text)
    ]
    rows = [
        say("choice", number=number, label=button.label, private=private)
        for number, button in enumerate(choices, 1)
    ]
    listed = lines(*rows) if len(rows) <= ONE_A_LINE else join("  ·  ", rows)
    menu = lines(say("choices", private=private), listed) if choices else ()
    return message.but(text=paragraphs(message.text, menu), buttons=()), choices

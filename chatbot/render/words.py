"""What is said about a chat's words: its own list, a theme or a deck."""

from collections.abc import Sequence

from chatbot.commands.word_lists import LONGEST_WORD, WordList
from chatbot.messages.text import Text, lines
from chatbot.render.catalogue import Catalogue, Selector
from chatbot.render.names import isolated

SAMPLE = 6


def taken(say: Catalogue, found: WordList) -> Text:
    """Return what was taken from a list, and what was left out and why."""
    left_out = {
        "words-repeated": found.repeated,
        "words-left-long": found.too_long,
        "words-skipped": found.skipped,
    }
    unsure = [word for word in found.words if not word.isascii()] if found.is_guessed else []
    return lines(
        say("words-taken", count=len(found.words), sample=sample(found.words)),
        say("words-guessed", sample=sample(unsure)) if unsure else (),
        *(
            say(message, count=len(items), sample=sample(items), most=LONGEST_WORD)
            for message, items in left_out.items()
            if items
        ),
    )


def sample(items: Sequence[str]) -> str:
    return ", ".join(isolated(item[:40]) for item in items[:SAMPLE]) + (", …" if len(items) > SAMPLE else "")


def theme_title(say: Catalogue, theme: str) -> str:
    return say.label("theme-title", theme=Selector(theme), name=theme.capitalize())


def ticked(label: str, *, is_chosen: bool) -> str:
    return f"✓ {label}" if is_chosen else label

"""Text for `/words`: what was read from a word list, and the names of themes."""

from collections.abc import Sequence

from chatbot.language.catalogue import Catalogue, Selector
from chatbot.messages.text import Text, lines
from chatbot.parsing.word_lists.cells import WordList
from chatbot.parsing.word_lists.limits import LONGEST_WORD
from chatbot.wording.names import isolated
from engine.spelling import tidy

SAMPLE = 6


def taken(say: Catalogue, found: WordList) -> Text:
    """Return what was taken from a list, and what was left out and why."""
    left_out = {
        "words-repeated": found.repeated,
        "words-left-long": found.too_long,
        "words-skipped": found.skipped,
    }
    return lines(
        say("words-taken", count=len(found.words), sample=sample(found.words)),
        guessed(say, found),
        *(
            say(message, count=len(items), sample=sample(items), most=LONGEST_WORD)
            for message, items in left_out.items()
            if items
        ),
    )


def guessed(say: Catalogue, found: WordList) -> Text:
    """Return some accented words for the sender to check, if the file's encoding was guessed."""
    unsure = [word for word in found.words if not word.isascii()] if found.is_guessed else []
    return say("words-guessed", sample=sample(unsure)) if unsure else ()


def sample(items: Sequence[str]) -> str:
    shown = ", ".join(isolated(tidy(item[:40])) for item in items[:SAMPLE])
    return shown + (", …" if len(items) > SAMPLE else "")


def theme_title(say: Catalogue, theme: str) -> str:
    return say.label("theme-title", theme=Selector(theme), name=theme.capitalize())


def ticked(label: str, *, is_chosen: bool) -> str:
    return f"✓ {label}" if is_chosen else label

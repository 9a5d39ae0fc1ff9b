"""What a reader calls the cards of the picture deck."""

from collections.abc import Iterable

from engine.packs import BUILT_IN


def picture_name(card: str, language: str) -> str:
    """Return a picture's name in a language, or else in English. A card that is a word has none."""
    return BUILT_IN[language].picture_names.get(card) or BUILT_IN["en"].picture_names.get(card, "")


def captioned(card: str, language: str) -> str:
    """Return a picture with its name in capitals, as in `🦊 FOX`. A word stays as it is."""
    name = picture_name(card, language)
    return f"{card} {name.upper()}" if name else card


def typed_names(cards: Iterable[str], *languages: str) -> dict[str, list[str]]:
    """Return what people who read these languages may type for each picture among the cards."""
    return {
        card: [picture_name(card, language) for language in languages]
        for card in cards
        if picture_name(card, "en")
    }

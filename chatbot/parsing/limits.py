"""The limit on what is typed after a command, or into a field."""

LONGEST_ARGUMENT = 200


def is_too_long(text: str) -> bool:
    """Whether a text is longer than any move or choice. Ask this before reading it in any other way."""
    return len(text.strip()) > LONGEST_ARGUMENT

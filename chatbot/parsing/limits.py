"""The limit on what is typed after a command, or into a field."""

LONGEST_ARGUMENT = 200


def is_too_long(text: str) -> bool:
    """Whether a text is too long to be a move or a choice. Check this first, since parsing it is slow."""
    return len(text.strip()) > LONGEST_ARGUMENT

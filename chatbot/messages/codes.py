"""The form of an invitation's code, and making one."""

from random import Random

LENGTH = 10
DIGITS, LETTERS = "23456789", "ABCDEFGHJKMNPQRSTUVWXYZ"  # None of them looks like another.
CODE = f"[{DIGITS}][{DIGITS}{LETTERS}]{{{LENGTH - 1}}}"


def new_code(random: Random) -> str:
    """Return a code. It starts with a digit, so that it is never a word."""
    return random.choice(DIGITS) + "".join(random.choices(DIGITS + LETTERS, k=LENGTH - 1))

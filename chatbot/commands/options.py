"""Reading a command's optional words, in any order."""

from collections.abc import Iterable
from typing import TypeVar

from chatbot.commands.grammar import Command
from chatbot.messages.refusal import Refusal

Choice = TypeVar("Choice", bound=str)


class Options:
    def __init__(self, command: Command) -> None:
        words = (word.strip(",.") for word in command.words)
        self._left = [word for word in words if word]

    def take(self, choices: Iterable[Choice]) -> Choice | None:
        for choice in choices:
            if choice in self._left:
                self._left.remove(choice)
                return choice
        return None

    def take_number(self) -> int | None:
        found = self.take([word for word in self._left if word.isdecimal() and len(word) < 8])
        return None if found is None else int(found)

    def finish(self, usage: str) -> None:
        """Refuses, with the catalogue's `usage` message, if a word was not understood."""
        if self._left:
            raise Refusal(usage, word=self._left[0])

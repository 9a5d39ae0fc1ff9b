"""Reading a command's optional words, in any order."""

from collections.abc import Container, Iterable
from typing import TypeVar

from chatbot.chat.grammar import Command
from chatbot.messages.refusal import Refusal
from chatbot.parsing.typed_words import OPTIONS
from engine.packs import Pack

Choice = TypeVar("Choice", bound=str)


def choose(word: str, choices: Iterable[Choice]) -> Choice | None:
    """Return the choice that a word names. A synonym counts only where its choice is on offer."""
    return next((choice for choice in choices if word in _names(choice)), None)


def _names(choice: str) -> list[str]:
    return [choice, *OPTIONS.get(choice, ())]


class Options:
    def __init__(self, command: Command) -> None:
        words = (word.strip(",.") for word in command.words)
        self._left = [word for word in words if word]

    def take(self, choices: Iterable[Choice]) -> Choice | None:
        """Return the first of these choices that was typed."""
        return next((choice for choice in choices if self._take_any(_names(choice))), None)

    def take_flag(self, word: str) -> bool:
        """Whether this word, or a synonym of it, was typed."""
        return self._take_any(_names(word))

    def take_pack(self, packs: Iterable[Pack]) -> str | None:
        """Return the code of the first of these packs that was named."""
        return next((pack.code for pack in packs if self._take_any({pack.code, *pack.aliases})), None)

    def take_number(self) -> int | None:
        found = self.take([word for word in self._left if word.isdecimal() and len(word) < 8])
        return None if found is None else int(found)

    def rest(self) -> str:
        """Return the words that have not been taken."""
        return " ".join(self._left)

    def finish(self, usage: str) -> None:
        """Refuse the command, with the catalogue's `usage` message, if a word was not understood."""
        if self._left:
            raise Refusal(usage, word=self._left[0])

    def _take_any(self, names: Container[str]) -> bool:
        word = next((word for word in self._left if word in names), None)
        if word is not None:
            self._left.remove(word)
        return word is not None

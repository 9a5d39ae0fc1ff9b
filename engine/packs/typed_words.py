"""The schema of `typed.toml`: what people may type in a language. `docs/languages.md` explains each table."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from engine.frozen import Frozen
from engine.referee.grammar import split_words

Unit = Literal["second", "minute", "hour", "day", "week"]
Phrase = Literal["yesterday", "today", "tomorrow", "from", "until", "oclock", "coming", "named", "commands"]
Words = Annotated[frozenset[str], BeforeValidator(split_words)]


class TypedWords(Frozen):
    options: dict[str, Words] = Field(default_factory=dict)
    units: dict[Unit, Words] = Field(default_factory=dict)
    phrases: dict[Phrase, Words] = Field(default_factory=dict)
    zones: dict[str, Words] = Field(default_factory=dict)

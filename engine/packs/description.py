"""The schema of `pack.toml`. `docs/languages.md` explains each key."""

from zoneinfo import ZoneInfo

from pydantic import Field, ValidationInfo, field_validator

from engine.frozen import Frozen
from engine.packs.recipe import Recipe
from engine.packs.typed_words import Unit
from engine.partner.misspelling import Misspelling
from engine.referee.grammar import Grammar
from engine.spelling import Spelling, fold


class Description(Frozen):
    name: str = Field(min_length=1)
    order: int | None = None  # Packs that have one are listed first.
    locale: str | None = None  # Babel's name for it, if that is not the pack's code.
    zones: tuple[ZoneInfo, ...] = ()  # Where its speakers live. They are offered first.
    short_units: frozenset[Unit] = frozenset()  # Those whose full names change with the sentence.
    aliases: frozenset[str] = frozenset()
    numbers: tuple[str, ...] = ()  # From zero up, with a space between words for the same number.
    unlimited: frozenset[str] = frozenset()
    dictionary: str | None = None  # simplemma's code for the language.
    code_page: str = "cp1252"  # In which Windows saves its Latin letters.
    harmless: tuple[str, ...] = ()  # Its ordinary words that another language lists as obscene.
    caution: float = Field(0, ge=0, le=1)  # How much the spymaster doubts an unlisted link.
    spelling: Spelling = Spelling()
    grammar: Grammar = Grammar()
    misspelling: Misspelling = Misspelling()
    builder: Recipe | None = None

    @field_validator("aliases", "unlimited")
    @classmethod
    def _in_lower_case(cls, words: frozenset[str]) -> frozenset[str]:
        return frozenset(word.lower() for word in words)

    @field_validator("code_page")
    @classmethod
    def _is_an_encoding(cls, name: str) -> str:
        try:
            "a".encode(name)
        except LookupError:
            raise ValueError(f"{name} is not an encoding, such as cp1252") from None
        return name

    @field_validator("grammar")
    @classmethod
    def _in_its_own_letters(cls, grammar: Grammar, info: ValidationInfo) -> Grammar:
        return grammar.spelt_by(info.data.get("spelling", Spelling()))

    @field_validator("numbers")
    @classmethod
    def _each_word_is_one_number(cls, numbers: tuple[str, ...]) -> tuple[str, ...]:
        values: dict[str, int] = {}
        for value, words in enumerate(numbers):
            for word in words.split():
                if not fold(word):
                    raise ValueError(f"{word} has no letters")
                if values.setdefault(fold(word), value) != value:
                    raise ValueError(f"{word} is both {values[fold(word)]} and {value}")
        return numbers

"""`codenames-bot engine`: one JSON object a line in, one out. It needs no Redis."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from random import Random
from typing import Annotated, Any, BinaryIO, Literal, Self, cast

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    PlainValidator,
    TypeAdapter,
    ValidationError,
    ValidationInfo,
    model_validator,
)

from chatbot.partners.learner import Learner
from chatbot.partners.model import LanguageModel
from engine import referee
from engine.clue import HIGHEST_NUMBER, Clue, Ruling
from engine.packs import BUILT_IN, Pack, Packs, dealing, loader
from engine.partner import operative, spymaster
from engine.partner.repertoire import Repertoire
from engine.partner.sides import Sides
from engine.seats import Role
from engine.setting import Setting
from engine.spelling import fold, spelt, tidy
from engine.variant import Mode, Variant

LONGEST_LINE = 64 * 1024
LONGEST_WORD = 100
MOST_WORDS = 400
Knowledge = Callable[[Pack, Sequence[str], Clue | None], Repertoire]  # For some cards, and perhaps a clue.


def _pack(code: object, info: ValidationInfo) -> Pack:
    packs = cast(Packs, info.context).languages
    pack = packs.get(code.strip().lower()) if isinstance(code, str) else None
    if pack is None:
        raise ValueError(f"the languages are {', '.join(packs)}")
    return pack


def _pack_with_partner(code: object, info: ValidationInfo) -> Pack:
    pack = _pack(code, info)
    if not pack.has_partner:
        played = ", ".join(cast(Packs, info.context).with_partner) or "none"
        raise ValueError(f"the AI does not play {pack.code}; it plays {played}")
    return pack


def _stays_short(word: str) -> str:
    if len(tidy(word)) > LONGEST_WORD:  # Normalising can expand one character into a whole phrase.
        raise ValueError(f"a word has at most {LONGEST_WORD} characters when it is written out")
    return word


def _has_letters(word: str) -> str:
    if not fold(word):
        raise ValueError("a word needs a letter, a digit or an emoji")
    return word


def _distinct(words: list[str]) -> list[str]:
    if len({spelt(word) for word in words}) < len(words):
        raise ValueError("a word is repeated")
    return words


Word = Annotated[
    str, Field(max_length=LONGEST_WORD), AfterValidator(_stays_short), AfterValidator(_has_letters)
]
Words = Annotated[list[Word], Field(min_length=1, max_length=MOST_WORDS), AfterValidator(_distinct)]


class Question(BaseModel):
    model_config = ConfigDict(strict=True)
    lang: Annotated[Pack, PlainValidator(_pack)]


class PartnerQuestion(Question):
    lang: Annotated[Pack, PlainValidator(_pack_with_partner)]


class Deck(Question):
    ask: Literal["deck"]

    def answer(self, knowledge: Knowledge) -> dict[str, Any]:
        return {"words": self.lang.deck}


class Verdict(Question):
    ask: Literal["verdict"]
    words: Words
    clue: Word

    def answer(self, knowledge: Knowledge) -> dict[str, Any]:
        verdict = referee.judge(self.clue, self.words, loader.lexicon(self.lang))
        # A clue of several words needs the opponents' consent, as a doubtful one does.
        ruling = Ruling.DOUBTFUL if verdict.multiword and verdict.ruling is Ruling.ALLOWED else verdict.ruling
        return {"verdict": ruling, "word": verdict.word}


class Guess(PartnerQuestion):
    ask: Literal["guess"]
    words: Words
    clue: Word
    count: Annotated[int, Field(ge=0, le=HIGHEST_NUMBER)] | Literal["unlimited"]

    def answer(self, knowledge: Knowledge) -> dict[str, Any]:
        clue = Clue(word=self.clue, number=None if self.count == "unlimited" else self.count)
        listener = knowledge(self.lang, self.words, clue).listener
        return operative.read(listener, self.words, clue)._asdict()


class Idea(PartnerQuestion):
    ask: Literal["clue"]
    own: Words
    opposing: list[Word] = []
    bystanders: list[Word] = []
    assassins: list[Word] = []
    used: list[Word] = Field(default=[], max_length=MOST_WORDS)
    seed: int = 0

    @property
    def sides(self) -> Sides:
        return Sides(self.own, self.opposing, self.bystanders, self.assassins)

    @model_validator(mode="after")
    def _is_a_board(self) -> Self:
        if len(_distinct(self.sides.words)) > MOST_WORDS:
            raise ValueError(f"a board has at most {MOST_WORDS} words")
        return self

    def answer(self, knowledge: Knowledge) -> dict[str, Any]:
        repertoire = knowledge(self.lang, self.sides.words, None)
        clue, targets = spymaster.think(repertoire, self.sides, Random(self.seed), self.used)
        return {"clue": clue.word, "count": clue.number, "targets": targets}


class Puzzle(PartnerQuestion):
    ask: Literal["puzzle"]
    level: int = Field(ge=1, le=7)  # From Monday to Sunday.
    seed: int = 0

    @model_validator(mode="after")
    def _has_puzzles(self) -> Self:
        if not self.lang.has_puzzles:
            raise ValueError(f"{self.lang.code} has no puzzles")
        return self

    def answer(self, knowledge: Knowledge) -> dict[str, Any]:
        setting, random = (
            Setting.of_daily(Role.OPERATIVE, self.level - 1),
            Random(f"{self.level} {self.seed}"),
        )
        _, board = dealing.set_board(self.lang, Variant(mode=Mode.COOP), setting, random)
        sides = Sides.among(dict(zip(board.words, board.key, strict=True)), board.starts)
        clues = [{"clue": each.clue, "targets": each.words, "why": each.why} for each in board.set_clues]
        return {"words": board.words, "own": sides.own, "assassins": sides.assassins, "clues": clues}


Asked = Deck | Verdict | Guess | Idea | Puzzle
_QUESTION: TypeAdapter[Asked] = TypeAdapter(Annotated[Asked, Field(discriminator="ask")])


def serve(
    source: BinaryIO, sink: BinaryIO, packs: Packs = BUILT_IN, model: LanguageModel | None = None
) -> None:
    with ExitStack() as stack:
        knowledge = stack.enter_context(closing(Learner(model))).repertoire if model else _pack_alone
        for line in _lines(source):
            sink.write(json.dumps(_answer(line, packs, knowledge)).encode() + b"\n")
            sink.flush()


def _pack_alone(pack: Pack, cards: Sequence[str], clue: Clue | None = None) -> Repertoire:
    return loader.repertoire(pack)


def _answer(line: bytes | None, packs: Packs, knowledge: Knowledge) -> dict[str, Any]:
    if line is None:
        return {"error": f"the line is longer than {LONGEST_LINE // 1024} KB"}
    try:
        return _QUESTION.validate_json(line.removeprefix(b"\xef\xbb\xbf"), context=packs).answer(knowledge)
    except ValidationError as error:
        problem = error.errors()[0]
        where = ".".join(map(str, problem["loc"][1:2]))
        return {"error": f"{where}: " * bool(where) + problem["msg"].removeprefix("Value error, ")}


def _lines(source: BinaryIO) -> Iterator[bytes | None]:
    """Yield each line, or None for one that is too long, so that it is never held in memory whole."""
    while line := source.readline(LONGEST_LINE + 2):
        is_too_long = len(line.rstrip(b"\r\n")) > LONGEST_LINE
        while is_too_long and line and not line.endswith(b"\n"):
            line = source.readline(LONGEST_LINE)
        yield None if is_too_long else line

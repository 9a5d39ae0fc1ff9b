"""A language pack: a folder that its `pack.toml` describes."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from engine.campaign import Theme
from engine.errors import PackError
from engine.frozen import Frozen
from engine.packs.description import Description
from engine.packs.typed_words import TypedWords
from engine.spelling import fold

F = TypeVar("F", bound=Frozen)
PICTURES = "pictures"  # The code of the one pack that is a deck and no language.


class Pack:
    """One language, or the pictures. Its `pack.toml` is read at once, and its word lists on first use."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.code = folder, folder.name
        self.description = _parse(Description, folder / "pack.toml")
        if not self._has("deck.txt"):
            raise PackError(f"{folder / 'deck.txt'}: the file is missing")
        self.name = self.description.name
        self.aliases = self.description.aliases
        self.unlimited = self.description.unlimited
        self.numbers: Mapping[str, int] = {
            fold(word): value
            for value, words in enumerate(self.description.numbers)
            for word in words.split()
        }
        self.has_vectors = self._has("vectors.npy") and self._has("vocabulary.txt")
        self.has_partner = self.has_vectors and self._has("entries.txt") and self._has("sets.txt")
        self.has_puzzles = self.has_partner and self._has("puzzles.txt")

    def __repr__(self) -> str:
        return f"<Pack {self.code}>"

    @cached_property
    def deck(self) -> tuple[str, ...]:
        return tuple(self.text("deck.txt").split())

    @cached_property
    def picture_names(self) -> dict[str, str]:
        """What this language calls each card of the picture deck."""
        return {card: " ".join(cells[0]) for card, cells in self.columns("pictures.txt").items() if cells}

    @cached_property
    def typed(self) -> TypedWords:
        return _parse(TypedWords, self.folder / "typed.toml") if self._has("typed.toml") else TypedWords()

    @cached_property
    def themes(self) -> dict[str, Theme]:
        return {
            name: Theme(clue.upper(), [word.upper() for word in words], [word.upper() for word in near])
            for name, ([clue], words, near) in self.columns("themes.txt").items()
        }

    @cached_property
    def theme_decks(self) -> dict[str, tuple[str, ...]]:
        """The words of each theme that players can choose with `/words`. `themes` has those of missions."""
        files = (file for file in sorted(self.folder.glob("themes/*.txt")) if file.stem != "entries")
        return {file.stem: tuple(self.text(f"themes/{file.name}").split()) for file in files}

    def text(self, name: str) -> str:
        """Read one of the pack's files. One that it lacks is empty."""
        return _read(self.folder / name) if self._has(name) else ""

    def columns(self, name: str) -> dict[str, list[list[str]]]:
        """Read a file of lines such as `word | some words | more words`."""
        rows = (line.split("|") for line in self.text(name).splitlines() if line[:1] not in "#")
        return {word.strip(): [cell.split() for cell in cells] for word, *cells in rows}

    def _has(self, name: str) -> bool:
        return (self.folder / name).is_file()


class Packs(Mapping[str, Pack]):
    """The packs in some folders, by code. They are listed by `order`, then code. The pictures come last."""

    def __init__(self, *folders: Path) -> None:
        found: dict[str, Pack] = {}
        for folder in folders:
            for pack in _packs_in(folder):
                if pack.code in found:
                    raise PackError(f"{pack.folder}: {found[pack.code].folder} has the same code")
                found[pack.code] = pack
        self._packs = {pack.code: pack for pack in sorted(found.values(), key=_place)}

    def __getitem__(self, code: str) -> Pack:
        return self._packs[code]

    def __iter__(self) -> Iterator[str]:
        return iter(self._packs)

    def __len__(self) -> int:
        return len(self._packs)

    @property
    def languages(self) -> dict[str, Pack]:
        """Every pack but the pictures."""
        return {code: pack for code, pack in self._packs.items() if code != PICTURES}

    @property
    def with_partner(self) -> list[str]:
        """The codes of the languages that the AI plays."""
        return [code for code, pack in self._packs.items() if pack.has_partner]

    def for_solo(self, *wanted: str) -> str:
        """Return the first of these codes that the AI plays, or else English."""
        return next((code for code in wanted if code in self.with_partner), "en")


def _packs_in(folder: Path) -> list[Pack]:
    if not folder.is_dir():
        raise PackError(f"{folder}: there is no such folder")
    # Either file marks a pack, so that one which lacks the other is reported and not skipped.
    marked = {file.parent for name in ("pack.toml", "deck.txt") for file in folder.glob(f"*/{name}")}
    return [Pack(each) for each in sorted(marked)]


def _place(pack: Pack) -> tuple[bool, bool, int, str]:
    order = pack.description.order
    return pack.code == PICTURES, order is None, order or 0, pack.code


def _read(file: Path) -> str:
    try:
        return file.read_text("utf-8-sig")
    except OSError as error:
        raise PackError(f"{file}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise PackError(f"{file}: it is not UTF-8") from None


def _parse(schema: type[F], file: Path) -> F:
    try:
        return schema.model_validate(tomllib.loads(_read(file)))
    except tomllib.TOMLDecodeError as error:
        cause = str(error)
    except ValidationError as error:
        cause = "; ".join(
            f"{'.'.join(map(str, problem['loc']))}: {problem['msg'].removeprefix('Value error, ')}"
            for problem in error.errors()
        )
    raise PackError(f"{file}: {cause}")

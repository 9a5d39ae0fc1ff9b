"""Where the public sources are, and reading a language's lexicon from them."""

import json
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from zlib import crc32

from engine.errors import PackError
from engine.packs import Pack
from engine.packs.builder import encoder, entries, vocabulary, wordnet
from engine.packs.builder.algebra import Matrix
from engine.packs.builder.lexicon import Lexicon
from engine.packs.builder.static import StaticVectors
from engine.packs.builder.wordnet import Senses
from engine.packs.recipe import Recipe


def recipe_of(pack: Pack) -> Recipe:
    if pack.description.builder is None:
        raise PackError(f"{pack.folder / 'pack.toml'}: it has no [builder] section")
    return pack.description.builder


@dataclass(frozen=True)
class Sources:
    folder: Path
    english: Pack

    @cached_property
    def wordnet(self) -> wordnet.WordNet:
        return wordnet.read(self._find("data.noun").parent)

    def lexicon(self, pack: Pack) -> Lexicon:
        """The language's commonest words, and all of the pack's own."""
        spelling, static, senses = pack.description.spelling, self._static(pack), self._senses(pack)
        own = [*entries.words(pack), *filter(static.spelling, entries.wanted(pack))]
        words = vocabulary.choose(own, self._survey(pack, static, senses), spelling, recipe_of(pack).size)
        cased = [static.spelling(word) or word.title() for word in words] if spelling.capital_nouns else words
        return Lexicon(
            spelling=spelling,
            words=words,
            static=static.rows(words),
            encoded=self.encode(pack, cased, pack.code),
            senses=[
                senses.get(word) or senses.get(vocabulary.base_form(word, pack.code), {}) if senses else {}
                for word in words
            ],
            names={word for word in words if static.is_name(word)},
        )

    def encode(self, pack: Pack, words: list[str], language: str) -> Matrix:
        """Encode words of some language with the pack's encoder."""
        return encoder.encode(recipe_of(pack).encoder, words, self.folder / "cache" / language)

    def _find(self, pattern: str) -> Path:
        found = sorted(self.folder.rglob(pattern))
        if not found:
            raise FileNotFoundError(f"There is no {pattern} under {self.folder}")
        return found[-1]

    def _static(self, pack: Pack) -> StaticVectors:
        model = self._find(f"{recipe_of(pack).spacy}-*/vocab").parent
        return StaticVectors(model, pack.description.spelling)

    def _senses(self, pack: Pack) -> Senses:
        if pack.code == self.english.code:
            return self.wordnet.senses
        if not (code := recipe_of(pack).wordnet):
            return {}
        files = [self._find(f"wn-{kind}-{code}.tab") for kind in ("data", "wikt")]
        return wordnet.read_foreign(files, self.wordnet)

    def _survey(self, pack: Pack, static: StaticVectors, senses: Senses) -> vocabulary.Survey:
        """Survey the language, or read the survey that was made with the same settings."""
        recipe, spelling = recipe_of(pack), pack.description.spelling
        file = self.folder / "cache" / pack.code / f"survey-{crc32(repr((recipe, spelling)).encode())}.json"
        if not file.exists():
            english = self._static(self.english)
            survey = vocabulary.Surveyor(pack.code, recipe, spelling, static, english, senses).survey()
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(json.dumps(survey), "utf-8")
        return vocabulary.Survey(*json.loads(file.read_text("utf-8")))

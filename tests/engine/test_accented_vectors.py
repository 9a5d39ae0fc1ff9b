"""A pack with vectors keeps its accents, capitals and script, for the referee and for the AI."""

import shutil
from functools import cache
from random import Random

import numpy as np
import pytest

from engine.clue import Ruling
from engine.packs import FOLDER, Pack, loader
from engine.partner.sides import Sides
from engine.partner.spymaster import think
from engine.referee import judge
from engine.vectors import packed

# A card, and the word that its entry lists. Then the other words of the vocabulary.
WORDS = {
    "de": ("weg", "straße", "stück stuck baum fuß bar bär tür"),
    "es": ("bosque", "árbol", "papa papá año"),
    "fr": ("poule", "œuf", "pêche péché cœur"),
    "pt": ("rio", "água", "avó avô"),
    "ru": ("праздник", "ёлка", "мой мои орёл"),
}
FILLERS = [f"q{one}{other}q" for one in "bcdfghjklmnp" for other in "bcdfghjklmnp"]


@pytest.fixture(scope="module")
def pack_of(tmp_path_factory):
    """The language's own rules, with random vectors: spelling and the dictionary alone relate two words.

    The card's entry also lists a word that has no vector, as it may after a correction.
    """

    @cache
    def make(language):
        folder, (card, listed, others) = tmp_path_factory.mktemp(language), WORDS[language]
        shutil.copy(FOLDER / language / "pack.toml", folder)
        words = [card, listed, *others.split(), *FILLERS]
        np.save(folder / "vectors.npy", packed(np.random.default_rng(0).normal(size=(len(words), 256))))
        fillers = [f"{word} | {word}" for word in FILLERS]
        files = {
            "vocabulary": words,
            "deck": [card.upper()],
            "entries": [f"{card} | qunknownq {listed}", *fillers],
        }
        for name, lines in (files | {"sets": []}).items():
            (folder / f"{name}.txt").write_text("\n".join(lines), "utf-8")
        return Pack(folder)

    return make


@pytest.mark.parametrize(
    ("language", "clue", "card"),
    [
        ("de", "Bäume", "BAUM"),
        ("de", "Füße", "FUSS"),
        ("de", "Fuesse", "FUSS"),
        ("de", "Straßen", "STRASSE"),
        ("de", "Tur", "TÜR"),
        ("es", "arbol", "ÁRBOL"),
        ("es", "árboles", "ÁRBOL"),
        ("fr", "peche", "PÉCHÉ"),
        ("fr", "coeurs", "CŒUR"),
        ("pt", "agua", "ÁGUA"),  # The dictionary has it, as a form of "aguar".
        ("ru", "елки", "ЁЛКА"),
        ("ru", "орла", "ОРЁЛ"),
    ],
)
def test_a_form_is_forbidden_however_it_is_typed(pack_of, language, clue, card):
    assert judge(clue, [card], loader.lexicon(pack_of(language))).ruling is Ruling.FORBIDDEN


@pytest.mark.parametrize(
    ("language", "clue", "card"),
    [("de", "Stuck", "STÜCK"), ("de", "Bär", "BAR"), ("es", "papa", "PAPÁ"), ("fr", "péché", "PÊCHE")],
)
def test_an_accent_makes_another_word_with_a_vector_of_its_own(pack_of, language, clue, card):
    lexicon = loader.lexicon(pack_of(language))
    assert judge(clue, [card], lexicon).ruling is Ruling.ALLOWED
    assert lexicon.closeness(lexicon.read(clue), lexicon.read(card)) < 0.5


@pytest.mark.parametrize("language", WORDS)
def test_the_ai_gives_a_clue_in_its_proper_spelling(pack_of, language):
    card, listed, _ = WORDS[language]
    idea = think(loader.repertoire(pack_of(language)), Sides([card.upper()], [], [], []), Random(0))
    assert idea.clue.word == listed

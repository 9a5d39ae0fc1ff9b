"""Which words a clue calls to the AI's mind."""

import pytest

from engine.clue import Clue
from engine.packs import BUILT_IN
from engine.packs.loader import lexicon, listener
from engine.partner import operative


def read(language, typed, words, number=1):
    return operative.read(listener(BUILT_IN[language]), words.split(), Clue(word=typed, number=number))


@pytest.mark.parametrize("typed", ["Arctic Monkeys", "arcticmonkeys"])
def test_a_names_own_words_are_heard_after_its_best_cards(typed):
    ranking = read("en", typed, "HOOP FRIDGE ICICLE GUITAR", 3).ranking
    assert ranking == ["GUITAR", "ICICLE", "FRIDGE", "HOOP"]


def test_two_words_point_at_both():
    reading = read("en", "royal ocean", "COAST REEF ISLAND THRONE PENCIL", 2)
    assert set(reading.guesses) == {"COAST", "THRONE"}


@pytest.mark.parametrize(
    ("language", "typed", "opposite", "meant"),
    [
        ("nl", "sneeuwvlok", "ZOMER", "STER"),
        ("da", "sommerferie", "VINTER", "TELT"),
        ("en", "underground", "ATTIC", "TRENCH"),
    ],
)
def test_a_word_is_not_near_what_belongs_to_its_opposite(language, typed, opposite, meant):
    assert read(language, typed, f"{opposite} {meant}").guesses == [meant]


@pytest.mark.parametrize("typed", ["winter", "seizoen"])
def test_the_opposite_itself_and_what_both_share_are_fair_clues(typed):
    assert read("nl", typed, "DEKEN ZOMER STER").guesses == ["ZOMER"]


@pytest.mark.parametrize("language", BUILT_IN.with_partner)
def test_every_listed_opposite_has_a_vector(language):
    pack = BUILT_IN[language]
    words = [word for first, [others] in pack.columns("opposites.txt").items() for word in (first, *others)]
    assert len(words) > 100
    assert [
        word for word in words if lexicon(pack).vectors.rank(pack.description.spelling.as_typed(word)) is None
    ] == []


@pytest.mark.parametrize(
    ("language", "typed", "parts"),
    [
        ("nl", "koolhydraatbom", "koolhydraat bom"),
        ("nl", "dinosaurusei", "dinosaurus ei"),
        ("da", "morgenmadsæg", "morgenmad æg"),
        ("da", "vinterbadehue", "vinter bade hue"),
        ("en", "birthdaycakecandle", "birthday cake candle"),
    ],
)
def test_a_compound_with_a_short_part_or_with_three_is_played(language, typed, parts):
    reading = read(language, typed, "AAA BBB")
    assert reading.guesses
    assert reading.read_as == tuple(parts.split())


@pytest.mark.parametrize(
    ("language", "typed", "other", "meant"),
    [
        ("nl", "los", "DEUR", "GELD"),  # losgeld
        ("nl", "pech", "DROOM", "MOTOR"),  # motorpech
        ("da", "viking", "STOL", "TID"),  # vikingetid
    ],
)
def test_a_clue_points_at_a_word_that_it_forms_a_compound_with(language, typed, other, meant):
    assert read(language, typed, f"{other} {meant}").guesses == [meant]


def test_a_clue_points_at_a_word_that_its_own_entry_lists():
    assert read("nl", "Roodkapje", "PINGUÏN TAND").guesses == ["TAND"]

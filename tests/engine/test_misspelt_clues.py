"""The AI corrects a clue only when one reading is clearly the likeliest, and says how it read it."""

from random import Random

import pytest
from pydantic import ValidationError

from engine.clue import Clue
from engine.packs import BUILT_IN
from engine.packs.loader import listener
from engine.partner import operative
from engine.partner.misspelling import Misspelling
from engine.partner.setter import Setter
from engine.variant import Mode, Variant


def read(language, typed, words=("AAA", "BBB")):
    return operative.read(listener(BUILT_IN[language]), words, Clue(word=typed, number=1))


def test_elefant_is_an_elephant_and_not_elegant():
    words = ["GRACE", "DRESS", "TRUNK", "SWAN"]
    assert read("en", "elefant", words) == read("en", "elephant", words)._replace(read_as=("elephant",))
    assert read("en", "elefant", words).guesses == ["TRUNK"]
    assert read("en", "elegant", words).guesses != ["TRUNK"]


@pytest.mark.parametrize(
    ("language", "typed", "read_as"),
    [
        ("en", "elegent", ["elegant"]),
        ("en", "dectective", ["detective"]),
        ("en", "Harry Poter", ["harry potter"]),
        ("en", "grey elefant", ["grey", "elephant"]),
        ("en", "secretagent", ["secret", "agent"]),
        ("nl", "konein", ["konijn"]),
        ("nl", "krokedil", ["krokodil"]),
        ("da", "kenguru", ["kænguru"]),
        ("da", "skilpadde", ["skildpadde"]),
    ],
)
def test_a_clear_reading_is_played_and_named(language, typed, read_as):
    reading = read(language, typed)
    assert list(reading.read_as) == read_as
    assert reading.guesses


@pytest.mark.parametrize(
    ("language", "typed"),
    [("en", "Oceans"), ("en", "Harry Potter"), ("en", "red wine"), ("da", "elefant"), ("da", "blaabaer")],
)
def test_a_clue_that_is_spelt_right_is_not_corrected(language, typed):
    reading = read(language, typed)
    assert reading.read_as == ()
    assert reading.guesses


@pytest.mark.parametrize(
    ("language", "typed"),
    [
        ("en", "housr"),  # house, hours
        ("en", "cheesr"),  # cheese, cheers
        ("nl", "groetne"),  # groente, groeten
        ("nl", "Black Beauty"),  # Not BlackBerry.
        ("da", "lærre"),  # lære, lærer
    ],
)
def test_an_unclear_reading_is_handed_back(language, typed):
    reading = read(language, typed)
    assert (reading.guesses, reading.read_as) == ([], ())


def test_a_clue_is_not_corrected_to_a_card_that_is_showing():
    assert read("en", "elefant", ["ELEPHANT", "TRUNK"]).guesses == []


def test_a_set_whose_clue_cannot_be_read_changes_no_deal():
    pack = BUILT_IN["en"]
    sets = {clue.upper(): [w.upper() for w in words] for clue, [words] in pack.columns("sets.txt").items()}

    def deal(unused_clue):
        setter = Setter(listener(pack), pack.deck, sets | {unused_clue: []})
        return setter.set_board(Variant(mode=Mode.COOP), 0.5, Random(1))

    assert deal("XQZVKJ") == deal("GLOOMY")


def test_a_sound_rule_that_could_run_into_the_next_word_is_refused():
    with pytest.raises(ValidationError, match="could match past the end of a word"):
        Misspelling(sounds=[["c[^e]", "k"]])

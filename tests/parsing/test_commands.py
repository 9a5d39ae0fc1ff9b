from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chatbot.chat.grammar import Command, Verb, parse
from chatbot.messages.refusal import Refusal
from chatbot.parsing import board_words
from chatbot.parsing.clues import read_clue
from chatbot.parsing.durations import read_duration
from chatbot.parsing.times import read_hours, read_zone
from engine.clue import Clue


def test_commands_ignore_case_and_spare_spaces():
    assert parse("  /GUESS\n  Apple ") == Command(Verb.GUESS, "Apple")
    assert parse("/dance now") == Command(None, "now")
    assert parse("either/or") is parse("/") is None


@pytest.mark.parametrize(
    "text",
    [
        "ocean 2",
        " Ocean   2 ",
        "ocean: 2",
        "ocean:2",
        '"ocean", two',
        "“ocean”, Two",
        "'ocean' 2.",
        "ocean - 2",
        "ocean (2)",
    ],
)
def test_every_spelling_of_a_clue(text):
    assert read_clue(text) == Clue(word="OCEAN", number=2)


@pytest.mark.parametrize(
    "text", ["ocean ∞", "ocean∞", "ocean ♾️", "ocean, unlimited", "ocean onbeperkt", "ocean uendeligt"]
)
def test_every_spelling_of_unlimited(text):
    assert read_clue(text) == Clue(word="OCEAN", number=None)


@pytest.mark.parametrize(
    ("text", "word"),
    [("eight 2", "EIGHT"), ("007 2", "007"), ("o’clock 2", "O’CLOCK"), ("new york 2", "NEW YORK")],
)
def test_the_number_is_the_last_word(text, word):
    assert read_clue(text) == Clue(word=word, number=2)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "clue-missing"),
        ("ocean", "clue-needs-number"),
        ("ocean many", "clue-needs-number"),
        ("x" * 41 + " 2", "clue-too-long"),
        ("<b>sea</b> 2", "clue-not-a-word"),
        ("+= 2", "clue-not-a-word"),
    ],
)
def test_a_malformed_clue_is_refused_with_its_cause(text, why):
    with pytest.raises(Refusal, match=why):
        read_clue(text)


@given(st.text(max_size=60))
def test_any_text_is_a_clue_or_a_refusal(text):
    with suppress(Refusal):
        assert read_clue(text + " 2").word


def test_a_word_is_found_whatever_its_case_and_accents():
    board = ["CAFÉ", "IJS", "BLÅ", "BÅD", "BAD"]
    spellings = ("cafe", "ĳs", "blaa", "bla", "bad", "båd", "baad")
    assert [board_words.exactly(typed, board) for typed in spellings] == [
        ["CAFÉ"], ["IJS"], ["BLÅ"], ["BLÅ"], ["BAD"], ["BÅD"], ["BÅD"],
    ]  # fmt: skip
    assert board_words.exactly("bàd", board) == ["BÅD", "BAD"]
    assert board_words.nearly("aplpe", ["APPLE", "PEAR"]) == ["APPLE"]
    assert board_words.nearly("zebra", ["APPLE"]) == []


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("5s", 5),
        ("90s", 90),
        ("10m", 600),
        ("2H", 7200),
        ("1d", 86400),
        ("90 min", 5400),
        ("1h30m", 5400),
        ("1,5 hours", 5400),
    ],
)
def test_durations(text, seconds):
    assert read_duration(text) == seconds


@pytest.mark.parametrize("text", ["", "2", "soon", "-2h", "4s", "2h later", "61d", "9" * 30 + "h"])
def test_what_is_no_duration(text):
    with pytest.raises(Refusal, match="duration-"):
        read_duration(text)


@pytest.mark.parametrize(
    "text", ["23-8", "11pm-8am", "23.00–08.00", "23:00 to 8:00", "2300-0800", "11 PM - 8 a.m.", "11-8am"]
)
def test_every_spelling_of_quiet_hours(text):
    assert read_hours(text) == (23 * 60, 8 * 60)


@pytest.mark.parametrize(
    ("text", "hours"), [("12am-12pm", (0, 720)), ("22:30-24:00", (1350, 0)), ("1-3pm", (780, 900))]
)
def test_hours_around_noon_and_midnight(text, hours):
    assert read_hours(text) == hours


@pytest.mark.parametrize("text", ["23", "8-8", "25-8", "23:75-8", "13pm-8am", "night"])
def test_what_are_no_hours(text):
    with pytest.raises(Refusal, match="hours-unreadable"):
        read_hours(text)


@pytest.mark.parametrize(
    ("text", "zone"),
    [
        ("europe/amsterdam", "Europe/Amsterdam"),
        ("los angeles", "America/Los_Angeles"),
        ("São Paulo", "America/Sao_Paulo"),
        ("København", "Europe/Copenhagen"),
        ("PST", "America/Los_Angeles"),
        ("UTC+2", "UTC+02:00"),
        ("gmt - 3:30", "UTC-03:30"),
        ("+0545", "UTC+05:45"),
        ("utc", "UTC"),
    ],
)
def test_zones_cities_and_offsets(text, zone):
    assert read_zone(text) == zone


@pytest.mark.parametrize("text", ["", "Narnia", "UTC+25", "../etc", "Etc/GMT+2"])
def test_what_is_no_zone(text):
    with pytest.raises(Refusal, match="zone-unknown"):
        read_zone(text)

"""Long input is refused before it is normalised, which takes time by the square of a run of marks."""

import unicodedata
from types import SimpleNamespace

import pytest

from chatbot.chat.grammar import choice_in
from chatbot.messages.incoming import Said, Sender
from chatbot.messages.refusal import Refusal
from chatbot.parsing.clues import read_clue
from chatbot.parsing.word_lists import read_file, read_words
from chatbot.parsing.word_lists.limits import MOST_BYTES
from engine import spelling
from tests.hosting.test_json_lines import VERDICT, answers
from tests.support.match import begun

MARKS = "a" + "\u0315\u0316" * 1000
PHRASE = "\ufdfa"  # Eighteen characters when it is written out.
WORDS = [f"word{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"]


@pytest.fixture
def normalised(monkeypatch):
    """The length of each text that is normalised."""
    lengths = []

    def normalize(form, text):
        lengths.append(len(text))
        return unicodedata.normalize(form, text)

    monkeypatch.setattr(
        spelling, "unicodedata", SimpleNamespace(normalize=normalize, category=unicodedata.category)
    )
    return lengths


def refusal_of(read, text):
    with pytest.raises(Refusal) as refused:
        read(text)
    return refused.value.message


def test_a_word_file_that_is_one_run_of_marks_is_refused_unread(normalised):
    data = ("a" + "\u0315\u0316" * (MOST_BYTES // 4 - 1)).encode()
    assert refusal_of(read_file, data) == "words-too-long"
    assert sum(normalised) < 5000


def test_a_word_file_that_is_too_large_when_written_out_is_refused_early(normalised):
    assert refusal_of(read_words, "".join(f"{PHRASE}{n}\n" for n in range(35_000))) == "words-too-large"
    assert len(normalised) < 30_000


def test_empty_rows_and_long_notes_do_not_spoil_a_list():
    rows = [f"{word},https://example.org/{'x' * 300} {'and so on ' * 200}" for word in WORDS]
    assert len(read_words("\n" * 50_000 + "\n".join(["word,note", *rows])).words) == len(WORDS)


def test_any_text_is_normalised_in_short_pieces(normalised):
    assert len(spelling.tidy(MARKS)) == len(MARKS)
    assert spelling.fold(MARKS) == "a"
    assert max(normalised) <= 256
    assert spelling.tidy("cafe\u0301 " * 1000) == " ".join(["café"] * 1000)


def test_a_long_text_is_not_kept_in_a_cache(normalised):
    spelling.fold(MARKS)
    once = len(normalised)
    spelling.fold(MARKS)
    assert len(normalised) == 2 * once > 0


@pytest.mark.parametrize("text", [MARKS + " 2", "a" + ":" * 5000 + "?", "a " + "1" * 5000, PHRASE * 100])
def test_a_long_clue_is_refused_before_its_pattern_is_tried(text):
    assert refusal_of(read_clue, text) == "clue-too-long"


def test_a_long_text_is_no_choice(normalised):
    assert choice_in(MARKS, bare=True) is None
    assert not normalised


@pytest.mark.parametrize("frontend", ["telegram", "signal"])
async def test_a_long_message_is_refused_unread(stage, normalised):
    match = await begun(stage)
    normalised.clear()
    for player, text, group in [
        (match.ada, f"{MARKS} 2", None),
        (match.eske, MARKS, None),
        (match.ada, f"/clue {MARKS} 2", match.group),
        (match.ada, f"/timezone {MARKS}", None),
    ]:
        assert "too long for me: 200 characters" in (await player.say(text, group)).text
    assert "longer than the 24 characters" in (await match.ada.say(f"/words {MARKS}")).text
    assert sum(length for length in normalised if length > 50) < 5000


@pytest.mark.parametrize("frontend", ["terminal"])
async def test_a_long_line_in_the_terminal_is_refused(stage):
    assert "too long for me" in (await stage.player("Ada").say(MARKS)).text


async def test_only_the_start_of_a_name_or_a_title_is_read(stage, normalised):
    ada = stage.player("Ada")
    group, long = stage.group(ada), MARKS * 50
    sender = Sender(account=str(ada.id), name=long, initial=long)
    said = Said(address=str(group.id), private=False, sender=sender, title=long, text="/new")
    await stage.store.accept([("long", said)])
    assert (await stage.settle()).text
    assert 0 < sum(normalised) < 10_000


@pytest.mark.parametrize("word", [MARKS, PHRASE * 100])
def test_the_engine_refuses_a_long_word(word, normalised):
    for answer in answers(VERDICT | {"clue": word}, VERDICT | {"words": [word]}):
        assert "at most 100 characters" in answer["error"]
    assert max(normalised, default=0) <= 100

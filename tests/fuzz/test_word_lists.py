from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chatbot.commands.word_lists import LONGEST_WORD, MOST_WORDS, decode, read_words
from chatbot.messages.refusal import Refusal
from engine import packs
from engine.board import SIZE
from engine.spelling import fold
from tests.fuzz.arguments import noise
from tests.fuzz.effort import examples

GAPS = ["\n", ", ", "\r\n", ";", "\t", " ", "\n\n", "\n- ", "\n1. ", '","', "|", ",x\n"]
LAYOUT = [
    "word",
    "word,note",
    "name;word",
    "# Title",
    "Animals: ",
    "sep=;",
    "```",
    "**",
    "[ ]",
    '""',
    "1",
    "W" * 24,
]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


@st.composite
def lists(draw):
    """About enough real words, with layout and noise among them."""
    cells = [*packs.deck("da")[: draw(st.sampled_from([30, 25, 24, 2, 0]))]]
    odd = st.lists(st.sampled_from(LAYOUT + GAPS) | noise, min_size=1, max_size=3).map("".join)
    for place, cell in draw(st.lists(st.tuples(st.sampled_from([0, 1, 12, 99]), odd), max_size=5)):
        cells.insert(place, cell)
    return draw(st.sampled_from(GAPS)).join(cells)


@st.composite
def files(draw):
    content = draw(lists()).encode(draw(st.sampled_from(ENCODINGS)), errors="replace")
    place = draw(st.integers(0, len(content)))
    return content[:place] + draw(st.binary(max_size=2)) + content[place:]


def assert_within_limits(words):
    assert SIZE <= len(words) <= MOST_WORDS
    assert len(set(map(fold, words))) == len(words)
    assert all(fold(word) and len(word) <= LONGEST_WORD and word.splitlines() == [word] for word in words)


@examples(70)
@given(lists() | st.text())
def test_a_text_is_a_list_within_the_limits_or_is_refused(text):
    with suppress(Refusal):
        assert_within_limits(read_words(text).words)


@examples(70)
@given(files() | st.binary())
def test_a_file_is_a_list_within_the_limits_or_is_refused(content):
    with suppress(Refusal):
        assert_within_limits(read_words(decode(content)).words)


@pytest.mark.parametrize("place", ["lobby"])
@examples(4)
@given(content=files())
async def test_the_bot_answers_any_upload_and_can_deal_afterwards(scene, content):
    await scene.reset()
    assert await scene.say(0, "", caption="/words", document=scene.upload(content))
    await scene.say(0, "/join")
    assert any(shown.picture for shown in await scene.say(0, "/begin"))

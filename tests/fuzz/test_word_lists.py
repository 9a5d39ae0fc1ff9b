from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chatbot.messages.refusal import Refusal
from chatbot.parsing.word_lists import SeveralLists, read_file, read_words
from chatbot.parsing.word_lists.limits import LONGEST_WORD, MOST_WORDS
from engine.board import SIZE
from engine.packs import BUILT_IN
from engine.spelling import fold, letters, spelt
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
SEPARATORS = ["\n", "\r\n", "\r", "\n\n", ",", ", ", ";", "; ", "\t", ",\n"]
MARKERS = ["{word}", "{n}. {word}", "{n}) {word}", "- {word}", "* {word}", "• {word}", '"{word}"', "“{word}”"]
PHRASES = ["DEN HAAG", "CAFÉ", "R2D2", "T-SHIRT", "'S-HERTOGENBOSCH"]
REAL = BUILT_IN["da"].deck[:30]
BY_SPELLING = {
    fold(word): word for code in ("en", "nl", "da", "de") for word in (*BUILT_IN[code].deck, *PHRASES)
}
VOCABULARY = sorted(set(BY_SPELLING.values()))


@st.composite
def good_words(draw):
    """Enough different words for a board, from decks that every one of the encodings can hold."""
    count = draw(st.integers(SIZE, 3 * SIZE))
    words = Random(draw(st.integers())).sample(VOCABULARY, count)
    phrase = draw(st.sampled_from(PHRASES))
    if phrase not in words:
        words[draw(st.integers(0, count - 1))] = phrase
    return words


@st.composite
def good_lists(draw):
    """Words, and an ordinary way of writing them down."""
    words, marker = draw(good_words()), draw(st.sampled_from(MARKERS))
    case = draw(st.sampled_from([str.lower, str.upper, str.title]))
    cells = [marker.format(word=case(word), n=number) for number, word in enumerate(words, 1)]
    return words, draw(st.sampled_from(SEPARATORS)).join(cells) + draw(st.sampled_from(["", "\n"]))


@st.composite
def good_files(draw):
    words, text = draw(good_lists())
    return words, text.encode(draw(st.sampled_from(ENCODINGS)))


@st.composite
def noisy_lists(draw):
    """The real words, with cells of noise after the first few, where none can pass for a title."""
    cells = list(REAL)
    for place, cell in draw(st.lists(st.tuples(st.integers(6, len(REAL)), noise), min_size=1, max_size=5)):
        cells.insert(place, cell)
    return draw(st.sampled_from(SEPARATORS)).join(cells)


@st.composite
def lists(draw):
    """About enough real words, with layout and noise among them."""
    cells = [*BUILT_IN["da"].deck[: draw(st.sampled_from([30, 25, 24, 2, 0]))]]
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
    assert len(set(map(spelt, words))) == len(words)
    assert all(letters(word) and len(word) <= LONGEST_WORD and word.splitlines() == [word] for word in words)


@examples(150)
@given(good_lists())
def test_a_good_list_gives_exactly_its_words_in_order(good):
    words, text = good
    assert read_words(text).words == words


@examples(150)
@given(good_files())
def test_a_good_file_gives_exactly_its_words_in_order(good):
    words, content = good
    assert read_file(content).words == words


@examples(150)
@given(noisy_lists())
def test_noise_loses_no_real_word(text):
    assert [word for word in read_words(text).words if word in REAL] == list(REAL)


@examples(70)
@given(lists() | st.text())
def test_a_text_is_a_list_within_the_limits_or_is_refused(text):
    with suppress(Refusal, SeveralLists):
        assert_within_limits(read_words(text).words)


@examples(70)
@given(files() | st.binary())
def test_a_file_is_a_list_within_the_limits_or_is_refused(content):
    with suppress(Refusal, SeveralLists):
        assert_within_limits(read_file(content).words)


@pytest.mark.parametrize("place", ["lobby"])
@examples(4)
@given(content=files())
async def test_the_bot_answers_any_upload_and_can_deal_afterwards(scene, content):
    await scene.reset()
    assert await scene.say(0, "", caption="/words", document=scene.upload(content))
    await scene.say(0, "/join")
    assert any(shown.picture for shown in await scene.say(0, "/begin"))


@pytest.mark.parametrize("place", ["lobby"])
@examples(4)
@given(good=good_files())
async def test_a_good_upload_is_what_gets_dealt(stage, scene, good):
    words, content = good
    await scene.reset()
    shown = await scene.say(0, "", caption="/words", document=scene.upload(content))
    assert f"I took {len(words)} words" in shown.text
    await scene.say(0, "/join")
    await scene.say(0, "/begin")
    [table] = await stage.tables()
    assert set(table.game.board.words) <= set(words)

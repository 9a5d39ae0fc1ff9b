from random import Random

import pytest

from engine.deck import draw
from engine.packs import BUILT_IN
from engine.packs.loader import listener


@pytest.mark.parametrize("language", BUILT_IN.languages)
def test_a_deck_has_400_words_and_its_number_words(language):
    deck = BUILT_IN[language].deck
    assert len(set(deck)) == len(deck) >= 400
    assert all(word.isalpha() and word.isupper() for word in deck)
    assert set(BUILT_IN[language].numbers.values()) >= set(range(10))


@pytest.mark.parametrize("language", BUILT_IN.with_partner)
def test_there_are_six_themes_of_100_words_that_the_ai_has_entries_for(language):
    pack = BUILT_IN[language]
    assert len(pack.theme_decks) == 6
    for words in pack.theme_decks.values():
        assert len(set(words)) == len(words) >= 100
        assert [word for word in words if not listener(pack).has_entry(word)] == []


@pytest.mark.parametrize("language", ["en", "nl", "da"])
def test_no_word_lies_inside_another_in_the_decks_whose_messages_are_searched_for_keys(language):
    deck = BUILT_IN[language].deck
    assert [(word, other) for word in deck for other in deck if word != other and word in other] == []


def test_no_word_comes_back_until_the_deck_runs_out():
    deck, seen, boards, random = [f"W{n}" for n in range(110)], [], [], Random(0)
    for _ in range(8):
        words, seen = draw(deck, seen, random)
        boards.append(set(words))
    assert {len(board) for board in boards} == {25}
    assert len(set().union(*boards[:4])) == len(set().union(*boards[4:])) == 100
    assert set().union(*boards[:5]) == set(deck)
    assert not boards[3] & boards[4]


@pytest.mark.parametrize("size", [25, 26, 49])
def test_a_small_deck_keeps_dealing(size):
    deck, seen = [f"W{n}" for n in range(size)], ["GONE"]
    for seed in range(4):
        words, seen = draw(deck, seen, Random(seed))
        assert len(set(words) & set(deck)) == 25

"""The compressed dictionary answers as simplemma's own does."""

from simplemma.strategies.dictionaries import DefaultDictionaryFactory

from engine.packs.dictionary import BLOCK, Dictionary


def test_it_has_the_words_and_base_forms_of_the_library_and_no_others():
    ours, theirs = Dictionary("en"), DefaultDictionaryFactory().get_dictionary("en")
    words = list(theirs)
    tried = [*words[: 3 * BLOCK], *words[::997], *words[-2 * BLOCK :]]
    tried += ["", "\n", "🦊", *(f"{word}q" for word in tried)]
    assert [ours.base(word) for word in tried] == [theirs.get(word) for word in tried]


def test_a_pack_without_a_dictionary_knows_no_word():
    assert Dictionary(None).base("house") is None

import pytest

from engine.clue import Ruling
from engine.packs import BUILT_IN
from engine.packs.loader import lexicon
from engine.referee import judge
from tests.support.cases import figures


def pairs(text):
    """From lines of a language, a word on the table and clues."""
    return [
        (language, word, clue)
        for language, word, *clues in map(str.split, text.strip().splitlines())
        for clue in clues
    ]


@pytest.mark.parametrize(
    ("language", "word", "clue"),
    pairs("""
        nl VAL vallen gevallen valpartij
        nl VOETBAL voet bal zaalvoetbal handbal
        nl ZON zonnebloem
        nl SCHIP schepen scheepswerf
        nl IJS ĳs ĳsje
        en RAINBOW rainbows rain raincoat
        en MOUSE mice mousetrap
        en APPLE APPLES àpples ap\u200bples аpples ａｐｐｌｅｓ åpples
        da BÅD baad både baadene sejlbaad
        da BOG bøger boeger
        da SOLSKIN sol solbriller
        da FODBOLD fodbolde bold håndbold
        da SKO skoen
        da KO koen
        da ÆBLE äble æble2
        da KØKKEN kökken
    """),
)
def test_forms_compounds_and_parts_are_forbidden_however_they_are_spelt(language, word, clue):
    verdict = judge(clue, ["PIANO", word], lexicon(BUILT_IN[language]))
    assert verdict.ruling == Ruling.FORBIDDEN
    assert verdict.word == word


@pytest.mark.parametrize(
    ("language", "word", "clue"),
    pairs("""
        nl VAL valuta
        nl BAL balkon ballet
        nl STER minister
        nl TAND tussenstand
        nl PEER rappers
        en CORN corner
        en CARPET car pet
        en HINGE flashing
        da BÅD bad
        da KAT katalog
    """),
)
def test_a_shared_run_of_letters_or_a_forgotten_root_is_fine(language, word, clue):
    assert judge(clue, [word], lexicon(BUILT_IN[language])).ruling is Ruling.ALLOWED


@pytest.mark.parametrize("clue", ["acht", "8", "Rembrandt", "computer", "zeedier", "x", "Zwrtkowski"])
def test_names_loanwords_closed_compounds_numerals_and_unknown_words_are_fine(clue):
    assert judge(clue, ["OCTOPUS", "SPIN"], lexicon(BUILT_IN["nl"])).ruling is Ruling.ALLOWED


def test_words_spelt_alike_count_as_one():
    assert judge("vóórkomen", ["VOORKOMEN"], lexicon(BUILT_IN["nl"])).ruling is Ruling.FORBIDDEN


@pytest.mark.every_language
@pytest.mark.parametrize(
    ("language", "word", "clue"), [("de", "BEIN", "beinhalten"), ("de", "GRAF", "fotograf")]
)
def test_a_word_that_fits_but_is_far_in_meaning_is_not_forbidden(language, word, clue):
    assert judge(clue, [word], lexicon(BUILT_IN[language])).ruling is not Ruling.FORBIDDEN


def test_a_real_doubt_is_doubtful():
    assert judge("strength", ["STRONG"], lexicon(BUILT_IN["en"])).ruling is Ruling.DOUBTFUL


@pytest.mark.parametrize(
    ("clue", "ruling"), [("haag", "forbidden"), ("denhaag", "forbidden"), ("regering", "allowed")]
)
def test_a_phrase_on_the_table_holds_its_words(clue, ruling):
    assert judge(clue, ["DEN HAAG"], lexicon(BUILT_IN["nl"])).ruling == ruling


@pytest.mark.parametrize("language", BUILT_IN.with_partner)
def test_every_deck_word_has_its_forms_listed(language):
    assert {word.upper() for word in BUILT_IN[language].columns("forms.txt")} == set(BUILT_IN[language].deck)


@pytest.mark.parametrize("language", BUILT_IN.with_partner)
def test_the_referee_keeps_its_figures_on_cases_that_it_was_not_tuned_on(language):
    found = figures("held-out", language)
    assert found.cases >= 150
    assert found.illegal_caught >= 0.95
    assert found.legal_forbidden <= 0.02
    assert found.legal_doubtful <= 0.10


@pytest.mark.every_language
@pytest.mark.parametrize(
    ("language", "word", "forms", "compound", "free"),
    [
        ("de", "HAUS", "Häuser haeuser hauses", "Hausboot", "Maus"),
        ("de", "STÜCK", "stück Stueck Stücken", "Goldstück", "Stuck"),
        ("de", "FUSS", "Fuß Füße", "Fußball", "Fluss"),
        ("fr", "ÉLÈVE", "élèves eleve eleves l’élève", "", "école"),
        ("es", "AÑO", "años", "", "ano"),
        ("it", "UOMO", "uomini", "", "duomo"),
        ("pt", "PÃO", "pães pao", "", "pai"),
        ("sv", "BÅT", "båtar båten", "segelbåt", "bad"),
        ("nb", "BOK", "bøker boeker", "bokhylle", "bak"),
        ("tr", "SİNEK", "sinek sineği sinekler", "sivrisinek", "inek"),
        ("tr", "KIR", "kır kırlar", "", "kir"),
        ("ru", "ЁЖ", "еж ежи", "", "уж"),
        ("uk", "КІТ", "коти", "", "кит"),
        ("pl", "ŁOŚ", "łosie", "", "los"),
        ("fi", "KÄSI", "käden kädessä", "käsipallo", "kesä"),
        ("en", "かぎ", "かぎ", "かぎあな", "かき"),
        ("en", "काम", "काम", "कामगार", "कम"),
        ("en", "水壶", "水壶", "水", "茶"),
        ("en", "🐶", "🐶", "", "🐱"),
    ],
)
def test_each_deck_forbids_forms_stops_compounds_and_tells_its_letters_apart(
    language, word, forms, compound, free
):
    def ruling(clue):
        return judge(clue, [word], lexicon(BUILT_IN[language])).ruling

    assert {clue: ruling(clue) for clue in forms.split()} == dict.fromkeys(forms.split(), Ruling.FORBIDDEN)
    has_vectors = language != "en" and BUILT_IN[language].has_partner  # The English rows are other scripts.
    assert not compound or ruling(compound) is (Ruling.FORBIDDEN if has_vectors else Ruling.DOUBTFUL)
    assert ruling(free) is not Ruling.FORBIDDEN


@pytest.mark.parametrize(
    ("clue", "is_several"),
    [
        ("नमस्ते", False),
        ("می‌رود", False),
        ("👨‍🍳", False),
        ("🇳🇱", False),
        ("👍🏽", False),
        ("🍎🍌", True),
        ("apple🍌", True),
    ],
)
def test_a_word_of_any_script_or_one_emoji_is_one_word(clue, is_several):
    assert judge(clue, ["PIANO"], lexicon(BUILT_IN["en"])).multiword == is_several

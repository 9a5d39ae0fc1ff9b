import json
import subprocess
import sys
from io import BytesIO

import pytest

from chatbot.hosting import doctor
from chatbot.hosting.engine_command import serve
from chatbot.messages.refusal import Refusal
from chatbot.parsing.clues import read_clue
from engine.packs import BUILT_IN, FOLDER, Pack, PackError, Packs
from engine.packs.loader import lexicon, listener, repertoire
from engine.referee import judge
from tests.support.made_up import DECK, made_up_pack


@pytest.fixture
def folder(tmp_path):
    made_up_pack(tmp_path)
    return tmp_path / "xx"


@pytest.fixture
def packs(folder):
    return Packs(folder.parent, FOLDER)


def described(folder, text):
    (folder / "pack.toml").write_text(text, "utf-8")
    return Pack(folder)


def test_a_built_in_pack_describes_its_language():
    danish = BUILT_IN["da"]
    assert danish.code == "da"
    assert danish.name == "Dansk"
    assert danish.aliases == {"danish", "dansk", "deens", "dk"}
    assert danish.numbers["en"] == danish.numbers["et"] == 1
    assert "uendelig" in danish.unlimited
    assert "HEST" in danish.themes["animals"].words
    assert danish.has_partner


def test_packs_are_listed_by_their_order_and_then_by_code(folder):
    folder.rename(folder.with_name("aa"))
    made_up_pack(folder.parent)
    packs = Packs(folder.parent, FOLDER)
    assert list(packs)[:3] == ["en", "nl", "da"]
    assert list(packs)[9:] == ["aa", "fi", "nb", "pl", "sv", "tr", "uk", "xx", "pictures"]
    assert packs.with_partner == ["en", "nl", "da", "de", "fr", "es", "it", "pt", "ru"]


def test_importing_the_packs_loads_no_heavy_library():
    code = "import sys, engine.packs; print(*{'numpy', 'simplemma'} & set(sys.modules))"
    run = subprocess.run([sys.executable, "-c", code], cwd=FOLDER.parents[1], capture_output=True, check=True)
    assert run.stdout.split() == []


def test_a_description_and_a_deck_are_a_whole_pack(packs):
    pack = packs["xx"]
    assert pack.deck == DECK
    assert len(set(pack.deck)) == 40
    assert pack.themes == {}
    assert not pack.has_partner
    assert listener(pack).unknown(["BALEM"]) == ["BALEM"]
    with pytest.raises(PackError, match="the AI needs"):
        repertoire(pack)


@pytest.mark.parametrize(
    ("clue", "ruling"),
    [("balem", "forbidden"), ("Bálemux", "forbidden"), ("balems", "allowed"), ("tovi", "allowed")],
)
def test_the_referee_needs_only_the_listed_affixes(packs, clue, ruling):
    assert judge(clue, DECK[:25], lexicon(packs["xx"])).ruling == ruling


def test_the_referee_uses_a_packs_stem_rules(folder):
    plain = 'name = "X"\n[grammar]\nendings = "ux"\n'
    rule = "[[grammar.stem_rules]]\nwhen = '^b'\nrewrites = [['em$', 'im'], ['im$', 'in']]"
    assert judge("balinux", DECK, lexicon(described(folder, plain))).ruling == "allowed"
    assert judge("balinux", DECK, lexicon(described(folder, plain + rule))).word == "BALEM"
    assert judge("dolinux", DECK, lexicon(described(folder, plain + rule))).ruling == "allowed"


def test_a_dictionary_needs_no_vectors(folder):
    pack = described(folder, 'name = "X"\ndictionary = "en"')
    assert judge("mice", ["MOUSE"], lexicon(pack)).ruling == "forbidden"


def test_a_partner_needs_no_dictionary(folder):
    for name in ("vectors.npy", "vocabulary.txt"):
        (folder / name).symlink_to(FOLDER / "en" / name)
    assert not Pack(folder).has_partner
    (folder / "entries.txt").write_text("whale | ocean | fish | big\n")
    (folder / "sets.txt").touch()
    assert repertoire(Pack(folder)).may_say("ocean")


@pytest.mark.parametrize(
    ("code", "word", "stem"),
    [
        ("en", "run", "runn"),
        ("en", "wolf", "wolv"),
        ("nl", "kaas", "kaz"),
        ("nl", "vallen", "val"),
        ("nl", "lopen", "loop"),
        ("nl", "schrijven", "schrijf"),
        ("da", "cykel", "cykl"),
        ("da", "fod", "fødd"),
    ],
)
def test_the_built_in_stem_rules(code, word, stem):
    assert stem in BUILT_IN[code].description.grammar.stems(word)


@pytest.mark.parametrize(
    ("code", "typed", "word"),
    [("da", "Baad", "båd"), ("da", "köd", "kød"), ("da", "koen", "koen"), ("en", "Båd", "bad")],
)
def test_spelling_depends_on_the_pack(code, typed, word):
    assert lexicon(BUILT_IN[code]).read(typed) == word


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('name = "X', "Unterminated string"),
        ("", "name: Field required"),
        ('name = "X"\nnumber = []', "number: Extra inputs"),
        ('name = "X"\nnumbers = ["nix", "Nix"]', "numbers: Nix is both 0 and 1"),
        ('name = "X"\ngrammar.endings = ["s"]', "grammar.endings: write them in one string"),
        ("name = 'X'\ngrammar.stem_rules = [{rewrites = [['(', '']]}]", "valid regular expression"),
        ("name = 'X'\ngrammar.stem_rules = [{rewrites = [['a', '\\1']]}]", "invalid group reference"),
        ('name = "X"\nspelling.digraphs.ue = "ü"', "ü cannot have a digraph"),
        ('name = "X"\nspelling.old_digraphs = ["aa"]', "aa is not among the digraphs"),
        ('name = "X"\ndictionary = "xx"', "dictionary: "),
        ('name = "X"\ncode_page = "cp9"', "code_page: cp9 is not an encoding"),
    ],
)
def test_a_broken_description_names_the_file_and_the_cause(folder, text, cause):
    with pytest.raises(PackError, match=cause) as raised:
        lexicon(described(folder, text))
    assert str(raised.value).startswith(f"{folder / 'pack.toml'}: ")


def test_a_description_must_be_utf_8(folder):
    (folder / "pack.toml").write_text('name = "Føroyskt"', "cp1252")
    with pytest.raises(PackError, match="not UTF-8"):
        Pack(folder)


def test_a_word_list_that_is_not_utf_8_is_named(folder):
    (folder / "deck.txt").write_text("BÅD", "cp1252")
    with pytest.raises(PackError, match=r"deck\.txt: it is not UTF-8"):
        Pack(folder).text("deck.txt")


@pytest.mark.parametrize("name", ["pack.toml", "deck.txt"])
def test_a_missing_file_is_named(folder, name):
    (folder / name).unlink()
    with pytest.raises(PackError, match=name):
        Packs(folder.parent)


def test_a_missing_folder_and_a_repeated_code_are_refused(folder):
    with pytest.raises(PackError, match="no such folder"):
        Packs(folder / "nowhere")
    with pytest.raises(PackError, match="same code"):
        Packs(folder.parent, folder.parent)


@pytest.mark.parametrize(("word", "number"), [("Dua", 2), ("two", 2), ("senfin", None), ("oneindig", None)])
def test_a_clue_takes_the_number_words_of_its_packs(packs, word, number):
    assert read_clue(f"tovi {word}", [packs["xx"]]).number == number


def test_a_clue_takes_no_number_words_of_other_packs(packs):
    with pytest.raises(Refusal, match="clue-needs-number"):
        read_clue("forest fire", [packs["xx"]])


def test_the_engine_answers_what_it_can_without_a_partner(packs):
    board = {"words": ["BALEM"], "own": ["BALEM"], "clue": "balemux", "count": 1}
    lines = (json.dumps({"ask": ask, "lang": "xx"} | board) for ask in ("deck", "verdict", "guess", "clue"))
    sink = BytesIO()
    serve(BytesIO("\n".join(lines).encode()), sink, packs)
    deck, verdict, guess, clue = map(json.loads, sink.getvalue().splitlines())
    assert deck == {"words": list(DECK)}
    assert verdict == {"verdict": "forbidden", "word": "BALEM"}
    assert (
        guess
        == clue
        == {"error": "lang: the AI does not play xx; it plays en, nl, da, de, fr, es, it, pt, ru"}
    )


def test_the_doctor_accepts_a_pack_without_a_partner_but_not_a_short_deck(folder):
    assert str(doctor._pack(Pack(folder))) == "ok Pack xx: 40 words, and the AI does not play it."
    (folder / "deck.txt").write_text("BALEM\nDONOK\n")
    assert str(doctor._pack(Pack(folder))) == "!! Pack xx: Its deck has 2 words, and a board needs 25."

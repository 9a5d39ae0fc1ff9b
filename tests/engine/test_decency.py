"""What strangers may see of each other: obscenities, reserved names and lookalike names."""

import subprocess
import sys
from itertools import chain
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.decency import skeleton
from engine.packs import BUILT_IN, Packs
from engine.packs.decency import decency, is_obscene_in

CHECK = decency(BUILT_IN)


def cases(**tables: str) -> list[object]:
    return [pytest.param(c, id=f"{kind}-{c}") for kind, table in tables.items() for c in table.split(", ")]


@pytest.mark.parametrize(
    "text",
    cases(
        english="fuck, Shit, you idiot!, kill yourself, KillYourself, you're stupid, faggot, you slut, 🖕🏽",
        dutch="kankerhoer, kanker hoer, Klootzak, wat een lul, hou je bek, Van Kut",
        danish="røvhul, roevhul, rovhul, din kælling, kaelling, hold kæft, perker",
        joined="xXfuckXx, motherfucking, BigAss, idiot99, 99idiot, mr_penis, bitch's, Scunthorpe cunt",
        glued="sandnigga, niggaboy, whoreface, shitlord, bigtits, rapeyou, fu ckboy, nig gers, Slut69, 卐",
        signs="sh1t, $h!t, a55, @$$, 1d10t, n1gg3r, f*ck, f**k, fvck, asshoIe, k4nk3rh03r, rnoron",
        gaps="f u c k, f.u.c.k.i.n.g, fu ck, s-h-i-t, you are a b i t c h, f1u2c3k, i d 1 0 t, c🌸u🌸n🌸t",
        invisible="f\u200buck, sh\u00adit, you\u200bidiot, id\u2060iot, s\u3164hit, sh\ufe0fit",
        stretched="fuuuuck, fuuck, shiiiit, shitt, idiooooot, asssss, f u u c k, f * u * c * k",
        accents="fück, shít, ïdïöt, f\u0336u\u0336c\u0336k\u0336, s\u20ddh\u20ddi\u20ddt\u20dd, ѕlutty",
        fancy="ｆｕｃｋ, 𝐟𝐮𝐜𝐤, 𝓼𝓱𝓲𝓽, ⓕⓤⓒⓚ, 🅵🆄🅲🅺, ꜰᴜᴄᴋ, 🇫🇺🇨🇰, ⒡⒰⒞⒦",
        scripts="fuсk, ѕһіt, ВІТСН, ιdιοτ, ΡΕΝΙS, fuϲk",
    ),
)
def test_an_obscenity_is_found(text: str) -> None:
    assert CHECK.is_obscene(text)


@pytest.mark.parametrize(
    "text",
    cases(
        names="Scunthorpe, Dickens, Cassandra, Hancock, Assia, Sexton, Penistone, Fanny, Dick, Lulu, Kutlu",
        short_names="Anu S., Kike",
        more_names="Pikachu, Yamashita, Nazir, Van Dyke, Ana L., Ana1, Anna L, Sam455, Niger, Наташа, 李明",
        words="analyse, classic, cl4ssic, cocktail, therapist, grape, rapping, Shiite, sniggering, as, lull",
        dutch="kontakt, kanker, pikken, De Cock, tegenligger, bastaard, per keer, hoe er, aan al",
        danish="fart, høre, klikke, rappe, god lille",
        other_languages="Küsse, Muckefuck, fromage râpé, une râpe, rapé, на ноге, хохотать",
        joining="the pen is red, it's hit, a bit chilly, who're you, was hit, Marc untied it, if u c kids",
        no_letters=", 455, 7175, ****, 5*7*1*6*8, 👍",
    ),
)
def test_ordinary_text_passes(text: str) -> None:
    assert not CHECK.is_obscene(text)


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("fr", "Pardon du retard !"),
        ("de", "Pik-Ass"),
        ("it", "fisse"),
        ("da", "Slut!"),
        ("da", "kys"),
        ("da", "fag"),
        ("sv", "slut"),
        ("nb", "fag"),
    ],
)
def test_a_word_that_is_harmless_in_one_language_passes_only_in_its_games(code: str, text: str) -> None:
    assert not is_obscene_in(BUILT_IN, code, text)
    assert is_obscene_in(BUILT_IN, code, f"{text} idiot")
    assert is_obscene_in(BUILT_IN, "en", text)


@pytest.mark.parametrize("code", BUILT_IN)
def test_every_card_and_set_clue_passes(code: str) -> None:
    pack = BUILT_IN[code]
    clues = chain(pack.columns("sets.txt"), pack.columns("puzzles.txt"))
    words = [*pack.deck, *chain(*pack.theme_decks.values()), *clues]
    assert [w for w in words if any(map(CHECK.is_obscene, (w.upper(), w.lower(), w.title())))] == []


@pytest.mark.parametrize(
    "name",
    cases(
        english="Admin, moderator, Support, STAFF, system, Host, official, bot, Codenames, Someone, Guest",
        dutch="Beheerder, Systeem, Officieel, Iemand, Gast",
        danish="Vært, Vaert, Officiel, Nogen, Gæst, Gaest",
        within="🤖 Bot, 🤖, Anna🤖, Bob (admin), TheRealAdmin, admin123, Guest 7, codenamesbot, Code Names",
        disguised="4dm1n, A d m i n, Аdmіn, Ａｄｍｉｎ, Adrnin, Admln, officiaI, Ad\u200bmin, B0T, Hóóóst",
    ),
)
def test_a_name_that_poses_is_found(name: str) -> None:
    assert CHECK.poses_as_host(name)


@pytest.mark.parametrize(
    "name", cases(names="Badminton, Abbott, Botha, Hostetler, Bolt, Stafford, Gaston, Høst, Boot, Bo T.")
)
def test_an_ordinary_name_does_not_pose(name: str) -> None:
    assert not CHECK.poses_as_host(name)


@pytest.mark.parametrize(
    "names",
    [
        "Anna, ANNA, Ánna, A n-n.a, An\u200bna, Anna\u3164, Аnnа, ΑΝΝΑ, Ａｎｎａ, 𝐀𝐧𝐧𝐚, ᴀɴɴᴀ",
        "Anna, Anna 🌸, An\u20ddna",
        "Oli, 0li, O1i, OIi, OLI, Øli",
        "Marnix, Mamix, rnarnix",
        "Strauß, STRAUSS",
        "İpek, ipek, ıpek",
        "Наташа, НАТАША, наташа",
        "Νίκος, ΝΙΚΟΣ, νικος",
        "❤, ❤\ufe0f, ❤ !",
    ],
)
def test_lookalikes_have_one_skeleton(names: str) -> None:
    assert len(set(map(skeleton, names.split(", ")))) == 1


def test_different_names_have_different_skeletons() -> None:
    names = "Anna Ana Sam1 Sam2 Sam 42 Маша Даша 李明 李朋 محمد שרה राम रीमा 민수 민지 かき がき"
    names += " สมชาย 🌸 🦊 ‼\ufe0f"
    skeletons = set(map(skeleton, names.split()))
    assert len(skeletons - {""}) == len(names.split())


@pytest.mark.parametrize(
    "name", ["", " ", "._-", "\u200b", "\u3164", "\u2800", "\u0301", "\u20dd", "+$", "ـ"]
)
def test_a_name_with_nothing_to_read_has_no_skeleton(name: str) -> None:
    assert skeleton(name) == ""


@given(st.text(max_size=100))
def test_no_text_hides_a_word_that_stands_beside_it(text: str) -> None:
    assert CHECK.is_obscene(f"{text} idiot {text}")
    assert CHECK.poses_as_host(f"{text} staff {text}")
    assert skeleton(f"{text} a")


def test_a_new_language_needs_only_its_lists(tmp_path: Path) -> None:
    (folder := tmp_path / "xx").mkdir()
    (folder / "pack.toml").write_text('name = "Test"')
    (folder / "deck.txt").touch()
    (folder / "obscene.txt").write_text("# remark\nblip zog* *wex *quv* go_far Жаба\n!zogby !a_zog*", "utf-8")
    packs = Packs(tmp_path)
    check = decency(packs)
    found = ["blip", "zogs", "bigwex", "aquva", "go far", "gofar", "ЖАБА", "zogbys"]
    passed = ["blips", "azog", "wexford", "go farm", "Zogby", "a zogling", "remark", "idiot"]
    assert list(filter(check.is_obscene, found + passed)) == found
    assert not check.poses_as_host("Admin")
    assert decency(packs) is check


def test_the_check_loads_no_numpy() -> None:
    code = "import sys, engine.packs.decency; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_digit_a_sign_or_a_rare_script_for_a_letter_makes_a_lookalike() -> None:
    disguised = map(skeleton, ("Ann4", "3ve", "5am", "$am", "Ꭺnna", "Tօm"))
    assert list(disguised) == list(map(skeleton, ("Anna", "Eve", "Sam", "Sam", "Anna", "Tom")))

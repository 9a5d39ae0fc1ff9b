"""The deck of pictures: its cards, their names, and a game with them."""

import unicodedata
from collections import Counter

import pytest

from chatbot.chat.pictures import lettering
from chatbot.chat.posts.key import DUET_AGENT, SYMBOLS
from chatbot.chat.posts.keyboards import AGAINST, MARKED, TALK
from chatbot.language.catalogue import LANGUAGES
from chatbot.parsing import board_words
from chatbot.wording.pictures import captioned, picture_name, typed_names
from engine.clue import Ruling
from engine.packs import BUILT_IN, PICTURES, loader
from engine.referee import judge
from engine.spelling import spellings, tidy
from tests.support.couple import Couple
from tests.support.match import Match, begun

DECK = BUILT_IN[PICTURES].deck
NAMED_IN = sorted({*LANGUAGES, *(code for code, pack in BUILT_IN.items() if pack.picture_names)})
# The code points of Unicode 12's pictures, in the blocks that have grown since.
UNICODE_12 = (
    "1F680-1F6D5 1F6E0-1F6EC 1F6F0-1F6FA 1F90D-1F971 1F973-1F976 1F97A-1F9A2 1F9A5-1F9AA 1F9AE-1F9CA "
    "1F9CD-1F9FF 1FA70-1FA73 1FA78-1FA7A 1FA80-1FA82 1FA90-1FA95"
)
OLDER = "231A-2B55 1F0CF-1F0CF 1F300-1F3FA 1F400-1F64F"  # Without the letters of flags and the skin tones.


def test_there_are_400_single_emoji_of_unicode_12_and_no_flag_skin_tone_or_sign_of_the_board():
    spans = [[int(end, 16) for end in span.split("-")] for span in f"{OLDER} {UNICODE_12}".split()]
    assert len(set(DECK)) == len(DECK) == 400
    for card in DECK:
        assert any(first <= ord(card) <= last for first, last in spans), card
        assert unicodedata.east_asian_width(card) == "W", card  # A narrow one shows as text.
        assert tidy(card) == card
    assert not set("🏁🚩🎌🏴") & set(DECK)
    assert not {*SYMBOLS.values(), DUET_AGENT, MARKED, AGAINST, TALK, "⏰"} & set(DECK)


def test_our_own_font_draws_every_picture_differently():
    drawn = [lettering.picture(card, 24) for card in DECK]
    assert all(each.getbbox() for each in drawn)
    assert len({each.tobytes() for each in drawn}) == len(DECK)


@pytest.mark.parametrize("language", NAMED_IN)
def test_every_picture_has_a_short_name_of_its_own(language):
    names = BUILT_IN[language].picture_names
    assert set(names) == set(DECK)
    assert all(0 < len(name) <= 20 and "," not in name for name in names.values())
    counts = Counter(form for name in names.values() for form in spellings(name))
    assert [form for form, count in counts.items() if count > 1] == []


def test_a_missing_name_is_the_english_one_and_a_word_has_none():
    assert [captioned("🦊", code) for code in ("ru", "fi")] == ["🦊 ЛИСА", "🦊 FOX"]
    assert captioned("FOX", "en") == "FOX"


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("Fox", "🦊"),
        ("raev", "🦊"),
        ("🦊 FOX", "🦊"),
        ("🦊 wolf", "🦊 🐺"),
        ("🐺🦊\ufe0f", "🐺 🦊"),
        ("fire engine fox", "🚒 🦊"),
        ("fire, hotdog", "🔥 🌭"),
        ("key", "KEY"),
    ],
)
def test_a_picture_is_typed_as_itself_or_by_name(typed, cards):
    board = ["🦊", "🐺", "🚒", "🔥", "🌭", "🔑", "KEY"]
    names = typed_names(board, "en", "da")
    pieces = board_words.split_list(typed, board, names)
    assert [board_words.exactly(piece, board, names) for piece in pieces] == [[c] for c in cards.split()]


def test_a_name_that_two_languages_give_to_two_pictures_fits_both():
    board = ["🏰", "🔒"]
    assert board_words.exactly("slot", board, typed_names(board, "nl", "da")) == board


def test_a_clue_may_name_an_uncovered_picture_but_not_show_it():
    def ruling(clue):
        return judge(clue, ["🦊", "🐺"], loader.lexicon(BUILT_IN[PICTURES])).ruling

    assert {ruling(clue) for clue in ("🦊", "🦊\ufe0f", "RED🦊", "🐻🐺")} == {Ruling.FORBIDDEN}
    assert {ruling(clue) for clue in ("FOX", "🐻", "ЛИСА")} == {Ruling.ALLOWED}


@pytest.mark.parametrize("frontend", ["telegram", "signal"])
async def test_two_people_play_pictures_each_in_their_own_language(stage, frontend):
    couple = Couple(stage)
    await couple.bram.say("/language nl")
    await couple.begin("coop pictures")
    words, (first, second, *rest) = (await couple.game()).board.words, await couple.words(couple.ada)
    assert set(words) <= set(DECK)
    assert f"clashes with {first}" in (await couple.ada.say(f"{first} 1")).text
    [board] = (await couple.ada.say("quixotic 9")).to(couple.bram).sent
    shown = board.text + str(getattr(board, "buttons", ""))
    assert board.picture
    assert board.text.count("\n") < 5
    assert all(captioned(word, "nl") in shown for word in words)

    await couple.bram.say(f"/mark {picture_name(first, 'nl')}")
    assert [mark.word for mark in (await couple.game()).marks] == [first]
    assert captioned(first, "nl") in (await couple.bram.say(f"/guess {picture_name(first, 'nl')}q")).text
    await couple.bram.say(picture_name(first, "nl"))
    await couple.bram.say(second)
    assert set((await couple.game()).covered) == {first, second}
    assert "Score: 8" in (await couple.bram.say("/guess " + "".join(rest))).to(couple.ada).text
    await couple.ada.say(f"/meant {picture_name(second, 'en')}")
    assert [each.words for each in (await couple.table()).notes.meant] == [[second]]
    [standings] = (await couple.ada.say("/leaderboard")).sent
    assert PICTURES not in str(getattr(standings, "buttons", ""))  # They would lead to its dailies.


async def test_in_a_group_a_name_may_be_in_the_senders_language_and_the_ai_stays_out(stage):
    match = await begun(stage, "coop pictures")
    assert "can’t play with pictures" in (await match.ada.say("/addbot operative", match.group)).text
    await match.bram.say("/language da")
    await match.ada.say("quixotic 9")
    names = typed_names((await match.game()).board.words, "en", "da")
    card = next(c for c in match.red if board_words.exactly(names[c][1], list(names), names) == [c])
    await match.guess(match.bram, picture_name(card, "da"))
    assert card in await match.covered()


async def test_pictures_are_a_deck_to_choose_and_no_language(stage):
    match = Match(stage)
    await match.ada.say("/new", match.group)
    await match.ada.tap("🌍 Other decks", match.group)
    assert "New games here use pictures." in (await match.ada.tap("🦊 Pictures", match.group)).text
    assert "one of these" in (refusal := (await match.ada.say("/language pictures")).text)
    assert "pictures" not in refusal.lower()
    assert "can’t play" in (await match.ada.say("/daily pictures")).text
    assert "“pictures”" in (await match.ada.say("/leaderboard daily pictures")).text


async def test_strangers_find_each_other_for_pictures(stage):
    couple = Couple(stage)
    await couple.ada.say("/find coop pictures")
    await couple.bram.say("/find coop plaatjes")
    assert set((await couple.game()).board.words) <= set(DECK)


async def test_pictures_take_the_place_of_an_own_list_until_a_new_one_is_sent(stage):
    ada, bram, group = stage.player("Ada"), stage.player("Bram"), stage.group()
    own = "/words " + " ".join(BUILT_IN["da"].deck[:26])
    await ada.say(own, group)
    assert "The cards are pictures." in (await ada.say("/new coop pictures", group)).text
    await bram.say("/join", group)
    await ada.say("/join", group)
    await ada.say("/begin", group)
    [table] = await stage.tables()
    assert set(table.game.board.words) < set(BUILT_IN["pictures"].deck)
    await ada.say(own, group)
    assert "words in English" in (await ada.say("/words deck", group)).text


@pytest.mark.parametrize("command", ["/language", "/words deck", "/words food", "/solo operative"])
async def test_pictures_are_not_spoken_of_as_a_language(stage, command):
    ada = stage.player("Ada")
    await ada.say("/words deck pictures")
    said = (await ada.say(command)).text.lower()
    assert "pictures" in said
    assert "words in pictures" not in said
    assert "pictures words" not in said

"""Other languages' decks, themes, and boards in any script."""

import pytest

from chatbot.chat.pictures import lettering
from chatbot.hosting import doctor
from engine.packs import BUILT_IN
from tests.support.couple import Couple
from tests.support.match import Match, begun
from tests.support.solo import Soloist

SCRIPTS = {
    "hebrew": ("אבגדה", "שלום"),
    "arabic": ("بتثجح", "سلام"),
    "chinese": ("水火木金土", "海"),
    "korean": ("가나다라마", "바다"),
    "thai": ("กขคงจ", "น้ำ"),
    "hindi": ("कखगघच", "पानी"),
    "emoji": ("🐶🐱🐭🐹🐰", "👨‍🍳"),
}


@pytest.fixture
def no_fonts(monkeypatch):
    """A host without fontconfig."""
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(lettering, "_found", {})
    lettering._runs.cache_clear()
    yield
    lettering._runs.cache_clear()


async def in_script(stage, script):
    letters, couple = SCRIPTS[script][0], Couple(stage)
    await couple.ada.say("/words " + "\n".join(one + other for one in letters for other in letters))
    return await couple.begin()


async def dealt(match):
    return set((await match.game()).board.words)


async def test_a_chat_keeps_the_deck_that_it_names_and_its_messages_stay(stage):
    match = await begun(stage, "coop sv")
    assert await dealt(match) <= set(BUILT_IN["sv"].deck)
    assert "QUIXOTIC 2 · 3 guesses left" in (await match.ada.say("quixotic två")).text
    assert (
        "can’t play with the words in Swedish yet"
        in (await match.ada.say("/addbot operative", match.group)).text
    )
    await match.ada.say("/stop yes", match.group)
    assert await dealt(await match.begin("coop")) <= set(BUILT_IN["sv"].deck)
    await match.ada.say("/stop yes", match.group)
    assert await dealt(await match.begin("coop en")) <= set(BUILT_IN["en"].deck)


async def test_a_lobbys_buttons_choose_a_deck(stage):
    match = Match(stage)
    await match.ada.say("/new", match.group)
    await match.ada.tap("🌍 Other decks", match.group)
    assert "The words are Turkish" in (await match.ada.tap("Türkçe", match.group)).text
    await match.begin("coop")
    assert await dealt(match) <= set(BUILT_IN["tr"].deck)
    assert "ÇİZGİ 2" in (await match.ada.say("çizgi iki")).text
    word = next(word for word in match.red if "İ" in word)
    small = word.replace("İ", "i").replace("I", "ı").lower()
    await match.guess(match.bram, small)
    assert match.bram.button(f"◆ {small}", match.group)


async def test_a_theme_is_one_tap_alone_or_mixed_and_leaves_the_chats_own_list(stage):
    match, food = Match(stage), set(BUILT_IN["en"].theme_decks["food"])
    await match.ada.say("/words " + ", ".join(f"own{n}" for n in range(25)), match.group)
    await match.ada.say("/words", match.group)
    await match.ada.tap("Food", match.group)
    assert await dealt(await match.begin("coop")) <= food
    await match.ada.say("/stop yes", match.group)
    await match.ada.tap("Mix with the deck", match.group)
    assert food < food | await dealt(await match.begin("coop")) <= food | set(BUILT_IN["en"].deck)
    await match.ada.say("/stop yes", match.group)
    assert "own words again" in (await match.ada.tap("No theme", match.group)).text
    assert "OWN0" in await dealt(await match.begin("coop"))


@pytest.mark.parametrize(
    ("language", "theme", "name"),
    [("en", "sport", "Sport"), ("nl", "travel", "reizen"), ("da", "children", "børn")],
)
async def test_the_ai_plays_a_theme(stage, language, theme, name):
    ada = Soloist(stage, language=language)
    await ada.say(f"/words {name}")
    await ada.say("/solo operative")
    assert set((await ada.game()).board.words) <= set(BUILT_IN[language].theme_decks[theme])
    await ada.finish()
    assert (await ada.game()).outcome.ending == "all-found"


async def test_a_deck_without_themes_or_an_unknown_one_says_so(stage):
    ada = stage.player("Ada")
    assert "no deck for “klingon”" in (await ada.say("/words deck klingon")).text
    await ada.say("/words sv")
    assert "no themes yet" in (await ada.say("/words food")).text


@pytest.mark.parametrize("script", SCRIPTS)
async def test_a_game_is_played_in_any_script_with_a_picture_if_it_can_be_drawn(stage, script):
    couple, clue = await in_script(stage, script), SCRIPTS[script][1]
    [board] = (await couple.ada.say(f"{clue} 9")).to(couple.bram).sent
    assert f"{clue} 9" in board.text
    assert bool(board.picture) == lettering.can_draw(SCRIPTS[script][0])
    assert "Score: 8" in (await couple.bram.say("/guess " + ", ".join(await couple.words(couple.ada)))).text


@pytest.mark.parametrize("frontend", ["telegram", "signal"])
async def test_without_a_font_a_board_has_no_picture_and_is_whole_all_the_same(stage, no_fonts):
    couple = await in_script(stage, "chinese")
    [board] = (await couple.ada.say("海2")).to(couple.bram).sent
    shown = board.text + str(getattr(board, "buttons", ""))
    assert all(word in shown for word in (await couple.game()).board.words)
    assert "photos" not in shown
    await couple.bram.say((await couple.words(couple.ada))[0])
    assert len((await couple.game()).covered) == 1
    assert not any(each.picture for each in stage.server.shown)
    assert "fontconfig fonts-noto-core fonts-noto-cjk" in doctor._fonts().words


async def test_a_clue_that_cannot_be_drawn_leaves_the_board_its_picture(stage, no_fonts):
    match = await begun(stage, "coop")
    [board] = (await match.ada.say("海 2")).to(match.group).sent
    assert board.picture

import pytest

from engine import packs
from tests.support.match import Match, begun, is_key


@pytest.mark.parametrize(("spoken", "word"), [("nl-BE", "groep"), ("da", "gruppe"), ("fr", "group")])
async def test_a_private_chat_starts_in_the_persons_language_and_keeps_their_choice(stage, spoken, word):
    ada = stage.player("Ada", spoken)
    assert f" {word}" in (await ada.say("/start")).text
    await ada.say("/language English")
    assert "Add me to a group" in (await ada.say("/start")).text


async def test_the_deck_can_differ_from_the_chats_language_and_each_key_is_in_its_readers(stage):
    match = Match(stage, [stage.player("Ada", "da"), *(stage.player(name) for name in "BCDE")])
    await match.begin("coop nl")
    assert set(match.red) <= set(packs.deck("nl"))
    assert "Ada, your clue" in match.dealt.to(match.group).text
    assert is_key(match.dealt.to(match.ada).text)
    assert "Lejemorder" in match.dealt.to(match.ada).text
    assert "XYZZY 2" in (await match.ada.say("xyzzy twee")).to(match.group).text


async def test_another_languages_number_word_is_no_number(stage):
    match = await begun(stage)
    assert "ends with its number" in (await match.ada.say("forest fire")).text


async def test_the_menu_is_registered_in_every_language(stage):
    menus = [params for method, params in stage.server.calls if method == "setMyCommands"]
    assert {params.get("language_code") for params in menus} == {None, "nl", "da"}

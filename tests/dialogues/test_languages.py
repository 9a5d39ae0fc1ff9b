import pytest

from engine.packs import BUILT_IN, FOLDER, Packs
from tests.support.made_up import DECK, PLURAL, made_up_pack
from tests.support.match import Match, begun, is_key
from tests.support.stage import Shows


@pytest.mark.parametrize(("spoken", "word"), [("nl-BE", "groep"), ("da", "gruppe"), ("fr", "group")])
async def test_a_private_chat_starts_in_the_persons_language_and_keeps_their_choice(stage, spoken, word):
    ada = stage.player("Ada", spoken)
    assert f" {word}" in (await ada.say("/start")).text
    await ada.say("/language English")
    assert "add me to a group" in (await ada.say("/start")).text


async def test_the_deck_can_differ_from_the_chats_language_and_each_key_is_in_its_readers(stage):
    match = Match(stage, [stage.player("Ada", "da"), *(stage.player(name) for name in "BCDE")])
    await match.begin("coop nl")
    assert set(match.red) <= set(BUILT_IN["nl"].deck)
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


async def test_a_made_up_language_is_dealt_and_played_with_no_change_of_code(stage, tmp_path):
    made_up_pack(tmp_path)
    stage.packs = Packs(FOLDER, tmp_path)
    await stage.start()
    match = await begun(stage, "coop xixi")
    assert "The words are Xixi" in Shows(stage.server.shown).text
    assert set(match.red) < set(DECK)
    assert "clashes with" in (await match.ada.say(f"{match.red[0]}{PLURAL} 1")).text
    assert "can’t play with the words in Xixi" in (await match.ada.say("/addbot", match.group)).text
    assert "can’t play with the words in Xixi" in (await match.ada.say("/solo operative xx")).text
    assert "ZORP 2" in (await match.ada.say("zorp dua")).text
    await match.guess(match.bram, *match.red[:3])
    await match.ada.say("blip senfin")
    assert "Score: 7" in (await match.guess(match.bram, *match.red[3:])).text


@pytest.mark.parametrize(
    ("command", "answer"),
    [
        ("/away 1 day", "away for 1 day"),
        ("/away 1 dag", "away for 1 day"),
        ("/away uit", "Welcome back"),
        ("/settings remind 1 day", "after 1 day"),
        ("/settings timer 1 dag", "for 1 day"),
        ("/settings multiword ja", "are on"),
        ("/settings cover hoofd", "the spymaster picks"),
        ("/leaderboard dag", "today"),
        ("/new ja", "“ja”"),
    ],
)
async def test_a_synonym_counts_only_where_its_choice_is_on_offer(stage, command, answer):
    assert answer in (await stage.player("Ada").say(command, stage.group())).text

import re

import pytest

from chatbot.language.catalogue import Catalogue
from chatbot.site.reader import catalogue_by
from engine.packs import BUILT_IN, FOLDER, Packs
from tests.support.made_up import DECK, PLURAL, made_up_pack
from tests.support.match import Match, begun, is_key
from tests.support.solo import Soloist
from tests.support.stage import DAY, Shows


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
    await stage.platform.open()
    menus = [params for method, params in stage.server.calls if method == "setMyCommands"]
    assert {params.get("language_code") for params in menus} == {
        None,
        *["nl", "da", "de", "fr", "es", "it", "pt", "ru"],
    }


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


@pytest.mark.parametrize(
    ("tag", "language"),
    [("de-AT", "de"), ("pt-BR", "pt"), ("fr", "fr"), ("es-419", "es"), ("it", "it"), ("ru", "ru")],
)
async def test_a_newcomer_plays_the_daily_in_the_language_of_their_app(stage, tag, language):
    ada, say = Soloist(stage, language=tag), Catalogue(language, "telegram", buttons=True)
    assert say.label("welcome").splitlines()[0] in (await ada.say("/start")).text
    await ada.say("/daily")
    game = await ada.game()
    assert set(game.board.words) <= set(BUILT_IN[language].deck)
    assert game.board.set_clues[0].why[0] in (await ada.finish()).text
    assert catalogue_by(f"{tag},en;q=0.8").language == language


async def test_someone_whose_language_has_only_a_deck_is_told_of_it(stage):
    assert (
        "I don’t speak Swedish yet, but I have cards in it. /words deck sv"
        in (await stage.player("Ada", "sv-SE").say("/start")).text
    )
    assert "cards in it" not in (await stage.player("Bram", "ja").say("/start")).text


@pytest.mark.parametrize("frontend", ["signal"])
async def test_a_signal_group_is_asked_for_its_language(stage):
    ada, group = stage.player("Ada"), stage.group()
    greeting = (await ada.say("/start", group)).text
    assert "Which language shall I speak here?" in greeting
    [choice] = re.findall(r"(/\d+) Deutsch", greeting)
    assert "Deutsch" in (await ada.say(choice, group)).text


@pytest.mark.parametrize(
    ("language", "typed", "days"),
    [
        ("de", "bis Freitag", 2.5),
        ("fr", "jusqu’à demain", 0.5),
        ("es", "hasta el viernes", 2.5),
        ("it", "3 giorni", 3),
        ("pt", "até sexta-feira", 2.5),
        ("ru", "до пятницы", 2.5),
        ("ru", "2 дня", 2),
        ("ru", "на 3 дня", 3),
        ("de", "3 T", 3),
        ("da", "12 t", 0.5),
        ("de", "für 12 Std.", 0.5),
        ("fr", "3j", 3),
    ],
)
async def test_days_and_durations_are_typed_in_each_language(stage, language, typed, days):
    ada = stage.player("Ada", language)
    await ada.say(f"/away {typed}")
    assert (await stage.person(ada)).away_until == stage.now + days * DAY


@pytest.mark.parametrize(("language", "city"), [("de", "Berlin"), ("pt", "São Paulo"), ("ru", "Москва")])
async def test_the_zones_of_a_languages_speakers_are_offered_first(stage, language, city):
    [offer] = await stage.player("Ada", language).say("/timezone")
    assert offer.buttons[0]["text"].startswith(city)
    assert len({button["text"] for button in offer.buttons}) == len(offer.buttons)


async def test_russian_abbreviates_the_units_that_would_need_a_case(stage):
    assert "2 часа 21 мин" in (await stage.player("Ada", "ru").say("/away 141m")).text.replace("\xa0", " ")


@pytest.mark.parametrize("typed", ["22-7 Uhr", "von 22 bis 7", "с 22 до 7", "de 22h à 7h", "das 22h às 7h"])
async def test_quiet_hours_are_typed_as_people_say_them(stage, typed):
    assert re.search("22:00.*07:00", (await stage.player("Ada").say(f"/quiet {typed}")).text)


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("/quiet an", "/quiet on"),
        ("/words mischen", "/words mix"),
        ("/words supprimer", "/words remove"),
        ("/leaderboard серии", "/leaderboard streaks"),
        ("/leaderboard sequências mundial", "/leaderboard streaks global"),
    ],
)
async def test_an_option_in_another_language_does_the_same(stage, theirs, ours):
    ada = stage.player("Ada")
    assert (await ada.say(theirs)).text == (await ada.say(ours)).text


@pytest.mark.parametrize("frontend", ["signal"])
async def test_on_signal_people_follow_their_groups_language_until_they_choose_one(stage):
    ada, bram, cleo, group = *map(stage.player, ("Ada", "Bram", "Cleo")), stage.group()
    await ada.say("/new", group)
    for player in (bram, cleo):
        await player.say("/join", group)
    await cleo.say("/language en")
    await ada.say("/language de", group)
    assert "Ich spreche hier" in (await ada.say("/language")).text
    assert "Ich spreche hier" in (await bram.say("/language")).text
    assert "I speak" in (await cleo.say("/language")).text


@pytest.mark.parametrize("frontend", ["signal"])
async def test_on_signal_a_newcomer_is_offered_the_languages(stage):
    ada = stage.player("Ada")
    [choice] = re.findall(r"(\d+)\. 🌐 Language", (await ada.say("/start")).text)
    [choice] = re.findall(r"(\d+)\. Deutsch", (await ada.say(choice)).text)
    assert "Ich spreche hier" in (await ada.say(choice)).text


@pytest.mark.parametrize("command", ["/daily", "/solo operative", "/campaign go"])
async def test_speakers_of_a_language_that_the_ai_lacks_play_alone_in_english(stage, monkeypatch, command):
    monkeypatch.setattr(BUILT_IN["nl"], "has_partner", False)
    ada = stage.player("Ada", "nl")
    await ada.say(command)
    assert (await stage.focus_of(ada)).deck.language == "en"

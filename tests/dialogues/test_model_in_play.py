"""The bot with a language model, for its guesses and for the cards that a pack lacks."""

from contextlib import closing
from datetime import date

import pytest

from chatbot.partners import asking, guessing
from chatbot.partners.assisted import AssistedPartner
from chatbot.store.game_records import Debrief
from chatbot.store.tables import Table
from engine.board import Identity, Team
from engine.events import ClueGiven, WordGuessed
from engine.packs import BUILT_IN, loader
from engine.phase import Phase
from engine.seats import is_ai
from tests.support.couple import Couple
from tests.support.match import Match, begun, with_bots
from tests.support.model_server import HANG, ModelServer
from tests.support.site import Served
from tests.support.solo import Soloist, sure_clue
from tests.support.stage import HOUR

EN = BUILT_IN["en"]
OWN = [f"xq{letter}z" for letter in "abcdefghijklmnopqrstuvwxy"]


@pytest.fixture
async def llm(stage, monkeypatch):
    monkeypatch.setattr(asking, "_warned", {})
    with closing(ModelServer()) as server:
        stage.partner = AssistedPartner(server.model())
        await stage.start()
        yield server


async def spymaster(stage, llm, language="en"):
    """Returns a player whose clue ZZQVX means their first three agents, and those agents."""
    player = Soloist(stage, language=language)
    await player.say("/solo spymaster")
    game = await player.game()
    agents = list(game.uncovered(game.team.agent)[:3])
    llm.answers["zzqvx"] = ", ".join(agents)
    return player, agents


def guessed(game):
    return [event.word for event in game.log if isinstance(event, WordGuessed)]


async def reviews(stage, player):
    await player.say("/resign yes")
    await player.say("/debrief")
    return (await stage.store.work().load(Debrief, (await player.table()).id)).reviews


async def test_it_is_asked_once_a_clue_and_sees_only_the_uncovered_words(stage, llm):
    ada, agents = await spymaster(stage, llm)
    board = sorted((await ada.game()).board.words)
    await ada.say("zzqvx 3")
    game = await ada.game()
    assert guessed(game) == agents
    await ada.say("gloomy unlimited")
    assert llm.guesses == [
        {"clue": "ZZQVX", "count": 3, "words": board},
        {"clue": "GLOOMY", "count": "unlimited", "words": sorted(game.uncovered())},
    ]
    assert len(llm.requests) == 2


@pytest.mark.parametrize(
    ("language", "line"), [("en", "I am thinking"), ("nl", "Ik denk na"), ("da", "Jeg tænker")]
)
async def test_a_solo_player_is_told_once_that_it_is_thinking(stage, llm, language, line):
    ada, agents = await spymaster(stage, llm, language)
    text = (await ada.say("zzqvx 3")).text
    assert text.count(line) == 1
    assert text.index(line) < text.index(agents[0])


@pytest.mark.parametrize("frontend", ["telegram", "signal"])
async def test_a_group_is_told_that_it_is_thinking(stage, llm):
    match = await with_bots(stage, "coop", "/join spymaster", "/addbot operative")
    assert "I am thinking" in (await match.ada.say("/clue gloomy 1", match.group)).text


@pytest.mark.parametrize("frontend", ["telegram", "signal"])
async def test_a_player_in_an_invited_game_is_told_that_it_is_thinking(stage, llm):
    couple = await Couple(stage).begin("duet")
    await couple.bram.say("/leave")
    await couple.ada.say("/addbot")
    assert "I am thinking" in (await couple.ada.say("/clue gloomy 1")).text
    assert llm.asked == ["gloomy"]


async def test_the_site_shows_that_it_is_thinking(stage, llm):
    site = await Served(stage).start()
    ada, _ = await spymaster(stage, llm)
    headers = await site.headers(ada.player)
    ada.player.type("zzqvx 3")
    await stage.hear()
    await stage.bot.inbox.drain()
    assert "I am thinking" in str(await site.frame(headers))
    await stage.settle()
    assert "I am thinking" not in str(await site.frame(headers))
    await site.stop()


async def test_in_duet_it_weighs_the_picks_against_its_own_side_and_never_sends_that(stage, llm):
    match = Match(stage)
    await match.ada.say("/start")
    for command in ("/new duet", "/join red", "/addbot blue", "/begin"):
        await match.ada.say(command, match.group)
    [table] = await stage.tables()
    match.id, game = table.id, table.game
    # Just one of the AI's three assassins is Ada's agent. Once that is found, the other two cannot be.
    agents, feared = game.uncovered(Team.RED.agent, Team.RED), game.uncovered(Identity.ASSASSIN, Team.BLUE)
    [shared], ruled_out = [w for w in feared if w in agents], [w for w in feared if w not in agents]
    other = next(word for word in agents if word != shared)
    llm.answers["zzqvx"] = ", ".join([shared, *ruled_out, other])
    await match.ada.say("/clue zzqvx 4", match.group)
    assert llm.guesses == [{"clue": "ZZQVX", "count": 4, "words": sorted(game.board.words)}]
    assert len(llm.requests) == 1
    assert set(guessed(await match.game())) == {shared, other}


async def test_sudden_death_has_no_clue_to_ask_about(stage, llm):
    ada = Soloist(stage)
    await ada.say("/solo duet")
    while not (game := await ada.game()).outcome:
        agents = game.uncovered(Team.RED.agent, Team.RED)
        if game.phase is Phase.CLUE:
            llm.answers["zzqvx"] = agents[0]
            await ada.say("/clue zzqvx 1")
        else:
            await ada.say(f"/guess {game.uncovered(Team.BLUE.agent, Team.BLUE)[0]}")
            await ada.say("/pass")
    given = [event for event in game.log if isinstance(event, ClueGiven) and not is_ai(event.by)]
    assert game.rules.is_sudden_death(game)
    assert len(llm.requests) == len(given)
    assert "The debrief" in (await ada.say("/debrief")).text


async def test_a_stand_in_asks_for_the_words_that_are_left(stage, llm):
    match = await begun(stage, "coop")
    await match.ada.say("/clue zzqvx 3", match.group)
    await match.guess(match.bram, match.red[0])
    llm.answers["zzqvx"] = ", ".join(match.red[1:3])
    await stage.wait(6 * HOUR)
    await match.ada.say("/addbot", match.group)
    assert [each["count"] for each in llm.guesses] == [2]
    assert guessed(await match.game()) == list(match.red[:3])


async def test_own_words_are_asked_about_when_the_ai_moves_and_its_clues_are_not(stage, llm):
    ada = Soloist(stage)
    llm.answers = {word: " ".join(loader.listener(EN).entry(EN.deck[n])[0]) for n, word in enumerate(OWN)}
    await ada.say("/words " + ",".join(OWN))
    assert llm.asked == []
    assert "by luck" not in (await ada.say("/solo operative")).text
    await ada.say("/hint")
    await ada.finish()
    await ada.say("/debrief")
    assert sorted(llm.asked) == OWN


async def test_a_silent_model_costs_one_wait_a_clue_and_no_move(stage, llm, monkeypatch, caplog):
    monkeypatch.setattr(guessing, "PATIENCE", 0.3)
    ada, _ = await spymaster(stage, llm)
    llm.answers, llm.otherwise = {}, HANG
    assert "don’t know the word" in (await ada.say("zzqvx 1")).text
    await ada.say(sure_clue("en", await ada.game()))
    assert len(guessed(await ada.game())) > 1
    assert len(llm.asked) <= 2
    assert (await stage.store.vitals()).faults == ["model"]
    assert "no answer in time" in caplog.text


async def test_the_ais_turns_in_a_row_share_one_wait(stage, llm, monkeypatch):
    monkeypatch.setattr(guessing, "PATIENCE", 0.3)
    llm.otherwise = HANG
    seats = (
        "/join red spymaster",
        "/addbot red operative",
        "/addbot blue spymaster",
        "/addbot blue operative",
    )
    match = await with_bots(stage, "classic", "/words " + ",".join(OWN), *seats)
    await match.ada.say("/clue gloomy 1", match.group)
    assert (await match.game()).turn > 1
    assert llm.asked in ([], ["gloomy"])


async def test_the_debrief_reads_each_clue_as_the_game_did_and_asks_nothing(stage, llm):
    ada, agents = await spymaster(stage, llm)
    for count, answer in ((1, 500), (1, agents[0]), (2, ", ".join(agents[1:]))):
        llm.answers["zzqvx"] = answer
        await ada.say(f"zzqvx {count}")
    unread, first, second = await reviews(stage, ada)
    assert guessed(await ada.game()) == agents
    assert not unread.ranking
    assert (first.ranking[0], *second.ranking[:2]) == tuple(agents)
    assert [link.word for review in (first, second) for link in review.links] == agents
    assert llm.asked == ["zzqvx"] * 3


async def test_a_game_among_people_sends_only_its_unknown_cards_and_only_for_a_debrief(stage, llm):
    match = Match(stage)
    await match.ada.say("/start")
    for command in ("/new coop", "/words " + ",".join(OWN), "/join spymaster"):
        await match.ada.say(command, match.group)
    await match.bram.say("/join operative", match.group)
    await match.deal()
    await match.ada.say("/clue zzqvx 1", match.group)
    await match.ada.say("/stop yes", match.group)
    assert llm.asked == []
    await match.ada.say("/debrief", match.group)
    assert sorted(llm.asked) == OWN


async def test_the_daily_board_never_uses_it(stage, llm, monkeypatch, caplog):
    monkeypatch.setattr(asking, "without_entry", None)
    ada = Soloist(stage)
    await ada.say("/daily")
    await ada.finish()
    await ada.say("/debrief")
    assert llm.asked == []
    assert "language model" not in caplog.text


async def test_a_clue_on_a_daily_board_is_guessed_without_it(stage, llm):
    ada, _ = await spymaster(stage, llm)
    work = stage.store.work()
    table = await work.load(Table, (await ada.table()).id)
    table.venue.solo = table.solo.but(day=date(2026, 1, 5))
    await work.write_unchecked()
    assert "thinking" not in (await ada.say("gloomy 1")).text
    assert guessed(await ada.game())
    assert llm.asked == []


@pytest.mark.parametrize("language", ["en", "nl", "da"])
async def test_privacy_names_it_only_while_it_is_on(stage, llm, language):
    ada = stage.player("Ada", language)
    assert " tiny." in (await ada.say("/privacy")).text
    stage.partner = None
    await stage.start()
    assert "model" not in (await ada.say("/privacy")).text

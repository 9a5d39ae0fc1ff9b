"""The bot with a language model for the words that a pack lacks."""

from contextlib import closing

import pytest

from chatbot.partners import asking
from chatbot.partners.assisted import AssistedPartner
from chatbot.store.records import Lessons
from engine.events import WordGuessed
from engine.packs import BUILT_IN, loader
from engine.views import public_view
from tests.support.match import begun, with_bots
from tests.support.model_server import HANG, ModelServer
from tests.support.solo import Soloist

EN = BUILT_IN["en"]
OWN = [f"xq{letter}z" for letter in "abcdefghijklmnopqrstuvwxy"]


@pytest.fixture
async def llm(stage, monkeypatch):
    monkeypatch.setattr(asking, "_warned", {})
    with closing(ModelServer()) as server:
        stage.partner = AssistedPartner(server.model())
        await stage.start()
        yield server


async def spymaster(stage, llm, name="Ada"):
    """Returns a player whose clue ZZQVX means their first agent, and that agent."""
    player = Soloist(stage, name)
    await player.say("/solo spymaster")
    game = await player.game()
    agent = game.uncovered(game.team.agent)[0]
    llm.answers["zzqvx"] = " ".join([agent, *loader.listener(EN).entry(agent)[0]])
    return player, agent


async def test_an_answer_leads_the_guess_and_is_kept_for_that_model(stage, llm):
    ada, agent = await spymaster(stage, llm)
    assert f"ZZQVX 1 → {agent}" in (await ada.say("zzqvx 1")).text.replace("🟢 ", "").replace("🟢", "")
    await stage.start()
    bram, _ = await spymaster(stage, llm, "Bram")
    assert "don’t know" not in (await bram.say("zzqvx 1")).text
    assert llm.asked == ["zzqvx"]
    stage.partner = AssistedPartner(llm.model("other"))
    await stage.start()
    cleo, _ = await spymaster(stage, llm, "Cleo")
    await cleo.say("zzqvx 1")
    assert llm.asked == ["zzqvx"] * 2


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


async def test_a_silent_model_costs_one_wait_a_turn_and_no_move(stage, llm, monkeypatch, caplog):
    monkeypatch.setattr(asking, "PATIENCE", 0.3)
    ada, _ = await spymaster(stage, llm)
    llm.answers, llm.otherwise = {}, HANG
    assert "don’t know the word" in (await ada.say("zzqvx 1")).text
    await ada.say("gloomy 3")
    assert any(isinstance(event, WordGuessed) for event in (await ada.game()).log)
    assert llm.asked in ([], ["zzqvx"])
    assert (await stage.store.vitals()).faults == ["model"]
    assert "no answer in time" in caplog.text


async def test_the_ais_turns_in_a_row_share_one_wait(stage, llm, monkeypatch):
    monkeypatch.setattr(asking, "PATIENCE", 0.3)
    monkeypatch.setattr(asking, "AT_ONCE", 1)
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


async def test_a_failure_is_tried_again_next_turn_and_the_debrief_knows_what_the_game_did(stage, llm):
    ada, agent = await spymaster(stage, llm)
    answer, llm.answers["zzqvx"] = llm.answers["zzqvx"], 500
    await ada.say("zzqvx 1")
    llm.answers["zzqvx"] = answer
    await ada.say("zzqvx 1")
    await ada.say("/resign yes")
    table, asked = await ada.table(), len(llm.asked)
    lessons = await stage.store.work().load(Lessons, table.id)
    partner = AssistedPartner(llm.model(), lessons.told, lessons.lacked)
    unread, read, *_ = await partner.debrief(EN, public_view(table.game))
    assert not unread.ranking
    assert read.ranking[0] == agent
    assert agent in (await ada.say("/debrief")).text
    assert len(llm.asked) == asked


async def test_the_debrief_does_not_learn_what_the_game_lacked(stage, llm):
    ada, agent = await spymaster(stage, llm)
    answer, llm.answers["zzqvx"] = llm.answers["zzqvx"], 500
    await ada.say("zzqvx 1")
    await ada.say("/resign yes")
    llm.answers["zzqvx"] = answer
    assert agent not in (await ada.say("/debrief")).text
    assert llm.asked == ["zzqvx"]


async def test_a_game_among_people_sends_nothing_until_its_debrief(stage, llm):
    match = await begun(stage, "coop")
    await match.ada.say("/clue zzqvx 1", match.group)
    await match.ada.say("/stop yes", match.group)
    assert llm.asked == []
    await match.ada.say("/debrief", match.group)
    assert llm.asked == ["zzqvx"]


async def test_the_daily_board_never_uses_it(stage, llm, monkeypatch):
    monkeypatch.setattr(asking, "without_entry", None)
    ada = Soloist(stage)
    await ada.say("/daily")
    await ada.finish()
    await ada.say("/debrief")
    assert llm.asked == []


@pytest.mark.parametrize("language", ["en", "nl", "da"])
async def test_privacy_names_it_only_while_it_is_on(stage, llm, language):
    ada = stage.player("Ada", language)
    assert " tiny." in (await ada.say("/privacy")).text
    stage.partner = None
    await stage.start()
    assert "model" not in (await ada.say("/privacy")).text

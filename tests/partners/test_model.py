"""The language model in the engine, the settings and the doctor."""

import asyncio
import json
from contextlib import closing
from io import BytesIO

import pytest

from chatbot.hosting import doctor, settings
from chatbot.hosting.engine_command import serve
from chatbot.messages.platform import CannotStart
from chatbot.partners import asking, guessing
from chatbot.partners.assisted import taught
from chatbot.partners.learner import Learner
from engine.packs import BUILT_IN, loader
from tests.support.model_server import HANG, KEY, ModelServer

EN = BUILT_IN["en"]
GUESS = {"ask": "guess", "lang": "en", "words": ["PILLOW", "CANDLE", "DOLPHIN"], "clue": "Xqzvkj", "count": 1}
KITCHEN = GUESS | {"words": ["VIOLIN", "SPOON", "ICE CREAM", "OVEN", "TIGER"], "clue": "kitchen", "count": 2}
SEA = "ocean, sea\nfish dolphin"


@pytest.fixture
def llm(monkeypatch):
    monkeypatch.setattr(asking, "_warned", {})
    with closing(ModelServer()) as server:
        yield server


@pytest.fixture
def environment(monkeypatch, tmp_path):
    def set_up(**values):
        monkeypatch.chdir(tmp_path)
        for name, value in values.items():
            monkeypatch.setenv(f"CODENAMES_{name}", value)

    return set_up


def answers(llm, *questions):
    sink = BytesIO()
    serve(BytesIO("\n".join(map(json.dumps, questions)).encode()), sink, model=llm and llm.model())
    return [json.loads(line) for line in sink.getvalue().splitlines()]


def test_a_guess_is_asked_with_the_clue_the_count_and_the_board_by_the_alphabet(llm):
    llm.otherwise = "dolphin"
    [answer] = answers(llm, GUESS)
    assert answer["guesses"] == ["DOLPHIN"]
    [request] = llm.requests
    assert (request["path"], request["model"]) == ("/v1/chat/completions", "tiny")
    assert request["key"] == f"Bearer {KEY}"
    assert [message["role"] for message in request["messages"]] == ["system", "user"]
    assert llm.guesses == [{"clue": "Xqzvkj", "count": 1, "words": ["CANDLE", "DOLPHIN", "PILLOW"]}]


@pytest.mark.parametrize(
    ("answer", "picks"),
    [
        ("TIGER, VIOLIN", ["TIGER", "VIOLIN"]),
        ("violin\nUNICORN\ntiger\nviolin", ["VIOLIN", "TIGER"]),
        ("<think>OVEN, SPOON</think>My guess:\n1. **Tiger** (a cat)\n2) ice-cream.", ["TIGER", "ICE CREAM"]),
        ('Answer: ["TIGER", "VIOLIN"]', ["TIGER", "VIOLIN"]),
        ("TIGER, VIOLIN, ICE CREAM, SPOON", ["TIGER", "VIOLIN", "ICE CREAM", "SPOON"]),
        ("TIGER, but not VIOLIN", ["TIGER"]),
        ("?", []),
    ],
)
def test_the_boards_words_of_an_answer_lead_and_the_offline_ranking_follows(llm, caplog, answer, picks):
    llm.otherwise = answer
    [offline], [helped] = answers(None, KITCHEN), answers(llm, KITCHEN)
    assert helped["ranking"] == picks + [word for word in offline["ranking"] if word not in picks]
    assert helped["guesses"] == helped["ranking"][:2]
    assert not caplog.messages


def test_unlimited_risks_only_the_picks_and_a_zero_avoids_them(llm):
    llm.otherwise = "TIGER, VIOLIN"
    unlimited, zero = answers(llm, KITCHEN | {"count": "unlimited"}, KITCHEN | {"count": 0})
    assert unlimited["guesses"] == ["TIGER", "VIOLIN"]
    assert zero["ranking"][-2:] == ["VIOLIN", "TIGER"]
    assert [each["count"] for each in llm.guesses] == ["unlimited", 0]


def test_a_clue_that_only_the_model_knows_is_not_guessed_past_its_picks(llm):
    llm.otherwise = EN.deck[7]
    [answer] = answers(llm, GUESS | {"words": list(EN.deck[:25]), "count": 3})
    assert answer["guesses"] == [EN.deck[7]]


@pytest.mark.parametrize(
    ("clue", "card"), [("elefant", "ELEPHANT"), ("housr", "HOUSE"), ("d0lphin", "DOLPHIN")]
)
def test_a_misspelt_card_is_no_clue_for_the_model_either(llm, clue, card):
    llm.otherwise = card
    [answer] = answers(llm, GUESS | {"words": [card, "CANDLE"], "clue": clue})
    assert answer["guesses"] == []


def test_a_card_is_asked_about_alone_and_once_for_each_language(llm):
    llm.otherwise, idea = SEA, {"ask": "clue", "lang": "en", "own": ["Xqa"]}
    answers(llm, idea, idea | {"own": ["XQA"]}, idea | {"lang": "nl"})
    assert [request["messages"][1:] for request in llm.requests] == [[{"role": "user", "content": "Xqa"}]] * 2


def test_cards_of_every_colour_are_asked_about_by_the_alphabet_and_nothing_else(llm, monkeypatch):
    monkeypatch.setattr(asking, "AT_ONCE", 1)
    llm.answers["xqc"] = SEA
    board = {"own": ["XQC"], "opposing": ["XQA", "CANDLE"], "bystanders": ["XQD"], "assassins": ["XQB"]}
    idea, _ = answers(
        llm, {"ask": "clue", "lang": "en", "used": ["xqe"], **board}, GUESS | {"ask": "verdict"}
    )
    assert llm.asked == ["xqa", "xqb", "xqc", "xqd"]
    assert loader.lexicon(EN).closeness(idea["clue"], "sea") > 0.4


def test_a_taught_word_can_be_a_clue_unless_the_ai_may_not_say_it():
    told = {"xqa": ["ocean", "shit", *EN.text("unsaid.txt").split()[-5:]]}
    repertoire = taught(EN, told)
    assert {"ocean", "shit"} <= set(next(repertoire.candidates(["XQA"])))
    assert [word for word in told["xqa"] if repertoire.may_say(word)] == ["ocean"]
    assert repertoire is taught(EN, dict(told))
    assert not loader.repertoire(EN).listener.has_entry("XQA")


async def test_only_known_words_of_an_answer_are_used(llm):
    llm.answers["ocean"] = "<think>piano</think>Here you are:\n1. **Sea**\n2. xqzv, ocean; <b>x</b> fish sea"
    llm.answers["many"] = " ".join(EN.deck)
    told = (await asking.ask(llm.model(), EN, ["Ocean", "many", "xqa"])).told
    assert (told["ocean"], len(told["many"]), told["xqa"]) == (["sea", "fish"], asking.MOST_KEPT, [])


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (400, "status 400"),
        (401, "status 401"),
        (b"<html>", "no chat completion"),
        (b'{"choices": []}', "no chat completion"),
        (b'{"choices": [{"message": {"content": null}}]}', "no list"),
        ("xqzv qqqqz", "no list"),
        ("I am sorry, but I cannot help you with that.", "no list"),
        ("dolphin, " * 20_000, "too long"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_failure_is_logged_once_and_is_not_kept(llm, caplog, answer, cause):
    llm.otherwise = answer
    assert answers(llm, GUESS, GUESS) == [{"ranking": GUESS["words"], "guesses": [], "read_as": []}] * 2
    assert llm.asked == ["xqzvkj"] * 2
    [logged] = caplog.messages
    assert cause in logged
    assert not any(secret in logged.lower() for secret in ("hush", "xqzv"))


def test_a_silent_model_costs_one_wait_and_the_guess_is_the_offline_one(llm, monkeypatch, caplog):
    monkeypatch.setattr(guessing, "PATIENCE", 0.3)
    llm.otherwise, question = HANG, KITCHEN | {"words": ["XQA", "OVEN", "TIGER"]}
    assert answers(llm, question) == answers(None, question)
    assert "xqa" not in llm.asked
    assert "no answer in time" in caplog.text


async def test_prose_is_no_entry_for_a_card(llm):
    llm.otherwise = "I am sorry, but I cannot help you with that."
    told, _, failure = await asking.ask(llm.model(), EN, ["xqa"])
    assert (told, failure) == ({}, asking.NO_WORDS)


def limits(llm):
    return [{name: value for name, value in each.items() if "tokens" in name} for each in llm.requests]


async def test_a_server_that_takes_max_tokens_gets_only_that(llm):
    await asking.ask(llm.model(), EN, ["xqa"])
    assert limits(llm) == [{"max_tokens": 120}]


async def test_a_model_that_refuses_max_tokens_gets_the_other_limit_from_then_on(llm):
    llm.refuses_max_tokens, llm.otherwise, model = True, SEA, llm.model()
    assert set((await asking.ask(model, EN, ["xqa", "xqb", "xqc"])).told) == {"xqa", "xqb", "xqc"}
    llm.requests.clear()
    assert (await asking.ask(model, EN, ["xqd"])).told
    assert limits(llm) == [{"max_completion_tokens": 2048}]


@pytest.fixture
def cold(llm, monkeypatch):
    monkeypatch.setattr(asking, "PATIENCE", 0.1)
    llm.otherwise = SEA
    llm.loaded.clear()
    return llm


async def test_one_turns_requests_stay_open_until_a_cold_model_has_loaded(cold):
    model = cold.model()
    assert (await asking.ask(model, EN, ["xqa"])).failure == asking.TOO_SLOW
    kept = asyncio.all_tasks()
    assert (await asking.ask(model, EN, ["xqb"])).failure == asking.TOO_SLOW
    for task in asyncio.all_tasks() - kept:  # On a busy machine, it may still be hanging up.
        assert task.cancelling()
        await asyncio.wait([task])
    cold.loaded.set()
    await model.loading
    assert cold.stayed == ["xqa"]


async def test_a_model_that_never_loads_is_hung_up_on_and_gets_another_chance(cold, monkeypatch):
    model, before = cold.model(), asyncio.all_tasks()
    await asking.ask(model, EN, ["xqa"])
    [request] = asyncio.all_tasks() - before - {model.loading}
    with monkeypatch.context() as patch:
        patch.setattr("chatbot.partners.model.LONGEST_LOAD", 0)
        await model.loading
    await asyncio.wait([request])
    assert request.cancelled()
    await asking.ask(model, EN, ["xqb"])
    cold.loaded.set()
    await model.loading
    assert cold.stayed == ["xqb"]


def test_the_engine_lets_a_cold_model_load_between_its_questions(cold, monkeypatch):
    model = cold.model()
    with closing(Learner(model)) as learner:
        assert not learner.repertoire(EN, ["XQA"]).listener.has_entry("XQA")
        cold.loaded.set()
        model.loading.get_loop().run_until_complete(model.loading)
        assert cold.stayed == ["XQA"]
        monkeypatch.setattr(asking, "PATIENCE", 60)
        assert learner.repertoire(EN, ["XQA"]).listener.has_entry("XQA")


async def test_the_doctor_waits_for_a_cold_model(cold, environment, monkeypatch):
    environment(MODEL_URL=cold.url, MODEL="tiny")
    monkeypatch.setattr(guessing, "PATIENCE", 0.1)
    cold.otherwise, findings = "WAVE, DOLPHIN", doctor._model(settings.load())
    assert "in case it is being loaded" in (await anext(findings)).words
    monkeypatch.setattr(guessing, "PATIENCE", 60)
    cold.loaded.set()
    assert [found.is_well async for found in findings] == [True]
    assert cold.stayed == ["OCEAN"] * 2


async def test_the_doctor_tries_a_guess(llm, environment):
    async def finding():
        [found] = [each async for each in doctor._model(settings.load())]
        return str(found)

    environment()
    assert (await finding()).startswith("-- Language model: Off")
    environment(MODEL_URL=llm.url, MODEL="tiny", MODEL_KEY=KEY)
    llm.otherwise = "wave, dolphin"
    assert (await finding()).startswith("ok Language model: tiny guesses WAVE, DOLPHIN for OCEAN 2, in ")
    llm.otherwise = "candle, dolphin"
    assert "a poor guess" in await finding()
    llm.otherwise = "sea, fish"
    assert (await finding()).startswith("!! Language model: It has failed (the answer is no list")
    llm.otherwise = 401
    assert await finding() == "!! Language model: It has failed (status 401). Check CODENAMES_MODEL_KEY."
    assert KEY in settings.load().secrets


@pytest.mark.parametrize(
    ("values", "says"),
    [
        ({"MODEL": "tiny"}, "MODEL needs CODENAMES_MODEL_URL"),
        ({"MODEL_KEY": KEY}, "MODEL_KEY needs CODENAMES_MODEL_URL"),
        ({"MODEL_URL": "http://model.invalid"}, "MODEL_URL needs CODENAMES_MODEL "),
        ({"MODEL_URL": "model.invalid"}, "MODEL_URL is wrong"),
        ({"MODEL_URL": "http://model.invalid/v1/chat/completions"}, "base address"),
        ({"MODEL_KEY": "hush\nhush"}, "MODEL_KEY is wrong"),
    ],
)
@pytest.mark.parametrize("load", [settings.load, settings.load_for_engine])
def test_a_wrong_setting_is_named(environment, load, values, says):
    environment(**values)
    with pytest.raises(CannotStart, match=says) as raised:
        load()
    assert "hush" not in str(raised.value)


def test_the_engine_ignores_the_bots_other_settings(environment):
    environment(SIGNAL_URL="wrong")
    assert settings.load_for_engine().language_model() is None

"""The help: what one can do now, and its pages. Also the greetings."""

import pytest

from chatbot.chat.commands.chats.next_steps import LABELS
from chatbot.chat.grammar import Verb
from chatbot.chat.posts.help_pages import TOPICS, topic_choices, topic_named
from chatbot.chat.posts.rows import ROOM
from chatbot.language.catalogue import LANGUAGES, Catalogue
from tests.support.match import begun
from tests.support.stage import HOUR

everywhere = pytest.mark.parametrize("frontend", ["telegram", "signal", "terminal"])


def offered(shown):
    """The commands that begin a line."""
    return [
        line.split()[0] for line in shown.text.splitlines() if line.startswith("/") and line[:5] != "/help"
    ]


def labels(shown):
    return [button["text"] for button in shown.sent[-1].buttons]


def test_every_command_is_on_a_page():
    assert set(Verb) - {verb for verbs in TOPICS.values() for verb in verbs} == {Verb.START, Verb.HELP}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_button_has_a_label_and_two_topics_fit_a_row(language):
    say = Catalogue(language)
    assert all(say.label(label) for label in LABELS.values())
    assert max(len(label) for label, _ in topic_choices(say)) <= ROOM[2]


@pytest.mark.parametrize(
    ("name", "topic"),
    [("stuck", "stuck"), ("Vastgelopen", "stuck"), ("gået i stå", "stuck"), ("/guess", "play"), ("?", None)],
)
def test_a_topic_is_found_by_its_name_its_title_or_one_of_its_commands(name, topic):
    assert topic_named(name) == topic


@pytest.mark.parametrize("frontend", ["telegram", "signal"])
async def test_each_person_is_offered_what_they_can_do(stage):
    match = await begun(stage)
    assert offered(await match.ada.say("/help"))[0] == "/clue"
    await match.ada.say("quixotic 2")
    guesser = offered(await match.bram.say("/help", match.group))
    assert guesser == ["/guess", "/mark", "/board", "/resign", "/leave"]
    assert offered(await match.cleo.say("/help", match.group))[0] == "/challenge"
    assert offered(await match.dorte.say("/help", match.group))[0] == "/timer"
    assert offered(await match.eske.say("/help", match.group)) == ["/join", "/board", "/teams"]


async def test_ending_the_turn_is_offered_after_a_guess_and_its_button_works_in_that_turn_only(stage):
    match = await begun(stage)
    await match.ada.say("quixotic 2")
    await match.guess(match.bram, match.red[0])
    await match.bram.say("/help", match.group)
    button = match.bram.button("End turn", match.group)
    assert "Your move: guess" in button[0]["text"]
    assert match.cleo.id in (await match.bram.press(*button)).notified
    assert "does nothing now" in (await match.bram.press(*button)).text


async def test_the_ways_out_are_offered_once_a_move_is_overdue(stage):
    match = await begun(stage)
    assert "/skip" not in offered(await match.bram.say("/help", match.group))
    await stage.wait(2 * HOUR)
    shown = await match.bram.say("/help", match.group)
    assert "/skip" in offered(shown)
    assert "Let the bot stand in" in labels(shown)
    assert match.cleo.id in (await match.bram.tap("Skip the turn", match.group)).notified


async def test_a_dispute_can_be_settled_from_the_help(stage):
    match = await begun(stage)
    await match.ada.say("quixotic 2")
    await match.cleo.say("/challenge", match.group)
    assert "Withdraw the challenge" in labels(await match.cleo.say("/help"))
    await match.ada.say("/help")
    await match.ada.tap("Concede")
    await match.cleo.say("/help")
    await match.cleo.tap("No cover")
    assert (await match.game()).phase == "clue"


async def test_a_lobby_and_a_finished_game_have_their_own_steps(stage):
    match = await begun(stage)
    await match.ada.say("/stop yes", match.group)
    await match.ada.say("/help", match.group)
    await match.ada.tap("Rematch", match.group)
    assert "/kick" in offered(await match.ada.say("/help", match.group))
    assert "/kick" not in offered(await match.bram.say("/help", match.group))
    assert offered(await match.eske.say("/help", match.group)) == ["/join", "/rules"]


async def test_a_solo_game_offers_nothing_that_needs_others(stage):
    ada = stage.player("Ada")
    await ada.say("/campaign go")
    assert offered(await ada.say("/help")) == ["/guess", "/mark", "/hint", "/board", "/resign"]


async def test_a_page_takes_the_place_of_the_help_that_was_tapped_whoever_taps(stage):
    ada, bram, group = stage.player("Ada"), stage.player("Bram"), stage.group()
    [first] = await ada.say("/help", group)
    button = ada.button("❔ Stuck games", group)
    await bram.say("/help", group)
    [page] = (await bram.press(*button)).to(group)
    assert page.kind == "edit"
    assert page.message["message_id"] == first.message["message_id"]
    assert "/kick NAME" in page.text
    [back] = (await ada.tap("‹ Back", group)).to(group)
    assert back.message == first.message


@everywhere
@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_page_can_be_typed_and_is_short(stage, language):
    ada = stage.player("Ada")
    await ada.say(f"/language {language}")
    for topic, verbs in TOPICS.items():
        shown = await ada.say(f"/help {topic}")
        assert offered(shown.sent) == [f"/{verb}" for verb in verbs]
        assert len(shown.sent.text) < 500


async def test_an_unknown_topic_offers_the_topics(stage):
    ada = stage.player("Ada")
    await ada.say("/help")
    assert "no help on “pizza”" in (await ada.say("/help pizza")).text
    assert "/snooze" in (await ada.tap("❔ Quiet hours")).sent.text


@pytest.mark.parametrize("frontend", ["signal", "terminal"])
async def test_without_buttons_the_topics_are_listed_and_the_latest_choices_still_work(stage):
    ada = stage.player("Ada")
    await ada.say("/quiet 11-7")
    assert "/help stuck" in (await ada.say("/help")).text
    assert "/help stuck" in (await ada.say("/help pizza")).text
    assert "from 23:00 to 07:00" in (await ada.say("1")).text


async def test_the_link_that_adds_the_bot_greets_once_in_the_adders_language(stage):
    ada, group = stage.player("Ada", "nl"), stage.group()
    [welcome] = await ada.say("/start")
    assert welcome.buttons[1]["url"] == "https://t.me/TableBot?startgroup=group"
    ada.set_bot_status("kicked", group, tell=False)
    ada.set_bot_status("member", group)
    [greeting] = await ada.say("/start@TableBot group", group)
    assert "in jullie eigen tempo" in greeting.text


@pytest.mark.parametrize(
    ("app", "chosen", "greeting"),
    [("da", None, "jeres eget tempo"), ("ja", None, "your own pace"), ("en", "nl", "jullie eigen tempo")],
)
async def test_a_language_chosen_in_private_goes_before_the_apps(stage, app, chosen, greeting):
    ada, group = stage.player("Ada", app), stage.group()
    if chosen:
        await ada.say(f"/language {chosen}")
    ada.set_bot_status("kicked", group, tell=False)
    ada.set_bot_status("member", group)
    assert greeting in (await stage.settle()).text


async def test_a_group_that_the_bot_returns_to_keeps_its_language(stage):
    ada, group = stage.player("Ada", "da"), stage.group()
    await ada.say("/rules", group)
    ada.set_bot_status("kicked", group)
    ada.set_bot_status("member", group)
    assert "your own pace" in (await stage.settle()).text

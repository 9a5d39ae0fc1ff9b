"""The story at the end, past games, the debrief and a pair's record, as a chat shows them."""

import re

import pytest

from chatbot.language.catalogue import LANGUAGES
from engine.board import Identity
from tests.support.couple import Couple
from tests.support.match import begun, with_bots
from tests.support.solo import Soloist, sure_clue

BOTH = pytest.mark.parametrize("frontend", ["telegram", "signal"])


@pytest.mark.parametrize("language", ["en", "de", "fr"])  # German and French are the longest.
async def test_a_long_game_of_six_ends_in_one_picture_with_a_short_text(stage, language):
    match = await begun(stage)
    await match.ada.say(f"/language {language}", match.group)
    for player, team in ((match.eske, "red"), (stage.player("Freja"), "blue")):
        await player.say(f"/join {team}", match.group)
    for turn in range(8):
        for giver, guesser, words in (
            (match.ada, match.bram, match.red),
            (match.cleo, match.dorte, match.blue),
        ):
            await giver.say(f"/mean {', '.join(words[turn : turn + 3])}")
            await giver.say("quixotic 3")
            shown = await match.guess(guesser, words[turn])
            await guesser.say("/pass", match.group)
    [end] = shown.to(match.group).sent
    assert end.picture
    assert end.text.count("\n") < 20
    assert len(end.mentions) == 6


async def test_the_ending_tells_the_story_and_each_side_reads_its_own_line(stage):
    match = await begun(stage)
    await match.cleo.say("/resign yes", match.group)
    await match.ada.say("/rematch", match.group)
    await match.deal()
    await match.bram.say(f"/mean {', '.join(match.red[:3])}")
    await match.bram.say("quixotic 3")
    end = (await match.guess(match.ada, *match.red[:2], match.assassin)).to(match.group).text
    for line in (
        f"⚡ Ada chose {match.assassin} for QUIXOTIC 3.",
        f"⭐ Best clue: QUIXOTIC 3 by Bram found {', '.join(match.red[:2])}.",
        f"🎯 By QUIXOTIC 3, Bram meant {', '.join(match.red[:3])}.",
        "🔁 After 2 games: Bram, Ada, Dorte and Cleo 1",
        "🎉 Well played, Dorte and Cleo!",
        "Next time, Bram and Ada.",
    ):
        assert line in end.splitlines()


async def test_without_a_group_a_winner_and_a_loser_get_different_endings(stage):
    couple, cleo = await Couple(stage).invite("three"), stage.player("Cleo")
    await couple.ada.say("/join red spymaster")
    await couple.bram.say(f"/join {couple.code} operative")
    await cleo.say(f"/join {couple.code} blue spymaster")
    await cleo.say("/begin")
    shown = await cleo.say("/resign yes")
    lines = [
        [text in shown.to(who).text for text in ("is yours", "Not your game")]
        for who in (couple.ada, couple.bram, cleo)
    ]
    assert lines == [[True, False], [False, False], [False, True]]


async def test_a_giver_adds_what_they_meant_with_a_few_taps(stage):
    couple = await Couple(stage).begin()
    red, [assassin] = await couple.words(couple.ada), await couple.words(couple.ada, Identity.ASSASSIN)
    await couple.turn(couple.ada, couple.bram, [red[0], await couple.bystander(couple.ada)])
    end = await couple.turn(couple.ada, couple.bram, [assassin])
    assert "🎯 What I meant" not in [button["text"] for button in end.to(couple.bram).sent[0].buttons]
    await couple.bram.say("/rematch")
    for label in ("🎯 What I meant", red[0], red[1], red[2], f"👉{red[2]}"):
        assert (await couple.ada.tap(label)).to(couple.bram) == []
    told = await couple.ada.tap("Done")
    assert told.to(couple.bram).text == f"🎯 By QUIXOTIC 9, Ada meant {red[0]}, {red[1]}."
    assert told.notified == set()
    assert "It is in the story now" in (await couple.ada.tap("Skip")).text
    assert "Bram finds 50% of what Ada means (1 of 2)" in (await couple.bram.say("/pair ada")).text


@BOTH
@pytest.mark.parametrize("command", ["/meant quixotic:", "/meant", "/mean"])
async def test_a_giver_can_also_type_what_they_meant(stage, command):
    match = await begun(stage)
    await match.ada.say("quixotic 2")
    await match.guess(match.bram, match.assassin)
    assert "own agents" in (await match.ada.say(f"{command} {match.blue[0]}", match.group)).text
    told = await match.ada.say(f"{command} {match.red[0].lower()} {match.red[1]}", match.group)
    assert told.text == f"🎯 By QUIXOTIC 2, Ada meant {match.red[0]}, {match.red[1]}."


async def test_a_replay_is_stepped_through_in_one_message(stage):
    match = await begun(stage)
    await match.ada.say("quixotic 2")
    assert (await match.ada.say(f"/replay {match.id}")).text == "There is no replay for you with that id."
    await match.guess(match.bram, match.red[0], match.assassin)
    assert "1. 2026-03-10 · Game night · 🏆 Blue wins" in (await match.cleo.say("/past")).text
    [first] = (await match.cleo.tap("▶ 1")).sent
    assert first.picture
    for label in ("▶", "▶", "Show the key", "⏭"):
        shown = await match.cleo.tap(label)
        assert shown.sent == []
    assert (
        f"3/3\nBram: 🔴 QUIXOTIC 2 → {match.red[0]} ✓, {match.assassin} ✗ (the assassin)\nBlue wins"
        in shown.text
    )

    gus = stage.player("Gus")
    assert (await gus.say(f"/replay/{match.id}")).text == (await gus.say("/replay nothing")).text
    assert "0/3" in (await gus.say("/replay", match.group)).text
    assert "0/3" not in (await gus.say(f"/replay {match.id}", stage.group())).text
    assert f"/replay {match.id}" in (await match.cleo.tap("Share this replay")).sent.text
    assert "0/3" in (await stage.player("Hanne").say(f"/replay/{match.id}")).text


@pytest.mark.parametrize("frontend", ["signal"])
async def test_without_buttons_past_games_have_numbered_choices(stage):
    ada = stage.player("Ada")
    for text in ("/solo duet", "gloomy 1", "/resign yes"):
        await ada.say(text)
    await ada.say("/past")
    assert " · 0/" in (await ada.say("1")).text
    assert " · 1/" in (await ada.say("3")).text


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_debrief_gives_a_link_for_each_guess_of_the_ai(stage, language):
    match = await with_bots(stage, f"coop {language}", "/join spymaster", "/addbot operative")
    for _ in range(2):
        await match.ada.say(sure_clue(language, await match.game()))
    guessed = [event.word for event in (await match.game()).log if event.kind == "guess"]
    await match.ada.say("/resign yes", match.group)
    debrief = (await match.ada.say("/debrief", match.group)).text
    linked = dict(re.findall(r"(\w+) ✓, (?:through “(\w+)”|on a hunch)", debrief))
    assert sorted(linked) == sorted(guessed)
    assert sum(map(bool, linked.values())) >= len(guessed) - 1
    assert not any(word.lower() in through for word, through in linked.items())


async def test_a_lost_duet_shows_its_agents_at_the_end_and_in_the_pairs_record(stage):
    couple = await Couple(stage).begin("duet")
    words = [*(await couple.words(couple.ada))[:4], (await couple.words(couple.ada, Identity.ASSASSIN))[0]]
    assert "You found 4 of the 15 agents." in (await couple.turn(couple.ada, couple.bram, words)).text
    await couple.ada.say("/rematch")
    assert "This series: won 1 of 2" in (await couple.win_duet()).text
    [record] = (await couple.ada.say("/pair")).sent
    assert record.picture
    assert all(text in record.text for text in ("9.5 agents a game", "Latest: 0 (★4) 9", "Best clue by Bram"))
    assert "played with Bram" in (await couple.ada.say("/pair cleo")).text


@pytest.mark.parametrize(("language", "between"), [("en", "; "), ("fr", "\N{NO-BREAK SPACE}; ")])
async def test_the_debrief_parts_its_links_as_the_language_does(stage, language, between):
    ada = Soloist(stage, player=stage.player("Ada", language))
    await ada.say("/solo operative")
    await ada.finish()
    assert set(re.findall(r"\s?; ", (await ada.say("/debrief")).text)) == {between}

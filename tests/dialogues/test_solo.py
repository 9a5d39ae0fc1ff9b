import re

from tests.support.match import begun, is_key
from tests.support.solo import Soloist
from tests.support.stage import DAY, HOUR


async def test_an_operative_gets_one_silent_message_a_turn_and_never_the_key(stage):
    ada = Soloist(stage)
    [first] = await ada.say("/solo operative")
    game = await ada.game()
    word = game.uncovered(game.team.agent)[0]
    await ada.tap(word)
    assert not (await ada.tap("Reveal")).sent
    [second] = (await ada.tap("End turn")).sent
    assert first.silent
    assert second.silent
    assert f"{word} ✓, passed, the opponent covered" in second.text
    assert "spymasters only" in (await ada.say("/key")).text
    assert "Score: " in (await ada.finish()).text
    assert not any(is_key(shown.text) for shown in stage.server.shown)


async def test_a_spymaster_gets_the_guesses_with_their_next_key(stage):
    ada = Soloist(stage)
    assert "Red (yours):" in (await ada.say("/solo spymaster")).text
    [answer] = await ada.move()
    assert is_key(answer.text)
    assert " ✓" in answer.text
    assert "I don’t know the word XQZVKJ" in (await ada.say("xqzvkj 2")).text
    assert (await ada.game()).turn == 2


async def test_a_word_of_the_board_by_itself_is_a_guess(stage):
    ada = Soloist(stage)
    await ada.say("/solo operative")
    word = (await ada.game()).uncovered((await ada.game()).team.agent)[0]
    assert "Your move: guess" in (await ada.say("hmm, let me think")).text
    await ada.say(word.lower())
    assert (await ada.game()).covered == {word}


async def test_practice_keeps_for_a_week_in_silence_unless_reminders_are_asked_for(stage):
    ada = Soloist(stage)
    await ada.say("/solo operative")
    before = await ada.game()
    assert not await stage.wait(7 * DAY)
    assert "under way" in (await ada.say("/solo operative")).text
    assert await ada.game() == before
    await ada.say("/settings remind 1h")
    assert len((await stage.wait(30 * DAY)).reminders) == 3


async def test_solo_games_run_beside_each_other_and_beside_a_group_game(stage):
    match = await begun(stage, "coop")
    for command in ("/solo spymaster", "/solo operative", "/daily", "/campaign go"):
        await match.ada.say(command)
    listed = (await match.ada.say("/games")).text
    assert listed.count("your move") == 5
    assert "Also your move" not in (await stage.wait(2 * HOUR)).reminders.text
    await stage.wait(120)
    await match.ada.say("quixotic 2")
    assert (await match.game()).clue.word == "QUIXOTIC"


async def test_a_button_of_a_finished_or_another_persons_game_does_nothing(stage):
    ada, bram = Soloist(stage), Soloist(stage, "Bram")
    await ada.say("/solo operative")
    message, button = ada.player.button((await ada.game()).board.words[0])
    await bram.say("/solo operative")
    assert (
        "does nothing"
        in (await bram.player.press(bram.player.button((await bram.game()).board.words[0])[0], button)).text
    )
    await ada.lose()
    await ada.tap("Play again")
    assert "does nothing" in (await ada.player.press(message, button)).text
    assert (await ada.game()).marks == ()


async def test_in_a_group_solo_links_to_the_private_chat(stage):
    ada, group = stage.player("Ada"), stage.group()
    [link] = (await ada.say("/solo operative", group))[0].buttons
    assert link["url"].endswith("?start=solo-operative")
    assert "Which seat" in (await ada.say("/start solo")).text
    assert "Practice as operative" in (await ada.say("/start solo-operative")).text
    assert "nobody else to wait for" in (await ada.say("/leave")).text


async def test_the_debrief_tells_what_the_ai_meant_and_how_it_read_a_clue(stage):
    ada = Soloist(stage)
    await ada.say("/solo operative")
    assert "waits until the game is over" in (await ada.say("/debrief")).text
    game = await ada.game()
    await ada.lose()
    meant = re.findall(r"([A-Z]+), through “[a-z]+”", (await ada.tap("Debrief")).text)
    assert len(meant) == game.clue.number
    assert set(meant) <= set(game.uncovered(game.team.agent))

    match = await begun(stage, "coop")
    await match.ada.say("sweaty 1")
    await match.guess(match.bram, match.assassin)
    debrief = (await match.bram.tap("Debrief", match.group)).text
    assert "SWEATY 1, by Ada\nMy ranking: " in debrief
    assert "I would have tried" in debrief


async def test_a_match_alone_is_played_against_an_ai_team_and_ranks_apart(stage):
    ada = Soloist(stage)
    assert "Levels are for" in (await ada.say("/solo classic hard")).text
    assert "Match against the AI, as operative" in (await ada.say("/solo classic")).text
    await ada.move()
    await ada.say("/pass")
    assert {event.team for event in (await ada.game()).log if hasattr(event, "clue")} == {"red", "blue"}
    ending = (await ada.finish()).text
    assert "Red wins" in ending
    assert "The rival had" in ending
    assert "Practice, this month (matches against 🤖)" in (await ada.say("/leaderboard")).text
    assert "Matches against 🤖: won 1 of 1" in (await ada.say("/stats")).text
    assert "Match against the AI, as spymaster" in (await ada.say("/solo classic spymaster")).text

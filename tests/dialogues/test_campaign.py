from chatbot.language.catalogue import Catalogue
from chatbot.wording.missions import briefing
from engine import packs
from tests.support.solo import Soloist

MISSIONS = packs.campaign().missions


async def test_the_campaign_from_first_mission_to_last_with_a_restart(stage):
    ada, won, opened = Soloist(stage), set(), 0
    await ada.say("/start")
    await ada.tap("Learn by playing")
    for attempt in range(80):
        if attempt == 15:
            await stage.start()
        ending = (await ada.finish()).text
        opened += ending.count("A new chapter is open")
        game = await ada.game()
        if game.outcome.winner is game.board.starts:
            won.add((await ada.table()).solo.mission.id)
        if len(won) == len(MISSIONS):
            break
        await ada.say("/campaign go")
    assert len(won) == 30
    assert opened == 4
    [shown] = (await ada.say("/campaign")).sent
    assert shown.picture.startswith(b"\x89PNG")
    assert "Ada: ★ " in (await ada.say("/leaderboard campaign")).text


async def test_the_map_shows_the_conditions_and_continues_with_one_tap(stage):
    ada = Soloist(stage)
    [shown] = await ada.say("/campaign")
    assert "★★★ " in shown.text
    assert len(shown.buttons) == 1
    assert "💡 My clue is a word and a number" in (await ada.tap(shown.buttons[0]["text"])).text


async def test_a_hint_caps_the_stars_and_a_replay_deals_anew_and_keeps_the_best(stage):
    ada = Soloist(stage)
    await ada.say("/campaign 1 go")
    first = await ada.game()
    assert "★★★" in (await ada.finish()).text
    await ada.tap("Play again")
    game = await ada.game()
    word = (await ada.say("/hint")).text.partition("meant is ")[2].partition(".")[0]
    assert word in game.uncovered(game.team.agent)
    assert game.board != first.board
    assert "★☆☆ (with a hint)" in (await ada.finish()).text
    assert "★ 3 of 90" in (await ada.say("/campaign")).text


async def test_a_spymasters_hint_is_a_clue_and_practice_has_them_too(stage):
    ada = Soloist(stage)
    await ada.say("/campaign 3 go")
    assert "I would say" in (await ada.say("/hint")).text
    await ada.say("/solo operative")
    assert "costs one point" in (await ada.say("/hint")).text


async def test_a_locked_or_unknown_mission_says_what_opens_it(stage):
    ada, needed = Soloist(stage), packs.campaign().chapters[1].stars_needed
    assert f"opens at {needed} stars. You have 0." in (await ada.say("/campaign 7 go")).text
    assert "from 1 to 30" in (await ada.say("/campaign 31")).text
    assert "Stars open" in (await ada.say("/campaign moon")).text


async def test_a_running_mission_is_not_discarded_for_another(stage):
    ada = Soloist(stage)
    await ada.say("/campaign 1 go")
    assert "Finish it first" in (await ada.say("/campaign 2 go")).text
    assert (await ada.table()).solo.mission == MISSIONS[0]
    give_up = ada.player.button("Give it up, and start anew")
    await ada.player.press(*give_up)
    assert (await ada.table()).solo.mission == MISSIONS[1]
    await ada.say("/campaign 3 yes")
    assert "does nothing" in (await ada.player.press(*give_up)).text
    assert (await ada.table()).solo.mission == MISSIONS[2]


async def test_the_tips_lead_to_three_stars_even_after_a_turn_ended_early(stage):
    ada = Soloist(stage)
    await ada.say("/campaign 1 go")
    first, second, third = (each.words for each in (await ada.game()).board.set_clues)
    assert "so go on" in (await ada.say(first[0])).text
    assert "every word that I meant, so end the turn" in (await ada.say(first[1])).text
    await ada.say("/pass")
    await ada.say(second[0])
    await ada.say("/pass")
    await ada.say(third[0])
    assert "earlier clue is still there" in (await ada.say(third[1])).text
    assert "★★★" in (await ada.say(second[1])).text


async def test_a_spymaster_gets_no_tips_for_guessing(stage):
    ada = Soloist(stage)
    await ada.say("/campaign 3 go")
    assert "My clue" not in (await ada.move()).text


def test_a_briefing_warns_of_witty_clues_in_the_later_missions():
    say, campaign = Catalogue("en"), packs.campaign()
    warned = [each for each in MISSIONS if "witty" in str(briefing(say, campaign, each, 0))]
    assert [campaign.number(each) for each in warned] == [11, 13, 16, 18, 21, 23, 25, 27, 29]

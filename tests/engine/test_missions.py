from random import Random

import pytest
from pydantic import ValidationError

from engine import packs
from engine.actions import GiveClue, Pass
from engine.board import Identity, Team
from engine.campaign import Campaign, Goal, Mission
from engine.clue import Clue, Ruling, Verdict
from engine.errors import Reason
from engine.events import ClueGiven
from engine.outcome import Ending
from engine.packs import BUILT_IN, dealing
from engine.packs.loader import lexicon, repertoire
from engine.partner import hindsight
from engine.partner.spymaster import clue_for
from engine.referee import judge
from engine.seats import Role
from engine.solo import solo_game
from engine.variant import Mode
from engine.views import key_view, public_view
from scoring.stars import stars_for
from tests.benchmarks.missions import flawless_share
from tests.support.games import BLUE, RED, act, clue, new_game, refusal, turn
from tests.support.player import play_mission

MISSION = {
    "id": "m",
    "role": "operative",
    "rules": {"mode": "coop"},
    "goals": [{"score": 4}, {"score": 7, "misses": 0}],
}


def coop(**rules):
    return new_game(Mode.COOP, **rules)


def one_turn(game, *words):
    return act(turn(game, 9, *words), "bram", Pass())


def test_a_turn_budget_ends_the_mission_but_its_last_turn_can_win():
    game = one_turn(coop(most_turns=2), RED[0])
    assert one_turn(game, RED[1]).outcome.ending is Ending.OUT_OF_TURNS
    assert turn(game, 9, *RED[1:]).outcome.winner is Team.RED


def test_a_mission_ends_once_its_score_is_out_of_reach():
    game = one_turn(coop(least_score=7), RED[0])
    assert game.outcome is None
    assert one_turn(game, RED[1]).outcome.ending is Ending.OUT_OF_REACH
    assert turn(game, 1, BLUE[0]).outcome.ending is Ending.OUT_OF_REACH


def test_an_opponent_can_cover_two():
    assert one_turn(coop(covers=2), RED[0]).agents_left(Team.BLUE) == 6


def test_one_miss_can_lose_a_mission():
    assert turn(coop(no_misses=True), 1, "ROSE").outcome.ending is Ending.MISSED


def test_a_clue_must_reach_the_least_number_while_that_many_agents_are_left():
    game = coop(least_number=3)
    assert {refusal(game, "ada", clue(game, number)) for number in (0, 2, None)} == {Reason.NUMBER_TOO_LOW}
    assert turn(one_turn(game, *RED[:7]), 2).clue.number == 2


def test_only_the_first_clue_must_have_the_opening_number():
    game = coop(opening=Clue(word="ANIMAL", number=0))
    assert refusal(game, "ada", clue(game, 2)) is Reason.OPEN_WITH_ZERO
    assert turn(turn(game, 0, "ROSE"), 2).clue.number == 2


def test_stars_come_in_turn_and_a_hint_leaves_one():
    mission = Mission.model_validate(MISSION)
    clean, missed = turn(coop(), 9, *RED), turn(turn(coop(), 1, "ROSE"), 9, *RED)
    slow = coop()
    for word in RED[:5]:
        slow = one_turn(slow, word)
    games = (clean, missed, turn(slow, 9, *RED[5:]), turn(coop(), 1, "ZEBRA"))
    assert [stars_for(mission, game, hinted=False) for game in games] == [3, 2, 1, 0]
    assert stars_for(mission, clean, hinted=True) == 1


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"rules": {"assassins": 9}}, "do not fit"),
        ({"rules": {"covers": 0}}, "out of range"),
        ({"goals": [Goal(score=5), Goal(score=4)]}, "must rise"),
        ({"goals": [Goal(score=5), Goal(score=9)]}, "more opposing agents"),
        ({"difficulty": 1.5}, "difficulty"),
        ({"opening": 0}, "needs a theme"),
        ({"rules": {"laser": True}}, "laser"),
    ],
)
def test_a_mission_that_cannot_be_played_is_refused(change, problem):
    with pytest.raises(ValidationError, match=problem):
        Campaign(chapters=[{"id": "one", "stars_needed": 0, "missions": [MISSION | change]}])


def test_a_stored_mission_is_not_held_to_the_campaigns_checks():
    assert Mission.model_validate(MISSION | {"opening": 0}).opening == 0


def test_a_chapter_that_cannot_be_opened_is_refused():
    with pytest.raises(ValidationError, match="more stars"):
        Campaign.model_validate({"chapters": [{"id": "c", "stars_needed": 1, "missions": [MISSION]}]})


@pytest.mark.parametrize("language", BUILT_IN.with_partner)
def test_every_mission_deals_a_whole_board_on_which_its_opening_clue_is_allowed(language):
    deck, themes = BUILT_IN[language].deck, BUILT_IN[language].themes
    assert {word for theme in themes.values() for word in (*theme.words, *theme.near)} <= set(deck)
    for mission in packs.campaign().missions:
        variant, board = dealing.set_up(BUILT_IN[language], mission, Random(0))
        assert len(set(board.words)) == 25
        assert board.key.count(Identity.ASSASSIN) == variant.assassins
        if variant.opening:
            dealt = sorted(set(deck) - set(themes[mission.theme].near))
            assert judge(variant.opening.word, dealt, lexicon(BUILT_IN[language])).ruling is Ruling.ALLOWED


@pytest.mark.parametrize("language", BUILT_IN.with_partner)
def test_flawless_guessing_earns_three_stars_in_every_mission(language):
    guessed = [mission for mission in packs.campaign().missions if mission.role is Role.OPERATIVE]
    assert [mission.id for mission in guessed if flawless_share(mission, language, range(2)) < 1] == []


def test_the_ai_keeps_to_a_least_number():
    mission = Mission.model_validate(MISSION | {"rules": {"mode": "coop", "least_number": 3}})
    first, *_ = (event for event in play_mission(mission, "en", 0).log if isinstance(event, ClueGiven))
    assert first.clue.number >= 3


@pytest.mark.parametrize("seed", range(5))
def test_hindsight_knows_what_the_ai_meant(seed):
    mission = Mission.model_validate(MISSION)
    game = solo_game(*mission.set_up(BUILT_IN["en"].deck, {}, Random(seed)), "ada", mission.role)
    key = key_view(game, "ai-1")
    idea = clue_for(repertoire(BUILT_IN["en"]), key, public_view(game), game.luck())
    game = act(game, "ai-1", GiveClue(idea.clue, Verdict()))
    assert (
        hindsight.word_meant(repertoire(BUILT_IN["en"]).listener, key, public_view(game)) == idea.targets[0]
    )

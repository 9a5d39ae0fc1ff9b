from collections import Counter
from random import Random

import pytest

from engine.actions import Challenge, Cover, GiveClue, Guess, Join, Leave, MarkWord, Pass, Resign, Stop
from engine.board import Identity, Team, deal
from engine.errors import Illegal, Reason
from engine.outcome import Ending, Outcome
from engine.phase import Phase
from engine.seats import Role
from engine.variant import Coverer, Mode, Variant
from engine.views import key_view, public_view, view_for
from tests.support.games import BLUE, BOARD, RED, act, clue, new_game, refusal, turn


def test_the_starting_team_has_nine_agents_against_eight_and_either_can_start():
    boards = [deal(BOARD.words, Variant(), Random(seed)) for seed in range(20)]
    for board in boards:
        expected = {
            board.starts.agent: 9,
            board.starts.other.agent: 8,
            Identity.BYSTANDER: 7,
            Identity.ASSASSIN: 1,
        }
        assert Counter(board.key) == expected
    assert {board.starts for board in boards} == set(Team)
    assert len({board.key for board in boards}) == 20


def test_only_spymasters_see_the_key():
    game = new_game()
    assert key_view(game, "cleo").uncovered(Identity.ASSASSIN) == ["ZEBRA"]
    assert {card.identity for card in public_view(game).cards} == {None}
    for player in ("bram", "stranger"):
        with pytest.raises(Illegal):
            key_view(game, player)
    assert "assassin" not in repr(game.board)


def test_a_turn_is_one_clue_and_then_guesses():
    game = new_game()
    assert refusal(game, "bram", Guess("APPLE")) is Reason.NO_CLUE_YET
    assert refusal(game, "bram", clue(game)) is Reason.NOT_A_SPYMASTER
    assert refusal(game, "cleo", clue(game)) is Reason.NOT_YOUR_TURN
    game = turn(game, 1)
    assert refusal(game, "ada", clue(game)) is Reason.CLUE_ALREADY_GIVEN
    assert refusal(game, "ada", Guess("APPLE")) is Reason.SEEN_THE_KEY
    assert refusal(game, "dorte", Guess("APPLE")) is Reason.NOT_YOUR_TURN
    assert refusal(game, "stranger", Guess("APPLE")) is Reason.NOT_SEATED


def test_any_operative_of_the_team_may_guess_on_after_an_own_agent():
    game = act(turn(act(new_game(), "eske", Join(Team.RED)), 2, "APPLE"), "eske", Guess("BEAR"))
    assert game.covered == {"APPLE", "BEAR"}
    assert game.awaited == ["bram", "eske"]
    assert refusal(game, "bram", Guess("APPLE")) is Reason.ALREADY_COVERED
    assert refusal(game, "bram", Guess("PEAR")) is Reason.NOT_ON_THE_BOARD


@pytest.mark.parametrize(("word", "blue_left"), [("ROSE", 8), ("JAM", 7)])
def test_a_bystander_or_an_opposing_agent_is_covered_and_ends_the_turn(word, blue_left):
    game = turn(new_game(), 2, word)
    assert game.covered == {word}
    assert game.awaited == ["cleo"]
    assert game.agents_left(Team.BLUE) == blue_left


def test_the_assassin_loses_at_once():
    game = turn(new_game(), 2, "ZEBRA")
    assert game.outcome == Outcome(ending=Ending.ASSASSIN, winner=Team.BLUE)
    assert refusal(game, "cleo", clue(game)) is Reason.GAME_OVER
    assert None not in {card.identity for card in public_view(game).cards}


@pytest.mark.parametrize("number", [0, 2, None])
def test_a_team_must_guess_once_and_may_then_stop(number):
    assert refusal(turn(new_game(), number), "bram", Pass()) is Reason.GUESS_FIRST
    assert act(turn(new_game(), number, "APPLE"), "bram", Pass()).awaited == ["cleo"]


def test_the_turn_ends_by_itself_after_one_guess_more_than_the_number():
    assert turn(new_game(), 2, *RED[:2]).guesses_left == 1
    assert turn(new_game(), 2, *RED[:3]).awaited == ["cleo"]


@pytest.mark.parametrize("number", [0, None])
def test_zero_and_unlimited_lift_the_cap(number):
    assert turn(new_game(), number, *RED).outcome == Outcome(ending=Ending.ALL_FOUND, winner=Team.RED)


def test_a_team_wins_when_the_other_covers_its_last_agent():
    game = turn(act(turn(new_game(), 0, *RED[:8]), "bram", Pass()), 1, RED[8])
    assert game.outcome.winner is Team.RED


@pytest.mark.parametrize("word", ["apple", "ÁPPLE", "ap\u200bple", "a-p-p-l-e", "apple pie", "ＡＰＰＬＥ"])
def test_a_word_on_the_table_is_no_clue_until_it_is_covered(word):
    game = new_game()
    assert refusal(game, "ada", clue(game, 1, word, multiword_agreed=True)) is Reason.FORBIDDEN_CLUE
    game = act(turn(game, 1, "APPLE"), "bram", Pass())
    assert act(game, "cleo", clue(game, 1, word, multiword_agreed=True)).phase is Phase.GUESS


def test_numbers_run_from_zero_to_nine_and_a_clue_may_be_repeated():
    game = new_game()
    assert {refusal(game, "ada", clue(game, number)) for number in (-1, 10)} == {Reason.NUMBER_OUT_OF_RANGE}
    assert turn(turn(game, 9, "ROSE"), 9).clue.word == "hint"


@pytest.mark.parametrize("word", ["deja vu", "yo-yo"])
def test_without_an_opposing_spymaster_a_multiword_clue_needs_the_groups_agreement(word):
    game = new_game(Mode.COOP)
    assert refusal(game, "ada", clue(game, 1, word)) is Reason.MULTIWORD_CLUE
    assert act(game, "ada", clue(game, 1, word, multiword_agreed=True)).phase is Phase.GUESS


def test_a_mark_is_no_move_and_marking_twice_is_marking_once():
    game = turn(new_game(), 2)
    marked = act(game, "bram", MarkWord("APPLE"), MarkWord("APPLE"))
    assert marked.step == game.step
    assert len(marked.marks) == 1
    assert marked.covered == set()
    assert [mark.word for mark in act(marked, "bram", *map(MarkWord, BLUE[:4])).marks] == BLUE[:4]
    assert act(marked, "bram", MarkWord(None)) == game.but(is_untouched=False)
    assert act(marked, "bram", Guess("ROSE")).marks == ()


def test_three_players_share_one_operative_who_cannot_resign():
    game = turn(turn(new_game(Mode.THREE), 1, "ROSE"), 1, "JAM")
    assert game.team == Team.BLUE
    assert game.awaited == ["bram"]
    assert refusal(game, "bram", Resign()) is Reason.NO_TEAM_TO_RESIGN


def test_in_coop_the_bot_covers_an_opposing_agent_after_each_turn_in_the_dealt_order():
    game = turn(turn(new_game(Mode.COOP), 1, "PIANO"), 1, "ROSE")
    assert game.covered == {"PIANO", "QUEEN", "ROSE", "OTTER"}
    assert game.awaited == ["ada"]
    assert game.turn == 3


def test_in_coop_the_spymaster_can_be_the_one_to_cover():
    game = new_game(Mode.COOP, cover=Coverer.SPYMASTER)
    assert refusal(game, "ada", Cover("JAM")) is Reason.NO_COVER_DUE
    game = turn(game, 1, "ROSE")
    assert {refusal(game, "ada", Cover(word)) for word in ("APPLE", "SHIP", "ZEBRA")} == {Reason.CANNOT_COVER}
    assert {refusal(game, "bram", Cover(word)) for word in ("APPLE", "JAM")} == {Reason.NOT_A_SPYMASTER}
    assert refusal(game, "ada", clue(game)) is refusal(game, "ada", Cover(None)) is Reason.COVER_FIRST
    assert act(game, "ada", Cover("JAM")).phase is Phase.CLUE


def test_coop_is_lost_when_all_opposing_agents_are_covered_by_whoever():
    game = new_game(Mode.COOP)
    for word in BLUE[:4]:
        game = turn(game, 1, word)
    assert game.outcome == Outcome(ending=Ending.ALL_FOUND, winner=Team.BLUE)


def test_a_resigned_or_stopped_coop_game_is_lost_and_a_stopped_classic_one_has_no_winner():
    assert act(new_game(Mode.COOP), "bram", Resign()).outcome.winner is Team.BLUE
    assert act(new_game(Mode.COOP), None, Stop()).outcome.winner is Team.BLUE
    assert act(new_game(), "dorte", Resign()).outcome.winner is Team.RED
    assert act(new_game(), None, Stop()).outcome.winner is None


def test_whoever_has_seen_the_key_never_guesses_even_after_rejoining():
    game = act(new_game(), "ada", Leave())
    assert refusal(game, "ada", Join(role=Role.OPERATIVE)) is Reason.SEEN_THE_KEY
    assert act(game, "ada", Join()).awaited == ["ada"]


def test_nobody_changes_team():
    game = act(new_game(), "bram", Leave())
    assert refusal(game, "bram", Join(Team.BLUE)) is Reason.CANNOT_CHANGE_TEAM
    assert act(game, "bram", Join()).seat("bram").team is Team.RED


def test_play_goes_on_until_an_empty_seat_must_act():
    game = turn(act(new_game(), "cleo", Leave()), 1, "ROSE")
    assert game.outcome is None
    assert game.awaited == []
    assert refusal(game, "dorte", Join(role=Role.SPYMASTER)) is Reason.LAST_OPERATIVE
    assert refusal(game, "eske", Join(Team.RED, Role.SPYMASTER)) is Reason.SEAT_TAKEN
    assert act(game, "eske", Join(role=Role.SPYMASTER)).awaited == ["eske"]


def test_a_view_has_the_key_and_the_actions_of_its_own_seat():
    game = turn(new_game(), 2, RED[0])
    assert view_for(game, "bram").key is None
    assert view_for(game, "bram").actions >= {Guess, MarkWord, Pass}
    assert view_for(game, "cleo").key.uncovered(Identity.ASSASSIN) == ["ZEBRA"]
    assert set(view_for(game, "cleo").actions) & {Guess, GiveClue, Challenge} == {Challenge}
    assert view_for(game, "eske").actions == {Join}

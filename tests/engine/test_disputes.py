import pytest

from engine.actions import (
    Allow,
    Challenge,
    Concede,
    Cover,
    GiveClue,
    Guess,
    Insist,
    Join,
    Leave,
    Pass,
    Refuse,
    Skip,
    TakeOver,
    TimeOut,
)
from engine.board import Team
from engine.clue import Clue, Ruling, Verdict
from engine.errors import Reason
from engine.phase import Phase
from engine.seats import Role
from engine.variant import Mode
from engine.views import key_view, public_view
from tests.support.games import BLUE, act, clue, new_game, refusal, turn

DOUBTFUL = (Clue(word="dubious", number=1), Verdict(ruling=Ruling.DOUBTFUL, word="APPLE"))
GAME = new_game()


@pytest.mark.parametrize(
    "given", [GiveClue(*DOUBTFUL), clue(GAME, 1, "deja vu"), clue(GAME, 1, "nato", in_doubt=True)]
)
def test_a_doubtful_clue_goes_to_the_opposing_spymaster_and_once_approved_is_valid(given):
    game = act(GAME, "ada", given)
    assert game.awaited == ["cleo"]
    assert key_view(game, "cleo").proposed == given.clue
    assert given.clue.word not in public_view(game).model_dump_json()
    assert refusal(game, "ada", Allow()) is Reason.NOTHING_TO_ANSWER
    game = act(game, "cleo", Allow())
    assert game.clue == given.clue
    assert game.awaited == ["bram"]
    assert refusal(game, "cleo", Challenge()) is Reason.CLUE_STANDS


def test_a_doubtful_clue_can_be_refused_or_replaced_at_no_cost():
    game = act(GAME, "ada", GiveClue(*DOUBTFUL))
    assert act(game, "cleo", Refuse()).awaited == ["ada"]
    assert act(game, "cleo", Refuse()).log == ()
    assert act(game, "ada", clue(game)).clue.word == "hint"


def test_a_group_can_agree_to_multiword_clues():
    assert act(GAME, "ada", clue(GAME, 1, "deja vu", multiword_agreed=True)).phase is Phase.GUESS


def test_a_doubtful_word_stands_if_it_was_heard_or_there_is_nobody_to_ask():
    assert act(GAME, "ada", GiveClue(*DOUBTFUL, heard=True)).challengeable
    assert act(new_game(Mode.COOP), "ada", GiveClue(*DOUBTFUL)).phase is Phase.GUESS


def test_a_forbidden_clue_that_was_heard_ends_the_turn_and_earns_the_opponents_a_cover():
    game = act(GAME, "ada", clue(GAME, 1, "apple", heard=True))
    assert game.phase == Phase.PENALTY
    assert game.awaited == ["cleo"]
    assert refusal(game, "cleo", Cover("APPLE")) is Reason.CANNOT_COVER
    assert refusal(game, "ada", Cover("JAM")) is Reason.NO_COVER_DUE
    game = act(game, "cleo", Cover("JAM"))
    assert game.covered == {"JAM"}
    assert game.phase == Phase.CLUE
    assert game.awaited == ["cleo"]


@pytest.mark.parametrize("waiver", [Cover(None), Allow(), clue(GAME, waives_cover=True)])
def test_the_penalty_cover_can_be_waived(waiver):
    game = act(act(GAME, "ada", clue(GAME, 1, "apple", heard=True)), "cleo", waiver)
    assert game.covered == set()
    assert game.team == Team.BLUE
    assert refusal(game, "cleo", Cover("JAM")) == Reason.NO_COVER_DUE


def test_in_coop_a_forbidden_clue_that_was_heard_ends_the_turn():
    game = act(new_game(Mode.COOP), "ada", clue(GAME, 1, "apple", heard=True))
    assert game.turn == 2
    assert game.covered == {"QUEEN"}
    assert game.phase == Phase.CLUE


def test_during_a_challenge_earlier_guesses_stand_and_further_ones_wait():
    game = act(turn(GAME, 2, "APPLE"), "cleo", Challenge())
    assert refusal(game, "bram", Guess("BEAR")) is refusal(game, "bram", Pass()) is Reason.CLUE_IS_CHALLENGED
    assert refusal(game, "cleo", Concede()) is Reason.NOTHING_TO_ANSWER
    game = act(game, "ada", Concede())
    assert game.covered == {"APPLE"}
    assert game.phase == Phase.PENALTY
    assert game.awaited == ["cleo"]


@pytest.mark.parametrize(
    ("player", "answer"), [("ada", Insist()), ("cleo", Allow()), (None, TimeOut()), ("cleo", Leave())]
)
def test_a_challenged_clue_stands_unless_conceded_and_is_challenged_once(player, answer):
    game = act(act(turn(GAME, 2, "APPLE"), "cleo", Challenge()), player, answer)
    assert game.awaited == ["bram"]
    assert game.guesses_left == 2
    assert not game.challengeable


def test_only_the_opposing_spymaster_challenges_and_a_fault_noticed_later_stands():
    assert refusal(turn(GAME, 1), "ada", Challenge()) is Reason.OPPONENTS_ONLY
    assert refusal(turn(GAME, 1), "dorte", Challenge()) is Reason.NOT_A_SPYMASTER
    assert refusal(turn(turn(GAME, 1, "ROSE"), 1, "SHIP"), "cleo", Challenge()) is Reason.NOTHING_TO_CHALLENGE


def test_the_penalty_cover_can_win_the_game():
    game = act(turn(turn(GAME, 1, "ROSE"), 0, *BLUE[:7]), "dorte", Pass())
    game = act(act(game, "ada", clue(game, 1, "apple", heard=True)), "cleo", Cover(BLUE[7]))
    assert game.outcome.winner is Team.BLUE


def test_when_the_timer_runs_out_the_turn_passes_even_with_no_guess():
    assert act(GAME, None, TimeOut()).awaited == act(turn(GAME, 2), None, TimeOut()).awaited == ["cleo"]
    assert act(act(GAME, "ada", GiveClue(*DOUBTFUL)), None, TimeOut()).awaited == ["bram"]


def test_coop_has_no_timer_and_no_skip():
    game = new_game(Mode.COOP)
    assert (
        refusal(game, None, TimeOut()) is refusal(game, "bram", Skip(overdue=True)) is Reason.NO_CLOCK_IN_COOP
    )


def test_a_teammate_may_skip_an_overdue_turn():
    assert refusal(GAME, "bram", Skip(overdue=False)) is Reason.NOT_OVERDUE
    assert refusal(GAME, "cleo", Skip(overdue=True)) is Reason.TEAMMATES_ONLY
    assert refusal(turn(GAME, 1), "bram", Skip(overdue=True)) is Reason.YOUR_OWN_MOVE
    assert act(GAME, "bram", Skip(overdue=True)).awaited == ["cleo"]


def test_a_takeover_needs_an_overdue_or_empty_seat_and_leaves_an_operative():
    assert refusal(GAME, "bram", TakeOver(overdue=True)) is Reason.LAST_OPERATIVE
    game = act(act(GAME, "eske", Join(Team.RED)), "finn", Join(Team.BLUE))
    assert (
        refusal(game, "bram", TakeOver(overdue=False))
        is refusal(game, "dorte", TakeOver(overdue=True))
        is Reason.NOT_OVERDUE
    )
    assert act(act(game, "cleo", Leave()), "dorte", TakeOver(overdue=False)).players(role=Role.SPYMASTER) == [
        "ada",
        "dorte",
    ]
    game = act(game, "bram", TakeOver(overdue=True))
    assert game.awaited == ["bram"]
    assert refusal(game, "ada", Join(role=Role.OPERATIVE)) is Reason.SITS_OUT

"""The rules of Duet, on a key that is drawn as text. Ada has red's side, and Bram blue's."""

from collections import Counter
from random import Random

import pytest

from chatbot.chat.posts.board import board_post
from chatbot.chat.posts.key import key_message, key_pages
from chatbot.chat.posts.scene import ChatScene
from chatbot.language.catalogue import Catalogue
from chatbot.wording.names import Names
from engine.actions import Challenge, Guess, Join, Leave, Pass, Resign, Skip, StandIn, Stop, TimeOut
from engine.board import Identity, Team
from engine.clue import Ruling
from engine.errors import Illegal, Reason
from engine.events import WordGuessed
from engine.lobby import Lobby, Wish, rematch_lobby
from engine.modes import RULES
from engine.outcome import Ending
from engine.packs import BUILT_IN
from engine.packs.loader import repertoire
from engine.partner.odds import odds
from engine.partner.player import next_action
from engine.phase import Phase
from engine.seats import Role
from engine.solo import solo_game
from engine.variant import Coverer, Mode
from engine.views import key_view, public_view, view_for
from tests.support.games import DUET_BOARD, act, clue, new_game, refusal, turn

DUET = RULES[Mode.DUET]
SHARED = ["APPLE", "BEAR", "CANDLE"]
ADAS, BRAMS = (
    ["DRUM", "EAGLE", "FLUTE", "GRAPE", "HOTEL", "INK"],
    ["JAM", "KITE", "LEMON", "MOON", "NEST", "OTTER"],
)


def duet(turns=9):
    return new_game(Mode.DUET, most_turns=turns)


def score(game):
    return game.rules.score(game)


def sudden_death():
    """Six turns have found one word each."""
    game = duet(6)
    for word in ("DRUM", "JAM", "EAGLE", "KITE", "FLUTE", "LEMON"):
        game = turn(game, 1, word)
        game = act(game, game.awaited[0], Pass())
    return game


@pytest.mark.parametrize("seed", range(20))
def test_each_side_has_nine_agents_and_three_assassins_and_they_overlap_as_in_the_box(seed):
    board = DUET.deal(DUET_BOARD.words, DUET.variant(Coverer.BOT), Random(seed))
    for side in Team:
        own = board.side(side)
        assert Counter(own) == {side.agent: 9, Identity.ASSASSIN: 3, Identity.BYSTANDER: 13}
        pairs = list(zip(own, board.side(side.other), strict=True))
        behind_agents = Counter(theirs for ours, theirs in pairs if ours is side.agent)
        behind_assassins = Counter(theirs for ours, theirs in pairs if ours is Identity.ASSASSIN)
        assert behind_agents == {side.other.agent: 3, Identity.BYSTANDER: 5, Identity.ASSASSIN: 1}
        assert behind_assassins == {side.other.agent: 1, Identity.BYSTANDER: 1, Identity.ASSASSIN: 1}


def test_each_sees_only_their_own_side_and_a_side_can_be_several_people():
    game = act(duet(), "cleo", Join(Team.BLUE))
    assert key_view(game, "ada").uncovered(Identity.RED) == SHARED + ADAS
    assert key_view(game, "bram").uncovered(Identity.BLUE) == SHARED + BRAMS
    assert key_view(game, "cleo").cards == key_view(game, "bram").cards
    assert act(game, "ada", clue(game)).awaited == ["bram", "cleo"]


def test_finding_all_fifteen_wins():
    game = turn(turn(duet(), 9, *SHARED, *ADAS), 6, *BRAMS)
    assert game.outcome.ending is Ending.ALL_FOUND


@pytest.mark.parametrize(("first", "second"), [("ada", "bram"), ("bram", "ada")])
def test_either_side_gives_the_first_clue_and_then_they_alternate(first, second):
    game = act(duet(), first, clue(duet()))
    assert refusal(game, second, clue(game)) is Reason.YOURS_TO_GUESS
    game = act(game, second, Guess("APPLE"), Pass())
    assert game.awaited == [second]
    assert refusal(game, first, clue(game)) is Reason.OTHER_SIDES_MOVE
    assert refusal(game, second, Guess("BEAR")) is Reason.YOURS_TO_GIVE


def test_every_turn_costs_one_however_it_ends():
    passed = act(turn(duet(), 1, "APPLE"), "bram", Pass())
    assert [game.turn for game in (passed, turn(duet(), 1, "TIGER"), turn(duet(), 9, *SHARED, *ADAS))] == [
        2,
        2,
        2,
    ]


def test_the_other_side_guesses_at_least_once_and_as_often_as_it_is_right():
    game = turn(duet(), 1)
    assert refusal(game, "bram", Pass()) is Reason.GUESS_FIRST
    assert refusal(game, "ada", Guess("APPLE")) is Reason.OTHER_SIDES_MOVE
    assert act(game, "bram", *map(Guess, ADAS)).phase is Phase.GUESS


def test_only_the_givers_side_says_what_a_word_is():
    assert turn(duet(), 1, "INK").log[-1].identity is Identity.RED  # Bram's own assassin.
    assert turn(duet(), 1, "JAM").log[1].identity is Identity.BYSTANDER  # Bram's own agent.


def test_an_agent_is_found_once_for_both_sides():
    game = act(turn(duet(), 1, "APPLE"), "bram", Pass())
    assert [game.agents_left(side) for side in Team] == [8, 8]
    assert refusal(turn(game, 1), "ada", Guess("APPLE")) is Reason.ALREADY_COVERED


def test_an_assassin_loses_also_if_it_is_the_guessers_own_agent():
    game = turn(duet(), 1, "OTTER")
    assert game.outcome.ending is Ending.ASSASSIN
    assert score(game) == 0


def test_a_bystander_is_marked_only_for_the_side_that_guessed_it():
    game = turn(duet(), 1, "JAM")
    assert "JAM" in game.uncovered()
    assert turn(game, 1, "JAM").log[-1].identity is Identity.BLUE
    assert refusal(turn(turn(game, 1, "TIGER"), 1), "bram", Guess("JAM")) is Reason.ALREADY_MISSED


def test_a_word_that_both_have_missed_is_out_of_play_and_free_as_a_clue():
    once = turn(duet(), 1, "TIGER")
    twice = turn(once, 1, "TIGER")
    assert clue(once, word="tiger").verdict.ruling is Ruling.FORBIDDEN
    assert clue(twice, word="tiger").verdict.ruling is Ruling.ALLOWED
    assert "TIGER" in twice.covered


def test_a_finished_side_ends_its_turn_and_the_other_gives_all_further_clues():
    game = turn(duet(), 9, *SHARED, *ADAS)
    assert game.phase is Phase.CLUE
    assert game.awaited == ["bram"]
    assert turn(game, 1, "TIGER").awaited == ["bram"]


def test_a_guesser_who_finishes_their_own_side_may_go_on_and_then_only_guesses():
    game = turn(turn(duet(), 8, "APPLE", "BEAR", *ADAS, "TIGER"), 7, "CANDLE")
    assert game.phase is Phase.GUESS
    assert act(game, "ada", Pass()).awaited == ["bram"]


def test_sudden_death_has_no_clues_and_either_side_guesses_in_any_order():
    game = sudden_death()
    assert set(game.awaited) == {"ada", "bram"}
    assert refusal(game, "ada", clue(game)) is Reason.YOURS_TO_GUESS
    game = act(act(act(game, "ada", Guess("MOON")), "bram", Guess("INK")), "ada", Guess("APPLE"))
    assert game.outcome is None
    assert refusal(game, "ada", Pass()) is Reason.SUDDEN_DEATH


def test_in_sudden_death_a_side_with_nothing_left_to_find_stops_guessing():
    game = act(sudden_death(), "bram", *map(Guess, [*SHARED, "GRAPE", "HOTEL", "INK"]))
    assert game.awaited == ["ada"]
    assert refusal(game, "bram", Guess("MOON")) is Reason.OTHER_SIDES_MOVE
    assert score(act(game, "ada", *map(Guess, ["MOON", "NEST", "OTTER"]))) == 1


def test_any_wrong_guess_in_sudden_death_loses():
    game = act(sudden_death(), "ada", Guess("TIGER"))
    assert game.outcome.ending is Ending.MISSED
    assert score(game) == 0


def test_a_forbidden_clue_is_refused_in_private_and_costs_a_turn_once_heard():
    game = duet()
    assert refusal(game, "bram", clue(game, word="apples")) is Reason.FORBIDDEN_CLUE
    game = act(game, "bram", clue(game, word="apples", heard=True))
    assert (game.turn, game.phase, game.awaited) == (2, Phase.CLUE, ["ada"])


def test_the_other_side_judges_no_clue():
    game = duet()
    assert refusal(game, "ada", clue(game, word="two words")) is Reason.MULTIWORD_CLUE
    assert refusal(game, "ada", clue(game, in_doubt=True)) is Reason.NOBODY_TO_ASK
    assert refusal(turn(game, 1), "bram", Challenge()) is Reason.OPPONENTS_ONLY


@pytest.mark.parametrize(("turns", "expected"), [(6, 6), (9, 9), (11, 11)])
def test_a_win_scores_two_and_one_for_each_turn_left(turns, expected):
    assert score(turn(turn(duet(turns), 9, *SHARED, *ADAS), 6, *BRAMS)) == expected


def test_there_is_no_clock_and_quitting_is_a_loss():
    assert refusal(duet(), None, TimeOut()) is Reason.NO_CLOCK_IN_COOP
    assert refusal(turn(duet(), 1), "ada", Skip(overdue=True)) is Reason.NO_CLOCK_IN_COOP
    assert [score(act(duet(), "ada", action)) for action in (Resign(), Stop())] == [0, 0]


def test_nobody_changes_side_also_after_leaving():
    game = act(duet(), "ada", Leave())
    assert refusal(game, "ada", Join(Team.BLUE)) is Reason.CANNOT_CHANGE_TEAM
    assert act(game, "ada", Join()).seat("ada").team is Team.RED


def test_the_ai_stands_in_for_a_side_but_not_while_the_asker_could_move():
    assert refusal(duet(), "bram", StandIn(overdue=True)) is Reason.YOUR_OWN_MOVE
    assert act(turn(duet(), 1), "ada", StandIn(overdue=True)).awaits_ai


def test_a_lobby_needs_both_sides_and_spreads_people_over_them():
    lobby = Lobby(mode=Mode.DUET).join(Wish(player="ada", role=Role.SPYMASTER))
    with pytest.raises(Illegal, match=Reason.SIDE_EMPTY):
        lobby.seat_everyone(Team.RED, Random(0))
    for player in ("bram", "cleo", "dorte"):
        lobby = lobby.join(Wish(player=player, role=Role.SPYMASTER))
    seats = lobby.seat_everyone(Team.RED, Random(0))
    assert Counter(seat.team for seat in seats) == {Team.RED: 2, Team.BLUE: 2}
    assert rematch_lobby(Mode.DUET, seats).seat_everyone(Team.RED, Random(1)) == seats


@pytest.mark.parametrize("turns", [[], [["APPLE"]], [["DRUM", "APPLE", "TIGER"], ["JAM", "URN"], ["BEAR"]]])
@pytest.mark.parametrize("seed", range(5))
def test_games_that_differ_only_in_one_side_of_the_key_look_the_same_to_the_other(turns, seed):
    """Ada's own guesses are all that she learns of Bram's side."""

    def seen(back):
        game = new_game(Mode.DUET, DUET_BOARD.but(back=back))
        for words in turns:
            game = turn(game, 2, *words)
        view, say = view_for(game, "ada"), Catalogue("en", "telegram", buttons=True)
        scene = ChatScene(say, Names(say, {}), "table", (), view.public, actions=view.actions, reader="ada")
        return (
            view.public,
            view.key,
            set(view.actions),
            board_post(scene),
            key_message(scene, view.key),
            key_pages(scene, view.key),
        )

    tried = turns[1] if len(turns) > 1 else []
    back = dict(zip(DUET_BOARD.words, DUET_BOARD.back, strict=True))
    for own in Identity:  # Swaps among words that are alike on her side keep the key a true one.
        alike = [word for word in back if DUET_BOARD.identity(word) is own and word not in tried]
        back |= dict(zip(alike, Random(seed).sample([back[word] for word in alike], len(alike)), strict=True))
    other = tuple(back.values())
    assert other != DUET_BOARD.back
    assert seen(other) == seen(DUET_BOARD.back)


def test_a_guesser_counts_on_their_own_side_of_the_key():
    def chances(game, words):
        return odds(key_view(game, "bram"), public_view(game), words)

    fresh = chances(turn(duet(), 1), ["JAM", "TIGER", "ZEBRA"])
    assert fresh.agent == pytest.approx([3 / 9, 5 / 13, 1 / 3])
    assert fresh.assassin == pytest.approx([1 / 9, 1 / 13, 1 / 3])
    assert chances(turn(duet(), 1, "INK"), ["ZEBRA"]).agent == [0]


def test_the_ai_shuns_its_own_assassins_once_their_one_agent_is_found():
    def guess(game):
        game = act(game, "ada", clue(game, word="stripes"))
        return next_action(repertoire(BUILT_IN["en"]), public_view(game), key_view(game, "bram"), Random(0))

    board = DUET_BOARD.but(words=tuple({"TIGER": "TOAST"}.get(word, word) for word in DUET_BOARD.words))
    fresh = new_game(Mode.DUET, board)
    assert guess(fresh) == Guess("ZEBRA")
    assert guess(turn(turn(fresh, 1, "INK", "URN"), 1, "VAN")) != Guess("ZEBRA")


@pytest.mark.parametrize("language", BUILT_IN.with_partner)
@pytest.mark.parametrize("turns", [6, 9])
def test_the_ai_plays_both_sides_to_the_end_with_legal_moves(language, turns):
    pack, random, variant = BUILT_IN[language], Random(turns), DUET.variant(Coverer.BOT, turns)
    game = solo_game(variant, DUET.deal(random.sample(pack.deck, 25), variant, random), "ada", Role.OPERATIVE)
    while not game.outcome:
        view = view_for(game, game.awaited[0])
        public = public_view(game.rules.moved_by(game, view.seat))
        game = act(game, game.awaited[0], next_action(repertoire(pack), public, view.key, game.luck()))
    assert sum(isinstance(event, WordGuessed) for event in game.log) >= 8

from random import Random

import numpy as np
import pytest

from engine import packs, rules
from engine.actions import GiveClue, Guess, Join, Leave, Pass, ReturnClue, StandIn
from engine.board import Team, deal
from engine.clue import Clue, Ruling, Verdict
from engine.errors import Reason
from engine.events import ClueGiven, TurnEnded
from engine.game import Game
from engine.packs import BUILT_IN
from engine.packs.loader import lexicon, listener, repertoire
from engine.partner import operative
from engine.partner.listener import Listener
from engine.partner.player import next_action
from engine.partner.reading import read_clue_word
from engine.partner.sides import Sides
from engine.partner.spymaster import think
from engine.phase import Phase
from engine.referee import judge
from engine.seats import Role, Seat
from engine.variant import Coverer, Mode, Variant
from engine.views import key_view, public_view
from tests.support.games import BOARD, act, clue, new_game, refusal, turn

AI = "ai-1"


def with_ai_operative(board=BOARD):
    return act(act(new_game(Mode.COOP, board), "ada", StandIn(False, role=Role.OPERATIVE)), "bram", Leave())


def ai_turn(game, word, number):
    """The words that the AI guesses for this clue, and the game after."""
    game, guessed = act(game, "ada", GiveClue(Clue(word=word, number=number), Verdict())), []
    while game.awaits_ai:
        action = operative.move(listener(BUILT_IN["en"]), public_view(game))
        guessed += [action.word] if isinstance(action, Guess) else []
        game = act(game, AI, action)
    return guessed, game


@pytest.mark.parametrize("language", BUILT_IN.with_partner)
def test_a_pack_has_an_entry_and_a_vector_for_every_deck_word_within_12_mb(language):
    assert (
        min(sum(map(len, listener(BUILT_IN[language]).entry(word))) for word in BUILT_IN[language].deck) >= 45
    )
    assert listener(BUILT_IN[language]).unknown(BUILT_IN[language].deck) == []
    assert sum(file.stat().st_size for file in (packs.FOLDER / language).rglob("*")) <= 12_000_000


@pytest.mark.parametrize("word", ["music", "fruit", "animal", "xqzvkj"])
def test_the_operatives_choice_does_not_change_with_the_hidden_key(word):
    def choice(seed):
        board = BOARD.but(key=tuple(Random(seed).sample(BOARD.key, 25)))
        game = act(with_ai_operative(board), "ada", GiveClue(Clue(word=word, number=2), Verdict()))
        return next_action(repertoire(BUILT_IN["en"]), public_view(game), None, Random(0))

    assert len({choice(seed) for seed in range(8)}) == 1


def test_the_operative_finds_what_is_meant_and_stops_when_unsure():
    assert ai_turn(with_ai_operative(), "tourist", 3)[0] == ["HOTEL"]


@pytest.mark.parametrize(("word", "sure", "wild"), [("resort", "HOTEL", "KITE"), ("wax", "CANDLE", "MOON")])
def test_the_operative_names_a_wild_last_guess_instead_of_making_it(word, sure, wild):
    guessed, game = ai_turn(with_ai_operative(), word, 2)
    assert guessed == [sure]
    assert [event.tempted_by for event in game.log if isinstance(event, TurnEnded)] == [wild]


def test_the_operative_is_tempted_by_nothing_once_it_has_the_number():
    _, game = ai_turn(with_ai_operative(), "resort", 1)
    assert [event.tempted_by for event in game.log if isinstance(event, TurnEnded)] == [None]


def test_the_last_word_of_a_board_is_no_likelier_for_having_no_rivals():
    reading = operative.read(listener(BUILT_IN["en"]), ["HOTEL", "YARN"], Clue(word="motel", number=2))
    assert reading.guesses == ["HOTEL"]


def test_each_word_of_a_clue_gets_a_guess():
    board = BOARD.but(
        words=("WAFFLE", "KITCHEN", "TREASURE", "SPOON", *BOARD.words[4:18], "FOG", *BOARD.words[19:])
    )
    assert ai_turn(with_ai_operative(board), "piratebreakfast", 2)[0][:2] == ["WAFFLE", "TREASURE"]


def test_a_word_left_over_never_takes_the_first_guess_of_a_new_clue():
    game = act(new_game(Mode.COOP), "ada", GiveClue(Clue(word="vineyard", number=1), Verdict()))
    game = act(act(game, "bram", Guess("VAN")), "ada", StandIn(False, role=Role.OPERATIVE))
    alone = ai_turn(with_ai_operative(), "crunchy", 1)[0][0]
    assert ai_turn(act(game, "bram", Leave()), "crunchy", 1)[0][0] == alone != "GRAPE"


def test_the_operative_spends_its_extra_guess_on_an_earlier_clue():
    game = act(
        turn(new_game(Mode.COOP), 1, "URN"), "ada", GiveClue(Clue(word="vineyard", number=1), Verdict())
    )
    game = act(act(game, "bram", Guess("VAN")), "ada", StandIn(False, role=Role.OPERATIVE))
    assert ai_turn(act(game, "bram", Leave()), "motel", 1)[0] == ["HOTEL", "GRAPE"]


def test_the_operative_takes_risks_when_the_next_cover_would_lose():
    game = new_game(Mode.COOP)
    for word in ("JAM", "KITE", "LEMON", "URN"):
        game = turn(game, 1, word)
    game = act(act(game, "ada", StandIn(False, role=Role.OPERATIVE)), "bram", Leave())
    assert game.agents_left(Team.BLUE) == 1
    assert len(ai_turn(game, "motel", 1)[0]) == 2


def test_zero_means_avoid():
    assert "ZEBRA" not in ai_turn(with_ai_operative(), "stripes", 0)[0]
    assert (
        operative.read(listener(BUILT_IN["en"]), BOARD.words, Clue(word="motel", number=0)).ranking[-1]
        == "HOTEL"
    )


@pytest.mark.parametrize(
    ("language", "typed", "parts"),
    [
        ("en", "Oceans", ["oceans"]),
        ("en", "dectective", ["detective"]),
        ("en", "secretagent", ["secret", "agent"]),
        ("nl", "kaasfiets", ["kaas", "fiets"]),
        ("da", "blaabaer", ["blåbær"]),
        ("en", "xqzvkj", []),
    ],
)
def test_a_clue_is_read_by_its_known_parts(language, typed, parts):
    found = read_clue_word(typed, listener(BUILT_IN[language]).speller, ()).words
    assert found == parts


def test_a_clue_that_cannot_be_read_costs_nothing():
    guessed, game = ai_turn(with_ai_operative(), "xqzvkj", 2)
    assert guessed == []
    assert game.turn == 1
    assert game.phase == Phase.CLUE
    assert game.covered == set()
    assert refusal(turn(new_game(), 1), "bram", ReturnClue()) is Reason.NOTHING_TO_ANSWER


def test_a_board_that_mixes_words_with_and_without_entries_favours_neither():
    deck, random = BUILT_IN["en"].deck, Random(0)
    clues = lexicon(BUILT_IN["en"]).vectors.of(
        [word for word in lexicon(BUILT_IN["en"]).vectors.words[500:8000:10] if word.isascii()]
    )
    words = random.sample(deck, 200)
    whole = listener(BUILT_IN["en"])
    halved = Listener(whole.lexicon, whole.speller, {word.lower(): whole.entry(word) for word in words[:100]})
    assert 0.35 < np.mean(halved.scores(clues, words).argmax(axis=1) < 100) < 0.65


@pytest.mark.parametrize("language", BUILT_IN.with_partner)
def test_a_whole_game_has_only_allowed_and_different_clues_and_a_seed_repeats_it(language):
    def play(seed):
        random, variant = Random(seed), Variant(mode=Mode.COOP, cover=Coverer.SPYMASTER)
        board = deal(random.sample(BUILT_IN[language].deck, 25), variant, random)
        game = Game.begin(variant, board, [Seat(player=f"ai-{r}", team=board.starts, role=r) for r in Role])
        while not game.outcome:
            player = game.awaited[0]
            key = None if game.phase is Phase.GUESS else key_view(game, player)
            action = next_action(repertoire(BUILT_IN[language]), public_view(game), key, random)
            if isinstance(action, GiveClue):
                assert (
                    judge(action.clue.word, game.uncovered(), lexicon(BUILT_IN[language])).ruling
                    is Ruling.ALLOWED
                )
            game = rules.apply(game, player, action).game
        return [event.clue.word for event in game.log if isinstance(event, ClueGiven)]

    clues = play(1)
    assert len(set(clues)) == len(clues) > 1
    assert play(1) == clues


def test_the_spymaster_keeps_clear_of_the_assassin():
    def targets(assassin):
        return set(
            think(
                repertoire(BUILT_IN["en"]),
                Sides(["GUITAR", "BANJO", "SOAP"], assassins=[assassin]),
                Random(0),
            ).targets
        )

    assert targets("TAXI") == {"GUITAR", "BANJO"}
    idea = think(
        repertoire(BUILT_IN["en"]), Sides(["GUITAR", "BANJO", "SOAP"], assassins=["UKULELE"]), Random(0)
    )
    assert (
        operative.read(listener(BUILT_IN["en"]), ["GUITAR", "BANJO", "SOAP", "UKULELE"], idea.clue).ranking[
            : idea.clue.number
        ]
        == idea.targets
    )


def test_a_daring_spymaster_links_more_words_than_a_cautious_one():
    boards = [Random(seed).sample(BUILT_IN["en"].deck, 25) for seed in range(40)]
    sides = [Sides(words[:9], words[9:17], words[17:24], words[24:]) for words in boards]
    cautious, daring = (
        sum(think(repertoire(BUILT_IN["en"]), s, Random(0), daring=d).clue.number for s in sides)
        for d in (-1, 1)
    )
    assert daring > cautious + 3


def test_the_spymaster_has_a_clue_even_for_words_it_does_not_know():
    assert think(repertoire(BUILT_IN["en"]), Sides(["XQZVKJ"]), Random(0)).targets == ["XQZVKJ"]


def test_an_ai_operative_guesses_only_while_its_team_has_no_human_one():
    game = act(with_ai_operative(), "ada", clue(new_game()))
    assert game.awaited == [AI]
    game = act(game, "bram", Join())
    assert game.awaited == ["bram"]
    assert refusal(game, AI, Guess("APPLE")) == Reason.NOT_YOUR_TURN


def test_the_ai_stands_in_only_for_someone_overdue_and_never_for_the_last_person():
    assert refusal(new_game(), "bram", StandIn(False)) is Reason.NOT_OVERDUE
    game = act(new_game(Mode.COOP), "bram", StandIn(True))
    assert game.awaited == [AI]
    assert act(game, "ada", Join()).awaited == ["ada"]
    assert refusal(turn(game, 1), "bram", StandIn(True)) is Reason.NEEDS_A_HUMAN
    assert not act(game, "bram", Leave()).awaits_ai


def test_an_ai_spymaster_is_neither_asked_nor_challenged():
    game = act(act(new_game(), "cleo", Leave()), "ada", StandIn(False, role=Role.SPYMASTER))
    assert refusal(game, "ada", clue(game, 1, "deja vu")) is Reason.MULTIWORD_CLUE
    assert not turn(act(turn(game, 1, "APPLE"), "bram", Pass()), 1).challengeable


@pytest.mark.parametrize(("language", "word"), [("en", "nazi"), ("nl", "zigeuner"), ("da", "slave")])
def test_the_spymaster_never_says_what_is_not_fit_for_a_family(language, word):
    assert not repertoire(BUILT_IN[language]).may_say(word)

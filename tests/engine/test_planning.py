"""The spymaster plans the whole game, and set boards are dealt backwards from their clues."""

from dataclasses import replace
from random import Random
from statistics import mean

import pytest

from engine.actions import Guess, Pass, Resign
from engine.board import Team
from engine.clue import Clue, Ruling
from engine.packs import BUILT_IN
from engine.packs.loader import lexicon, listener, repertoire, setter
from engine.partner import hindsight, operative
from engine.partner.listener import Listener
from engine.partner.planning import Option, cheapest_split
from engine.partner.spymaster import clue_for
from engine.referee import judge
from engine.seats import Role
from engine.solo import solo_game
from engine.variant import Mode
from engine.views import key_view, public_view, view_for
from tests.benchmarks.whole_games import COOP, flawless_turns, random_board, turns_of
from tests.support.games import RED, act, clue, new_game, turn


def test_a_plan_leaves_no_orphan_where_the_best_clue_for_now_would():
    tempting, left, right = Option(0, 0b0110, 1.0), Option(1, 0b0011, 1.1), Option(2, 0b1100, 1.1)
    alone = [Option(3, 0b0001, 1.0), Option(4, 0b1000, 1.0)]
    assert set(cheapest_split([tempting, left, right, *alone], 4)) == {left, right}


def test_whole_games_are_not_a_string_of_clues_for_one():
    numbers = [idea.clue.number for game in range(12) for _, idea in turns_of("en", random_board, game)]
    assert mean(numbers) > 1.7


@pytest.mark.parametrize("language", ["pt"])
def test_caution_keeps_the_ai_nearer_to_the_links_that_entries_list(monkeypatch, language):
    ai = repertoire(BUILT_IN[language])

    def unlisted_links():
        ideas = [idea for game in range(6) for _, idea in turns_of(language, random_board, game)]
        links = [(ai.listener.lexicon.read(clue.word), card) for clue, cards in ideas for card in cards]
        return sum(all(clue not in tier for tier in ai.listener.entry(card)) for clue, card in links)

    cautious = unlisted_links()
    monkeypatch.setattr(ai, "_caution", 0)
    assert cautious < unlisted_links()


def test_on_the_last_turn_that_can_win_the_clue_covers_all_that_is_left():
    game = turn(new_game(Mode.COOP, most_turns=2), 9, *RED[:3], "ROSE")
    idea = clue_for(repertoire(BUILT_IN["en"]), key_view(game, "ada"), public_view(game), Random(0))
    assert idea.clue.number == 6
    assert set(idea.targets) == set(RED[3:])


@pytest.mark.parametrize("language", BUILT_IN.with_partner)
@pytest.mark.parametrize("difficulty", [0, 0.5, 1])
def test_a_set_board_is_fair_repeatable_and_takes_its_par(language, difficulty):
    pack = BUILT_IN[language]
    variant, board = setter(pack).set_board(COOP, difficulty, Random(7))
    assert (variant, board) == setter(pack).set_board(COOP, difficulty, Random(7))
    for each in board.set_clues:
        reading = operative.read(listener(pack), board.words, Clue(word=each.clue, number=len(each.words)))
        assert set(reading.ranking[: len(each.words)]) == set(each.words)
        assert judge(each.clue, board.words, lexicon(pack)).ruling is Ruling.ALLOWED
    game = solo_game(variant, board, "player", Role.OPERATIVE)
    assert view_for(game, "player").public.set_clues == ()
    _, finished = flawless_turns(language, game)
    assert finished.outcome.winner is game.board.starts
    assert finished.turn == variant.par == 3


def test_the_wrong_words_of_a_hard_board_lie_nearer_to_its_clues():
    def gap(difficulty, seed):
        _, board = setter(BUILT_IN["en"]).set_board(COOP, difficulty, Random(seed))
        hear, each = listener(BUILT_IN["en"]), board.set_clues[0]
        scores = sorted(hear.rate(hear.hear(each.clue), board.words), reverse=True)
        return scores[len(each.words) - 1] - scores[len(each.words)]

    easy, hard = (mean(gap(difficulty, seed) for seed in range(10)) for difficulty in (0, 1))
    assert easy > hard + 1


@pytest.mark.parametrize(
    ("language", "clue", "word"),
    [
        ("en", "Pikachu", "MOUSE"),
        ("en", "metallica", "ALBUM"),
        ("en", "harrypoter", "WIZARD"),
        ("en", "R2-D2", "ROBOT"),
        ("nl", "Nutella", "CHOCOLA"),
        ("da", "Frodo", "RING"),
    ],
)
def test_names_are_read_however_they_are_typed(language, clue, word):
    others = {
        "en": ["SILVER", "LADDER", "CLOUD"],
        "nl": ["FIETS", "WOLK", "BRUG"],
        "da": ["CYKEL", "SKY", "OST"],
    }
    reading = operative.read(
        listener(BUILT_IN[language]), [*others[language], word], Clue(word=clue, number=1)
    )
    assert reading.guesses == [word]


def test_a_name_serves_as_a_card_too():
    films = ["JAWS", "SHREK", "TITANIC", "RATATOUILLE", "JURASSIC PARK"]
    for word, film in zip(("shark", "ogre", "iceberg", "chef", "dinosaur"), films, strict=True):
        assert operative.read(listener(BUILT_IN["en"]), films, Clue(word=word, number=1)).guesses == [film]


def test_a_clue_that_only_looks_like_a_word_is_half_known():
    known = listener(BUILT_IN["en"])
    nameless = Listener(known.lexicon, replace(known.speller, names={}), known.entries)
    assert nameless.hear("metallica").half_known == "metallic"
    assert operative.read(nameless, ["SILVER", "ALBUM"], Clue(word="metallica", number=1)).guesses == []
    taught = nameless.knowing({"METALLICA": ["band", "rock", "xqzvkj", "guitar", "record", "music"]})
    assert operative.read(taught, ["SILVER", "ALBUM"], Clue(word="metallica", number=1)).guesses == ["ALBUM"]


def links_by_clue(game):
    reviews = hindsight.debrief(repertoire(BUILT_IN["en"]), public_view(game))
    return [[(link.word, link.is_later) for link in review.links] for review in reviews]


def with_the_ai_for_bram(game):
    return game.but(seats=(game.seats[0], game.seats[1].but(player="ai-1")))


@pytest.mark.parametrize(
    ("number", "links"),
    [
        (1, [[("APPLE", False)], [("HOTEL", False), ("GRAPE", False)]]),
        (2, [[("APPLE", False), ("GRAPE", True)], [("HOTEL", False)]]),
    ],
)
def test_the_debrief_puts_a_guess_under_an_earlier_clue_only_if_that_had_words_left(number, links):
    game = with_the_ai_for_bram(new_game(Mode.COOP))
    game = act(act(game, "ada", clue(game, number, "orchard")), "ai-1", Guess("APPLE"), Pass())
    game = act(act(game, "ada", clue(game, 1, "motel")), "ai-1", Guess("HOTEL"), Guess("GRAPE"))
    assert links_by_clue(act(game, "ada", Resign())) == links


def test_the_debrief_puts_a_guess_in_sudden_death_under_the_clue_that_left_it():
    game = with_the_ai_for_bram(new_game(Mode.DUET, most_turns=1))
    game = act(game, "ada", clue(game, 2, "fruit"))
    game = act(game, "ai-1", Guess("APPLE"), Pass())
    # The AI waits until its partner has nothing left to find.
    game = act(game, "ada", *map(Guess, game.uncovered(Team.BLUE.agent, Team.BLUE)))
    game = act(game, "ai-1", Guess("GRAPE"), Guess("ZEBRA"))
    assert links_by_clue(game) == [[("APPLE", False), ("GRAPE", True)]]


def test_the_debrief_suggests_nothing_twice():
    game = new_game(Mode.COOP)
    for word in ("ROSE", "SHIP", "URN", "ZEBRA"):
        game = turn(game, 1, word)
    reviews = hindsight.debrief(repertoire(BUILT_IN["en"]), public_view(game))
    suggested = [frozenset(review.meant) for review in reviews if review.better]
    assert len(set(suggested)) == len(suggested) > 0


@pytest.mark.parametrize(
    ("clue", "guesses"),
    [
        ("Lord of the Rings", ["WIZARD"]),
        ("Harry Poter", ["WIZARD"]),
        ("Merlin's wand", ["WIZARD"]),
        ("whheat", []),
        ("whheat siilver", []),
        ("Silver Xqzzy", []),
        ("Darth Xqzzy", []),
        ("grain metal magic", []),
    ],
)
def test_a_phrase_is_a_name_or_two_words_and_a_misspelt_card_is_no_clue(clue, guesses):
    words = ["WHEAT", "SILVER", "VOLCANO", "WIZARD"]
    assert operative.read(listener(BUILT_IN["en"]), words, Clue(word=clue, number=1)).guesses == guesses

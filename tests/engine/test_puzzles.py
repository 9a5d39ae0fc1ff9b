"""The witty sets, the puzzles that are dealt from them, and the boards that a person gives clues for."""

import shutil
from random import Random

import pytest

from engine import rules
from engine.actions import GiveClue
from engine.board import Identity
from engine.clue import Clue, Ruling, Verdict
from engine.packs import BUILT_IN, Pack, PackError, dealing
from engine.packs.loader import lexicon, listener, witty_sets
from engine.referee import judge
from engine.seats import Role
from engine.setting import Setting
from engine.solo import solo_game
from engine.views import view_for
from tests.benchmarks.puzzles import ask, boards, found_by_listener
from tests.benchmarks.whole_games import COOP, ai_move

every_language = pytest.mark.parametrize("language", BUILT_IN.with_partner)


@every_language
def test_there_are_enough_sets_and_the_ai_may_give_each(language):
    pack, sets = BUILT_IN[language], witty_sets(BUILT_IN[language])
    assert len(sets) >= {"en": 700, "nl": 400, "da": 400}.get(language, 250)
    assert not set(map(str.lower, sets)) & set(pack.text("unsaid.txt").split())
    for clue, (why, also) in sets.items():
        assert len(why) >= 3, clue
        assert max(map(len, why.values())) <= 40, clue
        assert also <= set(pack.deck) - set(why), clue
        assert judge(clue, list(why), lexicon(pack)).ruling is Ruling.ALLOWED, clue
        assert not listener(pack).hear(clue).half_known, clue


@every_language
@pytest.mark.parametrize("weekday", [0, 3, 6])
def test_a_puzzle_has_one_answer_and_tells_it_only_at_the_end(language, weekday):
    pack, setting = BUILT_IN[language], Setting.of_daily(Role.OPERATIVE, weekday)
    variant, board = dealing.set_board(pack, COOP, setting, Random(weekday))
    assert (variant, board) == dealing.set_board(pack, COOP, setting, Random(weekday))
    for each in board.set_clues:
        why, also = witty_sets(pack)[each.clue]
        assert each.reasons == {word: why[word] for word in board.words if word in why or word in also}
        assert {board.identity(word) for word in each.words} == {board.starts.agent}
        assert judge(each.clue, board.words, lexicon(pack)).ruling is Ruling.ALLOWED
    assert (variant.par, board.key.count(Identity.ASSASSIN)) == (3, 1)
    assert view_for(solo_game(variant, board, "ada", Role.OPERATIVE), "ada").public.set_clues == ()


@every_language
def test_plain_association_solves_a_monday_and_not_a_sunday(language):
    monday, sunday = (found_by_listener(language, boards(language, level, range(10))) for level in (1, 7))
    assert monday >= 0.85
    assert sunday <= 0.7


def test_the_engine_deals_a_puzzle_by_its_level_and_seed():
    first, again, other = (ask(ask="puzzle", lang="en", level=4, seed=seed) for seed in (1, 1, 2))
    assert first == again != other
    assert sorted(word for each in first["clues"] for word in each["targets"]) == sorted(first["own"])
    assert [len(each["why"]) for each in first["clues"]] == [len(each["targets"]) for each in first["clues"]]
    assert (len(first["words"]), len(first["assassins"])) == (25, 1)
    assert ask(ask="puzzle", lang="en", level=8)["error"].startswith("level: ")


def test_a_faulty_set_is_named(tmp_path):
    for name in ("pack.toml", "deck.txt"):
        shutil.copy(BUILT_IN["en"].folder / name, tmp_path)
    (tmp_path / "puzzles.txt").write_text("broken | record = a broken record; heartt = broken heart |")
    with pytest.raises(PackError, match=r"puzzles\.txt: broken: "):
        witty_sets(Pack(tmp_path))


@every_language
@pytest.mark.parametrize("weekday", [0, 6])
def test_the_clues_of_a_spymasters_board_make_its_par(language, weekday):
    setting = Setting.of_daily(Role.SPYMASTER, weekday)
    game = solo_game(*dealing.set_board(BUILT_IN[language], COOP, setting, Random(1)), "ada", Role.SPYMASTER)
    for each in game.board.set_clues:
        game = rules.apply(
            game, "ada", GiveClue(Clue(word=each.clue, number=len(each.words)), Verdict())
        ).game
        while game.awaits_ai:
            game = ai_move(language, game)
    assert (game.outcome.winner, game.turn) == ("red", game.variant.par)

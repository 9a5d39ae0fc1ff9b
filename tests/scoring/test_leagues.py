from datetime import date, timedelta
from fractions import Fraction
from functools import reduce

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.actions import Join, Leave, Pass, Resign, StandIn, Stop, TakeOver
from engine.errors import Reason
from engine.seats import Role, new_ai
from engine.variant import Coverer, Mode
from scoring.ledgers import enter, entries
from scoring.periods import Period
from scoring.ratings import rate
from scoring.results import result_of
from scoring.standings import ranked
from scoring.tallies import Days, Rating, Scores, Stars, Streak
from tests.support.games import RED, act, new_game, refusal, turn

SCORES = st.lists(st.integers(0, 8), min_size=1, max_size=12)


def result(game):
    return result_of(game, "en", 0)


def tables(*games):
    return reduce(lambda rows, game: enter(rows, entries(rows, result(game), Period.ALL)), games, {})


def scores(played):
    return reduce(Scores.plus, played, Scores())


def test_a_win_scores_the_opposing_agents_left_and_a_loss_nothing():
    second_turn = act(turn(new_game(Mode.COOP), 4, *RED[:4]), "bram", Pass())
    assert result(turn(new_game(Mode.COOP), 9, *RED)).score == 8
    assert result(turn(second_turn, 5, *RED[4:])).score == 7
    assert result(turn(new_game(Mode.COOP), 1, "ZEBRA")).score == 0
    assert result(turn(new_game(), 9, *RED)).score is None


def test_leaving_protects_no_average():
    game = act(act(new_game(Mode.COOP), "bram", Leave()), None, Stop())
    assert tables(game) == {"coop:bot": {"ada+bram": Scores(games=1)}}


def test_variants_never_share_a_table():
    pair = new_game(Mode.COOP)
    with_ai = pair.but(seats=(pair.seats[0], pair.seats[1].but(player=new_ai(()))))
    games = (new_game(Mode.COOP), new_game(Mode.COOP, cover=Coverer.SPYMASTER), with_ai)
    found = tables(*(turn(game, 9, *RED) for game in games))
    assert list(found) == ["coop:bot", "coop:spymaster", "coop:bot:apart"]


def test_whoever_takes_over_inherits_no_loss_until_they_move():
    game = act(act(new_game(), "ada", Leave()), "eske", TakeOver(False))
    assert set(tables(act(game, "bram", Resign()))["classic:spymaster"]) == {"ada", "cleo"}
    assert tables(turn(game, 1, "ZEBRA"))["classic:spymaster"]["eske"].games == 1


def test_an_operative_who_takes_over_and_gives_no_clue_is_rated_as_an_operative():
    game = act(act(new_game(), "eske", Join(new_game().team)), "bram", TakeOver(True))
    assert set(tables(act(game, "bram", Resign()))["classic:operative"]) == {"bram", "dorte"}


def test_whoever_leaves_shares_a_loss_but_not_a_win():
    game = act(act(new_game(), "bram", Leave()), "dorte", Leave())
    assert set(tables(act(game, "cleo", Resign()))["classic:operative"]) == {"dorte"}


def test_with_three_players_only_the_spymasters_are_rated_and_a_stopped_game_rates_nobody():
    [(league, rows)] = tables(turn(new_game(Mode.THREE), 9, *RED), act(new_game(), None, Stop())).items()
    assert league == "classic:spymaster"
    assert [row.who for row in ranked(rows)] == ["ada", "cleo"]


def test_calling_in_help_moves_no_loss_to_another_team_or_table():
    joined = turn(act(act(new_game(Mode.COOP), "cleo", Join()), "bram", Leave()), 1, "ZEBRA")
    assert tables(joined) == {"coop:bot": {"ada+bram": Scores(games=1)}}
    stood_in = act(act(new_game(), "bram", Leave()), "ada", StandIn(False, role=Role.OPERATIVE))
    assert set(tables(turn(stood_in, 1, "ZEBRA"))) == {"classic:spymaster", "classic:operative"}
    assert set(tables(turn(stood_in, 9, *RED))) == {"classic:spymaster", "classic:operative"}


def test_a_newcomer_cannot_resign_for_others():
    assert refusal(act(new_game(), "eske", Join()), "eske", Resign()) is Reason.JUST_ARRIVED


def test_winning_half_of_many_games_earns_nothing():
    one, other = Rating(), Rating()
    for _ in range(20):
        [other], [one] = rate([one], [other])
    assert one.points + other.points == 2000


def test_a_larger_team_is_not_thought_stronger():
    [alone], _ = rate([Rating()], [Rating()] * 4)
    [one_of_four, *_], _ = rate([Rating()] * 4, [Rating()])
    assert alone == one_of_four


@given(st.dictionaries(st.text("abc", min_size=1), SCORES))
def test_teams_rank_by_mean_with_shared_ranks_and_new_ones_last(played):
    means = {who: Fraction(sum(each), len(each)) for who, each in played.items() if len(each) >= 3}
    rows = ranked({who: scores(each) for who, each in played.items()})
    assert {row.who for row in rows[: len(means)]} == set(means)
    for row in rows:
        better = sum(mean > means[row.who] for mean in means.values()) + 1 if row.who in means else None
        assert row.rank == better


@given(SCORES.filter(lambda played: len(played) >= 3), st.randoms(), st.integers(2, 5))
def test_neither_order_nor_playing_more_of_the_same_changes_a_merit(played, random, times):
    assert scores(random.sample(played * times, len(played) * times)).merit == scores(played).merit


@given(st.tuples(st.integers(0, 8), st.integers(1, 8)), st.tuples(st.integers(0, 8), st.integers(1, 8)))
def test_the_daily_table_goes_by_score_then_fewer_turns_and_losses_tie(one, other):
    first, second = ((score, -turns if score else 0) for score, turns in (one, other))
    assert (Days().plus(*one).merit > Days().plus(*other).merit) == (first > second)


@given(*[st.lists(st.tuples(st.sampled_from("abc"), st.integers(0, 3)), min_size=1)] * 2)
def test_the_campaign_table_goes_by_stars_then_fewer_attempts(one, other):
    def order(attempts):
        best = {mission: max(stars for each, stars in attempts if each == mission) for mission, _ in attempts}
        return sum(best.values()), -len(attempts)

    first, second = (reduce(lambda row, attempt: row.plus(*attempt), each, Stars()) for each in (one, other))
    assert (first.merit > second.merit) == (order(one) > order(other))


@given(*[st.lists(st.builds(Rating, mu=st.floats(5, 45), sigma=st.floats(1, 9)), min_size=1, max_size=4)] * 2)
def test_a_win_never_lowers_a_skill_and_a_loss_never_raises_one(winners, losers):
    won, lost = rate(winners, losers)
    assert all(new.mu >= old.mu for old, new in zip(winners, won, strict=True))
    assert all(new.mu <= old.mu for old, new in zip(losers, lost, strict=True))


def test_a_streak_breaks_after_a_missed_day():
    day = date(2026, 2, 27)
    streak = reduce(Streak.plus, (day + timedelta(days=n) for n in (0, 1, 2, 4)), Streak())
    assert streak.longest == 3
    assert streak.on(day + timedelta(days=5)) == 1
    assert streak.on(day + timedelta(days=6)) == 0


@pytest.mark.parametrize(
    ("period", "name"), [("today", "2027-01-03"), ("week", "2026-W53"), ("month", "2027-01"), ("all", "all")]
)
def test_periods_follow_the_calendar(period, name):
    assert Period(period).around(date(2027, 1, 3)) == name

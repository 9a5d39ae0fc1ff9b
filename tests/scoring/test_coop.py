from datetime import UTC, datetime

import pytest

from engine.actions import Leave, Pass, Stop
from engine.variant import Coverer, Mode
from scoring.coop import standings
from scoring.periods import Period
from scoring.results import result_of
from tests.support.games import RED, act, new_game, turn

WON = result_of(turn(new_game(Mode.COOP), 9, *RED))


def results(team, *scores):
    seats = tuple(seat.but(player=player) for seat, player in zip(WON.seats, team, strict=True))
    return [WON.but(seats=seats, score=score) for score in scores]


def test_a_win_scores_the_opposing_agents_left_and_a_loss_nothing():
    assert WON.score == 8
    assert (
        result_of(turn(act(turn(new_game(Mode.COOP), 4, *RED[:4]), "bram", Pass()), 5, *RED[4:])).score == 7
    )
    assert result_of(turn(new_game(Mode.COOP), 1, "ZEBRA")).score == 0
    assert result_of(turn(new_game(), 9, *RED)).score is None


def test_leaving_protects_no_average():
    result = result_of(act(act(new_game(Mode.COOP), "bram", Leave()), None, Stop()))
    assert [(row.players, row.scores) for row in standings([result], Coverer.BOT)] == [
        (("ada", "bram"), (0,))
    ]


def test_teams_rank_by_mean_in_any_roles_and_new_ones_are_provisional():
    played = (
        results("ab", 6, 0)
        + results("ba", 3)
        + results("cd", 3, 3, 3)
        + results("ef", 8)
        + results("gh", 1, 1, 1)
    )
    rows = [("".join(row.players), row.rank, row.mean) for row in standings(played, Coverer.BOT)]
    assert rows == [("ab", 1, 3), ("cd", 1, 3), ("gh", 3, 1), ("ef", None, 8)]
    assert standings(played, Coverer.SPYMASTER) == []


@pytest.mark.parametrize(("period", "day"), [(Period.WEEK, 9), (Period.MONTH, 1)])
def test_periods_follow_the_calendar(period, day):
    sunday_night = datetime(2026, 3, 15, 23, 59, tzinfo=UTC).timestamp()
    assert period.start(sunday_night) == datetime(2026, 3, day, tzinfo=UTC).timestamp()

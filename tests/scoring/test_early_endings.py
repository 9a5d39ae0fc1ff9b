"""Over any sequence of leaving, kicking, standing in and stopping, a game is settled as it was dealt."""

from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from engine.actions import Join, Kick, Leave, StandIn, Stop
from engine.board import Team
from engine.errors import Illegal
from engine.seats import Role
from engine.variant import Mode
from scoring.ledgers import entries
from scoring.periods import Period
from scoring.results import result_of
from tests.support.games import act, clue, new_game

RED, BLUE, ONLOOKER = ("ada", "bram"), ("cleo", "dorte"), "eske"
EVERYONE = (*RED, *BLUE, ONLOOKER)
ACTIONS = st.one_of(
    st.just(Leave()),
    st.builds(Kick, st.sampled_from(EVERYONE)),
    st.builds(StandIn, st.just(False), st.sampled_from(Team), st.sampled_from(Role)),
    st.builds(Join, st.sampled_from(Team)),
)


def settled(mode, moves, stopper, *, stalled=False):
    """Returns the game, and for each rated player their league and whether they won."""
    game = new_game(mode)
    game = act(game, "ada", clue(game))
    for player, action in moves:
        with suppress(Illegal):
            game = act(game, player, action)
    game = act(game, stopper, Stop(stalled=stalled))
    rows = entries({}, result_of(game, "en", 0), Period.ALL)
    return game, {who: (league, bool(row.wins)) for (league, who), row in rows.items()}


@settings(max_examples=300)
@given(
    st.sampled_from([Mode.CLASSIC, Mode.THREE]),
    st.lists(st.tuples(st.sampled_from(EVERYONE), ACTIONS), max_size=12),
    st.sampled_from([None, *EVERYONE]),
    st.booleans(),
)
def test_every_early_end_is_rated_on_the_leaderboard_of_the_deal(mode, moves, stopper, stalled):
    game, rated = settled(mode, moves, stopper, stalled=stalled)
    assert game.outcome.loser is not None
    assert not any(league.apart for league, _ in rated.values())
    for seat in game.seats:
        if seat.dealt_as and seat.team and seat.present:
            assert rated[seat.player][1] == (seat.team is not game.outcome.loser)


@settings(max_examples=300)
@given(st.sampled_from([RED, BLUE]), st.data())
def test_a_team_that_alone_brings_the_end_about_loses_and_its_rivals_all_win(culprits, data):
    moves = data.draw(st.lists(st.tuples(st.sampled_from(culprits), ACTIONS), max_size=12))
    is_emptied = data.draw(st.booleans())
    if is_emptied:  # Then anyone's /new ends it.
        moves += [(culprits[0], Kick(player)) for player in (*RED, *BLUE)]
    stopper = None if is_emptied else data.draw(st.sampled_from(culprits))
    _, rated = settled(Mode.CLASSIC, moves, stopper)
    assert {who for who, (_, has_won) in rated.items() if has_won} == {*RED, *BLUE} - set(culprits)
    assert set(rated) & set(culprits)
    assert stopper in (None, *rated)

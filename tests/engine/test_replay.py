"""A record that has been stored and read back replays to where its game ended."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from engine import rules
from engine.actions import Join, Kick, Leave, MarkWord, Resign, ReturnClue, StandIn, Stop, TakeOver
from engine.errors import Illegal
from engine.replay import RecordedMove, positions, the_deal
from engine.seats import Role
from engine.variant import Coverer, Mode
from tests.engine.test_any_moves import ACTIONS, PLAYERS, a_legal_move
from tests.support.games import act, new_game

MOVES = TypeAdapter(list[RecordedMove])
RARE = (
    st.builds(Kick, PLAYERS, st.booleans()) | st.builds(StandIn, st.booleans()) | st.just(ReturnClue("like"))
)
# A number stands for a legal move by whoever is awaited.
ATTEMPTS = st.lists(st.integers(0, 99) | st.tuples(PLAYERS, ACTIONS | RARE), min_size=15, max_size=60)


@settings(max_examples=60)
@given(st.sampled_from(Mode), st.sampled_from(Coverer), ATTEMPTS)
def test_a_replay_passes_through_every_position_and_ends_where_the_game_did(mode, cover, attempts):
    game = new_game(mode, cover=cover)
    moves, passed = [], [game]
    for at, attempt in enumerate([*attempts, ("ada", Resign()), (None, Stop())]):
        if isinstance(attempt, int) and not game.awaited:
            continue
        player, action = (
            (game.awaited[0], a_legal_move(game, attempt)) if isinstance(attempt, int) else attempt
        )
        with suppress(Illegal):
            game = rules.apply(game, player, action).game
            if not isinstance(action, MarkWord):
                moves.append(RecordedMove(at, player, action))
                passed.append(game.but(marks=()))
    stored = MOVES.validate_json(MOVES.dump_json(moves))
    assert stored == moves
    assert list(positions(the_deal(game), stored)) == passed
    assert game.outcome
    assert passed[-1] == game


def test_a_shared_operative_who_takes_over_was_still_dealt_to_no_team():
    dealt = new_game(Mode.THREE)
    [operative] = dealt.players(role=Role.OPERATIVE)
    game = act(act(dealt, dealt.awaited[0], Leave()), "late", Join(None, Role.OPERATIVE))
    game = act(game, operative, TakeOver(overdue=False))
    assert game.seat(operative).team
    assert the_deal(game) == dealt


@pytest.mark.parametrize("action", [{}, {"Cheat": {}}, {"Guess": {}}, {"Pass": {}, "Resign": {}}, "Pass"])
def test_what_is_no_action_cannot_be_read(action):
    with pytest.raises(ValueError, match="validation error"):
        MOVES.validate_python([(0, "ada", action)])

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.board import Team
from engine.errors import Illegal, Reason
from engine.lobby import Lobby, Wish, rematch_lobby
from engine.seats import Role
from engine.variant import Mode
from tests.support.games import new_game

RED, BLUE, SPYMASTER, OPERATIVE = *Team, *Role


def lobby_of(mode, *wishes):
    lobby = Lobby(mode=mode)
    for number, (team, role) in enumerate(wishes):
        lobby = lobby.join(Wish(player=f"p{number}", team=team, role=role))
    return lobby


@pytest.mark.parametrize(
    ("heads", "mode"), [(2, Mode.COOP), (3, Mode.THREE), (4, Mode.CLASSIC), (9, Mode.CLASSIC)]
)
def test_the_head_count_decides_the_mode(heads, mode):
    assert lobby_of(None, *[(None, None)] * heads).mode_to_play is mode


@given(
    st.lists(st.tuples(st.sampled_from([None, *Team]), st.sampled_from([None, OPERATIVE])), max_size=8),
    st.builds(Random, st.integers()),
)
def test_each_team_gets_one_spymaster_and_an_operative_and_every_wish_is_granted(wishes, random):
    lobby = lobby_of(Mode.CLASSIC, *wishes, *[(None, None)] * 4)
    seats = lobby.seat_everyone(RED, random)
    for team in Team:
        roles = [seat.role for seat in seats if seat.team is team]
        assert roles.count(SPYMASTER) == 1
        assert OPERATIVE in roles
    for wish, seat in zip(lobby.wishes, seats, strict=True):
        assert wish.player == seat.player
        assert (wish.team or seat.team) == seat.team
        assert (wish.role or seat.role) == seat.role


def test_open_seats_are_filled_evenly_and_by_chance():
    lobby = lobby_of(None, (RED, None), (RED, None), (RED, None), *[(None, None)] * 3)
    seatings = [lobby.seat_everyone(RED, Random(seed)) for seed in range(30)]
    assert {sum(seat.team is RED for seat in seats) for seats in seatings} == {3}
    assert len({seat.player for seats in seatings for seat in seats if seat.role is SPYMASTER}) == 6


@pytest.mark.parametrize(
    ("mode", "wishes", "seat"),
    [
        (None, [], (None, SPYMASTER)),
        (None, [(None, None)], (None, OPERATIVE)),
        (Mode.COOP, [(None, OPERATIVE)] * 2, (None, SPYMASTER)),
        (Mode.CLASSIC, [(RED, SPYMASTER), (RED, OPERATIVE), (BLUE, SPYMASTER)], (BLUE, OPERATIVE)),
        (Mode.CLASSIC, [(BLUE, None)] * 4, (RED, SPYMASTER)),
        (Mode.THREE, [(RED, SPYMASTER), (None, OPERATIVE)], (BLUE, SPYMASTER)),
    ],
)
def test_the_empty_seat_is_named(mode, wishes, seat):
    with pytest.raises(Illegal) as refused:
        lobby_of(mode, *wishes).seat_everyone(RED, Random(0))
    assert refused.value.reason == Reason.SEAT_EMPTY
    assert (refused.value.team, refused.value.role) == seat


@pytest.mark.parametrize(("mode", "team"), [(Mode.CLASSIC, RED), (Mode.COOP, None)])
def test_a_spymasters_seat_holds_one(mode, team):
    with pytest.raises(Illegal, match="seat-taken"):
        lobby_of(mode, (team, SPYMASTER), (team, SPYMASTER))


def test_switching_mode_keeps_everyone():
    lobby = lobby_of(Mode.CLASSIC, (RED, SPYMASTER), (BLUE, SPYMASTER)).switch_to(Mode.COOP)
    assert [wish.role for wish in lobby.wishes] == [SPYMASTER, None]


@pytest.mark.parametrize(
    ("mode", "spymasters"),
    [(Mode.CLASSIC, {"bram", "dorte"}), (Mode.THREE, {"cleo", "bram"}), (Mode.COOP, {"bram"})],
)
def test_a_rematch_rotates_the_spymasters(mode, spymasters):
    seats = rematch_lobby(mode, new_game(mode).seats).seat_everyone(RED, Random(0))
    assert {seat.player for seat in seats if seat.role is SPYMASTER} == spymasters


def test_rematches_give_every_teammate_a_go():
    seats, led = lobby_of(Mode.COOP, *[(None, None)] * 4).seat_everyone(RED, Random(0)), []
    for _ in range(4):
        seats = rematch_lobby(Mode.COOP, seats).seat_everyone(RED, Random(0))
        led += [seat.player for seat in seats if seat.role is SPYMASTER]
    assert len(set(led)) == 4

"""Each check of guests and their browsers can fail."""

from dataclasses import replace

import pytest

from chatbot.messages.pushes import Push
from chatbot.site import pushing
from chatbot.site.board import looking, moves, tiles
from chatbot.site.screen import Visit
from chatbot.usecases.people import guests as guest_rules
from chatbot.usecases.people import merging
from engine import views
from engine.actions import MarkWord
from tests.simulation import gathering, guests
from tests.simulation.browsers import Browser
from tests.simulation.checks import GuestAstray, KeyLeaked, MoveAstray
from tests.simulation.simulation import simulate


@pytest.fixture
def trips(redis, monkeypatch):
    async def run(check, words, circle=guests.LoneGuest):
        monkeypatch.setattr(gathering, "gather", lambda world, _: [circle(world)])
        with pytest.raises(check, match=words):
            await simulate(redis, seed=1, chats=1, days=5)

    return run


def in_a_duet(world):
    return guests.Strangers(world, "duet")


def with_key(monkeypatch, key_for):
    """Have the site's boards show the key that `key_for` gives for a game and its reader's view."""
    outlook = looking.outlook

    async def too_open(context, table, player):
        view, *rest = await outlook(context, table, player)
        return replace(view, key=key_for(table.game, view)), *rest

    monkeypatch.setattr(looking, "outlook", too_open)


def key_of_another(game, view):
    return views.key_view(game, next(seat.player for seat in game.seats if seat != view.seat))


async def test_a_key_in_an_operatives_frame_is_noticed(trips, monkeypatch):
    with_key(monkeypatch, key_of_another)
    await trips(KeyLeaked, r"in a frame for \w+: .* is ")


async def test_the_other_side_of_a_duet_in_a_frame_is_noticed(trips, monkeypatch):
    with_key(monkeypatch, key_of_another)
    await trips(KeyLeaked, r"in a frame for \w+: .* is ", in_a_duet)


async def test_a_key_that_is_sent_while_face_down_is_noticed(trips, monkeypatch):
    monkeypatch.setattr(Visit, "shows_key", True)
    await trips(KeyLeaked, r"in a frame for \w+: .* is ", in_a_duet)


async def test_a_frame_in_which_only_the_agents_can_be_tapped_is_noticed(trips, monkeypatch):
    control, agents = tiles._control, []

    def only_for_agents(scene, view, card, place, _):
        return control(scene, view, card, place, [MarkWord]) if card.word in agents else None

    def note_agents(game, view):
        agents[:] = game.uncovered(game.team.agent)
        return view.key

    with_key(monkeypatch, note_agents)
    monkeypatch.setattr(tiles, "_control", only_for_agents)
    await trips(KeyLeaked, "look alike")


async def test_a_card_in_a_push_is_noticed(trips, monkeypatch):
    async def too_helpful(context, table, players, message):
        for player in players if table.game else ():
            context.work.push(player, Push(title="Try this", body=table.game.board.words[0], path=""))

    monkeypatch.setattr(guests, "SUBSCRIBES", 1)
    monkeypatch.setattr(pushing, "_push", too_helpful)
    await trips(KeyLeaked, "in a push", in_a_duet)


async def test_a_move_on_a_stale_board_that_works_is_noticed(trips, monkeypatch):
    do = Browser.do
    monkeypatch.setattr(Browser, "do", lambda *given: [do(*given), do(*given[:2], "/resign")])
    monkeypatch.setattr(moves, "_AT_ANY_STEP", ["resign"])
    await trips(MoveAstray, "the stale .* has worked", in_a_duet)


async def test_a_guest_who_will_never_be_dropped_is_noticed(trips, monkeypatch):
    monkeypatch.setattr(guest_rules, "TRIAL", 1000 * guest_rules.TRIAL)
    await trips(GuestAstray, "nothing will drop")


async def test_a_guest_who_is_dropped_too_soon_is_noticed(trips, monkeypatch):
    monkeypatch.setattr(guest_rules, "TRIAL", 1)
    await trips(GuestAstray, "is dropped too soon")


async def test_a_guest_who_is_kept_without_a_move_is_noticed(trips, monkeypatch):
    async def spare(*_):
        pass

    monkeypatch.setattr(guest_rules, "TRIAL", 1)
    monkeypatch.setattr(guest_rules, "check", spare)
    await trips(GuestAstray, "has made no move, and is kept")


async def test_a_merge_that_loses_a_game_is_noticed(trips, monkeypatch):
    async def none(*_):
        return []

    monkeypatch.setattr(guests, "MERGES", 0.5)
    monkeypatch.setattr(merging, "tables_of", none)
    await trips(GuestAstray, "has lost|still seats", in_a_duet)

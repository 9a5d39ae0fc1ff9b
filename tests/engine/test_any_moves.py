"""Random legal and illegal moves, by anyone, in every variant."""

from collections import Counter

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from engine import rules
from engine.actions import (
    Allow,
    Challenge,
    Concede,
    Cover,
    Guess,
    Insist,
    Join,
    Leave,
    MarkWord,
    Pass,
    Refuse,
    Resign,
    Skip,
    TakeOver,
    TimeOut,
)
from engine.board import Identity, Team
from engine.errors import Illegal
from engine.events import GameEnded, HandedOff, WordCovered, WordGuessed
from engine.game import Game
from engine.phase import Phase
from engine.seats import Role
from engine.variant import Coverer, Mode
from engine.views import public_view, view_for
from tests.support.games import BOARD, clue, new_game

PLAYERS = st.sampled_from(["ada", "bram", "cleo", "dorte", "eske"])
WORDS = st.sampled_from([*BOARD.words, "NOWHERE"])
ACTIONS = st.one_of(
    st.builds(Guess, WORDS),
    st.builds(MarkWord, WORDS | st.none()),
    st.builds(Cover, WORDS | st.none()),
    st.builds(Join, st.sampled_from([None, *Team]), st.sampled_from([None, *Role])),
    st.builds(Skip, st.booleans()),
    st.builds(TakeOver, st.booleans()),
    st.sampled_from([Pass(), Leave(), Challenge(), Concede(), Insist(), Allow(), Refuse(), TimeOut()]),
)
NUMBERS = st.sampled_from([None, -1, 0, 1, 2, 3, 10])


def a_legal_move(game, pick):
    seat = game.seat(game.awaited[0])
    game = game.rules.moved_by(game, seat)
    ours, theirs = (game.uncovered(team.agent) for team in (game.team, game.team.other))
    if game.phase is Phase.CLUE:
        return clue(game, pick % 4)
    if game.phase is Phase.APPROVAL:
        return [Allow(), Refuse()][pick % 2]
    if game.phase is Phase.CHALLENGE:
        return [Concede(), Insist()][pick % 2]
    if game.phase is Phase.PENALTY:
        return Cover(ours[0] if pick % 2 else None)
    if game.phase is Phase.COVER:
        return Cover(theirs[pick % len(theirs)])
    missed = game.rules.missed(game)
    words = ours if pick % 3 else [word for word in game.uncovered() if seat.team not in missed.get(word, ())]
    return Guess(words[pick % len(words)])


def sound_duet_covers(game):
    """Returns the covered words, having checked that each guess went by the other side of the key."""
    guesses = [(game.seat(event.by).team, event) for event in game.log if isinstance(event, WordGuessed)]
    assert all(guess.identity is game.board.identity(guess.word, side.other) for side, guess in guesses)
    assert len({(side, guess.word) for side, guess in guesses}) == len(guesses)
    assert game.turn <= game.variant.most_turns + 1
    misses = Counter(guess.word for _, guess in guesses if guess.identity is Identity.BYSTANDER)
    hits = [guess.word for _, guess in guesses if guess.identity is not Identity.BYSTANDER]
    return hits + [word for word, count in misses.items() if count == 2]


class AnyMoves(RuleBasedStateMachine):
    @initialize(mode=st.sampled_from(Mode), cover=st.sampled_from(Coverer), turns=st.sampled_from([2, 6]))
    def deal(self, mode, cover, turns):
        limit = {"most_turns": turns} if mode is Mode.DUET else {}  # So few that sudden death is common.
        self.game, self.saw_key = new_game(mode, cover=cover, **limit), set()
        self.played_out = None

    def attempt(self, player, action):
        before = self.game
        try:
            self.game, events = rules.apply(before, player, action)
        except Illegal:
            return
        if not isinstance(action, TimeOut | Join) and action != Cover(None):
            assert type(action) in view_for(before, player, overdue=True).actions
        logged = tuple(event for event in events if hasattr(event, "kind"))
        asked, asks = (
            (game.turn, game.phase, game.proposed, set(game.rules.guessers(game)))
            for game in (before, self.game)
        )
        assert (HandedOff() in events or GameEnded() in events) == (asked != asks)
        assert bool(events) == (self.game != before)
        assert before.outcome is None
        assert self.game.log == before.log + logged
        assert self.game.step > before.step or not logged
        for event in events:
            if isinstance(event, WordGuessed):
                assert player in before.awaited
                assert player not in self.saw_key
        for seat in before.seats:
            assert seat.team in (None, self.game.seat(seat.player).team)

    @rule(player=PLAYERS, action=ACTIONS)
    def anyone_tries_anything(self, player, action):
        self.attempt(player, action)

    @rule(player=PLAYERS, number=NUMBERS, word=WORDS | st.just("two words"), heard=st.booleans())
    def anyone_tries_a_clue(self, player, number, word, heard):
        self.attempt(player, clue(self.game, number, word, heard=heard))

    @precondition(lambda self: self.game.turn > 4)
    @rule(player=PLAYERS)
    def someone_resigns(self, player):
        self.attempt(player, Resign())

    @precondition(lambda self: self.game.awaited)
    @rule(picks=st.lists(st.integers(0, 24), min_size=1, max_size=6))
    def the_awaited_players_move(self, picks):
        for pick in picks:
            game = self.game
            if game.awaited:
                self.attempt(game.awaited[0], a_legal_move(game, pick))
                assert self.game.step > game.step

    @precondition(lambda self: self.game.challengeable)
    @rule()
    def the_opposing_spymaster_challenges(self):
        for player in self.game.players(self.game.team.other, Role.SPYMASTER):
            self.attempt(player, Challenge())

    @invariant()
    def the_game_can_be_played_to_its_end_once_empty_seats_are_filled(self):
        if self.game is self.played_out:  # The last move was refused.
            return
        game = self.played_out = self.game
        while not game.outcome:
            player = game.awaited[0] if game.awaited else f"newcomer{len(game.seats)}"
            move = a_legal_move(game, 1) if game.awaited else Join(*game.awaited_seat)
            game, before = rules.apply(game, player, move if game.proposed is None else Allow()).game, game
            assert game != before

    @invariant()
    def the_game_is_sound(self):
        game = self.game
        is_duet = game.variant.mode is Mode.DUET
        self.saw_key |= set() if is_duet else set(game.players(role=Role.SPYMASTER))
        covers = [event.word for event in game.log if isinstance(event, WordGuessed | WordCovered)]
        if is_duet:
            covers = sound_duet_covers(game)
        assert len(covers) == len(set(covers))
        assert is_duet or all(len(game.players(team, Role.SPYMASTER)) <= 1 for team in Team)
        assert (game.phase is Phase.OVER) == (game.outcome is not None)
        assert Game.model_validate_json(game.model_dump_json()) == game
        if game.outcome is None:
            assert "ZEBRA" not in covers
            assert (max if is_duet else min)(game.agents_left(team) for team in Team) > 0
            assert game.guesses_left is None or game.guesses_left > 0
            assert {card.word for card in public_view(game).cards if card.identity} == set(covers)


TestAnyMoves = AnyMoves.TestCase
TestAnyMoves.settings = settings(stateful_step_count=30)

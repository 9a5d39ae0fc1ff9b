"""What each side may see. This is the only way that a game's cards leave the engine."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from engine.board import Identity, SetClue, Team
from engine.clue import Clue
from engine.errors import Illegal, Reason
from engine.events import ClueGiven, Logged, WordCovered, WordGuessed
from engine.frozen import Frozen
from engine.game import Game, Mark
from engine.modes import RULES, Rules
from engine.outcome import Outcome
from engine.phase import Phase
from engine.rules.open_actions import OpenActions
from engine.seats import Player, Role, Seat
from engine.variant import Variant


class Card(Frozen):
    word: str
    covered: bool = False
    identity: Identity | None = None  # None while it is a secret.
    missed_by: tuple[Team, ...] = ()  # In Duet, the sides that guessed it and met a bystander.
    sides: tuple[Identity, Identity] | None = None  # After a Duet: what red's side and blue's say.

    def identity_on(self, side: Team) -> Identity | None:
        return self.sides[side is Team.BLUE] if self.sides else self.identity


class PublicView(Frozen):
    """What anyone at the table sees. Identities show once covered, and all of them at the end."""

    variant: Variant
    cards: tuple[Card, ...]
    agents_left: dict[Team, int]  # See `Rules.agents_announced`.
    seats: tuple[Seat, ...]
    team: Team
    turn: int
    step: int
    phase: Phase
    clue: Clue | None
    challengeable: bool
    guesses: int
    guesses_left: int | None
    marks: tuple[Mark, ...]
    awaited_seat: tuple[Team, Role]
    awaited: tuple[Player, ...]
    log: tuple[Logged, ...]
    outcome: Outcome | None
    turns_left: int
    is_last_chance: bool
    passing_loses: bool
    is_sudden_death: bool = False
    set_clues: tuple[SetClue, ...] = ()  # Only once the game is over.

    @property
    def rules(self) -> Rules:
        return RULES[self.variant.mode]

    @property
    def turns_unspent(self) -> int:
        """In Duet: the turns left, with the one under way."""
        return self.variant.turns_from(self.turn) - bool(self.outcome and not self.is_sudden_death)

    @property
    def is_a_word_owed(self) -> bool:
        """On a set board: whether an agent that a clue meant is still hidden. By par, all have been meant."""
        if self.variant.par is None:
            return False
        clues = [event.clue for event in self.log if isinstance(event, ClueGiven) and event.team is self.team]
        found = self.variant.starting_agents - self.agents_left[self.team]
        return sum(clue.number or 0 for clue in clues) > found or len(clues) >= self.variant.par


class KeyView(Frozen):
    """What one spymaster sees: the key, or in Duet their side of it."""

    spymaster: Player
    team: Team
    cards: tuple[Card, ...]
    proposed: Clue | None
    set_clues: tuple[SetClue, ...] = ()

    def uncovered(self, identity: Identity) -> list[str]:
        return [card.word for card in self.cards if card.identity is identity and not card.covered]


@dataclass(frozen=True)
class View:
    """All that one player may see and do."""

    public: PublicView
    seat: Seat | None  # Also one that they have left.
    key: KeyView | None
    actions: OpenActions


def view_for(game: Game, player: Player, *, overdue: bool = False) -> View:
    """Return what a player may see and do. `overdue` says that the awaited move is late."""
    return View(
        public_view(game),
        game.seat(player),
        _key(game, player),
        OpenActions(game, [player], overdue=overdue),
    )


def actions_of_anyone(game: Game) -> OpenActions:
    """Return what is open to at least one person at the table, for a message that they all read."""
    people = set(game.humans())
    one_a_seat = {(seat.team, seat.role): seat.player for seat in game.seats if seat.player in people}
    return OpenActions(game, list(one_a_seat.values()))


def public_view(game: Game) -> PublicView:
    return PublicView(
        variant=game.variant,
        cards=_public_cards(game),
        agents_left=game.rules.agents_announced(game),
        seats=tuple(seat for seat in game.seats if seat.present),
        team=game.team,
        turn=game.turn,
        step=game.step,
        phase=game.phase,
        clue=game.clue,
        challengeable=game.challengeable,
        guesses=game.guesses,
        guesses_left=game.guesses_left,
        marks=game.marks,
        awaited_seat=game.awaited_seat,
        awaited=tuple(game.awaited),
        log=game.log,
        outcome=game.outcome,
        turns_left=game.rules.turns_left(game),
        set_clues=game.board.set_clues if game.outcome else (),
        passing_loses=game.rules.passing_loses(game),
        is_sudden_death=game.rules.is_sudden_death(game),
        is_last_chance=game.rules.is_last_chance(game),
    )


def key_view(game: Game, player: Player) -> KeyView:
    """Return a player's key, or raise `Illegal` if their seat has none."""
    if key := _key(game, player):
        return key
    raise Illegal(Reason.NOT_A_SPYMASTER)


def _key(game: Game, player: Player) -> KeyView | None:
    seat = game.seat(player)
    team = game.rules.key_of(seat) if seat and seat.present else None
    if team is None:
        return None
    return KeyView(
        spymaster=player,
        team=team,
        cards=_cards(game, game.board.side(team)),
        proposed=game.proposed,
        set_clues=game.board.set_clues if team is game.board.starts else (),
    )


def _public_cards(game: Game) -> tuple[Card, ...]:
    board, covered = game.board, game.covered
    revealed = {
        event.word: event.identity for event in game.log if isinstance(event, WordGuessed | WordCovered)
    }
    cards = _cards(game, [revealed[word] if word in covered else None for word in board.words])
    if game.outcome is None:
        return cards
    if not board.back:
        return _cards(game, board.key)
    return tuple(
        card.but(sides=tuple(sides)) for card, *sides in zip(cards, board.key, board.back, strict=True)
    )


def _cards(game: Game, identities: Sequence[Identity | None]) -> tuple[Card, ...]:
    covered, missed = game.covered, game.rules.missed(game)
    return tuple(
        _card(word, word in covered, identity, missed.get(word, ()))
        for word, identity in zip(game.board.words, identities, strict=True)
    )


@lru_cache(maxsize=8192)
def _card(word: str, covered: bool, identity: Identity | None, missed_by: tuple[Team, ...]) -> Card:
    return Card(word=word, covered=covered, identity=identity, missed_by=missed_by)

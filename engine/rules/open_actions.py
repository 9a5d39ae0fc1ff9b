"""Which actions are open to a player now. It asks the rules themselves, so the two cannot disagree."""

from collections.abc import Callable, Iterator, Sequence
from collections.abc import Set as AbstractSet

from engine import actions
from engine.actions import Action
from engine.board import Team
from engine.clue import Clue, Verdict
from engine.errors import Illegal
from engine.game import Game
from engine.rules import apply
from engine.seats import Player


def _clues(game: Game, _: bool) -> list[Action]:
    opening = game.variant.opening if game.turn == 1 else None
    return [actions.GiveClue(opening or Clue(word="", number=max(1, game.variant.least_number)), Verdict())]


def _covers(game: Game, _: bool) -> list[Action]:
    return [actions.Cover(word) for team in Team for word in game.uncovered(team.agent)[:1]]


def _just(action: Action) -> Callable[[Game, bool], list[Action]]:
    return lambda *_: [action]


# For each kind, what to try: given the game, and whether its awaited move is overdue.
_EXAMPLES: dict[type[Action], Callable[[Game, bool], list[Action]]] = {
    actions.GiveClue: _clues,
    actions.TakeBack: _just(actions.TakeBack()),
    actions.Cover: _covers,
    actions.Guess: _just(actions.MarkWord(None)),  # Whoever may mark may guess.
    actions.MarkWord: _just(actions.MarkWord(None)),
    actions.Pass: _just(actions.Pass()),
    actions.Challenge: _just(actions.Challenge()),
    actions.Concede: _just(actions.Concede()),
    actions.Insist: _just(actions.Insist()),
    actions.Allow: _just(actions.Allow()),
    actions.Refuse: _just(actions.Refuse()),
    actions.Resign: _just(actions.Resign()),
    actions.Leave: _just(actions.Leave()),
    actions.Join: _just(actions.Join()),
    actions.Skip: lambda _, overdue: [actions.Skip(overdue)],
    actions.TakeOver: lambda _, overdue: [actions.TakeOver(overdue)],
    actions.StandIn: lambda _, overdue: [actions.StandIn(overdue)],
}


class OpenActions(AbstractSet[type[Action]]):
    """The kinds of action that the rules would take from one of these players. Each is tried when asked."""

    def __init__(self, game: Game, players: Sequence[Player], *, overdue: bool = False) -> None:
        self._game, self._players, self._overdue = game, players, overdue

    def __contains__(self, kind: object) -> bool:
        examples = next(
            (make(self._game, self._overdue) for each, make in _EXAMPLES.items() if each is kind), []
        )
        return any(self._is_legal(player, action) for player in self._players for action in examples)

    def __iter__(self) -> Iterator[type[Action]]:
        return (kind for kind in _EXAMPLES if kind in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def _is_legal(self, player: Player, action: Action) -> bool:
        try:
            apply(self._game, player, action)
        except Illegal:
            return False
        return True

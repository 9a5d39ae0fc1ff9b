"""Games for tests of the rules, on a board that is drawn as text."""

from functools import cache

import pytest

from engine import referee, rules
from engine.actions import GiveClue, Guess
from engine.board import Board, Identity, Team
from engine.clue import Clue
from engine.errors import Illegal
from engine.game import Game
from engine.packs import BUILT_IN
from engine.packs.loader import lexicon
from engine.seats import Role, Seat
from engine.variant import Mode, Variant

DRAWN = """
    r:APPLE   r:BEAR    r:CANDLE  r:DRUM    r:EAGLE
    r:FLUTE   r:GRAPE   r:HOTEL   r:INK     b:JAM
    b:KITE    b:LEMON   b:MOON    b:NEST    b:OTTER
    b:PIANO   b:QUEEN   -:ROSE    -:SHIP    -:TIGER
    -:URN     -:VAN     -:WOLF    -:YARN    x:ZEBRA
"""
_IDENTITIES = dict(zip("rb-x", Identity, strict=True))
_CARDS = {card[2:]: _IDENTITIES[card[0]] for card in DRAWN.split()}
BOARD = Board(
    words=tuple(_CARDS), key=tuple(_CARDS.values()), starts=Team.RED, cover_order=tuple(range(24, -1, -1))
)
# Red's side, and then blue's: an agent, a bystander or an assassin.
DUET_DRAWN = """
    aa:APPLE  aa:BEAR   aa:CANDLE a-:DRUM   a-:EAGLE
    a-:FLUTE  a-:GRAPE  a-:HOTEL  ax:INK    -a:JAM
    -a:KITE   -a:LEMON  -a:MOON   -a:NEST   xa:OTTER
    x-:PIANO  -x:QUEEN  --:ROSE   --:SHIP   --:TIGER
    --:URN    --:VAN    --:WOLF   --:YARN   xx:ZEBRA
"""
_FRONT, _BACK = (
    tuple(_IDENTITIES.get(card[place], side.agent) for card in DUET_DRAWN.split())
    for place, side in enumerate(Team)
)
DUET_BOARD = BOARD.but(key=_FRONT, back=_BACK)
RED, BLUE = ([word for word, who in _CARDS.items() if who is team.agent] for team in Team)
SEATS = {
    Mode.CLASSIC: "ada red spymaster, bram red operative, cleo blue spymaster, dorte blue operative",
    Mode.THREE: "ada red spymaster, bram - operative, cleo blue spymaster",
    Mode.COOP: "ada red spymaster, bram red operative",
    Mode.DUET: "ada red operative, bram blue operative",
}


def new_game(mode=Mode.CLASSIC, board=None, **variant):
    if mode is Mode.DUET:
        board, variant = board or DUET_BOARD, {"most_turns": 9, "assassins": 3} | variant
    seats = [
        Seat(player=player, team=None if team == "-" else Team(team), role=Role(role))
        for player, team, role in map(str.split, SEATS[mode].split(","))
    ]
    return Game.begin(Variant(mode=mode, **variant), board or BOARD, seats)


def act(game, player, *actions):
    for action in actions:
        game = rules.apply(game, player, action).game
    return game


@cache
def _verdict(word, showing):
    return referee.judge(word, showing, lexicon(BUILT_IN["en"]))


def clue(game, number=1, word="hint", **more):
    return GiveClue(Clue(word=word, number=number), _verdict(word, tuple(game.uncovered())), **more)


def turn(game, number, *words):
    """Whoever is awaited gives a clue, and guesses."""
    game = act(game, game.awaited[0], clue(game, number))
    return act(game, game.awaited[0], *map(Guess, words))


def refusal(game, player, action):
    with pytest.raises(Illegal) as refused:
        rules.apply(game, player, action)
    return refused.value.reason

"""What the story of a finished game tells, and when a clue can be taken back."""

from random import Random

import pytest

from engine import rules
from engine.actions import Challenge, Concede, GiveClue, Guess, Insist, MarkWord, Pass, Resign, TakeBack
from engine.board import Identity, Team
from engine.clue import Clue, Ruling, Verdict
from engine.errors import Illegal, Reason
from engine.game import Game
from engine.modes import RULES
from engine.phase import Phase
from engine.replay import rewound
from engine.seats import Role, Seat
from engine.story import Twist, could_have_meant, story_of
from engine.variant import Coverer, Mode
from engine.views import public_view

WORDS = [f"W{number}" for number in range(25)]
SEATS = {"ada": "red spymaster", "bram": "red operative", "cleo": "blue spymaster", "dorte": "blue operative"}


class Play:
    """A game that red starts."""

    def __init__(self, mode=Mode.CLASSIC, **seats):
        variant, seats = RULES[mode].variant(Coverer.BOT), seats or SEATS
        boards = (RULES[mode].deal(WORDS, variant, Random(seed)) for seed in range(9))
        seated = [
            Seat(player=who, team=Team(at.split()[0]), role=Role(at.split()[1])) for who, at in seats.items()
        ]
        self.game = Game.begin(variant, next(board for board in boards if board.starts is Team.RED), seated)
        self.red, self.blue, self.bystanders, [self.assassin] = map(self.game.uncovered, Identity)

    def do(self, player, *actions):
        for action in actions:
            self.game = rules.apply(self.game, player, action).game

    def turn(self, clue, *words):
        """The team on turn guesses these words, and then passes if it still can."""
        self.do(self.game.awaited[0], GiveClue(Clue(word=clue, number=9), Verdict()))
        self.do(self.game.awaited[0], *map(Guess, words))
        if words and self.game.phase is Phase.GUESS:
            self.do(self.game.awaited[0], Pass())

    def story(self, meanings=None):
        return story_of(public_view(self.game), meanings or {})

    def refuses(self, player):
        with pytest.raises(Illegal) as refusal:
            self.do(player, TakeBack())
        return refusal.value.reason


def test_each_clue_has_what_it_meant_and_found_and_the_best_found_most_with_fewest_misses():
    play = Play()
    play.turn("ONE", *play.red[:2], play.bystanders[0])
    play.turn("TWO", *play.blue[:2])
    play.turn("THREE", play.red[2], play.assassin)
    story = play.story({(0, "ada"): play.red[1:4], (1, "ada"): play.red})
    first, second, _ = story.episodes
    assert (first.found, first.missed, first.found_later) == (play.red[:2], play.red[2:4], [play.red[2]])
    assert (second.meant, story.best) == ((), second)
    assert (story.moment.twist, story.moment.event.by) == (Twist.ASSASSIN, "bram")
    assert story.moment.episode.given.clue.word == "THREE"
    assert could_have_meant(public_view(play.game), story.episodes[2]) == play.red[2:]


@pytest.mark.parametrize(
    ("turns", "twist", "by", "word"),
    [
        (lambda p: [p.red], Twist.LAST_AGENT, "bram", lambda p: p.red[-1]),
        (lambda p: [p.red[:8], p.red[8:]], Twist.GIFT, "dorte", lambda p: p.red[-1]),
        (lambda p: [p.red[:1], p.blue[:3], p.red[1:]], Twist.LEAD, "bram", lambda p: p.red[4]),
    ],
)
def test_the_deciding_moment_of_a_team_game(turns, twist, by, word):
    play = Play()
    for words in turns(play):
        play.turn("CLUE", *words)
    moment = play.story().moment
    assert (moment.twist, moment.event.by, moment.event.word) == (twist, by, word(play))


def test_a_co_op_game_that_runs_out_was_decided_by_its_last_miss_or_else_by_a_cover():
    for misses, twist in ((1, Twist.LAST_MISS), (0, Twist.COVER)):
        play = Play(Mode.COOP, ada="red spymaster", bram="red operative")
        for word in [*play.bystanders[:misses], *play.red][:8]:
            play.turn("CLUE", word)
        assert play.story().moment.twist is twist


def test_a_game_that_is_given_up_has_no_moment_and_void_clues_are_left_out():
    play = Play()
    play.turn("SLIP")
    play.do("ada", TakeBack())
    play.turn("MEANT", play.red[0])
    play.do("cleo", Resign())
    story = play.story()
    assert (story.moment, [(each.number, each.given.clue.word) for each in story.episodes]) == (
        None,
        [(1, "MEANT")],
    )


def test_a_clue_that_is_conceded_after_guesses_keeps_them_and_is_never_the_best():
    play = Play()
    play.turn("FOUL")
    play.do("bram", *map(Guess, play.red[:2]))
    play.do("cleo", Challenge())
    play.do("ada", Concede())
    play.do("cleo", Resign())
    story = play.story()
    assert ([each.found for each in story.episodes], story.best) == ([play.red[:2]], None)


def test_a_rewound_game_shows_the_key_only_when_asked():
    play = Play()
    play.turn("CLUE", play.red[0], play.assassin)
    hidden, shown = (public_view(rewound(play.game, 2, with_key=key)).cards for key in (False, True))
    assert [card.word for card in hidden if card.identity] == [play.red[0]]
    assert [card.word for card in shown if card.covered or not card.identity] == [play.red[0]]


def test_a_clue_can_be_taken_back_once_a_turn_by_its_giver():
    play = Play()
    assert play.refuses("ada") is Reason.NO_CLUE_OF_YOURS
    play.turn("ONE")
    assert {play.refuses(player) for player in ("bram", "cleo")} == {Reason.NO_CLUE_OF_YOURS}
    play.do("ada", TakeBack())
    assert (play.game.turn, play.game.awaited, play.game.clue) == (1, ["ada"], None)
    play.turn("TWO")
    assert play.refuses("ada") is Reason.TAKEN_BACK_ALREADY
    play.do("bram", Guess(play.bystanders[0]))
    play.turn("THREE")
    play.do("cleo", TakeBack())


@pytest.mark.parametrize(
    "acts",
    [
        lambda p: [("bram", MarkWord(p.red[0])), ("bram", MarkWord(None))],
        lambda p: [("bram", MarkWord(p.red[0], against=True))],
        lambda p: [("bram", Guess(p.red[0]))],
        lambda p: [("cleo", Challenge())],
        lambda p: [("cleo", Challenge()), ("ada", Insist())],
    ],
)
def test_a_clue_that_someone_has_acted_on_stays(acts):
    play = Play()
    play.turn("ONE")
    for player, action in acts(play):
        play.do(player, action)
    assert play.refuses("ada") is Reason.CLUE_IN_USE


def test_a_clue_for_the_ai_and_an_invalid_clue_stay():
    play = Play(Mode.COOP, ada="red spymaster", **{"ai-1": "red operative"})
    play.turn("ONE")
    assert play.refuses("ada") is Reason.CLUE_WAS_READ
    play = Play()
    play.do(
        "ada", GiveClue(Clue(word="W1", number=1), Verdict(ruling=Ruling.FORBIDDEN, word="W1"), heard=True)
    )
    assert play.refuses("ada") is Reason.NO_CLUE_OF_YOURS


def test_a_player_is_for_a_word_or_against_it_and_each_kind_has_its_own_limit():
    play = Play()
    play.turn("ONE")
    play.do("bram", *map(MarkWord, play.red[:4]), *(MarkWord(word, against=True) for word in play.red[3:]))
    marks = {against: [m.word for m in play.game.marks if m.against is against] for against in (False, True)}
    assert marks == {False: play.red[:3], True: play.red[5:]}

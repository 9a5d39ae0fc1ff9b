"""What the setters share: how many agents each clue means, and putting the chosen words on a board."""

from collections.abc import Iterable, Sequence
from random import Random

from engine.board import SIZE, Board, Identity, SetClue, deal
from engine.clue import Ruling
from engine.referee import judge
from engine.referee.lexicon import Lexicon
from engine.variant import Variant


def clue_sizes(variant: Variant, difficulty: float, random: Random, count: int | None = None) -> list[int]:
    """Split the agents among `count` clues: usually three, or four for over ten. Harder boards are uneven."""
    agents = variant.starting_agents
    count = count or max(1, min(3 if agents <= 10 else 4, agents // max(2, variant.least_number)))
    sizes = [(agents + place) // count for place in range(count)]
    if random.random() < difficulty - 0.3 and sizes[0] > max(2, variant.least_number) and sizes[-1] < 4:
        sizes[0], sizes[-1] = sizes[0] - 1, sizes[-1] + 1
    return sizes


def is_allowed(clue: str, words: Sequence[str], lexicon: Lexicon) -> bool:
    return judge(clue, words, lexicon).ruling is Ruling.ALLOWED


def wrong_words(
    clues: Sequence[SetClue], far: Iterable[str], others: Iterable[str], variant: Variant, lexicon: Lexicon
) -> list[str]:
    """Return the assassins, from the `far` words, and then the first `others` that the referee allows.

    The list is empty if there are too few.
    """
    picked: list[str] = []
    for source, total in ((far, variant.assassins), (others, SIZE - variant.starting_agents)):
        for word in source:
            is_wanted = len(picked) < total and word not in picked
            if is_wanted and all(is_allowed(each.clue, [word], lexicon) for each in clues):
                picked.append(word)
        if len(picked) < total:
            return []
    return picked


def laid_out(variant: Variant, clues: Sequence[SetClue], wrong: Sequence[str], random: Random) -> Board:
    """Deal a key, and put the clues' agents and the `wrong_words` in its places."""
    ours = [word for each in clues for word in each.words]
    board, assassins, rest = (
        deal([*ours, *wrong], variant, random),
        list(wrong[: variant.assassins]),
        list(wrong[variant.assassins :]),
    )
    random.shuffle(ours)
    random.shuffle(rest)
    piles = {board.starts.agent: ours, Identity.ASSASSIN: assassins}
    return board.but(words=tuple(piles.get(who, rest).pop() for who in board.key), set_clues=tuple(clues))

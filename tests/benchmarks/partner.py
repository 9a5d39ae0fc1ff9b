"""The AI's clues checked, and its speed: `OMP_NUM_THREADS=1 python -m tests.benchmarks.partner`.

Each board is a co-op game after up to six turns of random play. Wall time well above CPU time means that
the machine was busy. The check for foreign clues needs wordfreq, which is in the `builder` extra. It lists
suspects, for a reader to judge: a loanword or a name can be one and still be a fair clue.
"""

import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from importlib.util import find_spec
from multiprocessing import get_context
from random import Random
from statistics import median, quantiles

from engine.actions import GiveClue, Guess, Pass
from engine.board import Identity
from engine.clue import Clue, Ruling, Verdict
from engine.packs import BUILT_IN
from engine.packs.loader import lexicon, listener, repertoire
from engine.partner import operative
from engine.partner.spymaster import clue_for
from engine.phase import Phase
from engine.referee import judge
from engine.views import key_view, public_view
from tests.benchmarks.stranger_games import act, new_game

BOARDS = 1000
MOST_TURNS = 6
FRESH_STARTS = 5
NEIGHBOURS = ("en", "nl", "da", "de", "fr", "es", "it")


def timed(function, *arguments):
    """The result, and the wall and CPU time in milliseconds."""
    wall, cpu = time.perf_counter(), time.process_time()
    result = function(*arguments)
    return result, (1000 * (time.perf_counter() - wall), 1000 * (time.process_time() - cpu))


def random_turn(language, game, random):
    """It often leaves words of its clue unfound, which the operative must then weigh at every guess."""
    own, bystanders = game.uncovered(game.team.agent), game.uncovered(Identity.BYSTANDER)
    word = random.choice(listener(BUILT_IN[language]).entry(random.choice(own))[0])
    game = act(game, GiveClue(Clue(word=word, number=min(2, len(own))), Verdict()))
    for guess in random.sample(own + bystanders[:2], 2):
        if game.phase is Phase.GUESS:
            game = act(game, Guess(guess))
    return act(game, Pass()) if game.phase is Phase.GUESS else game


def under_way(language, random):
    game = new_game(language, random)
    for _ in range(random.randint(0, MOST_TURNS)):
        if (later := random_turn(language, game, random)).outcome:
            break
        game = later
    return game


def play(language, boards):
    """Every clue, those that the referee does not allow, and the times of the clues and the first guesses."""
    clues, refused, clue_times, guess_times = [], [], [], []
    for number in range(boards):
        random = Random(f"partner {language} {number}")
        game = under_way(language, random)
        key, view = key_view(game, game.awaited[0]), public_view(game)
        (clue, _), took = timed(clue_for, repertoire(BUILT_IN[language]), key, view, random)
        clues.append(clue.word)
        clue_times.append(took)
        # As the chat shows it, not as the spymaster checked it.
        if (
            judge(clue.word.upper(), game.uncovered(), lexicon(BUILT_IN[language])).ruling
            is not Ruling.ALLOWED
        ):
            refused.append(clue.word)
        view = public_view(act(game, GiveClue(clue, Verdict())))
        guess_times.append(timed(operative.move, listener(BUILT_IN[language]), view)[1])
    return clues, refused, clue_times, guess_times


def suspects(language, clues):
    """Clues that are ten times commoner in another language. The spymaster goes by a dictionary instead."""
    from wordfreq import zipf_frequency

    def is_suspect(word):
        elsewhere = max(zipf_frequency(word, other) for other in NEIGHBOURS if other != language)
        return elsewhere - zipf_frequency(word, language) >= 1

    return [word for word in clues if is_suspect(word)]


def listed(words):
    counted = [word if seen == 1 else f"{word} ×{seen}" for word, seen in sorted(Counter(words).items())]
    return f"{len(words)} of {BOARDS}" + (f" ({', '.join(counted)})" if words else "")


def spread(times):
    return "; ".join(
        f"{clock} median {median(each):.1f} ms, 95th percentile {quantiles(each, n=20)[-1]:.1f} ms"
        for clock, each in zip(("wall", "CPU"), zip(*times, strict=True), strict=True)
    )


def first_use(language):
    random = Random(0)
    game = new_game(language, random)
    key, view = key_view(game, game.awaited[0]), public_view(game)
    return timed(lambda: clue_for(repertoire(BUILT_IN[language]), key, view, random))[1]


def in_a_fresh_process(function, *arguments):
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def main():
    for language in BUILT_IN.with_partner:
        wall, cpu = zip(*(in_a_fresh_process(first_use, language) for _ in range(FRESH_STARTS)), strict=True)
        print(f"{language} first use: wall median {median(wall):.0f} ms; CPU median {median(cpu):.0f} ms")
        clues, refused, clue_times, guess_times = play(language, BOARDS)
        print(language, "clue:", spread(clue_times))
        print(language, "guess:", spread(guess_times))
        print(language, "not allowed:", listed(refused))
        foreign = listed(suspects(language, clues)) if find_spec("wordfreq") else "needs the `builder` extra"
        print(language, "perhaps foreign:", foreign, flush=True)


if __name__ == "__main__":
    main()

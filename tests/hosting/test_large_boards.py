"""The engine command on boards of the most words that it permits."""

import json
import subprocess
import sys
import tracemalloc
from random import Random

import pytest

from chatbot.hosting.engine_command import MOST_WORDS
from engine.packs import BUILT_IN
from tests.hosting.test_json_lines import answers

# It answers as the command does, and after each answer reports its peak memory in KB.
CAPPED = """
import io, resource, sys
resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))
from chatbot.support.tuning import tune
tune()
from chatbot.hosting.engine_command import serve
for line in sys.stdin.buffer:
    serve(io.BytesIO(line), sys.stdout.buffer)
    print(open("/proc/self/status").read().partition("VmHWM:")[2].split()[0], file=sys.stderr)
"""


def board(seed, size=MOST_WORDS, lang="en"):
    return Random(seed).sample(BUILT_IN[lang].deck, size)


def clue(own, opposing=(), lang="en"):
    return {"ask": "clue", "lang": lang, "own": own, "opposing": opposing}


def guess(words, lang="en"):
    return {"ask": "guess", "lang": lang, "words": words, "clue": "batman", "count": 3}


def under_the_cap(questions):
    lines = "\n".join(map(json.dumps, questions))
    done = subprocess.run([sys.executable, "-c", CAPPED], input=lines, text=True, capture_output=True)
    assert done.returncode == 0, done.stderr
    assert ["error" in json.loads(line) for line in done.stdout.splitlines()] == [False] * len(questions)
    return list(map(int, done.stderr.split()))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux keeps to the cap")
def test_the_largest_questions_fit_in_1_gb_however_many_there_are():
    random = Random(0)
    worst = [clue(board(0, 9, lang), lang=lang) for lang in BUILT_IN.with_partner]  # Each stays loaded.
    unknown = ["".join(random.choices("qxzvkj", k=100)) for _ in range(MOST_WORDS)]
    for lang, words in [("en", board(0)), ("de", board(0, lang="de")), ("en", unknown)]:
        worst += [clue(words[:own], words[own:], lang) for own in (MOST_WORDS, 11, 1)]
        worst += [guess(words, lang), {"ask": "verdict", "lang": lang, "words": words, "clue": "waterfall"}]
    worst.append(clue(unknown[:1], board(0)[1:]))
    peaks = under_the_cap([*worst, *(guess(board(seed)) for seed in range(1, 49))])
    assert peaks[-1] - peaks[-20] < 60_000  # Keeping each of those boards would take over 200 MB.


@pytest.mark.parametrize("own", [1, 11, MOST_WORDS])
def test_a_clues_memory_grows_no_faster_than_its_board(own):
    answers(clue(board(0, 9)))  # This loads the pack.
    peaks = []
    for size in (MOST_WORDS // 4, MOST_WORDS):
        words = board(own, size)
        tracemalloc.start()
        answers(clue(words[:own], words[own:]))
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] < 4 * peaks[0]


@pytest.mark.parametrize("own", [12, 200, MOST_WORDS])
def test_the_order_of_many_own_words_does_not_matter(own):
    words = board(1)
    first, second = answers(clue(words[:own], words[own:]), clue(words[:own][::-1], words[own:]))
    assert first == second


def test_own_words_beyond_the_plan_are_no_danger_and_no_clue():
    unknown = [f"xqzvkj{number}" for number in range(30)]
    instruments = ["GUITAR", "BANJO", "VIOLIN", "CELLO", "HARP", "UKULELE", "PIANO", "FLUTE", "TRUMPET"]
    own = [*unknown, *instruments, "DRUM", "TUBA", "CLARINET", "OBOE", "MUSIC", "INSTRUMENT", "ORCHESTRA"]
    [idea] = answers(clue(own))
    assert idea["count"] >= 3
    assert not set(idea["targets"]) & set(unknown)
    [ruling] = answers({"ask": "verdict", "lang": "en", "words": own, "clue": idea["clue"]})
    assert ruling["verdict"] == "allowed"

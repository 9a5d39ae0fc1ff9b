import json
from io import BytesIO

import pytest

from chatbot.hosting.engine_command import serve

VERDICT = {"ask": "verdict", "lang": "nl", "words": ["Huis", "Val"], "clue": "valpartij"}
GUESS = {"ask": "guess", "lang": "en", "words": ["desk", "Whale", "tax", "WAVE"], "clue": "ocean", "count": 2}
CLUE = {
    "ask": "clue",
    "lang": "da",
    "own": ["Guitar", "KLAVER"],
    "opposing": ["hest"],
    "bystanders": [],
    "assassins": ["bil"],
}


def answers(*questions):
    sink = BytesIO()
    serve(BytesIO(b"\n".join(q if isinstance(q, bytes) else json.dumps(q).encode() for q in questions)), sink)
    return [json.loads(line) for line in sink.getvalue().splitlines()]


def test_a_verdict_names_the_word_as_it_was_sent():
    assert answers(VERDICT, VERDICT | {"clue": "valuta"}, VERDICT | {"clue": "rode wijn"}) == [
        {"verdict": "forbidden", "word": "Val"},
        {"verdict": "allowed", "word": None},
        {"verdict": "doubtful", "word": None},
    ]


def test_a_guess_ranks_every_word_as_it_was_sent():
    read, unread = answers(GUESS, GUESS | {"clue": "xqzvkj"})
    assert set(read["guesses"]) == set(read["ranking"][:2]) == {"Whale", "WAVE"}
    assert sorted(read["ranking"]) == sorted(unread["ranking"]) == sorted(GUESS["words"])
    assert unread["guesses"] == []


def test_a_guess_says_what_the_clue_was_read_as():
    asked = GUESS | {"words": ["DRESS", "TRUNK", "SOAP"], "count": 1}
    found = answers(*(asked | {"clue": clue} for clue in ("elefant", "Elephant", "xqzvkj")))
    assert [(each["read_as"], each["guesses"]) for each in found] == [
        (["elephant"], ["TRUNK"]),
        ([], ["TRUNK"]),
        ([], []),
    ]


def test_a_clue_names_its_targets_as_they_were_sent():
    first, second = answers(CLUE, CLUE | {"used": [answers(CLUE)[0]["clue"]]})
    assert first["count"] == 2
    assert set(first["targets"]) == {"Guitar", "KLAVER"}
    assert second["clue"] != first["clue"]


def test_the_deck():
    assert "AVALANCHE" in answers({"ask": "deck", "lang": "en"})[0]["words"]


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        (b"{broken", "Invalid JSON"),
        (b"\xff", "Invalid JSON"),
        (b"", "Invalid JSON"),
        ([], "object"),
        ({"ask": "dance"}, "dance"),
        (VERDICT | {"lang": "xx"}, "lang: the languages are en, nl, da, de"),
        (VERDICT | {"words": []}, "words: "),
        (VERDICT | {"words": ["val", "VAL"]}, "repeated"),
        (GUESS | {"count": 10}, "count: "),
        (GUESS | {"count": True}, "count: "),
        (CLUE | {"own": []}, "own: "),
        (CLUE | {"opposing": ["guitar"]}, "repeated"),
        (VERDICT | {"clue": " "}, "clue: "),
        (VERDICT | {"clue": "x" * 200_000}, "64 KB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_line_gets_an_error_and_the_next_is_answered(question, cause):
    error, verdict = answers(question, VERDICT)
    assert cause in error["error"]
    assert verdict["word"] == "Val"

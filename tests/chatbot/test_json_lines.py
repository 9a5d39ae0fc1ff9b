import json
from io import BytesIO

import pytest

from chatbot.frontends.json_lines import serve

VERDICT = {"ask": "verdict", "lang": "nl", "words": ["Huis", "Val"], "clue": "valpartij"}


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
        (VERDICT | {"lang": "de"}, "lang: the languages are en, nl, da"),
        (VERDICT | {"words": []}, "words: "),
        (VERDICT | {"words": ["val", "VAL"]}, "repeated"),
        (VERDICT | {"clue": " "}, "clue: "),
        (VERDICT | {"clue": "x" * 200_000}, "64 KB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_line_gets_an_error_and_the_next_is_answered(question, cause):
    error, verdict = answers(question, VERDICT)
    assert cause in error["error"]
    assert verdict["word"] == "Val"

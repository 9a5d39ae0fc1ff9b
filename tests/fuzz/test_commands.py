from contextlib import suppress

import pytest
from hypothesis import assume, given, note
from hypothesis import strategies as st

from chatbot.chat.grammar import Verb, parse
from chatbot.messages.refusal import Refusal
from chatbot.parsing.clues import LONGEST_CLUE, read_clue
from chatbot.parsing.durations import LONGEST, SHORTEST, read_duration
from chatbot.parsing.times import read_hours, read_zone
from chatbot.usecases.people.quiet_hours import zone_of
from engine.packs import BUILT_IN
from tests.fuzz.arguments import arguments_of
from tests.fuzz.effort import examples
from tests.fuzz.scene import PLACES

WHO = st.integers(0, 4)
EVERY_VERB = st.tuples(*(st.tuples(st.just(verb), WHO, arguments_of(verb)) for verb in Verb))


@pytest.mark.parametrize("place", PLACES)
@examples(1)
@given(commands=EVERY_VERB)
async def test_the_bot_takes_every_verb_with_any_argument(scene, commands):
    assume(sum(who > 0 for _, who, _ in commands) > len(Verb) / 2)  # The first examples are the tamest.
    for verb, who, argument in commands:
        await scene.reset()
        note(f"{who} says /{verb} {argument!r}")
        await scene.say(who, f"/{verb} {argument}")


@pytest.mark.parametrize("place", ["private"])
@examples(8)
@given(who=WHO, text=arguments_of(Verb.CLUE) | arguments_of(Verb.GUESS))
async def test_the_bot_takes_any_plain_text_in_private(scene, who, text):
    await scene.reset()
    await scene.say(who, text)


@examples(100)
@given(st.one_of(*map(arguments_of, (Verb.CLUE, Verb.SNOOZE, Verb.QUIET, Verb.TIMEZONE))))
def test_an_argument_is_read_within_its_limits_or_refused(text):
    assert parse(f"/clue {text}").verb is Verb.CLUE
    with suppress(Refusal):
        clue = read_clue(text, list(BUILT_IN.values()))
        assert 0 < len(clue.word) <= 3 * LONGEST_CLUE  # Capitals can be longer.
    with suppress(Refusal):
        assert SHORTEST <= read_duration(text) <= LONGEST
    with suppress(Refusal):
        assert all(0 <= minute < 1440 for minute in read_hours(text))
    with suppress(Refusal):
        assert zone_of(read_zone(text))

"""A client can send any data as a press, whatever buttons it was shown."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chatbot.chat.grammar import Verb
from chatbot.messages.buttons import DATA_LIMIT, Order
from tests.fuzz.arguments import anything, arguments_of, spliced
from tests.fuzz.effort import examples

FELT = "thistable0"
commands = st.one_of(*(arguments_of(verb).map(f"/{verb} ".__add__) for verb in Verb))
orders = st.builds(
    Order,
    commands,
    st.sampled_from([FELT, FELT, None, "gone"]),
    st.sampled_from([None, 1, 0, 999_999]),
    st.sampled_from([None, None, 1, 2]),
)
forged = orders.map(Order.encode)


@pytest.mark.parametrize("place", ["game", "solo"])
@examples(20)
@given(who=st.integers(0, 4), data=st.one_of(forged, spliced(forged), anything))
async def test_any_press_is_answered(scene, who, data):
    await scene.reset()
    sent = data.replace(FELT, scene.table.id).encode(errors="replace")[:DATA_LIMIT]
    await scene.press(who, sent.decode(errors="ignore"))


@examples(60)
@given(forged | spliced(forged))
def test_data_that_is_read_means_the_same_when_written_again(data):
    if order := Order.decode(data):
        assert Order.decode(order.encode()) == order._replace(step=order.step or None)

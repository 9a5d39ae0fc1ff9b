"""The limit of every retry and every piece of work."""

from typing import NamedTuple

from chatbot.messages.platform import Outage, ServiceDown

# An item's failed tries are counted apart: calls that the chat service failed, and faults on our side.
TRIES = 6  # Failed calls for one item, before it is set aside.
PLAIN_FROM = 3  # After this many of them, a message goes without its picture, and an edit as a new post.
OWN_FAULTS = 6  # Faults on our side for one item. A lapsed lease or a try that takes too long is one.
OWN_ERROR = 2  # An error in our code counts as this many, since trying again seldom mends one.
HOPELESS_FROM = TRIES + OWN_FAULTS  # After this many, setting the item aside has kept failing too.
RETRY_GAP = 0.5  # Seconds before the second try. Each later gap is that much longer.
LONGEST_TRY = 75  # Seconds. A lease is renewed for as long as a try lasts, so this is what ends one.
LONGEST_BACK_OFF = 30  # Seconds between tries while a chat service is down.
LONGEST_PROBE = 10  # Seconds for a chat service to show that it is up.
CHATS_FAILING = 3  # So many that fail even plainly, with no success in between, show that it is not.
LONGEST_DOUBT = 20  # Waits, of about eight minutes in all. After them, those failures count again.
THINKING_TRIES = 3  # For one question to the AI. They all fit in one of the item's tries.
LONGEST_THOUGHT = 20  # Seconds for one of those.


class Patience(NamedTuple):
    """How often and how soon a queue's items are tried again after a fault on our side."""

    own_faults: int  # So many set an item aside.
    gap: float  # Seconds after an error in our code, for each fault so far.


FOR_AN_ANSWER = Patience(OWN_FAULTS, 0)  # Its sender waits to hear that it has failed.
# Past `OWN_FAULTS` a message is tried plainly before it is given up, since its picture may be the cause.
FOR_A_MESSAGE = Patience(OWN_FAULTS + 2 * OWN_ERROR, RETRY_GAP)


def back_off(outage: Outage, count: int) -> float:
    """Return the seconds to wait when an outage is met for the `count`th time in a row, from 0."""
    if isinstance(outage, ServiceDown):
        return max(outage.seconds, min(outage.seconds * float(1 << min(count, 10)), LONGEST_BACK_OFF))
    return outage.seconds

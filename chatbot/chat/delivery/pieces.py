"""Fitting a message to what its chat service takes in one call."""

from chatbot.chat.posts.board import WhyInWords, in_words
from chatbot.language.catalogue import Catalogue
from chatbot.messages.buttons import Keyboard
from chatbot.messages.outgoing import Post, Secret
from chatbot.messages.platform import Platform
from chatbot.messages.text import lines, plain, split

MOST_PIECES = 3  # What needs more goes as a file.
MOST_BUTTONS = 100
LONGEST_CAPTION = 200


def pieces_of(message: Post | Secret, platform: Platform) -> list[Post | Secret]:
    """Return the messages to send for this one. The last has its buttons and its slot."""
    message = message.but(buttons=_capped(message.buttons))
    texts = platform.pieces(message.text)
    if len(texts) <= 1 and (message.picture is None or platform.fits_a_picture(message.text)):
        return [message]
    bare = message.but(text=(), picture=None, buttons=(), notify=False, slot=None, edit=False, reminds_of=())
    if isinstance(bare, Post):
        bare = bare.but(cause=None)  # Or a flood's replies would push its pieces out.
    if len(texts) > MOST_PIECES:
        pieces = [bare.but(text=split(message.text, LONGEST_CAPTION)[0], document=plain(message.text))]
    else:
        pieces = [bare.but(text=text) for text in texts]
    pieces[0] = pieces[0].but(notify=message.notify)
    pieces[-1] = pieces[-1].but(buttons=message.buttons, slot=message.slot, reminds_of=message.reminds_of)
    picture = bare.but(picture=message.picture, slot=message.slot and f"{message.slot}:picture")
    return [picture, *pieces] if message.picture else pieces


def plainer(message: Post | Secret, say: Catalogue, why: WhyInWords) -> Post | Secret:
    """Return a message that keeps failing in its simplest form: new, and with no picture or file."""
    if message.document:
        message = message.but(text=lines(message.text, say("file-not-sent")))
    return in_words(say, message, why).but(edit=False, document=None)


def _capped(buttons: Keyboard) -> Keyboard:
    """Drop rows from the middle until they fit. The last row, with the way onward, stays."""
    rows = list(buttons)
    while sum(map(len, rows)) > MOST_BUTTONS:
        del rows[-2]
    return tuple(rows)

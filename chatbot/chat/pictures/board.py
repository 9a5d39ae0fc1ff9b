"""Draws a board for a phone. Each identity has a symbol as well as a colour, for greyscale."""

import zlib
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from io import BytesIO
from typing import NamedTuple
from unicodedata import east_asian_width

from PIL import Image, ImageDraw

from chatbot.chat.pictures import lettering
from chatbot.chat.pictures.canvas import FELT, GOLD, WHITE, Colour, blend, font, size_for
from chatbot.chat.pictures.looks import DUET_AGENT, HIDDEN, LOOKS, Look, looks_in
from chatbot.chat.pictures.png import Strip, compress, stack
from chatbot.chat.pictures.story import draw_story
from chatbot.messages.outgoing import Picture
from engine.board import SIDE, Identity, Team
from engine.views import Card


class Face(NamedTuple):
    word: str
    look: Look
    small_word: bool
    tabs: tuple[tuple[Team, Look], ...] = ()  # In Duet: what one side has in its corner of the card.
    is_faint: bool = False  # A picture has no ink to fade, so it fades by this.


class Header(NamedTuple):
    headline: str
    team: Team | None
    counters: tuple[tuple[Look, str], ...]
    at_end: bool


FATAL = Look(WHITE, (0, 0, 0), "✖")  # The assassin that ended a game. Black would sink into the felt.
CARD_WIDTH, CARD_HEIGHT, GAP, HEADER = 204, 150, 10, 100
WIDTH = SIDE * (CARD_WIDTH + GAP) + GAP
WORD_ROOM = CARD_WIDTH - 16
SMALLEST_ON_ONE_LINE = 28
SMALLEST_UNBROKEN = 22
HEADLINE_ON_TWO_LINES = 38
TAB_WIDTH, TAB_MARGIN = 70, 5
_SMOOTH = 3  # Pillow does not smooth the edges of shapes, so they are drawn large and shrunk.


def draw_board(picture: Picture) -> bytes:
    """Return a board as a PNG. A guess changes one row and the header, so the other rows are reused."""
    looks = looks_in(picture)
    is_key = any(card.identity and not card.covered for card in picture.cards)
    faces = [
        _face_at_end(card, looks) if picture.found else _face(card, looks, on_key=is_key)
        for card in picture.cards
    ]
    for place, identity in enumerate(picture.own_side):
        if not picture.cards[place].covered and identity is not Identity.BYSTANDER:
            faces[place] = faces[place]._replace(look=_signed(looks[identity]))
    headline = picture.headline if lettering.can_draw(picture.headline) else ""  # The text has the clue too.
    header = Header(headline, picture.team, _counters(picture), bool(picture.found))
    story = [draw_story(picture, WIDTH)] if picture.story else []
    if any(map(lettering.is_coloured, _texts(picture))):
        return _in_full_colour(header, faces, story)
    rows = (_row(*faces[start : start + SIDE]) for start in range(0, len(faces), SIDE))
    return stack([_header_strip(header), *rows, *(compress(_in_palette(each)) for each in story)], _colours())


def can_draw_board(picture: Picture) -> bool:
    return all(lettering.can_draw(card.word) for card in picture.cards)


def is_quick(picture: Picture) -> bool:
    """Whether drawing a board needs no font of the host, which takes a moment to find."""
    return all(map(lettering.is_plain, _texts(picture)))


def _texts(picture: Picture) -> list[str]:
    told = (text for row in picture.story for text in (row.clue, row.giver))
    return [picture.headline, *(card.word for card in picture.cards), *told]


def _in_full_colour(header: Header, faces: list[Face], below: Sequence[Image.Image]) -> bytes:
    """Return a board with emoji, for whose colours the usual palette has no room."""
    top, png = _header(header), BytesIO()
    bottom = top.height + SIDE * (CARD_HEIGHT + GAP)
    image = Image.new("RGB", (WIDTH, bottom + sum(each.height for each in below)), FELT)
    image.paste(top)
    for each in below:
        image.paste(each, (0, bottom))
    for place, face in enumerate(faces):
        row, column = divmod(place, SIDE)
        image.paste(_card(face), (GAP + column * (CARD_WIDTH + GAP), top.height + row * (CARD_HEIGHT + GAP)))
    image.save(png, "PNG", compress_level=3)
    return png.getvalue()


def fit(word: str, room: int = WORD_ROOM, largest: int = 44) -> tuple[str, int]:
    """Return the word, on two lines if it is long, and the largest size at which it fits."""
    size = size_for(word, room, largest)
    if size < SMALLEST_ON_ONE_LINE and any(letter in " -" for letter in word):
        halves = _halves(word)
    elif size < SMALLEST_UNBROKEN:
        halves = (word[: len(word) // 2] + "-", word[len(word) // 2 :])
    else:
        return word, size
    return "\n".join(halves), min(size_for(half, room, min(largest, 34)) for half in halves)


def _halves(text: str) -> tuple[str, str]:
    breaks = [place for place, letter in enumerate(text) if letter in " -"]
    cut = min(breaks, key=lambda place: abs(place - len(text) / 2)) + 1
    return text[:cut].strip(), text[cut:]


def _counters(picture: Picture) -> tuple[tuple[Look, str], ...]:
    """Return what the header counts: each team's agents, or a Duet's agents and turns."""
    counts: Mapping[Team, int | str] = picture.found or picture.agents_left
    if not picture.turns:
        return tuple((LOOKS[team.agent], f"{LOOKS[team.agent].symbol} {counts[team]}") for team in Team)
    agents = (
        DUET_AGENT,
        f"{DUET_AGENT.symbol} {picture.found.get(Team.RED) or max(picture.agents_left.values())}",
    )
    return (agents,) if picture.found else (agents, (LOOKS[Identity.BYSTANDER], picture.turns))


@lru_cache(maxsize=512)
def _header_strip(header: Header) -> Strip:
    return compress(_in_palette(_header(header)))


def _header(header: Header) -> Image.Image:
    headline, team, counters, at_end = header
    image = Image.new("RGB", (WIDTH, HEADER + GAP), FELT)
    pen, middle = ImageDraw.Draw(image), HEADER // 2 + GAP // 2
    left, right = GAP + 8, WIDTH - GAP
    for look, label in reversed(counters):
        letters = font(42 if at_end else 46)
        width = max(130, round(letters.getlength(label)) + 28)
        pen.rounded_rectangle((right - width, GAP + 8, right, HEADER - 8), 14, look.fill)
        pen.text((right - width // 2, middle), label, look.ink, letters, "mm")
        right -= width + GAP
    if team:
        look = LOOKS[team.agent]
        pen.text((left, middle - 3), look.symbol, _lit(look), font(56), "lm")
        left += 62
    room = right - left - GAP
    if not lettering.is_plain(headline):
        line = lettering.letter(headline, WHITE, room, 54)
        image.paste(line, (left, middle - line.height // 2), line)
        return image
    size = size_for(headline, room, 54)
    if at_end and size < HEADLINE_ON_TWO_LINES and " " in headline:
        halves = headline.split(" · ", 1) if " · " in headline else _halves(headline)
        headline = "\n".join(halves)
        size = min(size_for(half, room, HEADLINE_ON_TWO_LINES) for half in halves)
    pen.text((left, middle), headline, WHITE, font(size), "lm")
    return image


@lru_cache(maxsize=1500)  # Each row takes 8 KB.
def _row(*faces: Face) -> Strip:
    image = Image.new("P", (WIDTH, CARD_HEIGHT + GAP))  # The felt is the palette's first colour.
    for column, face in enumerate(faces):
        card = Image.frombytes("P", (CARD_WIDTH, CARD_HEIGHT), zlib.decompress(_packed_card(face)))
        image.paste(card, (GAP + column * (CARD_WIDTH + GAP), 0))
    return compress(image)


@lru_cache(maxsize=1500)  # Each card takes 2 KB, and would take 30 as an image.
def _packed_card(face: Face) -> bytes:
    return zlib.compress(_in_palette(_card(face)).tobytes(), 1)


def _card(face: Face) -> Image.Image:
    word, look, small_word, tabs, _ = face
    image = _blank(look.fill, look.rim).copy()
    pen, centre = ImageDraw.Draw(image), CARD_WIDTH // 2
    if lettering.is_picture(word):
        _picture(image, face)
    elif small_word:
        pen.text((centre, 50), look.symbol, look.ink, font(72), "mm")
        _word(image, word, look.ink, 116, 28)
    else:
        pen.text((centre, 36), look.symbol, look.sign or look.ink, font(52), "mm")
        _word(image, word, look.ink, 100 if look.symbol or tabs else CARD_HEIGHT // 2, 44)
    for side, tab in tabs:
        left = TAB_MARGIN if side is Team.RED else CARD_WIDTH - TAB_MARGIN - TAB_WIDTH
        pen.rounded_rectangle((left, TAB_MARGIN, left + TAB_WIDTH, TAB_MARGIN + 48), 10, tab.fill, WHITE, 2)
        pen.text(
            (left + TAB_WIDTH // 2, TAB_MARGIN + 22),
            LOOKS[side.agent].symbol + tab.symbol,
            tab.ink,
            font(34),
            "mm",
        )
    return image


def _word(card: Image.Image, word: str, ink: Colour, middle: int, largest: int) -> None:
    if lettering.is_plain(word):
        text, size = fit(word, largest=largest)
        pen = ImageDraw.Draw(card)
        pen.text((CARD_WIDTH // 2, middle), text, ink, font(size), "mm", align="center", spacing=0)
    else:
        _letter(card, word, ink, middle, largest)


def _picture(card: Image.Image, face: Face) -> None:
    """Put a picture on a card, as large as its symbol and tabs allow."""
    look, pen, middle = face.look, ImageDraw.Draw(card), CARD_HEIGHT // 2
    if face.tabs:
        size, (x, y), symbol = 82, (CARD_WIDTH // 2, 100), (CARD_WIDTH // 2, 28, 44)
    elif face.small_word:
        size, (x, y), symbol = 64, (150, middle), (56, middle - 4, 84)
    elif look.symbol:
        size, (x, y), symbol = 112, (130, middle), (35, middle - 3, 52)
    else:
        size, (x, y), symbol = 128, (CARD_WIDTH // 2, middle), (0, 0, 52)
    pen.text(symbol[:2], look.symbol, look.sign or look.ink, font(symbol[2]), "mm")
    bare, picture, half = card.copy(), lettering.picture(face.word, size), size * 9 // 16
    if look.fill != HIDDEN.fill:  # An apple would vanish on red, and a hat on black.
        pen.rounded_rectangle((x - half, y - half, x + half, y + half), 12, HIDDEN.fill)
    card.paste(picture, (x - picture.width // 2, y - size // 2), picture)
    if face.is_faint:
        card.paste(Image.blend(card, bare, 0.6))


def _letter(card: Image.Image, word: str, ink: Colour, middle: int, largest: int) -> None:
    """Put a word in another script on a card. Where letters may join, it is broken only at a space."""
    halves: Sequence[str] = _halves(word) if " " in word and len(word) > 10 else (word,)
    if len(word) > 6 and word.isalpha() and all(east_asian_width(each) == "W" for each in word):
        halves = word[: -(len(word) // 2)], word[-(len(word) // 2) :]
    size = (
        min(largest, 32) if len(halves) > 1 else largest * (14 if lettering.is_coloured(word) else 11) // 10
    )
    for place, half in enumerate(halves):
        line = lettering.letter(half, ink, WORD_ROOM, size)
        centre = middle + round((place - (len(halves) - 1) / 2) * size * 1.2)
        card.paste(line, ((CARD_WIDTH - line.width) // 2, centre - line.height // 2), line)


def _face(card: Card, looks: Mapping[Identity, Look], *, on_key: bool) -> Face:
    look = looks[card.identity] if card.identity else HIDDEN
    missed = () if card.covered else card.missed_by
    tabs = tuple(
        (side, LOOKS[side.agent]._replace(symbol=LOOKS[Identity.BYSTANDER].symbol)) for side in missed
    )
    is_faint = on_key and card.covered
    return Face(card.word, _faded(look) if is_faint else look, card.covered, tabs, is_faint)


def _face_at_end(card: Card, looks: Mapping[Identity, Look]) -> Face:
    """Return a card once the game is over, when what was found matters most."""
    if card.sides and not card.covered:
        sides = zip(Team, card.sides, strict=True)
        tabs = tuple(
            (side, looks[identity]) for side, identity in sides if identity is not Identity.BYSTANDER
        )
        dim = _dimmed(looks[Identity.BYSTANDER])
        return Face(
            card.word, dim._replace(symbol="") if tabs else dim, small_word=False, tabs=tabs, is_faint=True
        )
    look = looks[card.identity] if card.identity else HIDDEN
    # In greyscale, blue needs the rim to look lit.
    lit = FATAL if card.identity is Identity.ASSASSIN else look._replace(rim=WHITE)
    return Face(
        card.word, lit if card.covered else _dimmed(look), small_word=False, is_faint=not card.covered
    )


def _signed(look: Look) -> Look:
    """Return the look of a card that is still to find, with what the guesser's own side says of it."""
    return HIDDEN._replace(symbol=look.symbol, rim=look.fill, sign=look.fill)


def _faded(look: Look) -> Look:
    """Return the faded look of a covered card, since a spymaster looks for what is left."""
    ink = blend(WHITE, FELT, 0.55)
    return Look(blend(look.fill, FELT, 0.78), ink, look.symbol, ink if look.rim else None)


def _dimmed(look: Look) -> Look:
    """Return the look of a card that nobody found. It is still read, so its ink is not as faint."""
    return Look(blend(look.fill, FELT, 0.84), blend(blend(look.fill, WHITE, 0.7), FELT, 0.2), look.symbol)


@cache
def _colours() -> bytes:
    """Return the palette of every board. Finding one for each board would take longer than drawing it."""
    looks = [
        HIDDEN,
        *LOOKS.values(),
        DUET_AGENT,
        *map(_faded, (*LOOKS.values(), DUET_AGENT)),
        Look(FELT, WHITE),
    ]
    looks += [Look(FELT, _lit(LOOKS[team.agent])) for team in Team]
    looks += [Look(FELT, GOLD), Look(HIDDEN.fill, DUET_AGENT.fill)]
    colours = [FELT]
    for look in looks:
        colours += [blend(look.fill, look.ink, step / 7) for step in range(8)]
        colours += [blend(look.fill, FELT, step / 3) for step in (1, 2)]
    # These get no shades towards the felt: Pillow matches colours roughly, and would take one for the felt.
    for look in (FATAL, *map(_dimmed, LOOKS.values())):
        colours += [blend(look.fill, look.ink, step / 7) for step in range(8)]
    return bytes(part for colour in dict.fromkeys(colours) for part in colour)


@cache
def _palette() -> Image.Image:
    image = Image.new("P", (1, 1))
    image.putpalette(_colours())
    return image


def _in_palette(image: Image.Image) -> Image.Image:
    return image.quantize(palette=_palette(), dither=Image.Dither.NONE)


def _lit(look: Look) -> Colour:
    return blend(look.fill, WHITE, 0.25)


@cache
def _blank(fill: Colour, rim: Colour | None) -> Image.Image:
    width, height = CARD_WIDTH * _SMOOTH, CARD_HEIGHT * _SMOOTH
    large = Image.new("RGB", (width, height), FELT)
    ImageDraw.Draw(large).rounded_rectangle(
        (0, 0, width - 1, height - 1), 14 * _SMOOTH, fill, rim, 3 * _SMOOTH
    )
    return large.reduce(_SMOOTH)

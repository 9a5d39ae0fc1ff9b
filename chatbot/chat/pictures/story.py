"""Draws a game's story under its board: a row for each clue, with the words that it meant and found."""

from collections.abc import Iterator, Mapping

from PIL import Image, ImageDraw

from chatbot.chat.pictures import lettering
from chatbot.chat.pictures.canvas import FELT, GOLD, WHITE, Colour, blend, font, size_for
from chatbot.chat.pictures.looks import HIDDEN, LOOKS, Look, looks_in
from chatbot.messages.outgoing import Picture, StoryRow, StoryWord
from engine.board import Identity

MOST_ROWS = 24
MARGIN, CLUE_ROOM = 14, 300
CHIP_HEIGHT, CHIP_GAP, PADDING, WORD_SIZE, WIDEST_WORD = 56, 8, 12, 30, 420
ROW_GAP, LEGEND = 22, 52
MEANT = "◎"
FAINT, RULE = blend(WHITE, FELT, 0.3), blend(FELT, WHITE, 1 / 7)


def draw_story(picture: Picture, width: int) -> Image.Image:
    rows = [_row(row, looks_in(picture), width) for row in picture.story[-MOST_ROWS:]]
    has_legend = any(word.is_meant for row in picture.story for word in row.words)
    image, top = Image.new("RGB", (width, sum(row.height for row in rows) + LEGEND * has_legend), FELT), 0
    for row in rows:
        image.paste(row, (0, top))
        top += row.height
    if has_legend:
        text = f"{MEANT} {picture.legend}"
        ImageDraw.Draw(image).text((width - MARGIN, top + LEGEND // 2 - 4), text, GOLD, font(28), "rm")
    return image


def _row(row: StoryRow, looks: Mapping[Identity, Look], width: int) -> Image.Image:
    chips = [_chip(word, looks) for word in row.words]
    places = list(_flow(chips, MARGIN + CLUE_ROOM + 2 * MARGIN, width - MARGIN))
    height = (places[-1][1] if places else 0) + CHIP_HEIGHT + ROW_GAP + 6
    image = Image.new("RGB", (width, height), FELT)
    pen = ImageDraw.Draw(image)
    for chip, (left, top) in zip(chips, places, strict=True):
        image.paste(chip, (left, top + ROW_GAP // 2 + 3))
    look = LOOKS[row.team.agent]
    pen.text((MARGIN, 28), look.symbol, blend(look.fill, WHITE, 0.25), font(32), "lm")
    for text, ink, size, middle in ((row.clue, WHITE, 36, 28), (row.giver, FAINT, 24, 62)):
        line = _line(text, ink, CLUE_ROOM - 20, size)
        image.paste(line, (MARGIN + 34, middle - line.height // 2), line)
    pen.line((MARGIN, height - 1, width - MARGIN, height - 1), RULE)
    return image


def _flow(chips: list[Image.Image], first: int, last: int) -> Iterator[tuple[int, int]]:
    """Yield the place of each chip, from left to right and then on the next line."""
    left, top = first, 0
    for chip in chips:
        if left + chip.width > last and left > first:
            left, top = first, top + CHIP_HEIGHT + CHIP_GAP
        yield left, top
        left += chip.width + CHIP_GAP


def _chip(word: StoryWord, looks: Mapping[Identity, Look]) -> Image.Image:
    """Return a word, in its identity's colour if it was guessed, and with a gold rim if it was meant."""
    look = looks[word.identity] if word.identity else Look(FELT, GOLD)
    sign = MEANT * word.is_meant + ("" if word.identity is None else "✓" if word.is_right else "✗")
    line, lead = _label(word.word, look.ink), round(font(WORD_SIZE).getlength(sign)) + 6
    image = Image.new("RGB", (line.width + lead + 2 * PADDING, CHIP_HEIGHT), FELT)
    pen, rim = ImageDraw.Draw(image), GOLD if word.is_meant else look.rim
    pen.rounded_rectangle((0, 0, image.width - 1, CHIP_HEIGHT - 1), 10, look.fill, rim, 3)
    pen.text((PADDING, CHIP_HEIGHT // 2), sign, look.ink, font(WORD_SIZE), "lm")
    image.paste(line, (PADDING + lead, (CHIP_HEIGHT - line.height) // 2), line)
    return image


def _label(word: str, ink: Colour) -> Image.Image:
    if not lettering.is_picture(word):
        return _line(word, ink, WIDEST_WORD, WORD_SIZE)
    picture = lettering.picture(word, CHIP_HEIGHT - 10)
    plate = Image.new("RGBA", picture.size)
    ImageDraw.Draw(plate).rounded_rectangle((0, 0, plate.width - 1, plate.height - 1), 6, HIDDEN.fill)
    return Image.alpha_composite(plate, picture)


def _line(text: str, ink: Colour, room: int, size: int) -> Image.Image:
    """Return a text on a clear ground."""
    text = lettering.drawable(text.replace("\u2068", "").replace("\u2069", ""))
    if not lettering.is_plain(text):
        return lettering.letter(text, ink, room, size)
    letters = font(size_for(text, room, size))
    image = Image.new("RGBA", (round(letters.getlength(text)) + 2, 2 * size), (*ink, 0))
    ImageDraw.Draw(image).text((0, size), text, ink, letters, "lm")
    return image

"""What the pictures look like, on a phone and in a terminal."""

import zlib
from io import BytesIO
from random import Random
from types import SimpleNamespace

import pytest
from PIL import Image, ImageChops, ImageStat

from chatbot.chat.pictures import lettering, png
from chatbot.chat.pictures.board import CARD_HEIGHT, CARD_WIDTH, GAP, HEADER, WIDTH
from chatbot.chat.pictures.drawing import draw
from chatbot.chat.pictures.story import draw_story
from chatbot.chat.terminal.screen import Screen
from chatbot.language.catalogue import Catalogue
from chatbot.messages.outgoing import Message, Picture, StoryRow
from chatbot.wording.stats import chart_of
from engine.board import SIDE, Identity, Team
from engine.views import Card
from tests.support.games import BOARD

RED, BLUE, BYSTANDER, ASSASSIN = (
    [place for place, who in enumerate(BOARD.key) if who is identity]
    for identity in (Identity.RED, Identity.BLUE, Identity.BYSTANDER, Identity.ASSASSIN)
)
COVERED = RED[:4] + BLUE[:3] + BYSTANDER[:2]
LEFT = [place for place in range(SIDE * SIDE) if place not in COVERED]


def key(covered=COVERED):
    cards = tuple(
        Card(word=word, covered=place in covered, identity=BOARD.key[place])
        for place, word in enumerate(BOARD.words)
    )
    return Picture(cards=cards, headline="Red", team=Team.RED, agents_left={Team.RED: 5, Team.BLUE: 5})


def end(covered=COVERED):
    return key(covered).but(found={Team.RED: "4 van 9", Team.BLUE: "3 van 8"})


def grey(picture):
    return Image.open(BytesIO(draw(picture))).convert("L")


def cards(picture):
    image = grey(picture)
    corners = (
        (GAP + column * (CARD_WIDTH + GAP), HEADER + GAP + row * (CARD_HEIGHT + GAP))
        for row in range(SIDE)
        for column in range(SIDE)
    )
    return [image.crop((x, y, x + CARD_WIDTH, y + CARD_HEIGHT)) for x, y in corners]


def brightness(picture):
    return [ImageStat.Stat(card).mean[0] for card in cards(picture)]


def test_at_the_end_every_covered_card_is_brighter_than_any_other():
    light = brightness(end())
    assert min(light[place] for place in COVERED) > max(light[place] for place in LEFT) + 15


def test_the_fatal_assassin_is_the_brightest_card():
    light = brightness(end(COVERED + ASSASSIN))
    assert light.pop(ASSASSIN[0]) > max(light) + 30


def test_words_that_nobody_found_can_still_be_read():
    for card in cards(end()):
        darkest, lightest = card.crop((8, 75, CARD_WIDTH - 8, 125)).getextrema()
        assert lightest - darkest > 110


def test_the_key_still_fades_what_is_covered():
    light = brightness(key())
    assert max(light[place] for place in COVERED) < min(light[place] for place in RED + BLUE if place in LEFT)


def test_the_end_shows_the_agents_found_instead_of_those_left():
    assert draw(end()) == draw(end().but(agents_left={Team.RED: 1, Team.BLUE: 2}))
    assert draw(end()) != draw(end().but(found={Team.RED: "9 van 9", Team.BLUE: "3 van 8"}))
    assert draw(end()) != draw(end().but(found=end().found | {Team.RED: "3 van 9"}))


@pytest.mark.parametrize("headline", ["Jullie hebben gewonnen · 7 punten", "Det blå hold har vundet spillet"])
def test_a_long_headline_takes_two_lines_and_keeps_clear_of_the_counts(headline):
    blank = grey(end().but(headline=""))
    box = _, top, right, bottom = ImageChops.difference(grey(end().but(headline=headline)), blank).getbbox()
    assert 60 < bottom - top < HEADER - GAP
    assert right < WIDTH
    assert len(blank.crop(box).getcolors()) == 1


def test_without_colour_a_terminal_lights_what_was_found_with_capitals(capsys):
    Screen().message("Group", Message(text=(), picture=end(COVERED + ASSASSIN)), private=False)
    shown = capsys.readouterr().out
    assert f"◆ {BOARD.words[RED[0]]}" in shown
    assert f"◆ {BOARD.words[RED[-1]].lower()}" in shown
    assert f"✖ {BOARD.words[ASSASSIN[0]]} ✖" in shown


@pytest.mark.parametrize(
    ("language", "games", "legend"),
    [
        ("en", 1, "Mean so far"),
        ("en", 3, "Mean of the last 3 scores"),
        ("en", 12, "Mean of the last 5 scores"),
        ("nl", 3, "Gemiddelde van de laatste 3 scores"),
        ("da", 3, "Snit af de seneste 3 resultater"),
    ],
)
def test_the_legend_counts_the_scores_in_the_mean(language, games, legend):
    result = SimpleNamespace(score=4, points=4, mission=None, ended_at=0, people=[], counts_for=bool)
    say = Catalogue(language, "telegram", buttons=True)
    assert chart_of(say, [result] * games).legend == legend


@pytest.mark.parametrize("heights", [(1,), (3, 1, 200), (160,) * 6])
def test_strips_make_the_same_png_as_one_image(heights):
    random, width = Random(0), 431
    palette, parts = random.randbytes(768), [random.randbytes(width * height) for height in heights]
    images = (Image.frombytes("P", (width, len(part) // width), part) for part in parts)
    file = png.stack([png.compress(image) for image in images], palette)
    Image.open(BytesIO(file)).verify()
    image = Image.open(BytesIO(file))
    assert (image.tobytes(), bytes(image.getpalette())) == (b"".join(parts), palette)
    # Pillow can stop before the stream's checksum, and stricter readers do not.
    assert len(zlib.decompress(file.partition(b"IDAT")[2][:-16])) == (width + 1) * sum(heights)


def test_a_guess_compresses_only_its_own_row_again(monkeypatch):
    draw(key())
    packers, new_packer = [], zlib.compressobj
    monkeypatch.setattr(zlib, "compressobj", lambda *a, **k: packers.append(a) or new_packer(*a, **k))
    draw(key([*COVERED, BYSTANDER[-1]]))
    assert len(packers) == 1


@pytest.mark.parametrize("picture", [key(), end()])
def test_the_felt_has_no_seams(picture):
    image = Image.open(BytesIO(draw(picture)))
    assert len(image.crop((0, 0, GAP, image.height)).getcolors()) == 1


def test_the_story_leaves_out_only_the_part_of_a_name_that_has_no_font(monkeypatch):
    monkeypatch.setattr(lettering, "can_draw", lettering.is_plain)

    def drawn(giver):
        row = StoryRow(team=Team.RED, clue="OCEAN 2", giver=giver, words=())
        return draw_story(key().but(story=(row,)), WIDTH).tobytes()

    assert drawn("🤖 Bot") == drawn("Bot ❤\ufe0f") == drawn("Bot") != drawn("…")
    assert (drawn("花子 T."), drawn("🤖")) == (drawn("… T."), drawn("…"))

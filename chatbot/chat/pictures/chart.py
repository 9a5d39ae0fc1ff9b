"""Draws someone's scores over time: a bar for each game, and a line for their form."""

from statistics import fmean

from PIL import Image, ImageDraw

from chatbot.chat.pictures.canvas import FELT, GOLD, WHITE, Colour, blend, font, size_for
from chatbot.messages.outgoing import Chart
from chatbot.wording.stats import FORM

# Drawn at twice the size and shrunk, which smooths the line.
WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM = 2160, 1300, 150, 2100, 320, 1140
USUAL_TOP = 8  # Only a Duet can score more.
BAR: Colour = (70, 130, 210)
FAINT = blend(FELT, WHITE, 0.65)


def draw_chart(chart: Chart) -> Image.Image:
    image = Image.new("RGB", (WIDTH, HEIGHT), FELT)
    pen, scores = ImageDraw.Draw(image), chart.scores
    pen.text((60, 100), chart.headline, WHITE, font(size_for(chart.headline, WIDTH - 120, 100)), "lm")
    pen.text((60, 215), f"━ {chart.legend}", GOLD, font(size_for(chart.legend, WIDTH - 240, 64)), "lm")
    top = max(USUAL_TOP, *scores)

    def height(score: float) -> float:
        return BOTTOM - (BOTTOM - TOP) * score / top

    for score in range(0, top + 1, 2):
        pen.line((LEFT, height(score), RIGHT, height(score)), blend(FELT, WHITE, 0.15), 4)
        pen.text((LEFT - 40, height(score)), str(score), FAINT, font(68), "rm")
    step = (RIGHT - LEFT) / len(scores)
    half, form = min(0.38 * step, 70), []
    for place, score in enumerate(scores):
        x = LEFT + step * (place + 0.5)
        pen.rectangle((x - half, min(height(score), BOTTOM - 12), x + half, BOTTOM), BAR)
        form.append((x, height(fmean(scores[max(0, place + 1 - FORM) : place + 1]))))
    pen.line(form, GOLD, 14, "curve")
    pen.circle(form[-1], 20, GOLD)
    pen.text((LEFT, BOTTOM + 80), chart.start, FAINT, font(64), "lm")
    pen.text((RIGHT, BOTTOM + 80), chart.end, FAINT, font(64), "rm")
    return image.reduce(2)

"""Draws the campaign's map: a road that winds through the chapters."""

from PIL import Image, ImageDraw

from chatbot.chat.pictures.canvas import FELT, GOLD, WHITE, Colour, blend, font, size_for
from chatbot.messages.outgoing import Leg, Route, Waypoint
from engine.campaign import MOST_STARS

# Drawn at twice the size and shrunk, which smooths the circles.
WIDTH, HEADER, LEG, MARGIN, RADIUS = 2160, 220, 430, 250, 78
REGIONS: tuple[Colour, ...] = ((52, 96, 84), (40, 84, 128), (122, 76, 52), (98, 62, 116), (88, 108, 132))
ROAD: Colour = (250, 244, 228)
SHUT = blend(FELT, WHITE, 0.07)

Point = tuple[float, float]


def draw_route(route: Route) -> Image.Image:
    image = Image.new("RGB", (WIDTH, HEADER + LEG * len(route.legs) + 20), FELT)
    pen = ImageDraw.Draw(image)
    pen.text((50, HEADER // 2), route.headline, WHITE, font(size_for(route.headline, 1450, 108)), "lm")
    pen.text((WIDTH - 50, HEADER // 2), f"★ {route.stars}", GOLD, font(96), "rm")
    for place, leg in enumerate(route.legs):
        top = HEADER + LEG * place
        fill = SHUT if leg.lock else REGIONS[place % len(REGIONS)]
        pen.rounded_rectangle((20, top, WIDTH - 20, top + LEG - 20), 36, fill)
    for place, leg in enumerate(route.legs):
        _draw_road(pen, leg, place, is_last=place == len(route.legs) - 1)
    for place, leg in enumerate(route.legs):
        top, ink = HEADER + LEG * place, _ink(leg)
        pen.text((MARGIN - RADIUS, top + 64), leg.title, ink, font(size_for(leg.title, 1100, 72)), "lm")
        pen.text((WIDTH - MARGIN + RADIUS, top + 64), leg.lock, GOLD, font(size_for(leg.lock, 640, 60)), "rm")
        for stop, centre in zip(leg.stops, _centres(leg, place), strict=True):
            _draw_stop(pen, stop, centre, leg)
    return image.reduce(2)


def _ink(leg: Leg) -> Colour:
    return blend(FELT, WHITE, 0.5) if leg.lock else ROAD


def _centres(leg: Leg, place: int) -> list[Point]:
    step = (WIDTH - 2 * MARGIN) / max(1, len(leg.stops) - 1)
    across = [MARGIN + step * number for number in range(len(leg.stops))]
    return [(WIDTH - x if place % 2 else x, HEADER + LEG * place + 220) for x in across]


def _draw_road(pen: ImageDraw.ImageDraw, leg: Leg, place: int, *, is_last: bool) -> None:
    points = _centres(leg, place)
    if not is_last:
        y, (end, edge) = points[-1][1], (MARGIN, 90) if place % 2 else (WIDTH - MARGIN, WIDTH - 90)
        points += [(edge, y), (edge, y + LEG), (end, y + LEG)]
    pen.line(points, blend(_ink(leg), FELT, 0.45), 14, "curve")


def _draw_stop(pen: ImageDraw.ImageDraw, stop: Waypoint, centre: Point, leg: Leg) -> None:
    (x, y), ink = centre, _ink(leg)
    if stop.is_next:
        pen.circle(centre, RADIUS + 20, GOLD)
    pen.circle(centre, RADIUS, ROAD if stop.stars else FELT, ink, 8)
    pen.text(centre, str(stop.number), FELT if stop.stars else ink, font(80), "mm")
    if not leg.lock:
        for star in range(MOST_STARS):
            symbol, colour = ("★", GOLD) if star < stop.stars else ("☆", blend(ink, FELT, 0.3))
            pen.text((x + 68 * (star - 1), y + RADIUS + 58), symbol, colour, font(78), "mm")

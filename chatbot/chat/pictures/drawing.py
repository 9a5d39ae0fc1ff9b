"""Drawing a picture's description as a PNG."""

import hashlib
from io import BytesIO

from PIL import Image

from chatbot.chat.pictures.board import can_draw_board, draw_board
from chatbot.chat.pictures.campaign_map import draw_route
from chatbot.chat.pictures.chart import draw_chart
from chatbot.messages.outgoing import Chart, Drawing, Picture, Route
from chatbot.messages.platform import NoPictures


def draw(drawing: Drawing) -> bytes:
    """Return a PNG. Raises `NoPictures` for a board whose letters no font here has."""
    match drawing:
        case Picture():
            if not can_draw_board(drawing):
                raise NoPictures
            return draw_board(drawing)
        case Route():
            image = draw_route(drawing)
        case Chart():
            image = draw_chart(drawing)
    png = BytesIO()
    image.quantize(128, Image.Quantize.FASTOCTREE).save(png, "PNG", compress_level=2)
    return png.getvalue()


def digest(drawing: Drawing | None) -> str | None:
    return hashlib.sha256(drawing.model_dump_json().encode()).hexdigest()[:16] if drawing else None

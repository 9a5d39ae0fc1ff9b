"""The route by which a person downloads their data."""

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from chatbot.messages.text import plain
from chatbot.site.gate import Gate, body_of
from chatbot.site.reader import catalogue_for
from chatbot.usecases.actor import Actor
from chatbot.usecases.people.export import export
from chatbot.usecases.refusals import Refused
from chatbot.wording.refusals import why_not
from engine.frozen import Frozen


class Wanted(Frozen):
    part: int = 1


async def my_data(gate: Gate, request: Request) -> Response:
    visitor, context = await gate.admit(request)
    wanted = await body_of(request, Wanted)
    try:
        made = await export(context, Actor(visitor.person), wanted.part)
    except Refused as refused:
        why = await why_not(context, catalogue_for(visitor.person), refused)
        return JSONResponse({"text": plain(why), "is_refusal": True})
    return JSONResponse({"file": {"name": made.file_name, "text": made.text}, "is_refusal": False})

"""The routes by which a browser gets a sign-in, or gives it up."""

from contextlib import suppress
from urllib.parse import urlsplit

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from chatbot.messages.forms import Merge, Short
from chatbot.messages.incoming import PageForm
from chatbot.messages.refusal import Refusal
from chatbot.messages.site import Guests, Site
from chatbot.parsing.times import read_zone
from chatbot.site import limits, markup
from chatbot.site.desk import Desk
from chatbot.site.gate import Gate, address_of, body_of
from chatbot.site.reader import catalogue_for, name_of
from chatbot.site.visitors import COOKIE, TurnedAway, Visitor, browsers_catalogue, holder_of
from chatbot.store import sign_ins
from chatbot.store.homes import Person
from chatbot.store.records import DAY, SIGN_IN_LIFE, SignIn
from chatbot.usecases.context import Context
from chatbot.usecases.people import guests
from engine.frozen import Frozen

RENEWED_AFTER = 7 * DAY


class Newcomer(Frozen):
    zone: Short = ""  # The browser's.
    code: Short = ""
    shared: Short = ""


class Link(Frozen):
    token: str
    merges: bool | None = None  # The answer to whether this browser's guest is the link's person.


async def become_guest(gate: Gate, request: Request) -> Response:
    """Sign a newcomer in as a new guest. A browser that is signed in already stays as it is."""
    context, body = gate.context(), await body_of(request, Newcomer)
    if await gate.count(request, context):
        return JSONResponse({"is_refusal": False})
    if not await gate.lets_in(request, context, body.code, body.shared):
        raise TurnedAway(403, "page-no-guests" if gate.site.guests is Guests.OFF else "page-invited-only")
    await gate.pace(limits.NEW_GUESTS, address_of(request), "page-many-guests")
    zone = None
    with suppress(Refusal):
        zone = read_zone(body.zone)
    person = guests.admit(context, browsers_catalogue(request).language, zone)
    return await _signed_in(gate, context, person, {})


async def sign_in(gate: Gate, desk: Desk, request: Request) -> Response:
    """Exchange a link's token for a cookie. A link that has ended leaves the browser as it was."""
    context, link = gate.context(), await body_of(request, Link)
    before, holder = (
        await gate.count(request, context),
        await holder_of("link", link.token, context.work, context.now),
    )
    if not (holder and holder.sign_in):
        raise TurnedAway(401, "page-link-ended")
    person, say, said = holder.person, catalogue_for(holder.person), {}
    if before and before.person.is_guest and before.person.id != person.id:
        if link.merges is None:
            question = say.label("page-merge", guest=name_of(say, before.person), name=name_of(say, person))
            return JSONResponse(
                {
                    "question": question,
                    "choices": [
                        say.label(each) for each in ("page-merge-yes", "page-merge-no", "page-close")
                    ],
                    "is_refusal": False,
                }
            )
        if link.merges:
            form = PageForm(
                address=person.id,
                id=before.person.id + holder.sign_in[:8],
                form=Merge(guest=before.person.id),
            )
            answer = await desk.answer_to(form)
            if answer.is_refusal:
                return JSONResponse({"text": answer.text, "is_refusal": True})
            said = {"text": answer.text}
    if not await sign_ins.end(gate.redis, holder.sign_in):
        raise TurnedAway(401, "page-link-ended")
    if before and before.sign_in:
        await sign_ins.end(gate.redis, before.sign_in)
    return await _signed_in(gate, gate.context(), person, said)


async def sign_out(gate: Gate, request: Request) -> Response:
    visitor = await gate.count(request, gate.context())
    if visitor and visitor.sign_in:
        await sign_ins.end(gate.redis, visitor.sign_in)
    return with_cookie(JSONResponse({"is_refusal": False}), gate.site, "", 0)


async def add_device(gate: Gate, request: Request) -> Response:
    """Give a sign-in link for another browser, with its QR code."""
    visitor, context = await gate.admit(request)
    link = gate.site.sign_in(await sign_ins.issue(gate.store.work(), "link", visitor.person, context.now))
    html = markup.part("screens/device.html", catalogue_for(visitor.person), link=link)
    return JSONResponse({"html": html, "is_refusal": False})


async def renew(gate: Gate, context: Context, visitor: Visitor | None) -> bool:
    """Renew the sign-in of a browser in use, since it can be all that a guest has. True if that was due."""
    sign_in = await context.work.load(SignIn, visitor.sign_in if visitor else None)
    if sign_in is None or sign_in.ends_at > context.now + SIGN_IN_LIFE - RENEWED_AFTER:
        return False
    await sign_ins.renew(gate.redis, sign_in, context.now)
    return True


async def _signed_in(gate: Gate, context: Context, person: Person, said: dict[str, str]) -> Response:
    # This also writes a new guest.
    token = await sign_ins.issue(context.work, "browser", person, context.now)
    return with_cookie(JSONResponse({**said, "is_refusal": False}), gate.site, token)


def with_cookie(response: Response, site: Site, token: str, seconds: int = SIGN_IN_LIFE) -> Response:
    path = urlsplit(site.url).path or "/"
    response.set_cookie(
        COOKIE, token, seconds, path=path, secure=site.is_secure, httponly=True, samesite="lax"
    )
    return response

"""Who is at the page, by their browser's sign-in or by Telegram's launch data."""

from typing import NamedTuple

from starlette.requests import Request

from chatbot.language.catalogue import Catalogue
from chatbot.site.init_data import BadLaunch, OldLaunch, read_launch
from chatbot.site.limits import LONGEST_CREDENTIAL
from chatbot.site.reader import catalogue_by
from chatbot.store.homes import Person
from chatbot.store.records import Alias, SignIn
from chatbot.store.work import Work

TELEGRAM = "telegram"
COOKIE = "codenames"


class Visitor(NamedTuple):
    person: Person
    table: str | None = None  # That a launch names.
    sign_in: str | None = None  # The id of their browser's.


class TurnedAway(Exception):
    """The error for a request that gets no game. `message` is an id in the catalogue."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status, self.message = status, message


async def visitor_of(request: Request, work: Work, token: str | None, now: float) -> Visitor | None:
    """Return who has sent a request, if anyone known.

    A bad launch is turned away. `token` is the Telegram bot's.
    """
    scheme, _, launch = request.headers.get("Authorization", "").partition(" ")
    if scheme == "tma":
        return await _launched(launch[:LONGEST_CREDENTIAL], work, token, now)
    return await holder_of("browser", request.cookies.get(COOKIE, ""), work, now)


async def holder_of(holder: str, token: str, work: Work, now: float) -> Visitor | None:
    """Return whom the token of a link or a browser stands for, if it still works."""
    sign_in = await work.load(SignIn, SignIn.id_of(holder, token)) if token else None
    person = await work.load(Person, sign_in.person) if sign_in else None
    if sign_in and person and now < sign_in.ends_at and sign_in.sign_outs == person.sign_outs:
        return Visitor(person, sign_in=sign_in.id)
    return None


async def _launched(init_data: str, work: Work, token: str | None, now: float) -> Visitor:
    if token is None:
        raise TurnedAway(401, "page-bad-launch")
    try:
        launch = read_launch(init_data, token, now)
    except BadLaunch as problem:
        raise TurnedAway(
            401, "page-old-launch" if isinstance(problem, OldLaunch) else "page-bad-launch"
        ) from None
    alias = await work.load(Alias, Alias.of_person(TELEGRAM, launch.account))
    if (person := await work.load(Person, alias.target) if alias else None) is None:
        raise TurnedAway(403, "page-start-the-bot")
    if launch.at < int(person.signed_out_at):
        raise TurnedAway(401, "page-old-launch")
    return Visitor(person, launch.table)


def browsers_catalogue(request: Request) -> Catalogue:
    return catalogue_by(request.headers.get("Accept-Language", ""))

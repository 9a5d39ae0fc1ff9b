"""Who is at the page, by their personal link or by Telegram's launch data."""

from typing import NamedTuple

from chatbot.frontends.web.init_data import BadLaunch, OldLaunch, read_launch
from chatbot.frontends.web.limits import LONGEST_CREDENTIAL
from chatbot.store.records import Alias, Link, Person
from chatbot.store.work import Work

TELEGRAM = "telegram"


class Visitor(NamedTuple):
    person: Person
    service: str  # Whose workers handle their moves.
    table: str | None = None  # That a launch names.


class TurnedAway(Exception):
    """The error for a request that gets no game. `message` is an id in the catalogue."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status, self.message = status, message


async def visitor_of(authorization: str, work: Work, token: str | None, now: float) -> Visitor:
    """Return whom a header stands for, or raise `TurnedAway`. `token` is the Telegram bot's."""
    scheme, _, credential = authorization.partition(" ")
    if not 0 < len(credential) <= LONGEST_CREDENTIAL or scheme not in ("Bearer", "tma"):
        raise TurnedAway(401, "page-no-link")
    if scheme == "tma":
        return await _launched(credential, work, token, now)
    link = await work.load(Link, Link.id_of(credential))
    person = await work.load(Person, link.person) if link else None
    if not (link and person and now < link.ends_at and link.links_ended == person.links_ended):
        raise TurnedAway(401, "page-link-ended")
    return Visitor(person, link.service)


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
        raise TurnedAway(403, "page-no-seat" if launch.table else "page-no-game")
    return Visitor(person, TELEGRAM, launch.table)

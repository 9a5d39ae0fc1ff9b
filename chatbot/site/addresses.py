"""Which screen each address shows."""

from collections.abc import Awaitable, Callable
from urllib.parse import parse_qsl, urlsplit

from starlette.routing import compile_path

from chatbot.site.screen import Screen, Visit, notice
from chatbot.site.screens import (
    about,
    daily,
    home,
    invitation,
    new_game,
    past,
    settings,
    solo,
    standings,
    strangers,
    table,
)
from chatbot.wording.refusals import REFUSALS, why_not

SCREENS: dict[str, Callable[..., Awaitable[Screen]]] = {
    "": home.home,
    "new": new_game.new_game,
    "game/": table.current,
    "game/{table_id}": table.by_id,
    "join/{code}": invitation.invitation,
    "find": strangers.find,
    "partners": strangers.partners,
    "past": past.past_games,
    "replay/{table_id}": past.replay,
    "daily": daily.daily,
    "calendar": daily.calendar,
    "practice": solo.practice,
    "campaign": solo.campaign_map,
    "campaign/{number}": solo.mission,
    "leaderboards": standings.leaderboard,
    "record": standings.record,
    "pair/{partner}": standings.pair,
    "settings": settings.settings,
    "rules": about.rules,
    "privacy": about.privacy,
}
_PATTERNS = [(compile_path(f"/{path}")[0], screen) for path, screen in SCREENS.items()]


def query_of(address: str) -> dict[str, str]:
    return dict(parse_qsl(urlsplit(f"/{address}").query))


async def screen_at(visit: Visit, address: str) -> Screen:
    """Return the screen at an address, which is relative to the site's own. A refusal becomes a notice."""
    for pattern, screen in _PATTERNS:
        if found := pattern.match(f"/{address}".partition("?")[0]):
            try:
                return await screen(visit, **found.groupdict())
            except REFUSALS as refusal:
                return notice(visit.say, await why_not(visit.context, visit.say, refusal))
    return notice(visit.say, visit.say("page-not-found"))

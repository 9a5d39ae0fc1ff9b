"""The form that opens an invitation."""

from chatbot.site.screen import Screen, Visit
from engine.variant import Mode

MODES = (Mode.COOP, Mode.DUET, Mode.THREE, Mode.CLASSIC)


async def new_game(visit: Visit) -> Screen:
    values = {
        "may_play": await visit.may_play(),
        "modes": MODES,
        "packs": visit.context.packs,
        "pack": visit.actor.person.deck_language,
    }
    return Screen("screens/new_game.html", visit.say.label("page-new-game"), values)

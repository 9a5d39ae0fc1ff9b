"""The form that opens an invitation."""

from chatbot.site.screen import Screen, Visit
from chatbot.wording.titles import deck_choices
from engine.variant import Mode

MODES = (Mode.COOP, Mode.DUET, Mode.THREE, Mode.CLASSIC)


async def new_game(visit: Visit) -> Screen:
    values = {
        "may_play": await visit.may_play(),
        "modes": MODES,
        "packs": deck_choices(visit.context, visit.say),
        "pack": visit.actor.person.deck_language,
    }
    return Screen("screens/new_game.html", visit.say.label("page-new-game"), values)

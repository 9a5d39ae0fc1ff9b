"""The reader's own settings, their devices, and the ways to leave."""

from chatbot.language.catalogue import LANGUAGES, own_name
from chatbot.messages.pushes import PUSH
from chatbot.messages.refusal import Refusal
from chatbot.site.pusher import public_key
from chatbot.site.screen import Screen, Visit
from chatbot.store.records import PushKey
from chatbot.usecases.people import days
from chatbot.usecases.people.quiet_hours import NIGHT


async def settings(visit: Visit) -> Screen:
    context, person, say = visit.context, visit.person, visit.say
    if person is None:
        raise Refusal("page-no-link")
    key = await context.work.load(PushKey, PUSH)
    values = {
        "languages": {code: own_name(code) for code in LANGUAGES},
        "quiet": [f"{minute // 60:02}:{minute % 60:02}" for minute in person.quiet or NIGHT],
        "back_on": days.back_on(context, person) or "",
        "push_key": public_key(key) if key else "",
    }
    return Screen("screens/settings.html", say.label("page-settings"), values)

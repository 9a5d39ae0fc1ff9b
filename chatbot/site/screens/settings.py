"""The reader's own settings, their devices, and the ways to leave."""

from chatbot.language.catalogue import LANGUAGES, own_name
from chatbot.messages.pushes import PUSH
from chatbot.messages.refusal import Refusal
from chatbot.site.pusher import public_key
from chatbot.site.screen import Screen, Visit
from chatbot.store.records import DAY, PushKey
from chatbot.usecases.people.quiet_hours import NIGHT

AWAY_DAYS = (1, 3, 7, 14)


async def settings(visit: Visit) -> Screen:
    context, person, say = visit.context, visit.person, visit.say
    if person is None:
        raise Refusal("page-no-link")
    key, away = await context.work.load(PushKey, PUSH), (person.away_until or 0) - context.now
    values = {
        "languages": {code: own_name(code) for code in LANGUAGES},
        "quiet": [f"{minute // 60:02}:{minute % 60:02}" for minute in person.quiet or NIGHT],
        "away": say.duration(away // 3600 * 3600 or away) if away > 0 else None,
        "away_days": {count: say.duration(count * DAY) for count in AWAY_DAYS},
        "push_key": public_key(key) if key else "",
    }
    return Screen("screens/settings.html", say.label("page-settings"), values)

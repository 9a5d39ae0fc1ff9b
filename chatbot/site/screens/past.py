"""The list of the reader's finished games, and the replay of one."""

from chatbot.site.replay import looking
from chatbot.site.screen import Screen, Visit
from chatbot.usecases.past import games
from chatbot.wording.past import row


async def past_games(visit: Visit) -> Screen:
    context, person = visit.context, visit.actor.person
    found = await games.listing(context, person.id, visit.number("page") or 1)
    rows = [await row(context, visit.say, stored, person) for stored in found.games]
    return Screen("screens/past.html", visit.say.label("page-past"), {"rows": rows, "listing": found})


async def replay(visit: Visit, table_id: str) -> Screen:
    return await looking.replay(visit, await games.for_person(visit.context, visit.person, table_id))

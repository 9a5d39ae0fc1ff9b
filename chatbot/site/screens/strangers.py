"""Searching for a stranger, and blocking or reporting a partner."""

from chatbot.language.catalogue import Selector
from chatbot.messages.refusal import Refusal
from chatbot.site.screen import Screen, Visit
from chatbot.site.screens.table import screen_of
from chatbot.store.tables import GameTable
from chatbot.usecases.strangers import blocking, relations, searching
from chatbot.usecases.tables.finding import tables_of
from chatbot.wording.names import names_of
from chatbot.wording.strangers import how_many, waiting
from chatbot.wording.titles import deck_choices
from engine.modes import RULES

PARTNERS_LISTED = 20


async def find(visit: Visit) -> Screen:
    """Offer a search, or show the one under way. Whoever waits here is taken to their game when it begins."""
    context, say, person = visit.context, visit.say, visit.actor.person
    wait = await searching.waiting_of(context, person.id)
    latest = (await tables_of(context, person))[-1:] if "waiting" in visit.query and not wait else []
    for table in latest:
        if isinstance(table, GameTable) and table.venue.has_talk and not table.has_a_move_by(person.id):
            return (await screen_of(visit, table))._replace(path=f"game/{table.id}")
    pack, chosen = (
        wait.search.pack if wait else person.deck_language,
        await relations.contacts_of(context, person.id),
    )
    values = {
        "may_play": await visit.may_play(),
        "search": waiting(context, say, wait) if wait else (),
        "how_many": how_many(say, await searching.how_many_wait(context, person.id, pack)),
        "modes": searching.MODES,
        "packs": deck_choices(context, visit.say),
        "pack": pack,
        "name": chosen.name or person.public_name or person.name,
        "meanwhile": "duet" if wait and RULES[wait.search.mode].is_two_sided else "practice",
        "has_ai": pack in context.packs.with_partner,
    }
    return Screen("screens/find.html", say.label("page-find"), values, is_timed=True)


async def partners(visit: Visit) -> Screen:
    context, say = visit.context, visit.say
    if visit.person is None:
        raise Refusal("page-no-link")
    latest = list(await blocking.partners_of(context, visit.person))[:PARTNERS_LISTED]
    blocked = await blocking.blocked_by(context, visit.actor)
    players = list(dict.fromkeys([*latest, *blocked]))
    values = {
        "verbs": {each: Selector(each) for each in ("block", "unblock", "report")},
        "players": players,
        "blocked": blocked,
        "names": await names_of(context, say, players),
    }
    return Screen("screens/partners.html", say.label("page-partners"), values)

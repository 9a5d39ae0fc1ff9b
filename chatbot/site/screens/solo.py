"""The ways into solo play: practice, the campaign's map and a mission's briefing."""

from chatbot.language.catalogue import own_name
from chatbot.site.screen import Screen, Visit
from chatbot.usecases.solo import campaign
from chatbot.usecases.solo.practice import usual_pack
from chatbot.wording.missions import briefing
from engine import packs
from engine.campaign import MOST_STARS
from engine.seats import Role
from scoring.results import Level


async def practice(visit: Visit) -> Screen:
    decks = {code: own_name(code) for code in visit.context.packs.with_partner}
    values = {
        "may_play": await visit.may_play(),
        "levels": list(Level),
        "roles": list(reversed(Role)),
        "decks": decks,
        "pack": usual_pack(visit.context, visit.actor.person),
    }
    return Screen("screens/practice.html", visit.say.label("page-practice"), values)


async def campaign_map(visit: Visit) -> Screen:
    story, progress = packs.campaign(), await campaign.progress(visit.context, visit.actor)
    values = {
        "story": story,
        "earned": progress.earned,
        "opened": story.open_chapters(progress.earned),
        "following": progress.under_way or progress.following,
        "most": MOST_STARS * len(story.missions),
        "titles": {each.id: visit.say(f"chapter-{each.id}") for each in story.chapters}
        | {each.id: visit.say(f"mission-title-{each.id}") for each in story.missions},
    }
    return Screen("screens/campaign.html", visit.say.label("campaign-name"), values)


async def mission(visit: Visit, number: str) -> Screen:
    story, progress = packs.campaign(), await campaign.progress(visit.context, visit.actor)
    chosen = campaign.unlocked(int(number) if number.isdecimal() and len(number) < 4 else 0, progress.earned)
    values = {
        "may_play": await visit.may_play(),
        "number": story.number(chosen),
        "briefing": briefing(visit.say, story, chosen, progress.earned.get(chosen.id, 0)),
        "is_under_way": progress.under_way is not None and progress.under_way.id == chosen.id,
    }
    return Screen("screens/mission.html", visit.say.label("campaign-name"), values)

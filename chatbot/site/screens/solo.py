"""The ways into solo play: the daily board, practice, the campaign's map and a mission's briefing."""

from chatbot.language.catalogue import own_name
from chatbot.site.screen import Screen, Visit
from chatbot.site.screens.table import screen_of
from chatbot.usecases.people import days
from chatbot.usecases.solo import campaign
from chatbot.usecases.solo.daily import todays_board
from chatbot.usecases.solo.practice import usual_pack
from chatbot.wording.missions import briefing
from engine import packs
from engine.campaign import MOST_STARS
from scoring.results import Level


async def daily(visit: Visit) -> Screen:
    """Offer today's board. Once its reader has begun it, this leads to that game."""
    context, person = visit.context, visit.actor.person
    pack = asked if (asked := visit.query.get("pack", "")) in context.packs.with_partner else person.language
    if table := await todays_board(context, person, pack):
        return (await screen_of(visit, table))._replace(path=f"game/{table.id}")
    others = {code: own_name(code) for code in context.packs.with_partner if code != pack}
    values = {
        "may_play": await visit.may_play(),
        "pack": pack,
        "others": others,
        "shared": visit.query.get("from", ""),
    }
    return Screen(
        "screens/daily.html", visit.say.label("daily-title", day=str(days.today(context, person))), values
    )


async def practice(visit: Visit) -> Screen:
    decks = {code: own_name(code) for code in visit.context.packs.with_partner}
    values = {
        "may_play": await visit.may_play(),
        "levels": list(Level),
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

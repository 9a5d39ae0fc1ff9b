"""The campaign: its map, its briefings, and starting a mission."""

from chatbot.commands.options import Options
from chatbot.handlers import ledgers, solo
from chatbot.handlers.context import Request
from chatbot.messages.outgoing import Post
from chatbot.messages.refusal import Refusal
from chatbot.messages.text import lines, paragraphs
from chatbot.render.board import rows_of
from chatbot.render.missions import briefing, mission_title, route, stars
from chatbot.render.scene import command_button
from engine import packs
from engine.campaign import MOST_STARS, Mission
from scoring.results import Kind, Solo


async def campaign(request: Request) -> None:
    request.require_private()
    options = Options(request.command)
    number, go, confirmed = options.take_number(), options.take(["go"]), options.take(["yes"])
    options.finish("usage-campaign")
    earned = await ledgers.stars_of(request, request.person.id)
    mission = packs.campaign().next_mission(earned) if number is None else _unlocked(request, number, earned)
    if go or confirmed:
        await start(request, mission, confirmed=bool(confirmed))
    elif number is None:
        await _show_map(request, mission, earned)
    else:
        button = command_button(
            request.say.label("button-start-mission"), f"/campaign {number} go", style="green"
        )
        request.reply(
            briefing(request.say, packs.campaign(), mission, earned.get(mission.id, 0)), ((button,),)
        )


async def start(request: Request, mission: Mission, *, confirmed: bool = False) -> None:
    running, language = await solo.latest(request, Kind.MISSION), request.chat.language
    if running and running.running:
        if running.solo and running.solo.mission and running.solo.mission.id == mission.id:
            await solo.resume(request, running)
            return
        await solo.make_way(
            request, running, f"/campaign {packs.campaign().number(mission)}", confirmed=confirmed
        )
    best = (await ledgers.stars_of(request, request.person.id)).get(mission.id, 0)
    request.reply(briefing(request.say, packs.campaign(), mission, best))
    table = solo.new_table(request, Kind.MISSION.value, Solo(kind=Kind.MISSION, mission=mission), language)
    variant, board = mission.set_up(packs.deck(language), packs.themes(language), request.random)
    await solo.begin(request, table, variant, board, mission.role)


def _unlocked(request: Request, number: int, earned: dict[str, int]) -> Mission:
    story, have = packs.campaign(), sum(earned.values())
    if not 1 <= number <= len(story.missions):
        raise Refusal("no-such-mission", last=len(story.missions))
    mission = story.missions[number - 1]
    chapter, say = story.chapter_of(mission), request.say
    if have < chapter.stars_needed:
        raise Refusal(
            "mission-locked", title=say(f"chapter-{chapter.id}"), needed=chapter.stars_needed, have=have
        )
    return mission


async def _show_map(request: Request, following: Mission, earned: dict[str, int]) -> None:
    story, say, running = packs.campaign(), request.say, await solo.latest(request, Kind.MISSION)
    if running and running.running and running.solo and running.solo.mission in story.missions:
        following = running.solo.mission or following
    have, most = sum(earned.values()), MOST_STARS * len(story.missions)
    is_won = all(earned.get(mission.id) for mission in story.missions)
    text = paragraphs(
        lines(say("campaign-title", stars=have, most=most), say("campaign-won") if is_won else ()),
        briefing(say, story, following, earned.get(following.id, 0)),
        say("campaign-how") if earned else (),
    )
    label = say.label("button-play", title=mission_title(say, story, following))
    onward = command_button(label, f"/campaign {story.number(following)} go", style="green")
    others = (
        command_button(f"{number} {stars(earned.get(each.id, 0))}", f"/campaign {number}").but(typed=None)
        for number, each in enumerate(story.missions, 1)
        if earned and story.chapter_of(each) in story.open_chapters(earned)
    )
    request.show(Post(text=text, picture=route(say, story, earned), buttons=((onward,), *rows_of(others, 3))))

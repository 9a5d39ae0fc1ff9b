"""The campaign: a person's progress, and starting a mission."""

from typing import NamedTuple

from chatbot.store.table_parts import Deck
from chatbot.usecases.actor import Actor
from chatbot.usecases.context import Context
from chatbot.usecases.events import MissionBegun
from chatbot.usecases.refusals import Refused, Why
from chatbot.usecases.solo import places
from chatbot.usecases.solo.daily_boards import clues_in_play
from chatbot.usecases.solo.places import SoloGame
from chatbot.usecases.standings import ledgers
from engine import packs
from engine.campaign import Mission
from engine.solo import solo_game
from scoring.results import Kind, Solo


class Progress(NamedTuple):
    earned: dict[str, int]  # The best stars of each mission, by its id.
    following: Mission  # The next one to play.
    under_way: Mission | None


async def progress(context: Context, actor: Actor) -> Progress:
    await ledgers.require_readable(context, actor.person.id)
    earned, last = (
        await ledgers.stars_of(context, actor.person.id),
        await places.latest(context, actor.person, Kind.MISSION),
    )
    under_way = last.solo.mission if last and last.running and last.solo else None
    return Progress(earned, packs.campaign().next_mission(earned), under_way)


def unlocked(number: int, earned: dict[str, int]) -> Mission:
    """Return the mission with this number, or refuse if these stars have not opened it."""
    story, have = packs.campaign(), sum(earned.values())
    if not 1 <= number <= len(story.missions):
        raise Refused(Why.NO_SUCH_MISSION, limit=len(story.missions))
    mission = story.missions[number - 1]
    if have < (chapter := story.chapter_of(mission)).stars_needed:
        raise Refused(Why.MISSION_LOCKED, chapter=chapter, stars=have)
    return mission


def as_it_is_now(played: Mission) -> Mission:
    """Return today's version of a mission, which a release may have changed or dropped."""
    missions = packs.campaign().missions
    if current := next((each for each in missions if each.id == played.id), None):
        return current
    raise Refused(Why.NO_SUCH_MISSION, limit=len(missions))


async def start(context: Context, actor: Actor, mission: Mission) -> SoloGame:
    """Start a mission, or resume it if it is under way."""
    person, last = actor.person, await places.latest(context, actor.person, Kind.MISSION)
    if last and last.running and last.solo and last.solo.mission and last.solo.mission.id == mission.id:
        return places.resume(person, last)
    places.require_free(last)
    pack = context.packs.for_solo(person.language)
    variant, board = await context.partner.set_up(
        context.packs[pack], mission, context.random, await clues_in_play(context, pack)
    )
    game, solo = solo_game(variant, board, person.id, mission.role), Solo(kind=Kind.MISSION, mission=mission)
    table = places.new_table(context, person, Kind.MISSION.value, solo, Deck(language=pack), game)
    context.report(
        MissionBegun(table, mission, (await ledgers.stars_of(context, person.id)).get(mission.id, 0))
    )
    return await places.begin(context, table)

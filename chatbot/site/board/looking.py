"""Gathering the board's screen for a player or a watcher.

All that it says of the cards comes from `view_for`.
"""

from collections import Counter
from dataclasses import replace

from chatbot.language.catalogue import Selector
from chatbot.messages.acts import Act
from chatbot.messages.reactions import EMOJI, Reaction
from chatbot.messages.text import plain
from chatbot.site.board import controls, texts, tiles
from chatbot.site.board import story as stories
from chatbot.site.board.model import Control, DailyEnd, TableTalk
from chatbot.site.screen import Screen, Visit
from chatbot.store.tables import GameTable
from chatbot.usecases.context import Context
from chatbot.usecases.moves.endings import result_at
from chatbot.usecases.moves.options import outlook
from chatbot.usecases.past import meanings
from chatbot.usecases.reminders import schedule
from chatbot.usecases.solo import campaign, daily_results
from chatbot.usecases.tables.finding import tables_of
from chatbot.usecases.tables.watching import is_member
from chatbot.usecases.talk import talking
from chatbot.wording.daily import friends_clues, grid, shareable, the_field
from chatbot.wording.gathering import scene_for
from chatbot.wording.history import turn_lines
from chatbot.wording.missions import briefing
from chatbot.wording.pairs import pair_after
from chatbot.wording.scene import Scene
from chatbot.wording.seats import teams
from chatbot.wording.talk import reaction_label, spoken
from engine import packs
from engine.campaign import MOST_STARS
from engine.views import View
from scoring.leagues import Family
from scoring.pairs import pair_of
from scoring.results import Daily, Result
from scoring.stars import goal_missed, misses_in


async def board(visit: Visit, table: GameTable, code: str | None = None) -> Screen:
    """Return a game's screen.

    A key that is face down is left out. With a `code`, a watcher is offered a seat.
    """
    context, say, player, shows_key = visit.context, visit.say, visit.actor.person.id, visit.shows_key
    view, acts, _ = await outlook(context, table, player)
    scene = replace(await scene_for(context, table, say, player), sand_left=await _sand_left(context, table))
    acts = await _offered(visit, table, acts)
    taps, meant = table.screens.taps.get(player), table.meant_by(player)
    choice = tiles.Choice(taps.last if taps else None, meant.words if meant and shows_key else [])
    main, more = controls.controls(scene, view, acts)
    if Act.KICK in acts:
        more += controls.kicks(scene, [other for other in table.players if other != player])
    mission = table.solo.mission if table.solo else None
    values: dict[str, object] = {
        "table": table.id,
        "step": view.public.step,
        "turn": view.public.turn,
        "seen": len(view.public.log),
        "language": table.deck.language,
        "tiles": tiles.tiles(scene, view if shows_key else replace(view, key=None), choice),
        "has_key": view.key is not None and table.running,
        "shows_key": shows_key,
        "takes_clue": Act.CLUE in acts,
        "may_ask": Act.CLUE in acts and table.game.has_a_judge,
        "code": code,
        "main": main,
        "more": more,
        "history": turn_lines(scene),
        "teams": teams(scene),
        "link": visit.gate.site.invitation(table.code)
        if table.code and table.running and player in table.players and not table.among_strangers
        else None,
        "briefing": briefing(say, packs.campaign(), mission, 0) if mission else (),
        "has_partners": table.venue.has_others and table.has_seat_for(player),
        "is_over": not table.running,
        "talk": await _talk(visit, table, scene) if Act.SAY in acts else None,
    }
    if table.running:
        values["status"] = texts.status(scene, view, table.notes.hint, shows_key=shows_key)
    else:
        values |= await _ending(visit, table, scene, view, main)
    return Screen(
        "board/board.html", plain(scene.title), values, [table.id], is_timed=table.waiting.sand is not None
    )


async def _talk(visit: Visit, table: GameTable, scene: Scene) -> TableTalk:
    say, player, said = (
        visit.say,
        visit.actor.person.id,
        await talking.read(visit.context, visit.actor, table),
    )
    lines = [spoken(say, scene.names, line) for line in reversed(said)]
    is_news = bool(said) and said[-1].by != player and said[-1].at >= table.waiting.moved_at
    return TableTalk(
        lines=lines,
        news=lines[0] if is_news else (),
        reactions={each: (EMOJI[each], reaction_label(say, each)) for each in Reaction},
        only_reactions=await talking.why_only_reactions(visit.context, table, player),
        is_on=await talking.has_turned_on(visit.context, table, player),
    )


async def _ending(
    visit: Visit, table: GameTable, scene: Scene, view: View, main: list[Control]
) -> dict[str, object]:
    context, say, person, result, solo = (
        visit.context,
        visit.say,
        visit.actor.person,
        result_at(table),
        table.solo,
    )
    mission, story = solo.mission if solo else None, packs.campaign()
    rematch = next((each for each in await tables_of(context, person) if each.previous == table.id), None)
    following = (
        (await campaign.progress(context, visit.actor)).following if mission and result.stars else None
    )
    if table.has_seat_for(person.id):
        number = story.number(following) if following and mission and following.id != mission.id else None
        main = [*controls.onward(scene, rematch.id if rematch else None, number), *main]
    missed, pair = None, pair_of(result) or frozenset()
    if mission and solo and 0 < result.stars < MOST_STARS:
        missed = goal_missed(mission, table.game) or "hint"
    return {
        "status": texts.ending(scene, view, result),
        "main": main,
        "record": await pair_after(context, say, table) if table.has_seat_for(person.id) else (),
        "partner": next(iter(pair - {person.id})) if person.id in pair else None,
        "story": stories.told(scene, [each.number for each in meanings.open_clues(table, person.id)]),
        "has_replay": bool(table.game.seat(person.id)) or await is_member(context, person, table.group),
        "stars": result.stars if mission else None,
        "missed": say(
            "page-goal-missed",
            goal=Selector(missed),
            score=table.game.agents_left(table.game.board.starts.other),
            misses=misses_in(table.game),
        )
        if missed
        else (),
        "daily": await _daily_end(visit, table, scene, result, result.daily) if result.daily else None,
    }


async def _daily_end(visit: Visit, table: GameTable, scene: Scene, result: Result, daily: Daily) -> DailyEnd:
    today, score = await daily_results.result_for(visit.context, table), result.score or 0
    everyone = today.others + Counter([score])
    return DailyEnd(
        grid=grid(scene),
        streak=today.streak,
        field=the_field(visit.say, today, result),
        scores=[(each, everyone[each], each == score) for each in range(max(everyone), -1, -1)]
        if today.others
        else [],
        next_in=visit.say.duration(max(3600, today.next_in // 3600 * 3600)) if today.next_in else (),
        friends=await friends_clues(visit.context, visit.say, table),
        board=daily,
        family=Family.of_daily(daily.role),
        share=plain(shareable(scene, result, today, visit.gate.site)),
    )


async def _offered(visit: Visit, table: GameTable, acts: list[Act]) -> list[Act]:
    """Return the acts that the screen has buttons for."""
    context, person = visit.context, visit.actor.person
    if not (table.has_seat_for(person.id) or await is_member(context, person, table.group)):
        return []
    if not table.running:
        return acts
    hidden = {
        Act.ADDBOT: table.deck.language not in context.packs.with_partner,
        Act.JOIN: person.id in table.players,
    }
    runs_it = table.is_run_by(person.id) and table.venue.has_others
    more = {
        Act.SNOOZE: person.id in table.waiting.waits,
        Act.STOP: runs_it,
        Act.KICK: runs_it,
        Act.INVITE: table.venue.is_public and not table.code,
    }
    return [act for act in acts if not hidden.get(act)] + [act for act in more if more[act]]


async def _sand_left(context: Context, table: GameTable) -> float | None:
    """Return the sand that is left now, mostly in whole minutes, so that the page seldom changes."""
    if table.waiting.sand is None:
        return None
    left = max(1, await schedule.sand_left(context, table.waiting.sand))
    return left if left < 120 else left // 60 * 60

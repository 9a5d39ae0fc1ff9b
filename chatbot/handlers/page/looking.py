"""Gathering what the page shows one person. All that it says of a game's cards comes from `view_for`."""

from dataclasses import replace

from chatbot.commands.grammar import Command, Verb
from chatbot.handlers.chats import next_steps
from chatbot.handlers.page.reader import current_table, may_open
from chatbot.handlers.play import board
from chatbot.handlers.request.context import Context
from chatbot.handlers.request.loading import home_of, page_chat, tables_of
from chatbot.handlers.request.naming import names_of, title_of
from chatbot.handlers.standings import pairs
from chatbot.handlers.table import schedule
from chatbot.handlers.table.endings import result_at
from chatbot.handlers.table.scenes import scene_of
from chatbot.messages.text import lines
from chatbot.render import lobby as lobby_text
from chatbot.render.ending import verdict
from chatbot.render.history import turn_lines
from chatbot.render.page import controls as render_controls
from chatbot.render.page import model, texts, tiles
from chatbot.render.scene import Scene
from chatbot.render.teams import teams
from chatbot.store.records import Chat, Person
from chatbot.store.tables import GameTable, LobbyTable, Table
from engine.seats import Role
from engine.views import View, view_for
from scoring.results import Result

MOST_GAMES = 30  # In the list.


async def look(context: Context, person: Person, wanted: str | None, *, shows_key: bool) -> model.Page:
    """Return the page for a game, or for the person's current one. A key that is face down is left out."""
    live = await tables_of(context, person)
    table = await (context.work.load(Table, wanted) if wanted else current_table(context, person, live))
    is_theirs = may_open(table, person.id)
    chat = await page_chat(context, person, table if is_theirs else next(iter(live), None))
    say = context.catalogue(chat)
    in_order = sorted(live, key=lambda each: list(board.Urgency).index(board.urgency(each, person.id)))
    games = [
        model.GameLink(each.id, await title_of(context, each, say), board.urgency(each, person.id))
        for each in in_order[:MOST_GAMES]
    ]
    page = model.Page(
        say,
        (await names_of(context, say, [person.id])).one(person.id),
        games,
        watches=(person.id, *person.tables, *([table.id] if table else [])),
    )
    if not may_open(table, person.id):
        return replace(page, notice=say("page-no-seat" if wanted else "page-no-game"))
    page = replace(page, table=table.id, title=await title_of(context, table, say))
    if isinstance(table, LobbyTable):
        seats = lobby_text.wishes(say, await names_of(context, say, table.players), table.lobby)
        begin = model.Control(say.label("button-begin"), Command(Verb.BEGIN), is_main=True)
        return replace(
            page,
            notice=lines(say("page-lobby"), seats),
            offers=[begin] if len(table.lobby.players) > 1 else [],
        )
    following = next((each.id for each in live if each.previous == table.id), None)
    return replace(page, game=await _game(context, table, chat, person, following, shows_key=shows_key))


async def _game(
    context: Context, table: GameTable, chat: Chat, person: Person, following: str | None, *, shows_key: bool
) -> model.GamePage:
    is_overdue = table.running and await schedule.is_overdue(context, table)
    view = view_for(table.game, person.id, overdue=is_overdue)
    scene = replace(await scene_of(context, table, chat), sand_left=await _sand_left(context, table))
    verbs = _verbs(context, table, view, person.id, is_overdue=is_overdue)
    taps, meant = table.taps.get(person.id), table.meant_by(person.id)
    choice = tiles.Choice(taps.last if taps else None, meant.words if meant and shows_key else [])
    main, more = render_controls.controls(scene, view, verbs, choice.word)
    if Verb.KICK in verbs:
        more += render_controls.kicks(scene, [player for player in table.players if player != person.id])
    result = None if table.running else result_at(table)
    if result:
        main = [*_onward(scene, result, following), *main]
    return model.GamePage(
        step=view.public.step,
        language=table.language,
        status=texts.status(scene, view),
        is_timed=table.sand is not None,
        verdict=verdict(scene.say, result) if result else (),
        outcome=texts.outcome(scene, result) if result else (),
        record=await pairs.after(context, scene.say, result, table.chat if table.has_group else "")
        if result
        else (),
        tiles=tiles.tiles(scene, view if shows_key else replace(view, key=None), choice),
        has_key=view.key is not None and table.running,
        shows_key=shows_key,
        takes_clue=Verb.CLUE in verbs,
        may_ask=Verb.CLUE in verbs
        and view.public.rules.has_rivals
        and bool(table.game.humans(view.public.team.other, Role.SPYMASTER)),
        main=main,
        more=more,
        history=turn_lines(scene),
        teams=teams(scene),
    )


def _verbs(context: Context, table: GameTable, view: View, player: str, *, is_overdue: bool) -> list[Verb]:
    """Return the commands that the page offers a player now."""
    has_partner, awaited = table.language in context.packs.with_partner, view.public.awaited
    if not table.running:
        return [Verb.DEBRIEF] if has_partner or table.meant else []
    is_stuck = player not in awaited and not table.solo and (is_overdue or not awaited)
    verbs = next_steps.verbs_in_game(table, view, player, is_stuck=is_stuck)
    hidden = {Verb.ADDBOT: not has_partner, Verb.JOIN: player in table.players}
    runs_it = table.is_run_by(player) and not table.solo
    more = {Verb.SNOOZE: player in table.waits, Verb.STOP: runs_it, Verb.KICK: runs_it}
    return [verb for verb in verbs if not hidden.get(verb)] + [verb for verb in more if more[verb]]


async def _sand_left(context: Context, table: GameTable) -> float | None:
    """Return the sand that is left now, mostly in whole minutes, so that the page seldom changes."""
    if table.sand is None:
        return None
    left = table.sand.left
    if table.sand.running_since is not None:
        uptime = context.now - await context.work.downtime((await home_of(context, table)).service)
        left = max(1, left - max(0, uptime - table.sand.running_since))
    return left if left < 120 else left // 60 * 60


def _onward(scene: Scene, result: Result, following: str | None) -> list[model.Control]:
    label, solo = scene.say.label, result.solo
    if following:
        return [model.Control(label("page-to-rematch"), None, is_main=True, table=following)]
    if solo and solo.day:
        return []
    again = model.Control(
        label("button-again" if solo else "button-rematch"), Command(Verb.REMATCH), is_main=True
    )
    if not (solo and solo.mission and result.stars):
        return [again]
    return [
        model.Control(label("page-next-mission"), Command.of(Verb.CAMPAIGN, "go"), is_main=True),
        again._replace(is_main=False),
    ]

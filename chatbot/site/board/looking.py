"""Gathering what the page shows one person. All that it says of a game's cards comes from `view_for`."""

from dataclasses import replace

from chatbot.messages.acts import Act
from chatbot.messages.text import lines
from chatbot.site.board import controls, model, texts, tiles
from chatbot.site.reader import catalogue_for
from chatbot.store.homes import Person
from chatbot.store.tables import GameTable, LobbyTable, OpenTable, Table
from chatbot.usecases.context import Context
from chatbot.usecases.moves.endings import result_at
from chatbot.usecases.moves.options import outlook
from chatbot.usecases.people.focus import by_urgency, game_to_open, urgency
from chatbot.usecases.reminders import schedule
from chatbot.usecases.tables.finding import tables_of
from chatbot.wording.endings import verdict
from chatbot.wording.gathering import scene_for
from chatbot.wording.history import turn_lines
from chatbot.wording.names import names_of
from chatbot.wording.pairs import pair_after
from chatbot.wording.seats import teams, wishes
from chatbot.wording.titles import title_of

MOST_GAMES = 30  # In the list.


async def look(context: Context, person: Person, wanted: str | None, *, shows_key: bool) -> model.Page:
    """Return the page for a game, or for the person's current one. A key that is face down is left out."""
    live, say = await tables_of(context, person), catalogue_for(person)
    table = await (context.work.load(Table, wanted) if wanted else game_to_open(context, person))
    games = [
        model.GameLink(each.id, await title_of(context, each, say), urgency(each, person.id))
        for each in by_urgency(live, person.id)[:MOST_GAMES]
    ]
    page = model.Page(
        say,
        (await names_of(context, say, [person.id])).one(person.id),
        person.id,
        games,
        watches=(person.id, *person.tables, *([table.id] if table else [])),
    )
    if not (isinstance(table, OpenTable) and table.has_seat_for(person.id)):
        return replace(page, notice=say("page-no-seat" if wanted else "page-no-game"))
    page = replace(page, table=table.id, title=await title_of(context, table, say))
    if isinstance(table, LobbyTable):
        seats = wishes(say, await names_of(context, say, table.players), table.lobby)
        begin = model.Control(say.label("button-begin"), Act.BEGIN, is_main=True)
        return replace(
            page,
            notice=lines(say("page-lobby"), seats),
            offers=[begin] if len(table.lobby.players) > 1 else [],
        )
    following = next((each.id for each in live if each.previous == table.id), None)
    return replace(page, game=await _game(context, table, person, following, shows_key=shows_key))


async def _game(
    context: Context, table: GameTable, person: Person, following: str | None, *, shows_key: bool
) -> model.GamePage:
    say, (view, acts, _) = catalogue_for(person), await outlook(context, table, person.id)
    scene = replace(
        await scene_for(context, table, say, person.id), sand_left=await _sand_left(context, table)
    )
    acts = _offered(context, table, person.id, acts) if table.running else acts
    taps, meant = table.screens.taps.get(person.id), table.meant_by(person.id)
    choice = tiles.Choice(taps.last if taps else None, meant.words if meant and shows_key else [])
    main, more = controls.controls(scene, view, acts, choice.word)
    if Act.KICK in acts:
        more += controls.kicks(scene, [player for player in table.players if player != person.id])
    result = None if table.running else result_at(table)
    return model.GamePage(
        step=view.public.step,
        language=table.deck.language,
        status=texts.status(scene, view, shows_key=shows_key),
        is_timed=table.waiting.sand is not None,
        verdict=verdict(say, result) if result else (),
        outcome=texts.outcome(scene, result) if result else (),
        record=await pair_after(context, say, table) if result else (),
        tiles=tiles.tiles(scene, view if shows_key else replace(view, key=None), choice),
        has_key=view.key is not None and table.running,
        shows_key=shows_key,
        takes_clue=Act.CLUE in acts,
        may_ask=Act.CLUE in acts and table.game.has_a_judge,
        main=[*controls.onward(scene, result, following), *main] if result else main,
        more=more,
        history=turn_lines(scene),
        teams=teams(scene),
    )


def _offered(context: Context, table: GameTable, player: str, acts: list[Act]) -> list[Act]:
    """Return the acts that the page has buttons for in a running game."""
    hidden = {
        Act.ADDBOT: table.deck.language not in context.packs.with_partner,
        Act.JOIN: player in table.players,
    }
    runs_it = table.is_run_by(player) and table.venue.has_others
    more = {Act.SNOOZE: player in table.waiting.waits, Act.STOP: runs_it, Act.KICK: runs_it}
    return [act for act in acts if not hidden.get(act)] + [act for act in more if more[act]]


async def _sand_left(context: Context, table: GameTable) -> float | None:
    """Return the sand that is left now, mostly in whole minutes, so that the page seldom changes."""
    if table.waiting.sand is None:
        return None
    left = max(1, await schedule.sand_left(context, table.waiting.sand))
    return left if left < 120 else left // 60 * 60

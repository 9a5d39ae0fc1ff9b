"""Gathering a `Scene` from the store."""

from dataclasses import replace

from chatbot.language.catalogue import Catalogue
from chatbot.store.game_records import GameRecord
from chatbot.store.table_parts import meanings_of
from chatbot.store.tables import GameTable
from chatbot.usecases.context import Context
from chatbot.usecases.moves.endings import series_after
from chatbot.usecases.past.games import PastGame
from chatbot.usecases.people.quiet_hours import awake_among
from chatbot.wording.names import names_of
from chatbot.wording.news import News
from chatbot.wording.scene import Scene
from chatbot.wording.titles import title_of, title_of_result
from engine.actions import Resign, Stop
from engine.views import public_view


async def scene_for(context: Context, table: GameTable, say: Catalogue, reader: str | None) -> Scene:
    """Return a game as one person sees it, or with no `reader` as its group does. It holds no key."""
    game, waiting, settled = table.game, table.waiting, table.notes.settlement
    players, view = table.players, public_view(game)
    awake = await awake_among(context, players, table)
    asleep = [player for player in players if player not in awake and player != reader]
    may_mention = [player for player in awake if table.venue.is_public or player == reader]
    scene = Scene(
        say=say,
        names=await names_of(context, say, (seat.player for seat in game.seats), may_mention, asleep),
        table=table.id,
        title=await title_of(context, table, say),
        view=view,
        sand_left=waiting.sand.left if waiting.sand else None,
        stalled=waiting.stalled,
        settlement=News(settled.answer, settled.by) if settled and settled.step == game.step else None,
        solo=table.solo,
        has_group=table.venue.is_public,
        reader=reader,
        is_first_game=any(
            player in table.notes.novices for player in view.awaited if reader in (None, player)
        ),
    )
    if table.running:
        return scene
    return replace(
        scene,
        meanings=meanings_of(table.notes.meant),
        series=series_after(table) if table.series else None,
        ended_by=_last_mover(await context.work.load(GameRecord, table.id)),
    )


async def scene_of_past(context: Context, past: PastGame, say: Catalogue, reader: str | None) -> Scene:
    """Return the end of a past game, whose table may be long gone."""
    is_public = past.record.is_shared and not past.game.seat(reader)
    return Scene(
        say=say,
        names=await names_of(context, say, (seat.player for seat in past.game.seats), is_public=is_public),
        table=past.stored.id,
        title=await title_of_result(context, past.stored, say, is_public=is_public),
        view=public_view(past.game),
        solo=past.stored.result.solo,
        has_group=past.stored.group is not None,
        reader=reader,
        meanings=meanings_of(past.record.meant),
        ended_by=_last_mover(past.record),
    )


def _last_mover(record: GameRecord | None) -> str | None:
    last = record.moves[-1] if record and record.moves else None
    return last.by if last and isinstance(last.action, Resign | Stop) else None

"""Opening a table in a group."""

from chatbot.store.homes import Group
from chatbot.store.records import Roster
from chatbot.store.tables import GameTable, LobbyTable, Table
from chatbot.store.venues import InGroup
from chatbot.usecases.actor import Actor
from chatbot.usecases.context import Context
from chatbot.usecases.moves import path
from chatbot.usecases.moves.endings import series_after
from chatbot.usecases.refusals import Refused, Why
from chatbot.usecases.tables import lobbies
from chatbot.usecases.tables.finding import latest_in, load_group
from engine.actions import Stop
from engine.lobby import Lobby, rematch_lobby
from engine.seats import is_ai
from engine.variant import Mode


async def new_game(
    context: Context, actor: Actor, group: Group, topic: str, mode: Mode | None, pack: str | None
) -> LobbyTable:
    """Open a lobby, or change the mode and the deck of the one that is open.

    A game that all have left ends.
    """
    table = await context.work.load(Table, group.latest.get(topic))  # An unreadable one makes way.
    if isinstance(table, GameTable) and table.running:
        if table.players:
            raise Refused(Why.GAME_IS_RUNNING)
        await path.make(context, table, None, Stop())
    if not isinstance(table, LobbyTable):
        return await _open(context, actor, group, topic, Lobby(mode=mode), pack or group.deck_language)
    table.deck.language = pack or table.deck.language
    await lobbies.change(context, table, table.lobby.switch_to(mode) if mode else table.lobby)
    return table


async def rematch(context: Context, actor: Actor, played: GameTable) -> LobbyTable:
    """Open a lobby for the players of a game who are still in its group, with the spymasters rotated."""
    group, roster = await load_group(context, played.group), await context.work.load(Roster, played.home)
    has_played = roster is not None and actor.player in roster.players and played.has_seat_for(actor.player)
    if group is None or not (actor.group == group.id or has_played):
        raise Refused(Why.GROUP_ONLY)
    if (latest := await latest_in(context, group, played.topic)) and latest.live:
        raise Refused(Why.GAME_IS_RUNNING if latest.running else Why.NOT_BEGUN)
    seats = [
        seat
        for seat in played.game.seats
        if not roster or is_ai(seat.player) or seat.player in roster.players
    ]
    lobby = rematch_lobby(played.game.variant.mode, seats)
    table = await _open(context, actor, group, played.topic, lobby, played.deck.language)
    table.series = series_after(played)
    return table


async def _open(
    context: Context, actor: Actor, group: Group, topic: str, lobby: Lobby, pack: str
) -> LobbyTable:
    table = lobbies.new_lobby(context, group, InGroup(topic=topic), actor.player, pack)
    table.previous, table.screens.asks_zone = group.latest.get(topic), not group.latest
    group.latest[topic] = table.id
    return await lobbies.open_with(context, actor, table, lobby)

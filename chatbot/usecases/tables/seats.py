"""Taking a seat, giving it up, and taking it away: in a lobby or in a running game."""

from collections.abc import Sequence

from chatbot.store.tables import GameTable, LobbyTable, OpenTable
from chatbot.usecases.actor import Actor
from chatbot.usecases.context import Context
from chatbot.usecases.events import PlayerGone, PlayerJoined, PlayerKicked
from chatbot.usecases.moves import fairness, path, stalls
from chatbot.usecases.refusals import Refused, Why
from chatbot.usecases.reminders import schedule
from chatbot.usecases.strangers.relations import is_apart_from_any
from chatbot.usecases.tables import lobbies
from chatbot.usecases.tables.rights import (
    require_member,
    require_others,
    require_partner,
    require_starter_or_admin,
)
from chatbot.usecases.word_lists import list_queue
from chatbot.usecases.word_lists.dealing import special_words
from engine.actions import Join, Kick, Leave, StandIn, Stop
from engine.board import SIZE
from engine.errors import Illegal, Reason
from engine.lobby import Wish
from engine.seats import is_ai, new_ai

MOST_LOOKED_UP = 5000  # Of a home's own words, while a transaction waits.


async def join(context: Context, actor: Actor, table: OpenTable, wish: Join) -> None:
    """Take a seat, or another seat in a lobby. A stranger comes to an invitation by `invitations.come_in`."""
    player, venue = actor.person.id, table.venue
    require_member(actor, table)
    if venue.has_kicked(player) and not (table.group and actor.group == table.group):
        raise Refused(Why.CODE_KICKED)
    if venue.has_talk and await is_apart_from_any(context, player, table.players):
        raise Refused(Why.CODE_USED)
    if not (venue.is_public or player in table.players or (table.game and table.game.seat(player))):
        if (vacant := vacancy(table)) is None:
            raise Refused(Why.CODE_USED)
        wish = vacant
    if isinstance(table, LobbyTable):
        await lobbies.change(
            context, table, table.lobby.join(Wish(player=player, team=wish.team, role=wish.role))
        )
    else:
        await path.make(context, table, player, wish)
        context.report(PlayerJoined(table, player))


def vacancy(table: OpenTable) -> Join | None:
    """Return a seat of a running game that its player has left, and that no person has filled."""
    game = table.game
    gone = [seat for seat in game.seats if not (seat.present or is_ai(seat.player))] if game else []
    return next(
        (Join(seat.team, seat.role) for seat in gone if game and not game.humans(seat.team, seat.role)), None
    )


async def leave(context: Context, actor: Actor, table: OpenTable) -> None:
    require_others(table)
    await unseat(context, table, actor.person.id)


async def kick(context: Context, actor: Actor, table: OpenTable, player: str) -> None:
    await require_may_kick(context, actor, table)
    table.venue.note_kick(player)
    if isinstance(table, GameTable):
        action = Kick(player, await schedule.is_overdue(context, table), table.waiting.stalled)
        # The empty seat gets time to be filled.
        if table.game.awaited == [player] and not table.waiting.stalled:
            table.waiting.moved_at = context.now
        await _vacate(context, table, actor.player, action)
        context.report(PlayerGone(table, player, was_kicked=True))
    else:
        await unseat(context, table, player)
    context.report(PlayerKicked(table, player))


async def require_may_kick(context: Context, actor: Actor, table: OpenTable) -> None:
    require_others(table)
    if not table.live:
        raise Illegal(Reason.GAME_OVER)
    await require_starter_or_admin(context, actor, table)
    if isinstance(table, GameTable):
        fairness.require_own_name(table, actor)


async def seat_the_ai(context: Context, actor: Actor, table: OpenTable, wish: Join) -> list[str]:
    """Give the AI a seat in a lobby, or have it stand in. Return the table's words that it does not know."""
    require_others(table)
    require_partner(context, table.deck.language)
    if isinstance(table, GameTable):
        words: Sequence[str] = table.game.uncovered()
        action = StandIn(await schedule.is_overdue(context, table), wish.team, wish.role)
        await stalls.replace_player(context, table, actor.person.id, action)
    else:
        if table.venue.begins_with_two(table.lobby):
            raise Refused(Why.AI_NOT_FOR_TWO)
        if wish.role is None and table.lobby.rules.picks_role:
            raise Refused(Why.AI_NEEDS_A_ROLE)
        special = await special_words(context, table.home, table.deck)
        words = special.words[:MOST_LOOKED_UP] if special else []
        seat = Wish(player=new_ai(table.lobby.players), team=wish.team, role=wish.role)
        await lobbies.change(context, table, table.lobby.join(seat))
    pack = context.packs[table.deck.language]
    if len(words) <= SIZE:
        return await context.partner.unknown_words(pack, words) if words else []
    with list_queue.place(actor.player or table.home):
        return await context.partner.unknown_words(pack, words)


async def unseat_the_ai(context: Context, table: OpenTable) -> None:
    if isinstance(table, GameTable):
        raise Refused(Why.AI_STAYS)
    await lobbies.change(context, table, table.lobby.without_ai())


async def take_out(context: Context, table: OpenTable, player: str) -> None:
    """Take someone who is gone for good out of a table, and pass on their rights as its starter."""
    if player in table.players:
        await unseat(context, table, player)
    if table.starter == player:
        table.starter = None


async def unseat(context: Context, table: OpenTable, player: str) -> None:
    """Take a player out of a table. An invitation closes without its starter."""
    if isinstance(table, GameTable):
        await _vacate(context, table, player, Leave(table.waiting.stalled))
        context.report(PlayerGone(table, player, was_kicked=False))
    elif player == table.home:
        await lobbies.close(context, table)
    else:
        await lobbies.change(context, table, table.lobby.leave(player))


async def _vacate(context: Context, table: GameTable, actor: str | None, action: Leave | Kick) -> None:
    await path.make(context, table, actor, action)
    if not (table.players or table.venue.is_public):  # Nobody else could ever end it.
        await path.make(context, table, None, Stop())

"""Ending a game early. A front end asks first, and can say what it would cost."""

from typing import cast

from chatbot.store.tables import GameTable, LobbyTable, OpenTable
from chatbot.usecases.actor import Actor
from chatbot.usecases.context import Context
from chatbot.usecases.moves import fairness, path
from chatbot.usecases.tables import lobbies
from chatbot.usecases.tables.rights import require_starter_or_admin
from engine import rules
from engine.actions import Resign, Stop
from engine.board import Team
from engine.errors import Illegal, Reason
from engine.game import Game
from engine.outcome import Outcome


async def resign(context: Context, actor: Actor, table: GameTable) -> None:
    await path.make(context, table, actor.person.id, Resign())


def loser_by_resigning(actor: Actor, table: GameTable) -> Team | None:
    """Return the team that the actor would give up for. It refuses as `resign` would."""
    return _outcome(table.game, actor.person.id, Resign()).loser


async def stop(context: Context, actor: Actor, table: OpenTable) -> None:
    """End a game for everyone, or close a lobby."""
    await require_may_stop(context, actor, table)
    if isinstance(table, LobbyTable):
        await lobbies.close(context, table)
    else:
        await path.make(context, table, actor.player, Stop(stalled=table.waiting.stalled))


async def loser_by_stopping(context: Context, actor: Actor, table: OpenTable) -> Team | None:
    """Return the team that would lose in the ratings if the actor stopped the game.

    It refuses as `stop` would.
    """
    await require_may_stop(context, actor, table)
    if not (table.game and table.group):
        return None
    return _outcome(table.game, actor.player, Stop(stalled=table.waiting.stalled)).quitter


async def require_may_stop(context: Context, actor: Actor, table: OpenTable) -> None:
    """Refuse all but the starter and admins.

    A stalled game is also its players' to end, and an empty one anybody's.
    """
    if not table.live:
        raise Illegal(Reason.GAME_OVER)
    is_stalled = table.waiting.stalled
    is_anybodys = is_stalled if table.lobby else not table.players
    if not (is_anybodys or (is_stalled and table.game and table.game.seat(actor.player))):
        await require_starter_or_admin(context, actor, table)
    if isinstance(table, GameTable) and not is_stalled:  # Who stops a stalled game does not change its loser.
        fairness.require_own_name(table, actor)


def _outcome(game: Game, actor: str | None, action: Resign | Stop) -> Outcome:
    return cast(Outcome, rules.apply(game, actor, action).game.outcome)

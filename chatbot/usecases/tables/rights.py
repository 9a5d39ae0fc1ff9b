"""Refusing what is not the actor's to do, or what a table does not allow."""

from chatbot.store.homes import Home
from chatbot.store.tables import Table
from chatbot.usecases.actor import Actor
from chatbot.usecases.context import Context
from chatbot.usecases.refusals import Refused, Why
from chatbot.usecases.tables.finding import is_shut_out, load_group, tables_in


async def require_starter_or_admin(context: Context, actor: Actor, *tables: Table) -> None:
    if actor.as_admin or all(table.is_run_by(actor.player) for table in tables):
        return
    group = await load_group(context, tables[0].group)
    if group is None:
        raise Refused(Why.STARTER_ONLY)
    if not await actor.is_admin_of(group):
        raise Refused(Why.STARTER_OR_ADMIN)


async def require_may_change(context: Context, actor: Actor, home: Home) -> None:
    """Refuse a change of a group's settings during a game, except by the game's starter or an admin."""
    running = [table for table in await tables_in(context, home) if table.running]
    if running and home.id != actor.player:
        await require_starter_or_admin(context, actor, *running)


def require_others(table: Table) -> None:
    """Refuse what only makes sense with other players."""
    if not table.venue.has_others:
        raise Refused(Why.NOT_IN_SOLO)


def require_member(actor: Actor, table: Table) -> None:
    """Refuse a newcomer's seat in a group's game, unless they ask in the group.

    Only that shows they belong.
    """
    if table.group != actor.group and table.group and not table.has_seat_for(actor.player):
        raise Refused(Why.GROUP_ONLY)


async def require_visible(context: Context, table: Table) -> None:
    """Refuse a move that the table's group could not be shown."""
    if table.live and await is_shut_out(context, table):
        raise Refused(Why.SHUT_OUT, table)


def require_partner(context: Context, pack: str) -> None:
    """Refuse to have the AI play a deck that it has no vectors for."""
    if pack not in context.packs.with_partner:
        raise Refused(Why.AI_LACKS_THE_DECK, pack=pack)

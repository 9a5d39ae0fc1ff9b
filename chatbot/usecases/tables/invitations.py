"""Playing without a group: opening a lobby with a code, and coming in by that code."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from chatbot.messages.codes import new_code
from chatbot.store.homes import Person
from chatbot.store.records import DAY, Invitation
from chatbot.store.tables import GameTable, LobbyTable, OpenTable, Table
from chatbot.store.venues import Alone, ByInvitation, InGroup
from chatbot.usecases.actor import Actor
from chatbot.usecases.context import Context
from chatbot.usecases.moves.endings import series_after
from chatbot.usecases.people.focus import turn_to
from chatbot.usecases.refusals import Refused, Why
from chatbot.usecases.strangers.relations import contacts_of, is_apart_from_any
from chatbot.usecases.tables import lobbies, seats
from chatbot.usecases.tables.finding import tables_of
from chatbot.usecases.tables.rights import require_member, require_others, require_starter_or_admin
from chatbot.usecases.tables.watching import is_member
from engine.actions import Join
from engine.errors import Illegal, Reason
from engine.lobby import Lobby, Wish
from engine.variant import Mode

MOST_OPEN = 10  # Invitations of one person.
FREE_MISSES = 5
# After the free misses, each wrong code doubles the wait for another try.
FIRST_PAUSE, LONGEST_PAUSE = 60, 3600


async def open_lobby(
    context: Context,
    actor: Actor,
    lobby: Lobby,
    pack: str,
    *,
    starter: Person | None = None,
    invited: Sequence[str] = (),
    played: GameTable | None = None,
) -> LobbyTable:
    """Open an invitation with the settings and the words of its starter, who by default is the actor.

    `played` is the game of which it is the rematch.
    """
    theirs = await tables_of(context, actor.person)
    if sum(bool(table.lobby and not table.group) for table in theirs) >= MOST_OPEN:
        raise Refused(Why.TOO_MANY_INVITATIONS, limit=MOST_OPEN)
    starter, venue = (
        starter or actor.person,
        ByInvitation(code=new_code(context.random), invited=list(invited)),
    )
    table = lobbies.new_lobby(context, starter, venue, starter.id, pack)
    table.untold = list(invited)
    if played:
        table.previous, table.series = played.id, series_after(played)
    context.work.add(Invitation(id=Invitation.id_of(venue.code), table=table.id))
    turn_to(actor.person, table)
    return await lobbies.open_with(context, actor, table, lobby)


async def change_lobby(
    context: Context, actor: Actor, table: LobbyTable, mode: Mode | None, pack: str | None, wish: Wish
) -> None:
    """Change an invitation's mode, its deck, or its starter's seat."""
    await require_starter_or_admin(context, actor, table)
    table.deck.language, lobby = (
        pack or table.deck.language,
        table.lobby.switch_to(mode) if mode else table.lobby,
    )
    if wish.team or wish.role:
        with suppress(Illegal):  # They have that seat already.
            lobby = lobby.join(wish)
    turn_to(actor.person, table)
    await lobbies.change(context, table, lobby)


def code_of(context: Context, actor: Actor, table: OpenTable) -> str:
    """Return the code by which people come to a table.

    A group's table gets one when it is first asked for.
    """
    require_others(table)
    require_member(actor, table)
    if not table.live:
        raise Illegal(Reason.GAME_OVER)
    assert not isinstance(table.venue, Alone)
    if table.venue.code is None:
        table.venue.code = new_code(context.random)
        context.work.add(Invitation(id=Invitation.id_of(table.venue.code), table=table.id))
    return table.venue.code


async def table_for(context: Context, actor: Actor, code: str) -> OpenTable | None:
    """Return the table that a code is for. A wrong code gives None, since a refusal would undo its count."""
    person = actor.person
    misses = person.wrong_codes if context.now - person.wrong_code_at < DAY else 0
    pause = min(FIRST_PAUSE << min(misses - FREE_MISSES, 10), LONGEST_PAUSE) if misses >= FREE_MISSES else 0
    if pause and (left := person.wrong_code_at + pause - context.now) > 0:
        raise Refused(Why.CODE_TOO_SOON, seconds=left)
    invitation = await context.work.load(Invitation, Invitation.id_of(code))
    if invitation is None:
        person.wrong_codes, person.wrong_code_at = misses + 1, context.now
        return None
    table = await context.work.load(Table, invitation.table)
    if not isinstance(table, OpenTable):
        raise Refused(Why.CODE_WITHDRAWN if invitation.withdrawn else Why.CODE_LAPSED)
    return table


async def come_in(context: Context, actor: Actor, table: OpenTable, wish: Join) -> None:
    """Take a seat at a table whose code the actor has, or to which they are invited."""
    player, venue = actor.person.id, table.venue
    assert not isinstance(venue, Alone)
    if player in venue.kicked:
        raise Refused(Why.CODE_KICKED)
    if isinstance(venue, InGroup):
        if table.home not in actor.person.visited and not await is_member(context, actor.person, table.group):
            actor.person.visited.append(table.home)
        turn_to(actor.person, table)
        await seats.join(context, replace(actor, group=table.group), table, wish)
        return
    if isinstance(table, GameTable):
        if not table.running:
            raise Refused(Why.CODE_USED)
        await seats.join(context, actor, table, wish)
        return
    if await is_apart_from_any(context, player, table.players):
        raise Refused(Why.CODE_WITHDRAWN)
    if player == table.starter:
        raise Refused(Why.CODE_THEIR_OWN)
    turn_to(actor.person, table)
    for asker in table.players:
        (await contacts_of(context, player)).declined.pop(asker, None)
    venue.invited, table.untold = ([p for p in each if p != player] for each in (venue.invited, table.untold))
    lobby = table.lobby.join(Wish(player=player, team=wish.team, role=wish.role))
    await lobbies.change(context, table, lobby, is_new=True)

"""Playing again with the same people, without a group and without passing on a new code."""

from typing import NamedTuple

from chatbot.store.homes import Person
from chatbot.store.records import DAY
from chatbot.store.tables import GameTable, LobbyTable, OpenTable, Table
from chatbot.store.venues import ByInvitation
from chatbot.usecases.actor import Actor
from chatbot.usecases.context import Context
from chatbot.usecases.events import InvitationDeclined
from chatbot.usecases.people.reach import is_reachable
from chatbot.usecases.refusals import Refused, Why
from chatbot.usecases.standings import pairs
from chatbot.usecases.strangers.relations import (
    are_apart,
    contacts_of,
    contacts_to_change,
    is_apart_from_any,
    strangers_to,
)
from chatbot.usecases.tables import invitations, lobbies
from engine.actions import Join
from engine.lobby import Lobby, Wish, rematch_lobby
from engine.seats import is_ai
from engine.variant import Mode

MOST_QUESTIONS, QUESTIONS_PERIOD = 5, 3600  # What one person may ask of others, so that nobody is pestered.


class Friend(NamedTuple):
    """Someone whom a player has played with, and the mode to offer them."""

    player: str
    mode: Mode


class Rematch(NamedTuple):
    table: OpenTable
    was_under_way: bool = False  # Another player had asked for it first.


async def friends_of(context: Context, player: str) -> list[Friend]:
    """Return the people whom a player has played with and who can be reached, the latest first."""
    modes: dict[str, Mode] = {}
    for stored in reversed(await context.work.results(player, pairs.GAMES_SEARCHED)):
        result = stored.result
        for who in result.people:
            modes.setdefault(who.player, Mode.COOP if result.score is None else result.variant.mode)
    return [
        Friend(other, mode)
        for other, mode in modes.items()
        if other != player
        and await is_reachable(context, other)
        and not await are_apart(context, player, other)
    ]


async def invite(
    context: Context, actor: Actor, friend: Friend, table: LobbyTable | None, mode: Mode | None
) -> LobbyTable:
    """Ask an earlier partner to come into the actor's lobby, or into a new one."""
    person = actor.person
    if friend not in await friends_of(context, person.id):
        raise Refused(Why.NO_EARLIER_PARTNER)
    if await _has_declined(context, friend.player, person.id):
        raise Refused(Why.DECLINED_TODAY, player=friend.player)
    if table and await is_apart_from_any(context, friend.player, table.players):
        raise Refused(Why.NO_EARLIER_PARTNER)
    await _count_question(context, person, friend.player)
    if table is None:
        lobby = Lobby(mode=mode or friend.mode).join(Wish(player=person.id))
        return await invitations.open_lobby(
            context, actor, lobby, person.deck_language, invited=[friend.player]
        )
    if friend.player in (*table.invited, *table.players):
        raise Refused(Why.ASKED_ALREADY, player=friend.player)
    table.invited.append(friend.player)
    table.untold.append(friend.player)
    await lobbies.change(context, table, table.lobby.switch_to(mode) if mode else table.lobby)
    return table


async def asked_into(context: Context, person: Person) -> list[LobbyTable]:
    """Return the lobbies that wait for a person's answer. Only an earlier partner can have asked."""
    results = await context.work.results(person.id, pairs.GAMES_SEARCHED)
    partners = sorted({who.player for stored in results for who in stored.result.people})
    ids = {id_ for partner in await context.work.load_all(Person, partners) for id_ in partner.tables}
    tables = await context.work.load_all(Table, sorted(ids))
    return [each for each in tables if isinstance(each, LobbyTable) and person.id in each.invited]


async def decline(context: Context, actor: Actor, table: OpenTable) -> None:
    if not (isinstance(table, LobbyTable) and actor.person.id in table.invited):
        raise Refused(Why.NOTHING_TO_DECLINE)
    table.invited.remove(actor.person.id)
    contacts = await contacts_to_change(context, actor.person.id)
    lately = {asker: at for asker, at in contacts.declined.items() if context.now - at < DAY}
    contacts.declined = lately | dict.fromkeys(table.players, context.now)
    context.report(InvitationDeclined(table, actor.person.id))


async def rematch(context: Context, actor: Actor, first: GameTable) -> Rematch:
    """Seat those who are still there again, with the roles passed on. Two people begin at once."""
    table: Table = first
    played = first
    while isinstance(table.venue, ByInvitation) and (
        following := await context.work.load(Table, table.venue.followed_by)
    ):
        table, played = following, following if isinstance(following, GameTable) else played
    latest = table if table.live else played
    if not (latest.has_seat_for(actor.player) or actor.player in latest.invited):
        raise Refused(Why.NOT_THEIR_REMATCH)
    if not (isinstance(table, OpenTable) and table.live):
        assert isinstance(table.venue, ByInvitation)
        opened = await _open_rematch(context, actor, played)
        table.venue.followed_by = opened.id
        return Rematch(opened)
    if actor.player in table.invited:
        await invitations.come_in(context, actor, table, Join())
        return Rematch(table)
    if table is first:
        raise Refused(Why.GAME_IS_RUNNING)
    return Rematch(table, was_under_way=True)


async def _open_rematch(context: Context, actor: Actor, played: GameTable) -> LobbyTable:
    everyone = await context.work.load_all(Person, [*played.players, *played.replaced])
    people, declined = {actor.person.id: actor.person}, []
    for person in everyone:
        if await _has_declined(context, person.id, actor.person.id):
            declined.append(person.id)
        elif await is_reachable(context, person.id) and not await is_apart_from_any(
            context, person.id, people
        ):
            people[person.id] = person
    if declined and len(people) == 1:
        raise Refused(Why.DECLINED_TODAY, player=declined[0])
    seats = [seat for seat in played.game.seats if is_ai(seat.player) or seat.player in people]
    lobby = rematch_lobby(played.game.variant.mode, seats)
    asked = [
        id_
        for id_, person in people.items()
        if id_ in lobby.players and id_ != actor.player and _must_agree(context, played, person)
    ]
    for player in asked:
        await _count_question(context, actor.person, player)
        lobby = lobby.leave(player)
    starter = None if played.starter in asked else people.get(played.starter or "")
    return await invitations.open_lobby(
        context, actor, lobby, played.deck.language, starter=starter, invited=asked, played=played
    )


def _must_agree(context: Context, played: GameTable, person: Person) -> bool:
    """Whether to ask someone before seating them: they are a stranger, away, or idle in the last rematch."""
    is_idle = played.previous is not None and all(event.by != person.id for event in played.game.log)
    return played.among_strangers or is_idle or (person.away_until or 0) > context.now


async def _has_declined(context: Context, player: str, asker: str) -> bool:
    """Whether a player has said no to the asker in the last day."""
    return context.now - (await contacts_of(context, player)).declined.get(asker, 0) < DAY


async def _count_question(context: Context, person: Person, asked: str) -> None:
    """Count an invitation against its sender. A stranger's counts as declined until it is accepted."""
    if await strangers_to(context, asked, [person.id]):
        (await contacts_to_change(context, asked)).declined[person.id] = context.now
    person.asked_at = [*(at for at in person.asked_at if context.now - at < QUESTIONS_PERIOD), context.now]
    if len(person.asked_at) > MOST_QUESTIONS:
        raise Refused(Why.ASKED_TOO_OFTEN)

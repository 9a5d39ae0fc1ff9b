"""What every lobby does, whatever its venue: it changes, is dealt, or closes."""

from collections.abc import Sequence

from chatbot.store.homes import GameSettings, Home
from chatbot.store.records import Invitation
from chatbot.store.table_parts import Waiting
from chatbot.store.tables import LobbyTable
from chatbot.store.venues import ByInvitation, Venue
from chatbot.usecases.actor import Actor
from chatbot.usecases.context import Context
from chatbot.usecases.events import LobbyChanged, LobbyClosed
from chatbot.usecases.moves import path
from chatbot.usecases.people.quiet_hours import awake_among
from chatbot.usecases.refusals import Refused, Why
from chatbot.usecases.reminders import schedule
from chatbot.usecases.tables.finding import load_group
from chatbot.usecases.tables.rights import require_partner
from chatbot.usecases.word_lists.dealing import deck_of, fresh_words
from engine.game import Game
from engine.lobby import Lobby
from engine.modes import RULES
from engine.seats import is_ai


def new_lobby(context: Context, home: Home, venue: Venue, starter: str | None, pack: str) -> LobbyTable:
    """Add an empty lobby, with a copy of its home's settings and deck."""
    return context.work.add(
        LobbyTable(
            id=context.new_id(),
            home=home.id,
            venue=venue,
            starter=starter,
            settings=home.settings.model_copy(),
            deck=deck_of(home, pack),
            lobby=Lobby(),
            waiting=Waiting(moved_at=context.now),
        )
    )


async def open_with(context: Context, actor: Actor, table: LobbyTable, lobby: Lobby) -> LobbyTable:
    """Seat a new lobby's first players, and call on those other than the actor."""
    called = [player for player in lobby.without_ai().players if player != actor.player]
    await change(context, table, lobby, is_new=True, called=called)
    return table


async def shuffle(context: Context, actor: Actor, table: LobbyTable) -> None:
    _require_a_say(actor, table)
    await change(context, table, table.lobby.shuffled(context.random))


async def begin(context: Context, actor: Actor, table: LobbyTable) -> None:
    _require_a_say(actor, table)
    if any(map(is_ai, table.lobby.players)):
        require_partner(context, table.deck.language)
    await _deal(context, table)


async def change(
    context: Context, table: LobbyTable, lobby: Lobby, *, is_new: bool = False, called: Sequence[str] = ()
) -> None:
    """Store a change to a lobby and set its alarm. A lobby that only waited for a second person is dealt."""
    is_for_two = table.venue.begins_with_two(lobby)
    before, table.lobby = table.players, lobby.without_ai() if is_for_two else lobby
    table.start_waiting(context.now)
    await path.list_players(context, table, [*before, *lobby.players])
    if is_for_two and len(table.players) > 1:
        await _deal(context, table)
        return
    await show(context, table, is_new=is_new, called=called)
    await schedule.arm(context, table)


async def show(
    context: Context, table: LobbyTable, *, is_new: bool = False, called: Sequence[str] = ()
) -> None:
    """Report a lobby as it now stands, and ask any invited partner who has woken since the invitation."""
    asked = await awake_among(context, table.untold, table)
    table.untold = [player for player in table.untold if player not in asked]
    context.report(LobbyChanged(table, is_new, called, asked))


async def close(context: Context, table: LobbyTable, *, has_lapsed: bool = False) -> None:
    """Close a lobby without a game. Its topic's previous game becomes the latest again."""
    closed, venue = context.work.add(table.closed()), table.venue
    await path.list_players(context, closed, table.players)
    await schedule.arm(context, closed)
    group = await load_group(context, table.group)
    if isinstance(venue, ByInvitation):
        venue.invited = [player for player in venue.invited if player not in table.untold]
    elif table.previous and group and group.latest.get(table.topic) == table.id:
        group.latest[table.topic] = table.previous
    if table.code and (invitation := await context.work.load(Invitation, Invitation.id_of(table.code))):
        invitation.withdrawn = not has_lapsed
    context.report(LobbyClosed(table, has_lapsed))


def _require_a_say(actor: Actor, table: LobbyTable) -> None:
    """Refuse anyone who is not in the lobby, did not open it, and does not write as an admin."""
    if not actor.as_admin and actor.person.id not in (*table.players, table.starter):
        raise Refused(Why.NOT_IN_THE_LOBBY)


async def _deal(context: Context, table: LobbyTable) -> None:
    lobby, rules = table.lobby, RULES[table.lobby.mode_to_play]
    if table.venue.begins_with_two(lobby.but(mode=lobby.mode_to_play)):
        lobby = lobby.but(mode=lobby.mode_to_play).led_by(table.starter)
    if table.among_strangers:  # One stranger's words, zone and short reminders are not pressed on another.
        table.settings = GameSettings()
    variant = rules.variant(table.settings.cover, table.settings.turns)
    words = await fresh_words(context, table.home, table.deck, is_plain=table.among_strangers)
    board = rules.deal(words, variant, context.random)
    game = Game.begin(variant, board, lobby.seat_everyone(board.starts, context.random))
    await path.deal(context, table.dealt(game, context.now))

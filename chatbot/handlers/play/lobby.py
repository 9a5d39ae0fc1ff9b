"""Opening a table, taking seats and dealing."""

from collections.abc import Sequence
from contextlib import suppress

from chatbot.commands.options import Options
from chatbot.handlers.play.echo import acknowledge, is_outside
from chatbot.handlers.request.context import Context
from chatbot.handlers.request.find_table import find_table, table_here
from chatbot.handlers.request.naming import names_of
from chatbot.handlers.request.permissions import require_its_chat, require_partner
from chatbot.handlers.request.request import Request
from chatbot.handlers.request.sending import confirm, toast
from chatbot.handlers.table import moves, schedule
from chatbot.handlers.table.audience import audience_of
from chatbot.handlers.table.words import fresh_words
from chatbot.messages.refusal import Refusal
from chatbot.render.catalogue import LANGUAGES
from chatbot.render.news import News
from chatbot.store.records import Chat, Invitation, Roster
from chatbot.store.tables import GameTable, LobbyTable, OpenTable, Table
from engine.actions import Join, Kick, Leave, Stop
from engine.board import Team
from engine.game import Game
from engine.lobby import Lobby, Wish, rematch
from engine.modes import RULES
from engine.seats import Role, is_ai
from engine.variant import Mode


async def new(request: Request) -> None:
    options = Options(request.command)
    mode, language = options.take(Mode), options.take_pack(request.packs.values())
    options.finish("usage-new")
    table: Table | None = await find_table(request) if request.order and request.order.table else None
    with suppress(Refusal):  # An unreadable game makes way.
        table = table or await table_here(request)
    if isinstance(table, GameTable) and table.running:
        if table.players:
            raise Refusal("game-is-running")
        await moves.make(request, table, None, Stop())
    keep_deck(request.chat, language)
    if isinstance(table, LobbyTable):
        table.language = language or table.language
        await change(
            request, table, table.lobby.switch_to(mode) if mode else table.lobby, edit=request.pressed
        )
        toast(request, request.say("lobby-title", mode=table.lobby.mode))
    else:
        await _open(request, Lobby(mode=mode), language or request.chat.deck_language)


def keep_deck(chat: Chat, named: str | None) -> None:
    """Keep the deck that `/new` names. One in another language that the bot speaks is for that game only."""
    if named == chat.language:
        chat.deck = None
    elif named and named not in LANGUAGES:
        chat.deck = named


async def play_again(request: Request) -> None:
    latest = await table_here(request)
    if latest and latest.live:
        raise Refusal("game-is-running" if latest.running else "not-begun")
    table = await find_table(request) if latest else None
    if not isinstance(table, GameTable):
        raise Refusal("nothing-to-rematch")
    roster = await request.work.load(Roster, table.chat)  # Those who have left the group are not on it.
    seats = [
        seat for seat in table.game.seats if not roster or is_ai(seat.player) or seat.player in roster.players
    ]
    await _open(request, rematch(table.game.variant.mode, seats), table.language)


async def join(request: Request) -> None:
    options = Options(request.command)
    team, role = options.take(Team), options.take(Role)
    options.finish("usage-join")
    if request.chat.private and not (request.person.tables or request.person.focus):
        raise Refusal("code-missing")
    table, player = await find_table(request), request.person.id
    if (
        request.chat.private
        and not request.on_page
        and not (table.code and table.live and (player in table.players or table.game))
    ):
        raise Refusal("code-missing" if not table.has_group or not table.live else "group-only")
    if isinstance(table, LobbyTable):
        await change(request, table, table.lobby.join(Wish(player=player, team=team, role=role)))
        toast(request, request.say("you-are-in", team=table.lobby.wishes[-1].team, role=role))
    else:
        await join_game(request, table, Join(team, role))


async def join_game(request: Request, table: GameTable, wish: Join) -> None:
    player = request.person.id
    if table.code and (player in table.kicked or not table.game.seat(player)):
        raise Refusal("code-kicked" if player in table.kicked else "code-used")
    await moves.make(request, table, player, wish)
    await acknowledge(request, table, await announce_seat(request, table, player))


async def announce_seat(context: Context, table: GameTable, player: str) -> News:
    [seat] = (seat for seat in table.game.seats if seat.player == player)
    news = News(
        "joined" if table.game.rules.picks_role else "duet-joined", player, team=seat.team, role=seat.role
    )
    await (await audience_of(context, table)).announce(table, news)
    return news


async def shuffle(request: Request) -> None:
    table = await _lobby_of_theirs(request)
    await change(request, table, table.lobby.shuffled(request.random))
    toast(request, request.say("shuffled"))


async def leave(request: Request) -> None:
    table = await find_table(request)
    await unseat(request, table, request.person.id)
    if request.pressed or await is_outside(request, table):
        names = await names_of(request, request.say, [request.person.id])
        confirm(request, request.say("left", name=names.one(request.player)))


async def unseat(context: Context, table: OpenTable, player: str) -> None:
    if isinstance(table, GameTable):
        await vacate(context, table, player, Leave(table.stalled), News("left", player))
    elif table.code and player == table.starter:
        await withdraw(context, table)
    else:
        await change(context, table, table.lobby.leave(player))


async def vacate(
    context: Context, table: GameTable, actor: str | None, action: Leave | Kick, news: News
) -> None:
    await moves.make(context, table, actor, action)
    if table.code and not table.players:  # Nobody else could ever end it.
        await moves.make(context, table, None, Stop())
    await (await audience_of(context, table)).see_off(table, news)


async def begin(request: Request) -> None:
    table = await _lobby_of_theirs(request)
    if any(map(is_ai, table.lobby.players)):
        require_partner(request, table.language)
    await _deal(request, table)
    toast(request, request.say("game-begun"))


async def withdraw(context: Context, table: LobbyTable) -> None:
    """Close a lobby because someone wants that."""
    if table.code and (invitation := await context.work.load(Invitation, Invitation.id_of(table.code))):
        invitation.withdrawn = True
    await close(context, table, News("invitation-withdrawn" if table.code else "lobby-closed"))


async def close(context: Context, table: LobbyTable, news: News) -> None:
    """Close a lobby without a game. The topic's previous game becomes its latest again."""
    closed, audience = context.work.add(table.closed()), await audience_of(context, table)
    await moves.list_players(context, closed, table.players)
    await schedule.arm(context, closed)
    if table.previous and audience.home.tables.get(table.topic) == table.id:
        audience.home.tables[table.topic] = table.previous
    table.invited = [player for player in table.invited if player not in table.untold]
    await audience.announce(table, news, slot=table.id)


async def change(
    context: Context, table: LobbyTable, lobby: Lobby, *, edit: bool = True, calls: Sequence[str] = ()
) -> None:
    """Store a change to a lobby, set its alarm and show it. `calls` are the players to mention.

    Without a group, co-op and Duet begin once two people are in.
    """
    is_for_two = table.code is not None and not RULES[lobby.mode or Mode.COOP].has_rivals
    before, table.lobby = table.players, lobby.without_ai() if is_for_two else lobby
    table.start_waiting(context.now)
    await moves.list_players(context, table, [*before, *lobby.players])
    if is_for_two and len(table.players) > 1:
        await _deal(context, table)
        return
    await schedule.arm(context, table)
    await (await audience_of(context, table)).show_lobby(table, edit=edit, calls=calls)


async def _deal(context: Context, table: LobbyTable) -> None:
    lobby, rules = table.lobby, RULES[table.lobby.mode_to_play]
    if table.code and not rules.has_rivals:
        lobby = lobby.but(mode=lobby.mode_to_play).led_by(table.starter)
    settings = (await audience_of(context, table)).settings
    variant = rules.variant(settings.cover, settings.turns)
    words, table.own_words = await fresh_words(context, table.chat, table.language)
    board = rules.deal(words, variant, context.random)
    game = Game.begin(variant, board, lobby.seat_everyone(board.starts, context.random))
    await moves.deal(context, table.dealt(game, context.now))


async def _lobby_of_theirs(request: Request) -> LobbyTable:
    """Return the lobby, for someone who is in it, opened it, or writes as an admin."""
    table = await find_table(request)
    require_its_chat(request, table)
    if not isinstance(table, LobbyTable):
        raise Refusal("already-begun" if table.running else "no-game-here")
    if not request.update.as_admin and request.person.id not in (*table.players, table.starter):
        raise Refusal("join-to-begin")
    return table


async def _open(request: Request, lobby: Lobby, language: str) -> None:
    chat, topic = request.chat, request.update.topic
    table = LobbyTable(
        id=request.new_id(),
        chat=chat.id,
        topic=topic,
        starter=request.player,
        language=language,
        lobby=lobby,
        moved_at=request.now,
        previous=chat.tables.get(topic),
        asks_zone=not chat.tables,
    )
    chat.tables[topic] = request.work.add(table).id
    await change(request, table, lobby, edit=False, calls=[p for p in table.players if p != request.player])
    toast(request, request.say("lobby-open"))

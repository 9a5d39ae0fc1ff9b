"""Playing without a group: opening a lobby in private, and coming in by its code."""

from collections.abc import Sequence
from contextlib import suppress

from chatbot.commands.codes import as_code, code_in, new_code
from chatbot.commands.options import Options
from chatbot.handlers.play import lobby
from chatbot.handlers.request.find_table import find_table
from chatbot.handlers.request.loading import tables_of
from chatbot.handlers.request.request import Request
from chatbot.handlers.request.sending import reply, toast
from chatbot.handlers.standings import pairs
from chatbot.messages.refusal import Refusal
from chatbot.store.records import DAY, Chat, Focus, Invitation, Person
from chatbot.store.tables import GameTable, LobbyTable, OpenTable, Table
from engine.actions import Join
from engine.board import Team
from engine.errors import Illegal
from engine.lobby import Lobby, Wish
from engine.seats import Role
from engine.variant import Mode

MOST_OPEN = 10  # Invitations of one person.
FREE_MISSES = 5
FIRST_PAUSE, LONGEST_PAUSE = 60, 3600  # After those, each wrong code doubles the wait for another try.


async def new(request: Request) -> None:
    """Open a lobby with the sender in it, or change the one that is still waiting."""
    options, player = Options(request.command), request.person.id
    mode, language = options.take(Mode), options.take_pack(request.packs.values())
    team, role, is_another = options.take(Team), options.take(Role), options.take(["another"])
    options.finish("usage-new")
    lobby.keep_deck(request.chat, language)
    table = None if is_another else await own_lobby(request)
    if table is None:
        seats = Lobby(mode=mode).join(Wish(player=player, team=team, role=role))
        await open_lobby(request, request.chat, seats, language or request.chat.deck_language)
        return
    table.language, seats = language or table.language, table.lobby.switch_to(mode) if mode else table.lobby
    if team or role:
        with suppress(Illegal):  # They have that seat already.
            seats = seats.join(Wish(player=player, team=team, role=role))
    request.person.focus = Focus(table=table.id)
    await lobby.change(request, table, seats, edit=request.pressed)
    toast(request, request.say("lobby-title", mode=seats.mode))


async def own_lobby(request: Request) -> LobbyTable | None:
    """Return the lobby whose button was pressed, or else the latest that the sender has opened in private."""
    is_pressed = request.order and request.order.table
    tables = [await find_table(request)] if is_pressed else await tables_of(request, request.person)
    theirs = [
        each
        for each in tables
        if isinstance(each, LobbyTable) and each.code and each.starter == request.player
    ]
    return theirs[-1] if theirs else None


async def open_lobby(
    request: Request,
    home: Chat,
    seats: Lobby,
    language: str,
    invited: Sequence[str] = (),
    previous: str | None = None,
) -> LobbyTable:
    """Open a lobby that has the settings and the words of one person's private chat."""
    if (
        sum(bool(table.lobby and table.code) for table in await tables_of(request, request.person))
        >= MOST_OPEN
    ):
        raise Refusal("invitations-too-many", most=MOST_OPEN)
    code = new_code(request.random)
    table = LobbyTable(
        id=request.new_id(),
        chat=home.id,
        starter=home.owner,
        language=language,
        lobby=seats,
        moved_at=request.now,
        code=code,
        service=home.service,
        invited=list(invited),
        untold=list(invited),
        previous=previous,
    )
    request.work.add(Invitation(id=Invitation.id_of(code), table=request.work.add(table).id))
    request.person.focus = Focus(table=table.id)
    await lobby.change(
        request, table, seats, edit=False, calls=[p for p in table.players if p != request.player]
    )
    toast(request, request.say("lobby-open"))
    return table


async def join(request: Request) -> None:
    """Take a seat: by a code if one is given, and otherwise at the table in this chat."""
    options = Options(request.command)
    team, role, typed = options.take(Team), options.take(Role), options.rest()
    code = as_code(code_in(f"/join {typed}") or typed)
    if not request.chat.private and code_in(typed):
        raise Refusal("code-in-private")
    is_bare = request.chat.private and not (code or request.pressed or request.person.tables)
    if is_bare and len(asked := await asked_into(request)) == 1:
        await come_in(request, asked[0], Wish(player=request.person.id, team=team, role=role))
    elif not (request.chat.private and code):
        await lobby.join(request)
    elif table := await table_for(request, code):
        await come_in(request, table, Wish(player=request.person.id, team=team, role=role))


async def asked_into(request: Request) -> list[LobbyTable]:
    """Return the lobbies that wait for the sender's answer. Only an earlier partner can have asked."""
    results = await request.work.results(request.person.id, pairs.GAMES_SEARCHED)
    partners = sorted({who.player for stored in results for who in stored.result.people})
    ids = {id_ for person in await request.work.load_all(Person, partners) for id_ in person.tables}
    tables = await request.work.load_all(Table, sorted(ids))
    return [each for each in tables if isinstance(each, LobbyTable) and request.player in each.invited]


async def table_for(request: Request, code: str) -> OpenTable | None:
    """Return the table that a code is for. A wrong one is answered here: a refusal would not count it."""
    person = request.person
    misses = person.wrong_codes if request.now - person.wrong_code_at < DAY else 0
    pause = min(FIRST_PAUSE << min(misses - FREE_MISSES, 10), LONGEST_PAUSE) if misses >= FREE_MISSES else 0
    if pause and (left := person.wrong_code_at + pause - request.now) > 0:
        raise Refusal("code-slow-down", time=request.say.duration(left))
    invitation = await request.work.load(Invitation, Invitation.id_of(code))
    if invitation is None:
        person.wrong_codes, person.wrong_code_at = misses + 1, request.now
        reply(request, request.say("code-wrong"))
        return None
    table = await request.work.load(Table, invitation.table)
    if not isinstance(table, OpenTable):
        raise Refusal("code-withdrawn" if invitation.withdrawn else "code-lapsed")
    return table


async def come_in(request: Request, table: OpenTable, wish: Wish) -> None:
    if wish.player in table.kicked:
        raise Refusal("code-kicked")
    if isinstance(table, GameTable):
        if not (table.running and table.game.seat(wish.player)):
            raise Refusal("code-used")
        await lobby.join_game(request, table, Join(wish.team, wish.role))
        return
    if wish.player == table.starter:
        raise Refusal("code-yours")
    request.person.focus = Focus(table=table.id)
    table.invited, table.untold = (
        [p for p in each if p != wish.player] for each in (table.invited, table.untold)
    )
    await lobby.change(request, table, table.lobby.join(wish), edit=False)
    toast(request, request.say("you-are-in", team=wish.team, role=wish.role))

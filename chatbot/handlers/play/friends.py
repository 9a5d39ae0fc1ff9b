"""Playing again with the same people, without a group and without a new code."""

from chatbot.commands.codes import as_code
from chatbot.commands.grammar import Command, Verb
from chatbot.commands.options import Options
from chatbot.handlers.play import board, invitations, lobby
from chatbot.handlers.request.loading import private_chat
from chatbot.handlers.request.naming import names_of, title_of
from chatbot.handlers.request.request import Request
from chatbot.handlers.request.sending import confirm, reply_with
from chatbot.handlers.standings import pairs
from chatbot.handlers.table.audience import audience_of
from chatbot.messages.outgoing import Post
from chatbot.messages.refusal import Refusal
from chatbot.messages.text import plain
from chatbot.render.invitation import Friend
from chatbot.render.news import News
from chatbot.render.rows import in_rows
from chatbot.render.scene import command_button
from chatbot.store.records import Person
from chatbot.store.tables import GameTable, LobbyTable, OpenTable, Table
from engine.lobby import Lobby, Wish
from engine.lobby import rematch as rematch_lobby
from engine.seats import is_ai
from engine.spelling import fold
from engine.variant import Mode

MOST_OFFERED = 8
MOST_QUESTIONS, QUESTIONS_PERIOD = 5, 3600  # What one person may ask of others, so that nobody is pestered.


async def rematch(request: Request, played: GameTable) -> None:
    """Seat those who are still there again, with the roles passed on. Two begin at once."""
    table: Table = played
    while following := await request.work.load(Table, table.followed_by):
        table = following
        played = table if isinstance(table, GameTable) else played
    latest = table if table.live else played
    if request.player not in (*latest.players, *latest.replaced, *latest.invited):
        raise Refusal("rematch-without-you")
    if isinstance(table, OpenTable) and table.live:
        if request.player in table.invited:
            await invitations.come_in(request, table, Wish(player=request.person.id))
        elif table.id == request.pin.table:
            raise Refusal("game-is-running")
        else:
            confirm(request, request.say("rematch-under-way"))
            await board.show(request, table)
        return
    people = await request.work.load_all(Person, [*played.players, *played.replaced])
    chats = {person.id: chat for person in people if (chat := await private_chat(request, person.id))}
    seats = rematch_lobby(
        played.game.variant.mode, [s for s in played.game.seats if is_ai(s.player) or s.player in chats]
    )
    asked = [
        person.id for person in people if person.id in seats.players and _must_agree(request, played, person)
    ]
    for player in asked:
        _count_question(request)
        seats = seats.leave(player)
    home = chats[played.starter] if played.starter in chats and played.starter not in asked else request.chat
    table.followed_by = (
        await invitations.open_lobby(request, home, seats, played.language, asked, played.id)
    ).id


def _must_agree(request: Request, played: GameTable, person: Person) -> bool:
    """Whether to ask someone first: they are away, or never moved in the last rematch."""
    is_idle = played.previous is not None and all(event.by != person.id for event in played.game.log)
    return person.id != request.player and (is_idle or (person.away_until or 0) > request.now)


def _count_question(request: Request) -> None:
    person = request.person
    person.asked_at = [*(at for at in person.asked_at if request.now - at < QUESTIONS_PERIOD), request.now]
    if len(person.asked_at) > MOST_QUESTIONS:
        raise Refusal("invite-too-often")


async def invite(request: Request) -> None:
    """Ask someone whom the sender has played with to come into their lobby."""
    if not request.chat.private:
        raise Refusal("private-only")
    options, person = Options(request.command), request.person
    mode, friend = options.take(Mode), await _friend(request, options.rest())
    _count_question(request)
    if (table := await invitations.own_lobby(request)) is None:
        seats = Lobby(mode=mode or friend.mode).join(Wish(player=person.id))
        table = await invitations.open_lobby(request, request.chat, seats, request.chat.deck_language)
    name = (await names_of(request, request.say, [friend.player])).one(friend.player)
    if friend.player in (*table.invited, *table.players):
        raise Refusal("invite-again", name=name)
    table.invited.append(friend.player)
    table.untold.append(friend.player)
    await lobby.change(request, table, table.lobby.switch_to(mode) if mode else table.lobby)
    confirm(request, request.say("invite-sent", name=name, asleep=friend.player in table.untold))


async def decline(request: Request) -> None:
    if not request.chat.private:
        raise Refusal("nothing-to-decline")
    if not request.command.argument:
        table: OpenTable | None = await _only_question(request)
    else:
        table = await invitations.table_for(request, as_code(request.command.argument))
    if table is None:
        return
    if not (table.lobby and request.player in table.invited):
        raise Refusal("nothing-to-decline")
    table.invited.remove(request.person.id)
    await (await audience_of(request, table)).announce(table, News("invite-declined", request.player))
    reply_with(request, Post(text=request.say("invite-you-declined"), slot=table.id, edit=request.pressed))


async def _only_question(request: Request) -> LobbyTable:
    """Return the lobby that the sender has been asked into. If there are several, ask which."""
    lobbies = await invitations.asked_into(request)
    if len(lobbies) == 1:
        return lobbies[0]
    buttons = [
        command_button(plain(await title_of(request, each, request.say)), Command.of(Verb.DECLINE, each.code))
        for each in lobbies
    ]
    raise Refusal("decline-which" if lobbies else "nothing-to-decline", in_rows(buttons, 1))


async def _friend(request: Request, typed: str) -> Friend:
    friends = await pairs.friends_of(request, request.person.id)
    names = await names_of(request, request.say, [friend.player for friend in friends])
    labels = {friend: plain(names.one(friend.player)) for friend in friends}
    meant = [
        each for each in friends if typed == f"#{each.player}" or fold(typed) == fold(labels[each]) != ""
    ]
    if len(meant) == 1:
        return meant[0]
    buttons = (
        command_button(labels[each], Command.of(Verb.INVITE, f"#{each.player}"))
        for each in friends[:MOST_OFFERED]
    )
    raise Refusal("invite-whom" if friends else "invite-nobody", in_rows(buttons))

"""Looking at games: the board, the key, the clues so far, and the list of one's games."""

from chatbot.chat.commands.request.find_table import find_game, find_past_game, find_table
from chatbot.chat.commands.request.request import Request
from chatbot.chat.commands.request.sending import reply, reply_with, toast
from chatbot.chat.grammar import Command, Verb
from chatbot.chat.options import Options
from chatbot.chat.posts.key import key_offer, key_pages
from chatbot.chat.posts.popups import popup_pages
from chatbot.chat.posts.rows import in_rows
from chatbot.chat.posts.scene import command_button
from chatbot.chat.posts.seat_buttons import seat_buttons
from chatbot.chat.presenters import keys
from chatbot.chat.presenters.events import audience_of
from chatbot.chat.presenters.scenes import lobby_in, scene_of
from chatbot.chat.presenters.sending import GAMES_A_PAGE, game_buttons
from chatbot.messages.outgoing import Answer, Post
from chatbot.messages.refusal import Refusal
from chatbot.messages.text import lines, paragraphs
from chatbot.store.tables import GameTable, LobbyTable, OpenTable
from chatbot.usecases.people.focus import by_urgency, turn_to, urgency
from chatbot.usecases.reminders import schedule
from chatbot.usecases.tables.finding import tables_of
from chatbot.wording import history as wording
from chatbot.wording.history import turn_lines
from chatbot.wording.seats import teams
from chatbot.wording.titles import title_of
from engine.actions import Join
from engine.errors import Illegal, Reason
from engine.seats import Role
from engine.views import key_view, view_for


async def board(request: Request) -> None:
    table = await find_table(request)
    # This brings the sand timer up to date, and revives a game that the host has mended.
    await schedule.arm(request, table)
    await show(request, table)


async def show(request: Request, table: OpenTable, *, is_new: bool = False) -> None:
    """Show a table in the request's chat. In private, whoever has a key gets that instead of the board."""
    chat = request.chat
    if chat.private:
        turn_to(request.person, table)
    if isinstance(table, LobbyTable):
        reply_with(request, await lobby_in(request, table, chat))
    elif chat.owner in table.game.key_readers and table.running:
        await keys.send(request, table, request.person.id, is_new=is_new)
    else:
        await (await audience_of(request, table)).show_in(table, chat)


async def key(request: Request) -> None:
    table = await find_game(request)
    if not table.running:
        raise Illegal(Reason.GAME_OVER)
    player = request.person.id
    view, scene = key_view(table.game, player), await scene_of(request, table, request.chat)
    if request.pressed and not (request.chat.private and player in table.game.key_readers):
        _pop_up(request, table, key_pages(scene, view))
    elif not await keys.send(request, table, player):
        reply_with(request, key_offer(scene, player))
    elif not request.chat.private:
        reply(request, request.say("key-sent", name=scene.names.one(player)))


async def history(request: Request) -> None:
    """Show every clue so far. A press shows them to that person alone, the latest first."""
    table = await find_past_game(request, or_running=True)
    scene = await scene_of(request, table, request.chat)
    if request.pressed:
        text = lines(*reversed(turn_lines(scene))) or scene.say("history-empty")
        _pop_up(request, table, popup_pages(scene.say, text))
    else:
        reply_with(request, Post(text=wording.history(scene), table=table.id))


async def show_teams(request: Request) -> None:
    """Show who plays where. Someone who could still join gets the buttons for that."""
    table = await find_game(request)
    scene = await scene_of(request, table, request.chat)
    may_join = scene.in_group and Join in view_for(table.game, request.player or "").actions
    if request.pressed and not may_join:
        _pop_up(request, table, popup_pages(scene.say, teams(scene)))
        return
    seats = (seat_buttons(scene.say, table.game.rules, Role.OPERATIVE, table.id),)
    buttons = seats if scene.in_group and table.running else ()
    toast(request, scene.say("teams-below"))
    reply_with(request, Post(text=teams(scene), buttons=buttons, slot=f"{table.id}:teams", table=table.id))


async def games(request: Request) -> None:
    if not request.chat.private:
        raise Refusal("private-only")
    person, say = request.person, request.say
    mine = await tables_of(request, person)
    if not mine:
        raise Refusal("no-game-of-yours")
    numbers = {table.id: person.tables.index(table.id) + 1 for table in mine}
    options = Options(request.command)
    page = (options.take_number() or 1) if options.take_flag("page") else 0
    if request.command.words and not page:
        chosen = next((table for table in mine if [str(numbers[table.id])] == request.command.words), None)
        if chosen is None:
            raise Refusal("no-such-game")
        await show(request, chosen)
        return
    mine = by_urgency(mine, person.id)
    last = -(-len(mine) // GAMES_A_PAGE)
    page = min(max(page, 1), last)
    mine = mine[(page - 1) * GAMES_A_PAGE : page * GAMES_A_PAGE]
    rows = []
    for table in mine:
        title, state = await title_of(request, table, say), urgency(table, person.id)
        rows.append(say("games-row", number=numbers[table.id], title=title, state=state))
    steps = (("button-previous", page - 1), ("button-next", page + 1))
    paging = [
        command_button(say.label(label), Command.of(Verb.GAMES, "page", n))
        for label, n in steps
        if 1 <= n <= last
    ]
    text = paragraphs(
        lines(say("games-title"), *rows),
        say("standings-page", page=page, last=last) if last > 1 else (),
        say("games-how"),
    )
    buttons = await game_buttons(request, person, say, mine) if say.buttons else ()
    reply(request, text, buttons + in_rows(paging))


def _pop_up(request: Request, table: GameTable, pages: list[str]) -> None:
    """Answer a press with one page. Each further tap on that button shows the next."""
    taps = table.screens.peeks.get(who := f"{request.player} {request.command.verb}", 0)
    if len(pages) > 1:
        table.screens.peeks[who] = taps + 1
    request.answer = Answer(text=pages[taps % len(pages)], popup=True)

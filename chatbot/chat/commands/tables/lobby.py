"""`/new`, `/shuffle` and `/begin`."""

from chatbot.chat.commands.request.find_table import find_table
from chatbot.chat.commands.request.permissions import require_its_chat
from chatbot.chat.commands.request.request import Request
from chatbot.chat.commands.request.sending import toast
from chatbot.chat.options import Options
from chatbot.language.catalogue import LANGUAGES
from chatbot.messages.refusal import Refusal
from chatbot.store.homes import Group, Home
from chatbot.store.tables import LobbyTable
from chatbot.usecases.tables import groups, invitations, lobbies
from chatbot.usecases.tables.finding import tables_of
from engine.board import Team
from engine.lobby import Lobby, Wish
from engine.seats import Role
from engine.variant import Mode


async def new(request: Request) -> None:
    """Open a lobby, or change the one that is waiting. In private that is an invitation."""
    options = Options(request.command)
    mode, pack = options.take(Mode), options.take_pack(request.packs.values())
    request.reposts_lobby = not request.pressed
    _keep_deck(request.home, pack)
    if isinstance(request.chat, Group):
        options.finish("usage-new")
        if request.named_table:
            await find_table(request)  # It refuses a button that is out of date.
        before = request.chat.latest.get(request.update.topic)
        table = await groups.new_game(request, request.actor, request.chat, request.update.topic, mode, pack)
        is_new = table.id != before
    else:
        table, is_new = await _invitation(request, options, mode, pack)
    toast(request, request.say("lobby-open") if is_new else request.say("lobby-title", mode=table.lobby.mode))


async def own_lobby(request: Request) -> LobbyTable | None:
    """Return the invitation whose button was pressed, or else the latest that the sender has opened."""
    tables = [await find_table(request)] if request.named_table else await tables_of(request, request.person)
    waiting = (each for each in reversed(tables) if isinstance(each, LobbyTable))
    return next((each for each in waiting if each.home == each.starter == request.player), None)


async def shuffle(request: Request) -> None:
    await lobbies.shuffle(request, request.actor, await _find_lobby(request))
    toast(request, request.say("shuffled"))


async def begin(request: Request) -> None:
    await lobbies.begin(request, request.actor, await _find_lobby(request))
    toast(request, request.say("game-begun"))


async def _invitation(
    request: Request, options: Options, mode: Mode | None, pack: str | None
) -> tuple[LobbyTable, bool]:
    """Open or change the sender's invitation. Return it, and whether it is new."""
    wish = Wish(player=request.person.id, team=options.take(Team), role=options.take(Role))
    is_another = options.take_flag("another")
    options.finish("usage-new")
    if not is_another and (table := await own_lobby(request)):
        await invitations.change_lobby(request, request.actor, table, mode, pack, wish)
        return table, False
    lobby, pack = Lobby(mode=mode).join(wish), pack or request.home.deck_language
    return await invitations.open_lobby(request, request.actor, lobby, pack), True


def _keep_deck(home: Home, named: str | None) -> None:
    """Remember the deck that `/new` names, unless it is that of another language which the bot speaks."""
    if named == home.language:
        home.deck = None
    elif named and named not in LANGUAGES:
        home.deck = named


async def _find_lobby(request: Request) -> LobbyTable:
    table = await find_table(request)
    require_its_chat(request, table)
    if not isinstance(table, LobbyTable):
        raise Refusal("already-begun" if table.running else "no-game-here")
    return table

"""A table's own address: its lobby, or its board."""

from chatbot.messages.refusal import Refusal
from chatbot.messages.text import plain
from chatbot.site.board import looking
from chatbot.site.reader import seat_at
from chatbot.site.screen import Screen, Visit
from chatbot.site.screens.home import home
from chatbot.site.screens.new_game import MODES
from chatbot.store.records import OwnWords
from chatbot.store.tables import ClosedTable, GameTable, LobbyTable, OpenTable, Table
from chatbot.usecases.people.focus import game_to_open
from chatbot.usecases.tables import friends
from chatbot.usecases.tables.watching import is_member
from chatbot.wording.decks import theme_title
from chatbot.wording.names import names_of
from chatbot.wording.titles import deck_choices, title_of
from engine.board import Team
from engine.variant import TURNS, Coverer, Mode

# Seconds that reminders and the sand timer can be set to.
TIMES = (120, 600, 1800, 3600, 7200, 10800, 21600, 86400)
FRIENDS_OFFERED = 4


async def current(visit: Visit) -> Screen:
    """Show the reader's current game, or their home screen if they have never played."""
    table = await game_to_open(visit.context, visit.person) if visit.person else None
    if not isinstance(table, OpenTable):
        return (await home(visit))._replace(path="")
    return (await screen_of(visit, table))._replace(path=f"game/{table.id}")


async def by_id(visit: Visit, table_id: str) -> Screen:
    if visit.person is None:
        raise Refusal("page-no-link")
    table = await visit.context.work.load(Table, table_id)
    if isinstance(table, ClosedTable):
        raise Refusal("page-lobby-closed")
    return await screen_of(visit, (await seat_at(visit.context, visit.person, table_id))[1])


async def screen_of(visit: Visit, table: OpenTable) -> Screen:
    return await (looking.board(visit, table) if isinstance(table, GameTable) else _lobby(visit, table))


async def _lobby(visit: Visit, table: LobbyTable) -> Screen:
    context, say, person, lobby = visit.context, visit.say, visit.actor.person, table.lobby
    runs_it, is_for_two = table.is_run_by(person.id), table.venue.begins_with_two(lobby)
    known = await friends.friends_of(context, person.id) if table.home == person.id else []
    offered = [each.player for each in known if each.player not in (*table.players, *table.invited)][
        :FRIENDS_OFFERED
    ]
    pack, own = context.packs[table.deck.language], await context.work.load(OwnWords, table.home)
    values = {
        "table": table,
        "names": await names_of(context, say, [*table.players, *table.invited, *offered]),
        "link": visit.gate.site.invitation(table.code) if table.code else None,
        "seats": [
            (team, role if lobby.rules.picks_role else None)
            for role in lobby.rules.roles
            for team in (list(Team) if lobby.rules.picks_team(role) else [None])
        ],
        "friends": offered,
        "runs_it": runs_it,
        "is_for_two": is_for_two,
        "has_ai": len(lobby.players) > len(table.players),
        "offers_ai": pack.has_partner and not is_for_two,
        "may_set_up": table.home == person.id or await is_member(context, person, table.group),
        "modes": MODES,
        "mode": lobby.mode or (Mode.COOP if is_for_two else lobby.mode_to_play),
        "packs": deck_choices(context, visit.say),
        "themes": {theme: theme_title(say, theme) for theme in pack.theme_decks},
        "own": own,
        "mixed": table.deck.theme_mixed if table.deck.theme or not own else own.mixed,
        "times": sorted({*TIMES, table.settings.remind, table.settings.timer}),
        "turns": TURNS,
        "coverers": list(Coverer),
    }
    return Screen(
        "screens/lobby.html", plain(await title_of(context, table, say)), values, [table.id, table.home]
    )

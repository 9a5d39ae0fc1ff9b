"""What an invitation's link opens: the way into its lobby, or its game to watch."""

from chatbot.messages.refusal import Refusal
from chatbot.parsing.codes import as_code
from chatbot.site.board import looking
from chatbot.site.screen import Screen, Visit
from chatbot.site.screens.table import screen_of
from chatbot.store.tables import GameTable, OpenTable, Table
from chatbot.usecases.refusals import Refused, Why
from chatbot.usecases.strangers.relations import is_apart_from_any
from chatbot.usecases.tables.seats import vacancy
from chatbot.wording.names import names_of
from chatbot.wording.titles import deck_facts


async def invitation(visit: Visit, code: str) -> Screen:
    context, say = visit.context, visit.say
    found = await visit.gate.invitation(visit.request, context, code)
    if found is None:
        raise Refusal("page-code-wrong")
    table, player = await context.work.load(Table, found.table), visit.actor.person.id
    if not isinstance(table, OpenTable):
        raise Refused(Why.CODE_WITHDRAWN if found.withdrawn else Why.CODE_LAPSED)
    if player in table.players:
        return (await screen_of(visit, table))._replace(path=f"game/{table.id}")
    if table.venue.has_talk and await is_apart_from_any(context, player, table.players):
        raise Refused(Why.CODE_WITHDRAWN)
    values = {"code": as_code(code), "may_play": table.live and await visit.may_play(code)}
    if isinstance(table, GameTable):
        may_join = values["may_play"] and (table.venue.is_public or table.game.seat(player) or vacancy(table))
        return await looking.board(visit, table, code=as_code(code) if may_join else None)
    names = await names_of(
        context, say, [*table.players, *filter(None, [table.starter])], asked_in=not table.among_strangers
    )
    lobby = {
        "starter": names.one(table.starter),
        "mode": table.lobby.mode,
        "players": names.all(table.lobby.players),
        "deck": deck_facts(context, say, table.deck.language),
    }
    return Screen("screens/invitation.html", say.label("page-invitation"), values | lobby, [table.id])

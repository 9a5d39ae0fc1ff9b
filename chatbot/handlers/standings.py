"""A chat's leaderboard."""

from collections.abc import Sequence
from itertools import product

from chatbot.commands.options import Options
from chatbot.handlers.context import Context, Request
from chatbot.messages.outgoing import Post
from chatbot.messages.text import Text, paragraphs
from chatbot.render.catalogue import Catalogue
from chatbot.render.scene import command_button
from chatbot.render.standings import coop_table
from chatbot.store.records import Chat
from engine.seats import is_ai
from engine.variant import Coverer
from scoring import coop
from scoring.periods import Period
from scoring.results import Result

ROWS = 10
ROWS_AFTER_GAME = 3


async def leaderboard(request: Request) -> None:
    request.require_group()
    options, say = Options(request.command), request.say
    options.take(["coop"])
    period = options.take(Period) or Period.MONTH
    options.finish("usage-leaderboard")
    asker = [request.player] if request.player else []
    results, kinds = await _results(request, request.chat, period), product(Coverer, (False, True))
    tables = [await _table(request, say, results, kind, period, ROWS, asker) for kind in kinds]
    others = (other for other in Period if other is not period)
    buttons = tuple(
        command_button(say.label("button-period", period=p), f"/leaderboard coop {p}") for p in others
    )
    text = paragraphs(*tables) or say("standings-empty", period=period)
    slot = f"leaderboard:{request.update.topic}"
    request.show(Post(text=text, buttons=(buttons,), slot=slot, edit=request.order is not None))


async def after_game(context: Context, chat: Chat, say: Catalogue, result: Result) -> Text:
    team = [seat.player for seat in result.seats if not is_ai(seat.player)]
    kind = (result.variant.cover, result.with_ai)
    return await _table(
        context, say, await _results(context, chat, Period.MONTH), kind, Period.MONTH, ROWS_AFTER_GAME, team
    )


async def _results(context: Context, chat: Chat, period: Period) -> list[Result]:
    return [stored.result for stored in await context.work.results(chat.id, period.start(context.now))]


async def _table(
    context: Context,
    say: Catalogue,
    results: list[Result],
    kind: tuple[Coverer, bool],
    period: Period,
    most: int,
    own: Sequence[str],
) -> Text:
    """The best rows, and the best one that holds all of `own`."""
    cover, with_ai = kind
    rows = coop.standings(results, cover, with_ai=with_ai)
    theirs = next((row for row in rows if set(own) <= set(row.players)), None)
    shown = [row for place, row in enumerate(rows) if place < most or row is theirs]
    names = await context.names(say, (player for row in shown for player in row.players))
    return coop_table(say, names, shown, cover, period, with_ai=with_ai) if shown else ()

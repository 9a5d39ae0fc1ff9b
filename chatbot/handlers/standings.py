"""A chat's leaderboard."""

from collections.abc import Sequence

from chatbot.commands.options import Options
from chatbot.handlers.context import Context, Request
from chatbot.messages.outgoing import Post
from chatbot.messages.text import Text, paragraphs
from chatbot.render.catalogue import Catalogue
from chatbot.render.scene import command_button
from chatbot.render.standings import coop_table
from chatbot.store.records import Chat
from engine.variant import Coverer
from scoring import coop
from scoring.periods import Period

ROWS = 10
ROWS_AFTER_GAME = 3


async def leaderboard(request: Request) -> None:
    request.require_group()
    options, say = Options(request.command), request.say
    options.take(["coop"])
    period = options.take(Period) or Period.MONTH
    options.finish("usage-leaderboard")
    asker = [request.player] if request.player else []
    tables = [await _table(request, request.chat, say, cover, period, ROWS, asker) for cover in Coverer]
    others = (other for other in Period if other is not period)
    buttons = tuple(
        command_button(say.label("button-period", period=p), f"/leaderboard coop {p}") for p in others
    )
    text = paragraphs(*tables) or say("standings-empty", period=period)
    slot = f"leaderboard:{request.update.topic}"
    request.show(Post(text=text, buttons=(buttons,), slot=slot, edit=request.order is not None))


async def after_game(
    context: Context, chat: Chat, say: Catalogue, cover: Coverer, team: Sequence[str]
) -> Text:
    return await _table(context, chat, say, cover, Period.MONTH, ROWS_AFTER_GAME, team)


async def _table(
    context: Context,
    chat: Chat,
    say: Catalogue,
    cover: Coverer,
    period: Period,
    most: int,
    own: Sequence[str],
) -> Text:
    """The best rows, and the best one that holds all of `own`."""
    stored = await context.work.results(chat.id, period.start(context.now))
    rows = coop.standings((entry.result for entry in stored), cover)
    theirs = next((row for row in rows if set(own) <= set(row.players)), None)
    shown = [row for place, row in enumerate(rows) if place < most or row is theirs]
    names = await context.names(say, (player for row in shown for player in row.players))
    return coop_table(say, names, shown, cover, period) if shown else ()

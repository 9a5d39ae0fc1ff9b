"""The ways out when someone does not move."""

from datetime import timedelta

from chatbot.handlers.play import lobby
from chatbot.handlers.play.echo import acknowledge
from chatbot.handlers.request.context import Context
from chatbot.handlers.request.find_table import find_game
from chatbot.handlers.request.permissions import require_group
from chatbot.handlers.request.quiet_hours import awake_among, sleeps_of
from chatbot.handlers.request.request import Request
from chatbot.handlers.request.sending import tell
from chatbot.handlers.table import moves, schedule
from chatbot.handlers.table.audience import audience_of
from chatbot.messages.refusal import Refusal
from chatbot.render.board import board_post
from chatbot.render.news import News, told
from chatbot.store.tables import LobbyTable, OpenTable, Sand
from engine.actions import Skip, TakeOver
from engine.errors import Illegal, Reason
from engine.events import SeatLeft
from engine.rules.stalls import require_clock


async def timer(request: Request) -> None:
    table = await find_game(request)
    game = table.game
    if game.outcome:
        raise Illegal(Reason.GAME_OVER)
    if request.person.id not in game.players():
        raise Illegal(Reason.NOT_SEATED)
    require_clock(game)
    if table.sand:
        await schedule.arm(request, table)
        raise Refusal("timer-is-running", left=request.say.duration(table.sand.left))
    audience = await audience_of(request, table)
    table.sand = Sand(left=audience.settings.timer)
    awake = await awake_among(request, game.awaited, audience.home)
    for player, wait in table.waits.items():
        wait.owed = player not in awake
    await schedule.arm(request, table)
    news = News("timer-turned", request.player)
    await audience.show(
        table, lambda scene: board_post(scene, game.awaited, told(news, scene.say, scene.names))
    )
    await acknowledge(request, table, news)


async def skip(request: Request) -> None:
    table = await find_game(request)
    action, news = Skip(overdue=await schedule.is_overdue(request, table)), News("skipped", request.player)
    await moves.make(request, table, request.person.id, action, news)
    await acknowledge(request, table, news)


async def take_over(request: Request) -> None:
    table = await find_game(request)
    player = request.person.id
    if player not in table.players:
        require_group(request)  # Only there is it certain that they still belong to the group.
    move = await moves.make(
        request, table, player, TakeOver(overdue=await schedule.is_overdue(request, table))
    )
    for event in move.events:
        if isinstance(event, SeatLeft):
            await tell(request, event.player, table, "replaced")
    await acknowledge(request, table, await lobby.announce_seat(request, table, player))


async def offer_ways_out(context: Context, table: OpenTable) -> None:
    table.stalled, audience = True, await audience_of(context, table)
    if isinstance(table, LobbyTable):
        left = timedelta(seconds=table.moved_at + schedule.LOBBY_LIFE - context.now)
        await audience.show_lobby(table, News("lobby-stalled", time=left))
    else:
        sleeps = (await sleeps_of(context, list(table.waits), audience.home)).values()
        away = bool(sleeps) and all(sleep.away_until > context.now for sleep in sleeps)
        await audience.offer_ways_out(table, away=away)

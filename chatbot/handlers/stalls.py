"""The ways out when someone does not move."""

from chatbot.handlers import flow, lobby, waiting
from chatbot.handlers.context import Context, Request
from chatbot.handlers.finding import find_game
from chatbot.messages.refusal import Refusal
from chatbot.render.board import board
from chatbot.render.stalls import ways_out
from chatbot.store.records import Sand, Table
from engine.actions import Skip, TakeOver
from engine.errors import Illegal, Reason
from engine.rules.stalls import require_clock


async def timer(request: Request) -> None:
    table, game = await find_game(request)
    if game.outcome:
        raise Illegal(Reason.GAME_OVER)
    if request.person.id not in game.players():
        raise Illegal(Reason.NOT_SEATED)
    require_clock(game)
    if table.sand:
        await waiting.arm(request, table)
        raise Refusal("timer-is-running", left=request.say.duration(table.sand.left))
    group = await request.chat_of(table)
    table.sand = Sand(left=group.settings.timer)
    awake = await request.awake(game.awaited, group)
    for player, wait in table.waits.items():
        wait.owed = player not in awake
    await waiting.arm(request, table)
    scene = await request.scene(table)
    lead = scene.say("timer-turned", name=scene.names.one(request.player))
    request.post(table, board(scene, mention=game.awaited, lead=lead))
    request.acknowledge()


async def skip(request: Request) -> None:
    table, _ = await find_game(request)
    action = Skip(overdue=await waiting.is_overdue(request, table))
    await flow.play(request, table, request.person.id, action, lead=await request.news(table, "skipped"))
    request.acknowledge()


async def take_over(request: Request) -> None:
    table, before = await find_game(request)
    player = request.person.id
    if player not in table.players:
        request.require_group()  # Only there is it certain that they still belong to the group.
    game = await flow.play(request, table, player, TakeOver(overdue=await waiting.is_overdue(request, table)))
    for replaced in set(before.players()) - set(game.players()):
        await request.tell(replaced, table, "replaced")
    await lobby.announce_seat(request, table, player)


async def offer_ways_out(context: Context, table: Table) -> None:
    table.stalled = True
    if table.lobby:
        say = context.catalogue(await context.chat_of(table))
        lead = say("lobby-stalled", time=say.duration(table.moved_at + waiting.LOBBY_LIFE - context.now))
        context.post(table, await lobby.picture_of(context, table, lead=lead))
    else:
        sleeps = (await context.sleeps(list(table.waits), await context.chat_of(table))).values()
        away = bool(sleeps) and all(sleep.away_until > context.now for sleep in sleeps)
        context.post(table, ways_out(await context.scene(table), stalled=True, away=away))

"""What the others can do when a player does not move."""

from chatbot.store.tables import GameTable
from chatbot.usecases.actor import Actor
from chatbot.usecases.context import Context
from chatbot.usecases.events import PlayerJoined, PlayerReplaced, TimerTurned
from chatbot.usecases.moves import path
from chatbot.usecases.people.quiet_hours import awake_among
from chatbot.usecases.refusals import Refused, Why
from chatbot.usecases.reminders import schedule
from chatbot.usecases.tables.rights import require_others, require_visible
from engine.actions import Skip, StandIn, TakeOver
from engine.errors import Illegal, Reason
from engine.events import SeatLeft, SeatTaken
from engine.rules.stalls import require_clock


async def turn_timer(context: Context, actor: Actor, table: GameTable) -> None:
    await _require_playable(context, table)
    game, waiting = table.game, table.waiting
    if game.outcome:
        raise Illegal(Reason.GAME_OVER)
    if actor.person.id not in game.players():
        raise Illegal(Reason.NOT_SEATED)
    require_clock(game)
    if waiting.sand:
        raise Refused(Why.TIMER_IS_RUNNING, seconds=await schedule.sand_left(context, waiting.sand))
    await schedule.turn_sand(context, table, table.settings.timer)
    awake = await awake_among(context, game.awaited, table)
    for player, wait in waiting.waits.items():
        wait.owed = player not in awake
    await schedule.arm(context, table)
    context.report(TimerTurned(table, actor.person.id))


async def skip(context: Context, actor: Actor, table: GameTable) -> None:
    await _require_playable(context, table)
    await path.make(context, table, actor.person.id, Skip(overdue=await schedule.is_overdue(context, table)))


async def take_over(context: Context, actor: Actor, table: GameTable) -> None:
    """Make the actor the spymaster, in place of one who is overdue or gone."""
    await _require_playable(context, table)
    if actor.person.id not in table.players and not (actor.group and actor.group == table.group):
        raise Refused(Why.GROUP_ONLY)  # Only there is it certain that they still belong to the group.
    await replace_player(context, table, actor.person.id, TakeOver(await schedule.is_overdue(context, table)))


async def replace_player(context: Context, table: GameTable, actor: str, action: TakeOver | StandIn) -> None:
    """Give a seat to a teammate or the AI, and report who lost it and who has it now."""
    for event in await path.make(context, table, actor, action):
        if isinstance(event, SeatLeft):
            context.report(PlayerReplaced(table, event.player, by_the_ai=isinstance(action, StandIn)))
        elif isinstance(event, SeatTaken):
            context.report(PlayerJoined(table, event.player))


async def _require_playable(context: Context, table: GameTable) -> None:
    require_others(table)
    await require_visible(context, table)

"""The audience of a solo game: one person, in their private chat."""

from collections import Counter
from collections.abc import Sequence

from chatbot.commands.grammar import Command, Verb
from chatbot.handlers.request.context import Context
from chatbot.handlers.request.loading import home_of
from chatbot.handlers.request.sending import show_privately
from chatbot.handlers.standings import days, ledgers
from chatbot.handlers.table import keys
from chatbot.handlers.table.audience.base import Audience
from chatbot.handlers.table.endings import Finish, daily_board_of, gains, result_at
from chatbot.handlers.table.scenes import scene_of
from chatbot.messages.buttons import Keyboard, Style
from chatbot.messages.outgoing import Post
from chatbot.messages.text import Text, lines
from chatbot.render.daily import against_par, shareable, the_field
from chatbot.render.ending import ending
from chatbot.render.missions import play_button, stars
from chatbot.render.news import News, told
from chatbot.render.scene import Scene, command_button
from chatbot.store.records import Person
from chatbot.store.tables import GameTable
from engine import packs
from engine.events import Event, HandedOff
from scoring.leagues import Family, League
from scoring.results import Result
from scoring.tallies import Streak


class Alone(Audience):
    has_others = False

    @property
    def is_reminded(self) -> bool:
        return self.settings.solo_reminders

    @property
    def allows_phrases(self) -> bool:
        return True

    async def show_move(self, table: GameTable, events: Sequence[Event], news: News | None) -> None:
        """Send one silent message a turn, with all the AI's moves in it. The player is looking already."""
        game = table.game
        if HandedOff() in events and not game.awaits_ai:
            scene = await scene_of(self.context, table, self.home)
            lead = told(news, scene.say, scene.names)
            await show_privately(self.context, self.home, keys.key_or_board(scene, game, lead=lead))

    async def show_end(self, table: GameTable, finish: Finish) -> None:
        scene, others = (
            await scene_of(self.context, table, self.home),
            await others_today(self.context, table),
        )
        field = the_field(scene.say, others, finish.result)
        post = await self._ending(scene, finish.result, lines(field, gains(scene, finish, is_global=True)))
        await show_privately(self.context, self.home, post.but(notify=not table.untold))
        if finish.result.solo and finish.result.solo.day:
            await share_daily(self.context, table)

    async def show_again(self, table: GameTable, mention: Sequence[str]) -> None:
        """Do nothing: nobody else waits for a solo game, so it is shown when its player asks."""

    async def player_is_reachable(self, table: GameTable, player: str, *, reachable: bool) -> None:
        """Do nothing, since a solo game has no other chat in which to offer the key."""

    async def _ending(self, scene: Scene, result: Result, gains: Text) -> Post:
        is_hinted = bool(result.solo and result.solo.hints)
        earned = (
            scene.say("mission-stars", stars=stars(result.stars), hinted=is_hinted) if result.stars else ()
        )
        return ending(
            scene,
            result,
            lines(against_par(scene.say, result), earned, gains),
            (),
            await self._onward(scene, result),
        )

    async def _onward(self, scene: Scene, result: Result) -> Keyboard:
        """Return the buttons for what to play next."""
        label, [who] = scene.say.label, result.people
        if result.solo and result.solo.day:
            standings = Command.of(Verb.LEADERBOARD, Family.DAILY, result.language, "global")
            buttons = [command_button(label("button-standings"), standings)]
            if self.home.chime_at is None:
                buttons.append(command_button(label("button-nudge"), Command.of(Verb.DAILY, "on")))
            return (tuple(buttons),)
        style: Style | None = None if result.stars else "green"
        again = command_button(label("button-again"), Command(Verb.REMATCH), scene.table, style)
        if not (result.solo and result.solo.mission):
            return ((again,),)
        campaign, to_map = packs.campaign(), command_button(label("button-map"), Command(Verb.CAMPAIGN))
        following = campaign.next_mission(await ledgers.stars_of(self.context, who.player))
        if not result.stars or following.id == result.solo.mission.id:
            return ((again, to_map),)
        return ((play_button(scene.say, campaign, following),), (again, to_map))


async def others_today(context: Context, table: GameTable) -> Counter[int]:
    """Return how many others have finished a table's daily board with each score."""
    board = await daily_board_of(context, table)
    return Counter(board.scores if board else {}) - Counter([result_at(table).score or 0])


async def share_daily(context: Context, table: GameTable) -> None:
    """Send a daily board's result as a message to forward. The ending will not do: it has the whole key."""
    home, [player], league = (
        await home_of(context, table),
        table.players,
        League(Family.STREAKS, table.language),
    )
    today = days.today(context, await context.work.load(Person, player))
    streak = (await ledgers.lifetime(context, player, league, Streak)).on(today)
    text = shareable(await scene_of(context, table, home), result_at(table), streak)
    context.work.send(home.id, Post(text=text))

"""The end of a game: its result, what that changed, and where to go from here."""

from chatbot.handlers import ledgers, standings
from chatbot.handlers.context import Context
from chatbot.messages.buttons import Keyboard
from chatbot.messages.outgoing import Post
from chatbot.messages.text import Text, lines
from chatbot.render import standings as render
from chatbot.render.daily import shareable
from chatbot.render.ending import ending
from chatbot.render.missions import mission_title, stars
from chatbot.render.scene import Scene, command_button
from chatbot.store.records import Chat, StoredResult, Table
from engine import packs
from scoring.ledgers import coop_row
from scoring.periods import Period, day_of
from scoring.results import Kind, Result, result_of
from scoring.tables import Family, League
from scoring.tallies import Scores, Streak


async def finish(context: Context, table: Table) -> None:
    assert table.begun_at is not None
    result, scene, chat = _result(table), await context.scene(table), await context.chat_of(table)
    stored = context.work.add(
        StoredResult(id=table.id, chat=table.chat, begun_at=table.begun_at, result=result)
    )
    for part in result.people:
        context.work.list_result(part.player, stored)
    opened = (
        packs.campaign().open_chapters(await ledgers.stars_of(context, stored.owner)) if result.stars else []
    )
    changes = await ledgers.enter_result(context, stored)
    news = [_new_best(scene, change) for change in changes[Period.ALL]]
    shown = changes.get(Period.TODAY) or changes[Period.MONTH]
    news += [render.change(scene.say, scene.names, change, is_global=bool(table.solo)) for change in shown]
    if result.stars:
        now_open = packs.campaign().open_chapters(await ledgers.stars_of(context, stored.owner))
        say = scene.say
        news += [say("chapter-opened", title=say(f"chapter-{c.id}")) for c in now_open if c not in opened]
    post = await picture_of(context, table, news=lines(*news))
    if table.solo:
        await context.show_privately(chat, post)
    else:
        context.post(table, post)
    if table.solo and table.solo.day:
        await share(context, table)


async def picture_of(context: Context, table: Table, seen_in: Chat | None = None, news: Text = ()) -> Post:
    result, scene, group = _result(table), await context.scene(table, seen_in), await context.chat_of(table)
    if table.solo:
        earned = scene.say("mission-stars", stars=stars(result.stars), hinted=table.solo.hinted)
        news = lines(earned if result.stars else (), news)
        return ending(scene, result.score, news, (), await _onward(context, scene, result))
    rows: Text = ()
    if result.score is not None:
        rows = await standings.glance(context, group, scene.say, *coop_row(result))
    rematch = command_button(scene.say.label("button-rematch"), "/rematch", table.id, "green")
    post = ending(scene, result.score, news, rows, ((rematch,),))
    return post.but(buttons=()) if seen_in and seen_in.private else post


async def share(context: Context, table: Table) -> None:
    """By itself, because the end of the game has the whole key."""
    [player], league = table.players, League(Family.STREAKS, table.language)
    streak = (await ledgers.lifetime(context, player, league, Streak)).on(day_of(context.now))
    context.post(table, Post(text=shareable(await context.scene(table), _result(table), streak)))


def _result(table: Table) -> Result:
    assert table.game is not None
    return result_of(table.game, table.language, table.moved_at, own_words=table.own_words, solo=table.solo)


def _new_best(scene: Scene, change: render.Change) -> Text:
    before, after = change.before.tally if change.before else None, change.after.tally
    if isinstance(before, Scores) and isinstance(after, Scores) and after.best > before.best:
        return scene.say("change-best", score=after.best, was=before.best)
    return ()


async def _onward(context: Context, scene: Scene, result: Result) -> Keyboard:
    assert result.solo is not None
    label, [part], mission = scene.say.label, result.people, result.solo.mission
    if result.solo.kind is Kind.DAILY:
        buttons = [command_button(label("button-standings"), f"/leaderboard daily {result.language} global")]
        if (chat := await context.private_chat(part.player)) and chat.chime_at is None:
            buttons.append(command_button(label("button-nudge"), "/daily on"))
        return (tuple(buttons),)
    again = command_button(label("button-again"), "/rematch", scene.table, None if result.stars else "green")
    if mission is None:
        return ((again,),)
    campaign, to_map = packs.campaign(), command_button(label("button-map"), "/campaign")
    following = campaign.next_mission(await ledgers.stars_of(context, part.player))
    if not result.stars or following.id == mission.id:
        return ((again, to_map),)
    title = mission_title(scene.say, campaign, following)
    onward = command_button(
        label("button-play", title=title), f"/campaign {campaign.number(following)} go", style="green"
    )
    return ((onward,), (again, to_map))

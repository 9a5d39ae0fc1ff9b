"""`/past` and `/replay`. In a group they are about the group's games."""

from chatbot.chat.commands.request.panel import Panel
from chatbot.chat.commands.request.request import Request
from chatbot.chat.commands.request.sending import reply
from chatbot.chat.grammar import Command, Verb
from chatbot.chat.options import Options
from chatbot.chat.posts.ending import story_picture, whole_key
from chatbot.chat.posts.rows import in_rows
from chatbot.chat.posts.scene import ChatScene, command_button
from chatbot.messages.outgoing import Picture
from chatbot.messages.text import Span, lines, paragraphs, plain
from chatbot.usecases.past import games
from chatbot.usecases.past.games import PastGame
from chatbot.wording import past as wording
from chatbot.wording import story
from chatbot.wording.endings import is_anothers_score, verdict_for
from chatbot.wording.gathering import scene_of_past

KEY, SHARE, UNSHARE = "key", "share", "unshare"


async def past(request: Request) -> None:
    options, say, panel = Options(request.command), request.say, Panel(request)
    page = options.take_number() or 1
    options.finish("usage-past")
    found = await games.listing(request, request.home.id, page)
    reader = request.person if request.chat.private else None
    rows, buttons = [], []
    for number, stored in enumerate(found.games, 1):
        id_, day, title, ended, is_won = await wording.row(request, say, stored, reader)
        rows.append(say("past-row", number=number, day=day, title=title, verdict=ended, won=is_won))
        if id_ in found.with_replay:
            buttons.append(
                command_button(say.label("button-replay-of", number=number), Command.of(Verb.REPLAY, id_))
            )
    steps = (("button-previous", page - 1), ("button-next", page + 1))
    paging = [
        (say.label(label), Command.of(Verb.PAST, to)) for label, to in steps if 1 <= to <= found.last_page
    ]
    where = say("standings-page", page=page, last=found.last_page) if paging else ()
    panel.show(
        paragraphs(lines(say("past-title"), *rows), where), (*in_rows(buttons, 4), *panel.buttons(paging))
    )


async def replay(request: Request) -> None:
    """Show one step of a past game. With no id, the game is the latest here."""
    id_, *rest = request.command.words or [await _latest(request)]
    options = Options(Command(Verb.REPLAY, " ".join(rest)))
    number, with_key, sharing = options.take_number(), options.take_flag(KEY), options.take((SHARE, UNSHARE))
    options.finish("usage-replay")
    if sharing:
        await _share(request, id_, is_shared=sharing == SHARE)
    elif request.chat.private:
        await _show(
            request, await games.for_person(request, request.person, id_), number or 0, with_key=with_key
        )
    else:
        await _show(
            request, await games.for_group(request, request.chat.id, id_), number or 0, with_key=with_key
        )


async def _latest(request: Request) -> str:
    return (await games.listing(request, request.home.id, 1)).games[0].id


async def _show(request: Request, game: PastGame, number: int, *, with_key: bool) -> None:
    say, panel, id_, result = request.say, Panel(request), game.stored.id, game.stored.result
    end = await scene_of_past(request, game, say, request.chat.owner)
    step = wording.step(end, game, number, with_key=with_key)
    is_last = step.number == step.last
    meant = story.meaning(end, step.episode) if with_key and step.episode and step.episode.meant else ()
    text = lines(
        say("replay-title", title=end.title, step=step.number, last=step.last),
        step.caption,
        meant,
        verdict_for(end, result) if is_last else (),
        (Span(text=request.site.replay(id_)),) if request.site and not step.number else (),
    )

    def to(place: int, *, key: bool = with_key) -> Command:
        return Command.of(Verb.REPLAY, id_, max(0, min(place, step.last)), KEY if key else None)

    # With buttons, all four stay in their places, also at either end.
    moves = [("⏮", 0), ("◀", step.number - 1), ("▶", step.number + 1), ("⏭", step.last)]
    more = [(say.label("page-hide-key" if with_key else "page-show-key"), to(step.number, key=not with_key))]
    buttons = panel.buttons(((sign, to(place)) for sign, place in moves), 4) + panel.buttons(more)
    if not request.chat.private or game.game.seat(request.player):
        sharing = Command.of(Verb.REPLAY, id_, UNSHARE if game.record.is_shared else SHARE)
        buttons += (
            (command_button(say.label("button-share-replay", shared=game.record.is_shared), sharing),),
        )
    picture = (
        story_picture(ChatScene(**vars(end)), result)
        if is_last and with_key
        else _picture(step, with_key=with_key)
    )
    if is_last and with_key and is_anothers_score(end, result):
        picture = picture.but(headline=plain(verdict_for(end, result)))
    panel.show(text, buttons, picture)


def _picture(step: wording.Step, *, with_key: bool) -> Picture:
    scene, headline = ChatScene(**vars(step.scene)), plain(step.headline)
    picture = whole_key(scene, headline) if with_key else scene.picture(headline)
    # A Duet's header would count the turns that were left at the end.
    return picture.but(team=step.team, turns=picture.turns and f"{step.number}/{step.last}")


async def _share(request: Request, id_: str, *, is_shared: bool) -> None:
    game = await games.share(request, request.actor, id_, is_shared=is_shared)
    link = request.site.replay(id_) if request.site else str(Command.of(Verb.REPLAY, id_))
    is_daily = is_shared and await games.would_spoil(request, game)
    message = "replay-shared-daily" if is_daily else "replay-shared"
    reply(request, request.say(message, shared=is_shared, link=(Span(text=link),)))

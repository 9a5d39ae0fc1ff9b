"""`/campaign`: the map, a mission's briefing, or its start."""

from functools import partial

from chatbot.chat.commands.request.permissions import require_private
from chatbot.chat.commands.request.request import Request
from chatbot.chat.commands.request.sending import reply, reply_with
from chatbot.chat.commands.solo import starting
from chatbot.chat.grammar import Command, Verb
from chatbot.chat.options import Options
from chatbot.chat.posts.campaign import play_button, route
from chatbot.chat.posts.rows import in_rows
from chatbot.chat.posts.scene import command_button
from chatbot.messages.outgoing import Post
from chatbot.messages.text import lines, paragraphs
from chatbot.usecases.solo.campaign import Progress, progress, start, unlocked
from chatbot.wording.missions import briefing, stars
from engine import packs
from engine.campaign import MOST_STARS


async def campaign(request: Request) -> None:
    require_private(request)
    options, say, story = Options(request.command), request.say, packs.campaign()
    number, go, confirmed = options.take_number(), options.take_flag("go"), options.take_flag("yes")
    options.finish("usage-campaign")
    so_far = await progress(request, request.actor)
    mission = so_far.following if number is None else unlocked(number, so_far.earned)
    if go or confirmed:
        begin = partial(start, request, request.actor, mission)
        command = Command.of(Verb.CAMPAIGN, story.number(mission))
        await starting.show(request, await starting.start(request, begin, command, confirmed=confirmed))
    elif number is None:
        _show_map(request, so_far)
    else:
        command = Command.of(Verb.CAMPAIGN, number, "go")
        button = command_button(say.label("button-start-mission"), command, style="green")
        reply(request, briefing(say, story, mission, so_far.earned.get(mission.id, 0)), ((button,),))


def _show_map(request: Request, so_far: Progress) -> None:
    story, say, earned = packs.campaign(), request.say, so_far.earned
    under_way = so_far.under_way
    following = under_way if under_way and under_way in story.missions else so_far.following
    have, most = sum(earned.values()), MOST_STARS * len(story.missions)
    is_won = all(earned.get(mission.id) for mission in story.missions)
    text = paragraphs(
        lines(say("campaign-title", stars=have, most=most), say("campaign-won") if is_won else ()),
        briefing(say, story, following, earned.get(following.id, 0)),
        say("campaign-how") if earned else (),
    )
    onward = play_button(say, story, following)
    others = (
        command_button(f"{number} {stars(earned.get(each.id, 0))}", Command.of(Verb.CAMPAIGN, number))
        for number, each in enumerate(story.missions, 1)
        if earned and story.chapter_of(each) in story.open_chapters(earned)
    )
    buttons = ((onward,), *in_rows((button.but(typed=None) for button in others), 3))
    reply_with(request, Post(text=text, picture=route(say, story, earned), buttons=buttons))

"""A person's own record, and their place on the global tables."""

from chatbot.handlers import ledgers
from chatbot.handlers.context import Request
from chatbot.handlers.identity import LONGEST_NAME
from chatbot.messages.refusal import Refusal
from chatbot.messages.text import lines
from chatbot.render import stats as render
from chatbot.render.names import isolated
from chatbot.render.scene import command_button
from engine.packs import LANGUAGES
from engine.spelling import tidy
from scoring.periods import day_of
from scoring.tables import Family, League
from scoring.tallies import Streak

GAMES_COUNTED = 500
MOST_DIGITS = 6


async def stats(request: Request) -> None:
    player, say = request.person.id, request.say
    results = [stored.result for stored in await request.work.results(player, GAMES_COUNTED)]
    if not results:
        raise Refusal("stats-none")
    stars = sum((await ledgers.stars_of(request, player)).values())
    streaks = [
        await ledgers.lifetime(request, player, League(Family.STREAKS, code), Streak) for code in LANGUAGES
    ]
    longest, run = (
        max(each.longest for each in streaks),
        max(each.on(day_of(request.now)) for each in streaks),
    )
    totals = lines(
        say("stats-stars", stars=stars) if stars else (),
        say("stats-streak", figures=say("row-streak", longest=longest, run=run)) if longest else (),
        say("stats-latest", count=GAMES_COUNTED) if len(results) == GAMES_COUNTED else (),
    )
    name = (await request.names(say, [player])).one(player)
    request.show(render.stats(say, player, name, results, totals))


async def public(request: Request) -> None:
    person, name = request.person, tidy(request.command.argument).strip('"“”')
    if len(name) > LONGEST_NAME:
        raise Refusal("too-long", most=LONGEST_NAME)
    if sum(map(str.isdigit, name)) > MOST_DIGITS:
        raise Refusal("public-no-number")
    if name:
        await ledgers.publish(request, person, None if request.command.words == ["off"] else name)
    if person.public_name:
        button = command_button(request.say.label("button-scope", everyone=True), "/leaderboard global")
        request.reply(request.say("public-on", name=isolated(person.public_name)), ((button,),))
    else:
        request.reply(request.say("standings-opt-in"))

"""A person's own record, and their place on the global leaderboards."""

from datetime import timedelta

from chatbot.commands.grammar import Command, Verb
from chatbot.commands.options import choose
from chatbot.handlers.request.identity import LONGEST_NAME
from chatbot.handlers.request.naming import names_of
from chatbot.handlers.request.request import Request
from chatbot.handlers.request.sending import reply, reply_with
from chatbot.handlers.standings import days, ledgers
from chatbot.messages.refusal import Refusal
from chatbot.messages.text import lines
from chatbot.render import stats as render
from chatbot.render.names import isolated
from chatbot.render.scene import command_button
from engine.spelling import tidy
from scoring.leagues import Family, League
from scoring.tallies import Streak

GAMES_COUNTED = 500
MOST_DIGITS = 6


async def stats(request: Request) -> None:
    player, say = request.person.id, request.say
    results = [stored.result for stored in await request.work.results(player, GAMES_COUNTED)]
    if not results:
        raise Refusal("stats-none")
    await ledgers.require_readable(request, player)
    stars = sum((await ledgers.stars_of(request, player)).values())
    longest = run = 0
    for code in request.packs.with_partner:
        streak = await ledgers.lifetime(request, player, League(Family.STREAKS, code), Streak)
        skipped = timedelta(await days.has_skipped_a_day(request, request.person, code))
        longest, run = (
            max(longest, streak.longest),
            max(run, streak.on(days.today(request, request.person) - skipped)),
        )
    totals = lines(
        say("stats-stars", stars=stars) if stars else (),
        say("stats-streak", figures=say("row-streak", longest=longest, run=run)) if longest else (),
        say("stats-latest", count=GAMES_COUNTED) if len(results) == GAMES_COUNTED else (),
    )
    name = (await names_of(request, say, [player])).one(player)
    reply_with(request, render.stats(say, player, name, results, totals))


async def public(request: Request) -> None:
    person, name = request.person, tidy(request.command.argument).strip('"“”')
    if len(name) > LONGEST_NAME:
        raise Refusal("too-long", most=LONGEST_NAME)
    if sum(map(str.isdigit, name)) > MOST_DIGITS:
        raise Refusal("public-no-number")
    if name:
        await ledgers.publish(request, person, None if choose(name.lower(), ["off"]) else name)
    if person.public_name:
        button = command_button(
            request.say.label("button-scope", everyone=True), Command.of(Verb.LEADERBOARD, "global")
        )
        reply(request, request.say("public-on", name=isolated(person.public_name)), ((button,),))
    else:
        reply(request, request.say("standings-opt-in"))

"""The buttons under a finished daily board."""

from chatbot.chat.grammar import Command, Verb
from chatbot.chat.posts.scene import command_button
from chatbot.language.catalogue import Catalogue
from chatbot.messages.buttons import Keyboard
from engine.seats import Role
from scoring.leagues import Family
from scoring.results import Daily


def daily_command(daily: Daily, *, is_today: bool = False) -> Command:
    role = daily.role if daily.role is Role.SPYMASTER else None
    return Command.of(Verb.DAILY, role, daily.language, None if is_today else str(daily.day))


def after_a_daily(say: Catalogue, daily: Daily, *, is_ranked: bool, offers_nudge: bool) -> Keyboard:
    standings = Command.of(Verb.LEADERBOARD, Family.of_daily(daily.role), daily.language, "global")
    first = [command_button(say.label("button-standings"), standings)]
    if daily.role is Role.SPYMASTER:
        return ((*first, command_button(say.label("button-friends-clues"), daily_command(daily))),)
    if offers_nudge:
        first.append(command_button(say.label("button-nudge"), Command.of(Verb.DAILY, "on")))
    other = daily_command(daily._replace(role=Role.SPYMASTER), is_today=is_ranked)
    return (tuple(first), (command_button(say.label("button-spymaster-daily"), other),))

"""How daily boards went: against the field, against friends, and over the calendar."""

from collections import Counter
from datetime import date, timedelta
from typing import NamedTuple

from chatbot.store.homes import Person
from chatbot.store.records import DAYS_BACK, Roster
from chatbot.store.tables import GameTable
from chatbot.usecases.context import Context
from chatbot.usecases.moves.endings import daily_board_of, result_at
from chatbot.usecases.people import days
from chatbot.usecases.solo import attempts
from chatbot.usecases.standings import ledgers
from chatbot.usecases.standings.pairs import GAMES_SEARCHED
from chatbot.usecases.strangers import relations
from engine.seats import Role
from scoring.leagues import Family, League
from scoring.results import Daily
from scoring.tallies import Days, Streak

FRIENDS_SHOWN = 10


class DailyResult(NamedTuple):
    others: Counter[int]  # How many other players have finished the board on its day, with each score.
    streak: int  # 0 unless this board is the latest of one.
    next_in: float | None  # Seconds until a board that they have not played. None for an earlier day's.

    @property
    def is_today(self) -> bool:
        return self.next_in is not None


async def result_for(context: Context, table: GameTable) -> DailyResult:
    """Return how a finished daily board compares, and its player's streak."""
    board, person = await daily_board_of(context, table), await context.work.load(Person, table.home)
    result, today = result_at(table), days.today(context, person)
    others = Counter(board.scores if board else {})
    if not result.is_ranked:
        return DailyResult(others, 0, None)
    others -= Counter([result.earned])
    streak = Streak()
    if result.people[0].role is Role.OPERATIVE:
        streak = await ledgers.lifetime(context, table.home, League(Family.STREAKS, result.language), Streak)
    # After a move west, the next dates can be ones that they have played already.
    last = max([today, *(run.last for run in streak.runs)])
    next_in = days.seconds_until(context, person, last + timedelta(1))
    if result.day and result.day < today:
        return DailyResult(
            others, streak.on(today) if streak.runs and streak.runs[-1].last == result.day else 0, None
        )
    return DailyResult(others, streak.on(today), next_in)


async def friends_games(context: Context, table: GameTable) -> list[GameTable]:
    """Return the best games of a player's groups and partners on the spymaster's board they finished."""
    daily, person = table.daily, await context.work.load(Person, table.home)
    if table.running or person is None or daily is None or daily.role is not Role.SPYMASTER:
        return []
    theirs = await attempts.tables_of(
        context, ((friend, daily) for friend in await _friends(context, person))
    )
    finished = [
        (result_at(each), each)
        for each in theirs
        if not (each.running or await relations.are_apart(context, person.id, each.home))
    ]
    finished.sort(key=lambda each: -Days().plus(each[0].earned, each[0].turns).merit)
    return [each for _, each in finished[:FRIENDS_SHOWN]]


async def calendar(context: Context, person: Person, today: Daily) -> dict[date, GameTable | None]:
    """Return each date of a series that a person can play, the oldest first, with their game on it."""
    dates = [today.day - timedelta(ago) for ago in range(DAYS_BACK, -1, -1)]
    tables = await attempts.tables_of(context, ((person.id, today._replace(day=day)) for day in dates))
    return dict.fromkeys(dates) | {table.daily.day: table for table in tables if table.daily}


async def _friends(context: Context, person: Person) -> list[str]:
    """Return those who play in a person's groups, and their partners by invitation who are no strangers."""
    rosters = await context.work.load_all(Roster, person.groups)
    invited = (each for each in await context.work.results(person.id, GAMES_SEARCHED) if each.group is None)
    friends = {who.player for stored in invited for who in stored.result.people}
    friends = friends.union(*(roster.players for roster in rosters)) - {person.id}
    friends -= {each.id for each in await relations.strangers_to(context, person.id, sorted(friends))}
    return sorted(friends)

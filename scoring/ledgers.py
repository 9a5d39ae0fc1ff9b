"""Turning results into leaderboard rows.

A ledger has one period's rows: a group's games, or one person's solo games.
"""

from collections.abc import Mapping
from typing import TypeVar

from engine.modes import RULES
from engine.outcome import Ending
from engine.seats import Role, is_ai
from scoring.leagues import CAMPAIGN, MATCH, Family, League, practice_division
from scoring.periods import Period, day_of
from scoring.ratings import rate
from scoring.results import Kind, Participant, Result
from scoring.tallies import Days, Rating, Scores, Stars, Streak, Tally

T = TypeVar("T", Scores, Days, Streak, Stars, Rating)
Rows = dict[str, dict[str, Tally]]  # By league, then by player or team.
Entries = dict[tuple[League, str], Tally]


def periods_of(result: Result) -> dict[Period, str]:
    """Return the periods that a result counts in.

    A daily board belongs to its own day, also if it is finished after midnight.
    """
    day = result.day or day_of(result.ended_at)
    return {period: period.around(day) for period in Period if result.day or period is not Period.TODAY}


def league_of(result: Result) -> League:
    """Return the league that a scored game counts in, unless it is a mission or a daily board."""
    variant, solo = result.variant, result.solo
    apart = result.own_words if solo else result.with_ai
    if RULES[variant.mode].is_two_sided:
        return League.of_duet(Family.SOLO if solo else Family.DUET, variant.turns_from(1), apart)
    if solo:
        division = MATCH if result.is_match_alone else practice_division(result.people[0].role, solo.level)
        return League(Family.SOLO, division, apart)
    return League(Family.COOP, variant.cover.value, apart)


def family_of(result: Result) -> Family:
    """Return the family whose page shows a result."""
    if result.solo and result.solo.kind is not Kind.PRACTICE:
        return Family.CAMPAIGN if result.mission else Family.of_daily(result.people[0].role)
    if result.score is None and not result.solo:
        return Family.CLASSIC
    league = league_of(result)
    return Family.DUET if league.turns else league.family


def coop_row(result: Result) -> tuple[League, str]:
    """Return the league and the team that a co-op game or a Duet counts for."""
    return league_of(result), "+".join(sorted(result.team))


def tally(rows: Mapping[str, Mapping[str, Tally]], league: League, who: str, kind: type[T]) -> T:
    found = rows.get(league.name, {}).get(who)
    return found if isinstance(found, kind) else kind()


def entries(rows: Rows, result: Result, period: Period) -> Entries:
    """Return the rows that a result changes, with their new values."""
    if result.solo:
        return _solo(rows, result, period) if result.solo.is_ranked else {}
    if result.score is None:
        return _team_game(rows, result)
    league, team = coop_row(result)
    return {(league, team): scored(tally(rows, league, team, Scores), result)}


def scored(row: Scores, result: Result) -> Scores:
    """Return a row with one more game."""
    return row.plus(result.earned, cost=result.earned - result.points, found=result.agents_found)


def enter(rows: Rows, changed: Entries) -> Rows:
    after = {name: dict(table) for name, table in rows.items()}
    for (league, who), row in changed.items():
        after.setdefault(league.name, {})[who] = row
    return after


def _solo(rows: Rows, result: Result, period: Period) -> Entries:
    solo, [who], score = result.solo, result.people, result.score or 0
    assert solo is not None
    player = who.player
    if solo.mission:
        return {(CAMPAIGN, player): tally(rows, CAMPAIGN, player, Stars).plus(solo.mission.id, result.stars)}
    if solo.kind is Kind.PRACTICE or solo.day is None:
        league = league_of(result)
        return {(league, player): scored(tally(rows, league, player, Scores), result)}
    daily, streaks = (
        League(family, result.language) for family in (Family.of_daily(who.role), Family.STREAKS)
    )
    changed: Entries = {(daily, player): tally(rows, daily, player, Days).plus(score, result.turns)}
    if who.role is Role.SPYMASTER:  # A streak is of the boards that one guesses.
        return changed
    streak = tally(rows, streaks, player, Streak)
    if period is Period.ALL and result.outcome.ending in (Ending.ALL_FOUND, Ending.ASSASSIN):
        changed[streaks, player] = streak.plus(solo.day, skips_a_day=solo.skips_a_day)
    elif streak.runs:
        changed[streaks, player] = streak.given_up(solo.day)
    return changed


def _team_game(rows: Rows, result: Result) -> Entries:
    def league(who: Participant) -> League:
        return League(Family.CLASSIC, who.role.value, result.with_ai)

    if result.outcome.loser is None:
        return {}
    winner = result.outcome.loser.other
    rated = [p for p in result.participants if p.role in RULES[result.variant.mode].rated_roles]
    sides = [[who for who in rated if who.team is team] for team in (winner, winner.other)]
    # The AI has no row, so it always plays as a newcomer.
    after = rate(*([tally(rows, league(who), who.player, Rating) for who in side] for side in sides))
    return {
        (league(who), who.player): rating
        for side, ratings in zip(sides, after, strict=True)
        for who, rating in zip(side, ratings, strict=True)
        if not is_ai(who.player) and result.counts_for(who)
    }

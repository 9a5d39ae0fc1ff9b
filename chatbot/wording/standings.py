"""Leaderboards, as text."""

from collections.abc import Mapping, Sequence
from datetime import date
from decimal import ROUND_HALF_UP, Decimal

from chatbot.language.catalogue import Catalogue, Selector
from chatbot.messages.text import Text, join, lines
from chatbot.store.homes import Person
from chatbot.usecases.context import Context
from chatbot.usecases.people import days
from chatbot.usecases.standings.pages import Page
from chatbot.usecases.strangers.names import fit_to_show
from chatbot.wording.names import Name, Names, names_of
from scoring.leagues import League
from scoring.standings import Change, Standing
from scoring.tallies import GAMES_TO_RANK, Days, Rating, Scores, Stars, Streak, Tally

NAMES_A_ROW = 4


def leaderboard(
    say: Catalogue,
    names: Names,
    league: League,
    period: str,
    rows: Sequence[Standing],
    today: Mapping[str, date],
) -> Text:
    """Return a leaderboard's text. `today` has each player's local date, to tell if a streak has ended."""
    ranked = [_row(say, names, row, today) for row in rows if row.rank]
    provisional = [_row(say, names, row, today) for row in rows if not row.rank]
    note = say("standings-provisional", games=GAMES_TO_RANK) if provisional else ()
    title = say("standings-title", period=Selector(period), **league_details(say, league))
    return lines(title, *ranked, note, *provisional)


def league_details(say: Catalogue, league: League) -> dict[str, object]:
    """Return what the catalogue needs to name a league."""
    details = {"family": league.family, "division": Selector(league.division), "apart": league.apart}
    if league.turns:
        return details | {"division": Selector("duet"), "turns": league.turns}
    if league.is_by_language:
        language = say.language_name(league.division) or league.division
        return details | {"division": Selector("language"), "language": language}
    return details


def new_rating(say: Catalogue, names: Names, change: Change) -> Text:
    _, before, after = change
    if not isinstance(after.tally, Rating):
        return ()
    old = before.tally if before else None
    rating, was = after.tally.points, (old if isinstance(old, Rating) else Rating()).points
    by = f"{rating - was:+}".replace("-", "−")
    return say("change-rating", name=names.one(after.who), rating=rating, by=by)


def new_mean(say: Catalogue, names: Names, change: Change) -> Text:
    """Return a line with a team's scores this month, if its games have scores."""
    who, tally, _ = change.after
    return (
        say("change-month", team=team(say, names, who), figures=scores(say, tally))
        if isinstance(tally, Scores)
        else ()
    )


def new_place(say: Catalogue, names: Names, change: Change, *, is_global: bool) -> Text:
    """Return a line about a place gained, if one was."""
    _, before, after = change
    if not after.rank or (before and before.rank and before.rank <= after.rank):
        return ()
    place = say("change-place", rank=after.rank, was=before and before.rank, everyone=is_global)
    return say("change", team=team(say, names, after.who), what=place)


def mean(total: int, games: int) -> Decimal:
    return (Decimal(total) / games).quantize(Decimal("0.1"), ROUND_HALF_UP)


def scores(say: Catalogue, tally: Scores) -> Text:
    """Return a row's mean, best score and wins, and in Duet the agents found that break its ties."""
    average = mean(tally.total, tally.games)
    figures = say("row-scores", mean=average, best=tally.best, wins=tally.wins, games=tally.games)
    has_lost_a_duet = tally.duets and tally.wins < tally.games
    agents = say("row-agents", mean=mean(tally.agents_found, tally.duets)) if has_lost_a_duet else ()
    return join(", ", (figures, agents))


def team(say: Catalogue, names: Names, who: str) -> Text:
    players = sorted(who.split("+"), key=lambda player: names.one(player)[0].text)
    if len(players) <= NAMES_A_ROW:
        return names.all(players)
    first = join(", ", map(names.one, players[: NAMES_A_ROW - 1]))
    return say("standings-and-more", names=first, count=len(players) - NAMES_A_ROW + 1)


def _row(say: Catalogue, names: Names, row: Standing, today: Mapping[str, date]) -> Text:
    figures = _figures(say, row.tally, today.get(row.who, date.max))
    return say("standings-row", rank=row.rank, team=team(say, names, row.who), figures=figures)


def _figures(say: Catalogue, tally: Tally, today: date) -> Text:
    match tally:
        case Scores():
            return scores(say, tally)
        case Days(games=games, total=total, turns=turns):
            return say("row-days", score=total, turns=turns, games=games)
        case Streak():
            return say("row-streak", longest=tally.longest, run=tally.on(today))
        case Stars():
            return say("row-stars", stars=tally.total, games=tally.games)
        case Rating():
            return say("row-rating", rating=tally.points, wins=tally.wins, games=tally.games)


async def leaderboard_page(
    context: Context, say: Catalogue, league: League, period: str, page: Page, *, is_global: bool = False
) -> Text:
    """Return a page of a leaderboard with its players' names. A global one has their public names."""
    if not page.rows:
        return ()
    players = [player for row in page.rows for player in row.who.split("+")]
    people = await context.work.load_all(Person, players)
    if is_global:
        names = Names(
            say,
            {person.id: Name(await fit_to_show(context, person, person.public_name)) for person in people},
        )
    else:
        names = await names_of(context, say, players)
    today = {person.id: days.today(context, person) for person in people}
    return leaderboard(say, names, league, period, page.rows, today)

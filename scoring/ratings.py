"""Ratings for team games."""

from collections.abc import Sequence

from scoring.tallies import Rating


def rate(winners: Sequence[Rating], losers: Sequence[Rating]) -> tuple[list[Rating], list[Rating]]:
    from openskill.models import PlackettLuce  # Only the end of a team game needs it.

    model, teams = PlackettLuce(), (winners, losers)
    # OpenSkill adds up a team's skills, but a fifth operative makes no team a fifth stronger.
    size = max(map(len, teams))
    padded = [[*team, *[_average(team)] * (size - len(team))] for team in teams]
    rated = model.rate([[model.rating(each.mu, each.sigma) for each in team] for team in padded])
    won, lost = (
        [
            Rating(games=old.games + 1, wins=old.wins + (place == 0), mu=new.mu, sigma=new.sigma)
            for old, new in zip(team, rated[place], strict=False)
        ]
        for place, team in enumerate(teams)
    )
    return won, lost


def _average(team: Sequence[Rating]) -> Rating:
    return Rating(mu=sum(r.mu for r in team) / len(team), sigma=sum(r.sigma for r in team) / len(team))

"""The tables match the results. The sums are done again here, without `scoring`'s tallies."""

from collections import defaultdict
from datetime import UTC, datetime, timedelta
from itertools import groupby

from engine.seats import is_ai
from engine.variant import Mode
from tests.simulation.checks import TablesWrong


def check(mirror, now):
    for id_ in {*mirror.was["table"], *mirror.was["result"]}:
        if id_ in mirror.erased:
            _same(mirror.results.get(id_), None, f"the result of the erased {id_}")
        else:
            _check_result(mirror, id_)
    if any(mirror.was[kind] for kind in ("result", "results", "ledger", "ranking")):
        _check_lists(mirror)
        _check_ledgers(mirror)
        _check_rankings(mirror, now)


def _check_result(mirror, id_):
    game, stored = mirror.tables[id_].game, mirror.results.get(id_)
    _same(stored and stored.result.outcome, game and game.outcome, f"the result of {id_}")
    if earlier := mirror.was["result"].get(id_):  # Only a merge rewrites one, and only its player.
        _same(earlier, mirror.merge and stored, f"the earlier result of {id_}")
    if stored and game.outcome.ending == "called-off":
        _same((stored.result.score, game.outcome.loser), (None, None), f"the score and loser of {id_}")
    elif stored and game.variant.mode is Mode.COOP:
        team = game.board.starts
        score = len(game.uncovered(team.other.agent)) if game.outcome.winner is team else 0
        _same(stored.result.score, score, f"the score of {id_}")
    elif stored and game.variant.mode is Mode.DUET:
        found = {
            event.word for event in game.log if event.kind == "guess" and event.identity in ("red", "blue")
        }
        spare = game.variant.most_turns - game.turn
        _same(
            stored.result.score,
            0 if len(found) < 15 else 2 + spare if spare >= 0 else 1,
            f"the score of {id_}",
        )


def _check_lists(mirror):
    expected = defaultdict(list)
    for id_, stored in mirror.results.items():  # In the order in which they came.
        people = [part.player for part in stored.result.participants if part.player in mirror.people]
        for owner in people if stored.result.solo or not stored.group else [*people, stored.group]:
            expected[owner].append(id_)
    # A merge orders its heir's results by their times, which a clock step can have shuffled.
    found, expected = (
        {
            owner: sorted(ids) if owner in mirror.heirs else _by_commit(mirror, ids)
            for owner, ids in lists.items()
        }
        for lists in (mirror.lists, expected)
    )
    _same(found, expected, "the lists of results")


def _by_commit(mirror, ids):
    """A ban or a block can end several games at once, in any order."""
    ends = {id_: mirror.results[id_].result.ended_at for id_ in ids if id_ in mirror.results}
    return [sorted(together) for _, together in groupby(ids, ends.get)]


def _check_ledgers(mirror):
    """Only what can be counted: a rating's mu and sigma are OpenSkill's."""
    expected, played = defaultdict(lambda: defaultdict(int)), defaultdict(dict)
    for stored in mirror.results.values():
        result = stored.result
        if result.outcome.ending == "called-off" or (result.solo and not result.solo.is_ranked):
            continue
        daily = result.solo and result.solo.day
        day = daily or datetime.fromtimestamp(result.ended_at, UTC).date()
        for period in _periods(day)[: 4 if daily else 3]:
            if result.solo:
                _enter_solo(expected, played, result, period, day)
            elif stored.group:
                _enter_group(expected, f"{stored.group}:{period}", result)
    found = {
        (ledger.id, league, who): row.model_dump(exclude={"kind", "mu", "sigma", "runs", "given_up_on"})
        for ledger in mirror.ledgers.values()
        for league, rows in ledger.rows.items()
        for who, row in rows.items()
    }
    _same(found, expected, "the ledgers")


def _enter_group(rows, ledger, result):
    apart, loser = ":apart" * result.with_ai, result.outcome.loser
    if result.variant.mode in (Mode.COOP, Mode.DUET):
        league = _duet(result, "duet") or f"coop:{result.variant.cover}"
        _add_score(rows[ledger, league + apart, "+".join(sorted(result.team))], result)
        return
    for part in result.people if loser else ():
        is_rated = result.variant.mode == "classic" or part.role == "spymaster"
        if is_rated and (part.shares_loss if part.team is loser else part.shares_win):
            row = rows[ledger, f"classic:{part.role}{apart}", part.player]
            row["games"] += 1
            row["wins"] += part.team is not loser


def _enter_solo(rows, played, result, period, day):
    [part] = [part for part in result.participants if not is_ai(part.player)]

    def row(league):
        return rows[f"{part.player}:{period}", league, part.player]

    if mission := result.solo.mission:
        row("campaign:")["games"] += 1
        stars = row("campaign:").setdefault("by_mission", {})
        stars[mission.id] = max(stars.get(mission.id, 0), result.stars)
    elif result.solo.day is None:
        league = _duet(result, "solo") or f"solo:{_division(result, part.role)}"
        _add_score(row(league), result, len(result.solo.hints))
    else:
        gives_clues = part.role == "spymaster"
        days = row(f"{'spymaster' if gives_clues else 'daily'}:{result.language}")
        days["games"] += 1
        days["total"] += result.score
        days["turns"] += result.turns if result.score else 0
        if period == "all" and not gives_clues and result.outcome.ending in ("all-found", "assassin"):
            days = played[part.player, result.language]
            days |= (
                {day - timedelta(1): 0} if result.solo.skips_a_day and day - timedelta(1) not in days else {}
            )
            days[day], run, streak = 1, 0, row(f"streaks:{result.language}")
            for each in sorted(days):
                run = days[each] + (run if each - timedelta(1) in days else 0)
                streak["longest"] = max(streak["longest"], run)


def _division(result, role):
    level = result.solo.level
    if result.variant.mode is Mode.CLASSIC:
        return "match"
    if role == "operative":
        return level or role
    return role if level in (None, "random") else f"{role}-{level}"


def _duet(result, family):
    return result.variant.mode is Mode.DUET and f"{family}:duet-{result.variant.most_turns}"


def _add_score(row, result, hints=0):
    score = result.score
    if result.variant.mode is Mode.CLASSIC:  # Alone, a win earns the agents that the AI's team has left.
        team = result.people[0].team
        score = result.agents_left[team.other] if result.outcome.winner is team else 0
    row["duets"] += result.variant.mode is Mode.DUET
    row["agents_found"] += result.agents_found or 0
    row["games"] += 1
    row["wins"] += score > 0
    row["total"] += max(0, score - hints)
    row["best"] = max(row["best"], score - hints)


def _check_rankings(mirror, now):
    """The global tables that can be seen now hold those who have opted in, each by their ledger."""
    current = _periods(datetime.fromtimestamp(now, UTC).date())
    expected = {
        (f"{league}:{ledger.period}", who): -row.merit
        for ledger in mirror.ledgers.values()
        for league, rows in ledger.rows.items()
        for who, row in rows.items()
        if ledger.period in current and ledger.id.startswith(f"{who}:") and mirror.people[who].public_name
    }
    found = {
        (name, who): merit
        for name, ranking in mirror.rankings.items()
        for who, merit in ranking.items()
        if name.rpartition(":")[2] in current
    }
    _same(found, expected, "the global tables")


def _periods(day):
    return ["all", f"{day.year}-{day.month:02}", "{}-W{:02}".format(*day.isocalendar()), day.isoformat()]


def _same(found, expected, what):
    if found == expected:
        return
    if isinstance(found, dict):
        differing = [name for name in {**found, **expected} if found.get(name) != expected.get(name)]
        found, expected = ({name: side.get(name) for name in differing} for side in (found, expected))
    raise TablesWrong(f"{what}: {found}, but should be {expected}")

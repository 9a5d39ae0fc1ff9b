"""The migration from format 3 to format 4. Each function changes one kind of record in place."""

from datetime import date, timedelta
from typing import Any

Json = dict[str, Any]
OTHER = {"red": "blue", "blue": "red"}


def person(data: Json) -> None:
    data.pop("wants_links", None)
    data["sign_outs"] = data.pop("links_ended", 0)


def table(data: Json) -> None:
    wronged, game = data.pop("wronged", []), data.get("game")
    if step := data.pop("refused_in", None):
        data["settlement"] = {"step": step, "answer": "disallowed", "by": None}
    for seat in game["seats"] if game else ():
        turn, is_replaced, team = seat.pop("left_in_turn", None), seat.pop("replaced", False), seat["team"]
        if turn is not None:
            is_ousted = team in wronged and not is_replaced
            seat["departure"] = {
                "how": "replaced" if is_replaced else "ousted" if is_ousted else "left",
                "order": turn,
                "blame": OTHER[team] if is_ousted else team,
            }
    _solo(data.get("solo"), is_over=bool(game and game.get("outcome")))


def result(data: Json) -> None:
    stored = data["result"]
    stored["participants"] = stored.pop("parts")
    for who in stored["participants"]:
        who["shares_win"] = who.pop("stayed", True)
    _solo(stored.get("solo"), is_over=True)


def ledger(data: Json) -> None:
    for row in (row for rows in data["rows"].values() for row in rows.values() if row["kind"] == "streak"):
        last, boards = date.fromisoformat(row.pop("last_day")), row.pop("run")
        row["runs"] = [{"first": str(last - timedelta(boards - 1)), "last": str(last), "boards": boards}]


def _solo(solo: Json | None, *, is_over: bool) -> None:
    """Count a hinted game as having had one hint. Practice that ended unranked stays so."""
    if solo and solo.pop("hinted", False):
        solo["hints"], solo["is_ranked"] = [0], not (is_over and solo["kind"] == "practice")


MIGRATION = {"person": person, "table": table, "result": result, "ledger": ledger}

"""The migration from format 3 to format 4. Each function changes one kind of record in place.

Some facts move between records: a private chat's settings go to its person, and a table gets a copy of its
chat's. `upgrade.py` gathers those under a record's "related" key. Without them, the defaults apply.
"""

from datetime import date, timedelta
from hashlib import sha256
from typing import Any

from chatbot.messages.acts import Act

Json = dict[str, Any]
OTHER = {"red": "blue", "blue": "red"}
OF_A_HOME = ("language", "deck", "theme", "theme_mixed", "settings", "tables")


def person(data: Json) -> None:
    related = data.pop("related", {})
    identity = {"account": data.pop("account"), "chat": data.pop("private_chat", None)}
    data["identities"] = [identity | {"service": related.get("service", "")}]
    data |= _home(dict(related.get("chat", {})))
    data.pop("wants_links", None)
    data["sign_outs"] = data.pop("links_ended", 0)


def chat(data: Json) -> None:
    related, home = data.pop("related", {}), _home(data)
    data["service"] = data.get("service") or related.get("service", "")
    data["has_buttons"], data["private"] = data["service"] == "telegram", data.get("owner") is not None
    if data["private"]:
        data.pop("title", None)
    else:
        data |= home


def _home(chat: Json) -> Json:
    """Take the fields that a person or a group now has out of a chat."""
    return {"latest" if name == "tables" else name: chat.pop(name) for name in OF_A_HOME if name in chat}


def table(data: Json) -> None:
    related, game = data.pop("related", {}), data.get("game")
    chat, service = related.get("chat", {}), data.pop("service", "") or related.get("service", "")
    _seats(game, data.pop("wronged", []))
    _venue(data, chat.get("owner"))
    data["settings"] = settings = dict(chat.get("settings", {}))
    for name, least in data.pop("least_times", {}).items():
        settings[name] = max(least, settings.get(name, 0))
    theme = {name: chat[name] for name in ("theme", "theme_mixed") if name in chat}
    data["deck"] = {"language": data.pop("language"), "is_special": data.pop("own_words", False), **theme}
    data["waiting"] = _part(data, "moved_at", "waits", "sand", "stalled", "shut_out", "noticed_at")
    if sand := data["waiting"].get("sand"):
        sand["service"] = service
    data["screens"] = _part(data, "taps", "peeks", "private_boards", "noted_turn", "asks_zone")
    data["notes"] = notes = _part(data, "meant", "novices", "seen_by")
    if step := data.pop("refused_in", None):
        notes["settlement"] = {"step": step, "answer": "disallowed", "by": None}
    if game and not game.get("outcome") and not notes.get("seen_by"):
        notes["seen_by"] = _insiders(data["id"], game, related.get("accounts", {}))


def _part(data: Json, *names: str) -> Json:
    return {name: data.pop(name) for name in names if name in data}


def _venue(data: Json, owner: str | None) -> None:
    chat, topic, solo = data.pop("chat"), data.pop("topic", ""), data.pop("solo", None)
    invitation = _part(data, "code", "invited", "kicked", "followed_by")
    data["home"] = owner or data["starter"] or chat
    if solo:
        _solo(solo, is_over=bool(data["game"].get("outcome")))
        data["venue"] = {"kind": "alone", "solo": solo}
    elif invitation.get("code"):
        data["venue"] = {"kind": "invitation", **invitation}
    else:
        data["home"], data["venue"] = chat, {"kind": "group", "topic": topic}


def _seats(game: Json | None, wronged: list[str]) -> None:
    for seat in game["seats"] if game else ():
        turn, is_replaced, team = seat.pop("left_in_turn", None), seat.pop("replaced", False), seat["team"]
        if turn is not None:
            is_ousted = team in wronged and not is_replaced
            seat["departure"] = {
                "how": "replaced" if is_replaced else "ousted" if is_ousted else "left",
                "order": turn,
                "blame": OTHER[team] if is_ousted else team,
            }


def _insiders(id_: str, game: Json, accounts: Json) -> list[str]:
    """Return the hashes by which a running game knows its players after /forgetme. Early formats had none."""
    salt, is_coop = f"{id_} {tuple(game['board']['cover_order'])}", game["variant"]["mode"] == "coop"
    players = [seat["player"] for seat in game["seats"] if seat["role"] == "spymaster" or not is_coop]
    return sorted(
        sha256(f"{salt} {accounts[each]}".encode()).hexdigest()[:20] for each in players if each in accounts
    )


def result(data: Json) -> None:
    stored, chat = data["result"], data.pop("chat")
    data["group"] = None if stored.get("solo") else chat or None
    stored["participants"] = stored.pop("parts")
    for who in stored["participants"]:
        who["shares_win"] = who.pop("stayed", True)
    _solo(stored.get("solo"), is_over=True)


def reply(data: Json) -> None:
    table = data.pop("table", None)
    data["go"] = table and f"game/{table}"


def inbox(data: Json) -> None:
    """Turn the command of a move from the page into its act and its argument."""
    if data["kind"] == "page":
        _part(data, "private", "sender", "as_admin", "topic", "title")
        verb, _, argument = data.pop("command").removeprefix("/").partition(" ")
        data["act"] = verb if verb in list(Act) else Act.BOARD
        if verb != Act.KICK and argument.startswith("#") and argument[1:].isdecimal():
            data["card"] = int(argument[1:])
        else:
            data["text"] = argument.removeprefix("#")


def ledger(data: Json) -> None:
    for row in (row for rows in data["rows"].values() for row in rows.values() if row["kind"] == "streak"):
        last, boards = date.fromisoformat(row.pop("last_day")), row.pop("run")
        row["runs"] = [{"first": str(last - timedelta(boards - 1)), "last": str(last), "boards": boards}]


def _solo(solo: Json | None, *, is_over: bool) -> None:
    """Count a hinted game as having had one hint. Practice that ended unranked stays so."""
    if solo and solo.pop("hinted", False):
        solo["hints"], solo["is_ranked"] = [0], not (is_over and solo["kind"] == "practice")


MIGRATION = {
    "person": person,
    "chat": chat,
    "table": table,
    "result": result,
    "ledger": ledger,
    "reply": reply,
    "inbox": inbox,
}

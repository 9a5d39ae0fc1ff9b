"""The text that lists a game's teams, or the seats that people have asked for in a lobby."""

from chatbot.language.catalogue import Catalogue
from chatbot.messages.text import Text, lines
from chatbot.wording.names import Names
from chatbot.wording.scene import Scene
from engine.board import Team
from engine.lobby import Lobby
from engine.seats import Player, Role


def teams(scene: Scene) -> Text:
    def seated(team: Team | None, role: Role) -> list[Player]:
        return [seat.player for seat in scene.view.seats if seat.team is team and seat.role is role]

    say, names, rows = scene.say, scene.names, []
    for team in Team:
        spymasters, operatives = seated(team, Role.SPYMASTER), seated(team, Role.OPERATIVE)
        if scene.view.rules.is_two_sided:
            rows.append(say("duet-side", team=team, names=names.with_sleepers(operatives) or "–"))
        elif spymasters or operatives:
            leader, guessers = names.with_sleepers(spymasters) or "–", names.with_sleepers(operatives)
            rows.append(say("team", team=team, spymaster=leader, operatives=guessers, count=len(operatives)))
    if shared := seated(None, Role.OPERATIVE):
        rows.append(say("team-shared", names=names.with_sleepers(shared), count=len(shared)))
    return lines(*rows)


def seat_name(say: Catalogue, team: Team | None, role: Role | None) -> Text:
    return say("seat", team=team, role=role)


def wishes(say: Catalogue, names: Names, lobby: Lobby) -> Text:
    rows = []
    for wish in lobby.wishes:
        seat = seat_name(say, wish.team, wish.role)
        rows.append(say("lobby-wish", name=names.one(wish.player), team=wish.team, seat=seat))
    return lines(*rows)

"""Who plays where, and the buttons that take a seat."""

from chatbot.commands.grammar import Command, Verb
from chatbot.messages.buttons import Button, Style
from chatbot.messages.text import Text, lines
from chatbot.render.catalogue import Catalogue
from chatbot.render.scene import Scene, command_button
from engine.board import Team
from engine.modes import Rules
from engine.seats import Player, Role

_STYLES: dict[Team | None, Style] = {Team.RED: "red", Team.BLUE: "blue"}


def teams(scene: Scene) -> Text:
    def seated(team: Team | None, role: Role) -> list[Player]:
        return [seat.player for seat in scene.view.seats if seat.team is team and seat.role is role]

    say, names, rows = scene.say, scene.names, []
    for team in Team:
        spymasters, operatives = seated(team, Role.SPYMASTER), seated(team, Role.OPERATIVE)
        if scene.view.rules.is_two_sided:
            rows.append(say("duet-side", team=team, names=names.all(operatives) or "–"))
        elif spymasters or operatives:
            leader, guessers = names.all(spymasters) or "–", names.all(operatives)
            rows.append(say("team", team=team, spymaster=leader, operatives=guessers, count=len(operatives)))
    if shared := seated(None, Role.OPERATIVE):
        rows.append(say("team-shared", names=names.all(shared), count=len(shared)))
    return lines(*rows)


def seat_buttons(
    say: Catalogue, rules: Rules, role: Role, table: str, turn: int | None = None
) -> tuple[Button, ...]:
    """Return a button for each seat of this role that the mode has."""
    return tuple(
        command_button(
            say.label("button-seat" if rules.picks_role else "button-side", team=team, role=role),
            Command.of(Verb.JOIN, team, role if rules.picks_role else None),
            table,
            _STYLES.get(team),
            turn,
        )
        for team in (list(Team) if rules.picks_team(role) else [None])
    )

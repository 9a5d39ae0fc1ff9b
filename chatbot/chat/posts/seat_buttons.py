"""The buttons that take a seat."""

from chatbot.chat.grammar import Command, Verb
from chatbot.chat.posts.scene import command_button
from chatbot.language.catalogue import Catalogue
from chatbot.messages.buttons import Button, Style
from engine.board import Team
from engine.modes import Rules
from engine.seats import Role

_STYLES: dict[Team | None, Style] = {Team.RED: "red", Team.BLUE: "blue"}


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

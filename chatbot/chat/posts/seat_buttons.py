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
    buttons = []
    for team, chosen in dict.fromkeys(rules.choice_of(team, role) for team in Team):
        label = say.label("button-seat" if chosen else "button-side", team=team, role=role)
        command = Command.of(Verb.JOIN, team, chosen)
        buttons.append(command_button(label, command, table, _STYLES.get(team), turn))
    return tuple(buttons)

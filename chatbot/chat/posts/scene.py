"""`ChatScene`: a `Scene` that can also make a game's buttons and its picture."""

from collections.abc import Container
from dataclasses import dataclass
from functools import lru_cache

from chatbot.chat.grammar import Command, Verb
from chatbot.messages.buttons import Button, Keyboard, Order, Style
from chatbot.messages.outgoing import Picture
from chatbot.wording.scene import Scene
from engine.actions import Action
from engine.seats import Player
from engine.views import Card


@dataclass(frozen=True)
class ChatScene(Scene):
    actions: Container[type[Action]] = frozenset()  # What any reader of this chat may do.
    keyless: tuple[Player, ...] = ()  # Spymasters whom the bot cannot write to.
    dotless: bool = False  # Its words have Turkish capitals.
    has_page: bool = False  # Whether the host has turned the site on.
    home_link: str | None = None  # Opens the game's group, for a reader who is elsewhere.

    @property
    def in_group(self) -> bool:
        return self.reader is None

    def button(
        self, label: str, command: Command, style: Style | None = None, typed: str | None = None
    ) -> Button:
        """Return a button that works in this turn only."""
        return _button(label, Order(str(command), self.table, self.view.turn), style, typed)

    def lasting_button(self, label: str, verb: Verb) -> Button:
        """Return a button that works for the whole game. It is left out of numbered menus."""
        return _button(label, Order(str(Command(verb)), self.table), None, None)

    def link_home(self) -> Keyboard:
        """Return the button that leads to the game's group, if there is a link to it."""
        link = self.home_link
        return ((Button(label=self.say.label("button-to-group"), url=link),),) if link else ()

    def step_button(self, label: str, command: Command, style: Style | None = None) -> Button:
        """Return a button that works only until the awaited decision changes."""
        data = Order(str(command), self.table, self.view.turn, self.view.step).encode()
        return Button(label=label, data=data, style=style, typed=str(command))

    def picture(self, headline: str, cards: tuple[Card, ...] | None = None) -> Picture:
        view = self.view
        team = view.outcome.winner if view.outcome else view.team
        if view.outcome and view.outcome.quitter and view.rules.has_rivals:
            team = view.outcome.quitter.other
        cards = cards or view.cards
        picture = Picture(cards=cards, headline=headline, team=team, agents_left=view.agents_left)
        if not view.rules.is_two_sided:
            return picture
        # A covered card shows what it turned out to be, which may differ from the reader's side.
        shown = (public if public.covered else card for public, card in zip(view.cards, cards, strict=True))
        turns = self.say.label("picture-turns", count=view.turns_unspent)
        return picture.but(cards=tuple(shown), team=None, turns=turns)


def command_button(
    label: str,
    command: Command,
    table: str | None = None,
    style: Style | None = None,
    turn: int | None = None,
) -> Button:
    """Return a button for a command. Unless it names a turn, it works for as long as the command does."""
    data = Order(str(command), table, turn).encode()
    return Button(label=label, data=data, typed=str(command), style=style)


@lru_cache(maxsize=4096)  # Every mark and guess of a turn shows its words again.
def _button(label: str, order: Order, style: Style | None, typed: str | None) -> Button:
    return Button(label=label, data=order.encode(), style=style, typed=typed)

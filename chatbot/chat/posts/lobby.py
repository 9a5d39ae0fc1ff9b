"""The lobby message."""

from chatbot.chat.grammar import Command, Verb
from chatbot.chat.posts.rows import in_rows
from chatbot.chat.posts.scene import command_button
from chatbot.chat.posts.seat_buttons import seat_buttons
from chatbot.language.catalogue import Catalogue, own_name
from chatbot.messages.buttons import LOBBY_TURN, Button, Keyboard, Style
from chatbot.messages.outgoing import Post
from chatbot.messages.text import Text, lines, paragraphs
from chatbot.wording.decks import ticked
from chatbot.wording.names import Names
from chatbot.wording.seats import wishes
from engine.lobby import Lobby
from engine.modes import RULES
from engine.variant import Mode


def lobby_post(
    say: Catalogue, names: Names, table: str, lobby: Lobby, lead: Text, notes: Text, *, asks_zone: bool
) -> Post:
    text = paragraphs(
        lead,
        say("lobby-title", mode=lobby.mode),
        wishes(say, names, lobby) or say("lobby-empty"),
        say("lobby-how"),
        lines(notes, say("lobby-zone") if asks_zone else ()),
    )
    buttons = _buttons(say, table, lobby, asks_zone=asks_zone)
    return Post(text=text, buttons=buttons, slot=table, notify=any(span.mention for span in text))


def seat_rows(say: Catalogue, table: str, lobby: Lobby) -> Keyboard:
    """Return the buttons that take a seat, and those that give one to the AI."""
    rules = lobby.rules
    seats = tuple(seat_buttons(say, rules, role, table, LOBBY_TURN) for role in rules.roles)
    if not rules.picks_team(None):
        seats = (tuple(seat for row in seats for seat in row),)
    bots = (
        _button(table, say.label("button-addbot", role=role), Command.of(Verb.ADDBOT, role))
        for role in (rules.roles if rules.picks_role else [None])
    )
    return (*seats, tuple(bots))


def mode_rows(say: Catalogue, table: str, chosen: Mode | None) -> Keyboard:
    """Return a button for each mode, and tick the chosen one."""
    return in_rows(
        _option(
            table, say.label("mode-name", mode=mode), Command.of(Verb.NEW, mode), is_chosen=mode is chosen
        )
        for mode in RULES
    )


def words_row(say: Catalogue, table: str) -> tuple[Button, ...]:
    return (
        _option(table, say.label("button-decks"), Command.of(Verb.WORDS, "deck")),
        _option(table, say.label("button-themes"), Command(Verb.WORDS)),
    )


def _buttons(say: Catalogue, table: str, lobby: Lobby, *, asks_zone: bool) -> Keyboard:
    label = say.label
    language = _option(table, f"🌐 {own_name(say.language)}", Command(Verb.LANGUAGE))
    zone = _option(table, label("button-lobby-zone"), Command.of(Verb.SETTINGS, "timezone"))
    return (
        (_button(table, label("button-join"), Command(Verb.JOIN)),),
        *seat_rows(say, table, lobby),
        *mode_rows(say, table, lobby.mode),
        (language,),
        words_row(say, table),
        (_option(table, label("button-shuffle"), Command(Verb.SHUFFLE)), *([zone] if asks_zone else [])),
        (
            _button(table, label("button-leave"), Command(Verb.LEAVE)),
            _button(table, label("button-begin"), Command(Verb.BEGIN), "green"),
        ),
    )


def _button(table: str, label: str, command: Command, style: Style | None = None) -> Button:
    return command_button(label, command, table, style, LOBBY_TURN)


def _option(table: str, label: str, command: Command, *, is_chosen: bool = False) -> Button:
    """Return a minor button, which a chat without buttons leaves out of its numbered menu."""
    return _button(table, ticked(label, is_chosen=is_chosen), command).but(typed=None)

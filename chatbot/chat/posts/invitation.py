"""The messages of a game without a group: its invitation, and the question to an earlier partner."""

from collections.abc import Sequence

from chatbot.chat.grammar import Command, Verb
from chatbot.chat.posts.lobby import mode_rows, seat_rows, words_row
from chatbot.chat.posts.scene import command_button
from chatbot.language.catalogue import Catalogue
from chatbot.messages.buttons import LOBBY_TURN, Button
from chatbot.messages.outgoing import Post
from chatbot.messages.text import Text, lines, paragraphs, plain
from chatbot.parsing.codes import START_JOIN
from chatbot.usecases.tables.friends import Friend
from chatbot.wording.names import Names
from chatbot.wording.seats import wishes
from engine.lobby import Lobby
from engine.modes import RULES, mode_for
from engine.seats import Role
from engine.variant import Mode


def invitation_post(
    say: Catalogue,
    names: Names,
    table: str,
    lobby: Lobby,
    code: str,
    lead: Text,
    notes: Text,
    friends: Sequence[Friend],
) -> Post:
    """Return the lobby message for the starter. Its first button shares the invitation."""
    mode, label = lobby.mode or mode_for(2), say.label

    def button(text: str, command: Command) -> Button:
        return command_button(text, command, table, turn=LOBBY_TURN)

    def again(friend: Friend) -> Button:
        played = lobby.mode or friend.mode
        text = label("button-invite", mode=played, name=plain(names.one(friend.player)))
        return button(text, Command.of(Verb.INVITE, f"#{friend.player}", played))

    offer = label("invitation-share", mode=mode)
    share = Button(label=label("button-share"), start=START_JOIN + code, share=offer)
    if not RULES[mode].begins_with_two:
        how = lines(wishes(say, names, lobby), say("invitation-begin"))
        begin = button(label("button-begin"), Command(Verb.BEGIN)).but(style="green")
        seats = [*seat_rows(say, table, lobby), (begin,)]
    else:
        guesses = any(wish.role is Role.OPERATIVE for wish in lobby.wishes)
        how = say("invitation-for-two", mode=mode, guesses=guesses)
        role = Role.SPYMASTER if guesses else Role.OPERATIVE
        swap = button(label("button-solo", role=role), Command.of(Verb.JOIN, role))
        seats = [(swap,)] if Role.SPYMASTER in RULES[mode].roles else []
    withdraw = button(label("button-withdraw-invitation"), Command.of(Verb.STOP, "yes"))
    another = button(label("button-another"), Command.of(Verb.NEW, mode, "another")).but(typed=None)
    text = paragraphs(lead, say("lobby-title", mode=mode), say("invitation", code=code), how, notes)
    invites = ((share,), *((again(friend),) for friend in friends))
    options = (*mode_rows(say, table, mode), *seats, words_row(say, table))
    return Post(text=text, buttons=(*invites, *options, (another, withdraw)), slot=table)


def guest_post(say: Catalogue, names: Names, table: str, lobby: Lobby, lead: Text, notes: Text) -> Post:
    """Return the lobby message for a guest who has joined, while the game waits for more players."""
    leave = command_button(say.label("button-leave"), Command(Verb.LEAVE), table, turn=LOBBY_TURN)
    begin = command_button(say.label("button-begin"), Command(Verb.BEGIN), table, "green", LOBBY_TURN)
    text = paragraphs(
        lead, say("lobby-title", mode=lobby.mode), wishes(say, names, lobby), say("invitation-begin"), notes
    )
    return Post(text=text, buttons=(*seat_rows(say, table, lobby), (leave, begin)), slot=table)


def question_post(say: Catalogue, asker: Text, table: str, mode: Mode, deck: str, code: str) -> Post:
    accept = command_button(say.label("button-accept"), Command.of(Verb.JOIN, code), style="green")
    decline = command_button(say.label("button-decline"), Command.of(Verb.DECLINE, code))
    text = say("invitation-question", name=asker, mode=mode, language=deck)
    return Post(text=text, buttons=((accept, decline),), slot=table)

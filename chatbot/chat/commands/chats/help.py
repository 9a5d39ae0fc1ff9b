"""Greetings, help and the rules."""

from contextlib import suppress

from chatbot.chat.commands.chats.next_steps import next_steps
from chatbot.chat.commands.request.find_table import find_table
from chatbot.chat.commands.request.panel import Panel
from chatbot.chat.commands.request.request import Request
from chatbot.chat.commands.request.sending import addressed, reply
from chatbot.chat.commands.tables import board
from chatbot.chat.grammar import Command, Verb
from chatbot.chat.options import Options
from chatbot.chat.posts import help_pages
from chatbot.chat.posts.key import START_KEY
from chatbot.chat.posts.rows import in_rows
from chatbot.chat.posts.scene import command_button
from chatbot.chat.presenters import keys
from chatbot.language.catalogue import LANGUAGES, own_name
from chatbot.messages.buttons import Keyboard
from chatbot.messages.refusal import Refusal
from chatbot.messages.text import Text, paragraphs
from chatbot.store.tables import GameTable, LobbyTable
from chatbot.usecases.events import ReachChanged
from chatbot.usecases.refusals import Refused
from chatbot.usecases.tables.finding import tables_of
from chatbot.wording.titles import deck_in_their_language
from engine.errors import Illegal, Reason
from engine.variant import Mode


async def start(request: Request) -> None:
    say = request.say
    rules_button = command_button(say.label("button-rules"), Command(Verb.RULES))
    if not request.chat.private:
        # The link that adds the bot sends this after it, and by then the bot has greeted the group.
        if request.command.argument != help_pages.START_IN_GROUP:
            new = command_button(say.label("button-new"), Command(Verb.NEW))
            languages = _other_languages(request)
            text = paragraphs(
                say("welcome-group"), say("welcome-language") if languages else (), _own_deck(request)
            )
            reply(request, text, ((new, rules_button), *languages))
        return
    mine = await tables_of(request, request.person)
    leads = [each for each in mine if isinstance(each, GameTable) and request.player in each.game.key_holders]
    if request.command.argument.startswith(START_KEY):
        # Anyone can follow a key link, so it works only for a player whose seat has that key.
        leads = [table for table in leads if START_KEY + table.id == request.command.argument]
        if not leads:
            raise Illegal(Reason.NOT_A_SPYMASTER)
    elif not mine:
        offers = (
            ("button-with-a-friend", Command(Verb.NEW)),
            ("button-learn", Command.of(Verb.CAMPAIGN, "go")),
            ("button-daily", Command(Verb.DAILY)),
            ("button-practice", Command(Verb.SOLO)),
        )
        buttons = tuple((command_button(say.label(label), command),) for label, command in offers)
        rows = (buttons[0], (help_pages.add_to_group(say),), *buttons[1:], (rules_button,))
        language = command_button(f"🌐 {say.label('page-language')}", Command(Verb.LANGUAGE))
        extra = () if _senders_language(request) else ((language,),)
        reply(request, paragraphs(say("welcome"), _own_deck(request)), (*rows, *extra))
    elif len(mine) > 1 or not leads:
        request.command = request.command._replace(argument="")
        await board.games(request)
    if len(leads) == 1:
        [table] = leads
        is_guessing = request.player not in table.game.key_readers
        if table.group and is_guessing:
            await keys.send(request, table, request.person.id, is_new=True)
        else:
            await board.show(request, table, is_new=True)
        request.report(ReachChanged(table, request.person.id, is_reachable=True))


def _senders_language(request: Request) -> str:
    """Return the language that the chat service says the sender speaks, or "" if it does not say."""
    sender = request.update.sender
    return sender.language or "" if sender else ""


def _other_languages(request: Request) -> Keyboard:
    if _senders_language(request):
        return ()
    others = (code for code in LANGUAGES if code != request.say.language)
    return in_rows((command_button(own_name(code), Command.of(Verb.LANGUAGE, code)) for code in others), 3)


def _own_deck(request: Request) -> Text:
    return deck_in_their_language(request, request.say, _senders_language(request))


async def help_(request: Request) -> None:
    say, panel = request.say, Panel(request)
    choices, listed = (help_pages.topic_choices(say), ()) if say.buttons else ([], help_pages.topic_list(say))
    if not request.command.words:
        steps = await next_steps(request)
        text = paragraphs(await addressed(request, steps.text), listed)
        panel.show(text, steps.buttons + panel.buttons(choices))
    elif topic := help_pages.topic_named(request.command.argument):
        back = [(say.label("button-back-to-help"), Command(Verb.HELP))] if say.buttons else []
        panel.show(help_pages.page(say, topic), panel.buttons(back))
    else:
        buttons = in_rows(command_button(label, command) for label, command in choices)
        raise Refusal("help-unknown", buttons, word=" ".join(request.command.words), topics=listed)


async def rules(request: Request) -> None:
    """Send the rules: Duet's if it is named or being played here, and otherwise the usual ones."""
    options, say = Options(request.command), request.say
    mode = options.take(Mode)
    options.finish("usage-rules")
    if mode is None:
        with suppress(Refusal, Refused):
            table = await find_table(request)
            mode = table.lobby.mode if isinstance(table, LobbyTable) else table.game.variant.mode
    message, other = ("rules-duet", Mode.CLASSIC) if mode is Mode.DUET else ("rules", Mode.DUET)
    button = command_button(say.label("button-rules-of", mode=other), Command.of(Verb.RULES, other))
    reply(request, say(message), ((button,),) if say.buttons else ())

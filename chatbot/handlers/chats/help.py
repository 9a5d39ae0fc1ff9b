"""Greetings, help and the rules."""

from contextlib import suppress

from chatbot.commands.grammar import Command, Verb
from chatbot.commands.options import Options
from chatbot.handlers.chats.next_steps import next_steps
from chatbot.handlers.chats.panel import Panel
from chatbot.handlers.play import board
from chatbot.handlers.request.find_table import find_table
from chatbot.handlers.request.loading import tables_of
from chatbot.handlers.request.request import Request
from chatbot.handlers.request.sending import addressed, reply
from chatbot.handlers.table import keys
from chatbot.handlers.table.audience import audience_of
from chatbot.messages.refusal import Refusal
from chatbot.messages.text import paragraphs
from chatbot.render import help_pages
from chatbot.render.key import START_KEY
from chatbot.render.rows import in_rows
from chatbot.render.scene import command_button
from chatbot.store.tables import GameTable, LobbyTable
from engine.errors import Illegal, Reason
from engine.variant import Mode


async def start(request: Request) -> None:
    say = request.say
    rules_button = command_button(say.label("button-rules"), Command(Verb.RULES))
    if not request.chat.private:
        # The link that adds the bot sends this after it, and by then the bot has greeted the group.
        if request.command.argument != help_pages.START_IN_GROUP:
            new = command_button(say.label("button-new"), Command(Verb.NEW))
            reply(request, say("welcome-group"), ((new, rules_button),))
        return
    mine = await tables_of(request, request.person)
    leads = [
        table for table in mine if isinstance(table, GameTable) and request.player in table.game.key_holders
    ]
    if request.command.argument.startswith(START_KEY):
        # Anyone can follow a link, so it grants nothing: the seat decides.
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
        reply(
            request,
            say("welcome"),
            (buttons[0], (help_pages.add_to_group(say),), *buttons[1:], (rules_button,)),
        )
    elif len(mine) > 1 or not leads:
        request.command = request.command._replace(argument="")
        await board.games(request)
    if len(leads) == 1:
        [table] = leads
        is_guessing = request.player not in table.game.key_readers
        if table.has_group and is_guessing:
            await keys.send(request, table, request.person.id, is_new=True)
        else:
            await board.show(request, table, is_new=True)
        if table.has_group:
            await (await audience_of(request, table)).player_is_reachable(
                table, request.person.id, reachable=True
            )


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
    """Give the rules of Duet if they are asked for or being played here, and otherwise those of the rest."""
    options, say = Options(request.command), request.say
    mode = options.take(Mode)
    options.finish("usage-rules")
    if mode is None:
        with suppress(Refusal):
            table = await find_table(request)
            mode = table.lobby.mode if isinstance(table, LobbyTable) else table.game.variant.mode
    is_duet = mode is Mode.DUET
    other = Mode.CLASSIC if is_duet else Mode.DUET
    button = command_button(say.label("button-rules-of", mode=other), Command.of(Verb.RULES, other))
    reply(request, say("rules-duet" if is_duet else "rules"), ((button,),) if say.buttons else ())

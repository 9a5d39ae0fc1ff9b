"""Reading what someone means: a command, a button, a numbered choice, or a move in plain words."""

from chatbot.chat.commands.request.find_table import replied_to, talk_in_view
from chatbot.chat.commands.request.request import Request
from chatbot.chat.grammar import Command, Verb, choice_in, parse
from chatbot.messages.buttons import Order
from chatbot.messages.incoming import Pressed, Said
from chatbot.messages.refusal import Refusal
from chatbot.parsing import board_words
from chatbot.parsing.clues import could_be_small_talk, read_clue
from chatbot.parsing.codes import START_JOIN, code_in
from chatbot.parsing.limits import LONGEST_ARGUMENT, is_too_long
from chatbot.parsing.typed_words import PHRASES
from chatbot.store.records import DAY, Menu
from chatbot.store.tables import Table
from chatbot.usecases.tables.finding import tables_of
from chatbot.usecases.talk import talking
from engine.phase import Phase
from engine.spelling import tidy

# What a link from a group can start in private.
LINKED = (Verb.SOLO, Verb.CAMPAIGN, Verb.DAILY, Verb.FIND, Verb.APP)
# One of these by itself is a command that lacks its slash, and no talk.
COMMAND_WORDS = {*(verb.name.lower() for verb in Verb), *PHRASES["commands"]}
SHORTEST_SENTENCE = 4  # Words. From someone who owes a clue, fewer are taken for an attempt at one.


async def command_in(request: Request, update: Said | Pressed) -> Command | None:
    """Return the command that an update stands for, or None for talk that is not meant for the bot."""
    if isinstance(update, Pressed) or await _take_choice(request, update):
        command = parse(request.order.command) if request.order else None
        if command is None or command.verb is None:
            raise Refusal("stale-button")
        return command
    if command := parse(update.text):
        return _linked(command) if command.verb or update.private else None
    if update.private and (code := code_in(update.text)) and not await _is_a_guess(request, update):
        return Command(Verb.JOIN, code)
    if is_too_long(update.text):
        if update.private or (not _overhears(request) and await _expects_clue(request, update)):
            raise Refusal("too-long", most=LONGEST_ARGUMENT)
        return None
    if await _is_a_guess(request, update):
        return Command(Verb.GUESS, update.text.strip())
    if update.private and await _is_table_talk(request, update):
        is_for_the_bot = update.text.strip(" .!?").lower() in COMMAND_WORDS
        return Command(Verb.HELP) if is_for_the_bot else Command(Verb.SAY, update.text)
    if not await _expects_clue(request, update):
        return Command(Verb.HELP) if update.private else None
    if _overhears(request) and not _is_plainly_a_clue(request, update.text):
        return None
    if could_be_small_talk(update.text):
        raise Refusal("clue-or-talk")
    return Command(Verb.CLUE, update.text)


def was_not_understood(said: Said, command: Command | None) -> bool:
    """Whether a message was meant for the bot, and was ignored or only got the help or an offer."""
    is_command = parse(said.text) is not None
    return is_command if command is None else command.verb in (Verb.HELP, Verb.SAY) and not is_command


def _linked(command: Command) -> Command:
    """Return the command that a `/start` link stands for. Other commands are returned unchanged."""
    linked, *choices = command.argument.split("-")
    if command.verb is Verb.START and linked in LINKED:
        return Command(Verb(linked), " ".join(word for word in choices if word != "yes"))
    # An invitation, with all that followed it.
    if command.verb is Verb.JOIN and is_too_long(command.argument):
        return Command(Verb.JOIN, code_in(str(command)) or command.argument)
    if command.verb is Verb.START and linked.startswith(START_JOIN):
        return Command(Verb.JOIN, linked.removeprefix(START_JOIN))
    return command


def _is_plainly_a_clue(request: Request, text: str) -> bool:
    try:
        read_clue(text, list(request.packs.values()))
    except Refusal:
        return False
    return not could_be_small_talk(text)


def _overhears(request: Request) -> bool:
    """Whether this is a group without buttons. Every answer notifies there, so talk must get none."""
    return not (request.chat.private or request.chat.has_buttons)


async def _take_choice(request: Request, update: Said) -> bool:
    """Treat a numbered choice as a press of its button. False if the text is no choice."""
    number = choice_in(update.text, bare=update.private or update.reply_to is not None)
    if number is None or request.chat.has_buttons:
        return False
    menu = await request.work.load(Menu, request.chat.id)
    choices = menu.personal.get(request.player or "", menu.choices) if menu else ()
    if not (menu and choices) or update.reply_to not in (None, *menu.messages):
        if update.private or update.text.lstrip().startswith("/"):
            raise Refusal("no-such-menu")
        return False
    if not 1 <= number <= len(choices):
        raise Refusal("no-such-choice", last=len(choices))
    request.order = Order.decode(choices[number - 1])
    return True


async def _is_a_guess(request: Request, update: Said) -> bool:
    """Whether plain text is a guess: a word of the board, in private or as a reply without buttons."""
    table = await replied_to(request)
    if table is None and update.private and request.person.focus:
        table = await request.work.load(Table, request.person.focus.table)
    if not (table and table.game and request.player and table.awaits(request.player, Phase.GUESS)):
        return False
    # A question is talk, and so is any reply in a group that has buttons to guess with.
    if "?" in update.text or is_too_long(update.text) or not (update.private or _overhears(request)):
        return False
    text, names = update.text, request.picture_names(table.game)
    is_slip = text.strip().isalpha() and board_words.nearly(text, table.game.uncovered(), names)
    return bool(is_slip or board_words.exactly(text, table.game.board.words, names))


async def _is_table_talk(request: Request, update: Said) -> bool:
    """Whether plain text in private may be meant for the others at a table that has talk."""
    table = await talk_in_view(request)
    if not (table and tidy(update.text) and talking.is_open(request, table, request.player)):
        return False
    if not (table.running or update.reply_to or request.now < table.waiting.moved_at + DAY):
        return False
    if not await _expects_clue(request, update):
        return True
    is_due = any(
        each.awaits(request.person.id, Phase.CLUE) for each in await tables_of(request, request.person)
    )
    is_sentence = len(update.text.split()) >= SHORTEST_SENTENCE
    return not _is_plainly_a_clue(request, update.text) and (is_sentence or not is_due)


async def _expects_clue(request: Request, update: Said) -> bool:
    """Whether plain text is a clue: from a spymaster in private, or in reply to a board that asks for one."""
    if update.private:
        games = (table.game for table in await tables_of(request, request.person))
        return any(game and request.player in game.key_holders for game in games)
    table = await replied_to(request)
    return bool(table and request.player and table.awaits(request.player, Phase.CLUE))

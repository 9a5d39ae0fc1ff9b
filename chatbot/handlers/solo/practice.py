"""Practice: a co-op game with the AI in either role, or a Duet."""

from chatbot.commands.grammar import Command, Verb
from chatbot.commands.options import Options
from chatbot.handlers.play import ai_seat
from chatbot.handlers.request.naming import deck_name
from chatbot.handlers.request.permissions import require_partner, require_private
from chatbot.handlers.request.request import Request
from chatbot.handlers.request.sending import reply
from chatbot.handlers.solo import places
from chatbot.handlers.table.words import fresh_words, special_words
from chatbot.messages.buttons import Button, Keyboard
from chatbot.messages.refusal import Refusal
from chatbot.render.catalogue import Catalogue
from chatbot.render.scene import command_button
from engine.board import deal
from engine.modes import RULES
from engine.seats import Role
from engine.solo import solo_game
from engine.variant import Coverer, Mode
from scoring.results import Kind, Level, Solo


async def practice(request: Request) -> None:
    require_private(request)
    options = Options(request.command)
    role, language = options.take(Role), options.take_pack(request.packs.values())
    level, confirmed = options.take(Level), bool(options.take(["yes"]))
    is_duet = options.take([Mode.DUET])
    options.finish("usage-solo")
    if level and (is_duet or role is Role.SPYMASTER):
        raise Refusal("level-is-for-guessing")
    if is_duet:
        await duet(request, language, confirmed=confirmed)
    elif role or level:
        await practise(request, role or Role.OPERATIVE, language, level, confirmed=confirmed)
    else:
        reply(request, request.say("solo-which"), _choices(request.say, language))


async def practise(
    request: Request, role: Role, named: str | None, level: Level | None, *, confirmed: bool = False
) -> None:
    """Start a practice game, or resume the one that is under way."""
    language = named or _usual_deck(request)
    require_partner(request, language)
    place = Kind.PRACTICE.place(role)
    last = await places.latest(request, place)
    last_level = last.solo.level if last and last.solo else None
    if last and last.running:
        if level in (None, last_level) and named in (None, last.language):
            await places.resume(request, last)
            return
        await places.make_way(
            request, last, Command.of(Verb.SOLO, level or role, language), confirmed=confirmed
        )
    if role is Role.OPERATIVE and level is None:  # Only a random board can have the chat's own words.
        has_own = await special_words(request, request.chat.id, language)
        level = Level.RANDOM if has_own else last_level or Level.NORMAL
    pack, own_words = request.packs[language], False
    if level and level.difficulty is not None:
        variant, board = await request.partner.set_board(pack, places.COOP, level.difficulty, request.random)
    else:
        words, own_words = await fresh_words(request, request.chat.id, language)
        variant, board = places.COOP, deal(words, places.COOP, request.random)
    if own_words:
        await ai_seat.admit_ignorance(request, language, board.words)
    game, solo = solo_game(variant, board, request.person.id, role), Solo(kind=Kind.PRACTICE, level=level)
    await places.begin(request, place, solo, language, game, own_words=own_words)


async def duet(request: Request, named: str | None, *, confirmed: bool = False) -> None:
    """Start a Duet with the AI, or resume the one that is under way."""
    language, place, rules = named or _usual_deck(request), Kind.PRACTICE.place(Mode.DUET), RULES[Mode.DUET]
    require_partner(request, language)
    if (last := await places.latest(request, place)) and last.running:
        if named in (None, last.language):
            await places.resume(request, last)
            return
        await places.make_way(request, last, Command.of(Verb.SOLO, Mode.DUET, language), confirmed=confirmed)
    variant = rules.variant(Coverer.BOT, request.chat.settings.turns)
    words, own_words = await fresh_words(request, request.chat.id, language)
    if own_words:
        await ai_seat.admit_ignorance(request, language, words)
    game = solo_game(variant, rules.deal(words, variant, request.random), request.person.id, Role.OPERATIVE)
    await places.begin(request, place, Solo(kind=Kind.PRACTICE), language, game, own_words=own_words)


def _usual_deck(request: Request) -> str:
    """Return the chat's deck if the AI plays it. Otherwise say so, and return that of the chat's language."""
    deck = request.chat.deck_language
    if deck in request.packs.with_partner:
        return deck
    reply(request, request.say("solo-other-deck", language=deck_name(request, request.say, deck)))
    return request.chat.language


def _choices(say: Catalogue, language: str | None) -> Keyboard:
    def button(label: str, choice: Role | Level | Mode) -> Button:
        return command_button(label, Command.of(Verb.SOLO, choice, language))

    roles = [(button(say.label("button-solo", role=role), role),) for role in reversed(Role)]
    both = button(say.label("button-solo-duet"), Mode.DUET)
    return (*roles, (both,), tuple(button(say.label("button-level", level=level), level) for level in Level))

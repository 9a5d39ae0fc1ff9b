"""Practice: a co-op game with the AI in either role, a Duet, or a match against an AI team."""

from chatbot.store.homes import Person
from chatbot.store.table_parts import Deck
from chatbot.usecases.actor import Actor
from chatbot.usecases.context import Context
from chatbot.usecases.solo import places
from chatbot.usecases.solo.daily_boards import clues_in_play
from chatbot.usecases.solo.places import SoloGame
from chatbot.usecases.tables.rights import require_partner
from chatbot.usecases.word_lists.dealing import deck_of, fresh_words, special_words
from engine.board import deal
from engine.modes import RULES
from engine.seats import Role
from engine.solo import solo_game
from engine.variant import Coverer, Mode
from scoring.results import Kind, Level, Solo

OTHER_MODES = (Mode.DUET, Mode.CLASSIC)  # Besides co-op. They have no levels.


def usual_pack(context: Context, person: Person) -> str:
    """Return a person's deck if the AI plays it, and otherwise the deck of their language."""
    return context.packs.for_solo(person.deck_language, person.language)


async def practise(
    context: Context, actor: Actor, role: Role, pack: str | None, level: Level | None
) -> SoloGame:
    """Start a practice game, or resume the one that is under way if nothing else is asked for."""
    person, place = actor.person, Kind.PRACTICE.place(role)
    deck, last = _deck(context, person, pack), await places.latest(context, person, place)
    last_level = last.solo.level if last and last.solo else None
    if last and last.running and level in (None, last_level) and pack in (None, last.deck.language):
        return places.resume(person, last)
    places.require_free(last)
    if level is None:  # Only a random board can have the person's own words.
        level = Level.RANDOM if await special_words(context, person.id, deck) else last_level or Level.NORMAL
    if setting := level.setting(role):
        variant, board = await context.partner.set_board(
            context.packs[deck.language],
            places.COOP,
            setting,
            context.random,
            await clues_in_play(context, deck.language),
        )
    else:
        variant, board = (
            places.COOP,
            deal(await fresh_words(context, person.id, deck), places.COOP, context.random),
        )
    game, solo = solo_game(variant, board, person.id, role), Solo(kind=Kind.PRACTICE, level=level)
    return await places.begin(context, places.new_table(context, person, place, solo, deck, game))


async def play_mode(
    context: Context, actor: Actor, mode: Mode, role: Role | None, pack: str | None
) -> SoloGame:
    """Start a Duet with the AI or a match against an AI team, or resume the one that is under way."""
    person, place, rules = actor.person, Kind.PRACTICE.place(mode), RULES[mode]
    deck, last = _deck(context, person, pack), await places.latest(context, person, place)
    role = None if rules.is_two_sided else role
    if (
        last
        and last.running
        and pack in (None, last.deck.language)
        and role in (None, last.game.seats[0].role)
    ):
        return places.resume(person, last)
    places.require_free(last)
    variant = rules.variant(Coverer.BOT, person.settings.turns)
    board = rules.deal(await fresh_words(context, person.id, deck), variant, context.random)
    game = solo_game(variant, board, person.id, role or Role.OPERATIVE)
    return await places.begin(
        context, places.new_table(context, person, place, Solo(kind=Kind.PRACTICE), deck, game)
    )


def _deck(context: Context, person: Person, pack: str | None) -> Deck:
    deck = deck_of(person, pack or usual_pack(context, person))
    require_partner(context, deck.language)
    return deck

"""Practice: a co-op game with the AI in either role, or a Duet."""

from chatbot.store.homes import Person
from chatbot.store.table_parts import Deck
from chatbot.usecases.actor import Actor
from chatbot.usecases.context import Context
from chatbot.usecases.solo import places
from chatbot.usecases.solo.places import SoloGame
from chatbot.usecases.tables.rights import require_partner
from chatbot.usecases.word_lists.dealing import deck_of, fresh_words, special_words
from engine.board import deal
from engine.modes import RULES
from engine.seats import Role
from engine.solo import solo_game
from engine.variant import Coverer, Mode
from scoring.results import Kind, Level, Solo


def usual_pack(context: Context, person: Person) -> str:
    """Return a person's deck if the AI plays it, and otherwise the deck of their language."""
    return person.deck_language if person.deck_language in context.packs.with_partner else person.language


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
    if role is Role.OPERATIVE and level is None:  # Only a random board can have the person's own words.
        level = Level.RANDOM if await special_words(context, person.id, deck) else last_level or Level.NORMAL
    if level and level.difficulty is not None:
        variant, board = await context.partner.set_board(
            context.packs[deck.language], places.COOP, level.difficulty, context.random
        )
    else:
        variant, board = (
            places.COOP,
            deal(await fresh_words(context, person.id, deck), places.COOP, context.random),
        )
    game, solo = solo_game(variant, board, person.id, role), Solo(kind=Kind.PRACTICE, level=level)
    return await places.begin(context, places.new_table(context, person, place, solo, deck, game))


async def duet(context: Context, actor: Actor, pack: str | None) -> SoloGame:
    """Start a Duet with the AI, or resume the one that is under way."""
    person, place, rules = actor.person, Kind.PRACTICE.place(Mode.DUET), RULES[Mode.DUET]
    deck, last = _deck(context, person, pack), await places.latest(context, person, place)
    if last and last.running and pack in (None, last.deck.language):
        return places.resume(person, last)
    places.require_free(last)
    variant = rules.variant(Coverer.BOT, person.settings.turns)
    board = rules.deal(await fresh_words(context, person.id, deck), variant, context.random)
    game = solo_game(variant, board, person.id, Role.OPERATIVE)
    return await places.begin(
        context, places.new_table(context, person, place, Solo(kind=Kind.PRACTICE), deck, game)
    )


def _deck(context: Context, person: Person, pack: str | None) -> Deck:
    deck = deck_of(person, pack or usual_pack(context, person))
    require_partner(context, deck.language)
    return deck

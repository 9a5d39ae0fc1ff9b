"""Which games a chat has a part in, and what a picture shows."""

import json

from engine.seats import Role


def games_of(mirror, address):
    """Each of a group's or a person's games, and whether they may see its key."""
    chat, person = mirror.chat(address), mirror.person(address)
    for table in mirror.tables.values():
        seat = table.game.seat(person.id) if table.game and person else None
        if table.game and (seat or (chat and table.chat == chat.id)):
            yield table.game, not table.running or (seat is not None and seat.role is Role.SPYMASTER)


def cards_in(shown):
    return json.loads(shown.picture).get("cards", []) if shown.picture else []


def words_of(cards):
    return tuple(card["word"] for card in cards)

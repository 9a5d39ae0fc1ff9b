"""Which games a chat has a part in, and what a picture shows."""

import json


def games_of(mirror, address):
    """Each of a group's or a human's games, and whether they may see its key.

    A human's include those from before they were forgotten, whose messages can still be on their way.
    """
    chat, players = mirror.chat(address), mirror.players[address]
    for table in (*mirror.tables.values(), *mirror.erased.values()):
        seats = [seat for seat in table.game.seats if seat.player in players] if table.game else []
        if table.game and (seats or (chat and table.group == chat.id)):
            yield table.game, not table.running or any(map(table.game.rules.key_of, seats))


def cards_in(shown):
    return json.loads(shown.picture).get("cards", []) if shown.picture else []


def words_of(cards):
    return tuple(card["word"] for card in cards)

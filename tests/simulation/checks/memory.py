"""Nobody guesses on a board whose key they have held. A human remembers it after /forgetme."""

from engine.seats import Role
from tests.simulation.checks import KeyLeaked


class Memory:
    def __init__(self, mirror):
        self._mirror, self._known = mirror, set()  # Each an account and a board's words.

    def check(self):
        for table in map(self._mirror.tables.get, self._mirror.was["table"]):
            for seat in table.game.seats if table and table.game else ():
                if (account := self._mirror.accounts.get(seat.player)) is None:
                    continue
                sight = account, table.game.board.words
                if table.game.board.back:  # In Duet they must never hold the other side.
                    self._known.add((*sight, seat.team))
                    if table.running and (*sight, seat.team.other) in self._known:
                        raise KeyLeaked(f"{account} has had both sides of {table.id}")
                elif seat.role is Role.SPYMASTER or not table.running:
                    self._known.add(sight)
                elif seat.present and sight in self._known:
                    raise KeyLeaked(f"{account} knows the key of {table.id}, and is its operative")

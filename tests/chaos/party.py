"""One group and its game. Players send each move once, and make the next when the chat shows it."""

import re

from chatbot.store import keyspace
from chatbot.store.homes import Chat
from chatbot.store.records import Alias
from chatbot.store.tables import Table
from tests.chaos.processes import Broken, until
from tests.chaos.script import Script
from tests.support.games import BOARD
from tests.support.match import SEATS, is_key
from tests.support.people import Player, new_group

NAMES = ("Ada", "Bram", "Cleo", "Dorte")


def load(redis, kind, id_):
    stored = redis.get(keyspace.record(kind.kind, id_))
    return stored and kind.read(stored.encode())


class Party:
    def __init__(self, number, seed, traffic, redis):
        self.name, self.mode = f"game {number}", ("classic", "coop")[number % 2]
        self._seed, self._traffic, self._redis = f"{seed} {number}", traffic, redis
        server = traffic.server
        self.players = {
            seat: Player(server, name) for seat, name in zip(SEATS[self.mode], NAMES, strict=False)
        }
        self.group, self.is_over = new_group(server), False
        self.script = self._script(BOARD)  # As long as the real one.

    def play(self):
        try:
            self._begin()
            for move in self.script.moves:
                self._make(move)
            self.is_over = True
        except Exception as error:
            self._traffic.fail(f"{self.name}: {error if isinstance(error, Broken) else repr(error)}")

    def table(self):
        alias = load(self._redis, Alias, f"telegram:chat:{self.group.id}")
        chat = alias and load(self._redis, Chat, alias.target)
        return chat and load(self._redis, Table, chat.latest.get(""))

    def in_group(self):
        return self._traffic.shown(self.group.id)

    def in_private(self, seat):
        return self._traffic.shown(self.players[seat].id)

    def require_no_refusal(self):
        """Every move is legal once. So one that is refused has come twice, or after one that was lost."""
        names = tuple(f"{name}: " for name in NAMES)
        refusals = [shown.text for shown in self.in_group() if shown.text.startswith(names)]
        for seat in self.players:
            texts = [shown.text for shown in self.in_private(seat) if shown.kind == "send"]
            refusals += [
                text for text in texts if text and not (text == texts[0] or is_key(text) or "QZX" in text)
            ]
        if refusals:
            raise Broken(f"a move was refused: {refusals[0]!r}")

    def _script(self, board):
        return Script(self._seed, board, is_coop=self.mode == "coop")

    def _begin(self):
        for player in self.players.values():
            player.type("/start")
        self._until(lambda: all(map(self.in_private, self.players)), "the welcomes")
        # All at once, so that their order is put to the test.
        first = next(iter(self.players.values()))
        first.type(f"/new {self.mode}", self.group)
        for seat, player in self.players.items():
            player.type(f"/join {seat}", self.group)
        first.type("/begin", self.group)
        self._until(lambda: any(shown.picture for shown in self.in_group()), "the first board")
        self.board = self._until(lambda: (table := self.table()) and table.game, "the stored deal").board
        self.script = self._script(self.board)

    def _make(self, move):
        self._traffic.take_a_move()
        player, seen = self.players[move.seat], len(self.in_group())
        if move.command == "/pass":
            player.push(*self._until(self._pass_button, "the button that ends the turn"))
        else:
            player.type(move.command, None if move.private else self.group)
        self._until(
            lambda: any(re.search(move.confirmed_by, shown.text) for shown in self.in_group()[seen:]),
            f"the answer to {move.command}",
        )
        self._traffic.confirm()

    def _pass_button(self):
        board = next(shown for shown in reversed(self.in_group()) if shown.picture and shown.buttons)
        found = [button for button in board.buttons if button.get("callback_data", "").endswith("/pass")]
        return found and (board.message, found[0])

    def _until(self, found, what):
        return until(lambda: self.require_no_refusal() or found(), what, pause=0.2)

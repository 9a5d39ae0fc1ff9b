"""Every finished game has a record that replays from its deal to its end, and no other game has one."""

from pydantic import TypeAdapter

from engine.errors import Illegal
from engine.game import Game
from engine.replay import positions
from tests.simulation.checks import RecordWrong

GAME = TypeAdapter(Game)


class Records:
    def __init__(self, mirror, tally):
        self._mirror, self._tally = mirror, tally
        self._deals = {}  # By table: its game as it was first stored.

    def check(self):
        mirror = self._mirror
        for id_ in {*mirror.was["table"], *mirror.was["record"], *mirror.was["moves"]}:
            table, record = mirror.tables.get(id_), mirror.game_records.get(id_)
            game = table and table.game
            if game:
                self._deals.setdefault(id_, game)
            if game and mirror.merge:
                self._deals[id_] = GAME.validate_json(
                    mirror.merge.applied_to(GAME.dump_json(self._deals[id_]).decode())
                )
            _require(id_ not in mirror.moves or (game and table.running), f"{id_} keeps its list of moves")
            if not (game and game.outcome):
                _require(record is None, f"{id_} has a record, and no finished game")
                continue
            _require(record, f"{id_} has finished without a record")
            _require(record.start == self._deals[id_], f"the record of {id_} does not begin with its deal")
            _require(_end_of(record) == game, f"the record of {id_} does not replay to its end")
            self._tally["records replayed"] += id_ in mirror.was["record"]


def _end_of(record):
    try:
        return list(positions(record.start, record.moves))[-1]
    except Illegal:
        return None


def _require(holds, why):
    if not holds:
        raise RecordWrong(why)

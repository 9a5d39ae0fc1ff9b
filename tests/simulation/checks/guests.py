"""A guest is kept once they have moved, and dropped after a day if not. A merge loses none of their games."""

from chatbot.messages.forms import Depart
from tests.simulation.checks import GuestAstray
from tests.simulation.checks.sight import games_of
from tests.support.stage import DAY


class Guests:
    def __init__(self, mirror, tally, clock):
        self._mirror, self._tally, self._clock = mirror, tally, clock
        self._on_trial = {}  # By guest who has not played: when they came, by the host's clock.
        self._movers = set()
        self._counted = set()  # The tables at which a guest has sat.

    def check(self):
        mirror = self._mirror
        for table in map(mirror.tables.get, mirror.was["table"]):
            if table and table.game:
                self._note_game(table)
        for id_, before in mirror.was["person"].items():
            if before is None and mirror.people[id_].is_guest:
                self._on_trial[id_] = self._clock.host()
                self._tally["guests"] += 1
            elif before and before.is_guest and id_ not in mirror.people:
                self._check_gone(before)
        for update in mirror.handled:
            if update.kind == "guest-check" and update.address in mirror.people:
                self._check_spared(mirror.people[update.address])
        if any(mirror.was.values()):
            self._check_alarms()

    def _note_game(self, table):
        self._movers.update(event.by for event in table.game.log)
        if table.id not in self._counted and any(self._mirror.accounts[id_] == id_ for id_ in table.players):
            self._counted.add(table.id)
            self._tally[f"games with a guest: {table.venue.kind}"] += 1

    def _check_gone(self, guest):
        mirror, came_at = self._mirror, self._on_trial.pop(guest.id, None)
        theirs = [update for update in mirror.handled if update.address == guest.id]
        if mirror.merge and mirror.merge.guest == guest.id:
            self._check_merged(guest, mirror.people[mirror.merge.heir])
            self._tally["guests merged"] += 1
        elif any(getattr(update, "form", None) == Depart(erases=True) for update in theirs):
            self._tally["guests who erased themselves"] += 1
        else:
            _require([each.kind for each in theirs] == ["guest-check"], f"{guest.id} has gone unasked")
            _require(guest.id not in self._movers, f"{guest.id} is dropped, and had made a move")
            _require(came_at and self._clock.furthest >= came_at + DAY, f"{guest.id} is dropped too soon")
            self._tally["guests dropped"] += 1

    def _check_merged(self, guest, heir):
        """Only a game that the chat account has had too may stay behind: a daily, or one with both seated."""
        mirror = self._mirror
        theirs = {*heir.tables, *mirror.lists.get(heir.id, ())}
        boards = {game.board.words for game, _ in games_of(mirror, mirror.accounts[heir.id])}
        live = [id_ for id_ in guest.tables if mirror.before("table", id_).live]
        for id_ in {*live, *(mirror.was["results"].get(guest.id) or ())} - theirs:
            game = (mirror.erased.get(id_) or mirror.tables[id_]).game
            _require(game and game.board.words in boards, f"the merge of {guest.id} has lost {id_}")
        for table in filter(None, map(mirror.tables.get, live)):
            _require(guest.id not in table.players, f"{table.id} still seats the merged {guest.id}")

    def _check_spared(self, guest):
        if not self._has_played(guest.id):
            tables = [self._mirror.tables[id_] for id_ in guest.tables]
            is_waiting = any(each.live and not each.solo for each in tables)
            _require(
                is_waiting or guest.id in self._mirror.searches, f"{guest.id} has made no move, and is kept"
            )

    def _check_alarms(self):
        mirror = self._mirror
        self._on_trial = {id_: at for id_, at in self._on_trial.items() if not self._has_played(id_)}
        latest = self._clock.furthest + DAY + 0.001
        coming = [alarm for alarm, due in mirror.alarms.items() if due <= latest]
        coming += [update for inbox in mirror.inboxes.values() for update in inbox]
        unwatched = self._on_trial.keys() - {each.address for each in coming if each.kind == "guest-check"}
        _require(not unwatched, f"nothing will drop {sorted(unwatched)} within a day")

    def _has_played(self, guest):
        return guest in self._movers or guest in self._mirror.lists


def _require(holds, why):
    if not holds:
        raise GuestAstray(why)

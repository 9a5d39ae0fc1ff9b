"""A ban calls off all the shared games of its human, under whichever id, for nobody's record."""

from tests.simulation.checks import Intrusion


class Bans:
    def __init__(self, mirror, rifts, tally):
        self._mirror, self._rifts, self._tally = mirror, rifts, tally
        self._meant = []  # The ids that the human had when the host gave the order.

    def order(self, player):
        selves = self._rifts.selves(player)
        self._meant = [id_ for id_ in self._mirror.people if selves & self._rifts.selves(id_)]
        self._rifts.order_ban(player)

    @property
    def is_under_way(self):
        return any(update.kind == "ban" for inbox in self._mirror.inboxes.values() for update in inbox)

    def check(self):
        mirror = self._mirror
        for order in (update for update in mirror.handled if update.kind == "ban"):
            self._tally["strangers: bans"] += 1
            for id_, old in mirror.was["table"].items():
                if old.running and order.address in old.players:
                    self._check_called_off(id_)
            for table in () if self.is_under_way else mirror.tables.values():
                if table.live and not table.solo and set(self._meant).intersection(table.players):
                    raise Intrusion(f"{table.id} goes on with a banned player")

    def _check_called_off(self, id_):
        mirror = self._mirror
        result = mirror.results[id_].result if id_ in mirror.results else None
        if not result or result.score is not None or result.outcome.loser or mirror.was["ledger"]:
            raise Intrusion(f"a ban has not called off {id_} for nobody's record")
        self._tally["strangers: games called off"] += 1

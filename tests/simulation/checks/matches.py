"""A match uses up a search of each of its two people, so nobody is matched twice for one search."""

from tests.simulation.checks import MatchAstray


class Matches:
    def __init__(self, mirror, rifts, tally):
        self._mirror, self._rifts, self._tally = mirror, rifts, tally
        self._seekers = set()  # Those who have asked, and have neither withdrawn nor been matched since.

    def check(self):
        mirror = self._mirror
        finds = [wish for wish in self._rifts.wishes if wish.verb == "find"]
        for by, _, argument in finds:
            if argument != "off":
                self._seekers.add(by)
            elif not self._rifts.is_banned(by):
                self._seekers.discard(by)
        if not (finds or any(update.kind == "search-check" for update in mirror.handled)):
            return
        for id_ in (id_ for id_, old in mirror.was["table"].items() if old is None):
            players = set(mirror.tables[id_].players)
            if unasked := players - self._seekers:
                raise MatchAstray(f"{sorted(unasked)} matched at {id_} with no search left")
            self._seekers -= players
            self._tally["strangers: matches"] += 1

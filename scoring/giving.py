"""How someone's clues have fared with their partner."""

from collections.abc import Iterable, Sequence

from engine.clue import Clue
from engine.frozen import Frozen
from engine.seats import Player
from engine.story import Episode


class Giving(Frozen):
    """One giver's clues, in one game or in many."""

    player: Player
    meant: int = 0  # The words that they said they meant.
    found: int = 0  # Those of them that were found, in the clue's turn or later.
    best: Clue | None = None
    best_found: tuple[str, ...] = ()


def giving_in(episodes: Sequence[Episode], player: Player) -> Giving:
    own = [each for each in episodes if each.given.by == player]
    found_any = (each for each in own if each.found and not each.is_invalid)
    best = max(found_any, key=lambda each: len(each.found), default=None)
    meant = {word for each in own for word in each.meant}
    found = {word for each in own for word in each.meant if word in (*each.found, *each.found_later)}
    return Giving(
        player=player,
        meant=len(meant),
        found=len(found),
        best=best.given.clue if best else None,
        best_found=tuple(best.found) if best else (),
    )


def in_all(games: Iterable[Giving], player: Player) -> Giving:
    """Add up a player's games. Of equally good clues, the latest is kept."""
    own = [each for each in games if each.player == player]
    best = max(reversed(own), key=lambda each: len(each.best_found), default=Giving(player=player))
    return best.but(meant=sum(each.meant for each in own), found=sum(each.found for each in own))

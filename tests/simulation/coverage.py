"""What a run has covered."""

from collections import Counter

from engine.seats import is_ai


def covered(world):
    counts = Counter(world.tally)
    mirror = world.mirror
    counts["people forgotten"] = sum(
        id_ not in (account, *mirror.people) for id_, account in mirror.accounts.items()
    )
    counts["people who came back"] = len(mirror.accounts) - len(set(mirror.accounts.values()))
    for table in (*mirror.tables.values(), *mirror.erased.values()):
        if game := table.game:
            kind = table.solo.kind if table.solo else game.variant.mode
            with_ai = not table.solo and any(is_ai(seat.player) for seat in game.seats)
            counts[f"games: {kind}"] += 1
            counts["games: by invitation"] += table.venue.kind == "invitation"
            counts["sudden deaths"] += game.rules.is_sudden_death(game)
            counts["games: a group's with the AI"] += with_ai
            if game.outcome:
                counts["finished games"] += 1
                counts[f"endings: {game.outcome.ending}"] += 1
    return counts

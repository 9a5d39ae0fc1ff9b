"""How hard each mission is for an imperfect simulated player, and what flawless guessing earns.

python -m tests.benchmarks.missions [GAMES [LANGUAGE|all [MISSION_ID ...]]]
"""

import sys
from collections import Counter
from statistics import mean

from engine import packs
from engine.campaign import MOST_STARS
from engine.packs import BUILT_IN
from engine.seats import Role
from scoring.stars import stars_for
from tests.benchmarks.whole_games import flawless_turns
from tests.support.player import dealt, play_mission


def flawless_share(mission, language, seeds):
    """The share of deals in which finding every word meant, and no more, earns three stars."""
    played = (flawless_turns(language, dealt(mission, language, seed))[1] for seed in seeds)
    return mean(stars_for(mission, game, hinted=False) == MOST_STARS for game in played)


def measure(mission, language, seeds):
    """Prints the mission's line, and returns the share of games won."""
    stars = Counter(stars_for(mission, play_mission(mission, language, seed), hinted=False) for seed in seeds)
    won = 1 - stars[0] / len(seeds)
    line = f"  {mission.id:18} won {won:4.0%}, with one, two and three stars {stars[1]} {stars[2]} {stars[3]}"
    if mission.role is Role.OPERATIVE:
        line += f"; flawless, three stars in {flawless_share(mission, language, seeds):.0%}"
    print(line, flush=True)
    return won


def main(games="35", languages="all", *only):
    for language in BUILT_IN.with_partner if languages == "all" else [languages]:
        for chapter in packs.campaign().chapters:
            missions = [mission for mission in chapter.missions if not only or mission.id in only]
            if rates := [measure(mission, language, range(int(games))) for mission in missions]:
                print(
                    f"{language} {chapter.id}: won {mean(rates):.0%},",
                    f"from {min(rates):.0%} to {max(rates):.0%}",
                )


if __name__ == "__main__":
    main(*sys.argv[1:])

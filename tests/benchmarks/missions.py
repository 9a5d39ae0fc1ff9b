"""How hard each mission is for an imperfect simulated player.

python -m tests.benchmarks.missions [GAMES [LANGUAGE [MISSION_ID ...]]]
"""

import sys
from collections import Counter
from statistics import mean

from engine import packs
from scoring.stars import stars_for
from tests.support.player import play_mission


def main(games="200", language="en", *only):
    for chapter in packs.campaign().chapters:
        rates = []
        for mission in (mission for mission in chapter.missions if not only or mission.id in only):
            played = (play_mission(mission, language, seed) for seed in range(int(games)))
            stars = Counter(stars_for(mission, game, hinted=False) for game in played)
            rates.append(1 - stars[0] / int(games))
            print(
                f"  {mission.id:18} won {rates[-1]:4.0%}, with one, two and three stars",
                *(stars[n] for n in (1, 2, 3)),
                flush=True,
            )
        if rates:
            print(f"{chapter.id}: won {mean(rates):.0%}, from {min(rates):.0%} to {max(rates):.0%}")


if __name__ == "__main__":
    main(*sys.argv[1:])

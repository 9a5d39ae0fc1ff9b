"""Splitting a team's agents among the cheapest set of clues, so that no agent is left without one."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.vectors import Floats

MOST_PLANNED = 11  # Agents. The work doubles with each.
UNCLUED = 3.0  # What an agent costs that no clue reaches, in turns.


class Option(NamedTuple):
    """One clue with one number."""

    clue: int  # Its place among the candidates.
    agents: int  # A bit for each agent meant.
    cost: float  # In turns: one, and more for its risks.


def cheapest_split(options: Sequence[Option], agents: int) -> list[Option]:
    """Return the options that between them reach the agents at the least cost."""
    if not options:
        return []
    reached = np.array([option.agents for option in options])
    costs = np.array([option.cost for option in options], np.float32)
    subsets = np.arange(1 << agents)
    rest = subsets[:, None] & ~reached
    least: Floats = (UNCLUED * np.bitwise_count(subsets)).astype(np.float32)
    for _ in range(agents):
        least = np.minimum(least, (costs + least[rest]).min(axis=1))
    split, left = [], len(subsets) - 1
    while left:
        totals = costs + least[rest[left]]
        if totals[best := int(totals.argmin())] > least[left] + 1e-4:
            break
        split.append(options[best])
        left = int(rest[left, best])
    return split

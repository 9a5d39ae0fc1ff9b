"""Dealing a pack's set boards: for the player who guesses, for the one who gives clues, and for missions."""

from collections.abc import Collection
from random import Random

from engine.campaign import Deal, Mission
from engine.packs.loader import puzzle_setter, setter
from engine.packs.pack import Pack
from engine.seats import Role
from engine.setting import Setting, Style
from engine.variant import Variant


def set_board(
    pack: Pack, variant: Variant, setting: Setting, random: Random, stale: Collection[str] = ()
) -> Deal:
    """Return a set board, and the variant with its par. The `stale` clues are used only if no others fit."""
    if setting.style is Style.PUZZLE and pack.has_puzzles:
        return puzzle_setter(pack).set_board(variant, setting.difficulty, random, stale)
    return setter(pack).set_board(variant, setting.difficulty, random, stale=stale, par=setting.par)


def set_up(pack: Pack, mission: Mission, random: Random, stale: Collection[str] = ()) -> Deal:
    """Deal a mission: on a set board if the player guesses."""
    if mission.role is Role.SPYMASTER:
        return mission.set_up(pack.deck, pack.themes, random)
    if mission.puzzle:
        return set_board(pack, mission.rules, Setting(Style.PUZZLE, mission.difficulty), random, stale)
    variant, pools = mission.variant(pack.themes), mission.pools(pack.deck, pack.themes)
    variant, board = setter(pack).set_board(variant, mission.difficulty, random, pools)
    return variant.but(par=1) if variant.opening else variant, board  # An opening means every agent.

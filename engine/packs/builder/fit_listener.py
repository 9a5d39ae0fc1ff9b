"""Fits the listener's weights to people's turns, and prints them for `engine/partner/listener.py`."""

import argparse
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.clue import Clue
from engine.packs import BUILT_IN
from engine.packs.builder.human_turns import SETS, Turn, shares, turns
from engine.packs.loader import listener
from engine.partner.listener import WEIGHTS
from engine.partner.operative import read

Numbers = NDArray[np.floating]


class Example(NamedTuple):
    features: Numbers  # A row for each word on the board.
    turn: Turn


def example(turn: Turn) -> Example:
    english = listener(BUILT_IN["en"])
    clue = english.hear(turn["clue"])
    if clue is None or clue.plain is None:
        return Example(np.zeros((len(turn["words"]), len(WEIGHTS))), turn)
    return Example(next(english.spread(turn["words"]).features(clue.plain[None]))[0], turn)


def fit(examples: Sequence[Example]) -> Numbers:
    """Fit a softmax by Newton's method. Each word that was meant competes with all that were not."""
    choices = []
    for rows, turn in examples:
        is_meant = np.array([word in turn["targets"] for word in turn["words"]])
        choices += [np.vstack([meant, rows[~is_meant]]) for meant in rows[is_meant]]
    weights = np.zeros(choices[0].shape[1])
    for step in range(12):
        gradient, hessian = -0.01 * weights, 0.01 * np.eye(len(weights))
        for rows in choices:
            chances = np.exp(rows @ weights)
            chances /= chances.sum()
            centred = rows - chances @ rows
            gradient, hessian = gradient + centred[0], hessian + centred.T @ (centred * chances[:, None])
        weights += np.linalg.solve(hessian, gradient) * (0.5 if step < 4 else 1)
    return weights


def weights_for(sets: Iterable[Sequence[Example]]) -> dict[str, float]:
    """Return the weights that fit all these turns, rounded as they are shipped."""
    weights = fit([each for found in sets for each in found])
    return dict(zip(WEIGHTS, weights.round(1).tolist(), strict=True))


def cross_validated(sets: Mapping[str, list[Example]], folds: int = 5) -> dict[str, str]:
    """Have the operative rank each fold of a set, in file order, with weights that were fitted without it."""
    rankings: dict[str, list[list[str]]] = {name: [] for name in sets}
    for fold in range(folds):
        held_out = {
            name: (len(found) * fold // folds, len(found) * (fold + 1) // folds)
            for name, found in sets.items()
        }
        weights = weights_for(
            sets[name][:start] + sets[name][end:] for name, (start, end) in held_out.items()
        )
        fitted = replace(listener(BUILT_IN["en"]), weights=tuple(weights.values()))
        for name, (start, end) in held_out.items():
            for _, turn in sets[name][start:end]:
                clue = Clue(word=turn["clue"], number=turn["count"])
                rankings[name].append(read(fitted, turn["words"], clue).ranking)
    return {name: shares(rankings[name], [turn for _, turn in found]) for name, found in sets.items()}


def examples(data: str | Path) -> dict[str, list[Example]]:
    return {name: [example(turn) for turn in turns(data, name)] for name in SETS}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m engine.packs.builder.fit_listener", description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA", help="the folder that holds human-turns/")
    sets = examples(parser.parse_args().data)
    print(weights_for(sets.values()))
    for name, figures in cross_validated(sets).items():
        print(f"{name}, cross-validated: {figures}")


if __name__ == "__main__":
    try:
        main()
    except FileNotFoundError as missing:
        raise SystemExit(str(missing)) from None

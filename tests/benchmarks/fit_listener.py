"""Fits the listener's weights to people's turns: `python -m tests.benchmarks.fit_listener DATA`."""

import sys

import numpy as np

from engine.packs.loader import listener
from engine.partner.listener import WEIGHTS
from tests.benchmarks.human_turns import SETS, shares, turns


def features(turn):
    clue = listener("en").hear(turn["clue"])
    if clue is None:
        return np.zeros((len(turn["words"]), len(WEIGHTS)))
    return listener("en").features(clue[None], turn["words"])[0]


def fit(examples):
    """Newton's method on a softmax, in which each word meant competes with all that were not."""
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


def cross_validated(sets, folds=5):
    """Each fifth of a set, in file order, is ranked with weights that were fitted without it."""
    rankings = {name: [] for name in sets}
    for fold in range(folds):
        parts = {
            name: (len(found) * fold // folds, len(found) * (fold + 1) // folds)
            for name, found in sets.items()
        }
        weights = fit(
            [each for name, (start, end) in parts.items() for each in sets[name][:start] + sets[name][end:]]
        )
        for name, (start, end) in parts.items():
            for rows, turn in sets[name][start:end]:
                rankings[name].append(
                    [turn["words"][i] for i in np.argsort(-(rows @ weights), kind="stable")]
                )
    return {name: shares(rankings[name], [turn for _, turn in found]) for name, found in sets.items()}


if __name__ == "__main__":
    sets = {name: [(features(turn), turn) for turn in turns(sys.argv[1], name)] for name in SETS}
    print(
        dict(
            zip(
                WEIGHTS,
                fit([each for found in sets.values() for each in found]).round(1).tolist(),
                strict=True,
            )
        )
    )
    for name, figures in cross_validated(sets).items():
        print(f"{name}, cross-validated: {figures}")

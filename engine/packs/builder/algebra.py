"""Operations on matrices of word vectors. A row of zeros stands for a word that is not known."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.float32]
# For each row of a result, the weight of each row that goes into it.
Links = Sequence[Mapping[int, float]]


def unit(rows: Matrix) -> Matrix:
    lengths = np.linalg.norm(rows, axis=1, keepdims=True)
    return np.asarray(rows / np.maximum(lengths, 1e-9), dtype=np.float32)


def known(rows: Matrix) -> NDArray[np.bool_]:
    return np.asarray(rows.any(axis=1))


def _axes(rows: Matrix, count: int) -> Matrix:
    """Return the directions in which the rows vary most, as columns."""
    _, axes = np.linalg.eigh((rows.T @ rows).astype(np.float64))
    return np.asarray(axes[:, ::-1][:, :count], dtype=np.float32)


def centre(rows: Matrix, drop: int = 3) -> Matrix:
    """Remove the mean and the top components, which tell frequency and spelling rather than meaning."""
    present = known(rows)
    rows = unit(rows)
    rows[present] -= rows[present].mean(axis=0)
    axes = _axes(rows, drop)
    return unit(rows - rows @ axes @ axes.T)


def join(*blocks: tuple[float, Matrix]) -> Matrix:
    """Put matrices side by side, so that a cosine is the weighted mean of their cosines."""
    return unit(np.hstack([weight**0.5 * rows for weight, rows in blocks]))


def gather(links: Links, rows: Matrix) -> Matrix:
    """For each set of links, the direction of the weighted sum of the rows that it names."""
    sums = np.zeros((len(links), rows.shape[1]), dtype=np.float32)
    for index, weights in enumerate(links):
        if weights:
            sums[index] = np.fromiter(weights.values(), dtype=np.float32) @ rows[list(weights)]
    return unit(sums)


def transpose(links: Links, size: int) -> Links:
    """Return the same links, seen from the `size` rows that they name."""
    back: list[dict[int, float]] = [{} for _ in range(size)]
    for source, weights in enumerate(links):
        for target, weight in weights.items():
            back[target][source] = weight
    return back


def predict(inputs: Matrix, outputs: Matrix, penalty: float = 1.0) -> Matrix:
    """Predict an output for every input, by ridge regression on the rows whose output is known."""
    present = known(outputs)
    x, y = inputs[present], outputs[present]
    return unit(inputs @ np.linalg.solve(x.T @ x + penalty * np.eye(x.shape[1], dtype=np.float32), x.T @ y))


def reduce(rows: Matrix, width: int, whitening: float = 0) -> Matrix:
    """Keep only the main components. A whitening of 0 keeps their spread, and 1 makes it equal."""
    components = rows @ _axes(rows, width)
    return unit(components / components.std(axis=0) ** whitening)

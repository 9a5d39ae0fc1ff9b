"""How well the Dutch and Danish vectors agree with people, by plain cosine.

    python tests/benchmarks/word_pairs.py DATA

DATA/word-pairs holds three files, which are not part of the project:

    simlex-nl.tsv        github.com/lizzybrans/Simlex999-Dutch
    wordsim353-da.csv    github.com/fnielsen/dasem
    odd-one-out-da.csv   github.com/fnielsen/dasem

The first figure of a line counts every item: a pair with an unknown word gets the median cosine, and a
set of four with one is a miss. The figure in brackets is for the items whose words are all known.
A third of the sets of four hold a phrase, a number or a rare form, which no vocabulary lists.
"""

import argparse
import csv
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

PACKS = Path(__file__).parents[2] / "engine" / "packs"

Floats = NDArray[np.float64]
Vectors = dict[str, Floats]


def load(language: str) -> Vectors:
    words = (PACKS / language / "vocabulary.txt").read_text("utf-8").splitlines()
    rows = np.load(PACKS / language / "vectors.npy").astype(np.float64)
    return dict(zip(words, rows / np.linalg.norm(rows, axis=1, keepdims=True), strict=True))


def table(file: Path, *columns: str) -> list[list[str]]:
    lines = file.read_text("utf-8").splitlines()
    rows = csv.DictReader(lines, delimiter="\t" if file.suffix == ".tsv" else ",")
    return [[row[column].strip().lower() for column in columns] for row in rows]


def ranks(values: Floats) -> Floats:
    """Ties share the mean of their ranks."""
    _, group, sizes = np.unique(values, return_inverse=True, return_counts=True)
    return np.asarray((np.cumsum(sizes) - (sizes - 1) / 2)[group], dtype=np.float64)


def spearman(first: Floats, second: Floats) -> float:
    return float(np.corrcoef(ranks(first), ranks(second))[0, 1])


def pairs(vectors: Vectors, rows: list[list[str]]) -> str:
    ratings = np.array([float(rating) for _, _, rating in rows])
    cosines = np.array([vectors[a] @ vectors[b] if {a, b} <= vectors.keys() else np.nan for a, b, _ in rows])
    known = ~np.isnan(cosines)
    overall = spearman(np.where(known, cosines, np.median(cosines[known])), ratings)
    covered = spearman(cosines[known], ratings[known])
    return f"Spearman {overall:.3f} ({covered:.3f} on the {known.sum()} known of {len(rows)})"


def odd_one_out(vectors: Vectors, rows: list[list[str]]) -> str:
    """The last word of each row is the odd one. The pick is the word least like the others."""
    known = [np.array([vectors[word] for word in row]) for row in rows if set(row) <= vectors.keys()]
    right = sum(int((four @ four.T).sum(axis=1).argmin() == 3) for four in known)
    return (
        f"{right / len(rows):.0%} right ({right / len(known):.0%} on the {len(known)} known of {len(rows)})"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path, metavar="DATA")
    folder = parser.parse_args().data / "word-pairs"
    simlex = table(folder / "simlex-nl.tsv", "word1", "word2", "SimLex999")
    wordsim = table(folder / "wordsim353-da.csv", "da1", "da2", "Human (mean)")
    fours = table(folder / "odd-one-out-da.csv", "word1", "word2", "word3", "word4")
    danish = load("da")
    print("Dutch SimLex-999:  ", pairs(load("nl"), simlex))
    print("Danish WordSim-353:", pairs(danish, wordsim))
    print("Danish odd-one-out:", odd_one_out(danish, fours))


if __name__ == "__main__":
    main()

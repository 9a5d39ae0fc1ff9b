"""Vectors from a sentence encoder, which reads any spelling. They are slow to make, so they are kept."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

import numpy as np

from engine.packs.builder.algebra import Matrix

_MAX_TOKENS = 16
_BATCH = 256


def encode(model: str, texts: Sequence[str], cache: Path) -> Matrix:
    """Return a row for each text. Only those that the cache folder lacks are computed."""
    file = cache / f"{model.rpartition('/')[2]}.npz"
    known: dict[str, Matrix] = {}
    if file.exists():
        with np.load(file) as saved:
            known = dict(zip(saved["texts"].tolist(), saved["rows"], strict=True))
    if missing := sorted(set(texts) - known.keys()):
        known |= _run(model, missing)
        cache.mkdir(parents=True, exist_ok=True)
        # Write to a temporary file first, so that an interrupted build leaves the cache whole.
        partial = file.with_suffix(".partial.npz")
        np.savez(partial, texts=list(known), rows=np.stack(list(known.values())))
        partial.replace(file)
    return np.stack([known[text] for text in texts])


def _run(model: str, texts: list[str]) -> dict[str, Matrix]:
    # These take seconds to import, which a build from the cache need not wait for.
    import torch
    from transformers import AutoModel, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(model)
    # Several times faster than float32 on recent processors, and int8 rounds more away.
    network = AutoModel.from_pretrained(model, dtype=torch.bfloat16).eval()
    tokens = dict(
        zip(texts, tokenizer(texts, truncation=True, max_length=_MAX_TOKENS).input_ids, strict=True)
    )

    def length(text: str) -> int:
        return len(tokens[text])

    rows: dict[str, Matrix] = {}
    # Batches of one length need no padding, so the plain mean over tokens is the encoders' own pooling.
    for _, group in groupby(sorted(texts, key=length), key=length):
        alike = list(group)
        for start in range(0, len(alike), _BATCH):
            batch = alike[start : start + _BATCH]
            with torch.inference_mode():
                states = network(torch.tensor([tokens[text] for text in batch])).last_hidden_state
            rows.update(zip(batch, states.float().mean(dim=1).numpy(), strict=True))
    return rows

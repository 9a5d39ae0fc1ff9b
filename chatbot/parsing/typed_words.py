"""What people may type in any language, from every pack's `typed.toml`. All count in every chat."""

from collections.abc import Iterable, Mapping, Set
from typing import TypeVar

from engine.packs import BUILT_IN

K = TypeVar("K")


def _merged(tables: Iterable[Mapping[K, Set[str]]]) -> dict[K, set[str]]:
    merged: dict[K, set[str]] = {}
    for table in tables:
        for meaning, words in table.items():
            merged.setdefault(meaning, set()).update(words)
    return merged


OPTIONS = _merged(pack.typed.options for pack in BUILT_IN.values())
UNITS = _merged(pack.typed.units for pack in BUILT_IN.values())
PHRASES = _merged(pack.typed.phrases for pack in BUILT_IN.values())
ZONES = _merged(pack.typed.zones for pack in BUILT_IN.values())

"""How a pack's vocabulary and vectors are made: the `[builder]` section of its `pack.toml`."""

import re

from engine.frozen import Frozen


class Recipe(Frozen):
    spacy: str  # The model that has the language's own vectors.
    encoder: str  # A sentence encoder on Hugging Face. Unless the pack is English, a multilingual one.
    shape: re.Pattern[str]  # What a word of the language looks like, in lower case.
    vowels: str  # A word with none of them is taken for an abbreviation.
    size: int  # Words, with the pack's own.
    wordnet: str | None = None  # Its code in the Open Multilingual Wordnet.

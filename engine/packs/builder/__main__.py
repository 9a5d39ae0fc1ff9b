"""Makes vocabulary.txt and vectors.npy in each pack's folder, by the `[builder]` section of its pack.toml.

Run it after changing a pack's words. Fetch the sources once, into one folder outside the project:

    pip install ".[builder]"
    micromamba create -y -p SOURCES/de --no-deps -c conda-forge spacy-model-de_core_news_lg
    micromamba create -y -p SOURCES/en --no-deps -c conda-forge spacy-model-en_core_web_lg

That is the pack's spaCy model and the English one. English, and a pack that names a wordnet, also need:

    apt-get download wordnet-base && dpkg -x wordnet-base_*.deb SOURCES/wordnet
    git clone --depth 1 https://github.com/omwn/omw-data SOURCES/omw

The encoders come from Hugging Face on first use. Then:

    python -m engine.packs.builder engine/packs/de --sources SOURCES

A first build takes minutes, and keeps what is slow to make in SOURCES/cache. Each pack's VECTORS.md credits
the sources.
"""

import argparse
from pathlib import Path

import numpy as np

from engine.packs import BUILT_IN, Pack, PackError, loader
from engine.packs.builder import carried, english, entries, induced
from engine.packs.builder.algebra import Matrix, reduce
from engine.packs.builder.lexicon import Lexicon
from engine.packs.builder.sources import Sources, recipe_of
from engine.vectors import packed

_WIDTH = 256
# Left alone, a few broad topics would drown the finer ties that clues rest on.
_WHITENING = 0.5


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m engine.packs.builder",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("packs", nargs="+", type=Path, metavar="PACK", help="a pack's folder")
    parser.add_argument("--sources", type=Path, required=True, metavar="DIR", help="holds the sources")
    return parser.parse_args()


def _rows(pack: Pack, lexicon: Lexicon, sources: Sources) -> Matrix:
    if pack.code == sources.english.code:
        return english.build(lexicon, sources.wordnet)
    if recipe_of(pack).wordnet:
        theirs = sources.lexicon(sources.english)
        return carried.build(lexicon, theirs, english.build(theirs, sources.wordnet), sources.wordnet)
    shipped = loader.lexicon(sources.english).vectors
    words = list(shipped.keys[: induced.ENGLISH_WORDS])
    return induced.build(lexicon, sources.encode(pack, words, sources.english.code), shipped.of(words))


def main() -> None:
    arguments = _arguments()
    sources = Sources(arguments.sources, BUILT_IN["en"])
    for folder in arguments.packs:
        pack = Pack(folder.resolve())
        lexicon = sources.lexicon(pack)
        rows = entries.associate(pack, lexicon, reduce(_rows(pack, lexicon, sources), _WIDTH, _WHITENING))
        np.save(folder / "vectors.npy", packed(rows))
        (folder / "vocabulary.txt").write_text("\n".join(lexicon.words) + "\n", "utf-8", newline="\n")
        print(f"{folder}: {len(lexicon.words):,} words")


if __name__ == "__main__":
    try:
        main()
    except (FileNotFoundError, PackError) as error:
        raise SystemExit(str(error)) from None

"""Makes vocabulary.txt and vectors.npy of each language named. Run it after changing a deck or its entries.

Fetch the sources once, into a folder outside the project:

    pip install ".[builder]"
    micromamba create -y -p SOURCES/spacy --no-deps -c conda-forge spacy-model-en_core_web_lg=3.8.0 \\
        spacy-model-nl_core_news_md=3.8.0 spacy-model-da_core_news_md=3.8.0
    apt-get download wordnet-base && dpkg -x wordnet-base_*.deb SOURCES/wordnet
    git clone --depth 1 https://github.com/omwn/omw-data SOURCES/omw

The two encoders come from Hugging Face on first use. Then:

    python -m engine.packs.builder en nl da --spacy SOURCES/spacy --wordnet SOURCES/wordnet \\
        --omw SOURCES/omw --cache SOURCES/cache

The first build takes about ten minutes on one core, and later ones two. Each pack's VECTORS.md credits
the sources.
"""

import argparse
from pathlib import Path

import numpy as np

from engine.packs.builder import carried, english, entries
from engine.packs.builder.algebra import Matrix, reduce
from engine.packs.builder.sources import Sources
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
    parser.add_argument("languages", nargs="+", choices=("en", "nl", "da"), metavar="LANG")
    for name, content in {
        "spacy": "the spaCy models; Dutch and Danish need the English one too",
        "wordnet": "Princeton WordNet 3.0",
        "omw": "the Open Multilingual Wordnet's wn-data-*.tab and wn-wikt-*.tab",
        "cache": "the encodings of earlier builds",
    }.items():
        parser.add_argument(f"--{name}", type=Path, required=True, metavar="DIR", help=f"holds {content}")
    parser.add_argument(
        "--packs",
        type=Path,
        default=Path(__file__).parents[1],
        metavar="DIR",
        help="holds a folder for each language, to read and write (default: the project's own)",
    )
    return parser.parse_args()


def _write(pack: Path, words: list[str], rows: Matrix) -> None:
    pack.mkdir(parents=True, exist_ok=True)
    np.save(pack / "vectors.npy", packed(rows))
    (pack / "vocabulary.txt").write_text("\n".join(words) + "\n", "utf-8", newline="\n")
    print(f"{pack}: {len(words):,} words")


def main() -> None:
    arguments = _arguments()
    sources = Sources(arguments.spacy, arguments.wordnet, arguments.omw, arguments.cache)
    english_lexicon = sources.lexicon("en", entries.words(arguments.packs / "en"))
    english_rows = english.build(english_lexicon, sources.wordnet)
    for language in arguments.languages:
        pack = arguments.packs / language
        if language == "en":
            lexicon, rows = english_lexicon, english_rows
        else:
            lexicon = sources.lexicon(language, entries.words(pack))
            rows = carried.build(lexicon, english_lexicon, english_rows, sources.wordnet)
        _write(pack, lexicon.words, entries.associate(pack, lexicon, reduce(rows, _WIDTH, _WHITENING)))


if __name__ == "__main__":
    try:
        main()
    except FileNotFoundError as missing:
        raise SystemExit(str(missing)) from None

"""How each language builds words. Model-written."""

import re
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Grammar:
    endings: frozenset[str]  # Inflections.
    suffixes: frozenset[str]  # Derivations.
    prefixes: frozenset[str]
    links: tuple[str, ...]  # What may stand between the parts of a compound.
    stems: Callable[[str], set[str]]  # How a word is spelt when something follows it.


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def _doubled(word: str) -> set[str]:
    return {word + word[-1]} if re.search(r"(?<![aeiouyæøå])[aeiouyæøå][bdfgklmnprstz]$", word) else set()


def _english_stems(word: str) -> set[str]:
    changes = ((r"(?<=...)e$", ""), (r"(?<=[^aeiou])y$", "i"), (r"fe?$", "v"), (r"(?<=....)[aoy]$", ""))
    return _doubled(word) | {re.sub(old, new, word) for old, new in changes}


def _dutch_stems(word: str) -> set[str]:
    opened = re.sub(r"([aeou])\1(?=[^aeiou]$)", r"\1", word)  # boom, bomen
    voiced = {re.sub(r"s$", "z", re.sub(r"f$", "v", stem)) for stem in (word, opened)}  # huis, huizen
    stems = _doubled(word) | {
        opened,
        *voiced,
        re.sub(r"(?<=...)e$", "", word),
        re.sub(r"([aou])$", r"\1\1", word),
    }
    if len(word) > 4 and word.endswith("en"):  # A verb's stem: vallen, val; lopen, loop; schrijven, schrijf.
        root = word[:-2]
        short = re.sub(r"(.)\1$", r"\1", root)
        long = re.sub(r"(?<![aeiou])([aeou])(?=[^aeiou]$)", r"\1\1", root)
        stems |= {root, re.sub(r"z$", "s", re.sub(r"v$", "f", short if short != root else long))}
    return stems


def _danish_stems(word: str) -> set[str]:
    shortened = re.sub(r"(.)\1?e([lnr])$", r"\1\2", word) if len(word) > 4 else word  # cykel, cykler
    mutated = re.sub(
        r"[aoå](?=[^aeiouyæøå]+$)", lambda vowel: "ø" if vowel[0] == "o" else "æ", word
    )  # fod, fødder
    return _doubled(word) | _doubled(mutated) | {mutated, shortened, re.sub(r"(?<=...)e$", "", word)}


GRAMMARS = {
    "en": Grammar(
        endings=_set("s es ed d ing est"),
        suffixes=_set(
            "er r or y ly ie ier iest ish ful less ness ment ship hood dom able ible al ial ic ical ian "
            "an n ist ism ize ise ify ity ive ous ious ery ry ary age ation ion ate ess ette let ling "
            "en like some ward wise eer ance ence ant ent ure th ese ar ular"
        ),
        prefixes=_set("un re dis mis de en em be pre non sub anti in im up out over under inter super a"),
        links=("", "s"),
        stems=_english_stems,
    ),
    "nl": Grammar(
        endings=_set(
            "s e n en eren t d te de ten den end ende st ste je tje pje etje kje jes tjes pjes etjes kjes"
        ),
        suffixes=_set(
            "er aar ster der in es ing ig erig lijk elijk achtig loos eloos heid schap dom baar zaam "
            "sel erij arij ij isch ist isme eren eur ier nis enis s se ief aal eel iteit atie"
        ),
        prefixes=_set("ge be ver ont on her er wan aan af in op uit om na toe bij mee over onder voor door"),
        links=("", "s", "e", "en", "n", "er"),
        stems=_dutch_stems,
    ),
    "da": Grammar(
        endings=_set(
            "s e n t r en et er ne ene erne rne ede de te ende nde ere est este ens ets ers enes ernes es"
        ),
        suffixes=_set(
            "ig lig elig agtig løs fuld hed skab dom bar som sel else ning ing eri ri isk sk ist isme "
            "inde ske ør ere"
        ),
        prefixes=_set("u be for mis gen af an ind op ud om til med over under sam und"),
        links=("", "s", "e"),
        stems=_danish_stems,
    ),
}

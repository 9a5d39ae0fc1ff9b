"""Decides whether a clue is related to a word on the board.

Spelling shows how one could be built from the other, and closeness in meaning tells whether it was.
"""

from functools import lru_cache
from itertools import takewhile

from engine.clue import Ruling
from engine.referee.lexicon import Forms, Lexicon
from engine.referee.word_formation import Build, Construction, constructions, splits
from engine.spelling import bare

# For each way of building: the closeness in meaning from which it is doubtful, and forbidden.
BARS = {
    Build.LETTERS: (0.45, 0.60),
    Build.DERIVATION: (0.22, 0.36),
    Build.COMPOUND: (0.16, 0.30),
    Build.INFLECTION: (0.15, 0.30),
}
UNLISTED = 0.10  # A deck word's look-alikes are listed, so any other match is likely to be related.
PER_LETTER = 0.03  # Long words seldom fit together by chance.
SHORTEST_SURE_PART = 4  # Without vectors. A large dictionary has a word for nearly any three letters.
SAME_ROOT = 0.5
SEVERITY = (Ruling.ALLOWED, Ruling.DOUBTFUL, Ruling.FORBIDDEN)


def kinship(clue: str, word: str, lexicon: Lexicon) -> Ruling:
    if _is_look_alike(clue, word, lexicon) or _is_look_alike(word, clue, lexicon):
        return Ruling.ALLOWED
    rulings = [_direct(clue, word, lexicon)]
    for part, certainty in parts_of(word, lexicon).items():
        if not _is_look_alike(clue, part, lexicon):
            rulings.append(min(certainty, _built_on(clue, part, lexicon), key=SEVERITY.index))
    return max(rulings, key=SEVERITY.index)


@lru_cache(maxsize=4096)
def parts_of(word: str, lexicon: Lexicon) -> dict[str, Ruling]:
    """Return the parts of a compound, each with the most severe ruling that it can cause."""
    if listed := lexicon.listed.get(word):
        return dict.fromkeys(listed.parts, Ruling.FORBIDDEN)
    parts: dict[str, Ruling] = {}
    for first, last in splits(word, lexicon):
        if not lexicon.has_vectors and min(len(first), len(last)) < SHORTEST_SURE_PART:
            continue
        for part, rest in ((first, last), (last, first)):
            # "skab" is a part of KØLESKAB, a cupboard, and only a suffix of VENSKAB.
            is_affix = part in lexicon.grammar.suffixes | lexicon.grammar.prefixes
            construction = Construction(Build.DERIVATION) if is_affix else Construction(Build.COMPOUND, rest)
            ruling = _weigh(word, part, construction, lexicon)
            parts[part] = max(ruling, parts.get(part, ruling), key=SEVERITY.index)
    return {part: ruling for part, ruling in parts.items() if ruling is not Ruling.ALLOWED}


def _direct(clue: str, word: str, lexicon: Lexicon) -> Ruling:
    rulings = [_built_on(clue, word, lexicon)]
    shared = sum(1 for _ in takewhile(bool, map(str.__eq__, bare(clue), bare(word))))
    if shared >= max(3, min(len(clue), len(word)) - 3) and (lexicon.closeness(clue, word) or 0) >= SAME_ROOT:
        rulings.append(Ruling.DOUBTFUL)  # As with "strength" and STRONG, which no rule of spelling joins.
    if len(clue) > 1 and clue[:2] in word:
        rulings += [_weigh(word, clue, each, lexicon) for each in constructions(word, clue, lexicon)]
    return max(rulings, key=SEVERITY.index)


def _built_on(clue: str, word: str, lexicon: Lexicon) -> Ruling:
    base, forms = lexicon.base(clue), lexicon.listed.get(word, Forms()).forms
    if word in (clue, base) or clue in forms or base in forms:
        return Ruling.FORBIDDEN
    root = lexicon.base(word)
    rulings = [Ruling.ALLOWED]
    # The dictionary gives a verb as its infinitive: "vallen" for VAL.
    if base == root or base in (word + ending for ending in lexicon.grammar.infinitives):
        rulings.append(_weigh(clue, word, Construction(Build.INFLECTION), lexicon))
    for long in {clue, base}:
        for short in {word, root}:
            rulings += [_weigh(clue, word, each, lexicon) for each in constructions(long, short, lexicon)]
    return max(rulings, key=SEVERITY.index)


def _weigh(long: str, short: str, construction: Construction, lexicon: Lexicon) -> Ruling:
    closeness = lexicon.closeness(long, short)
    if not lexicon.has_vectors:
        return _by_dictionary(long, short, construction, lexicon)
    if closeness is None:
        return _by_spelling(long, short, construction, lexicon)
    # "Fotograf" is far from GRAF, and only a deck word has its look-alikes listed.
    may_be_chance = (
        construction.build is Build.COMPOUND
        and short not in lexicon.listed
        and closeness < min(BARS[Build.COMPOUND])
    )
    if construction.rest:
        # A word that is close to its other part is a true compound, however far this part has drifted.
        closeness = max(closeness, (closeness + (lexicon.closeness(long, construction.rest) or 0)) / 2)
    if construction.build is not Build.LETTERS:
        extra_letters = min(3, max(0, len(long) - 6), max(0, len(short) - 3) * 2)
        closeness += UNLISTED * (short in lexicon.listed) + PER_LETTER * extra_letters
    bars_passed = sum(closeness >= bar for bar in BARS[construction.build])
    telling = lexicon.grammar.telling_length
    is_telling = construction.build is Build.DERIVATION and telling is not None and len(short) >= telling
    ruling = SEVERITY[max(bars_passed, is_telling)]
    return Ruling.DOUBTFUL if may_be_chance and ruling is Ruling.FORBIDDEN else ruling


def _by_spelling(long: str, short: str, construction: Construction, lexicon: Lexicon) -> Ruling:
    """Rule on a word that has no vector. Most that split cleanly are compounds; the rest may be names."""
    if construction.build is Build.LETTERS:
        return Ruling.DOUBTFUL if len(short) > 5 else Ruling.ALLOWED
    is_sure = construction.build is Build.INFLECTION or len(short) + len(construction.rest) > 6
    return Ruling.FORBIDDEN if is_sure else Ruling.DOUBTFUL


def _by_dictionary(long: str, short: str, construction: Construction, lexicon: Lexicon) -> Ruling:
    """Rule for a pack without vectors, in which nothing tells a compound from an accident."""
    if construction.build is Build.INFLECTION:
        # A word that the dictionary gives another root may only look like a form.
        root = lexicon.lemma(long) or short
        is_form = root == lexicon.base(short) or (root != long and bare(root).startswith(bare(short)))
        return Ruling.FORBIDDEN if is_form else Ruling.DOUBTFUL
    return Ruling.ALLOWED if construction.build is Build.LETTERS and len(short) <= 5 else Ruling.DOUBTFUL


def _is_look_alike(clue: str, word: str, lexicon: Lexicon) -> bool:
    listed, base = lexicon.listed.get(word), lexicon.base(clue)
    if listed is None or clue in listed.forms or base == word:
        return False
    return clue in listed.look_alikes or base in listed.look_alikes

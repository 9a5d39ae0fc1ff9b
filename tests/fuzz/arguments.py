"""What people might type after a command. Noise alone is refused at once, so much of it is nearly right."""

from hypothesis import strategies as st

from chatbot.chat.grammar import Verb

WORD = "§"  # Stands for a word of the board.
RIGHT = {
    Verb.NEW: "coop|three nl|classic",
    Verb.JOIN: "red|blue spymaster|operative",
    Verb.ADDBOT: "spymaster|blue operative|off",
    Verb.CLUE: f"river 2|two words ∞|{WORD} 1|river: zero",
    Verb.ASK: "river 2",
    Verb.GUESS: f"{WORD}|#3",
    Verb.MARK: f"{WORD}|#3",
    Verb.COVER: f"{WORD}|#3",
    Verb.SNOOZE: "1h30m|1.5 d",
    Verb.AWAY: "3 days|off",
    Verb.TIMEZONE: "Amsterdam|UTC+14:59|-12|off",
    Verb.QUIET: "23-8|11pm to 7:30am|0-24|off",
    Verb.GAMES: "1",
    Verb.RESIGN: "yes|yes red",
    Verb.STOP: "yes",
    Verb.FORGETME: "yes",
    Verb.SETTINGS: "remind 5s|timer 60d|timezone +5:30|cover spymaster|multiword on|digest on",
    Verb.LANGUAGE: "nl|da",
    Verb.WORDS: "show|mix|remove|" + ", ".join(f"word{letter}" for letter in "abcdefghijklmnopqrstuvwxy"),
    Verb.SOLO: "operative|spymaster",
    Verb.CAMPAIGN: "1|1 go|2 go yes",
    Verb.DAILY: "on|off|yes",
    Verb.LEADERBOARD: "coop week 2|daily today global|classic all",
    Verb.PUBLIC: "Fox|off",
    Verb.START: "key_abc|daily",
}
AWKWARD = [
    "<b>", "</a>", "&amp;", "{ $word }", "%s", "@all", "/stop", "\n", "\t", "\x00", "\u202e", "\u2060",
    "\u0301", "\ud83d", "👩‍👩‍👧", "ß", "İ", "ﷺ", "²", "٣", "-1", "0", "#25", "#-1", "9" * 30, "1e9",
    ":", ",", '"', "x" * 150,
]  # fmt: skip

noise = st.sampled_from(AWKWARD) | st.text(max_size=12) | st.integers(-1, 3000).map(str)
_any_word = st.sampled_from(
    sorted({word for right in RIGHT.values() for word in right.replace("|", " ").split()})
)
anything = st.builds(str.join, st.sampled_from([" ", ""]), st.lists(noise | _any_word, max_size=4))


def spliced(texts):
    def splice(text, start, length, new):
        start %= len(text) + 1
        return text[:start] + new + text[start + length :]

    return st.builds(splice, texts, st.integers(0, 200), st.integers(0, 4), noise)


def arguments_of(verb):
    if verb not in RIGHT:
        return anything
    right = st.sampled_from(RIGHT[verb].split("|"))
    return right | spliced(right) | anything

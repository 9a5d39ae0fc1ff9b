slow-down = That is more than I can take, so I am skipping some of your messages. Wait a minute, and check /board.
privacy =
    <b>What I keep</b>
    • Your account id on this service, your first name, the initial of your surname and any username.
    • Your language, time zone, quiet hours and other settings, and any word list that you sent.
    • Each finished game’s result, for the leaderboards, and its record: the board, and every move with its player and time. The record is kept as long as the result.
    • Whom you met with /find, and whom you blocked. A report keeps a game’s clues and talk for the host for 30 days, also after /forgetme. Meeting a stranger, a block or a ban keeps a hash of the account.
    • A group’s id, title and settings.
    I keep no phone number and no conversation: only commands, clues and guesses, for 30 days after a game what you said at its table, and for an hour a sentence that I offer to pass on. Outside your own groups and partners, nobody sees your results unless you choose /public. They see your clues for the spymaster’s daily once they have finished it too. Whoever hosts this bot can read what I keep.
    /mydata sends you a copy of your data.
    /forgetme erases you and your solo games. A game by invitation is erased once all its players are. In a group’s games you become “Someone”. For fair play, a salted hash of your id shows that you have been in a running game or seen today’s board, until that game or day is over.
privacy-model = The AI here uses the language model { $model }. When the AI guesses, I send the model your clue, its number and the uncovered words of the board. I also send single cards that the AI does not know, and I keep the answers. It never gets a key or a side of one, your name or an id, and nothing from a daily board.
contact = To reach the host: { $contact }
mydata = Here is what I keep about you, as JSON. A running game is in it without its key.
mydata-more = This is part { $part } of { $parts }. For older games: /mydata { $next }
mydata-too-often = You have downloaded your data several times just now. Try again in { $time }.
usage-mydata = I don’t know “{ $word }”. Try /mydata, or /mydata 2 for older games.
confirm-forget = This erases your name, settings, solo games, stars and streaks for good, and you leave your running games. In your groups’ results you become “Someone”. To confirm: /forgetme yes
forgotten = Done: I have forgotten you. If you write to me again, you start afresh.
button-forget = Yes, erase me
menu-privacy = What I keep, and how to erase it

slow-down = That is more than I can take, so I am skipping some of your messages. Wait a minute, and check /board.
privacy =
    <b>What I keep</b>
    • Your account id on this service, your first name, the initial of your surname and any username.
    • Your language, time zone, quiet hours and other settings, and any word list that you sent.
    • Each finished game’s result, for the leaderboards, and its record: the board, and every move with its player and time. The record is kept as long as the result.
    • A group’s id, title and settings.
    I keep no phone number and no conversation: only commands, clues and guesses, for 30 days after a game what you said at its table, and for an hour a sentence that I offer to pass on. Outside your own groups and partners, nobody sees your results unless you choose /public. They see your clues for the spymaster’s daily once they have finished it too. Whoever hosts this bot can read what I keep.
    /forgetme erases you and your solo games. A game by invitation is erased once all its players are. In a group’s games you become “Someone”. For fair play, a salted hash of your id shows that you have been in a running game or seen today’s board, until that game or day is over.
privacy-model = The AI here uses the language model { $model }. When the AI guesses, I send the model your clue, its number and the uncovered words of the board. I also send single cards that the AI does not know, and I keep the answers. It never gets a key or a side of one, your name or an id, and nothing from a daily board.
confirm-forget = This erases your name, settings, solo games, stars and streaks for good, and you leave your running games. In your groups’ results you become “Someone”. To confirm: /forgetme yes
forgotten = Done: I have forgotten you. If you write to me again, you start afresh.
button-forget = Yes, erase me
menu-privacy = What I keep, and how to erase it

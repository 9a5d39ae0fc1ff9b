## Table talk

talk-line = 💬 <b>{ $name }:</b> { $text }
reaction = { $reaction ->
        [hello] Hello!
        [clap] Well played!
        [phew] Phew!
        [love] This is fun
       *[later] Back soon
    }
talk-how = Send /say and a line, or a reaction. It wakes nobody.
talk-sent = Passed on to { $names }.
talk-the-table = the table
talk-offer = Shall I pass that on to { $names }?
    “{ $text }”
button-pass-on = Pass it on
button-help = Help
button-say = 💬 Talk
talk-not-here = That is for a game by invitation. In a group’s game you can talk in the group.
talk-not-yet = This game has not begun. Talk and nudges work from the deal on.
talk-is-over = That game ended over 30 days ago, and its talk is erased.
talk-key-holder = You have seen the key of a running game, so until it is over you give clues and send reactions, and nothing else.
talk-too-fast = That is a lot of talk at once. Try again in { $time }.
talk-empty = There is nothing in that line to pass on.
page-talk = Talk
page-say = Say something
page-no-talk = Nothing has been said yet. Talk wakes nobody.

## Nudges

button-nudge-them = 👋 Nudge
nudged = ⏰ No rush, but { $name } is looking forward to your move.
nudge-sent = I have given { $names } a gentle nudge.
nudge-nobody = You are not waiting for another player just now.
nudge-again = This move has had its nudge. I send the reminders from here.
nudge-asleep = { $name } has asked to be left alone for now. I will remind them afterwards.
nudge-unreachable = I have no way to notify { $name }. They will see the game when they next look.
push-nudge = ⏰ No rush, but a friend is looking forward to your move.

## Marks against a word

marked-against = 🚫 Not { $word }, you say.
not-what = Tap a word first, and then 🚫 to tell your team “not this one”.
page-not-this = Not this one
page-doubted-by = “not this one” from { $names }

## Taking a clue back

button-undo = ↩ Take it back
clue-taken-back = ↩ { $name } took their clue back.
clue-changed = ✏️ { $name } changed the clue.
illegal-no-clue-of-yours = You have no clue on the table to take back. A guess is final, and so is an invalid clue.
illegal-clue-in-use = Someone has marked, guessed or challenged on that clue, so it stays as it is.
illegal-clue-was-read = The AI has read that clue, so it stays as it is.
illegal-taken-back-already = You can take a clue back once a turn, and you have.

# A refusal says why, and what to do instead.

failed = { $service ->
        [page] Something went wrong on my side, and nothing has changed. Try again.
       *[chat] Something went wrong on my side, and nothing has changed. /board shows where the game stands.
    }
game-unreadable = { $service ->
        [page] I can no longer read that game, and have set it aside. You can start another.
       *[chat] I can no longer read the game that was here, and have set it aside. /new starts another.
    }
record-unreadable = I can’t read something that I stored for you or this chat. I have kept it, and whoever hosts me can mend it. Until then I can’t do that.

## From the rules

illegal-game-over = { $service ->
        [page] That game is over.
       *[chat] That game is over. /rematch starts another.
    }
illegal-not-seated = { $service ->
        [page] You are not in this game. Take a seat first.
       *[chat] You are not in this game. /join gets you a seat.
    }
illegal-not-your-turn = It is { team-name }’s turn. I will tell you when it is yours.
illegal-not-a-spymaster = { $service ->
        [page] That is for spymasters only.
       *[chat] That is for spymasters only. /help shows what you can do.
    }
illegal-seen-the-key = You have seen the key, so the guessing is for others. You can only be a spymaster in this game.
illegal-no-clue-yet = There is no clue to guess at yet. I will tell you when there is.
illegal-clue-already-given = This turn has its clue, and it is being guessed.
illegal-number-out-of-range = A clue’s number is 0 to 9, or unlimited.
illegal-forbidden-clue = That clue clashes with { $word }, which is still on the table. Choose another.
illegal-multiword-clue = { $service ->
        [page] A clue is one word. The group, or whoever invited you, can allow more in the settings.
       *[chat] A clue is one word. The group, or whoever invited you, can allow more with /settings multiword on.
    }
illegal-not-on-the-board = { $service ->
        [page] { $word } is not on the board.
       *[chat] { $word } is not on the board. /board shows the words.
    }
illegal-already-covered = { $word } is already covered. Pick a word that is still showing.
illegal-guess-first = Make at least one guess before you end the turn.
illegal-cover-first = { $service ->
        [page] First tap the agent that the opponent covers.
       *[chat] First pick the agent that the opponent covers: /cover and a word.
    }
illegal-free-cover-due = You still have a free cover, which a clue would give up. Cover one of your agents first, or go without.
illegal-no-cover-due = { $service ->
        [page] There is nothing to cover now.
       *[chat] There is nothing to cover now. /board shows whose move it is.
    }
illegal-cannot-cover = The cover must be a { $team ->
        [red] red
       *[blue] blue
    } agent. { $service ->
        [page] Check your key.
       *[chat] Check your /key, and best send it to me in private.
    }
illegal-no-team-to-resign = { $service ->
        [page] You play for both teams, so only a spymaster can give up. You can leave.
       *[chat] You play for both teams, so only a spymaster can resign. You can /leave.
    }
illegal-just-arrived = { $service ->
        [page] You have only just joined, so giving up is for your teammates. You can leave.
       *[chat] You have only just joined, so giving up is for your teammates. You can /leave.
    }
illegal-already-seated = { $service ->
        [page] You are already in.
       *[chat] You are already in. /leave gives up your seat.
    }
illegal-seat-taken = { $service ->
        [page] That spymaster’s seat is taken. You can join as an operative.
       *[chat] That spymaster’s seat is taken. Try /join operative.
    }
illegal-sits-out = Someone else leads your team now, and you have seen the key, so you sit this game out. You can play in the next.
illegal-seat-empty = { $service ->
        [page] The { seat }’s seat is empty. Someone must take it, or give it to me.
       *[chat] The { seat }’s seat is empty. Someone can take it with { join-command }, or seat me with /addbot.
    }
illegal-table-full = This game is full. You can watch, and join the next.
illegal-two-spymasters = { $service ->
        [page] Co-op has one spymaster, so one of you must be an operative. Or wait for more players.
       *[chat] Co-op has one spymaster, so one of you must /join operative. Or wait for more players.
    }
illegal-cannot-change-team = You play for { team-name }, and nobody changes team in a game.
illegal-last-operative = Your team would have nobody left to guess. Someone else must join first.
illegal-nobody-to-ask = There is no opposing spymaster to ask. Give the clue if you think it fair.
illegal-opponents-only = Only the opposing spymaster can challenge a clue.
illegal-nothing-to-challenge = A clue can be challenged only while its team is guessing. One noticed later stands.
illegal-clue-stands = This clue stands: it was approved or has been challenged, or its giver has left.
illegal-nothing-to-answer = { $service ->
        [page] Nobody is waiting for that answer from you.
       *[chat] Nobody is waiting for that answer from you. /board shows whose move it is.
    }
illegal-clue-is-challenged = The clue is challenged, so guessing waits. I will tell you when it is settled.
illegal-no-clock-in-coop = { $service ->
        [page] Nobody loses co-op or Duet to a clock, so they have no timer and no skipping.
       *[chat] Nobody loses co-op or Duet to a clock, so they have no timer and no skipping. /help shows the ways on.
    }
illegal-teammates-only = { $service ->
        [page] Only a teammate can skip their turn. You can turn the sand timer.
       *[chat] Only a teammate can skip their turn. You can turn the /timer.
    }
illegal-your-own-move = { $service ->
        [page] It is your own move.
       *[chat] It is your own move. /help shows what you can do.
    }
illegal-not-overdue = { $service ->
        [page] That is not overdue: your teammate has had no reminder yet. Give them time, or in a team game turn the sand timer.
       *[chat] That is not overdue: your teammate has had no reminder yet. Give them time, or in a team game turn the /timer.
    }
timer-is-running = The sand timer is already turned, with { $left } left.
nothing-to-snooze = No game is waiting for you, so there is nothing to snooze.

## Finding the game

no-game-here = There is no game here. /new starts one.
no-game-of-yours = You are not in a game. /daily, /campaign and /solo start one with me. For one with friends: { how-to-start }
group-only = That game is in a group, so do that there.
private-only = That works in our private chat.
game-is-running = { $service ->
        [page] A game is already running there. Finish or end it first.
       *[chat] A game is running here. /board shows it, and /stop ends it.
    }
not-begun = { $service ->
        [page] The game has not begun.
       *[chat] The game has not begun. /join takes a seat, and /begin deals.
    }
already-begun = The game has already begun. /board shows it.
join-to-begin = { $service ->
        [page] Take a seat first.
       *[chat] Take a seat with /join first.
    }
nothing-to-rematch = There is no finished game here to play again. /new starts one.
stale-button = That { $buttons ->
        [yes] button
       *[no] choice
    } is from an earlier turn, question or game, and does nothing now.
stale-move = The turn ended just before your move, so it did not count. /board shows where things stand.
edit-too-late = The turn has ended since you sent that message, so your edit does not count.
which-game = Which game is that for? { $buttons ->
        [yes] Tap it, or reply to its message.
       *[no] Choose one.
    }
last-game-over = The game that I last showed you is over for you. Choose another, then send that again.
no-such-game = You have no game with that number. /games lists them.
not-your-button = That button is for the other team.
anonymous = I can’t tell who you are while you write anonymously. Use the buttons: a tap tells me.
starter-or-admin = Only the person who started this game, or a group admin, can do that.
kick-nobody = Nobody like that has a seat here, so nothing has changed.
kick-whom = Whose seat? Send /kick and a name, or choose:
kick-bot = In a lobby, /addbot off takes me out. In a game, a person can take my seat with /join.

## Reading what was typed

too-long = That is too long for me: { $most } characters at most.
unknown-command = I don’t know that command. /help lists mine.
takes-no-words = { $command } takes nothing after it, so I did nothing.{ $leave ->
        [yes] {" "}By itself it gives up your own seat, and /kick takes someone else’s.
       *[no] {""}
    }
clue-missing = { $service ->
        [page] Give a word and a number, like “ocean 2”.
       *[chat] Give a word and a number, like /clue ocean 2.
    }
clue-needs-number = A clue ends with its number, 0 to 9 or unlimited, like “ocean 2”.
clue-or-talk = If that was a clue, send it with a digit, like “ocean 1”.
clue-too-long = A clue has { $most } letters at most. Choose a shorter one.
clue-not-a-word = A clue is made of letters or digits, and then its number, like “ocean 2”.
word-missing = Which word? Put it after the command, like /guess apple.
word-unsure = Did you mean { $words }? Nothing has changed.
usage-new = I don’t know “{ $word }”. Try /new, /new classic, /new coop, /new duet or /new three, with a code such as nl or de for the words.
usage-join = I don’t know “{ $word }”. Try /join, /join red or /join blue spymaster.
usage-confirm = I don’t know “{ $word }”. Send the command by itself, or with “yes” to confirm.
duration-unreadable = I can’t read that as a length of time. Try 90s, 10m, 1h30m or 1d.
duration-out-of-range = Choose a time between { $shortest } seconds and { $longest } days, like 2h.
hours-unreadable = { $service ->
        [page] I can’t read those hours. Try 23:00-08:00 or 11pm-8am.
       *[chat] I can’t read those hours. Try /quiet 23:00-08:00, /quiet 11pm-8am or /quiet off.
    }
away-how-long = For how long? Try /away 3d, /away 5h or /away until monday.
day-unreadable = I need a weekday, or a date within the next { $most } days, such as { $example }.
setting-unknown = There is no setting “{ $word }”. /settings lists them.
setting-cover = Choose /settings cover bot or /settings cover spymaster.
setting-on-or-off = Choose on or off, like /settings multiword on.
setting-cover-fixed = Who covers can’t change during a game. Change it when this one is over.
played-before = You had a seat in this game before I forgot you, so you sit it out. You can play in the next.
no-onlooker = You played in this game before I forgot you, so it is for the others to end it.

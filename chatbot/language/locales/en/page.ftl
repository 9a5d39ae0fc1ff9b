## The board in a browser

button-open-board = Open the board
app-link = This link signs one browser in as you. It works once, within ten minutes, so do not pass it on. /app off signs you out everywhere.
app-off = You are signed out everywhere. /app signs you in again.
app-not-on = Whoever hosts me has not turned on the board in a browser. The whole game works here in the chat.
app-sent = your link to the board is in our private chat.
app-in-group = Everyone opens the board as themselves. /app in private gives a link for any browser.
usage-app = I don’t know “{ $word }”. Try /app, or /app off.
page-loading = Opening Codenames…
page-needs-script = This page needs JavaScript. The whole game also works in the chat.
page-offline = The connection is lost. Reconnecting…
page-no-link = You are not signed in. Open a sign-in link here. The settings on another of your devices give one. If you play with the bot in a chat, so does /app in private.
page-link-ended = This link no longer works: it lasts ten minutes, and works once. Get a new one where you got that one.
page-bad-launch = Telegram has not confirmed who you are. Close this, and open the board again from the chat.
page-old-launch = This was opened too long ago. Close it, and open it again from the chat.
page-no-seat = You have no seat in that game, or you have left it. Ask its players for their invitation link.
page-lobby = { $two ->
        [yes] Send this link to a friend. The game begins as soon as they join.
       *[no] Invite the others, choose seats, and begin.
    }
page-too-many = You have too many of these pages open. Close one, and load this one again.
page-slow-down = That is too fast for me. Wait a few seconds, and try again.
page-too-large = That is too long for me.
page-unreadable = I can’t read that request. Load the page again.
page-foreign = That request came from another site, so I did nothing.
page-no-answer = Your move is stored, and has not been handled yet.
page-stale = The board changed just before that, so it did not count.
page-board = The board
page-history = History
page-table = Teams and more
page-close = Close
page-reader = Signed in as { $name }
page-sign-out = Sign out
page-yes = Yes
page-no = No
page-hide-key = Hide the key
page-show-key = Show the key
page-clue = Clue
page-clue-example = ocean 2
page-send = Send
page-ask = Ask first
page-allowed = The referee allows it.
page-reveal = Reveal { $word }
page-rejoin = Take my seat back
page-to-rematch = To the rematch
page-next-mission = Next mission
page-covered = covered
page-marked-by = marked by { $names }
page-for-side = { $what } for { $names }
page-confirm-cover = Cover { $word }?
page-kick = Take out { $name }…
page-snooze = Remind me in an hour
page-confirm-kick = Take away the seat of { $name }?
page-word-owed = One more guess: an earlier clue still has a word.
page-seat-empty = The seat that must move is empty. “Teams and more” has the ways on.
page-bot-stuck = 🤖 I can’t come up with a move. I will keep trying.
page-dispute = { $phase ->
        [approval] A clue needs approval.
        [challenge] The clue is challenged.
       *[penalty] The clue was invalid.
    }
page-two-sides = ★ agent and ✖ assassin, on the side of { $red } (◆) and of { $blue } (●).
page-state = { $state ->
        [yours] your move
        [lobby] not begun
       *[theirs] waiting
    }
page-identity = { $look ->
        [red] red agent
        [blue] blue agent
        [agent] agent
        [assassin] assassin
       *[bystander] bystander
    }
page-agents = { $team ->
        [red] Red agents left
        [blue] Blue agents left
       *[none] Agents left
    }: { $count }
page-doubtful = { $clashes ->
        [yes] It may be too close to { $word }.{" "}
       *[no] {""}
    }{ $judged ->
        [yes] The other spymaster will be asked first.
       *[no] It stands if you send it.
    }
page-prompt = { $phase ->
        [guess] <b>Your guess.</b> Tap a word, then Reveal.
        [cover] <b>Your move.</b> Tap the agent that the opponent covers.
        [approval] <b>Your call.</b> May the other spymaster say <b>{ $clue }</b>?
        [challenge] <b>Your clue is challenged.</b> To concede ends your turn.
        [penalty] <b>Their clue was invalid.</b> Tap one of your agents to cover it, and then give your clue.
       *[clue] <b>Your clue:</b> one word and a number.{ $alone ->
            [yes] {""}
           *[no] {" "}Tap the words you mean, to show at the end.
        }
    }
page-key-first = <b>Your move:</b> a word to cover. Show the key first.
page-confirm = { $verb ->
        [hint] Take a hint? In practice it costs a point, and a mission then earns one star at most.
        [skip] Skip your team’s turn?
        [takeover] Become the spymaster? You see the key, and guess no more in this game.
        [resign] Give up? It counts as a loss.
        [leave] Give up your seat in this game?
       *[stop] End this game for everyone?{ $rated ->
            [yes] {" "}It can count as a loss in the ratings.
           *[no] {""}
        }
    }

## The lobby

lobby-title = { $mode ->
        [duet] <b>A Duet:</b> two sides of one key. You both give clues, and find 15 agents together.
        [classic] <b>A game of Codenames:</b> two teams, each with a spymaster and operatives.
        [three] <b>A game for three:</b> two rival spymasters share one operative.
        [coop] <b>A co-op game:</b> one spymaster and their operatives, against me.
       *[none] <b>A game of Codenames.</b> Two people play co-op (or /new duet), three share an operative, and more form two teams.
    }
lobby-wish = { dot } { $name }: { $seat }
lobby-empty = Nobody is in yet.
lobby-how = { $buttons ->
        [yes] Tap Join for any seat, or pick one. Tap Begin when everyone is in.
       *[no] Type /join for any seat, or pick one, as in /join spymaster. Type /begin when everyone is in.
    }
lobby-zone = { $buttons ->
        [yes] Set a time zone below, and I leave people alone at night.
       *[no] Which time zone is this group in? After /settings timezone Amsterdam, or any city, I leave people alone at night.
    }
lobby-stalled = This game has not begun. Anyone in it can /begin, and anyone here can /stop it. Otherwise I close it in { $time }.
lobby-expired = Nobody began this game, so I have closed its lobby. /new opens another.
lobby-closed = The lobby is closed. /new opens another.
joined = { $name } joins as { seat }.
left = { $name } has left the game.
teams-below = You can join: see the message below.
rematch-call = <b>A rematch</b>, { $names }!
game-begun = The game has begun.
lobby-open = The lobby is open.
shuffled = The seats are shuffled.
you-are-in = You are in: { seat }.
you-were-kicked = Your seat in { $title } was taken away. /join in the group gets you one again.
kicked = { $name } is taken out of the game.

## The board

board-turn = { dot } { $mode ->
        [duet] <b>Turn { $turn }</b>
        [coop] <b>Turn { $turn }</b>
       *[other] <b>{ team-name }’s turn</b>
    }
board-clue = { dot } <b>{ $clue }</b> · { $left }
guesses-left = { $count ->
        [none] no limit on guesses
        [one] 1 guess left
       *[other] { $count } guesses left
    }
board-await-clue = { $names }, your clue. Send it to me in private, like <b>ocean 2</b>.
board-reply-with-clue = { $names }, your clue. Reply to this message with it, like <b>ocean 2</b>.
board-await-guess = { $names }, your guess. { $buttons ->
        [yes] Tap a word, then Reveal.
       *[no] Type /guess and a word.{ $service ->
            [signal] {" "}Or reply to this with just the word.
           *[other] {""}
        }
    }
board-may-pass = Or end the turn with /pass.
board-await-cover = { $names }, pick the { other-colour } agent that the opponent covers{ $buttons ->
        [yes] .
       *[no] : /cover and a word.
    }
board-await-approval = { $names }, the other spymaster asks whether you allow a clue: /allow or /refuse.
board-await-challenge = { $names }, your clue is challenged, and guessing waits. /concede ends the turn, and /insist lets the clue stand.
board-await-penalty = { $names }, you may cover one of your own agents for free{ $buttons ->
        [yes] : tap it.
       *[no] , with /cover and a word.
    } Then give your clue.
board-sand = ⏳ The sand timer has { $left } left. It stands still while everyone who could act is asleep or away.
board-sand-brief = ⏳ { $left }
board-end-turn = <b>End turn</b>{ $buttons ->
        [yes] {""}
       *[no] {" "}with /pass
    }, { $names }, or risk one more guess.
board-last-turn = { $names } · { last-turn }
board-word-owed = { $names }, one more guess: an earlier clue still has a word.
last-turn = <b>Last turn:</b> ending it loses, so guess on.
board-seat-empty = { $service ->
        [page] The game waits for a { seat }. Someone can take the seat, or I can stand in.
       *[chat] The game waits for a { seat }. Someone can take the seat with { join-command }, and /help has other ways on.
    }
nobody-to-guess = { $service ->
        [page] ⚠️ Nobody is left to guess the next clue. Someone must join, or I can stand in.
       *[chat] ⚠️ Nobody is left to guess the next clue. { $group ->
            [yes] In the group, someone can /join { $seat }, or /addbot { $seat } seats me.
           *[no] /addbot { $seat } seats me.
        }
    }
board-in-words = On the table: { $words }{ $why ->
        [forbidden] {"\u000A"}(Photos are forbidden here. An admin can allow them.)
        [failed] {"\u000A"}(I could not send the picture. /board tries again.)
       *[unsaid] {""}
    }
marked = 👉 { $word }. Tap Reveal to guess it.
unmarked = Your mark is off { $word }.
marks-cleared = Your marks are off.
reveal-what = Tap a word first, then Reveal within a minute.
revealed = { $outcome } · { $next }
may-end-turn = End turn, or risk one more guess.
turn-is-over = The turn is over.
game-is-over = The game is over.
board-votes = 👉 { $any ->
        [yes] { $votes }
       *[no] No marks yet
    }
board-vote = { $word } ({ $who })
board-keyless = { $names }: I can’t write to you until you open a chat with me. { $buttons ->
        [yes] Get your key below.
       *[no] Send me /key in private.
    } Then give one word and a number, and no other hints.
agents-left = { $mode ->
        [coop] Agents left: { dot } { $ours } yours, { other-dot } { $theirs } opposing
       *[other] Agents left: 🔴 { $red } red, 🔵 { $blue } blue
    }
team = { dot } Spymaster { $spymaster }{ $count ->
        [0] {""}
       *[other] , with { $operatives }
    }
team-shared = ⚪ { $names } { $count ->
        [one] guesses
       *[other] guess
    } for both
guess-note = { $guesses }. { $last ->
        [yes] { last-turn }
       *[no] { $reached ->
            [yes] <b>End turn</b> with /pass, or risk one more guess.
           *[no] Go on ({ $left }), or /pass.
        }
    }
picture-turn = { $mode ->
        [duet] Turn { $turn }
        [coop] Turn { $turn }
       *[other] { team-name }’s turn
    }
clue-sent = Your clue <b>{ $clue }</b> is on the table in { $title }.
cover-made = You covered { $word }.
cover-declined = No cover. Now give your clue.
mean-noted = { $any ->
        [yes] 🎯 You mean { $words }.
       *[no] 🎯 Which words do you mean?
    }
mean-how = { $any ->
        [yes] Now send your clue. Nobody sees these words before the game is over.
       *[no] { $buttons ->
            [yes] Tap them, and then send your clue. Nobody sees them before the game is over.
           *[no] Send /mean and the words, and then your clue. Nobody sees them before the game is over.
        }
    }
mean-kept = 🎯 Noted for the end of the game.
mean-in-private = Tell me in private which words you mean, or everyone knows them.

## The key

key-title = { dot } <b>Your key</b> for { $title }. You lead { team-name }.
key-line = { $symbol } { $label }: { $words }
key-await-clue = <b>Your clue.</b> Send one word and a number, like <b>ocean 2</b>.
key-await-cover = <b>Your move.</b> Pick the { other-colour } agent that the opponent covers{ $buttons ->
        [yes] .
       *[no] : /cover and a word.
    }
key-await-approval = <b>Your call.</b> The other spymaster wants to give the clue <b>{ $clue }</b>. Do you /allow or /refuse it?
key-await-challenge = <b>Your clue { $clue } is challenged.</b> /concede ends your turn and gives the others a free cover. /insist lets it stand.
key-await-penalty = <b>Your move.</b> Their clue was invalid, so you may cover one of your own agents{ $buttons ->
        [yes] : tap it.
       *[no] : /cover and a word, or /cover alone to decline.
    }
key-etiquette = A spymaster gives the clue and nothing else: no hints, no reaction to the team’s talk, and no guessing.
key-page = ({ $page }/{ $pages }, tap again)
key-sent = { $name }, your key is in our private chat.
picture-key = { team-name }’s key

## What has happened

history-title = <b>The clues</b>
history-empty = No clue has been given yet.
turn-line = { dot } { $clue }{ $any ->
        [yes] {" "}→ { $moves }
       *[no] {""}
    }
no-clue = No clue
guess-right = { $word } ✓
guess-wrong = { $word } ✗ ({ $identity ->
        [red] red agent
        [blue] blue agent
        [bystander] bystander
       *[assassin] the assassin
    })
word-covered = { $mode ->
        [coop] the opponent covered { $word }
       *[other] { team-name } covered { $word } for free
    }
turn-ended = { $why ->
        [side-found] that side is complete
        [passed] passed
        [invalid-clue] invalid
        [not-understood] not understood
        [taken-back] taken back
        [skipped] skipped
        [timed-out] out of time
       *[other] {""}
    }

## Disputes

clue-asked = I have asked { $names } whether <b>{ $clue }</b> is fair. Meanwhile you can send another clue instead.
clue-doubt = It may be too close to { $word }.
clue-in-question = The clue would be: { $clue }
clue-forfeits = { $name } gave a clue that clashes with { $word }, and everyone has heard it, so the turn ends.
challenged = { $name } challenges the clue.
conceded = { $name } concedes, so the turn ends.
insisted = { $name } insists, so the clue stands.
allowed = { $name } has no objection.
disallowed = { $name } does not allow that clue. There is no penalty.
clue-dropped = The spymaster who had to judge the clue has left, so it is not on the table. Give it again, or another.
challenge-lapsed = The challenge went unanswered, so the clue stands.

## Stalls

timer-turned = { $name } has turned the sand timer.
timer-ran-out = ⌛ The sand timer has run out.
skipped = { $name } moves the game on.
stalled = <b>The game is still waiting for { $names }.</b> There are ways on:
stalled-empty = { $names }, <b>the game cannot go on as it is.</b>
way-timer = • /timer: any player can turn the sand timer. When it runs out, play moves on.
way-skip = • /skip: a teammate can move play on now.
way-takeover = • /takeover: a teammate can become the spymaster, as long as an operative is left.
way-join = • { join-command }: anyone who has not played for another side can join{ $leads ->
        [yes] , and then /takeover.
       *[no] {" "}and guess.
    }
way-end = • /resign gives up for your team, and { $stalled ->
        [yes] any player can now
       *[no] its starter or an admin can
    } /stop the game.
replaced = A teammate has taken over as spymaster in { $title }, since the game was waiting. You have seen the key, so please give no hints.
archive-notice = Nobody has moved here for a long time. In { $days } days I will archive this game, unless someone moves. /board shows it.
shut-out = { $service ->
        [page] I can’t write in { $title }, so that game waits. It goes on when I am added back or unmuted. You can also give up or leave.
       *[chat] I can’t write in { $title }, so that game waits. It goes on when I am added back or unmuted. You can also /resign or /leave here.
    }

## Reminders

reminder = ⏰ <b>Your move</b> in { $title }.
reminder-lapsed = ⏰ The challenge in { $title } went unanswered, so your clue stands.
reminder-also = <b>Also your move</b> in { $title }.
reminder-more = And in { $count } more: see /games.
snoozed = I will remind you again in { $time }.
reminder-in-group = ⏰ The game has waited { $waited }.
catch-up = { $acted ->
        [yes] Since your last move:
       *[no] So far:
    }
catch-up-more = { $service ->
        [page] … (the history has the rest)
       *[chat] … (/history has the rest)
    }
catch-up-nothing = Nothing has happened since your last move.

## The end

ending-title = { $won ->
        [yes] 🏆
       *[no] 🏁
    } <b>{ $headline }</b>
ending-winner = { $winner ->
        [red] Red wins
        [blue] Blue wins
       *[none] No winner
    }
ending-score = { $won ->
        [no] You lost
       *[yes] You won
    } · Score: { $score }
picture-winner = { $winner ->
        [red] Red won
        [blue] Blue won
       *[none] No winner
    }
picture-score = { $won ->
        [no] You lost
       *[yes] You won · { $score ->
            [one] 1 point
           *[other] { $score } points
        }
    }
picture-found = { $found } of { $of }
ended-meanwhile = 🏁 The game in { $title } is over. <b>{ $verdict }</b>
ending-loser = { $loser ->
        [red] Red
       *[blue] Blue
    }
ending-why = { $ending ->
        [all-found] All their agents are found.
        [assassin] { ending-loser } met the assassin.
        [resigned] { ending-loser } gave up.
        [archived] Nobody moved for 90 days, so the game is archived.
        [called-off] The host has ended this game. It counts for nobody.
       *[stopped] The game was stopped.
    }
ending-hints = Hints cost you { $cost ->
        [one] a point
       *[other] { $cost } points
    }.
ending-lead = { $count ->
        [one] The rival had one agent left, which is one point.
       *[other] The rival had { $count } agents left, which is { $count } points.
    }
ending-quitter = It counts as a loss for { team-name }.
ending-why-scored = { $ending ->
        [all-found] { $score ->
            [0] The opponent’s agents were all covered first.
            [one] You found all your agents, with one opposing agent left.
           *[other] You found all your agents, with { $score } opposing agents left.
        }
        [assassin] You met the assassin.
        [out-of-turns] You ran out of turns.
        [out-of-reach] Too few opposing agents are left for the score that you needed.
        [missed] This mission allowed no wrong guess.
        [resigned] You gave up.
        [archived] Nobody moved for 90 days, so the game is archived.
       *[stopped] The game was stopped, which counts as a loss.
    }
ending-unfound-title = <b>Left on the table</b>
ending-unfound = { $label }: { $words }
confirm-resign = { $name }, give up { $mode ->
        [coop] this game? It counts as a score of 0.
        [duet] this game? It counts as a score of 0.
       *[other] for { team-name }? The other team wins.
    } To confirm: /resign yes
stop-is-rated = { $stalled ->
        [yes] The wait is down to { team-name }, so stopping counts as their loss in the ratings.
       *[no] The game is under way, so stopping counts as a loss for { team-name } in the ratings.
    }
confirm-stop = End this game for everyone? { $mode ->
        [coop] It counts as a score of 0.{" "}
        [duet] It counts as a score of 0.{" "}
       *[other] {""}
    }To confirm: /stop yes

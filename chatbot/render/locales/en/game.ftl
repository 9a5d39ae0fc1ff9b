## The lobby

lobby-title = { $mode ->
        [classic] <b>A game of Codenames:</b> two teams, each with a spymaster and operatives.
        [three] <b>A game for three:</b> two rival spymasters share one operative.
        [coop] <b>A co-op game:</b> one spymaster and their operatives, against me.
       *[none] <b>A game of Codenames.</b> Two people play co-op, three share an operative, and more form two teams.
    }
lobby-wish = { dot } { $name }: { $seat }
lobby-empty = Nobody is in yet.
lobby-how = { $buttons ->
        [yes] Tap Join for any seat, or pick one. Tap Begin when everyone is in.
       *[no] Type /join for any seat, or pick one, as in /join spymaster. Type /begin when everyone is in.
    }
lobby-closed = The lobby is closed. /new opens another.
joined = { $name } joins as { seat }.
left = { $name } has left the game.

## The board

board-turn = { dot } { $coop ->
        [yes] <b>Turn { $turn }</b>
       *[no] <b>{ team-name }’s turn</b>
    }
board-clue = { dot } <b>{ $clue }</b> · { $left }
guesses-left = { $count ->
        [none] no limit on guesses
        [one] 1 guess left
       *[other] { $count } guesses left
    }
board-await-clue = { $names }, your clue. Send it to me in private, like <b>ocean 2</b>.
board-await-guess = { $names }, your guess. { $buttons ->
        [yes] Tap a word, then Reveal.
       *[no] Type /guess and a word.
    }
board-await-cover = { $names }, pick the { other-colour } agent that the opponent covers{ $buttons ->
        [yes] .
       *[no] : /cover and a word.
    }
board-end-turn = <b>End turn</b>{ $buttons ->
        [yes] {""}
       *[no] {" "}with /pass
    }, { $names }, or risk one more guess.
board-seat-empty = The game waits for a { seat }. Take the seat with { join-command }.
board-mark = 👍 { $word }: { $names }
board-keyless = { $names }: I can’t write to you until you open a chat with me. Get your key below. Then give one word and a number, and no other hints.
agents-left = Agents left: 🔴 { $red } red, 🔵 { $blue } blue
agents-left-coop = Agents left: { dot } { $ours } yours, { other-dot } { $theirs } opposing
team = { dot } Spymaster { $spymaster }{ $count ->
        [0] {""}
       *[other] , with { $operatives }
    }
team-shared = ⚪ { $names } { $count ->
        [one] guesses
       *[other] guess
    } for both
guess-note = { $guesses }. { $reached ->
        [yes] <b>End turn</b> with /pass, or risk one more guess.
       *[no] Go on ({ $left }), or /pass.
    }
picture-turn = { $coop ->
        [yes] Turn { $turn }
       *[no] { team-name }’s turn
    }
clue-sent = Your clue <b>{ $clue }</b> is on the table in { $title }.
cover-made = You covered { $word }.

## The key

key-title = { dot } <b>Your key</b> for { $title }. You lead { team-name }.
key-line = { $symbol } { $label }: { $words }
key-await-clue = <b>Your clue.</b> Send one word and a number, like <b>ocean 2</b>.
key-await-cover = <b>Your move.</b> Pick the { other-colour } agent that the opponent covers: /cover and a word.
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
word-covered = the opponent covered { $word }
turn-ended = { $why ->
        [passed] passed
       *[other] {""}
    }

## Reminders

reminder = ⏰ <b>Your move</b> in { $title }.
reminder-in-group = ⏰ The game has waited { $waited }.
catch-up = { $acted ->
        [yes] Since your last move:
       *[no] So far:
    }
catch-up-more = … (/history has the rest)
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
ending-score = Score: { $score }
ending-loser = { $loser ->
        [red] Red
       *[blue] Blue
    }
ending-why = { $ending ->
        [all-found] All their agents are found.
        [assassin] { ending-loser } met the assassin.
        [resigned] { ending-loser } gave up.
       *[stopped] The game was stopped.
    }
ending-why-coop = { $ending ->
        [all-found] { $score ->
            [0] The opponent’s agents were all covered first.
            [one] You found all your agents, with one opposing agent left.
           *[other] You found all your agents, with { $score } opposing agents left.
        }
        [assassin] You met the assassin.
        [resigned] You gave up.
       *[stopped] The game was stopped, which counts as a loss.
    }
ending-unfound-title = <b>Left on the table</b>
ending-unfound = { $label }: { $words }
confirm-resign = { $name }, give up { $coop ->
        [yes] this game? It counts as a score of 0.
       *[no] for { team-name }? The other team wins.
    } To confirm: /resign yes
confirm-stop = End this game for everyone? { $coop ->
        [yes] It counts as a score of 0.{" "}
       *[no] {""}
    }To confirm: /stop yes

## Standings

standings-coop = <b>Co-op, { $period ->
        [week] this week
        [month] this month
       *[all] all time
    }</b>{ $cover ->
        [spymaster] {" "}(the spymaster covers)
       *[bot] {""}
    }
standings-provisional = Provisional, until { $games } games:
standings-row = { $rank ->
        [none] •
       *[other] { $rank }.
    } { $team }: mean <b>{ NUMBER($mean, minimumFractionDigits: 1) }</b>, best { $best }, won { $wins } of { $games }
standings-empty = No co-op game has ended here { $period ->
        [week] this week
        [month] this month
       *[all] yet
    }. Start one with /new coop.

# Every message can select on $buttons (yes, no) and $service (telegram, signal, terminal, page).
# A message that the site shows names no command there: give it a [page] variant.

someone = Someone
asleep = { $name } 💤
addressed = { $name }: { $text }
done = Done. The group can see it.
a-group = a group
unlimited = unlimited
clue = { $word } { $number }

# Messages that other messages use. They read $team, $other and $role from the one that uses them.
dot = { $team ->
        [red] 🔴
        [blue] 🔵
       *[none] ⚪
    }
other-dot = { $other ->
        [red] 🔴
       *[blue] 🔵
    }
team-name = { $team ->
        [red] Red
       *[blue] Blue
    }
other-colour = { $other ->
        [red] red
       *[blue] blue
    }
seat = { $role ->
        [spymaster] { $team ->
            [red] red spymaster
            [blue] blue spymaster
           *[none] spymaster
        }
        [operative] { $team ->
            [red] red operative
            [blue] blue operative
           *[none] operative
        }
       *[none] { $team ->
            [red] any red seat
            [blue] any blue seat
           *[none] any seat
        }
    }
# What to type for a seat. Commands are the same in every language.
join-command = /join { $team ->
        [red] red{" "}
        [blue] blue{" "}
       *[none] {""}
    }{ $role ->
        [spymaster] spymaster
       *[operative] operative
    }
identity-label = { $identity ->
        [red] Red
        [blue] Blue
        [bystander] Bystanders
       *[assassin] Assassin
    }

button-join = Join
button-leave = Leave
button-begin = Begin
button-new = New game
button-rematch = Rematch
button-seat = { $team ->
        [red] Red{" "}
        [blue] Blue{" "}
       *[none] {""}
    }{ $role ->
        [spymaster] { $team ->
            [none] Spymaster
           *[other] spymaster
        }
       *[operative] { $team ->
            [none] Operative
           *[other] operative
        }
    }
button-reveal = Reveal
button-end-turn = End turn
button-lobby-zone = 🕘 Time zone
button-shuffle = 🎲 Shuffle
button-the-end = See how it ended
button-games = My games
button-to-group = ↩ Back to the group
button-teams = Teams
button-clues = Clues
button-mean = 🎯 Words I mean
button-show-key = Show key
button-key-link = 🔑 To my key
button-resign = Yes, give up
button-stop = Yes, end the game
button-game = { $buttons ->
        [yes] { $number }.{" "}
       *[no] {""}
    }{ $title }
button-snooze = { $buttons ->
        [yes] 💤
       *[no] Snooze
    } { $time }
button-timer = Turn the sand timer
button-skip = Skip the turn
button-takeover = Take over as spymaster
button-challenge = Challenge
button-concede = Concede
button-insist = Insist
button-withdraw = Withdraw the challenge
button-allow = Allow
button-refuse = Refuse
button-show-clue = Show the clue
button-no-cover = No cover
button-clue-without-cover = No cover: give the clue
button-rules = Rules

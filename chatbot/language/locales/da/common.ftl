# Every message can select on $buttons (yes, no) and $service (telegram, signal, terminal, page).
# A message that the site shows names no command there: give it a [page] variant.

someone = Nogen
asleep = { $name } 💤
addressed = { $name }: { $text }
done = Sådan. Gruppen kan se det.
a-group = en gruppe
unlimited = uendeligt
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
        [red] Rød
       *[blue] Blå
    }
# The definite form, as in "den røde agent".
other-colour = { $other ->
        [red] røde
       *[blue] blå
    }
seat = { $role ->
        [spymaster] { $team ->
            [red] rød spionmester
            [blue] blå spionmester
           *[none] spionmester
        }
        [operative] { $team ->
            [red] rød spion
            [blue] blå spion
           *[none] spion
        }
       *[none] { $team ->
            [red] spiller på rødt hold
            [blue] spiller på blåt hold
           *[none] spiller på en ledig plads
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
        [red] Rød
        [blue] Blå
        [bystander] Forbipasserende
       *[assassin] Lejemorder
    }

button-join = Vær med
button-leave = Forlad
button-begin = Start
button-new = Nyt spil
button-rematch = Spil igen
button-seat = { $team ->
        [red] Rød{" "}
        [blue] Blå{" "}
       *[none] {""}
    }{ $role ->
        [spymaster] { $team ->
            [none] Spionmester
           *[other] spionmester
        }
       *[operative] { $team ->
            [none] Spion
           *[other] spion
        }
    }
button-reveal = Afslør
button-end-turn = Afslut tur
button-lobby-zone = 🕘 Tidszone
button-shuffle = 🎲 Træk lod
button-the-end = Se slutningen
button-games = Mine spil
button-to-group = ↩ Tilbage til gruppen
button-teams = Hold
button-clues = Ledetråde
button-mean = 🎯 Ord, jeg mener
button-show-key = Nøglekort
button-key-link = 🔑 Mit nøglekort
button-resign = Ja, giv op
button-stop = Ja, stop spillet
button-game = { $buttons ->
        [yes] { $number }.{" "}
       *[no] {""}
    }{ $title }
button-snooze = { $buttons ->
        [yes] 💤
       *[no] Udsæt
    } { $time }
button-timer = Vend timeglasset
button-skip = Spring turen over
button-takeover = Bliv spionmester
button-challenge = Protestér
button-concede = Giv efter
button-insist = Hold fast
button-withdraw = Drop protesten
button-allow = Tillad
button-refuse = Afvis
button-show-clue = Vis ledetråden
button-no-cover = Dæk ingen
button-clue-without-cover = Dæk ingen: giv ledetråden
button-rules = Regler

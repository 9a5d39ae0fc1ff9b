# Model-written. Terms: capo (spymaster), operativo, agente, passante, assassino, indizio, chiave.
# Every message can select on $buttons (yes, no) and $service (telegram, signal, terminal, page).
# A message that the site shows names no command there: give it a [page] variant.

someone = Qualcuno
asleep = { $name } 💤
addressed = { $name }: { $text }
done = Fatto. Lo vede tutto il gruppo.
a-group = un gruppo
unlimited = illimitato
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
        [red] Rossi
       *[blue] Blu
    }
other-colour = { $other ->
        [red] rosso
       *[blue] blu
    }
seat = { $role ->
        [spymaster] { $team ->
            [red] capo rosso
            [blue] capo blu
           *[none] capo
        }
        [operative] { $team ->
            [red] operativo rosso
            [blue] operativo blu
           *[none] operativo
        }
       *[none] { $team ->
            [red] jolly rosso
            [blue] jolly blu
           *[none] jolly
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
        [red] Rossi
        [blue] Blu
        [bystander] Passanti
       *[assassin] Assassino
    }

button-join = Entra
button-leave = Esci
button-begin = Inizia
button-new = Nuova partita
button-rematch = Rivincita
button-seat = { $role ->
        [spymaster] Capo
       *[operative] Operativo
    }{ $team ->
        [red] {" "}rosso
        [blue] {" "}blu
        [none] {""}
       *[other] {""}
    }
button-reveal = Scopri
button-end-turn = Fine turno
button-lobby-zone = 🕘 Fuso orario
button-shuffle = 🎲 Mescola
button-the-end = Com’è finita
button-games = Le mie partite
button-to-group = ↩ Torna al gruppo
button-teams = Squadre
button-clues = Indizi
button-mean = 🎯 Cosa intendo
button-show-key = Mostra chiave
button-key-link = 🔑 La mia chiave
button-resign = Sì, mi arrendo
button-stop = Sì, termina
button-game = { $buttons ->
        [yes] { $number }.{" "}
       *[no] {""}
    }{ $title }
button-snooze = { $buttons ->
        [yes] 💤
       *[no] Rimanda di
    } { $time }
button-timer = Gira la clessidra
button-skip = Salta il turno
button-takeover = Subentra come capo
button-challenge = Contesta
button-concede = Cedi
button-insist = Insisti
button-withdraw = Non contestare più
button-allow = Accetta
button-refuse = Rifiuta
button-show-clue = Mostra l’indizio
button-no-cover = Non coprire
button-clue-without-cover = Indizio senza coprire
button-rules = Regole

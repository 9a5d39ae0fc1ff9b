# Model-written. Every message can select on $buttons (yes, no) and $service (telegram, signal, terminal, page).
# A message that the site shows names no command there: give it a [page] variant.
# Terms: Geheimdienstchef (Chef in labels), Ermittler, Agent, Passant, Attentäter, Hinweis, Schlüssel.
# A hint is a Tipp, a turn is a Zug, and the host is der Betreiber.

someone = Jemand
asleep = { $name } 💤
addressed = { $name }: { $text }
done = Erledigt. Die Gruppe sieht es.
a-group = Gruppe ohne Namen
unlimited = unbegrenzt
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
        [red] Rot
       *[blue] Blau
    }
# Accusative, as in „den roten Agenten“.
other-colour = { $other ->
        [red] roten
       *[blue] blauen
    }
seat = { $role ->
        [spymaster] { $team ->
            [red] roter Geheimdienstchef
            [blue] blauer Geheimdienstchef
           *[none] Geheimdienstchef
        }
        [operative] { $team ->
            [red] roter Ermittler
            [blue] blauer Ermittler
           *[none] Ermittler
        }
       *[none] { $team ->
            [red] beliebiger Platz bei Rot
            [blue] beliebiger Platz bei Blau
           *[none] beliebiger Platz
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
        [red] Rot
        [blue] Blau
        [bystander] Passanten
       *[assassin] Attentäter
    }

button-join = Mitspielen
button-leave = Verlassen
button-begin = Starten
button-new = Neues Spiel
button-rematch = Revanche
button-seat = { $team ->
        [red] Roter{" "}
        [blue] Blauer{" "}
       *[none] {""}
    }{ $role ->
        [spymaster] { $team ->
            [none] Chef
           *[other] Chef
        }
       *[operative] { $team ->
            [none] Ermittler
           *[other] Ermittler
        }
    }
button-reveal = Aufdecken
button-end-turn = Zug beenden
button-lobby-zone = 🕘 Zeitzone
button-shuffle = 🎲 Mischen
button-the-end = So ging es aus
button-games = Meine Spiele
button-to-group = ↩ Zurück zur Gruppe
button-teams = Teams
button-clues = Hinweise
button-mean = 🎯 Was ich meine
button-show-key = Schlüssel
button-key-link = 🔑 Zum Schlüssel
button-resign = Ja, aufgeben
button-stop = Ja, Spiel beenden
button-game = { $buttons ->
        [yes] { $number }.{" "}
       *[no] {""}
    }{ $title }
button-snooze = { $buttons ->
        [yes] 💤
       *[no] Schlummern:
    } { $time }
button-timer = Sanduhr umdrehen
button-skip = Zug überspringen
button-takeover = Als Chef übernehmen
button-challenge = Anfechten
button-concede = Nachgeben
button-insist = Dabei bleiben
button-withdraw = Anfechtung zurückziehen
button-allow = Erlauben
button-refuse = Ablehnen
button-show-clue = Hinweis zeigen
button-no-cover = Nicht abdecken
button-clue-without-cover = Hinweis ohne Abdecken
button-rules = Regeln

# Every message can select on $buttons (yes, no) and $service (telegram, signal, terminal, page).
# A message that the site shows names no command there: give it a [page] variant.

someone = Iemand
asleep = { $name } 💤
addressed = { $name }: { $text }
done = Gedaan. De groep kan het zien.
a-group = een groep
unlimited = onbeperkt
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
        [red] Rood
       *[blue] Blauw
    }
# Inflected: it always stands before "spion".
other-colour = { $other ->
        [red] rode
       *[blue] blauwe
    }
seat = { $role ->
        [spymaster] { $team ->
            [red] spionnenchef van Rood
            [blue] spionnenchef van Blauw
           *[none] spionnenchef
        }
        [operative] { $team ->
            [red] geheim agent van Rood
            [blue] geheim agent van Blauw
           *[none] geheim agent
        }
       *[none] { $team ->
            [red] speler van Rood
            [blue] speler van Blauw
           *[none] speler zonder voorkeur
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
        [red] Rood
        [blue] Blauw
        [bystander] Omstanders
       *[assassin] Huurmoordenaar
    }

button-join = Meedoen
button-leave = Verlaten
button-begin = Beginnen
button-new = Nieuw spel
button-rematch = Revanche
button-seat = { $team ->
        [red] Rood:{" "}
        [blue] Blauw:{" "}
       *[none] {""}
    }{ $role ->
        [spymaster] { $team ->
            [none] Spionnenchef
           *[other] spionnenchef
        }
       *[operative] { $team ->
            [none] Geheim agent
           *[other] geheim agent
        }
    }
button-reveal = Onthul
button-end-turn = Einde beurt
button-lobby-zone = 🕘 Tijdzone
button-shuffle = 🎲 Loten
button-the-end = Bekijk de afloop
button-games = Mijn spellen
button-to-group = ↩ Terug naar de groep
button-teams = Teams
button-clues = Verloop
button-mean = 🎯 Wat ik bedoel
button-show-key = Sleutel
button-key-link = 🔑 Mijn sleutel
button-resign = Ja, opgeven
button-stop = Ja, stop het spel
button-game = { $buttons ->
        [yes] { $number }.{" "}
       *[no] {""}
    }{ $title }
button-snooze = { $buttons ->
        [yes] 💤
       *[no] Snooze
    } { $time }
button-timer = Zandloper omdraaien
button-skip = Beurt overslaan
button-takeover = Overnemen als spionnenchef
button-challenge = Bezwaar
button-concede = Toegeven
button-insist = Volhouden
button-withdraw = Bezwaar intrekken
button-allow = Toestaan
button-refuse = Weigeren
button-show-clue = Toon aanwijzing
button-no-cover = Niets bedekken
button-clue-without-cover = Niets bedekken: geef de aanwijzing
button-rules = Spelregels

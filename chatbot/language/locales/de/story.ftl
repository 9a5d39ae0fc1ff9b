## The story at the end

story-moment = ⚡ { $twist ->
        [assassin] { $name } wählte { $word }{ story-for-clue }.
        [gift] { $name } wählte { $word }{ story-for-clue }, den letzten Agenten der Gegenseite.
        [lead] { $name } brachte { team-name } mit { $word }{ story-for-clue } endgültig in Führung.
        [last_agent] { $name } fand den letzten Agenten: { $word }{ story-for-clue }.
        [last_miss] Der Sieg war dahin, als { $name } { $word }{ story-for-clue } wählte.
       *[cover] { $anyone ->
            [yes] { $name } deckte { $word } ab, und das war’s.
           *[no] Der Gegner deckte { $word } ab, und das war’s.
        }
    }
story-for-clue = { $any ->
        [yes] {" "}zum Hinweis { $clue }
       *[no] {""}
    }
story-ended-by = { $ending ->
        [resigned] 🏳 { $name } hat das Handtuch geworfen.
       *[stopped] ✋ { $name } hat das Spiel abgebrochen.
    }
story-best = ⭐ Bester Hinweis: <b>{ $clue }</b> von { $name } führte zu { $words }.
story-meant = 🎯 Mit <b>{ $clue }</b> meinte { $name }: { $words }.
story-solution = { $puzzle ->
        [yes] 💡 <b>Das war gemeint</b>
       *[no] ⛳ <b>So wäre Par zu schaffen</b>
    }
story-set-clue = <b>{ $clue }</b>: { $words }
story-reason = { $word } ({ $why })
story-series = 🔁 Nach { $games ->
        [one] einem Spiel
       *[other] { $games } Spielen
    }: { $tallies }
story-wins = { $names } <b>{ $wins }</b>
story-series-together = 🔁 Diese Serie: <b>{ $wins } von { $games }</b> gewonnen, mit { $points } { $points ->
        [one] Punkt
       *[other] Punkten
    }
story-you = { $side ->
        [won] Die Partie geht an dich. Gut gespielt!
       *[lost] Diesmal hat es nicht gereicht. Das schreit nach Revanche.
    }
story-they = { $side ->
        [won] 🎉 Gut gespielt, { $names }!
        [lost] Nächstes Mal, { $names }.
       *[neither] Danke fürs Mitspielen, { $names }.
    }
ending-found = Ihr habt { $count } der 15 Agenten gefunden.
picture-meant = war gemeint
page-story = Spielbericht

## Saying afterwards what a clue meant

button-meant = 🎯 Was ich meinte
meant-which = 🎯 Was hast du mit <b>{ $clue }</b> gemeint? { $any ->
        [yes] Bisher: { $words }.
       *[no] { $buttons ->
            [yes] Tippe die Wörter an.
           *[no] Schick /meant { $word } und die Wörter, oder wähl sie einzeln.
        }
    }
button-meant-done = { $any ->
        [yes] Fertig
       *[no] Auslassen
    }
meant-noted = 🎯 Notiert. Es steht jetzt im Spielbericht.
meant-nothing = In diesem Spiel hast du keinen Hinweis, dessen Wörter noch fehlen. Was vor einem Hinweis notiert wurde, bleibt.
meant-not-an-agent = Nenn nur eigene Agenten, die bei diesem Hinweis noch auf dem Tisch lagen.
page-tell-them = Fertig

## Past games

past-title = <b>Frühere Spiele</b>
past-row = { $number }. { $day } · { $title } · { $won ->
        [yes] 🏆{" "}
       *[no] {""}
    }{ $verdict }
usage-past = „{ $word }“ kenne ich nicht. Probier /past, oder /past 2 für die zweite Seite.
button-past = Frühere Spiele
button-replay = Replay
button-replay-of = ▶ { $number }
replay-title = <b>{ $title }</b> · { $step }/{ $last }
replay-deal = Die Auslage
replay-move = { $name }: { $line }
replay-score = { $won ->
        [no] Verloren
       *[yes] Gewonnen
    } · { $score ->
        [one] 1 Punkt
       *[other] { $score } Punkte
    }
replay-why = { $ending ->
        [all-found] { $won ->
            [yes] Das Team fand alle seine Agenten.
           *[no] Der Gegner hatte zuerst alle seine Agenten abgedeckt.
        }
        [assassin] Das Team stieß auf einen Attentäter.
        [out-of-turns] Dem Team gingen die Züge aus.
        [out-of-reach] Die nötigen Punkte waren nicht mehr zu erreichen.
        [missed] Ein Fehler beendete das Spiel.
        [resigned] Das Team gab auf.
       *[stopped] Das Spiel wurde abgebrochen.
    }
replay-how = Geh das Spiel Zug um Zug durch, mit oder ohne Schlüssel.
usage-replay = „{ $word }“ kenne ich nicht. Bei /past hat jedes Spiel einen Button für sein Replay.
no-such-replay = Unter dieser ID gibt es kein Replay für dich.
replay-players-share = Nur wer mitgespielt hat, kann ein Spiel teilen.
button-share-replay = { $shared ->
        [yes] Nicht mehr teilen
       *[no] Replay teilen
    }
replay-shared = { $shared ->
        [yes] Wer das hier hat, kann jetzt das Spiel ansehen, samt den Namen der Mitspielenden: { $link }
       *[no] Das Replay sehen wieder nur die Mitspielenden und ihre Gruppe.
    }
replay-shared-daily = Bis der Tag überall vorbei ist, können nur die zusehen, die dieses Tagesrätsel beendet haben. Danach können es alle, die das hier haben, und sie sehen deinen Namen: { $link }
page-past = Frühere Spiele
page-replay = Replay
page-to-the-end = Das Spiel
page-step = { $to ->
        [first] Anfang
        [previous] Zurück
        [next] Weiter
       *[last] Ende
    }
page-about-sharing-daily = Bis der Tag überall vorbei ist, können nur die zusehen, die dieses Tagesrätsel beendet haben. Danach können es alle mit dieser Adresse, und sie sehen deinen Namen.
page-about-sharing = { $shared ->
        [yes] Wer diese Adresse hat, kann das Spiel ansehen, samt den Namen der Mitspielenden.
       *[no] Nur die Mitspielenden und ihre Gruppe können das ansehen.
    }

## The debrief

debrief-guessed = Ich habe { $words } geraten.
debrief-between-links = {"; "}
debrief-link = { $word }{ $any ->
        [yes] {" "}(Stichwort „{ $through }“)
       *[no] { $guessed ->
            [yes] , aus dem Bauch heraus
           *[no] {""}
        }
    }{ $later ->
        [yes] , in einem späteren Zug
       *[no] {""}
    }
debrief-assassin = ⚠️ Das war nah am Attentäter: { $word } (Stichwort „{ $through }“).
page-debrief-legend = Von { $name }. ◎ zeigt, was gemeint war{ $ranked ->
        [yes] , und die Zahlen, wie die KI es verstand.
       *[no] .
    }

## A pair's record

pair-together = 👥 Zusammen: { $figures }{ $run ->
        [0] {""}
        [1] {""}
       *[other] {" "}· 🔥 { $run } in Folge
    }
pair-found = 🎯 { $guesser } findet <b>{ $share } %</b> von dem, was { $giver } meint ({ $found } von { $meant }).
pair-best = ⭐ Bester Hinweis von { $giver }: <b>{ $clue }</b>, für { $words }.
pair-how = Notiere vor dem Hinweis oder nach dem Spiel, welche Wörter du meinst. Dann siehst du, wie oft sie gefunden werden.
pair-none = Du hast noch keine Bilanz zu zweit. Sie beginnt mit einem Koop-Spiel oder einem Duett mit Freunden.
pair-unknown = Unter diesem Namen kenne ich niemanden. Gespielt hast du mit { $names }.
row-agents = { NUMBER($mean, minimumFractionDigits: 1) } Agenten pro Spiel
change-ratings = 📊 Wertung: { $ratings }
change-month = 📊 { $team }, diesen Monat: { $figures }
page-with = Du und { $name }
page-our-record = Unsere Bilanz

## Duet

duet-status = ★ { $agents ->
        [one] noch 1 Agent
       *[other] noch { $agents } Agenten
    } · { $turns ->
        [0] keine Züge mehr
        [one] <b>letzter Zug</b>
       *[other] noch { $turns } Züge
    }
duet-side = { dot } { $names }
duet-joined = { $name } spielt auf der Seite von { team-name }.
duet-side-empty = { $service ->
        [page] Auf der Seite von { team-name } ist niemand. Jemand kann einsteigen, oder ich springe ein.
       *[chat] Auf der Seite von { team-name } ist niemand. Jemand kann mit /join einsteigen, oder ich springe mit /addbot ein.
    }
duet-first-clue = { $names }: Wer zuerst einen Hinweis hat, beginnt. Schickt ihn mir privat, etwa <b>Ozean 2</b>.
duet-either-side = Jede Seite darf den ersten Hinweis geben.
duet-missed = { dot } Passanten für { $names }: { $words }
duet-sudden-death = ⚡ <b>Sudden Death:</b> keine Hinweise mehr, und beim ersten Fehler ist es aus.
duet-own-side = Deine Seite: ★ { $agents } · ✖ { $assassins }
turn-line-sudden-death = ⚡ Sudden Death → { $moves }
duet-key-title = { dot } <b>Deine Seite des Schlüssels</b> für „{ $title }“.
duet-label = { $identity ->
        [bystander] Passanten
        [assassin] Attentäter
       *[agent] Agenten
    }
duet-left = { dot } { duet-label } auf der Seite von { $names }
duet-with-bot = Duett mit 🤖
duet-tip-clue = 💡 Dein Gegenüber muss deine grünen Wörter finden, sieht aber andere Farben als du. Mach also einen Bogen um deine drei Attentäter.
duet-tip-guess = 💡 Jetzt zählt nur die Seite deines Gegenübers. Was bei dir ein Passant oder sogar ein Attentäter ist, kann dort ein Agent sein.
duet-tip-go-on = 💡 Rate, so oft du willst, auch zu früheren Hinweisen. Es kostet immer einen Zug, egal wie er endet.
duet-tip-missed = 💡 Ein Passant wird für die Seite markiert, die ihn geraten hat. Ist so ein Wort bei dir grün, muss dein Gegenüber es noch finden.
picture-turns = { $count ->
        [one] 1 Zug
       *[other] { $count } Züge
    }
picture-your-side = Deine Seite
picture-sudden-death = Sudden Death
ending-why-duet = { $ending ->
        [all-found] { $score ->
            [1] Ihr habt alle 15 Agenten gefunden, im Sudden Death.
           *[other] { $spare ->
                [0] Ihr habt alle 15 Agenten gefunden, im letzten Zug.
                [one] Ihr habt alle 15 Agenten gefunden und noch einen Zug übrig.
               *[other] Ihr habt alle 15 Agenten gefunden und noch { $spare } Züge übrig.
            }
        }
        [assassin] Ihr seid auf einen Attentäter gestoßen.
        [missed] Ein Fehler im Sudden Death, und es ist aus.
        [resigned] Ihr habt aufgegeben.
        [archived] 90 Tage ohne Zug, darum ist das Spiel archiviert.
       *[stopped] Das Spiel wurde abgebrochen und gilt als verloren.
    }
rules-duet =
    <b>So geht Duett</b>
    Zwei Seiten finden gemeinsam 15 Agenten, in neun Zügen (/settings turns). Jede sieht ihre eigene Seite des Schlüssels: neun Agenten, drei Attentäter und 13 Passanten. Drei Agenten stehen auf beiden Seiten. Von deinen drei Attentätern ist einer drüben ein Agent und einer auch dort ein Attentäter.

    <b>Ein Zug.</b> Eine beliebige Seite gibt den ersten Hinweis, dann wechselt ihr euch ab. Ein Hinweis ist ein Wort und eine Zahl: <b>Ozean 2</b>. Die andere Seite rät mindestens einmal, und es zählt nur die Schlüsselseite, von der der Hinweis kam.
    • Ein Agent: für beide gefunden. Rate weiter, so lange du willst.
    • Ein Passant: Der Zug endet. Die andere Seite kann das Wort noch raten.
    • Ein Attentäter: Ihr verliert sofort.
    Sind alle deine Agenten gefunden, gibt nur noch die andere Seite Hinweise.

    <b>Hinweise.</b> Kein Wort, das auf dem Tisch liegt, auch keine Form, keine Zusammensetzung und kein Teil davon. Schick Hinweise privat: Ein verbotener, den die anderen gehört haben, kostet einen Zug.

    <b>Sudden Death.</b> Sind die Züge verbraucht, ratet ihr beide ohne Hinweise weiter, und beim ersten Fehler ist es aus.

    <b>Punkte.</b> Ein Sieg bringt 2 Punkte und einen weiteren für jeden übrigen Zug. Im Sudden Death bringt er 1 Punkt. Verlieren, Aufgeben oder Abbrechen bringt 0.
button-rules-of = { $mode ->
        [duet] Duett-Regeln
       *[other] Die anderen Modi
    }
usage-rules = „{ $word }“ kenne ich nicht. Probier /rules oder /rules duet.
button-side = { $team ->
        [red] Rote Seite
       *[blue] Blaue Seite
    }
button-solo-duet = Duett: Rollen im Wechsel
illegal-other-sides-move = Die andere Seite ist dran. Ich sage dir Bescheid, wenn du dran bist.
illegal-yours-to-guess = { $service ->
        [page] Du bist mit Raten dran, nicht mit einem Hinweis. Tippe auf ein Wort, dann auf Aufdecken.
       *[chat] Du bist mit Raten dran, nicht mit einem Hinweis. Schick ein Wort vom Spielfeld oder /guess und mehrere. /pass beendet den Zug.
    }
illegal-yours-to-give = Du bist mit einem Hinweis dran, nicht mit Raten. Schick ein Wort und eine Zahl, etwa „Ozean 2“.
illegal-already-missed = Deine Seite hat { $word } schon versucht, und es war ein Passant. Nimm ein anderes Wort.
illegal-sudden-death = { $service ->
        [page] Im Sudden Death gibt es keinen Zug zu beenden. Rate weiter oder gib auf.
       *[chat] Im Sudden Death gibt es keinen Zug zu beenden. Rate weiter oder gib mit /resign auf.
    }
illegal-side-empty = { $service ->
        [page] Duett braucht auf jeder Seite jemanden. Warte auf Verstärkung oder gib mir den Platz.
       *[chat] Duett braucht auf jeder Seite jemanden. Jemand kann mit /join einsteigen, oder du holst mich mit /addbot dazu.
    }
settings-turns = Züge: Ein neues Duett hat <b>{ $value } Züge</b>
setting-name-turns = Züge
button-turns = { $buttons ->
        [yes] { $turns }
       *[no] Duett in { $turns }
    }
setting-turns = Ein Duett hat { $fewest } bis { $most } Züge, etwa /settings turns 10.

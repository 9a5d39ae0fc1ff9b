## Practice

practice-title = Training als { $role ->
        [spymaster] Chef
       *[operative] Ermittler
    }{ $level ->
        [none] {""}
       *[other] , { level-name }
    }
match-title = Match gegen die KI, als { $role ->
        [spymaster] Chef
       *[operative] Ermittler
    }
level-name = { $level ->
        [easy] leicht
        [normal] normal
        [hard] schwer
       *[random] Zufallsfeld
    }
solo-which = <b>Training.</b> Wir zwei sind ein Team. Finden wir unsere neun Agenten, bevor der Gegner seine acht abgedeckt hat, gibt es einen Punkt für jeden, der ihm noch bleibt. Welchen Platz nimmst du?
solo-resumed = { $service ->
        [page] Dieses Spiel läuft noch. Aufgeben zählt als Niederlage.
       *[chat] Dieses Spiel läuft noch. Mit /resign gibst du auf, das zählt als Niederlage.
    }
solo-in-the-way = Bei dir läuft noch ein Spiel: { $title }. Spiel es erst zu Ende oder gib es auf, was als Niederlage zählt.
setting-of-groups = Diese Einstellung gibt es nur in Gruppen. /settings zeigt, was hier geht.
key-yours = { $label } (deine)
play-in-private = Das spielt man allein. Schick mir privat { $command }.
not-in-solo = { $service ->
        [page] Im Solospiel muss niemand auf andere warten. Es bleibt liegen, bis du zurück bist oder aufgibst.
       *[chat] Im Solospiel muss niemand auf andere warten. Es bleibt liegen, bis du zurück bist oder mit /resign aufgibst.
    }
usage-solo = „{ $word }“ kenne ich nicht. Probier /solo duet, /solo classic, /solo spymaster oder /solo operative. Die Stufen sind easy, normal, hard und random, und ein Kürzel wie en oder de wählt die Wörter.
par-now = ⛳ Zug { $turn }, Par { $par }
par = ⛳ Par war { $par }.
par-result = ⛳ Geschafft in Zug { $turns }: { $over ->
        [0] { $under ->
            [0] genau <b>Par</b> ({ $par }).
           *[other] <b>{ $under } unter Par</b> ({ $par })!
        }
       *[other] <b>{ $over } über Par</b> ({ $par }).
    }
no-levels-here = Stufen gibt es bei /solo operative und /solo spymaster. /solo duet und /solo classic legen ein Zufallsfeld aus.
button-solo = { $role ->
        [spymaster] Ich gebe Hinweise
       *[operative] Ich rate
    }
button-solo-match = Match gegen ein KI-Team
button-level = { $level ->
        [easy] Leicht
        [normal] Normal
        [hard] Schwer
       *[random] Zufall
    }
button-practice = Training
button-learn = Spielend lernen
button-in-private = Privat spielen
button-carry-on = Weiterspielen
button-give-up = Aufgeben und neu starten
button-again = Noch mal
menu-solo = Mit der KI trainieren

## The daily board

daily-title = { $role ->
        [spymaster] Chef-Tagesrätsel
       *[other] Tagesrätsel
    }, { $day }
daily-unranked = ungewertet
daily-done = Das heutige Tagesrätsel hast du gespielt. Noch { $time } bis zum nächsten. Hier ist dein Ergebnis zum Weiterleiten:
daily-done-earlier = Dieses Tagesrätsel hast du schon gespielt. Hier ist dein Ergebnis zum Weiterleiten:
daily-once = { $service ->
        [page] Für jedes Tagesrätsel gibt es nur einen Anlauf. Ein Training, bei dem du rätst, ist ganz ähnlich.
       *[chat] Für jedes Tagesrätsel gibt es nur einen Anlauf. /solo operative legt ein ähnliches aus.
    }
daily-one-word = Im Chef-Tagesrätsel ist ein Hinweis ein Wort oder ein bekannter Name. Ich lese da zwei.
daily-ahead = Der Tag kommt erst noch. Du kannst das heutige Tagesrätsel spielen und die der letzten { $most } Tage.
daily-long-ago = Das ist zu lange her. Spielen kannst du die Tagesrätsel der letzten { $most } Tage.
daily-field = 👥 Bisher { $count ->
        [one] eine weitere Person
       *[other] { $count } weitere Personen
    }: { $won ->
        [one] 1 Sieg
       *[other] { $won } Siege
    }, im Schnitt { NUMBER($mean, minimumFractionDigits: 1) } Punkte.{ $beaten ->
        [0] {""}
       *[other] {" "}Du warst besser als { $beaten } davon.
    }
daily-first = { $service ->
        [page] Vor dir hat noch niemand das heutige Tagesrätsel beendet. Schau später, wie es bei den anderen lief.
       *[chat] Vor dir hat noch niemand das heutige Tagesrätsel beendet. /daily{ $role ->
            [spymaster] {" "}spymaster
           *[other] {""}
        } zeigt später, wie es bei den anderen lief.
    }
daily-share = 🕵️ { $role ->
        [spymaster] Codenames-Chef-Tagesrätsel
       *[other] Codenames-Tagesrätsel
    }, { $day } ({ $language }){ $ranked ->
        [yes] {""}
       *[no] , nachgespielt
    }
daily-share-score = { $score ->
        [0] Verloren
        [one] 1 Punkt
       *[other] { $score } Punkte
    } in { $turns } { $turns ->
        [one] Zug
       *[other] Zügen
    }{ $par ->
        [none] {""}
       *[other] {" "}(Par { $par })
    }{ $streak ->
        [0] {""}
       *[other] {" "}· 🔥 { $streak }
    }
daily-friend = <b>{ $name }</b> · { $score }
daily-friend-clue = { $clue } { $circles } { $words }
daily-no-friends = Aus deinen Gruppen und Spielen hat noch niemand dieses Tagesrätsel beendet. Die Hinweise der anderen erscheinen später hier.
daily-nudge = 🕵️ Das Tagesrätsel wartet.
daily-nudge-on = Ich stupse dich jeden Tag etwa um diese Zeit an, falls du noch nicht gespielt hast. /daily off stellt das ab.
daily-nudge-off = Keine Stupser mehr. /daily on holt sie zurück.
usage-daily = „{ $word }“ kenne ich nicht. Probier /daily, /daily spymaster, /daily yesterday oder ein Datum wie { $example }. Ein Kürzel wie en oder de wählt die Wörter. Mit /daily on stupse ich dich täglich an.
button-daily = Tagesrätsel
button-spymaster-daily = Chef-Tagesrätsel
button-friends-clues = Hinweise anderer
button-nudge = Täglich anstupsen
button-no-nudge = Keine Stupser
menu-daily = Das Tagesrätsel, für alle dasselbe

## The campaign

campaign-title = <b>{ campaign-name }</b> · ★ { $stars } von { $most }
campaign-how = { $buttons ->
        [yes] Für eine andere Mission tippe auf ihre Nummer.
       *[no] Für eine andere Mission schick ihre Nummer, etwa /campaign 2.
    } Jeder neue Anlauf hat ein neues Spielfeld, und dein bestes Ergebnis bleibt.
mission = <b>Mission { $number }: { $title }</b>
a-mission = <b>Eine Mission</b>
mission-role = { $role ->
        [spymaster] • Du gibst die Hinweise, ich rate.
       *[operative] • Ich gebe die Hinweise, du rätst.
    }
mission-turn = Zug <b>{ $turn } von { $most }</b>
mission-stars = <b>{ $stars }</b>{ $hinted ->
        [yes] {" "}(mit Tipp)
       *[no] {""}
    }
mission-locked = { $service ->
        [page] Die Mission gehört zum Kapitel „{ $title }“, das sich ab { $needed } Sternen öffnet. Du hast { $have }. Hol dir mehr in den offenen Missionen.
       *[chat] Die Mission gehört zum Kapitel „{ $title }“, das sich ab { $needed } Sternen öffnet. Du hast { $have }. /campaign zeigt, wo es mehr gibt.
    }
no-such-mission = { $service ->
        [page] Die Missionen gehen von 1 bis { $last }.
       *[chat] Die Missionen gehen von 1 bis { $last }. /campaign zeigt, welche offen sind und was die übrigen öffnet.
    }
usage-campaign = „{ $word }“ kenne ich nicht. Probier /campaign für die Karte oder /campaign 3 für eine Mission. Sterne öffnen die späteren.
chapter-opened = 🔓 Ein neues Kapitel ist offen: <b>{ $title }</b>
map-lock = Ab ★ { $stars }
rule-cards = • { $ours } Agenten zu finden, der Gegner hat { $theirs }. { $assassins ->
        [0] Kein Attentäter.
        [one] Ein Attentäter.
       *[other] <b>{ $assassins } Attentäter.</b>
    }
rule-match = • Ein volles Match: Auch ein gegnerisches Team macht seine Züge.
rule-puzzle = • Meine Hinweise sind um die Ecke gedacht: Redensarten, zusammengesetzte Wörter, Teekesselchen.
rule-turns = • Du hast <b>{ $count ->
        [one] einen Zug
       *[other] { $count } Züge
    }</b>.
rule-score = • Gewinne mit <b>mindestens { $count }</b> übrigen gegnerischen Agenten.
rule-covers = • Der Gegner deckt pro Zug <b>{ $count } Agenten</b> ab.
rule-number = • Jeder Hinweis gilt für <b>mindestens { $count }</b> oder für alle übrigen.
rule-no-misses = • <b>Ein Fehler</b>, und die Mission ist verloren.
goal-win = { $stars } Sieg
goal = { $stars } { $score }+ gegnerische Agenten übrig{ $misses ->
        [none] {""}
        [0] , ohne Fehler
        [one] , höchstens ein Fehler
       *[other] , höchstens { $misses } Fehler
    }
goal-best = Dein Rekord: { $stars }
illegal-number-too-low = { $service ->
        [page] Die Zahl ist für diese Mission zu klein. Die Regeln stehen über dem Spielfeld.
       *[chat] Die Zahl ist für diese Mission zu klein. /board zeigt, was verlangt ist.
    }
illegal-open-with-zero = Diese Mission beginnt mit einem Hinweis für 0: ein Wort, das zu keinem deiner Agenten passt, und dann 0.
illegal-open-unlimited = Diese Mission beginnt mit einem unbegrenzten Hinweis: ein Wort, das zu deinen Agenten passt, und dann „unbegrenzt“.
button-play = ▶ { $title }
button-start-mission = Mission starten
button-map = Karte
menu-campaign = Dreißig Missionen mit der KI

## Coaching, in the first missions

tip-first-guess = 💡 Mein Hinweis ist ein Wort und eine Zahl. Die Zahl sagt, wie viele unserer Agenten zum Wort passen. Nimm den, bei dem du am sichersten bist.
tip-go-on = 💡 Einer von uns! Mein Hinweis passt zu noch mehr, also weiter. Für drei Sterne brauchst du jedes Wort, das ich meine, und kein falsches.
tip-all-found = 💡 Das waren alle Wörter, die ich meinte, also beende den Zug. Einmal extra darfst du immer raten, aber jetzt wäre es ein Schuss ins Blaue.
tip-extra-guess = 💡 Mehr war mit diesem Hinweis nicht gemeint, aber von einem früheren liegt noch ein Wort da. Dafür ist dein Extraversuch.
tip-covered = 💡 Nach jedem Zug deckt der Gegner einen seiner Agenten ab. Die am Ende übrigen sind deine Punkte. Par ist die Zahl der Züge, die du brauchst, wenn du alles findest, was ich meine.
tip-missed = 💡 Ein Fehler beendet den Zug. Liegt noch ein Wort da, das ich meinte, merk dir den Hinweis für deinen Extraversuch.
tip-first-clue = 💡 Such zwei deiner Wörter, die etwas gemeinsam haben. Nenn es mit einem Wort, das nicht auf dem Spielfeld liegt, und häng die Zahl 2 an.
tip-next-clue = 💡 Prüf deinen Hinweis vor dem Senden an den anderen Wörtern: Ich nehme, was am besten passt. Für einen Einzelgänger ist auch ein Hinweis für 1 in Ordnung.
tip-misread = 💡 Falsches Wort, tut mir leid. Ich merke mir deinen Hinweis und finde das richtige vielleicht mit meinem Extraversuch.
tip-zero = 💡 Die Zahl 0 heißt „dazu passt keiner von uns“, und es darf beliebig oft geraten werden. { $giving ->
        [yes] Nenn, was die anderen Wörter gemeinsam haben.
       *[no] Geh also danach, was der Hinweis ausschließt: Du kannst alle in diesem Zug finden.
    }
tip-unlimited = 💡 Bei „unbegrenzt“ bleibt die Anzahl geheim, und es darf beliebig oft geraten werden. { $giving ->
        [yes] Nenn, was deine Wörter gemeinsam haben, und häng <b>unbegrenzt</b> an.
       *[no] Rate also, solange Wörter passen.
    }

## Hints and the debrief

hint = 💡 { $text } { $mission ->
        [yes] Mit einem Tipp bringt dieser Anlauf höchstens einen Stern.
       *[no] Jeder Tipp kostet einen Punkt.
    }
hint-word = Ein Wort, das ich meinte, ist <b>{ $word }</b>.
hint-pass = Du hast alle Wörter gefunden, die ich meinte, also beende den Zug.
hint-gamble = Du hast alle Wörter gefunden, die ich meinte, aber das ist der letzte Zug, also trau dich.
hint-clue = Ich würde <b>{ $clue }</b> sagen.
hint-not-here = { $service ->
        [page] Tipps gibt es im Training und in Missionen. Nach jedem Spiel zeigt die Analyse, was ich mir gedacht habe.
       *[chat] Tipps gibt es im Training und in Missionen. Nach jedem Spiel zeigt /debrief, was ich mir gedacht habe.
    }
hint-too-late = Das Spiel ging weiter, bevor mein Tipp fertig war, also kostet er dich nichts.
debrief-title = <b>Die Analyse</b>
debrief-clue = { dot } <b>{ $clue }</b>, von { $name }
debrief-meant = { $zero ->
        [yes] Ich meinte: alles, nur das nicht.
       *[no] Ich meinte { $words }.
    }
debrief-they-meant = 🎯 { $name } meinte { $words }.
debrief-read = Meine Reihenfolge: { $words }.
debrief-unread = Diesen Hinweis konnte ich nicht deuten.
debrief-better = 💡 Ich hätte <b>{ $clue }</b> versucht, für { $words }.
debrief-too-soon = Die Analyse zeigt den Schlüssel, darum kommt sie erst nach dem Spiel.
button-debrief = Analyse
menu-hint = Ein Tipp für Training oder Mission
menu-debrief = Wie die KI das letzte Spiel sah
menu-pair = Eure Bilanz zu zweit
menu-past = Beendete Spiele und ihre Replays
menu-nudge = Anstupsen, wer dran ist
menu-say = Den anderen etwas sagen
menu-undo = Deinen Hinweis zurücknehmen

## Numbered choices, where there are no buttons

choices = { $private ->
        [yes] Schick eine Zahl:
       *[no] Oder schick:
    }
choice = { $private ->
        [yes] <b>{ $number }.</b>
       *[no] <b>/{ $number }</b>
    } { $label }
no-such-choice = Wähl eine Zahl von 1 bis { $last }.
no-such-menu = Zahlen gelten nur für meine letzte Auswahlliste. /help zeigt, was du tun kannst.

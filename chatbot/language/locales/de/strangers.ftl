## Finding a stranger, blocking, reporting and bans

find-waiting = 🔎 Ich suche jemanden für <b>{ $mode }</b> ({ $language }). Es geht los, sobald jemand dasselbe möchte. Ich suche einen Tag lang.
find-delayed = Du hast mehrere Spiele mit Fremden nicht zu Ende gespielt, darum warte ich { $time }, bevor ich suche. Beendete Spiele verkürzen das.
find-as = Dein Gegenüber sieht den Namen <b>{ $name }</b> und sonst nichts von dir.{ $service ->
        [page] {""}
       *[chat] {" "}/find as NAME ändert ihn.
    }
find-count = Außer dir warten in dieser Sprache: { $coop } auf Koop, { $duet } auf Duett.
find-met = 🤝 Ich habe jemanden für dich gefunden: <b>{ $name }</b>.{ $strangers ->
        [yes] {" "}Im Chat gibt es nur Reaktionen, bis ihr beide /talk on schickt. Für alle Fälle gibt es /block und /report.
       *[no] {""}
    }
find-withdrawn = { $was ->
        [yes] Ich suche nicht mehr.
       *[no] Du hast auf niemanden gewartet. /find sucht jemanden für dich.
    }
find-lapsed = Einen Tag lang wollte niemand dieses Spiel, darum suche ich nicht mehr.
find-too-many = Bei dir laufen { $most } Spiele mit Fremden. Spiel erst eins zu Ende.
find-other-name = { $why } So wählst du den Namen, den Fremde sehen: /find as Robin
usage-find = „{ $word }“ kenne ich nicht. Probier /find, /find coop oder /find duet, mit einer Sprache wie de. /find off beendet die Suche.
button-ai-meanwhile = Solange mit der KI spielen
button-stop-waiting = Suche beenden
button-wait-again = Noch einen Tag suchen
push-found = Ich habe jemanden für dich gefunden.
name-obscene = Fremde würden diesen Namen sehen, und er könnte anstößig wirken.
name-poses = Mit diesem Namen könnte man dich für den Betreiber oder den Bot halten.
name-taken = Der Name ist vergeben oder ähnelt einem vergebenen.
not-for-strangers = Das gebe ich unter Fremden nicht weiter, denn es könnte anstößig wirken. Wähl andere Worte.
talk-strangers = Unter Fremden gibt es nur Reaktionen, bis beide den Chat einschalten.{ $service ->
        [page] {""}
       *[chat] {" "}Das geht mit /talk on.
    }
talk-no-stranger = Das ist für Spiele mit Fremden. Hier ist der Chat schon an.
talk-turned = { $on ->
        [yes] Du hast den Chat eingeschaltet. Er ist offen, sobald ihr das beide getan habt, und /talk off beendet ihn.
       *[no] Der Chat ist aus, nur Reaktionen kommen durch.
    }
talk-turned-on = 💬 <b>{ $name }</b> hat den Chat eingeschaltet.{ $service ->
        [page] {""}
       *[chat] {" "}Ihr könnt schreiben, wenn er auch bei dir an ist: /talk on
    }
usage-talk = „{ $word }“ kenne ich nicht. Probier /talk on oder /talk off. /say schickt eine Nachricht.
blocked = Du hast { $name } blockiert. Die Person erfährt es nicht, und keine Einladung, kein Chat und keine Suche bringt euch wieder zusammen.{ $left ->
        [yes] {" "}Eure gemeinsamen Spiele hast du verlassen.
       *[no] {""}
    }
unblocked = { $name } ist nicht mehr blockiert.
reported = Ich habe { $name } dem Betreiber gemeldet, mit den Hinweisen und dem Chat eures letzten Spiels. Die Person erfährt es nicht.{ $blocked ->
        [yes] {""}
       *[no] {" "}Du kannst sie auch blockieren.
    }
whom = { $verb ->
        [block] Wen soll ich blockieren?
        [unblock] Wen soll ich freigeben?
       *[report] Wen soll ich melden?
    }
whom-nobody = { $verb ->
        [unblock] Du hast niemanden blockiert.
       *[other] Das geht bei Leuten, mit denen du gespielt hast, und da gibt es noch niemanden.
    }
button-defence = { $verb ->
        [block] Blockieren
        [unblock] Freigeben
       *[report] Melden
    }
not-a-partner = Diese Person hat ihr Konto gelöscht oder nicht mit dir gespielt.
not-blocked = Diese Person ist nicht blockiert.
block-too-many = Du kannst { $most } Personen blockieren. Gib erst eine frei.
report-too-often = Du kannst { $most } Meldungen pro Tag machen. Fürs Blockieren gilt das Limit nicht.
invite-declined-today = { $name } hat deine letzte Einladung nicht angenommen. Nach einem Tag kannst du wieder fragen.
banned = Der Betreiber hat dich hier gesperrt. { $service ->
        [page] Deine Daten kannst du weiterhin herunterladen oder löschen.
       *[chat] /mydata und /forgetme gehen weiterhin.
    }
topic-strangers = Mit Fremden
about-find = /find – mit Fremden spielen
about-talk = /talk on – mehr als Reaktionen, wenn beide wollen
about-block = /block – von jemandem nie wieder hören
about-unblock = /unblock – das rückgängig machen
about-report = /report – jemanden dem Betreiber melden
menu-find = Mit Fremden spielen
menu-block = Jemanden blockieren
menu-report = Jemanden dem Betreiber melden
page-find = Jemanden finden
page-find-link = { $waiting ->
        [yes] 🔎 Suche läuft…
       *[no] Niemand hat Zeit? Finde jemanden{ $count ->
            [0] {""}
            [one] {" "}(1 wartet)
           *[other] {" "}({ $count } warten)
        }
    }
page-about-find = Spiel mit einer fremden Person, die dasselbe Spiel möchte. Sie sieht den Namen unten und sonst nichts von dir.
page-turn-talk = { $on ->
        [yes] Chat ausschalten
       *[no] Chat einschalten
    }
page-partners = Blockieren oder melden
page-about-partners = Mit wem du zuletzt gespielt und wen du blockiert hast. Niemand erfährt, was du hier tust.
page-no-partners = Du hast noch mit niemandem gespielt.
page-confirm-defence = { $verb ->
        [block] { $name } blockieren? Du verlässt eure gemeinsamen Spiele auf Einladung.
       *[report] { $name } melden? Der Betreiber bekommt die Hinweise und den Chat eures letzten Spiels.
    }

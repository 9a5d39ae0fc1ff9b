## Table talk

talk-line = 💬 <b>{ $name }:</b> { $text }
reaction = { $reaction ->
        [hello] Hallo!
        [clap] Gut gespielt!
        [phew] Puh!
        [love] Das macht Spaß
       *[later] Bis gleich
    }
talk-how = Schick /say und einen Satz, oder eine Reaktion. Das weckt niemanden.
talk-sent = Weitergegeben an { $names }.
talk-the-table = die Runde
talk-offer = Soll ich das an { $names } weitergeben?
    „{ $text }“
button-pass-on = Weitergeben
button-help = Hilfe
button-say = 💬 Chat
talk-not-here = Das ist für Spiele auf Einladung. Bei einem Gruppenspiel redet ihr einfach in der Gruppe.
talk-not-yet = Das Spiel hat noch nicht begonnen. Chat und Stupser gibt es, sobald die Wörter ausliegen.
talk-is-over = Das Spiel ist seit über 30 Tagen vorbei, und sein Chat ist gelöscht.
talk-key-holder = Du kennst den Schlüssel eines laufenden Spiels. Bis es vorbei ist, gibst du Hinweise und schickst Reaktionen, sonst nichts.
talk-too-fast = Das ist viel auf einmal. Warte { $time } und versuch es dann noch mal.
talk-empty = Da steht nichts, was ich weitergeben könnte.
page-talk = Chat
page-say = Sag etwas
page-no-talk = Noch hat niemand etwas gesagt. Der Chat weckt niemanden.

## Nudges

button-nudge-them = 👋 Anstupsen
nudged = ⏰ Keine Eile, aber { $name } freut sich auf deinen Zug.
nudge-sent = Ich habe { $names } sanft angestupst.
nudge-nobody = Du wartest gerade auf niemanden.
nudge-again = Für diesen Zug gab es schon einen Stupser. Ab jetzt übernehme ich das Erinnern.
nudge-asleep = { $name } möchte gerade Ruhe haben. Ich schicke danach eine Erinnerung.
nudge-unreachable = Ich kann { $name } nicht benachrichtigen. Das Spiel wartet bis zum nächsten Reinschauen.
push-nudge = ⏰ Keine Eile, aber jemand freut sich auf deinen Zug.

## Marks against a word

marked-against = 🚫 Nicht { $word }, sagst du.
not-what = Tippe erst auf ein Wort und dann auf 🚫, um deinem Team „das nicht“ zu sagen.
page-not-this = Das nicht
page-doubted-by = „das nicht“ von { $names }

## Taking a clue back

button-undo = ↩ Zurücknehmen
clue-taken-back = ↩ { $name } hat den Hinweis zurückgenommen.
clue-changed = ✏️ { $name } hat den Hinweis geändert.
illegal-no-clue-of-yours = Von dir liegt kein Hinweis auf dem Tisch, den du zurücknehmen könntest. Geraten ist geraten, und auch ein ungültiger Hinweis bleibt.
illegal-clue-in-use = Zu diesem Hinweis gab es schon eine Markierung, einen Versuch oder eine Anfechtung, also bleibt er so.
illegal-clue-was-read = Die KI hat den Hinweis schon gelesen, also bleibt er so.
illegal-taken-back-already = Du kannst pro Zug einen Hinweis zurücknehmen, und das hast du schon.

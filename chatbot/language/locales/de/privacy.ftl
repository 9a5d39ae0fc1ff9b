slow-down = Das ist mehr, als ich schaffe, darum überspringe ich einige deiner Nachrichten. Warte eine Minute und schau mit /board nach.
privacy =
    <b>Was ich speichere</b>
    • Deine Konto-ID bei diesem Dienst, deinen Vornamen, den Anfangsbuchstaben deines Nachnamens und deinen Benutzernamen, falls du einen hast.
    • Deine Sprache, Zeitzone, Ruhezeiten und anderen Einstellungen sowie Wortlisten, die du geschickt hast.
    • Das Ergebnis jedes beendeten Spiels, für die Ranglisten, und seinen Verlauf: das Spielfeld und jeden Zug mit Person und Uhrzeit. Der Verlauf bleibt so lange wie das Ergebnis.
    • Wen du über /find getroffen und wen du blockiert hast. Bei einer Meldung bleiben Hinweise und Chat eines Spiels 30 Tage für den Betreiber gespeichert, auch nach /forgetme. Bei einem Treffen mit Fremden, einer Blockierung oder einer Sperre bleibt ein Hash des Kontos.
    • ID, Titel und Einstellungen einer Gruppe.
    Ich speichere keine Telefonnummer und keine Unterhaltungen: nur Befehle, Hinweise und Rateversuche, bis 30 Tage nach einem Spiel, was du an dessen Tisch gesagt hast, und eine Stunde lang einen Satz, den ich weiterzugeben anbiete. Außer deinen Gruppen und Mitspielenden sieht niemand deine Ergebnisse, solange du nicht /public wählst. Deine Hinweise im Chef-Tagesrätsel sehen sie, sobald sie es selbst beendet haben. Wer diesen Bot betreibt, kann lesen, was ich speichere.
    /mydata schickt dir eine Kopie deiner Daten.
    /forgetme löscht dich und deine Solospiele. Ein Spiel auf Einladung wird gelöscht, sobald alle Beteiligten gelöscht sind. In Gruppenspielen wirst du zu „Jemand“. Der Fairness halber zeigt ein gesalzener Hash deiner ID, dass du in einem laufenden Spiel warst oder das heutige Tagesrätsel gesehen hast, bis das Spiel oder der Tag vorbei ist.
privacy-model = Die KI nutzt hier das Sprachmodell { $model }. Wenn sie rät, schicke ich dem Modell deinen Hinweis, seine Zahl und die noch nicht abgedeckten Wörter des Spielfelds. Ich schicke auch einzelne Karten, die die KI nicht kennt, und speichere die Antworten. Es bekommt nie einen Schlüssel oder eine Seite davon, deinen Namen oder eine ID, und nichts aus einem Tagesrätsel.
contact = So erreichst du den Betreiber: { $contact }
mydata = Hier ist, was ich über dich speichere, als JSON. Ein laufendes Spiel steht ohne seinen Schlüssel darin.
mydata-more = Das ist Teil { $part } von { $parts }. Für ältere Spiele: /mydata { $next }
mydata-too-often = Du hast deine Daten gerade mehrmals heruntergeladen. Warte { $time } und versuch es dann noch mal.
usage-mydata = „{ $word }“ kenne ich nicht. Probier /mydata, oder /mydata 2 für ältere Spiele.
confirm-forget = Das löscht deinen Namen, deine Einstellungen, Solospiele, Sterne und Serien endgültig, und du verlässt deine laufenden Spiele. In den Ergebnissen deiner Gruppen wirst du zu „Jemand“. Zum Bestätigen: /forgetme yes
forgotten = Erledigt: Ich habe dich vergessen. Schreibst du mir wieder, fängst du von vorn an.
button-forget = Ja, lösch mich
menu-privacy = Was ich speichere und wie du es löschst

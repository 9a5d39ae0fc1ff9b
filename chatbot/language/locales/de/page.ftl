## The board in a browser

button-open-board = Spielfeld öffnen
app-link = Dieser Link meldet dich in einem Browser an. Er gilt einmal und nur zehn Minuten, also gib ihn nicht weiter. /app off meldet dich überall ab.
app-off = Du bist überall abgemeldet. /app meldet dich wieder an.
app-not-on = Mein Betreiber hat das Spielfeld im Browser nicht freigeschaltet. Das ganze Spiel geht auch hier im Chat.
app-sent = dein Link zum Spielfeld liegt in unserem privaten Chat.
app-in-group = Alle öffnen das Spielfeld unter eigenem Namen. Privat gibt dir /app einen Link für jeden Browser.
usage-app = „{ $word }“ kenne ich nicht. Probier /app oder /app off.
page-loading = Codenames wird geöffnet…
page-needs-script = Diese Seite braucht JavaScript. Das ganze Spiel geht auch im Chat.
page-offline = Die Verbindung ist weg. Ich verbinde neu…
page-no-link = Du bist nicht angemeldet. Öffne hier einen Anmeldelink. Du findest einen in den Einstellungen auf einem deiner anderen Geräte. Spielst du im Chat mit dem Bot, bekommst du ihn auch privat mit /app.
page-link-ended = Dieser Link funktioniert nicht mehr: Er gilt nur einmal und nur zehn Minuten. Hol dir an derselben Stelle einen neuen.
page-bad-launch = Telegram hat nicht bestätigt, wer du bist. Schließ das hier und öffne das Spielfeld noch mal aus dem Chat.
page-old-launch = Das hier ist schon zu lange offen. Schließ es und öffne es noch mal aus dem Chat.
page-no-seat = Du hast in diesem Spiel keinen Platz oder hast es verlassen. Bitte die anderen um den Einladungslink.
page-lobby = { $two ->
        [yes] Schick jemandem diesen Link. Sobald ihr zu zweit seid, geht es los.
       *[no] Lade die anderen ein, wählt eure Plätze und startet.
    }
page-too-many = Du hast zu viele dieser Seiten offen. Schließ eine und lade diese neu.
page-slow-down = Das geht mir zu schnell. Warte ein paar Sekunden und versuch es noch mal.
page-too-large = Das ist mir zu lang.
page-unreadable = Diese Anfrage kann ich nicht lesen. Lade die Seite neu.
page-foreign = Diese Anfrage kam von einer anderen Website, darum habe ich nichts getan.
page-no-answer = Dein Zug ist gespeichert, aber noch nicht verarbeitet.
page-stale = Das Spielfeld hat sich kurz vorher geändert, darum zählte das nicht.
page-board = Spielfeld
page-history = Verlauf
page-table = Teams und mehr
page-close = Schließen
page-reader = Angemeldet als { $name }
page-sign-out = Abmelden
page-yes = Ja
page-no = Nein
page-hide-key = Schlüssel aus
page-show-key = Schlüssel an
page-clue = Hinweis
page-clue-example = Ozean 2
page-send = Senden
page-ask = Erst fragen
page-allowed = Der Schiri erlaubt es.
page-reveal = { $word } aufdecken
page-rejoin = Zurück auf meinen Platz
page-to-rematch = Zur Revanche
page-next-mission = Nächste Mission
page-covered = abgedeckt
page-marked-by = markiert von { $names }
page-for-side = { $what } für { $names }
page-confirm-cover = { $word } abdecken?
page-kick = { $name } entfernen…
page-snooze = In 1 Stunde erinnern
page-confirm-kick = { $name } aus dem Spiel nehmen?
page-word-owed = Noch ein Versuch: Von einem früheren Hinweis ist ein Wort offen.
page-seat-empty = Der Platz, der dran wäre, ist leer. Auswege findest du unter „Teams und mehr“.
page-bot-stuck = 🤖 Mir fällt kein Zug ein. Ich versuche es weiter.
page-dispute = { $phase ->
        [approval] Ein Hinweis braucht Zustimmung.
        [challenge] Der Hinweis wird angefochten.
       *[penalty] Der Hinweis war ungültig.
    }
page-two-sides = ★ Agent und ✖ Attentäter, auf der Seite von { $red } (◆) und von { $blue } (●).
page-state = { $state ->
        [yours] du bist dran
        [lobby] nicht begonnen
       *[theirs] wartet
    }
page-identity = { $look ->
        [red] roter Agent
        [blue] blauer Agent
        [agent] Agent
        [assassin] Attentäter
       *[bystander] Passant
    }
page-agents = { $team ->
        [red] Übrige rote Agenten
        [blue] Übrige blaue Agenten
       *[none] Übrige Agenten
    }: { $count }
page-doubtful = { $clashes ->
        [yes] Er ist vielleicht zu nah an { $word }.{" "}
       *[no] {""}
    }{ $judged ->
        [yes] Der andere Geheimdienstchef wird erst gefragt.
       *[no] Wenn du ihn sendest, gilt er.
    }
page-prompt = { $phase ->
        [guess] <b>Du rätst.</b> Tippe auf ein Wort, dann auf Aufdecken.
        [cover] <b>Du bist dran.</b> Tippe auf den Agenten, den der Gegner abdeckt.
        [approval] <b>Du entscheidest.</b> Darf der andere Geheimdienstchef <b>{ $clue }</b> sagen?
        [challenge] <b>Dein Hinweis wird angefochten.</b> Gibst du nach, endet dein Zug.
        [penalty] <b>Der gegnerische Hinweis war ungültig.</b> Tippe einen deiner Agenten an, um ihn abzudecken, und gib dann deinen Hinweis.
       *[clue] <b>Dein Hinweis:</b> ein Wort und eine Zahl.{ $alone ->
            [yes] {""}
           *[no] {" "}Tippe die gemeinten Wörter an, für die Auflösung.
        }
    }
page-key-first = <b>Du bist dran:</b> Deck ein Wort ab. Lass dir erst den Schlüssel zeigen.
page-confirm = { $verb ->
        [hint] Einen Tipp holen? Im Training kostet er einen Punkt, und eine Mission bringt dann höchstens einen Stern.
        [skip] Den Zug deines Teams überspringen?
        [takeover] Geheimdienstchef werden? Du siehst den Schlüssel und rätst in diesem Spiel nicht mehr.
        [resign] Aufgeben? Das zählt als Niederlage.
        [leave] Deinen Platz in diesem Spiel räumen?
       *[stop] Dieses Spiel für alle beenden?{ $rated ->
            [yes] {" "}Das kann in der Wertung als Niederlage zählen.
           *[no] {""}
        }
    }

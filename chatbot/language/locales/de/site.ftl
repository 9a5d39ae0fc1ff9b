## The site's screens other than the board

page-name = Codenames
page-pitch = Ein Wort, eine Zahl und jemand, der weiß, was du meinst. Spiel in deinem Tempo.
page-preview-invitation = Komm, spiel Codenames mit mir.
page-too-old = Dieser Browser ist zu alt für diese Seite. Sie braucht Safari 16 oder Chrome oder Firefox ab 2024.
page-not-found = Unter dieser Adresse gibt es nichts.
page-home = Startseite{ $count ->
        [0] {""}
        [one] , wo ein Spiel auf dich wartet
       *[other] , wo { $count } Spiele auf dich warten
    }
page-to-home = Zur Startseite
page-your-move = ● Du bist dran · { $title }
page-guest = Gast
page-you = (du)
page-sending = Das ist noch nicht angekommen. Ich versuche es weiter.
page-unsent = Das ist nicht angekommen und hat vielleicht nicht gezählt. Schau nach und versuch es noch mal.
page-no-words = Füg Wörter ein oder wähl eine Datei, die nicht leer ist.
page-one-at-a-time = Dein letzter Versuch war noch unterwegs, darum wurde dieser nicht gesendet. Drück noch mal auf Aufdecken.
page-copy = Kopieren
page-copied = Kopiert.
page-share = Teilen
page-qr = Ein QR-Code dieses Links

## Getting in

page-members-only = Um hier zu spielen, brauchst du einen Einladungslink von jemandem, der mitspielt. Bist du schon dabei, öffne in diesem Browser einen Anmeldelink.
page-no-guests = Diese Seite ist nur für Leute, die im Chat mit dem Bot spielen. Schick ihm privat /app, dann bekommst du einen Anmeldelink.
page-invited-only = Um hier zu spielen, brauchst du eine Einladung, und diese ist nicht mehr offen.
page-many-guests = Aus deinem Netzwerk sind viele Neue gekommen. Versuch es in ein paar Minuten noch mal.
page-wrong-codes = Aus deinem Netzwerk kamen zu viele falsche Einladungen. Versuch es in zehn Minuten noch mal.
page-code-wrong = Das ist keine Einladung von uns. Prüf, ob du den ganzen Link hast.
page-start-the-bot = Öffne einen Chat mit dem Bot und drück auf Starten. Öffne dann diese Seite noch mal.
page-your-name = Dein Name
name-missing = Gib deinen Namen ein, damit die anderen wissen, wer du bist.
page-confirm-sign-out = Du bist Gast, darum kennen dich nur dieser Browser und die Geräte, die du hinzugefügt hast. Ohne sie kommst du nie wieder an deine Spiele. Abmelden?
page-merge = Dieser Browser spielt als Gast { $guest }, und der Link ist für { $name }. Ist das dieselbe Person?
page-merge-yes = Ja, alle Spiele behalten
page-merge-no = Nein, Gastprofil aufgeben
page-merged = Beide Profile sind jetzt eins, mit allen Spielen und Ergebnissen.
merge-at-one-table = Beide Profile sitzen am selben Tisch und lassen sich erst nach diesem Spiel zusammenlegen.
invitation-link = Im Browser: { $link }

## Home

page-asked = Du bist eingeladen
page-about-daily = Ein Spielfeld pro Tag, für alle dasselbe.
page-how-daily = { $role ->
        [spymaster] Du bekommst denselben Schlüssel wie alle, und die KI rät. Bleibst du unter Par? Danach siehst du die Hinweise deiner Freunde. Du hast nur einen Anlauf.
       *[other] Die KI gibt die Hinweise, und du rätst. Finde alle deine Agenten in möglichst wenigen Zügen und meide den Attentäter. Du hast nur einen Anlauf.
    }
page-earlier-days = Frühere Tage
page-about-earlier = Frühere Tage sind nur zum Spaß: Sie werden nicht gewertet und retten keine Serie.
page-calendar-day = { $day }: { $state ->
        [won] { $score ->
            [one] 1 Punkt
           *[other] { $score } Punkte
        }
        [lost] verloren
        [running] läuft
       *[open] nicht gespielt
    }
page-play = Spielen
page-see-result = Mein Ergebnis
page-with-friends = Mit Freunden
page-about-friends = Schick einen Link. Niemand braucht ein Konto, und ihr müsst nicht gleichzeitig Zeit haben.
page-new-game = Neues Spiel
page-with-the-ai = Mit der KI
page-about-practice = Rate nach ihren Hinweisen, gib eigene oder mach beides.
page-practice = Training
page-last-game = Dein letztes Spiel:
page-leaderboards = Ranglisten
page-record = Meine Bilanz
page-settings = Einstellungen
page-rules = Regeln
page-privacy = Datenschutz

## A new game, its invitation and its lobby

page-mode = Spielmodus
page-about-mode = { $mode ->
        [classic] Ab vier. Rot gegen Blau, mit je einem Geheimdienstchef.
        [three] Zwei rivalisierende Geheimdienstchefs teilen sich einen Ermittler.
        [duet] Zu zweit. Ihr gebt euch gegenseitig Hinweise und findet gemeinsam 15 Agenten.
       *[coop] Zu zweit gegen das Spiel. Eine Person gibt Hinweise, die andere rät.
    }
page-deck = Sprache der Wörter
page-create = Erstellen
page-more-in-the-lobby = Themen, eigene Wörter und die Plätze kommen danach.
page-invitation = Einladung
page-invites-you = { $name } lädt dich zu Codenames ein
page-who-is-in = { $pictures ->
        [yes] Auf den Karten sind Bilder.
       *[no] Wörter auf { $language }.
    }{ $any ->
        [yes] {" "}Schon dabei: { $names }.
       *[no] {""}
    }
page-join = Mitspielen
page-invitation-link = Einladungslink
page-invite = Per Link einladen
page-ask-friend = { $name } fragen
page-lobby-closed = Diese Lobby wurde ohne Spiel geschlossen.
page-seats = Plätze
page-take-a-seat = Wähl deinen Platz
page-seat-the-ai = Der KI einen Platz geben
page-ai-as = KI als { $seat }
page-unseat-the-ai = KI entfernen
page-shuffle = Mischen
page-theme = Thema
page-no-theme = Keins
page-own-list = Eigene Liste, { $count } Wörter
page-mixed = Mit den normalen Wörtern mischen
page-game-settings = Erinnerungen, Sanduhr und mehr
page-remind = Zeit bis zur Erinnerung
page-timer = Die Sanduhr läuft
page-turns = Züge im Duett
page-coverer = Wer im Koop das Wort des Gegners wählt
page-multiword = Hinweise aus mehreren Wörtern erlauben
page-autotimer = Im Teamspiel bei jedem Zug die Sanduhr umdrehen
page-own-words = Mit eigenen Wörtern spielen
page-paste-words = Füg mindestens 25 Wörter ein
page-words-file = Oder wähl eine Datei: Text, CSV, Excel oder JSON
page-use-words = Wörter verwenden
page-remove-words = Liste entfernen
page-list-too-large = Die Liste ist zu groß. Erlaubt sind höchstens 256 KB.
page-close-lobby = Lobby schließen
page-confirm-close = Diese Lobby schließen? Die Einladung gilt dann nicht mehr.

## Alone

page-i-guess = Ich rate
page-about-guessing = Die KI gibt die Hinweise. Wähl, wie schwer das Spielfeld ist.
page-i-give-clues = Ich gebe Hinweise
page-about-giving = Du siehst den Schlüssel, und die KI rät.
page-match = Ein Match
page-about-match = Du und die KI gegen ein KI-Team, nach den klassischen Regeln.
page-about-solo-duet = Ihr gebt abwechselnd Hinweise und findet gemeinsam 15 Agenten.
page-start-duet = Duett starten
page-stars-of = { $stars } von { $most } Sternen
page-opens-at = ab { $stars } Sternen
page-start-mission = Mission starten
page-map = Kampagnenkarte

## More on the board

page-briefing = Auftrag
page-go-on = Die Zahl ist erreicht. Beende den Zug oder rate zu früheren Hinweisen weiter.
page-clues-so-far = Diese Hinweise hast du bekommen: { $clues }
page-sudden-death = Keine Hinweise mehr, und beim ersten Fehler ist es aus.
page-mark-dropped = Du kannst höchstens { $most } Wörter markieren, darum ist { $word } nicht mehr markiert.
page-assassin = Der Attentäter war { $word }.
page-goal-missed = { $goal ->
        [score] Für den nächsten Stern müssen mehr gegnerische Agenten übrig bleiben. Du hattest { $score }.
        [misses] Für den nächsten Stern brauchst du weniger Fehler. Du hattest { $misses }.
       *[hint] Mit einem Tipp bringt eine Mission höchstens einen Stern.
    }
page-your-result = Dein Ergebnis
page-streak = 🔥 { $count } { $count ->
        [one] Tag
       *[other] Tage
    } in Folge
page-scores-today = Die Punkte von heute
page-next-daily = Noch etwa { $time } bis zum nächsten Tagesrätsel.
page-call-me-back = Sag mir, wenn ich dran bin

## Leaderboards

page-kinds = Spielarten
page-filters = Zeitraum und Sprache
page-only-mine = Nur meine
page-nobody-yet = { $together ->
        [yes] Spiel so ein Spiel mit jemandem zu Ende, dann steht hier eure Bilanz.
       *[no] In dieser Rangliste steht noch niemand.
    }
page-opt-in = Wähl einen öffentlichen Namen, um in diesen Ranglisten zu stehen.

## Settings

page-notifications = Benachrichtigungen
page-about-notifications = { $on ->
        [yes] Einer deiner Browser sagt dir, wenn du dran bist, außer in deiner Ruhezeit.
       *[no] { $chat ->
            [yes] Du erfährst im Chat, wenn du dran bist. Das kann auch ein Browser übernehmen.
           *[no] Dieser Browser kann dir sagen, wenn du dran bist, außer in deiner Ruhezeit.
        }
    }
page-push-on = Hier einschalten
page-push-off = Ausschalten
page-notified = { $on ->
        [yes] Dieser Browser sagt dir jetzt, wenn du dran bist.
       *[no] Kein Browser benachrichtigt dich mehr.
    }
page-push-cannot = Dieser Browser kann keine Benachrichtigungen von dieser Seite zeigen.
page-push-install = Tippe auf dem iPhone oder iPad erst auf „Teilen“ und dann auf „Zum Home-Bildschirm“. Öffne Codenames von dort, melde dich mit einem Link aus „Gerät hinzufügen“ an und versuch es noch mal.
page-push-blocked = Benachrichtigungen sind für diese Seite blockiert. Erlaube sie in den Browsereinstellungen und versuch es noch mal.
page-unknown-push = Dieser Browser nutzt einen Push-Dienst, an den ich nicht sende.
page-language = Sprache
page-zone = Zeitzone
page-browsers-zone = Vom Gerät
page-quiet = Lass mich zu diesen Zeiten in Ruhe
page-from = Von
page-until = Bis
page-away = Ich bin weg bis
page-quiet-weekends = Lass mich am Wochenende in Ruhe
page-solo-reminders = Erinnere mich auch an Solospiele
page-public-name = Öffentlicher Name
page-about-public-name = Damit stehen deine Solo-Ergebnisse in den Ranglisten, die alle sehen. Lass das Feld leer, wenn du das nicht willst.
page-save = Speichern
page-saved = Gespeichert.
page-devices = Deine Geräte
page-about-devices = { $guest ->
        [yes] Du bist Gast, darum hängen deine Spiele an diesem Browser. Füg ein Gerät hinzu, um auch dort zu spielen. Spielst du auch im Chat, öffne hier den Anmeldelink des Bots, um beide Profile zusammenzulegen.
       *[no] Füg ein Gerät hinzu, um auch dort zu spielen.
    }
page-add-device = Gerät hinzufügen
page-sign-in-link = Anmeldelink
page-about-sign-in-link = Er gilt einmal und nur zehn Minuten. Wer ihn öffnet, spielt unter deinem Namen.
page-sign-out-everywhere = Überall abmelden
page-confirm-everywhere = In allen Browsern abmelden?

## Pushes

push-your-move = Du bist dran.
push-reminder = ⏰ Das Spiel wartet noch auf dich.
push-timer = ⏳ Die Sanduhr läuft für deinen Zug.
push-game-over = Das Spiel ist vorbei. Schau, wie es ausging.
push-invited = Jemand möchte mit dir spielen.

## Rules and privacy

page-rules-idea = Hinter jedem der 25 Wörter versteckt sich jemand, und nur die Geheimdienstchefs sehen, wer. Ein Geheimdienstchef nennt ein Wort und eine Zahl, etwa „Ozean 2“, und deutet so auf ebenso viele eigene Agenten. Dann rät sein Team, ein Wort nach dem anderen. Das Team, das zuerst alle seine Agenten findet, gewinnt.
page-rules-own = <b>Ein eigener Agent.</b> Rate weiter, bis zur Zahl plus eins, oder beende den Zug.
page-rules-theirs = <b>Ein gegnerischer Agent.</b> Er zählt für die anderen, und dein Zug endet.
page-rules-bystander = <b>Ein Passant.</b> Dein Zug endet.
page-rules-assassin = <b>Der Attentäter.</b> Du verlierst sofort.
page-rules-clues =
    <b>Hinweise</b>
    Ein Hinweis ist ein Wort und zielt auf die Bedeutung, nicht auf Buchstaben, Lage oder Klang. Er darf kein offen liegendes Wort sein, auch keine Form und kein Teil davon. Liegt REGENBOGEN aus, ist „Regen“ tabu. Der Schiri prüft das schon beim Tippen.

    Die Zahl 0 heißt „meidet diese“, und mit „unbegrenzt“ behältst du die Anzahl für dich. Bei beiden darf beliebig oft geraten werden.

    Der andere Geheimdienstchef kann einen Hinweis anfechten. Ist der Hinweis ungültig, endet der Zug, und die Gegenseite darf einen eigenen Agenten abdecken.
page-rules-modes =
    <b>Koop</b>
    Ihr seid ein Team mit neun Agenten. Nach jedem Zug deckt der Gegner einen seiner acht ab. Findet ihr eure zuerst, gibt es einen Punkt für jeden, der ihm noch bleibt. Solospiele gehen genauso.

    <b>Duett</b>
    Ihr seht verschiedene Seiten des Schlüssels und gebt abwechselnd Hinweise für insgesamt 15 Agenten. Raten dürft ihr beliebig oft, aber die Züge sind knapp. Sind sie verbraucht, beginnt der Sudden Death: Ihr ratet ohne Hinweise, und beim ersten Fehler ist es aus.

    <b>Zu dritt</b>
    Zwei rivalisierende Geheimdienstchefs teilen sich einen Ermittler, der für beide rät.
page-credit = Codenames ist ein Spiel von Vlaada Chvátil, erschienen bei Czech Games Edition. Diese Seite ist inoffiziell.
page-what-is-kept =
    <b>Was gespeichert wird</b>
    • Dein Name, deine Einstellungen und deine Wortlisten. Spielst du im Chat, auch deine dortige Konto-ID und dein Benutzername, falls du einen hast.
    • Deine Spiele mit ihren Zügen und Ergebnissen.
    • Was du am Tisch sagst, bis 30 Tage nach dem Spiel.
    • Welche Fremden du getroffen und wen du blockiert hast. Bei einer Meldung bleiben Hinweise und Chat eines Spiels 30 Tage für den Betreiber gespeichert, auch wenn du dich löschst. Bei einem Treffen mit Fremden, einer Blockierung oder einer Sperre bleibt ein Hash des Kontos.
    • Ein Cookie, mit dem dieser Browser angemeldet bleibt. Der Browser merkt sich auch, welche Karten er dir gezeigt hat.
    • Wenn du Benachrichtigungen einschaltest, die Adresse deines Browsers bei seinem Push-Dienst.
    • Für kurze Zeit ein Hash deiner Netzwerkadresse, gegen Missbrauch.

    Es gibt kein Tracking und keine Werbung. Außerhalb deiner Spiele sieht niemand deine Ergebnisse, solange du keinen öffentlichen Namen wählst. Wer diese Seite betreibt, kann lesen, was gespeichert ist. Ein Gast, der keinen Zug macht, wird nach einem Tag gelöscht.

    Löschst du dich, wirst du in gemeinsamen Spielen zu „Jemand“. Der Fairness halber zeigt ein gesalzener Hash, dass du in einem laufenden Spiel warst oder das heutige Tagesrätsel gesehen hast, bis das Spiel oder der Tag vorbei ist.
page-download = { $parts ->
        [1] Daten herunterladen
       *[other] Daten herunterladen, Teil { $part } von { $parts }
    }
page-erase = Alles über mich löschen
page-confirm-erase = Deinen Namen, deine Einstellungen, Solospiele und Ergebnisse löschen und alle deine Spiele verlassen? Das lässt sich nicht rückgängig machen.
page-erased = Alles über dich ist gelöscht.

## Greetings and the rules

how-to-start = { $service ->
        [terminal] /new gibt dir einen Code zum Weitergeben. Oder schreib /in group und dann /new.
       *[other] /new gibt dir eine Einladung zum Weitergeben. Oder hol mich in eine Gruppe und schick dort /new.
    }
welcome =
    <b>Codenames in deinem Tempo.</b> Spiel zu zweit oder in der Gruppe, wann immer du zehn Sekunden hast: Ich merke mir das Spiel und sage Bescheid, wenn du dran bist. Schlüssel und Erinnerungen bekommst du hier, und hier kannst du auch gleich mit mir spielen.

    Mit Freunden: { how-to-start }
welcome-group =
    <b>Codenames in eurem Tempo.</b> Ich merke mir das Spiel, egal wie lange es dauert, und erwähne nur, wer dran ist. Zwei Leute reichen.

    Los geht’s mit /new.
rules =
    <b>So wird gespielt</b>
    Hinter den 25 Wörtern verstecken sich rote und blaue Agenten, sieben Passanten und ein Attentäter. Das Team, das beginnt, hat neun Agenten, das andere acht. Nur die Geheimdienstchefs sehen, wer wo steckt.

    <b>Ein Zug.</b> Der Geheimdienstchef nennt ein Wort und die Zahl der Wörter, zu denen es passt: <b>Ozean 2</b>. Seine Ermittler raten ein Wort nach dem anderen.
    • Ein eigener Agent: Ihr dürft weiterraten, insgesamt einmal öfter, als die Zahl sagt.
    • Ein Passant oder ein gegnerischer Agent: Der Zug endet.
    • Der Attentäter: Ihr verliert sofort.
    Ratet mindestens einmal, danach dürft ihr den Zug beenden. Es gewinnt das Team, dessen Agenten zuerst alle abgedeckt sind.

    <b>Hinweise.</b> Ein Hinweis ist ein Wort. Solange ein Wort offen auf dem Tisch liegt, ist es tabu, ebenso seine Formen, Zusammensetzungen und Teile: Liegt REGENBOGEN aus, gehen „Regenbögen“, „Regen“ und „Regenmantel“ nicht. Wörter, die nur ähnlich aussehen, sind erlaubt, Namen auch. Die Zahl 0 heißt „meidet diese“, und mit „unbegrenzt“ behältst du die Anzahl für dich. Bei beiden darf beliebig oft geraten werden. Der Geheimdienstchef fügt nichts hinzu und verzieht keine Miene.

    <b>Faire Hinweise.</b> Es geht um die Bedeutung: nicht bloß um Buchstaben, Länge, Lage, Klang oder Reim, und nicht um Fremdsprachen. Eine Gruppe kann gleich klingende Wörter erlauben. Mehrere Wörter, Bindestriche und Abkürzungen muss der andere Geheimdienstchef erlauben; mit /ask fragst du ihn privat. Darüber urteilt ihr, nicht ich: Solange geraten wird, kann der andere Geheimdienstchef einen Hinweis mit /challenge anfechten. Ein ungültiger Hinweis beendet den Zug, und die Gegenseite darf einen eigenen Agenten abdecken.

    <b>Koop.</b> Alle sind ein Team. Nach jedem Zug deckt der Gegner einen seiner acht Agenten ab. Findet ihr eure neun zuerst, gibt es einen Punkt für jeden übrigen gegnerischen Agenten. Aufgeben oder Abbrechen bringt 0.

    <b>Zu dritt.</b> Zwei rivalisierende Geheimdienstchefs teilen sich einen Ermittler, der für beide rät.

    <b>Duett.</b> Beide Seiten geben Hinweise: siehe /rules duet.

    Codenames ist ein Spiel von Vlaada Chvátil, erschienen bei Czech Games Edition. Dieser Bot ist inoffiziell.

## A person's games

games-title = <b>Deine Spiele</b>
games-row = { $number }. { $title }: { $state ->
        [lobby] nicht begonnen
        [yours] <b>du bist dran</b>
       *[theirs] wartet auf andere
    }
games-how = { $buttons ->
        [yes] Tippe eins an, um es zu sehen. Deine Züge gelten für das zuletzt gezeigte Spiel.
       *[no] Mit /games und der Nummer zeige ich dir eins. Deine Züge gelten für das zuletzt gezeigte Spiel.
    }
also-waiting = Außerdem wartet auf dich:

## Rest

zone = Deine Zeitzone ist <b>{ $zone }</b>, dort ist es jetzt { $time }.
quiet = { $certain ->
        [yes] Ich lasse
       *[no] Hat eine Gruppe eine Zeitzone, lasse ich
    } dich von <b>{ $start }</b> bis <b>{ $end }</b> in Ruhe. /quiet 22:00-07:00 oder /quiet off ändert das.
quiet-off = Du hast keine Ruhezeit. So stellst du eine ein: /quiet 23:00-08:00.
quiet-weekends = { $on ->
        [yes] Auch <b>samstags und sonntags</b> lasse ich dich in Ruhe. /quiet weekends off beendet das.
       *[no] /quiet weekends hält dir die Wochenenden frei.
    }
away = Du bist für <b>{ $time }</b> weg, und ich lasse dich in Ruhe. Dein Team darf ohne dich weiterspielen. /away off beendet das früher.
away-off = Willkommen zurück! Ich sage dir Bescheid, wenn du dran bist.

## The command menu

menu-new = Ein Spiel eröffnen
menu-join = Platz nehmen
menu-begin = Die Wörter auslegen
menu-board = Das Spielfeld zeigen
menu-history = Alle Hinweise und Versuche bisher
menu-pass = Den Zug beenden
menu-key = Dein Schlüssel, privat
menu-leave = Deinen Platz räumen
menu-rematch = Noch mal, mit neuen Chefs
menu-resign = Für dein Team aufgeben
menu-stop = Das Spiel beenden
menu-settings = Erinnerungen und Hausregeln
menu-rules = So wird gespielt
menu-help = Was du jetzt tun kannst
menu-challenge = Gegnerischen Hinweis anfechten
menu-timer = Die Sanduhr umdrehen
menu-skip = Überfälligen Teamzug überspringen
menu-takeover = Für einen säumigen oder fehlenden Chef übernehmen
menu-timezone = Deine Zeitzone einstellen
menu-quiet = Deine Ruhezeit einstellen
menu-away = Eine Weile Ruhe haben
menu-games = Deine Spiele

## The terminal

terminal-hello = /as NAME wechselt die Person, /in group und /in private wechseln den Chat, /quit beendet. Spiele bleiben gespeichert.
terminal-group = Gruppe
terminal-private = privat
terminal-title = Spieleabend
terminal-player = Spieler
terminal-now = Du spielst als { $name }, in { $private ->
        [yes] deinem privaten Chat mit dem Bot
       *[no] der Gruppe
    }.
terminal-unread = { $name } hat eine private Nachricht. /as { $name } zeigt sie.
terminal-saved = Gespeichert als { $path }
terminal-usage-as = Nenn einen Namen, etwa /as Ada.
terminal-usage-in = Wähl /in group oder /in private.
welcome-language = 🌐 Welche Sprache soll ich hier sprechen? Wähl eine oder mach auf Deutsch weiter.
welcome-deck = { $language } spreche ich noch nicht, aber ich habe Karten in dieser Sprache. { $service ->
        [page] Wähl sie in einem neuen Spiel mit Freunden.
       *[chat] Mit /words deck { $code } wählst du sie.
    }

## The lobby

lobby-title = { $mode ->
        [duet] <b>Ein Duett:</b> zwei Seiten eines Schlüssels. Ihr gebt euch gegenseitig Hinweise und findet gemeinsam 15 Agenten.
        [classic] <b>Eine Partie Codenames:</b> zwei Teams, jedes mit Geheimdienstchef und Ermittlern.
        [three] <b>Ein Spiel zu dritt:</b> Zwei rivalisierende Geheimdienstchefs teilen sich einen Ermittler.
        [coop] <b>Ein Koop-Spiel:</b> ein Geheimdienstchef samt Ermittlern gegen mich.
       *[none] <b>Eine Partie Codenames.</b> Zwei spielen Koop (oder /new duet), drei teilen sich einen Ermittler, und ab vier gibt es zwei Teams.
    }
lobby-wish = { dot } { $name }: { $seat }
lobby-empty = Noch ist niemand dabei.
lobby-how = { $buttons ->
        [yes] Tippe auf Mitspielen oder such dir einen Platz aus. Sind alle da, tippe auf Starten.
       *[no] Schreib /join oder such dir einen Platz aus, etwa mit /join spymaster. Sind alle da, schreib /begin.
    }
lobby-zone = { $buttons ->
        [yes] Stellt unten eine Zeitzone ein, dann lasse ich euch nachts in Ruhe.
       *[no] In welcher Zeitzone ist diese Gruppe? Nach /settings timezone Berlin (oder einer anderen Stadt) lasse ich euch nachts in Ruhe.
    }
lobby-stalled = Dieses Spiel hat noch nicht begonnen. Wer dabei ist, kann es mit /begin starten, und alle hier können es mit /stop beenden. Sonst warte ich noch { $time } und schließe es dann.
lobby-expired = Niemand hat dieses Spiel gestartet, darum habe ich die Lobby geschlossen. /new öffnet eine neue.
lobby-closed = Die Lobby ist geschlossen. /new öffnet eine neue.
joined = { $name } ist dabei: { seat }.
left = { $name } hat das Spiel verlassen.
teams-below = Du kannst mitspielen: siehe die Nachricht unten.
rematch-call = <b>Revanche</b>, { $names }!
game-begun = Das Spiel hat begonnen.
lobby-open = Die Lobby ist offen.
shuffled = Die Plätze sind neu gemischt.
you-are-in = Du bist dabei: { seat }.
you-were-kicked = Du hast deinen Platz in „{ $title }“ verloren. Mit /join in der Gruppe bekommst du wieder einen.
kicked = { $name } wurde aus dem Spiel genommen.

## The board

board-turn = { dot } { $mode ->
        [duet] <b>Zug { $turn }</b>
        [coop] <b>Zug { $turn }</b>
       *[other] <b>{ team-name } ist dran</b>
    }
board-clue = { dot } <b>{ $clue }</b> · { $left }
guesses-left = { $count ->
        [none] beliebig viele Versuche
        [one] noch 1 Versuch
       *[other] noch { $count } Versuche
    }
board-await-clue = { $names }, dein Hinweis bitte. Schick ihn mir privat, etwa <b>Ozean 2</b>.
board-reply-with-clue = { $names }, dein Hinweis bitte. Antworte damit auf diese Nachricht, etwa <b>Ozean 2</b>.
board-await-guess = { $names }, jetzt wird geraten. { $buttons ->
        [yes] Tippe auf ein Wort, dann auf Aufdecken.
       *[no] Schreib /guess und ein Wort.{ $service ->
            [signal] {" "}Oder antworte hierauf nur mit dem Wort.
           *[other] {""}
        }
    }
board-may-pass = Oder beende den Zug mit /pass.
board-await-cover = { $names }, wähl den { other-colour } Agenten, den der Gegner abdeckt{ $buttons ->
        [yes] .
       *[no] : /cover und ein Wort.
    }
board-await-approval = { $names }, der andere Geheimdienstchef fragt, ob du einen Hinweis erlaubst: /allow oder /refuse.
board-await-challenge = { $names }, dein Hinweis wird angefochten, das Raten pausiert. /concede beendet den Zug, mit /insist gilt der Hinweis.
board-await-penalty = { $names }, du darfst gratis einen eigenen Agenten abdecken{ $buttons ->
        [yes] : Tippe ihn an.
       *[no] , mit /cover und einem Wort.
    } Gib dann deinen Hinweis.
board-sand = ⏳ Die Sanduhr läuft noch { $left }. Sie steht still, solange alle, die dran sind, schlafen oder weg sind.
board-sand-brief = ⏳ { $left }
board-end-turn = { $names }: <b>Zug beenden</b>{ $buttons ->
        [yes] {""}
       *[no] {" "}mit /pass
    } oder noch einen Versuch riskieren?
board-last-turn = { $names } · { last-turn }
board-word-owed = { $names }, noch ein Versuch: Von einem früheren Hinweis ist ein Wort offen.
last-turn = <b>Letzter Zug:</b> Wer ihn beendet, verliert. Also weiterraten!
board-seat-empty = { $service ->
        [page] Dem Spiel fehlt ein { seat }. Jemand kann den Platz übernehmen, oder ich springe ein.
       *[chat] Dem Spiel fehlt ein { seat }. Jemand kann den Platz mit { join-command } übernehmen, und /help kennt weitere Auswege.
    }
nobody-to-guess = { $service ->
        [page] ⚠️ Für den nächsten Hinweis ist niemand mehr zum Raten da. Jemand muss einsteigen, oder ich springe ein.
       *[chat] ⚠️ Für den nächsten Hinweis ist niemand mehr zum Raten da. { $group ->
            [yes] In der Gruppe kann jemand mit /join { $seat } einsteigen, oder ich springe mit /addbot { $seat } ein.
           *[no] Mit /addbot { $seat } springe ich ein.
        }
    }
board-in-words = Auf dem Tisch: { $words }{ $why ->
        [forbidden] {"\u000A"}(Fotos sind hier verboten. Ein Admin kann sie erlauben.)
        [failed] {"\u000A"}(Ich konnte das Bild nicht senden. /board versucht es noch mal.)
       *[unsaid] {""}
    }
marked = 👉 { $word }. Tippe auf Aufdecken, um es zu raten.
unmarked = { $word } ist nicht mehr von dir markiert.
marks-cleared = Deine Markierungen sind weg.
reveal-what = Tippe erst auf ein Wort und dann binnen einer Minute auf Aufdecken.
revealed = { $outcome } · { $next }
may-end-turn = Beende den Zug oder riskier noch einen Versuch.
turn-is-over = Der Zug ist vorbei.
game-is-over = Das Spiel ist vorbei.
board-votes = 👉 { $any ->
        [yes] { $votes }
       *[no] Noch nichts markiert
    }
board-vote = { $word } ({ $who })
board-keyless = { $names }: Ich kann dir erst schreiben, wenn du einen Chat mit mir öffnest. { $buttons ->
        [yes] Hol dir unten deinen Schlüssel.
       *[no] Schick mir privat /key.
    } Nenn dann ein Wort und eine Zahl, und verrate sonst nichts.
agents-left = { $mode ->
        [coop] Übrige Agenten: { dot } { $ours } im Team, { other-dot } { $theirs } beim Gegner
       *[other] Übrige Agenten: 🔴 Rot { $red }, 🔵 Blau { $blue }
    }
team = { dot } Geheimdienstchef: { $spymaster }{ $count ->
        [0] {""}
       *[other] {" "}· Ermittler: { $operatives }
    }
team-shared = ⚪ { $names } { $count ->
        [one] rät
       *[other] raten
    } für beide
guess-note = { $guesses }. { $last ->
        [yes] { last-turn }
       *[no] { $reached ->
            [yes] <b>Beende den Zug</b> mit /pass oder riskier noch einen Versuch.
           *[no] Rate weiter ({ $left }) oder beende den Zug mit /pass.
        }
    }
picture-turn = { $mode ->
        [duet] Zug { $turn }
        [coop] Zug { $turn }
       *[other] { team-name } ist dran
    }
clue-sent = Dein Hinweis <b>{ $clue }</b> liegt in „{ $title }“ auf dem Tisch.
cover-made = Du hast { $word } abgedeckt.
cover-declined = Nichts abgedeckt. Gib jetzt deinen Hinweis.
mean-noted = { $any ->
        [yes] 🎯 Du meinst { $words }.
       *[no] 🎯 Welche Wörter meinst du?
    }
mean-how = { $any ->
        [yes] Schick jetzt deinen Hinweis. Vor Spielende sieht niemand diese Wörter.
       *[no] { $buttons ->
            [yes] Tippe sie an und schick dann deinen Hinweis. Vor Spielende sieht sie niemand.
           *[no] Schick /mean und die Wörter, dann deinen Hinweis. Vor Spielende sieht sie niemand.
        }
    }
mean-kept = 🎯 Fürs Spielende notiert.
mean-in-private = Sag mir privat, welche Wörter du meinst, sonst kennen sie alle.

## The key

key-title = { dot } <b>Dein Schlüssel</b> für „{ $title }“. Du führst { team-name }.
key-line = { $symbol } { $label }: { $words }
key-await-clue = <b>Dein Hinweis.</b> Schick ein Wort und eine Zahl, etwa <b>Ozean 2</b>.
key-await-cover = <b>Du bist dran.</b> Wähl den { other-colour } Agenten, den der Gegner abdeckt{ $buttons ->
        [yes] .
       *[no] : /cover und ein Wort.
    }
key-await-approval = <b>Du entscheidest.</b> Der andere Geheimdienstchef möchte den Hinweis <b>{ $clue }</b> geben. Erlauben (/allow) oder ablehnen (/refuse)?
key-await-challenge = <b>Dein Hinweis { $clue } wird angefochten.</b> /concede beendet deinen Zug, und die anderen dürfen gratis abdecken. Mit /insist gilt er.
key-await-penalty = <b>Du bist dran.</b> Der gegnerische Hinweis war ungültig, darum darfst du einen eigenen Agenten abdecken{ $buttons ->
        [yes] : Tippe ihn an.
       *[no] : /cover und ein Wort, oder nur /cover, um zu verzichten.
    }
key-etiquette = Ein Geheimdienstchef gibt den Hinweis und sonst nichts: keine Andeutungen, keine Reaktion auf das Gespräch im Team, kein Mitraten.
key-page = ({ $page }/{ $pages }, noch mal tippen)
key-sent = { $name }, dein Schlüssel liegt in unserem privaten Chat.
picture-key = Schlüssel für { team-name }

## What has happened

history-title = <b>Die Hinweise</b>
history-empty = Es gab noch keinen Hinweis.
turn-line = { dot } { $clue }{ $any ->
        [yes] {" "}→ { $moves }
       *[no] {""}
    }
no-clue = Kein Hinweis
guess-right = { $word } ✓
guess-wrong = { $word } ✗ ({ $identity ->
        [red] roter Agent
        [blue] blauer Agent
        [bystander] Passant
       *[assassin] der Attentäter
    })
word-covered = { $mode ->
        [coop] der Gegner deckt { $word } ab
       *[other] { team-name } deckt { $word } gratis ab
    }
turn-ended = { $why ->
        [side-found] diese Seite ist komplett
        [passed] gepasst
        [invalid-clue] ungültig
        [not-understood] nicht verstanden
        [taken-back] zurückgenommen
        [skipped] übersprungen
        [timed-out] Zeit abgelaufen
       *[other] {""}
    }

## Disputes

clue-asked = Ich habe { $names } gefragt, ob <b>{ $clue }</b> fair ist. Du kannst inzwischen auch einen anderen Hinweis schicken.
clue-doubt = Er ist vielleicht zu nah an { $word }.
clue-in-question = Der Hinweis wäre: { $clue }
clue-forfeits = Der Hinweis von { $name } ist zu nah an { $word }, und alle haben ihn gehört. Damit endet der Zug.
challenged = { $name } ficht den Hinweis an.
conceded = { $name } gibt nach, der Zug endet.
insisted = { $name } bleibt dabei, der Hinweis gilt.
allowed = { $name } hat nichts dagegen.
disallowed = { $name } erlaubt den Hinweis nicht. Eine Strafe gibt es nicht.
clue-dropped = Der Geheimdienstchef, der entscheiden sollte, ist gegangen, darum liegt der Hinweis nicht auf dem Tisch. Gib ihn noch mal oder einen anderen.
challenge-lapsed = Auf die Anfechtung kam keine Antwort, also gilt der Hinweis.

## Stalls

timer-turned = { $name } hat die Sanduhr umgedreht.
timer-ran-out = ⌛ Die Sanduhr ist abgelaufen.
skipped = { $name } lässt das Spiel weitergehen.
stalled = <b>Das Spiel wartet immer noch auf { $names }.</b> So kann es weitergehen:
stalled-empty = { $names }, <b>so kann das Spiel nicht weitergehen.</b>
way-timer = • /timer: Wer mitspielt, kann die Sanduhr umdrehen. Läuft sie ab, geht es weiter.
way-skip = • /skip: Jemand aus dem Team kann den Zug sofort überspringen.
way-takeover = • /takeover: Jemand aus dem Team kann Geheimdienstchef werden, solange ein Ermittler übrig bleibt.
way-join = • { join-command }: Wer nicht für eine andere Seite gespielt hat, kann einsteigen{ $leads ->
        [yes] {" "}und dann mit /takeover übernehmen.
       *[no] {" "}und raten.
    }
way-end = • Mit /resign gibst du für dein Team auf. { $stalled ->
        [yes] Wer mitspielt, kann das Spiel jetzt
       *[no] Wer das Spiel eröffnet hat oder Admin ist, kann es
    } mit /stop abbrechen.
replaced = Jemand aus deinem Team hat in „{ $title }“ als Geheimdienstchef übernommen, weil das Spiel gewartet hat. Du kennst den Schlüssel, also verrate bitte nichts.
archive-notice = Hier hat lange niemand gezogen. Bleibt das so, archiviere ich das Spiel in { $days ->
        [one] einem Tag
       *[other] { $days } Tagen
    }. /board zeigt es.
shut-out = { $service ->
        [page] Ich kann in „{ $title }“ nicht schreiben, darum wartet das Spiel. Es geht weiter, sobald ich wieder dabei bin und schreiben darf. Du kannst auch aufgeben oder gehen.
       *[chat] Ich kann in „{ $title }“ nicht schreiben, darum wartet das Spiel. Es geht weiter, sobald ich wieder dabei bin und schreiben darf. /resign und /leave gehen auch hier.
    }

## Reminders

reminder = ⏰ <b>Du bist dran</b> in „{ $title }“.
reminder-lapsed = ⏰ Auf die Anfechtung in „{ $title }“ kam keine Antwort, also gilt dein Hinweis.
reminder-also = <b>Du bist auch dran</b> in „{ $title }“.
reminder-more = Und in { $count ->
        [one] einem weiteren Spiel
       *[other] { $count } weiteren Spielen
    }: siehe /games.
snoozed = Ich warte { $time } und erinnere dich dann wieder.
reminder-in-group = ⏰ Das Spiel wartet schon { $waited }.
catch-up = { $acted ->
        [yes] Seit deinem letzten Zug:
       *[no] Bisher:
    }
catch-up-more = { $service ->
        [page] … (der Rest steht im Verlauf)
       *[chat] … (den Rest zeigt /history)
    }
catch-up-nothing = Seit deinem letzten Zug ist nichts passiert.

## The end

ending-title = { $won ->
        [yes] 🏆
       *[no] 🏁
    } <b>{ $headline }</b>
ending-winner = { $winner ->
        [red] Rot gewinnt
        [blue] Blau gewinnt
       *[none] Niemand gewinnt
    }
ending-score = { $won ->
        [no] Verloren
       *[yes] Gewonnen
    } · { $score ->
        [one] 1 Punkt
       *[other] { $score } Punkte
    }
picture-winner = { $winner ->
        [red] Sieg für Rot
        [blue] Sieg für Blau
       *[none] Kein Sieger
    }
picture-score = { $won ->
        [no] Verloren
       *[yes] Gewonnen · { $score ->
            [one] 1 Punkt
           *[other] { $score } Punkte
        }
    }
picture-found = { $found } von { $of }
ended-meanwhile = 🏁 Das Spiel in „{ $title }“ ist vorbei. <b>{ $verdict }</b>
ending-loser = { $loser ->
        [red] Rot
       *[blue] Blau
    }
ending-why = { $ending ->
        [all-found] Alle Agenten des Teams sind gefunden.
        [assassin] { ending-loser } ist auf den Attentäter gestoßen.
        [resigned] { ending-loser } hat aufgegeben.
        [archived] 90 Tage ohne Zug, darum ist das Spiel archiviert.
        [called-off] Der Betreiber hat dieses Spiel beendet. Es zählt für niemanden.
       *[stopped] Das Spiel wurde abgebrochen.
    }
ending-hints = Tipps haben dich { $cost ->
        [one] einen Punkt
       *[other] { $cost } Punkte
    } gekostet.
ending-lead = { $count ->
        [one] Dem Gegner fehlte noch ein Agent, das macht einen Punkt.
       *[other] Dem Gegner fehlten noch { $count } Agenten, das macht { $count } Punkte.
    }
ending-quitter = Das zählt als Niederlage für { team-name }.
ending-why-scored = { $ending ->
        [all-found] { $score ->
            [0] Der Gegner hatte zuerst alle seine Agenten abgedeckt.
            [one] Alle eigenen Agenten sind gefunden, und ein gegnerischer ist noch übrig.
           *[other] Alle eigenen Agenten sind gefunden, und { $score } gegnerische sind noch übrig.
        }
        [assassin] Das war der Attentäter.
        [out-of-turns] Die Züge sind aufgebraucht.
        [out-of-reach] Für die nötigen Punkte sind zu wenige gegnerische Agenten übrig.
        [missed] Diese Mission erlaubte keinen Fehler.
        [resigned] Das Spiel wurde aufgegeben.
        [archived] 90 Tage ohne Zug, darum ist das Spiel archiviert.
       *[stopped] Das Spiel wurde abgebrochen und gilt als verloren.
    }
ending-unfound-title = <b>Noch auf dem Tisch</b>
ending-unfound = { $label }: { $words }
confirm-resign = { $name }, willst du { $mode ->
        [coop] dieses Spiel aufgeben? Es zählt mit 0 Punkten.
        [duet] dieses Spiel aufgeben? Es zählt mit 0 Punkten.
       *[other] für { team-name } aufgeben? Dann gewinnt das andere Team.
    } Zum Bestätigen: /resign yes
stop-is-rated = { $stalled ->
        [yes] Das Warten liegt an { team-name }, darum zählt ein Abbruch in der Wertung als Niederlage für dieses Team.
       *[no] Das Spiel läuft, darum zählt ein Abbruch in der Wertung als Niederlage für { team-name }.
    }
confirm-stop = Dieses Spiel für alle beenden? { $mode ->
        [coop] Es zählt mit 0 Punkten.{" "}
        [duet] Es zählt mit 0 Punkten.{" "}
       *[other] {""}
    }Zum Bestätigen: /stop yes

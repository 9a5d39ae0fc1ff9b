## What one person can do now

help-no-game = <b>Hier läuft kein Spiel.</b>
help-no-game-private = <b>Du bist in keinem Spiel.</b>
help-lobby = { $seated ->
        [yes] <b>Du bist dabei.</b> Das Spiel hat noch nicht begonnen.
       *[no] <b>Gleich beginnt ein Spiel.</b>
    }
help-over = <b>Das Spiel ist vorbei.</b>
help-watching = { $seen ->
        [yes] <b>Du schaust zu.</b> Du kennst den Schlüssel, also raten die anderen.
       *[no] <b>Du schaust zu.</b>
    }
help-waiting = <b>Gerade gibt es für dich nichts zu tun.</b> Ich sage dir Bescheid, wenn du dran bist.
help-stuck = { $empty ->
        [yes] <b>Das Spiel wartet darauf, dass jemand einen freien Platz übernimmt.</b>
       *[no] <b>Jemand anderes ist längst dran.</b>
    }
help-other-game = <b>Ein Spiel wartet auf dich.</b>
help-await-clue = <b>Du bist dran: Gib einen Hinweis.</b> Schick mir privat ein Wort und eine Zahl.
help-await-guess = { $buttons ->
        [yes] <b>Du bist dran: Rate.</b> Tippe auf ein Wort im Spielfeld, dann auf Aufdecken.
       *[no] <b>Du bist dran: Rate.</b>
    }
help-await-cover = <b>Du bist dran: Deck einen gegnerischen Agenten ab.</b>
help-await-approval = <b>Du bist dran: Beurteile einen Hinweis.</b> Er steht bei deinem Schlüssel.
help-await-challenge = <b>Du bist dran: Dein Hinweis wird angefochten.</b>
help-await-penalty = <b>Du bist dran: Du darfst einen eigenen Agenten abdecken.</b> Mit /cover allein verzichtest du.
help-button-board = Spielfeld zeigen
help-button-teams = Teams zeigen
help-button-games = Meine Spiele
help-button-shuffle = Mischen
help-button-resign = Aufgeben…
help-button-stop = Spiel beenden…
help-button-campaign = Missionen
help-button-hint = Tipp
button-add-to-group = In Gruppe holen

## Topics. A title can be typed after /help, and has at most 15 letters

help-page = <b>{ $title }</b>
help-more = <b>Mehr Hilfe</b>
help-topic = /help { $topic } – { $title }
help-unknown = { $buttons ->
        [yes] Zu „{ $word }“ habe ich keine Hilfe. Wähl ein Thema.
       *[no] Zu „{ $word }“ habe ich keine Hilfe.
            { $topics }
    }
button-topic = ❔ { $title }
button-back-to-help = ‹ Zurück
topic-start = Spielstart
topic-play = Am Zug
topic-past = Nach dem Spiel
topic-talk = Chat und Patzer
topic-disputes = Streitfälle
topic-stuck = Spiel stockt
topic-quiet = Ruhezeiten
topic-solo = Allein spielen
topic-standings = Ranglisten
topic-settings = Einstellungen

## A few words on each command

about-new = /new – ein Spiel eröffnen; privat: jemanden einladen
about-join = /join – Platz nehmen oder aussuchen: /join red operative
about-invite = /invite NAME – privat: jemanden aus früheren Spielen fragen
about-decline = /decline CODE – so eine Anfrage ablehnen
about-teams = /teams – wer wo spielt
about-shuffle = /shuffle – die Plätze auslosen
about-addbot = /addbot – der KI einen Platz geben
about-begin = /begin – auslegen, sobald alle da sind
about-leave = /leave – deinen Platz räumen
about-rematch = /rematch – noch mal, mit neuen Chefs
about-rules = /rules – so wird gespielt
about-key = /key – der Schlüssel für Chefs, privat
about-clue = /clue Ozean 2 – einen Hinweis geben
about-mean = /mean WORT WORT – privat vor dem Hinweis: was du meinst, für die Auflösung
about-meant = /meant – nach dem Spiel sagen, was du gemeint hast
about-replay = /replay – das letzte Spiel Zug um Zug
about-past = /past – beendete Spiele
about-pair = /pair – eure Bilanz zu zweit
about-nudge = /nudge – einmal sanft anstupsen, in Spielen ohne Gruppe
about-say = /say TEXT – ein Satz oder eine Reaktion, in Spielen ohne Gruppe
about-not = /not WORT – deinem Team sagen: „das nicht“
about-undo = /undo – einen noch unberührten Hinweis zurücknehmen
about-guess = /guess WORT – aufdecken; mehrere der Reihe nach, bis eins falsch ist
about-mark = /mark WORT – deinem Team vorschlagen
about-pass = /pass – den Zug beenden
about-cover = /cover WORT – einen Agenten abdecken, wenn ich frage
about-board = /board – das Spielfeld zeigen
about-app = /app – das Spielfeld im Browser, falls freigeschaltet
about-history = /history – alle Hinweise und Versuche bisher
about-games = /games – deine Spiele, privat
about-ask = /ask Rotes Meer 2 – privat: vor dem Hinweis den anderen Chef fragen
about-allow = /allow – den gegnerischen Hinweis gelten lassen
about-refuse = /refuse – einen anderen verlangen
about-challenge = /challenge – als Chef den gegnerischen Hinweis anfechten
about-concede = /concede – zugeben, dass dein Hinweis ungültig war; der Zug endet
about-insist = /insist – beim Hinweis bleiben; es geht weiter
about-timer = /timer – die Sanduhr umdrehen
about-skip = /skip – überfälligen Zug deines Teams überspringen
about-takeover = /takeover – für einen säumigen oder fehlenden Chef übernehmen
about-kick = /kick NAME – jemanden aus deinem Spiel nehmen, auch als Admin
about-resign = /resign – für dein Team aufgeben
about-stop = /stop – das Spiel für alle beenden
about-timezone = /timezone – sag, wo du bist, und ich lasse dich schlafen
about-quiet = /quiet 23:00-08:00, /quiet weekends – deine Ruhezeiten
about-away = /away 3d, /away until monday – so lange Ruhe haben
about-snooze = /snooze 30m – die nächste Erinnerung aufschieben
about-daily = /daily – das Tagesrätsel; auch spymaster, yesterday
about-campaign = /campaign – Missionen mit der KI
about-solo = /solo – mit der KI trainieren
about-hint = /hint – ein Tipp: kostet im Training einen Punkt, in Missionen Sterne
about-debrief = /debrief – wie die KI das Spiel gesehen hat
about-leaderboard = /leaderboard – die Ranglisten
about-stats = /stats – deine Bilanz, mit Diagramm
about-public = /public NAME – unter diesem Namen in die globalen Ranglisten
about-settings = /settings – Erinnerungen und Hausregeln
about-language = /language – die Sprache, die ich spreche
about-words = /words – ein Thema, eine andere Sprache oder eigene Wörter
about-privacy = /privacy – was ich über dich speichere
about-mydata = /mydata – eine Kopie davon, als Datei
about-forgetme = /forgetme – all das löschen

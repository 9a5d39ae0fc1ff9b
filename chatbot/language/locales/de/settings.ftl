## A group's settings. Each line starts with a name that can be typed: see typed.toml

settings-title = { $private ->
        [yes] <b>Einstellungen</b> für die Spiele, die du hier eröffnest
       *[no] <b>Einstellungen</b>
    }
settings-remind = Erinnerung: Bis zur ersten warte ich <b>{ $value }</b>
settings-timer = Sanduhr: Sie läuft <b>{ $value }</b>
settings-autotimer = { $value ->
        [yes] Autosanduhr: Im Teamspiel drehe ich die Sanduhr <b>bei jedem Zug</b> um
       *[no] Autosanduhr: Die Sanduhr läuft <b>nur, wenn jemand sie umdreht</b>
    }
settings-timezone = { $unset ->
        [yes] Zeitzone: Die Gruppe hat <b>keine Zeitzone</b>
       *[no] Zeitzone: Ruhe von 23:00 bis 08:00 in <b>{ $value }</b>, für alle ohne eigene Zeitzone
    }
settings-cover = Abdecken: Im Koop wählt <b>{ $value ->
        [bot] der Bot
       *[spymaster] der Geheimdienstchef
    }</b> das Wort des Gegners
settings-multiword = Mehrwort: Hinweise aus mehreren Wörtern sind <b>{ $value ->
        [yes] erlaubt
       *[no] nicht erlaubt
    }</b>
settings-digest = Rückblick: Die Wochenrangliste am Montag ist <b>{ $value ->
        [yes] an
       *[no] aus
    }</b>
settings-how = { $buttons ->
        [yes] Tippe an, was du ändern willst.
       *[no] So änderst du etwas: /settings remind 30m.
    }
settings-other-time = Eine andere Dauer gibst du so ein: /settings { $name } 45m
settings-other-zone = Wo sind die meisten von euch? Mit einer Zeitzone wecke ich nachts niemanden. Eine andere Stadt gibst du so ein: /settings timezone Wien
settings-changed = Gespeichert. { $setting }.
setting-from-next-game = Eine kürzere Zeit gilt ab dem nächsten Teamspiel.
settings-time-there = Dort ist es jetzt { $time }.
setting-name-remind = Erinnerung
setting-name-timer = Sanduhr
setting-name-autotimer = Autosanduhr
setting-name-timezone = Zeitzone
setting-name-cover = Abdecken
setting-name-multiword = Mehrwort
setting-name-digest = Rückblick
button-all-settings = ‹ Einstellungen
# Without buttons, a word stands between the choice's number and the time's.
button-time = { $buttons ->
        [yes] { $time }
       *[no] { $is_wait ->
            [yes] Wartezeit
           *[no] Für
        } { $time }
    }
button-on = An
button-off = Aus
button-no-zone = Keine Zeitzone
button-coverer = { $who ->
        [bot] Der Bot
       *[spymaster] Der Chef
    }

## A person's own

solo-reminders = { $on ->
        [yes] Bei Solospielen warte ich <b>{ $time }</b> und erinnere dich dann.
       *[no] Für Solospiele schicke ich <b>keine Erinnerungen</b>.
    }
zone-unset = Du hast keine eigene Zeitzone, darum nehme ich die der jeweiligen Gruppe oder sonst UTC.
zone-set-one = Mit /timezone stellst du eine ein.
zone-how = Wähl, wo du bist, oder gib deine Stadt ein: /timezone Wien
zone-unknown = Diese Zeitzone kenne ich nicht. Probier eine größere Stadt in der Nähe, eine Zone wie Europe/Berlin oder UTC+2.
quiet-which = Meintest du ab { $night } oder ab { $day }? Noch hat sich nichts geändert.
button-hours = { $start }–{ $end } ({ $length })

## A group's settings. Each line starts with a name that can be typed: see SYNONYMS in commands/options.py

settings-title = { $private ->
        [yes] <b>Instellingen</b> voor de spellen die je hier begint
       *[no] <b>Instellingen</b>
    }
settings-remind = Herinnering: de eerste komt na <b>{ $value }</b>
settings-timer = Zandloper: die loopt <b>{ $value }</b>
settings-autotimer = { $value ->
        [yes] Autozandloper: ik draai hem <b>elke beurt</b> om als teams tegen elkaar spelen
       *[no] Autozandloper: hij loopt <b>alleen als iemand hem omdraait</b>
    }
settings-timezone = { $unset ->
        [yes] Tijdzone: de groep heeft <b>geen tijdzone</b>
       *[no] Tijdzone: stil van 23:00 tot 08:00 in <b>{ $value }</b>, voor wie zelf niets instelt
    }
settings-cover = Bedekken: bij co-op kiest <b>{ $value ->
        [bot] de bot
       *[spymaster] de spionnenchef
    }</b> het woord van de tegenstander
settings-multiword = Woordgroepen: aanwijzingen van meerdere woorden staan <b>{ $value ->
        [yes] aan
       *[no] uit
    }</b>
settings-digest = Weekoverzicht: de stand op maandag staat <b>{ $value ->
        [yes] aan
       *[no] uit
    }</b>
settings-how = { $buttons ->
        [yes] Tik op wat je wilt aanpassen.
       *[no] Zo pas je iets aan: /settings herinnering 30m.
    }
settings-other-time = Een andere tijd typ je zo: /settings { $name } 45m
settings-other-zone = Waar zijn de meesten van jullie? Met een tijdzone maak ik ’s nachts niemand wakker. Een andere stad typ je zo: /settings tijdzone Zwolle
settings-changed = Opgeslagen. { $setting }.
setting-from-next-game = Een kortere tijd geldt vanaf het volgende teamspel.
settings-time-there = Daar is het nu { $time }.
setting-name-remind = Herinnering
setting-name-timer = Zandloper
setting-name-autotimer = Autozandloper
setting-name-timezone = Tijdzone
setting-name-cover = Bedekken
setting-name-multiword = Woordgroepen
setting-name-digest = Weekoverzicht
button-all-settings = ‹ Alle instellingen
# Without buttons, a word stands between the choice's number and the time's.
button-time = { $buttons ->
        [yes] { $time }
       *[no] { $is_wait ->
            [yes] Na
           *[no] Duur:
        } { $time }
    }
button-on = Aan
button-off = Uit
button-no-zone = Geen tijdzone
button-coverer = { $who ->
        [bot] De bot
       *[spymaster] De spionnenchef
    }

## A person's own

solo-reminders = { $on ->
        [yes] Ik herinner je na <b>{ $time }</b> aan een solospel.
       *[no] Ik stuur <b>geen herinneringen</b> voor solospellen.
    }
zone-unset = Je hebt geen eigen tijdzone, dus ik gebruik die van de groep, of anders UTC.
zone-set-one = Met /timezone kies je er een.
zone-how = Kies waar je bent, of typ je stad: /timezone Zwolle
zone-unknown = Die tijdzone ken ik niet. Probeer een grotere stad in de buurt, een zone als Europe/Amsterdam, of UTC+2.
quiet-which = Bedoel je vanaf { $night }, of vanaf { $day }? Er is nog niets veranderd.
button-hours = { $start }–{ $end } ({ $length })

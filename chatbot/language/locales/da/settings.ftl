## A group's settings. Each line starts with a name that can be typed: see SYNONYMS in commands/options.py

settings-title = { $private ->
        [yes] <b>Indstillinger</b> for de spil, du starter her
       *[no] <b>Indstillinger</b>
    }
settings-remind = Påmindelse: den første kommer efter <b>{ $value }</b>
settings-timer = Timeglas: det løber i <b>{ $value }</b>
settings-autotimer = { $value ->
        [yes] Autotimeglas: jeg vender det <b>hver tur</b>, når hold spiller mod hinanden
       *[no] Autotimeglas: det løber <b>kun, når nogen vender det</b>
    }
settings-timezone = { $unset ->
        [yes] Tidszone: gruppen har <b>ingen tidszone</b>
       *[no] Tidszone: ro fra 23:00 til 08:00 i <b>{ $value }</b> for dem, der ikke selv har valgt en
    }
settings-cover = Dækning: i co-op vælger <b>{ $value ->
        [bot] botten
       *[spymaster] spionmesteren
    }</b> modstanderens ord
settings-multiword = Flerord: ledetråde på flere ord er <b>{ $value ->
        [yes] slået til
       *[no] slået fra
    }</b>
settings-digest = Ugeoversigt: ugens stilling om mandagen er <b>{ $value ->
        [yes] slået til
       *[no] slået fra
    }</b>
settings-how = { $buttons ->
        [yes] Tryk på det, du vil ændre.
       *[no] Sådan ændrer du en: /settings påmindelse 30m.
    }
settings-other-time = En anden tid skriver du sådan: /settings { $name } 45m
settings-other-zone = Hvor er de fleste af jer? Med en tidszone vækker jeg ingen om natten. En anden by skriver du sådan: /settings tidszone Esbjerg
settings-changed = Gemt. { $setting }.
setting-from-next-game = En kortere tid gælder fra næste holdspil.
settings-time-there = Der er klokken nu { $time }.
setting-name-remind = Påmindelse
setting-name-timer = Timeglas
setting-name-autotimer = Autotimeglas
setting-name-timezone = Tidszone
setting-name-cover = Dækning
setting-name-multiword = Flerord
setting-name-digest = Ugeoversigt
button-all-settings = ‹ Alle indstillinger
# Without buttons, a word stands between the choice's number and the time's.
button-time = { $buttons ->
        [yes] { $time }
       *[no] { $is_wait ->
            [yes] Efter
           *[no] I
        } { $time }
    }
button-on = Til
button-off = Fra
button-no-zone = Ingen tidszone
button-coverer = { $who ->
        [bot] Botten
       *[spymaster] Spionmesteren
    }

## A person's own

solo-reminders = { $on ->
        [yes] Jeg minder dig om et solospil efter <b>{ $time }</b>.
       *[no] Jeg sender <b>ingen påmindelser</b> om solospil.
    }
zone-unset = Du har ikke valgt en tidszone, så jeg bruger den enkelte gruppes eller ellers UTC.
zone-set-one = Vælg en med /timezone.
zone-how = Vælg, hvor du er, eller skriv din by: /timezone Esbjerg
zone-unknown = Den tidszone kender jeg ikke. Prøv en større by i nærheden, en zone som Europe/Copenhagen eller UTC+2.
quiet-which = Mener du fra { $night } eller fra { $day }? Intet er ændret endnu.
button-hours = { $start }–{ $end } ({ $length })

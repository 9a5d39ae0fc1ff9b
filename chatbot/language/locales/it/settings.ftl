## A group's settings. Each line starts with a name that can be typed: see typed.toml

settings-title = { $private ->
        [yes] <b>Impostazioni</b> delle partite che crei qui
       *[no] <b>Impostazioni</b>
    }
settings-remind = Promemoria: il primo arriva dopo <b>{ $value }</b>
settings-timer = Clessidra: dura <b>{ $value }</b>
settings-autotimer = { $value ->
        [yes] Autoclessidra: nelle partite a squadre la giro io <b>a ogni turno</b>
       *[no] Autoclessidra: la clessidra parte <b>solo se qualcuno la gira</b>
    }
settings-timezone = { $unset ->
        [yes] Fuso: il gruppo <b>non ha un fuso orario</b>
       *[no] Fuso: <b>{ $value }</b>, con quiete dalle 23:00 alle 08:00, per chi non ne ha uno suo
    }
settings-cover = Copertura: in co-op, la parola dell’avversario la sceglie <b>{ $value ->
        [bot] il bot
       *[spymaster] il capo
    }</b>
settings-multiword = Multiparola: gli indizi di più parole sono <b>{ $value ->
        [yes] ammessi
       *[no] vietati
    }</b>
settings-digest = Riepilogo: la classifica settimanale del lunedì è <b>{ $value ->
        [yes] attiva
       *[no] disattivata
    }</b>
settings-how = { $buttons ->
        [yes] Toccane una per cambiarla.
       *[no] Si cambiano così: /settings remind 30m.
    }
settings-other-time = Per un’altra durata, scrivila: /settings { $name } 45m
settings-other-zone = Dove si trova la maggior parte di voi? Con un fuso orario non sveglio nessuno di notte. Per un’altra città, scrivila: /settings timezone Torino
settings-changed = Salvato. { $setting }.
setting-from-next-game = Una durata più breve vale dalla prossima partita a squadre.
settings-time-there = Ora locale: { $time }.
setting-name-remind = Promemoria
setting-name-timer = Clessidra
setting-name-autotimer = Autoclessidra
setting-name-timezone = Fuso
setting-name-cover = Copertura
setting-name-multiword = Multiparola
setting-name-digest = Riepilogo
button-all-settings = ‹ Impostazioni
# Without buttons, a word stands between the choice's number and the time's.
button-time = { $buttons ->
        [yes] { $time }
       *[no] { $is_wait ->
            [yes] Dopo
           *[no] Per
        } { $time }
    }
button-on = Sì
button-off = No
button-no-zone = Nessun fuso
button-coverer = { $who ->
        [bot] Il bot
       *[spymaster] Il capo
    }

## A person's own

solo-reminders = { $on ->
        [yes] Ti ricordo una partita in solitario dopo <b>{ $time }</b>.
       *[no] Per le partite in solitario <b>non mando promemoria</b>.
    }
zone-unset = Non hai un tuo fuso orario, quindi uso quello di ogni gruppo, o altrimenti UTC.
zone-set-one = Impostalo con /timezone.
zone-how = Scegli dove sei, o scrivi la tua città: /timezone Torino
zone-unknown = Non conosco quel fuso orario. Prova una città vicina più grande, un fuso come Europe/Rome, o UTC+2.
quiet-which = Intendevi dalle { $night } o dalle { $day }? Per ora non è cambiato nulla.
button-hours = { $start }–{ $end } ({ $length })

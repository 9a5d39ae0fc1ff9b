## A group's settings. Each line starts with a name that can be typed: see typed.toml

settings-title = { $private ->
        [yes] <b>Ajustes</b> de las partidas que crees aquí
       *[no] <b>Ajustes</b>
    }
settings-remind = Recordatorio: el primero llega tras <b>{ $value }</b>
settings-timer = Reloj: el reloj de arena dura <b>{ $value }</b>
settings-autotimer = { $value ->
        [yes] Autorreloj: giro el reloj de arena <b>en cada turno</b> de una partida por equipos
       *[no] Autorreloj: el reloj de arena corre <b>solo si alguien lo gira</b>
    }
settings-timezone = { $unset ->
        [yes] Zona: el grupo <b>no tiene zona horaria</b>
       *[no] Zona: silencio de 23:00 a 08:00 en <b>{ $value }</b>, para quien no tenga la suya
    }
settings-cover = Tapar: en cooperativo, <b>{ $value ->
        [bot] el bot
       *[spymaster] el jefe de espías
    }</b> elige la palabra del rival
settings-multiword = Multipalabra: las pistas de varias palabras <b>{ $value ->
        [yes] valen
       *[no] no valen
    }</b>
settings-digest = Resumen: la clasificación semanal de los lunes está <b>{ $value ->
        [yes] activada
       *[no] desactivada
    }</b>
settings-how = { $buttons ->
        [yes] Toca uno para cambiarlo.
       *[no] Se cambian así: /settings remind 30m.
    }
settings-other-time = Para otro tiempo, escríbelo: /settings { $name } 45m
settings-other-zone = ¿Dónde está la mayoría? Con una zona horaria, no despierto a nadie de noche. Para otra ciudad, escríbela: /settings timezone Lima
settings-changed = Guardado. { $setting }.
setting-from-next-game = Un tiempo más corto se aplica desde la próxima partida por equipos.
settings-time-there = Hora actual allí: { $time }.
setting-name-remind = Recordatorio
setting-name-timer = Reloj
setting-name-autotimer = Autorreloj
setting-name-timezone = Zona
setting-name-cover = Tapar
setting-name-multiword = Multipalabra
setting-name-digest = Resumen
button-all-settings = ‹ Ajustes
button-time = { $buttons ->
        [yes] { $time }
       *[no] { $is_wait ->
            [yes] Tras
           *[no] Durante
        } { $time }
    }
button-on = Sí
button-off = No
button-no-zone = Sin zona
button-coverer = { $who ->
        [bot] El bot
       *[spymaster] El jefe de espías
    }

## A person's own

solo-reminders = { $on ->
        [yes] En las partidas en solitario, te envío un recordatorio tras <b>{ $time }</b>.
       *[no] <b>No envío recordatorios</b> de las partidas en solitario.
    }
zone-unset = No tienes zona horaria propia, así que uso la de cada grupo o, si no, UTC.
zone-set-one = Elige una con /timezone.
zone-how = Elige dónde estás, o escribe tu ciudad: /timezone Lima
zone-unknown = No conozco esa zona horaria. Prueba con una ciudad grande cercana, una zona como Europe/Madrid, o UTC-5.
quiet-which = ¿A qué hora querías empezar: { $night } o { $day }? Aún no cambió nada.
button-hours = { $start }–{ $end } ({ $length })

# Model-written. Terms: jefe de espías, agente de campo, agente, civil, asesino, pista, clave. Tú, and ustedes.

someone = Alguien
asleep = { $name } 💤
addressed = { $name }: { $text }
done = Hecho. El grupo ya lo ve.
a-group = un grupo
unlimited = ilimitado
clue = { $word } { $number }

dot = { $team ->
        [red] 🔴
        [blue] 🔵
       *[none] ⚪
    }
other-dot = { $other ->
        [red] 🔴
       *[blue] 🔵
    }
team-name = { $team ->
        [red] Rojo
       *[blue] Azul
    }
other-colour = { $other ->
        [red] rojo
       *[blue] azul
    }
seat = { $role ->
        [spymaster] { $team ->
            [red] jefe de espías rojo
            [blue] jefe de espías azul
           *[none] jefe de espías
        }
        [operative] { $team ->
            [red] agente de campo rojo
            [blue] agente de campo azul
           *[none] agente de campo
        }
       *[none] { $team ->
            [red] cualquier puesto rojo
            [blue] cualquier puesto azul
           *[none] cualquier puesto
        }
    }
join-command = /join { $team ->
        [red] red{" "}
        [blue] blue{" "}
       *[none] {""}
    }{ $role ->
        [spymaster] spymaster
       *[operative] operative
    }
identity-label = { $identity ->
        [red] Rojos
        [blue] Azules
        [bystander] Civiles
       *[assassin] Asesino
    }

button-join = Unirme
button-leave = Salir
button-begin = Empezar
button-new = Nueva partida
button-rematch = Revancha
button-seat = { $role ->
        [spymaster] { $team ->
            [none] Jefe de espías
           *[other] Jefe
        }
       *[operative] { $team ->
            [none] Agente de campo
           *[other] Agente
        }
    }{ $team ->
        [red] {" "}rojo
        [blue] {" "}azul
       *[none] {""}
    }
button-reveal = Revelar
button-end-turn = Pasar turno
button-lobby-zone = 🕘 Zona horaria
button-shuffle = 🎲 Sortear
button-the-end = Ver cómo acabó
button-games = Mis partidas
button-to-group = ↩ Volver al grupo
button-teams = Equipos
button-clues = Pistas
button-mean = 🎯 Me refiero a…
button-show-key = Ver clave
button-key-link = 🔑 Ir a mi clave
button-resign = Sí, me rindo
button-stop = Sí, terminarla
button-game = { $buttons ->
        [yes] { $number }.{" "}
       *[no] {""}
    }{ $title }
button-snooze = { $buttons ->
        [yes] 💤
       *[no] Posponer
    } { $time }
button-timer = Girar el reloj
button-skip = Saltar el turno
button-takeover = Relevar al jefe
button-challenge = Impugnar
button-concede = Ceder
button-insist = Insistir
button-withdraw = Retirar impugnación
button-allow = Permitir
button-refuse = Rechazar
button-show-clue = Ver la pista
button-no-cover = No tapar
button-clue-without-cover = Dar la pista sin tapar
button-rules = Reglas

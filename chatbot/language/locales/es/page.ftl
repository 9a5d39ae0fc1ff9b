## The board in a browser

button-open-board = Abrir el tablero
app-link = Este enlace inicia tu sesión en un navegador. Sirve una sola vez y durante diez minutos, así que no lo compartas. /app off cierra todas tus sesiones.
app-off = Cerré todas tus sesiones. Con /app vuelves a entrar.
app-not-on = Quien me administra no ha activado el tablero en el navegador. Todo el juego funciona aquí, en el chat.
app-sent = tu enlace al tablero está en nuestro chat privado.
app-in-group = Cada cual abre el tablero con su cuenta. /app en privado da un enlace para cualquier navegador.
usage-app = No entiendo «{ $word }». Prueba /app o /app off.
page-loading = Abriendo Codenames…
page-needs-script = Esta página necesita JavaScript. Todo el juego funciona también en el chat.
page-offline = Se perdió la conexión. Reconectando…
page-no-link = No has iniciado sesión. Abre aquí un enlace de acceso. Puedes pedirlo en los ajustes desde otro de tus dispositivos o, si juegas con el bot en un chat, con /app en privado.
page-link-ended = Este enlace ya no sirve: dura diez minutos y vale una sola vez. Pide otro donde conseguiste este.
page-bad-launch = Telegram no confirmó quién eres. Cierra esto y vuelve a abrir el tablero desde el chat.
page-old-launch = Esto lleva demasiado tiempo abierto. Ciérralo y vuelve a abrirlo desde el chat.
page-no-seat = No tienes puesto en esa partida, o saliste de ella. Pide el enlace de invitación a quienes juegan.
page-lobby = { $two ->
        [yes] Envíale este enlace a alguien. La partida empieza en cuanto se una.
       *[no] Invita a los demás, elige puesto y empieza.
    }
page-too-many = Tienes demasiadas páginas de estas abiertas. Cierra una y recarga esta.
page-slow-down = Vas demasiado rápido para mí. Espera unos segundos y prueba de nuevo.
page-too-large = Eso es demasiado largo para mí.
page-unreadable = No puedo leer esa solicitud. Recarga la página.
page-foreign = Esa solicitud venía de otro sitio, así que no hice nada.
page-no-answer = Tu jugada está guardada, pero aún no se procesó.
page-stale = El tablero cambió justo antes, así que no contó.
page-board = El tablero
page-history = Historial
page-table = Equipos y más
page-close = Cerrar
page-reader = Sesión de { $name }
page-sign-out = Cerrar sesión
page-yes = Sí
page-no = No
page-hide-key = Ocultar clave
page-show-key = Ver clave
page-clue = Pista
page-clue-example = océano 2
page-send = Enviar
page-ask = Consultar
page-allowed = El árbitro la permite.
page-reveal = Revelar { $word }
page-rejoin = Volver a mi puesto
page-to-rematch = Ir a la revancha
page-next-mission = Siguiente misión
page-covered = tapada
page-marked-by = marcada por { $names }
page-for-side = { $what } para { $names }
page-confirm-cover = ¿Tapar { $word }?
page-kick = Sacar a { $name }…
page-snooze = Avísame en una hora
page-confirm-kick = ¿Quitarle el puesto a { $name }?
page-word-owed = Un intento más: falta una palabra de una pista anterior.
page-seat-empty = Le toca a un puesto vacío. En «Equipos y más» verás cómo seguir.
page-bot-stuck = 🤖 No se me ocurre ninguna jugada. Sigo intentándolo.
page-dispute = { $phase ->
        [approval] Hay una pista pendiente de aprobación.
        [challenge] La pista está impugnada.
       *[penalty] La pista no era válida.
    }
page-two-sides = ★ agente y ✖ asesino, del lado de { $red } (◆) y de { $blue } (●).
page-state = { $state ->
        [yours] te toca
        [lobby] sin empezar
       *[theirs] en espera
    }
page-identity = { $look ->
        [red] agente rojo
        [blue] agente azul
        [agent] agente
        [assassin] asesino
       *[bystander] civil
    }
page-agents = { $team ->
        [red] Agentes rojos que quedan
        [blue] Agentes azules que quedan
       *[none] Agentes que quedan
    }: { $count }
page-doubtful = { $clashes ->
        [yes] Quizá se parezca demasiado a { $word }.{" "}
       *[no] {""}
    }{ $judged ->
        [yes] Antes le preguntaré al otro jefe de espías.
       *[no] Si la envías, vale.
    }
page-prompt = { $phase ->
        [guess] <b>A adivinar.</b> Toca una palabra y luego Revelar.
        [cover] <b>Te toca.</b> Elige qué agente tapa el rival.
        [approval] <b>Tú decides.</b> ¿Puede el otro jefe de espías decir <b>{ $clue }</b>?
        [challenge] <b>Impugnaron tu pista.</b> Si cedes, se acaba tu turno.
        [penalty] <b>Su pista no era válida.</b> Toca a uno de tus agentes para taparlo, y luego da tu pista.
       *[clue] <b>Tu pista:</b> una palabra y un número.{ $alone ->
            [yes] {""}
           *[no] {" "}Toca las palabras a las que te refieres, para mostrarlas al final.
        }
    }
page-key-first = <b>Te toca</b> tapar una palabra. Antes, mira la clave.
page-confirm = { $verb ->
        [hint] ¿Quieres un consejo? En la práctica cuesta un punto, y en una misión te deja con una estrella como mucho.
        [skip] ¿Saltar el turno de tu equipo?
        [takeover] ¿Pasar a ser jefe de espías? Verás la clave y ya no adivinarás en esta partida.
        [resign] ¿Te rindes? Cuenta como derrota.
        [leave] ¿Dejar tu puesto en esta partida?
       *[stop] ¿Terminar la partida para todo el mundo?{ $rated ->
            [yes] {" "}Puede contar como derrota en el ranking.
           *[no] {""}
        }
    }

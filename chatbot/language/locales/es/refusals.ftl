# A refusal says why, and what to do instead.

failed = { $service ->
        [page] Tuve un error, y no cambió nada. Prueba de nuevo.
       *[chat] Tuve un error, y no cambió nada. /board muestra cómo va la partida.
    }
game-unreadable = { $service ->
        [page] Ya no puedo leer esa partida, así que la aparté. Puedes crear otra.
       *[chat] Ya no puedo leer la partida que había aquí, así que la aparté. /new crea otra.
    }
record-unreadable = No puedo leer algo que guardé sobre ti o este chat. Lo conservo, y quien me administra puede arreglarlo. Hasta entonces no puedo hacer eso.

## From the rules

illegal-game-over = { $service ->
        [page] Esa partida terminó.
       *[chat] Esa partida terminó. /rematch crea otra.
    }
illegal-not-seated = { $service ->
        [page] No estás en esta partida. Ocupa antes un puesto.
       *[chat] No estás en esta partida. Ocupa un puesto con /join.
    }
illegal-not-your-turn = Es el turno del equipo { team-name }. Te aviso cuando te toque.
illegal-not-a-spymaster = { $service ->
        [page] Eso es solo para jefes de espías.
       *[chat] Eso es solo para jefes de espías. /help te dice qué puedes hacer.
    }
illegal-seen-the-key = Ya viste la clave, así que adivinan los demás. En esta partida solo puedes ser jefe de espías.
illegal-no-clue-yet = Aún no hay pista que adivinar. Te aviso cuando la haya.
illegal-clue-already-given = Este turno ya tiene pista, y la están adivinando.
illegal-number-out-of-range = El número de una pista va de 0 a 9, o es «ilimitado».
illegal-forbidden-clue = Esa pista choca con { $word }, que sigue en la mesa. Elige otra.
illegal-multiword-clue = { $service ->
        [page] Una pista es una sola palabra. El grupo, o quien te invitó, puede permitir más en los ajustes.
       *[chat] Una pista es una sola palabra. El grupo, o quien te invitó, puede permitir más con /settings multiword on.
    }
illegal-not-on-the-board = { $service ->
        [page] { $word } no está en el tablero.
       *[chat] { $word } no está en el tablero. /board muestra las palabras.
    }
illegal-already-covered = La palabra { $word } ya está tapada. Elige una que siga a la vista.
illegal-guess-first = Haz al menos un intento antes de pasar el turno.
illegal-cover-first = { $service ->
        [page] Primero toca el agente que tapa el rival.
       *[chat] Primero elige qué agente tapa el rival: /cover y una palabra.
    }
illegal-free-cover-due = Aún puedes tapar gratis, y al dar una pista perderías esa opción. Tapa antes a uno de tus agentes, o sigue sin tapar.
illegal-no-cover-due = { $service ->
        [page] Ahora no hay nada que tapar.
       *[chat] Ahora no hay nada que tapar. /board muestra a quién le toca.
    }
illegal-cannot-cover = Hay que tapar a un agente { $team ->
        [red] rojo
       *[blue] azul
    }. { $service ->
        [page] Revisa tu clave.
       *[chat] Revisa tu clave con /key, y mejor dímelo en privado.
    }
illegal-no-team-to-resign = { $service ->
        [page] Juegas para ambos equipos, así que solo puede rendirse un jefe de espías. Tú puedes salir.
       *[chat] Juegas para ambos equipos, así que solo puede rendirse un jefe de espías. Tú puedes salir con /leave.
    }
illegal-just-arrived = { $service ->
        [page] Acabas de llegar, así que rendirse es cosa del resto de tu equipo. Tú puedes salir.
       *[chat] Acabas de llegar, así que rendirse es cosa del resto de tu equipo. Tú puedes salir con /leave.
    }
illegal-already-seated = { $service ->
        [page] Ya estás dentro.
       *[chat] Ya estás dentro. Con /leave dejas tu puesto.
    }
illegal-seat-taken = { $service ->
        [page] Ese puesto de jefe de espías está ocupado. Puedes unirte como agente de campo.
       *[chat] Ese puesto de jefe de espías está ocupado. Prueba /join operative.
    }
illegal-sits-out = Ahora otra persona dirige tu equipo y tú ya viste la clave, así que esta vez te toca mirar. Podrás jugar la próxima.
illegal-seat-empty = { $service ->
        [page] El puesto de { seat } está vacío. Alguien debe ocuparlo, o dármelo a mí.
       *[chat] El puesto de { seat } está vacío. Alguien puede ocuparlo con { join-command }, o dármelo con /addbot.
    }
illegal-table-full = Esta partida está llena. Puedes mirar y unirte a la próxima.
illegal-two-spymasters = { $service ->
        [page] En cooperativo hay un solo jefe de espías, así que alguien debe ser agente de campo. O espera a más gente.
       *[chat] En cooperativo hay un solo jefe de espías, así que alguien debe usar /join operative. O espera a más gente.
    }
illegal-cannot-change-team = Juegas en el equipo { team-name }, y nadie cambia de equipo en plena partida.
illegal-last-operative = Tu equipo se quedaría sin nadie que adivine. Antes debe unirse alguien más.
illegal-nobody-to-ask = No hay jefe de espías rival a quien consultar. Da la pista si te parece válida.
illegal-opponents-only = Solo el jefe de espías rival puede impugnar una pista.
illegal-nothing-to-challenge = Una pista solo se puede impugnar mientras su equipo adivina. Después, ya vale.
illegal-clue-stands = Esta pista vale: se aprobó, ya se impugnó, o quien la dio se fue.
illegal-nothing-to-answer = { $service ->
        [page] Nadie espera de ti esa respuesta.
       *[chat] Nadie espera de ti esa respuesta. /board muestra a quién le toca.
    }
illegal-clue-is-challenged = La pista está impugnada, así que de momento nadie adivina. Te aviso cuando se resuelva.
illegal-no-clock-in-coop = { $service ->
        [page] En cooperativo y en Dúo nadie pierde por tiempo: no hay reloj ni se saltan turnos.
       *[chat] En cooperativo y en Dúo nadie pierde por tiempo: no hay reloj ni se saltan turnos. /help te dice cómo seguir.
    }
illegal-teammates-only = { $service ->
        [page] Solo alguien de su equipo puede saltar su turno. Tú puedes girar el reloj de arena.
       *[chat] Solo alguien de su equipo puede saltar su turno. Tú puedes girar el reloj con /timer.
    }
illegal-your-own-move = { $service ->
        [page] Te toca a ti.
       *[chat] Te toca a ti. /help te dice qué puedes hacer.
    }
illegal-not-overdue = { $service ->
        [page] Aún no hay retraso: ni siquiera recibió un recordatorio. Dale tiempo o, si es por equipos, gira el reloj de arena.
       *[chat] Aún no hay retraso: ni siquiera recibió un recordatorio. Dale tiempo o, si es por equipos, gira el reloj con /timer.
    }
timer-is-running = El reloj de arena ya está en marcha. Tiempo restante: { $left }.
nothing-to-snooze = No te espera ninguna partida, así que no hay nada que posponer.

## Finding the game

no-game-here = Aquí no hay ninguna partida. /new crea una.
no-game-of-yours = No estás en ninguna partida. Con /daily, /campaign y /solo juegas conmigo. Para jugar con amigos: { how-to-start }
group-only = Esa partida es de un grupo, así que hazlo allí.
private-only = Eso funciona en nuestro chat privado.
game-is-running = { $service ->
        [page] Allí ya hay una partida en marcha. Primero hay que acabarla o detenerla.
       *[chat] Aquí hay una partida en marcha. /board la muestra y /stop la termina.
    }
not-begun = { $service ->
        [page] La partida no ha empezado.
       *[chat] La partida no ha empezado. Ocupa un puesto con /join y reparte con /begin.
    }
already-begun = La partida ya empezó. /board la muestra.
join-to-begin = { $service ->
        [page] Ocupa antes un puesto.
       *[chat] Ocupa antes un puesto con /join.
    }
nothing-to-rematch = Aquí no hay ninguna partida terminada para jugar la revancha. /new crea una.
stale-button = { $buttons ->
        [yes] Ese botón
       *[no] Esa opción
    } es de un turno, pregunta o partida anterior, y ya no hace nada.
stale-move = El turno acabó justo antes de tu jugada, así que no contó. /board muestra cómo va la cosa.
edit-too-late = El turno acabó después de que enviaras ese mensaje, así que tu edición no cuenta.
which-game = ¿Para qué partida es? { $buttons ->
        [yes] Tócala, o responde a su mensaje.
       *[no] Elige una.
    }
last-game-over = La última partida que te mostré ya terminó para ti. Elige otra y vuelve a enviarlo.
no-such-game = No tienes ninguna partida con ese número. /games te da la lista.
not-your-button = Ese botón es del otro equipo.
anonymous = No sé quién eres si escribes de forma anónima. Usa los botones: con un toque me entero.
starter-or-admin = Eso solo puede hacerlo quien creó la partida o un admin del grupo.
kick-nobody = Aquí no juega nadie con ese nombre, así que no cambió nada.
kick-whom = ¿A quién saco? Envía /kick y un nombre, o elige:
kick-bot = En la sala, me sacas con /addbot off. En plena partida, alguien puede ocupar mi puesto con /join.

## Reading what was typed

too-long = Eso es demasiado largo para mí: { $most } caracteres como mucho.
unknown-command = No conozco ese comando. Los míos están en /help.
takes-no-words = { $command } no lleva nada detrás, así que no hice nada.{ $leave ->
        [yes] {" "}Si lo envías solo, dejas tu puesto; para quitárselo a otra persona está /kick.
       *[no] {""}
    }
clue-missing = { $service ->
        [page] Da una palabra y un número, como «océano 2».
       *[chat] Da una palabra y un número, como /clue océano 2.
    }
clue-needs-number = Una pista acaba con su número, de 0 a 9 o «ilimitado», como «océano 2».
clue-or-talk = Si eso era una pista, envíala con una cifra, como «océano 1».
clue-too-long = Una pista tiene { $most } letras como mucho. Elige una más corta.
clue-not-a-word = Una pista lleva letras o cifras, y luego su número, como «océano 2».
word-missing = ¿Qué palabra? Ponla tras el comando, como /guess manzana.
word-unsure = ¿Querías decir { $words }? No cambió nada.
usage-new = No entiendo «{ $word }». Prueba /new, /new classic, /new coop, /new duet o /new three, con un código de idioma, como «es» o «en», para las palabras.
usage-join = No entiendo «{ $word }». Prueba /join, /join red o /join blue spymaster.
usage-confirm = No entiendo «{ $word }». Envía el comando solo, o con «yes» para confirmar.
duration-unreadable = No entiendo esa duración. Prueba 90s, 10m, 1h30m o 1d.
duration-out-of-range = Elige un tiempo entre { $shortest } segundos y { $longest } días, como 2h.
hours-unreadable = { $service ->
        [page] No entiendo esas horas. Prueba 23:00-08:00 u 11pm-8am.
       *[chat] No entiendo esas horas. Prueba /quiet 23:00-08:00, /quiet 11pm-8am o /quiet off.
    }
away-how-long = ¿Cuánto tiempo? Prueba /away 3d, /away 5h o /away until monday.
day-unreadable = Necesito un día de la semana, o una fecha de los próximos { $most } días, como { $example }.
setting-unknown = No existe el ajuste «{ $word }». /settings te da la lista.
setting-cover = Elige /settings cover bot o /settings cover spymaster.
setting-on-or-off = Elige «on» u «off», como /settings multiword on.
setting-cover-fixed = No se puede cambiar quién tapa en plena partida. Cámbialo cuando acabe esta.
played-before = Tenías puesto en esta partida antes de que te olvidara, así que te toca mirar. Podrás jugar la próxima.
no-onlooker = Jugaste en esta partida antes de que te olvidara, así que terminarla es cosa de los demás.

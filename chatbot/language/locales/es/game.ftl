## The lobby

lobby-title = { $mode ->
        [duet] <b>Un Dúo:</b> dos lados de una misma clave. Ambos dan pistas y buscan juntos a 15 agentes.
        [classic] <b>Una partida de Codenames:</b> dos equipos, cada uno con su jefe de espías y sus agentes de campo.
        [three] <b>Una partida para tres:</b> dos jefes de espías rivales comparten un agente de campo.
        [coop] <b>Una partida cooperativa:</b> un jefe de espías y sus agentes de campo, contra mí.
       *[none] <b>Una partida de Codenames.</b> Dos personas juegan en cooperativo (o /new duet), tres comparten agente de campo, y con más hay dos equipos.
    }
lobby-wish = { dot } { $name }: { $seat }
lobby-empty = Aún no hay nadie.
lobby-how = { $buttons ->
        [yes] Toca Unirme para ocupar cualquier puesto, o elige uno. Toca Empezar cuando esté todo el mundo.
       *[no] Escribe /join para ocupar cualquier puesto, o elige uno, como en /join spymaster. Escribe /begin cuando esté todo el mundo.
    }
lobby-zone = { $buttons ->
        [yes] Elige abajo una zona horaria y no molestaré a nadie de noche.
       *[no] ¿En qué zona horaria está el grupo? Con /settings timezone Madrid, o la ciudad que sea, no molestaré a nadie de noche.
    }
lobby-stalled = Esta partida no ha empezado. Quien esté en ella puede usar /begin, y cualquiera puede cerrarla con /stop. Si no, la cierro en { $time }.
lobby-expired = Nadie empezó la partida, así que cerré la sala. /new abre otra.
lobby-closed = La sala está cerrada. /new abre otra.
joined = { $name } se une: { seat }.
left = { $name } salió de la partida.
teams-below = Puedes unirte: mira el mensaje de abajo.
rematch-call = ¡<b>Revancha</b>, { $names }!
game-begun = Empieza la partida.
lobby-open = La sala está abierta.
shuffled = Puestos sorteados.
you-are-in = Ya estás dentro: { seat }.
you-were-kicked = Te quitaron el puesto en { $title }. Con /join en el grupo consigues otro.
kicked = { $name } queda fuera de la partida.

## The board

board-turn = { dot } { $mode ->
        [duet] <b>Turno { $turn }</b>
        [coop] <b>Turno { $turn }</b>
       *[other] <b>Turno del equipo { team-name }</b>
    }
board-clue = { dot } <b>{ $clue }</b> · { $left }
guesses-left = { $count ->
        [none] intentos sin límite
        [one] queda 1 intento
       *[other] quedan { $count } intentos
    }
board-await-clue = { $names }, toca dar pista. Envíamela en privado, por ejemplo <b>océano 2</b>.
board-reply-with-clue = { $names }, toca dar pista. Escríbela en respuesta a este mensaje, por ejemplo <b>océano 2</b>.
board-await-guess = { $names }, a adivinar. { $buttons ->
        [yes] Toca una palabra y luego Revelar.
       *[no] Escribe /guess y una palabra.{ $service ->
            [signal] {" "}O responde a esto solo con la palabra.
           *[other] {""}
        }
    }
board-may-pass = O pasa el turno con /pass.
board-await-cover = { $names }, elige qué agente { other-colour } tapa el rival{ $buttons ->
        [yes] .
       *[no] : /cover y una palabra.
    }
board-await-approval = { $names }, el otro jefe de espías pregunta si permites una pista: /allow o /refuse.
board-await-challenge = { $names }, impugnaron tu pista, y de momento nadie adivina. Con /concede se acaba el turno, y con /insist la pista vale.
board-await-penalty = { $names }, puedes tapar gratis a uno de tus agentes{ $buttons ->
        [yes] : tócalo.
       *[no] , con /cover y una palabra.
    } Luego da tu pista.
board-sand = ⏳ Tiempo en el reloj de arena: { $left }. Se detiene mientras todos los que podrían jugar duermen o están ausentes.
board-sand-brief = ⏳ { $left }
board-end-turn = <b>Pasa el turno</b>{ $buttons ->
        [yes] {""}
       *[no] {" "}con /pass
    }, { $names }, o arriesga un intento más.
board-last-turn = { $names } · { last-turn }
board-word-owed = { $names }, un intento más: falta una palabra de una pista anterior.
last-turn = <b>Último turno:</b> si pasas, pierdes, así que sigue adivinando.
board-seat-empty = { $service ->
        [page] Falta un { seat }. Alguien puede ocupar el puesto, o puedo jugar yo.
       *[chat] Falta un { seat }. Alguien puede ocupar el puesto con { join-command }, y en /help hay otras salidas.
    }
nobody-to-guess = { $service ->
        [page] ⚠️ No queda nadie para adivinar la próxima pista. Tiene que unirse alguien, o puedo jugar yo.
       *[chat] ⚠️ No queda nadie para adivinar la próxima pista. { $group ->
            [yes] En el grupo, alguien puede usar /join { $seat }, o darme el puesto con /addbot { $seat }.
           *[no] Dame el puesto con /addbot { $seat }.
        }
    }
board-in-words = En la mesa: { $words }{ $why ->
        [forbidden] {"\u000A"}(Aquí no se permiten fotos. Un admin puede permitirlas.)
        [failed] {"\u000A"}(No pude enviar la imagen. /board lo intenta de nuevo.)
       *[unsaid] {""}
    }
marked = 👉 { $word }. Toca Revelar para confirmar.
unmarked = Quitaste tu marca de { $word }.
marks-cleared = Quitaste tus marcas.
reveal-what = Toca primero una palabra, y luego Revelar en menos de un minuto.
revealed = { $outcome } · { $next }
may-end-turn = Pasa el turno, o arriesga un intento más.
turn-is-over = Se acabó el turno.
game-is-over = Se acabó la partida.
board-votes = 👉 { $any ->
        [yes] { $votes }
       *[no] Aún no hay marcas
    }
board-vote = { $word } ({ $who })
board-keyless = { $names }: no puedo escribirte hasta que abras un chat conmigo. { $buttons ->
        [yes] Pide tu clave aquí abajo.
       *[no] Envíame /key en privado.
    } Luego da una palabra y un número, sin más señas.
agents-left = { $mode ->
        [coop] Agentes que quedan: { dot } { $ours } de tu equipo, { other-dot } { $theirs } del rival
       *[other] Agentes que quedan: 🔴 { $red } { $red ->
            [one] rojo
           *[other] rojos
        }, 🔵 { $blue } { $blue ->
            [one] azul
           *[other] azules
        }
    }
team = { dot } Jefe de espías: { $spymaster }{ $count ->
        [0] {""}
       *[other] , con { $operatives }
    }
team-shared = ⚪ { $names } { $count ->
        [one] adivina
       *[other] adivinan
    } para ambos
guess-note = { $guesses }. { $last ->
        [yes] { last-turn }
       *[no] { $reached ->
            [yes] <b>Pasa el turno</b> con /pass, o arriesga un intento más.
           *[no] Sigue ({ $left }), o pasa con /pass.
        }
    }
picture-turn = { $mode ->
        [duet] Turno { $turn }
        [coop] Turno { $turn }
       *[other] Turno del { team-name }
    }
clue-sent = Tu pista <b>{ $clue }</b> está sobre la mesa en { $title }.
cover-made = Tapaste { $word }.
cover-declined = No tapas nada. Ahora da tu pista.
mean-noted = { $any ->
        [yes] 🎯 Te refieres a { $words }.
       *[no] 🎯 ¿A qué palabras te refieres?
    }
mean-how = { $any ->
        [yes] Ahora envía tu pista. Nadie verá estas palabras hasta que acabe la partida.
       *[no] { $buttons ->
            [yes] Tócalas y luego envía tu pista. Nadie las verá hasta que acabe la partida.
           *[no] Envía /mean y las palabras, y luego tu pista. Nadie las verá hasta que acabe la partida.
        }
    }
mean-kept = 🎯 Anotado para el final de la partida.
mean-in-private = Dime en privado a qué palabras te refieres, o se entera todo el mundo.

## The key

key-title = { dot } <b>Tu clave</b> en { $title }. Diriges el equipo { team-name }.
key-line = { $symbol } { $label }: { $words }
key-await-clue = <b>Te toca dar pista.</b> Envía una palabra y un número, como <b>océano 2</b>.
key-await-cover = <b>Te toca.</b> Elige qué agente { other-colour } tapa el rival{ $buttons ->
        [yes] .
       *[no] : /cover y una palabra.
    }
key-await-approval = <b>Tú decides.</b> El otro jefe de espías quiere dar la pista <b>{ $clue }</b>. ¿La permites (/allow) o la rechazas (/refuse)?
key-await-challenge = <b>Impugnaron tu pista { $clue }.</b> Con /concede se acaba tu turno y los rivales tapan gratis a un agente. Con /insist, la pista vale.
key-await-penalty = <b>Te toca.</b> Su pista no era válida, así que puedes tapar a uno de tus agentes{ $buttons ->
        [yes] : tócalo.
       *[no] : /cover y una palabra, o solo /cover para no tapar.
    }
key-etiquette = El jefe de espías da la pista y nada más: ni señas, ni reacciones a lo que diga su equipo, ni intentos.
key-page = ({ $page }/{ $pages }, toca otra vez)
key-sent = { $name }, tu clave está en nuestro chat privado.
picture-key = Clave del { team-name }

## What has happened

history-title = <b>Las pistas</b>
history-empty = Aún no hay ninguna pista.
turn-line = { dot } { $clue }{ $any ->
        [yes] {" "}→ { $moves }
       *[no] {""}
    }
no-clue = Sin pista
guess-right = { $word } ✓
guess-wrong = { $word } ✗ ({ $identity ->
        [red] agente rojo
        [blue] agente azul
        [bystander] civil
       *[assassin] el asesino
    })
word-covered = { $mode ->
        [coop] el rival tapó { $word }
       *[other] el equipo { team-name } tapó gratis { $word }
    }
turn-ended = { $why ->
        [side-found] ese lado está completo
        [passed] fin del turno
        [invalid-clue] no válida
        [not-understood] no se entendió
        [taken-back] retirada
        [skipped] turno saltado
        [timed-out] tiempo agotado
       *[other] {""}
    }

## Disputes

clue-asked = Le pregunté a { $names } si vale <b>{ $clue }</b>. Mientras tanto, puedes enviar otra pista en su lugar.
clue-doubt = Quizá se parezca demasiado a { $word }.
clue-in-question = La pista sería: { $clue }
clue-forfeits = { $name } dio una pista que choca con { $word } y todo el mundo la oyó, así que se acaba el turno.
challenged = { $name } impugna la pista.
conceded = { $name } cede, así que se acaba el turno.
insisted = { $name } insiste, así que la pista vale.
allowed = { $name } no pone objeción.
disallowed = { $name } no permite esa pista. No hay penalización.
clue-dropped = Se fue el jefe de espías que debía juzgar tu pista, así que la pista no llegó a la mesa. Repítela, o da otra.
challenge-lapsed = La impugnación quedó sin respuesta, así que la pista vale.

## Stalls

timer-turned = { $name } giró el reloj de arena.
timer-ran-out = ⌛ Se acabó la arena del reloj.
skipped = { $name } hace avanzar la partida.
stalled = <b>La partida sigue esperando a { $names }.</b> Hay varias salidas:
stalled-empty = { $names }, <b>la partida no puede seguir así.</b>
way-timer = • /timer: cualquiera que juegue puede girar el reloj de arena. Cuando se agota, la partida avanza.
way-skip = • /skip: alguien de su equipo puede hacerla avanzar ya.
way-takeover = • /takeover: alguien de su equipo puede pasar a ser jefe de espías, si queda algún agente de campo.
way-join = • { join-command }: quien no haya jugado en otro bando puede unirse{ $leads ->
        [yes] , y luego usar /takeover.
       *[no] {" "}y adivinar.
    }
way-end = • Con /resign tu equipo se rinde, y { $stalled ->
        [yes] cualquiera que esté en la partida ya puede
       *[no] quien creó la partida o un admin puede
    } terminarla con /stop.
replaced = Alguien de tu equipo te relevó como jefe de espías en { $title }, porque la partida estaba esperando. Ya viste la clave, así que no des señas, por favor.
archive-notice = Hace mucho que nadie juega aquí. En { $days ->
        [one] un día
       *[other] { $days } días
    } archivaré la partida, salvo que alguien juegue. /board la muestra.
shut-out = { $service ->
        [page] No puedo escribir en { $title }, así que esa partida espera. Seguirá cuando vuelvan a añadirme o me dejen hablar. También puedes rendirte o salir.
       *[chat] No puedo escribir en { $title }, así que esa partida espera. Seguirá cuando vuelvan a añadirme o me dejen hablar. También puedes usar aquí /resign o /leave.
    }

## Reminders

reminder = ⏰ <b>Te toca</b> en { $title }.
reminder-lapsed = ⏰ La impugnación en { $title } quedó sin respuesta, así que tu pista vale.
reminder-also = <b>También te toca</b> en { $title }.
reminder-more = Y en { $count } más: mira /games.
snoozed = Te lo recuerdo de nuevo en { $time }.
reminder-in-group = ⏰ La partida lleva { $waited } esperando.
catch-up = { $acted ->
        [yes] Desde tu última jugada:
       *[no] Hasta ahora:
    }
catch-up-more = { $service ->
        [page] … (el resto está en el historial)
       *[chat] … (el resto está en /history)
    }
catch-up-nothing = No ha pasado nada desde tu última jugada.

## The end

ending-title = { $won ->
        [yes] 🏆
       *[no] 🏁
    } <b>{ $headline }</b>
ending-winner = { $winner ->
        [red] Gana el equipo Rojo
        [blue] Gana el equipo Azul
       *[none] No gana nadie
    }
ending-score = { $won ->
        [no] Derrota
       *[yes] Victoria
    } · Puntos: { $score }
picture-winner = { $winner ->
        [red] Ganó el Rojo
        [blue] Ganó el Azul
       *[none] Nadie ganó
    }
picture-score = { $won ->
        [no] Derrota
       *[yes] Victoria · { $score ->
            [one] 1 punto
           *[other] { $score } puntos
        }
    }
picture-found = { $found } de { $of }
ended-meanwhile = 🏁 Terminó la partida: { $title }. <b>{ $verdict }</b>
ending-loser = { $loser ->
        [red] Rojo
       *[blue] Azul
    }
ending-why = { $ending ->
        [all-found] Ya están descubiertos todos sus agentes.
        [assassin] El equipo { ending-loser } dio con el asesino.
        [resigned] El equipo { ending-loser } se rindió.
        [archived] Nadie jugó en 90 días, así que la partida queda archivada.
        [called-off] La administración terminó esta partida. No cuenta para nadie.
       *[stopped] Se detuvo la partida.
    }
ending-hints = Los consejos te costaron { $cost ->
        [one] un punto
       *[other] { $cost } puntos
    }.
ending-lead = { $count ->
        [one] Al rival le quedaba un agente: un punto.
       *[other] Al rival le quedaban { $count } agentes: { $count } puntos.
    }
ending-quitter = Cuenta como derrota del equipo { team-name }.
ending-why-scored = { $ending ->
        [all-found] { $score ->
            [0] El rival tapó antes a todos sus agentes.
            [one] Encontraste a todos tus agentes, y al rival le quedaba uno.
           *[other] Encontraste a todos tus agentes, y al rival le quedaban { $score }.
        }
        [assassin] Apareció el asesino.
        [out-of-turns] Se acabaron los turnos.
        [out-of-reach] Ya no quedan suficientes agentes rivales para los puntos que necesitabas.
        [missed] Esta misión no admitía fallos.
        [resigned] Tu equipo se rindió.
        [archived] Nadie jugó en 90 días, así que la partida queda archivada.
       *[stopped] Se detuvo la partida, y cuenta como derrota.
    }
ending-unfound-title = <b>Quedaron en la mesa</b>
ending-unfound = { $label }: { $words }
confirm-resign = { $name }, ¿te rindes { $mode ->
        [coop] en esta partida? Cuenta como 0 puntos.
        [duet] en esta partida? Cuenta como 0 puntos.
       *[other] en nombre del equipo { team-name }? Gana el otro equipo.
    } Para confirmar: /resign yes
stop-is-rated = { $stalled ->
        [yes] La espera es cosa del equipo { team-name }, así que terminar cuenta como derrota suya en el ranking.
       *[no] La partida está en marcha, así que terminar cuenta como derrota del equipo { team-name } en el ranking.
    }
confirm-stop = ¿Terminar la partida para todo el mundo? { $mode ->
        [coop] Cuenta como 0 puntos.{" "}
        [duet] Cuenta como 0 puntos.{" "}
       *[other] {""}
    }Para confirmar: /stop yes

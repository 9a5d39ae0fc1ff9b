## Games without a group

mode-name = { $mode ->
        [classic] Por equipos
        [three] Para tres
        [duet] Dúo
       *[coop] Cooperativo
    }
friends-title = { mode-name } ({ $names })
invitation = { $buttons ->
        [yes] Toca <b>Invitar a alguien</b>. O dile que me envíe esto en privado:
       *[no] Pásale esto a alguien, para que me lo envíe en privado:
    }
    /join { $code }
invitation-for-two = La partida empieza en cuanto entre. { $mode ->
        [duet] { $buttons ->
            [yes] {""}
           *[no] Si prefieres el cooperativo, envía /new coop.
        }
       *[other] { $guesses ->
            [yes] Tú adivinas.
           *[no] Tú das las pistas.
        }{ $buttons ->
            [yes] {""}
           *[no] {" "}Para un Dúo, donde ambos lados dan pistas, envía /new duet.
        }
    }
invitation-begin = Cuando esté todo el mundo, cualquiera puede empezar con /begin.
invitation-share = Juega a Codenames conmigo, cuando tengas un rato. Abre el enlace y toca Iniciar.
invitation-zone = Dime tu zona con /timezone y no te molesto de noche.
invitation-asked = Aún sin responder: { $names }
invitation-question = { $name } te invita a jugar otra vez a Codenames: <b>{ mode-name }</b> ({ $language }).
invitation-lapsed = Esa invitación caducó. /new crea otra.
invitation-withdrawn = Invitación retirada: su código ya no sirve. /new crea otra.
invitations-too-many = { $service ->
        [page] Tienes { $most } invitaciones abiertas. Retira una primero.
       *[chat] Tienes { $most } invitaciones abiertas. Busca una con /games y retírala con /stop.
    }
button-share = 📨 Invitar a alguien
button-with-a-friend = Jugar con alguien
button-invite = { mode-name } con { $name }
button-another = Otro código
button-withdraw-invitation = Retirar
button-accept = Jugar
button-decline = Ahora no
code-missing = Para unirte a la partida de alguien, envía /join seguido de su código. Para invitar, envía /new.
code-wrong = Ese código no es de ninguna invitación. Mira si está bien escrito, o pide otro.
code-used = { $service ->
        [page] Esa invitación ya se usó: la partida empezó. Pide otra, o crea tú una partida.
       *[chat] Esa invitación ya se usó: la partida empezó. Pide otra, o envía /new.
    }
rematch-without-you = { $service ->
        [page] Habías salido de esa partida. Puedes crear otra.
       *[chat] Habías salido de esa partida. /new crea otra.
    }
addbot-not-for-two = { $service ->
        [page] Esta invitación es para otra persona. Para jugar conmigo, empieza una práctica.
       *[chat] Esta invitación es para otra persona. Con /solo juegas conmigo.
    }
code-kicked = Te sacaron de esa partida, así que su código ya no te sirve.
code-lapsed = { $service ->
        [page] Esa invitación caducó: nadie la usó a tiempo. Pide otra, o crea tú una partida.
       *[chat] Esa invitación caducó: nadie la usó a tiempo. Pide otra, o envía /new.
    }
code-withdrawn = { $service ->
        [page] Retiraron esa invitación. Pide otra, o crea tú una partida.
       *[chat] Retiraron esa invitación. Pide otra, o envía /new.
    }
code-yours = Ese es tu propio código. Pásaselo a alguien, para que me lo envíe.
code-in-private = Envíame el código de la invitación en privado.
code-slow-down = Demasiados códigos incorrectos. Prueba de nuevo en { $time }.
invite-whom = ¿Con quién? Envía /invite y el nombre de alguien con quien hayas jugado, o elige:
invite-nobody = { $service ->
        [page] Solo puedo invitar a gente con la que ya jugaste. A los demás, envíales tú una invitación.
       *[chat] Solo puedo invitar a gente con la que ya jugaste. Para los demás, /new te da un código.
    }
invite-sent = { $asleep ->
        [yes] { $name } duerme o está ausente, así que le enviaré la invitación más tarde.
       *[no] Ya le envié la invitación a { $name }.
    }
invite-again = { $name } ya tiene la invitación.
invite-too-often = { $service ->
        [page] Llevas muchas invitaciones en la última hora. Prueba más tarde, o pasa tú la invitación.
       *[chat] Llevas muchas invitaciones en la última hora. Prueba más tarde, o pasa un código con /new.
    }
invite-declined = { $name } dice que ahora no. El código sigue sirviendo para otra persona.
invite-you-declined = Rechazaste la invitación, y ya se lo dije a quien te invitó.
nothing-to-decline = No hay ninguna invitación esperando tu respuesta.
decline-which = ¿Qué invitación rechazas?
rematch-under-way = La revancha ya está en marcha.
starter-only = { $service ->
        [page] Eso solo puede hacerlo quien creó la partida. Tú puedes rendirte o salir.
       *[chat] Eso solo puede hacerlo quien creó la partida. Tú puedes usar /resign o /leave.
    }
friends-reminders = En las partidas a las que invitas, el primer recordatorio llega tras <b>{ $time }</b>.
partner-unreachable = Ya no puedo escribirle a { $name }.
you-were-taken-out = Te quitaron el puesto en { $title }.
replaced-by-bot-here = Juego por ti en { $title }, porque la partida estaba esperando. Con /join { $code } recuperas tu puesto.
way-stand-in = { $now ->
        [yes] • Puedo ocupar su puesto y seguir jugando contigo.
       *[no] • Cuando solo falte su jugada, puedo ocupar su puesto: /addbot.
    }
way-wait = • La partida también puede esperar, o puedes rendirte con /resign.
board-seat-left = { $service ->
        [page] Le toca a un puesto vacío. Puedes dármelo a mí, o rendirte.
       *[chat] Le toca a un puesto vacío. Con /addbot lo ocupo yo, y con /resign te rindes.
    }
board-waiting = { $phase ->
        [clue] Esperando la pista de { $names }.
        [guess] Esperando la jugada de { $names }.
       *[other] Esperando a { $names }.
    }

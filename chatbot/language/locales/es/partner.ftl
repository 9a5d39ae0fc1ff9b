bot-name = 🤖 Bot
board-await-bot = 🤖 Estoy pensando…
bot-cannot-read = No conozco la palabra { $word }. Elige otra pista: no te cuesta nada.
bot-stops = pasé (me tentaba { $word }, pero no lo veía claro)
bot-half-knows = Conozco { $word } solo a medias: se parece a { $like }, pero puede ser otra cosa. Elige otra pista: no te cuesta nada.
clue-read-as = { $clue } (entendida como { $words })
debrief-read-as = La entendí como { $words }.
bot-unknown-words = Antes de sentarme: no conozco { $count ->
        [one] una de estas palabras, así que solo daré con ella
       *[other] { $count } de estas palabras, así que solo daré con ellas
    } por casualidad: { $sample }
bot-lacks-language = { $pictures ->
        [yes] No sé jugar con dibujos. Las personas, sí.
       *[no] Aún no sé jugar con las palabras en { $language }. Las personas sí pueden.
    }
bot-stuck = 🤖 No se me ocurre ninguna jugada. Sigo intentándolo, y la partida queda guardada. { $others ->
        [yes] Mientras tanto, alguien puede ocupar mi puesto con { join-command }, o cualquiera que juegue puede terminarla con /stop.
       *[no] Puedes esperarme, o rendirte con /resign.
    }
bot-stays = { $service ->
        [page] No puedo salir de una partida en marcha, pero alguien puede unirse y ocupar mi puesto.
       *[chat] No puedo salir de una partida en marcha, pero alguien puede ocupar mi puesto con /join.
    }
bot-unseated = Salí de la sala.
bot-seated = Ya ocupé el puesto.
replaced-by-bot = Juego por ti en { $title }, porque la partida estaba esperando. Con /join en el grupo recuperas tu puesto.
way-addbot = • /addbot: cualquiera que juegue puede darme ese puesto, hasta que esa persona vuelva con /join.
addbot-which = { $service ->
        [page] Elige antes mi puesto: jefe de espías o agente de campo.
       *[chat] ¿En qué puesto? Prueba /addbot spymaster o /addbot blue operative.
    }
usage-addbot = No entiendo «{ $word }». Prueba /addbot spymaster, /addbot blue operative o /addbot off.
illegal-needs-a-human = { $service ->
        [page] Una partida necesita al menos una persona. Ocupa antes un puesto.
       *[chat] Una partida necesita al menos una persona. Ocupa un puesto con /join.
    }
illegal-ai-seated = Ese puesto ya es mío.
button-stand-in = Que juegue el bot
button-addbot = 🤖 { $role ->
        [none] de pareja
        [spymaster] de jefe
       *[operative] de agente
    }
menu-addbot = Darle un puesto a la IA

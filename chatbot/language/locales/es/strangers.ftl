## Finding a stranger, blocking, reporting and bans

find-waiting = 🔎 Busco pareja para <b>{ $mode }</b> ({ $language }). La partida empieza en cuanto alguien quiera lo mismo. Buscaré durante un día.
find-delayed = Dejaste a medias varias partidas con desconocidos, así que la búsqueda empieza en { $time }. Si terminas tus partidas, esperas menos.
find-as = La otra persona verá el nombre <b>{ $name }</b>, y nada más de ti.{ $service ->
        [page] {""}
       *[chat] {" "}Cámbialo con /find as NOMBRE.
    }
find-count = Otras personas en espera en este idioma: { $coop } para cooperativo, { $duet } para Dúo.
find-met = 🤝 Te encontré pareja de juego: <b>{ $name }</b>.{ $strangers ->
        [yes] {" "}En el chat solo hay reacciones, hasta que las dos personas envíen /talk on. Si hace falta, tienes /block y /report.
       *[no] {""}
    }
find-withdrawn = { $was ->
        [yes] Dejé de buscar.
       *[no] No estabas esperando a nadie. /find busca con quién jugar.
    }
find-lapsed = Nadie quiso esa partida en todo un día, así que dejé de buscar.
find-too-many = Tienes { $most } partidas en marcha con desconocidos. Termina una primero.
find-other-name = { $why } Elige así el nombre que ven los desconocidos: /find as Alex
usage-find = No entiendo «{ $word }». Prueba /find, /find coop o /find duet, con un código de idioma como «es». /find off detiene la búsqueda.
button-ai-meanwhile = Jugar con la IA mientras
button-stop-waiting = Dejar de buscar
button-wait-again = Buscar un día más
push-found = Te encontré pareja de juego.
name-obscene = Ese nombre lo verían desconocidos, y podría ofender.
name-poses = Ese nombre podría confundirse con el de la administración o el del bot.
name-taken = Ese nombre ya está en uso, o se parece a uno que lo está.
not-for-strangers = Eso no lo transmito entre desconocidos, porque podría ofender. Elige otras palabras.
talk-strangers = Entre desconocidos solo hay reacciones, hasta que las dos personas activen el chat.{ $service ->
        [page] {""}
       *[chat] {" "}Tú lo activas con /talk on.
    }
talk-no-stranger = Eso es para partidas con desconocidos. Aquí el chat ya está activado.
talk-turned = { $on ->
        [yes] Activaste el chat. Funciona cuando la otra persona también lo activa, y se quita con /talk off.
       *[no] El chat está desactivado: solo pasan las reacciones.
    }
talk-turned-on = 💬 <b>{ $name }</b> activó el chat.{ $service ->
        [page] {""}
       *[chat] {" "}Funciona si tú también lo activas: /talk on
    }
usage-talk = No entiendo «{ $word }». Prueba /talk on o /talk off. /say envía una frase.
blocked = Bloqueaste a { $name }. No se lo diré. Ninguna invitación, chat o búsqueda te volverá a juntar con esa persona.{ $left ->
        [yes] {" "}Saliste de tus partidas con ella.
       *[no] {""}
    }
unblocked = Desbloqueaste a { $name }.
reported = Denuncié a { $name } ante la administración, con las pistas y el chat de la última partida en común. No se lo diré a esa persona.{ $blocked ->
        [yes] {""}
       *[no] {" "}También puedes bloquearla.
    }
whom = { $verb ->
        [block] ¿A quién bloqueo?
        [unblock] ¿A quién desbloqueo?
       *[report] ¿A quién denuncio?
    }
whom-nobody = { $verb ->
        [unblock] No has bloqueado a nadie.
       *[other] Eso es para alguien con quien hayas jugado, y aún no hay nadie.
    }
button-defence = { $verb ->
        [block] Bloquear
        [unblock] Desbloquear
       *[report] Denunciar
    }
not-a-partner = Esa persona borró su cuenta, o no ha jugado contigo.
not-blocked = Esa persona no está bloqueada.
block-too-many = Puedes bloquear a { $most } personas. Desbloquea antes a una.
report-too-often = Puedes hacer { $most } denuncias al día. Los bloqueos no tienen ese límite.
invite-declined-today = { $name } no aceptó tu última invitación. Podrás invitar de nuevo pasado un día.
banned = La administración te prohibió jugar aquí. { $service ->
        [page] Aún puedes descargar o borrar tus datos.
       *[chat] /mydata y /forgetme siguen funcionando.
    }
topic-strangers = Desconocidos
about-find = /find – juega con alguien desconocido
about-talk = /talk on – más que reacciones, de mutuo acuerdo
about-block = /block – no vuelvas a saber de alguien
about-unblock = /unblock – deshaz el bloqueo
about-report = /report – denuncia a alguien ante la administración
menu-find = Jugar con alguien desconocido
menu-block = Bloquear a alguien
menu-report = Denunciar a alguien
page-find = Buscar con quién jugar
page-find-link = { $waiting ->
        [yes] 🔎 Buscando con quién jugar…
       *[no] ¿Nadie libre? Busca con quién jugar{ $count ->
            [0] {""}
           *[other] {" "}({ $count } en espera)
        }
    }
page-about-find = Juega con alguien desconocido que quiera la misma partida. Verá el nombre de abajo, y nada más de ti.
page-turn-talk = { $on ->
        [yes] Desactivar chat
       *[no] Activar chat
    }
page-partners = Bloquear o denunciar
page-about-partners = Tus últimas parejas de juego, y todas las personas que bloqueaste. A nadie se le avisa de lo que hagas aquí.
page-no-partners = Aún no has jugado con nadie.
page-confirm-defence = { $verb ->
        [block] ¿Bloquear a { $name }? Saldrás de tus partidas por invitación con esa persona.
       *[report] ¿Denunciar a { $name }? La administración recibirá las pistas y el chat de la última partida en común.
    }

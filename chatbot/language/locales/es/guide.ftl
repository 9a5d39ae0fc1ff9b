## Greetings and the rules

how-to-start = { $service ->
        [terminal] /new te da un código para compartir. O escribe /in group y luego /new.
       *[other] /new te da una invitación para compartir. O añádeme a un grupo y envía allí /new.
    }
welcome =
    <b>Codenames, a tu ritmo.</b> Juega con alguien o con un grupo cuando tengas diez segundos: yo guardo la partida y te aviso cuando te toque. Aquí te llegan las claves y los recordatorios, y aquí puedes jugar conmigo ahora mismo.

    Con amigos: { how-to-start }
welcome-group =
    <b>Codenames, a tu ritmo.</b> Guardo la partida el tiempo que haga falta, y solo menciono a quien le toca. Bastan dos personas.

    Empieza con /new.
rules =
    <b>Cómo se juega</b>
    Tras las 25 palabras se esconden agentes rojos y azules, siete civiles y un asesino. El equipo que empieza tiene nueve agentes, y el otro, ocho. Solo los jefes de espías ven quién está dónde.

    <b>El turno.</b> El jefe de espías dice una palabra y el número de cartas a las que apunta: <b>océano 2</b>. Sus agentes de campo las adivinan de una en una.
    • Un agente tuyo: puedes seguir, hasta el número más uno.
    • Un civil o un agente rival: se acaba el turno.
    • El asesino: pierdes en el acto.
    Haz al menos un intento; después puedes pasar el turno. Gana el primer equipo con todos sus agentes tapados.

    <b>Las pistas.</b> Una pista es una sola palabra. Mientras una palabra esté a la vista, no puedes usarla, ni una forma suya, un compuesto que la contenga o una parte de ella: con GIRASOL en la mesa, no valen «girasoles», «sol» ni «parasol». Sí valen las palabras que solo se parecen, y los nombres propios. El número 0 significa «evita estas», y con «ilimitado» te guardas la cifra. Ambos quitan el límite de intentos. El jefe de espías no añade nada, y pone cara de póquer.

    <b>Juego limpio.</b> La pista debe referirse al significado, no solo a las letras, la longitud, la posición, el sonido o la rima, y no puede estar en otro idioma. El grupo puede acordar que valgan las palabras que suenan igual. Para varias palabras, guiones y siglas hace falta permiso del otro jefe de espías, que se pide en privado con /ask. Esto lo juzgan las personas, no yo: el otro jefe de espías puede impugnar una pista con /challenge mientras se adivina. Si no es válida, se acaba el turno y el rival puede tapar a uno de sus agentes.

    <b>Cooperativo.</b> Hay un solo equipo. Tras cada turno, el rival tapa a uno de sus ocho agentes. Encuentra antes a tus nueve y ganas un punto por cada agente rival que quede. Rendirse o detener la partida da 0.

    <b>Para tres.</b> Dos jefes de espías rivales comparten un agente de campo, que adivina para ambos.

    <b>Dúo.</b> Los dos lados dan pistas: mira /rules duet.

    Codenames (Código Secreto) es un juego de Vlaada Chvátil, publicado por Czech Games Edition. Este bot no es oficial.

## A person's games

games-title = <b>Tus partidas</b>
games-row = { $number }. { $title }: { $state ->
        [lobby] sin empezar
        [yours] <b>te toca</b>
       *[theirs] esperando a los demás
    }
games-how = { $buttons ->
        [yes] Toca una para verla. Tus jugadas van a la última que te mostré.
       *[no] Abre una con /games y su número. Tus jugadas van a la última que te mostré.
    }
also-waiting = También te toca en:

## Rest

zone = Tu zona horaria es <b>{ $zone }</b>. Hora actual: { $time }.
quiet = { $certain ->
        [yes] No te
       *[no] Si el grupo tiene zona horaria, no te
    } molesto de <b>{ $start }</b> a <b>{ $end }</b>. Cámbialo con /quiet 22:00-07:00 o /quiet off.
quiet-off = No tienes horas de silencio. Ponlas así: /quiet 23:00-08:00.
quiet-weekends = { $on ->
        [yes] Tampoco te molesto los <b>sábados y domingos</b>. Quítalo con /quiet weekends off.
       *[no] /quiet weekends te deja libres los fines de semana.
    }
away = Estarás ausente <b>{ $time }</b>, y no te molestaré. Tu equipo puede seguir sin ti. Con /away off vuelves antes.
away-off = ¡Hola de nuevo! Te aviso cuando te toque.

## The command menu

menu-new = Crear una partida
menu-join = Ocupar un puesto
menu-begin = Repartir las palabras
menu-board = Ver el tablero
menu-history = Todas las pistas e intentos
menu-pass = Pasar el turno
menu-key = Recibir tu clave, en privado
menu-leave = Dejar tu puesto
menu-rematch = Otra, con nuevos jefes de espías
menu-resign = Rendirte en nombre de tu equipo
menu-stop = Terminar la partida
menu-settings = Recordatorios y reglas de la casa
menu-rules = Cómo se juega
menu-help = Qué puedes hacer ahora
menu-challenge = Impugnar la pista rival
menu-timer = Girar el reloj de arena
menu-skip = Saltar un turno atrasado de tu equipo
menu-takeover = Relevar a un jefe que tarda o no está
menu-timezone = Elegir tu zona horaria
menu-quiet = Elegir tus horas de silencio
menu-away = Desconectar un tiempo
menu-games = Tus partidas

## The terminal

terminal-hello = /as NOMBRE cambia de jugador, /in group e /in private cambian de chat, y /quit sale. Las partidas se guardan.
terminal-group = grupo
terminal-private = privado
terminal-title = Noche de juegos
terminal-player = Jugador
terminal-now = Juegas como { $name }, en { $private ->
        [yes] tu chat privado con el bot
       *[no] el grupo
    }.
terminal-unread = { $name } tiene un mensaje privado. /as { $name } lo muestra.
terminal-saved = Guardado como { $path }
terminal-usage-as = Indica un nombre, como /as Ada.
terminal-usage-in = Elige /in group o /in private.
welcome-language = 🌐 ¿En qué idioma quieres que hable aquí? Elige uno, o sigue en español.
welcome-deck = Aún no hablo { $language }, pero tengo cartas en ese idioma. { $service ->
        [page] Elígelas en una partida nueva con amigos.
       *[chat] Elígelas con /words deck { $code }.
    }

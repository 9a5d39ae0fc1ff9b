## The site's screens other than the board

page-name = Codenames
page-pitch = Una palabra, un número y alguien que te entiende. Juega a tu ritmo.
page-preview-invitation = Ven a jugar a Codenames conmigo.
page-too-old = Este navegador es demasiado antiguo para el sitio. Hace falta Safari 16, o un Chrome o Firefox de 2024 o posterior.
page-not-found = No hay nada en esta dirección.
page-home = Inicio{ $count ->
        [0] {""}
        [one] , donde te espera una partida
       *[other] , donde te esperan { $count } partidas
    }
page-to-home = Ir al inicio
page-your-move = ● Te toca · { $title }
page-guest = Visitante
page-you = (tú)
page-sending = Eso aún no llegó. Sigo intentándolo.
page-unsent = Eso no llegó, así que quizá no contó. Revísalo y prueba de nuevo.
page-no-words = Pega algunas palabras, o elige un archivo que no esté vacío.
page-one-at-a-time = Tu intento anterior seguía en camino, así que este no se envió. Toca Revelar otra vez.
page-copy = Copiar
page-copied = Copiado.
page-share = Compartir
page-qr = Código QR de ese enlace

## Getting in

page-members-only = Para jugar aquí necesitas el enlace de invitación de alguien que juegue. Si ya juegas, abre un enlace de acceso en este navegador.
page-no-guests = Este sitio es solo para quienes juegan con el bot en un chat. Envíale /app en privado para recibir un enlace de acceso.
page-invited-only = Para jugar aquí necesitas una invitación, y esta ya no está abierta.
page-many-guests = Llegó mucha gente nueva desde tu red. Prueba de nuevo en unos minutos.
page-wrong-codes = Llegaron demasiadas invitaciones incorrectas desde tu red. Prueba de nuevo en diez minutos.
page-code-wrong = Esa invitación no es nuestra. Revisa que el enlace esté completo.
page-start-the-bot = Abre un chat con el bot y toca Iniciar. Luego vuelve a abrir esto.
page-your-name = Tu nombre
name-missing = Escribe tu nombre, para que los demás sepan quién eres.
page-confirm-sign-out = Juegas como visitante, así que solo te conocen este navegador y los dispositivos que añadiste. Sin ellos, pierdes el acceso a tus partidas para siempre. ¿Cerrar sesión?
page-merge = Este navegador juega como { $guest } (visitante), y el enlace es para { $name }. ¿Eres la misma persona?
page-merge-yes = Sí, juntar las partidas
page-merge-no = No, descartar ese perfil
page-merged = Ahora tienes un solo perfil, con las partidas y los resultados de ambos.
merge-at-one-table = Los dos perfiles están en la misma mesa, así que no pueden unirse hasta que acabe esa partida.
invitation-link = En el navegador: { $link }

## Home

page-asked = Te invitan a jugar
page-about-daily = Un tablero al día, igual para todo el mundo.
page-how-daily = { $role ->
        [spymaster] Recibes la misma clave que todo el mundo, y la IA adivina. ¿Lo lograrás en menos turnos que el par? Después verás las pistas que dieron tus amigos. Tienes una sola oportunidad.
       *[other] La IA da las pistas y tú adivinas. Encuentra a todos tus agentes en el menor número de turnos, y esquiva al asesino. Tienes una sola oportunidad.
    }
page-earlier-days = Días anteriores
page-about-earlier = Los días anteriores son solo por diversión: no puntúan ni recuperan rachas.
page-calendar-day = { $day }: { $state ->
        [won] { $score ->
            [one] 1 punto
           *[other] { $score } puntos
        }
        [lost] derrota
        [running] en marcha
       *[open] sin jugar
    }
page-play = Jugar
page-see-result = Ver mi resultado
page-with-friends = Con amigos
page-about-friends = Envía un enlace. No hace falta tener cuenta ni conectarse a la vez.
page-new-game = Nueva partida
page-with-the-ai = Con la IA
page-about-practice = Adivina sus pistas, da las tuyas, o ambas cosas.
page-practice = Práctica
page-last-game = Tu última partida:
page-leaderboards = Clasificación
page-record = Mis resultados
page-settings = Ajustes
page-rules = Reglas
page-privacy = Privacidad

## A new game, its invitation and its lobby

page-mode = Modo de juego
page-about-mode = { $mode ->
        [classic] Cuatro o más. Rojo contra azul, cada uno con su jefe de espías.
        [three] Dos jefes de espías rivales comparten un agente de campo.
        [duet] Para dos. Las dos personas dan pistas y buscan juntas a 15 agentes.
       *[coop] Para dos. Una persona da las pistas y la otra adivina, contra el juego.
    }
page-deck = Idioma de las palabras
page-create = Crear
page-more-in-the-lobby = Después vienen los temas, tus propias palabras y los puestos.
page-invitation = Invitación
page-invites-you = { $name } te invita a Codenames
page-who-is-in = { $pictures ->
        [yes] Las cartas son dibujos.
       *[no] Palabras en { $language }.
    }{ $any ->
        [yes] {" "}Ya en la sala: { $names }.
       *[no] {""}
    }
page-join = Unirme
page-invitation-link = Enlace de invitación
page-invite = Invitar por enlace
page-ask-friend = Invitar a { $name }
page-lobby-closed = Esa sala se cerró sin partida.
page-seats = Puestos
page-take-a-seat = Elige tu puesto
page-seat-the-ai = Darle un puesto a la IA
page-ai-as = IA: { $seat }
page-unseat-the-ai = Sacar a la IA
page-shuffle = Sortear
page-theme = Tema
page-no-theme = Ninguno
page-own-list = Lista propia, { $count } palabras
page-mixed = Mezclar con las palabras normales
page-game-settings = Recordatorios, reloj y más
page-remind = Primer recordatorio tras
page-timer = El reloj de arena dura
page-turns = Turnos de un Dúo
page-coverer = Quién elige la palabra del rival en cooperativo
page-multiword = Permitir pistas de varias palabras
page-autotimer = Girar el reloj de arena en cada jugada de una partida por equipos
page-own-words = Jugar con tus palabras
page-paste-words = Pega al menos 25 palabras
page-words-file = O elige un archivo: texto, CSV, Excel o JSON
page-use-words = Usar estas palabras
page-remove-words = Quitar mi lista
page-list-too-large = Esa lista es demasiado grande. El máximo es 256 KB.
page-close-lobby = Cerrar la sala
page-confirm-close = ¿Cerrar esta sala? Su invitación dejará de servir.

## Alone

page-i-guess = Yo adivino
page-about-guessing = La IA da las pistas. Elige la dificultad del tablero.
page-i-give-clues = Yo doy las pistas
page-about-giving = Tú ves la clave, y la IA adivina.
page-match = Un duelo
page-about-match = La IA y tú contra un equipo de IA, con las reglas clásicas.
page-about-solo-duet = La IA y tú dan pistas por turnos para encontrar a 15 agentes.
page-start-duet = Empezar un Dúo
page-stars-of = { $stars } de { $most } estrellas
page-opens-at = se abre con { $stars } estrellas
page-start-mission = Empezar la misión
page-map = Mapa de la campaña

## More on the board

page-briefing = Instrucciones
page-go-on = Ya alcanzaste el número de la pista. Pasa el turno, o sigue con pistas anteriores.
page-clues-so-far = Te dieron estas pistas: { $clues }
page-sudden-death = No hay más pistas, y con un fallo se pierde.
page-mark-dropped = Puedes marcar { $most } palabras como mucho, así que quité tu marca de { $word }.
page-assassin = El asesino era { $word }.
page-goal-missed = { $goal ->
        [score] Para la siguiente estrella deben quedar más agentes rivales. Dejaste { $score }.
        [misses] Para la siguiente estrella necesitas menos fallos. Tuviste { $misses }.
       *[hint] Con un consejo, una misión da una estrella como mucho.
    }
page-your-result = Tu resultado
page-streak = 🔥 { $count } { $count ->
        [one] día
       *[other] días
    } de racha
page-scores-today = Resultados de hoy
page-next-daily = El próximo tablero llega en { $time }, más o menos.
page-call-me-back = Avísame cuando me toque

## Leaderboards

page-kinds = Tipos de partida
page-filters = Periodo e idioma
page-only-mine = Solo mis resultados
page-nobody-yet = { $together ->
        [yes] Termina una partida de este tipo con alguien y verás aquí tus resultados.
       *[no] Aún no hay nadie en esta clasificación.
    }
page-opt-in = Elige un nombre público para salir en estas clasificaciones.

## Settings

page-notifications = Notificaciones
page-about-notifications = { $on ->
        [yes] Uno de tus navegadores te avisa cuando te toca, salvo en tus horas de silencio.
       *[no] { $chat ->
            [yes] Te aviso por el chat cuando te toca. También puede hacerlo un navegador en su lugar.
           *[no] Deja que este navegador te avise cuando te toque, salvo en tus horas de silencio.
        }
    }
page-push-on = Avísame aquí
page-push-off = Desactivar
page-notified = { $on ->
        [yes] Este navegador te avisará cuando te toque.
       *[no] Ya no te avisa ningún navegador.
    }
page-push-cannot = Este navegador no puede mostrar notificaciones de este sitio.
page-push-install = En un iPhone o iPad, toca primero Compartir y luego Añadir a pantalla de inicio. Abre Codenames desde allí, entra con un enlace de «Añadir dispositivo» y prueba de nuevo.
page-push-blocked = Las notificaciones de este sitio están bloqueadas. Permítelas en los ajustes del navegador y prueba de nuevo.
page-unknown-push = Este navegador usa un servicio de notificaciones al que no envío nada.
page-language = Idioma
page-zone = Zona horaria
page-browsers-zone = Detectar
page-quiet = No molestar en estas horas
page-from = Desde
page-until = Hasta
page-away = Estoy ausente hasta
page-quiet-weekends = No molestar los fines de semana
page-solo-reminders = Recordarme también mis partidas en solitario
page-public-name = Nombre público
page-about-public-name = Si pones uno, tus resultados en solitario salen en las clasificaciones que ve todo el mundo. Déjalo vacío para no salir.
page-save = Guardar
page-saved = Guardado.
page-devices = Tus dispositivos
page-about-devices = { $guest ->
        [yes] Juegas como visitante, así que tus partidas van ligadas a este navegador. Añade un dispositivo para jugar también allí. Si además juegas en un chat, abre aquí el enlace de acceso del bot para unir los dos perfiles.
       *[no] Añade un dispositivo para jugar también allí.
    }
page-add-device = Añadir dispositivo
page-sign-in-link = Enlace de acceso
page-about-sign-in-link = Sirve una sola vez y durante diez minutos. Quien lo abra jugará en tu nombre.
page-sign-out-everywhere = Cerrar todas las sesiones
page-confirm-everywhere = ¿Cerrar sesión en todos los navegadores?

## Pushes

push-your-move = Te toca.
push-reminder = ⏰ La partida sigue esperándote.
push-timer = ⏳ Te toca, y el reloj de arena ya corre.
push-game-over = La partida terminó. Mira cómo acabó.
push-invited = Te invitan a jugar.

## Rules and privacy

page-rules-idea = Tras cada una de las 25 palabras se esconde alguien, y solo los jefes de espías ven quién. El jefe de espías dice una palabra y un número, como «océano 2», para señalar a esa cantidad de agentes suyos. Luego su equipo adivina las palabras de una en una. Gana el primer equipo que encuentre a todos sus agentes.
page-rules-own = <b>Un agente tuyo.</b> Sigue adivinando, hasta el número más uno, o pasa el turno.
page-rules-theirs = <b>Un agente rival.</b> Cuenta para ellos, y se acaba tu turno.
page-rules-bystander = <b>Un civil.</b> Se acaba tu turno.
page-rules-assassin = <b>El asesino.</b> Pierdes en el acto.
page-rules-clues =
    <b>Las pistas</b>
    Una pista es una sola palabra, y se refiere al significado, no a las letras, la posición o el sonido. No puede ser una palabra a la vista, ni una forma o una parte de ella. Con GIRASOL en la mesa, «sol» no vale. El árbitro lo revisa mientras escribes.

    El número 0 significa «evita estas», y con «ilimitado» te guardas la cifra. Ambos quitan el límite de intentos.

    El otro jefe de espías puede impugnar una pista. Si no es válida, se acaba el turno y quien la impugnó puede tapar a uno de sus agentes.
page-rules-modes =
    <b>Cooperativo</b>
    Hay un solo equipo, con nueve agentes. Tras cada turno, el rival tapa a uno de sus ocho. Encuentra antes a los tuyos y ganas un punto por cada uno que le quede. Las partidas en solitario funcionan igual.

    <b>Dúo</b>
    Cada cual ve un lado distinto de la clave, y se turnan para dar pistas sobre 15 agentes en total. No hay límite de intentos, pero los turnos son pocos. Cuando se agotan, llega la muerte súbita: se adivina sin pistas, y con un fallo se pierde.

    <b>Para tres</b>
    Dos jefes de espías rivales comparten un agente de campo, que adivina para ambos.
page-credit = Codenames (Código Secreto) es un juego de Vlaada Chvátil, publicado por Czech Games Edition. Este sitio no es oficial.
page-what-is-kept =
    <b>Qué se guarda</b>
    • Tu nombre y tus ajustes, y las listas de palabras que hayas dado. Si juegas en un chat, también el id de tu cuenta allí y tu nombre de usuario, si tienes.
    • Tus partidas, con sus jugadas y resultados.
    • Lo que dices en una mesa, hasta 30 días después de su partida.
    • Los desconocidos con quienes coincidiste, y a quién bloqueaste. Si hay una denuncia, se guardan 30 días las pistas y el chat de una partida para la administración, aunque borres tus datos. Tras un encuentro con alguien desconocido, un bloqueo o una expulsión, se guarda un hash de la cuenta.
    • Una cookie, que mantiene tu sesión en este navegador. El navegador también anota qué cartas te mostró.
    • Si activas las notificaciones, la dirección de tu navegador en su servicio de notificaciones.
    • Durante un rato, un hash de tu dirección de red, para limitar abusos.

    No hay rastreo ni publicidad. Fuera de tus partidas, nadie ve tus resultados salvo que elijas un nombre público. Quien administra este sitio puede leer lo que se guarda. Los perfiles de visitante sin ninguna jugada se borran al cabo de un día.

    Si borras tus datos, pasas a ser «Alguien» en las partidas que compartiste. Para evitar trampas, un hash con sal indica que estuviste en una partida en marcha o que viste el tablero de hoy, hasta que acabe esa partida o ese día.
page-download = { $parts ->
        [1] Descargar mis datos
       *[other] Descargar mis datos, parte { $part } de { $parts }
    }
page-erase = Borrar todos mis datos
page-confirm-erase = ¿Borrar tu nombre, ajustes, partidas en solitario y resultados, y salir de todas tus partidas? No se puede deshacer.
page-erased = Se borraron todos tus datos.

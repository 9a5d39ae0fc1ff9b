## What one person can do now

help-no-game = <b>Aquí no hay ninguna partida.</b>
help-no-game-private = <b>No estás en ninguna partida.</b>
help-lobby = { $seated ->
        [yes] <b>Ya estás dentro.</b> La partida no ha empezado.
       *[no] <b>Va a empezar una partida.</b>
    }
help-over = <b>La partida terminó.</b>
help-watching = { $seen ->
        [yes] <b>Estás mirando.</b> Ya viste la clave, así que adivinan los demás.
       *[no] <b>Estás mirando.</b>
    }
help-waiting = <b>Por ahora no tienes que hacer nada.</b> Te aviso cuando te toque.
help-stuck = { $empty ->
        [yes] <b>La partida espera a que alguien ocupe un puesto vacío.</b>
       *[no] <b>Alguien se está retrasando con su jugada.</b>
    }
help-other-game = <b>Te espera una partida.</b>
help-await-clue = <b>Te toca dar una pista.</b> Envíame en privado una palabra y un número.
help-await-guess = { $buttons ->
        [yes] <b>Te toca adivinar.</b> Toca una palabra del tablero y luego Revelar.
       *[no] <b>Te toca adivinar.</b>
    }
help-await-cover = <b>Te toca tapar a un agente rival.</b>
help-await-approval = <b>Te toca juzgar una pista.</b> Va junto a tu clave.
help-await-challenge = <b>Te toca: impugnaron tu pista.</b>
help-await-penalty = <b>Te toca: puedes tapar a uno de tus agentes.</b> Para no tapar, envía solo /cover.
help-button-board = Ver el tablero
help-button-teams = Ver los equipos
help-button-games = Mis partidas
help-button-shuffle = Sortear
help-button-resign = Rendirme…
help-button-stop = Terminar partida…
help-button-campaign = Misiones
help-button-hint = Consejo
button-add-to-group = Añadir a un grupo

## Topics. A title can be typed after /help, and has at most 15 letters

help-page = <b>{ $title }</b>
help-more = <b>Más ayuda</b>
help-topic = /help { $topic } – { $title }
help-unknown = { $buttons ->
        [yes] No tengo ayuda sobre «{ $word }». Elige un tema.
       *[no] No tengo ayuda sobre «{ $word }».
            { $topics }
    }
button-topic = ❔ { $title }
button-back-to-help = ‹ Volver
topic-start = Cómo empezar
topic-play = Tu turno
topic-past = Tras la partida
topic-talk = Chat y errores
topic-disputes = Pistas dudosas
topic-stuck = Partida parada
topic-quiet = No molestar
topic-solo = En solitario
topic-standings = Clasificación
topic-settings = Ajustes

## A few words on each command

about-new = /new – crea una partida; en privado, invita a alguien
about-join = /join – ocupa un puesto, o elígelo: /join red operative
about-invite = /invite NOMBRE – en privado: invita a alguien con quien ya jugaste
about-decline = /decline CÓDIGO – rechaza una invitación
about-teams = /teams – quién juega dónde
about-shuffle = /shuffle – sortea los puestos
about-addbot = /addbot – dale un puesto a la IA
about-begin = /begin – reparte, cuando esté todo el mundo
about-leave = /leave – deja tu puesto
about-rematch = /rematch – otra, con nuevos jefes de espías
about-rules = /rules – cómo se juega
about-key = /key – la clave del jefe de espías, en privado
about-clue = /clue océano 2 – da una pista
about-mean = /mean PALABRA PALABRA – en privado, antes de tu pista: a qué te refieres, para mostrarlo al final
about-meant = /meant – tras la partida, explica tus pistas
about-replay = /replay – repasa la última partida
about-past = /past – partidas terminadas
about-pair = /pair – tus resultados con una pareja
about-nudge = /nudge – un recordatorio amable, en partidas sin grupo
about-say = /say TEXTO – una frase o una reacción, en partidas sin grupo
about-not = /not PALABRA – dile a tu equipo «esta no»
about-undo = /undo – retira una pista que nadie ha usado
about-guess = /guess PALABRA – revélala; si son varias, van en orden hasta fallar
about-mark = /mark PALABRA – propónsela a tu equipo
about-pass = /pass – pasa el turno
about-cover = /cover PALABRA – tapa a un agente, cuando te lo pida
about-board = /board – muestra el tablero
about-app = /app – el tablero en el navegador, si está activado
about-history = /history – todas las pistas e intentos
about-games = /games – tus partidas, en privado
about-ask = /ask alta mar 2 – en privado: consulta al otro jefe antes de dar una pista
about-allow = /allow – da por buena la pista rival
about-refuse = /refuse – que elijan otra
about-challenge = /challenge – como jefe de espías, impugna la pista rival
about-concede = /concede – admite que tu pista no valía; acaba el turno
about-insist = /insist – mantén tu pista; el juego sigue
about-timer = /timer – gira el reloj de arena
about-skip = /skip – salta un turno atrasado de tu equipo
about-takeover = /takeover – releva a un jefe de espías que tarda o no está
about-kick = /kick NOMBRE – saca a alguien, si creaste la partida o eres admin
about-resign = /resign – ríndete en nombre de tu equipo
about-stop = /stop – termina la partida para todos
about-timezone = /timezone – dime dónde estás y te dejo dormir
about-quiet = /quiet 23:00-08:00, /quiet weekends – tus horas de silencio
about-away = /away 3d, /away until monday – no te molesto en ese tiempo
about-snooze = /snooze 30m – pospón el próximo recordatorio
about-daily = /daily – el tablero de hoy; también spymaster, yesterday
about-campaign = /campaign – misiones con la IA
about-solo = /solo – practica con la IA
about-hint = /hint – un consejo: en la práctica cuesta un punto; en una misión, estrellas
about-debrief = /debrief – cómo vio la IA la partida
about-leaderboard = /leaderboard – la clasificación
about-stats = /stats – tus resultados, con gráfico
about-public = /public NOMBRE – entra con ese nombre en la clasificación global
about-settings = /settings – recordatorios y reglas de la casa
about-language = /language – el idioma que hablo
about-words = /words – un tema, un mazo en otro idioma o tus palabras
about-privacy = /privacy – qué guardo de ti
about-mydata = /mydata – una copia de eso, en un archivo
about-forgetme = /forgetme – bórralo todo

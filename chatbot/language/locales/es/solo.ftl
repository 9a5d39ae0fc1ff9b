## Practice

practice-title = Práctica como { $role ->
        [spymaster] jefe de espías
       *[operative] agente de campo
    }{ $level ->
        [none] {""}
       *[other] , { level-name }
    }
match-title = Duelo contra la IA, como { $role ->
        [spymaster] jefe de espías
       *[operative] agente de campo
    }
level-name = { $level ->
        [easy] fácil
        [normal] normal
        [hard] difícil
       *[random] tablero al azar
    }
solo-which = <b>Práctica.</b> Tú y yo somos un equipo. Encuentra a nuestros nueve agentes antes de que el rival tape a sus ocho, y gana un punto por cada uno que le quede. ¿Qué puesto quieres?
solo-resumed = { $service ->
        [page] Tienes esta a medias. Rendirte cuenta como derrota.
       *[chat] Tienes esta a medias. Con /resign te rindes, y cuenta como derrota.
    }
solo-in-the-way = Tienes una partida a medias: { $title }. Termínala primero, o ríndete, aunque cuenta como derrota.
setting-of-groups = Ese ajuste es para grupos. /settings muestra los que sirven aquí.
key-yours = { $label } (tuyos)
play-in-private = Eso se juega en solitario. Envíame { $command } en privado.
not-in-solo = { $service ->
        [page] En solitario no hay que esperar a nadie. La partida se guarda hasta que vuelvas o te rindas.
       *[chat] En solitario no hay que esperar a nadie. La partida se guarda hasta que vuelvas, y con /resign te rindes.
    }
usage-solo = No entiendo «{ $word }». Prueba /solo duet, /solo classic, /solo spymaster o /solo operative. Los niveles son easy, normal, hard y random, y un código como «es» o «en» elige el idioma de las palabras.
par-now = ⛳ turno { $turn }, par { $par }
par = ⛳ El par era { $par }.
par-result = ⛳ Resuelto en el turno { $turns }: { $over ->
        [0] { $under ->
            [0] el <b>par</b> era { $par }, y lo igualaste.
           *[other] ¡<b>{ $under } bajo el par</b>, que era { $par }!
        }
       *[other] <b>{ $over } sobre el par</b>, que era { $par }.
    }
no-levels-here = Los niveles son para /solo operative y /solo spymaster. /solo duet y /solo classic reparten un tablero al azar.
button-solo = { $role ->
        [spymaster] Yo doy las pistas
       *[operative] Yo adivino
    }
button-solo-match = Duelo contra un equipo de IA
button-level = { $level ->
        [easy] Fácil
        [normal] Normal
        [hard] Difícil
       *[random] Al azar
    }
button-practice = Práctica
button-learn = Aprender jugando
button-in-private = Jugar en privado
button-carry-on = Continuar
button-give-up = Rendirme y empezar otra
button-again = Jugar otra
menu-solo = Practicar con la IA

## The daily board

daily-title = { $role ->
        [spymaster] Reto del jefe
       *[other] Tablero diario
    }, { $day }
daily-unranked = no puntúa
daily-done = Ya jugaste el tablero de hoy. El próximo llega en { $time }. Aquí tienes tu resultado, para reenviarlo:
daily-done-earlier = Ya jugaste ese tablero. Aquí tienes tu resultado, para reenviarlo:
daily-once = { $service ->
        [page] Cada tablero diario se juega una sola vez. Una práctica en la que adivinas tú se le parece mucho.
       *[chat] Cada tablero diario se juega una sola vez. /solo operative reparte otro parecido.
    }
daily-one-word = En el reto del jefe, una pista es una sola palabra o un nombre conocido. En la tuya veo dos palabras.
daily-ahead = Esa fecha aún no ha llegado. Puedes jugar el tablero de hoy y los de los últimos { $most } días.
daily-long-ago = De eso hace demasiado. Se pueden jugar los tableros de los últimos { $most } días.
daily-field = 👥 { $count ->
        [one] Una persona más
       *[other] { $count } personas más
    } por ahora: { $won } { $won ->
        [one] victoria
       *[other] victorias
    }, y una puntuación media de { NUMBER($mean, minimumFractionDigits: 1) }.{ $beaten ->
        [0] {""}
       *[other] {" "}Superaste a { $beaten }.
    }
daily-first = { $service ->
        [page] Nadie terminó el tablero de hoy antes que tú. Vuelve luego para ver cómo les fue a los demás.
       *[chat] Nadie terminó el tablero de hoy antes que tú. Más tarde, /daily{ $role ->
            [spymaster] {" "}spymaster
           *[other] {""}
        } te dirá cómo les fue a los demás.
    }
daily-share = 🕵️ { $role ->
        [spymaster] Codenames, reto del jefe
       *[other] Codenames diario
    }, { $day } ({ $language }){ $ranked ->
        [yes] {""}
       *[no] , jugado después
    }
daily-share-score = { $score ->
        [0] Derrota
        [one] 1 punto
       *[other] { $score } puntos
    } en { $turns } { $turns ->
        [one] turno
       *[other] turnos
    }{ $par ->
        [none] {""}
       *[other] {" "}(par { $par })
    }{ $streak ->
        [0] {""}
       *[other] {" "}· 🔥 { $streak }
    }
daily-friend = <b>{ $name }</b> · { $score }
daily-friend-clue = { $clue } { $circles } { $words }
daily-no-friends = Nadie de tus grupos o partidas ha terminado aún este tablero. Sus pistas saldrán aquí.
daily-nudge = 🕵️ Te espera el tablero de hoy.
daily-nudge-on = Te avisaré cada día más o menos a esta hora, si aún no has jugado. Quítalo con /daily off.
daily-nudge-off = No más avisos. Con /daily on vuelven.
usage-daily = No entiendo «{ $word }». Prueba /daily, /daily spymaster, /daily yesterday o una fecha como { $example }. Añade un código como «es» o «en» para elegir el idioma de las palabras. Con /daily on te aviso cada día.
button-daily = Tablero de hoy
button-spymaster-daily = Reto del jefe
button-friends-clues = Pistas de amigos
button-nudge = Avísame a diario
button-no-nudge = No más avisos
menu-daily = El tablero de hoy, igual para todos

## The campaign

campaign-title = <b>{ campaign-name }</b> · ★ { $stars } de { $most }
campaign-how = { $buttons ->
        [yes] Toca un número para ver otra misión.
       *[no] Para otra misión, envía su número así: /campaign 2.
    } Si repites una, el tablero es nuevo y conservas tu mejor resultado.
mission = <b>Misión { $number }: { $title }</b>
a-mission = <b>Una misión</b>
mission-role = { $role ->
        [spymaster] • Tú das las pistas y yo adivino.
       *[operative] • Yo doy las pistas y tú adivinas.
    }
mission-turn = Turno <b>{ $turn } de { $most }</b>
mission-stars = <b>{ $stars }</b>{ $hinted ->
        [yes] {" "}(con consejo)
       *[no] {""}
    }
mission-locked = { $service ->
        [page] Esa misión está en «{ $title }», que se abre con { $needed } estrellas. Tienes { $have }. Gana más en las misiones abiertas.
       *[chat] Esa misión está en «{ $title }», que se abre con { $needed } estrellas. Tienes { $have }. /campaign muestra dónde ganar más.
    }
no-such-mission = { $service ->
        [page] Las misiones van de la 1 a la { $last }.
       *[chat] Las misiones van de la 1 a la { $last }. /campaign muestra cuáles están abiertas y cómo abrir el resto.
    }
usage-campaign = No entiendo «{ $word }». Prueba /campaign para el mapa, o /campaign 3 para una misión. Las estrellas abren las siguientes.
chapter-opened = 🔓 Se abre un capítulo nuevo: <b>{ $title }</b>
map-lock = Se abre con ★ { $stars }
rule-cards = • { $ours } agentes por encontrar, contra { $theirs }. { $assassins ->
        [0] Sin asesino.
        [one] Un asesino.
       *[other] <b>{ $assassins } asesinos.</b>
    }
rule-match = • Un duelo completo: un equipo rival también juega sus turnos.
rule-puzzle = • Mis pistas serán ingeniosas: piensa en dichos, palabras compuestas y dobles sentidos.
rule-turns = • Tienes <b>{ $count } { $count ->
        [one] turno
       *[other] turnos
    }</b>.
rule-score = • Gana dejando <b>{ $count } o más</b> agentes rivales sin tapar.
rule-covers = • El rival tapa <b>{ $count } { $count ->
        [one] agente
       *[other] agentes
    }</b> por turno.
rule-number = • Cada pista es para <b>{ $count } o más</b>, o para todos los que queden.
rule-no-misses = • <b>Un solo fallo</b> y pierdes la misión.
goal-win = { $stars } Gana
goal = { $stars } Deja { $score }+ agentes rivales sin tapar{ $misses ->
        [none] {""}
        [0] , y ni un fallo
        [one] , con un fallo como mucho
       *[other] , con { $misses } fallos como mucho
    }
goal-best = Tu récord: { $stars }
illegal-number-too-low = { $service ->
        [page] Ese número es muy bajo para esta misión. Sus reglas están encima del tablero.
       *[chat] Ese número es muy bajo para esta misión. /board muestra lo que pide.
    }
illegal-open-with-zero = Esta misión empieza con una pista de 0: una palabra que no encaje con ninguno de tus agentes, y luego 0.
illegal-open-unlimited = Esta misión empieza con una pista ilimitada: una palabra que encaje con tus agentes, y luego «ilimitado».
button-play = ▶ { $title }
button-start-mission = Empezar la misión
button-map = Mapa
menu-campaign = Treinta misiones con la IA

## Coaching, in the first missions

tip-first-guess = 💡 Mi pista es una palabra y un número. El número dice cuántos de nuestros agentes encajan con la palabra. Elige el que veas más claro.
tip-go-on = 💡 ¡Uno de los nuestros! Mi pista encaja con más, así que sigue. Para tres estrellas, acierta todas mis palabras y no elijas ninguna otra.
tip-all-found = 💡 Esas eran todas mis palabras, así que pasa el turno. Siempre tienes un intento extra, pero ahora sería a ciegas.
tip-extra-guess = 💡 Ya tienes tantas como decía esta pista, pero falta una palabra de una pista anterior. Para eso es tu intento extra.
tip-covered = 💡 Tras cada turno, el rival tapa a uno de sus agentes, y los que queden al final son tus puntos. El par son los turnos que tardas si aciertas todas mis palabras.
tip-missed = 💡 Un fallo acaba el turno. Si falta alguna de mis palabras, recuerda esa pista para tu intento extra.
tip-first-clue = 💡 Busca dos palabras tuyas que tengan algo en común. Dilo con una palabra que no esté en el tablero, y añade el número 2.
tip-next-clue = 💡 Antes de enviar una pista, compárala con las demás palabras: elegiré la que mejor encaje. Para una palabra suelta, una pista de 1 está bien.
tip-misread = 💡 Me equivoqué de palabra, perdón. Recuerdo tu pista, y quizá dé con la buena en mi intento extra.
tip-zero = 💡 El número 0 significa «ninguno de los nuestros encaja con esto», y quita el límite de intentos. { $giving ->
        [yes] Di qué tienen en común las otras palabras.
       *[no] Guíate por lo que descarta la pista: puedes encontrarlos a todos en este turno.
    }
tip-unlimited = 💡 «Ilimitado» no revela la cifra, y quita el límite de intentos. { $giving ->
        [yes] Di qué tienen en común tus palabras, y añade <b>ilimitado</b>.
       *[no] Así que sigue mientras haya palabras que encajen.
    }

## Hints and the debrief

hint = 💡 { $text } { $mission ->
        [yes] Con un consejo, esta vez ganas una estrella como mucho.
       *[no] Cada consejo cuesta un punto.
    }
hint-word = Una de mis palabras es <b>{ $word }</b>.
hint-pass = Ya encontraste todas mis palabras, así que pasa el turno.
hint-gamble = Ya encontraste todas mis palabras, pero es el último turno, así que arriésgate.
hint-clue = Yo diría <b>{ $clue }</b>.
hint-not-here = { $service ->
        [page] Los consejos son para la práctica y las misiones. Tras cualquier partida, el análisis muestra en qué pensaba yo.
       *[chat] Los consejos son para la práctica y las misiones. Tras cualquier partida, /debrief muestra en qué pensaba yo.
    }
hint-too-late = La partida avanzó antes de que mi consejo estuviera listo, así que no te cuesta nada.
debrief-title = <b>El análisis</b>
debrief-clue = { dot } <b>{ $clue }</b>, de { $name }
debrief-meant = { $zero ->
        [yes] Quería decir: cualquier cosa menos eso.
       *[no] Me refería a { $words }.
    }
debrief-they-meant = 🎯 { $name } se refería a { $words }.
debrief-read = Mis candidatas, por orden: { $words }.
debrief-unread = No entendí esa pista.
debrief-better = 💡 Yo habría probado <b>{ $clue }</b>, para { $words }.
debrief-too-soon = El análisis muestra la clave, así que espera a que acabe la partida.
button-debrief = Análisis
menu-hint = Un consejo, en práctica o misión
menu-debrief = Cómo vio la IA la última partida
menu-pair = Tus resultados con una pareja
menu-past = Partidas terminadas y repeticiones
menu-nudge = Darle un toque a quien deba jugar
menu-say = Decirles algo a los demás
menu-undo = Retirar tu pista

## Numbered choices, where there are no buttons

choices = { $private ->
        [yes] Envía un número:
       *[no] O envía:
    }
choice = { $private ->
        [yes] <b>{ $number }.</b>
       *[no] <b>/{ $number }</b>
    } { $label }
no-such-choice = Elige un número del 1 al { $last }.
no-such-menu = Los números solo sirven para mi última lista de opciones. /help te dice qué puedes hacer.

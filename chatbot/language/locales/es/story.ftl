## The story at the end

story-moment = ⚡ { $twist ->
        [assassin] { $name } eligió { $word }{ story-for-clue }.
        [gift] { $name } eligió { $word }{ story-for-clue }: el último agente del otro bando.
        [lead] { $name } le dio al equipo { team-name } la ventaja definitiva al elegir { $word }{ story-for-clue }.
        [last_agent] { $name } encontró al último agente al elegir { $word }{ story-for-clue }.
        [last_miss] La victoria se escapó cuando { $name } eligió { $word }{ story-for-clue }.
       *[cover] { $anyone ->
            [yes] { $name } puso el punto final al tapar { $word }.
           *[no] El rival puso el punto final al tapar { $word }.
        }
    }
story-for-clue = { $any ->
        [yes] {" "}con la pista { $clue }
       *[no] {""}
    }
story-ended-by = { $ending ->
        [resigned] 🏳 { $name } tiró la toalla.
       *[stopped] ✋ { $name } detuvo la partida.
    }
story-best = ⭐ Mejor pista: <b>{ $clue }</b>, de { $name }, que sirvió para encontrar { $words }.
story-meant = 🎯 Con <b>{ $clue }</b>, { $name } se refería a { $words }.
story-solution = { $puzzle ->
        [yes] 💡 <b>Qué querían decir las pistas</b>
       *[no] ⛳ <b>Una forma de igualar el par</b>
    }
story-set-clue = <b>{ $clue }</b>: { $words }
story-reason = { $word } ({ $why })
story-series = 🔁 Tras { $games } { $games ->
        [one] partida
       *[other] partidas
    }: { $tallies }
story-wins = { $names } <b>{ $wins }</b>
story-series-together = 🔁 Victorias en esta serie: <b>{ $wins } de { $games }</b>, con { $points } { $points ->
        [one] punto
       *[other] puntos
    }
story-you = { $side ->
        [won] Esta es tuya. ¡Bien jugado!
       *[lost] Esta vez no pudo ser. Nada que no arregle una revancha.
    }
story-they = { $side ->
        [won] 🎉 ¡Bien jugado, { $names }!
        [lost] Otra vez será, { $names }.
       *[neither] Gracias por jugar, { $names }.
    }
ending-found = Agentes encontrados: { $count } de 15.
picture-meant = objetivo de la pista
page-story = La crónica

## Saying afterwards what a clue meant

button-meant = 🎯 Me refería a…
meant-which = 🎯 ¿A qué te referías con <b>{ $clue }</b>? { $any ->
        [yes] Por ahora: { $words }.
       *[no] { $buttons ->
            [yes] Toca las palabras.
           *[no] Envía /meant { $word } y las palabras, o elígelas una a una.
        }
    }
button-meant-done = { $any ->
        [yes] Listo
       *[no] Omitir
    }
meant-noted = 🎯 Anotado. Ya está en la crónica.
meant-nothing = En esa partida no te queda ninguna pista por explicar. Lo anotado antes de una pista no se cambia.
meant-not-an-agent = Nombra solo agentes tuyos que siguieran en la mesa cuando diste esa pista.
page-tell-them = Listo

## Past games

past-title = <b>Partidas anteriores</b>
past-row = { $number }. { $day } · { $title } · { $won ->
        [yes] 🏆{" "}
       *[no] {""}
    }{ $verdict }
usage-past = No entiendo «{ $word }». Prueba /past, o /past 2 para la segunda página.
button-past = Partidas anteriores
button-replay = Repetición
button-replay-of = ▶ { $number }
replay-title = <b>{ $title }</b> · { $step }/{ $last }
replay-deal = El reparto
replay-move = { $name }: { $line }
replay-score = { $won ->
        [no] Derrota
       *[yes] Victoria
    } · Puntos: { $score }
replay-why = { $ending ->
        [all-found] { $won ->
            [yes] Encontraron a todos sus agentes.
           *[no] El rival tapó antes a todos sus agentes.
        }
        [assassin] Dieron con un asesino.
        [out-of-turns] Se quedaron sin turnos.
        [out-of-reach] Ya no podían alcanzar los puntos que necesitaban.
        [missed] Un fallo acabó con todo.
        [resigned] Se rindieron.
       *[stopped] Se detuvo la partida.
    }
replay-how = Repasa la partida jugada a jugada, con la clave o sin ella.
usage-replay = No entiendo «{ $word }». En /past hay un botón para la repetición de cada partida.
no-such-replay = No tengo ninguna repetición para ti con ese id.
replay-players-share = Solo puede compartir una partida quien la jugó.
button-share-replay = { $shared ->
        [yes] Dejar de compartir
       *[no] Compartir repetición
    }
replay-shared = { $shared ->
        [yes] Ahora, quien tenga esto puede ver la partida y los nombres de quienes jugaron: { $link }
       *[no] La repetición vuelve a ser solo para quienes jugaron y su grupo.
    }
replay-shared-daily = Hasta que ese día acabe en todo el mundo, solo puede ver la partida quien haya terminado ese tablero. Después podrá cualquiera que tenga esto, y verá tu nombre: { $link }
page-past = Partidas anteriores
page-replay = Repetición
page-to-the-end = La partida
page-step = { $to ->
        [first] Inicio
        [previous] Anterior
        [next] Siguiente
       *[last] Final
    }
page-about-sharing-daily = Hasta que ese día acabe en todo el mundo, solo puede verla quien haya terminado este tablero. Después podrá cualquiera que tenga esta dirección, y verá tu nombre.
page-about-sharing = { $shared ->
        [yes] Quien tenga esta dirección puede ver la partida y los nombres de quienes jugaron.
       *[no] Solo pueden verla quienes jugaron y su grupo.
    }

## The debrief

debrief-guessed = Elegí { $words }.
debrief-between-links = {"; "}
debrief-link = { $word }{ $any ->
        [yes] , por «{ $through }»
       *[no] { $guessed ->
            [yes] , por una corazonada
           *[no] {""}
        }
    }{ $later ->
        [yes] , en un turno posterior
       *[no] {""}
    }
debrief-assassin = ⚠️ Esta pasó rozando al asesino: { $word }, por «{ $through }».
page-debrief-legend = De { $name }. ◎ marca a qué se refería{ $ranked ->
        [yes] , y los números, cómo la entendió la IA.
       *[no] .
    }

## A pair's record

pair-together = 👥 En pareja: { $figures }{ $run ->
        [0] {""}
        [1] {""}
       *[other] {" "}· 🔥 { $run } seguidas
    }
pair-found = 🎯 { $guesser } acierta el <b>{ $share }%</b> de lo que quiere decir { $giver } ({ $found } de { $meant }).
pair-best = ⭐ Mejor pista de { $giver }: <b>{ $clue }</b>, para { $words }.
pair-how = Anota a qué palabras te refieres, antes de la pista o tras la partida, para ver cuántas se aciertan.
pair-none = Aún no tienes resultados en pareja. Para tenerlos, juega con alguien en cooperativo o en Dúo.
pair-unknown = No conozco a ninguna pareja con ese nombre. Has jugado con { $names }.
row-agents = { NUMBER($mean, minimumFractionDigits: 1) } agentes por partida
change-ratings = 📊 Ranking: { $ratings }
change-month = 📊 { $team }, este mes: { $figures }
page-with = { $name } y tú
page-our-record = Nuestro balance

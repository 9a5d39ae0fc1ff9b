## Duet

duet-status = ★ { $agents ->
        [one] Queda 1 agente
       *[other] Quedan { $agents } agentes
    } · { $turns ->
        [0] no quedan turnos
        [one] <b>último turno</b>
       *[other] quedan { $turns } turnos
    }
duet-side = { dot } { $names }
duet-joined = { $name } se une al lado { team-name }.
duet-side-empty = { $service ->
        [page] No hay nadie en el lado { team-name }. Alguien puede unirse, o puedo jugar yo.
       *[chat] No hay nadie en el lado { team-name }. Alguien puede ocuparlo con /join, o dármelo con /addbot.
    }
duet-first-clue = { $names }: empieza quien tenga antes una pista. Envíamela en privado, por ejemplo <b>océano 2</b>.
duet-either-side = Cualquier lado puede dar la primera pista.
duet-missed = { dot } Civiles para { $names }: { $words }
duet-sudden-death = ⚡ <b>Muerte súbita:</b> no hay más pistas, y con un fallo se pierde.
duet-own-side = Tu lado: ★ { $agents } · ✖ { $assassins }
turn-line-sudden-death = ⚡ Muerte súbita → { $moves }
duet-key-title = { dot } <b>Tu lado de la clave</b> en { $title }.
duet-label = { $identity ->
        [bystander] Civiles
        [assassin] Asesinos
       *[agent] Agentes
    }
duet-left = { dot } { duet-label } del lado de { $names }
duet-with-bot = Dúo con 🤖
duet-tip-clue = 💡 Tu pareja debe encontrar tus palabras verdes. No ve los mismos colores que tú, así que evita a tus tres asesinos.
duet-tip-guess = 💡 Ahora solo cuenta el lado de tu pareja. Un civil, o hasta un asesino, de tu lado puede ser un agente en el suyo.
duet-tip-go-on = 💡 Adivina cuanto quieras, también con pistas anteriores. Solo gastas un turno, acabe como acabe.
duet-tip-missed = 💡 Un civil queda marcado para el lado que lo eligió. Si para ti esa palabra es verde, tu pareja aún debe encontrarla.
picture-turns = { $count ->
        [one] 1 turno
       *[other] { $count } turnos
    }
picture-your-side = Tu lado
picture-sudden-death = Muerte súbita
ending-why-duet = { $ending ->
        [all-found] { $score ->
            [1] Encontraron a los 15 agentes, en muerte súbita.
           *[other] { $spare ->
                [0] Encontraron a los 15 agentes, en el último turno.
                [one] Encontraron a los 15 agentes, y sobró un turno.
               *[other] Encontraron a los 15 agentes, y sobraron { $spare } turnos.
            }
        }
        [assassin] Apareció un asesino.
        [missed] Un fallo en muerte súbita acaba con la partida.
        [resigned] Se rindieron.
        [archived] Nadie jugó en 90 días, así que la partida queda archivada.
       *[stopped] Se detuvo la partida, y cuenta como derrota.
    }
rules-duet =
    <b>Cómo se juega a Dúo</b>
    Dos lados buscan juntos a 15 agentes, en nueve turnos (/settings turns). Cada uno ve su lado de la clave: nueve agentes, tres asesinos y 13 civiles. Tres agentes están en ambos lados. De tus tres asesinos, uno es agente en el otro lado, y otro es asesino también allí.

    <b>El turno.</b> Cualquier lado da la primera pista, y luego se alternan. Una pista es una palabra y un número: <b>océano 2</b>. El otro lado hace al menos un intento, y solo cuenta la clave de quien dio la pista.
    • Un agente: encontrado para ambos. Sigue cuanto quieras.
    • Un civil: se acaba el turno. El otro lado aún puede elegir esa palabra.
    • Un asesino: derrota inmediata.
    Una vez encontrados todos tus agentes, el otro lado da todas las pistas.

    <b>Las pistas.</b> No vale una palabra de la mesa, ni una forma, un compuesto o una parte de ella. Envía las pistas en privado: una prohibida que los demás hayan oído cuesta un turno.

    <b>Muerte súbita.</b> Al agotarse los turnos, ambos lados siguen adivinando sin pistas, y con un fallo se pierde.

    <b>Puntos.</b> Ganar da 2, y uno más por cada turno que sobre. En muerte súbita da 1. Perder, rendirse o detener la partida da 0.
button-rules-of = { $mode ->
        [duet] Reglas de Dúo
       *[other] Los otros modos
    }
usage-rules = No entiendo «{ $word }». Prueba /rules o /rules duet.
button-side = { $team ->
        [red] Lado rojo
       *[blue] Lado azul
    }
button-solo-duet = Dúo: nos turnamos
illegal-other-sides-move = Le toca al otro lado. Te aviso cuando te toque.
illegal-yours-to-guess = { $service ->
        [page] Te toca adivinar, no dar una pista. Toca una palabra y luego Revelar.
       *[chat] Te toca adivinar, no dar una pista. Envía una palabra del tablero, o /guess y varias. /pass termina el turno.
    }
illegal-yours-to-give = Te toca dar una pista, no adivinar. Envía una palabra y un número, como «océano 2».
illegal-already-missed = Tu lado ya probó { $word }, y era un civil. Elige otra palabra.
illegal-sudden-death = { $service ->
        [page] En muerte súbita no hay turnos que pasar. Sigue adivinando, o ríndete.
       *[chat] En muerte súbita no hay turnos que pasar. Sigue adivinando, o ríndete con /resign.
    }
illegal-side-empty = { $service ->
        [page] En Dúo hace falta alguien en cada lado. Espera a otra persona, o dame el puesto.
       *[chat] En Dúo hace falta alguien en cada lado. Espera a que alguien use /join, o dame el puesto con /addbot.
    }
settings-turns = Turnos: un Dúo nuevo tiene <b>{ $value } turnos</b>
setting-name-turns = Turnos
button-turns = { $buttons ->
        [yes] { $turns }
       *[no] Dúo en { $turns }
    }
setting-turns = Un Dúo tiene de { $fewest } a { $most } turnos. Por ejemplo: /settings turns 10.

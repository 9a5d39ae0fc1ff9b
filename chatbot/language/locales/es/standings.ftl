## Leaderboards

league-name = { $family ->
        [duet] Dúo
        [coop] Cooperativo
        [classic] Por equipos
        [solo] Práctica
        [daily] Tablero diario
        [spymaster] Reto del jefe
        [streaks] Rachas
       *[campaign] Campaña
    }
standings-title = <b>{ league-name }, { $period ->
        [today] hoy
        [week] esta semana
        [last-week] la semana pasada
        [month] este mes
       *[all] desde siempre
    }</b>{ league-division }
league-division = { $division ->
        [duet] { $family ->
            [solo] {" "}(Dúo con 🤖, { $turns } turnos)
           *[other] {" "}({ $turns } turnos)
        }
        [spymaster] { $family ->
            [solo] {" "}(dando pistas, tablero al azar)
            [coop] {" "}(tapa el jefe de espías)
           *[other] {" "}(jefes de espías)
        }
        [operative] { $family ->
            [solo] {" "}(adivinando, antes de los niveles)
           *[other] {" "}(agentes de campo)
        }
        [easy] {" "}(adivinando, fácil)
        [normal] {" "}(adivinando, normal)
        [hard] {" "}(adivinando, difícil)
        [random] {" "}(adivinando, tablero al azar)
        [spymaster-easy] {" "}(dando pistas, fácil)
        [spymaster-normal] {" "}(dando pistas, normal)
        [spymaster-hard] {" "}(dando pistas, difícil)
        [match] {" "}(duelos contra 🤖)
        [language] {" "}({ $language })
       *[other] {""}
    }{ $apart ->
        [yes] { $family ->
            [solo] {" "}(palabras propias)
           *[other] {" "}(con 🤖)
        }
       *[no] {""}
    }
standings-provisional = Provisional, con menos de { $games } partidas:
standings-row = { $rank ->
        [none] •
       *[other] { $rank }.
    } { $team }: { $figures }
standings-and-more = { $names } y { $count } más
row-scores = media <b>{ NUMBER($mean, minimumFractionDigits: 1) }</b>, récord { $best }, { $wins } { $wins ->
        [one] ganada
       *[other] ganadas
    } de { $games }
row-days = <b>{ $score }</b>{ $turns ->
        [0] {""}
        [one] {" "}en 1 turno
       *[other] {" "}en { $turns } turnos
    }{ $games ->
        [one] {""}
       *[other] , { $games } tableros
    }
row-streak = récord <b>{ $longest }</b>{ $run ->
        [0] {""}
       *[other] , ahora 🔥 { $run }
    }
row-stars = ★ <b>{ $stars }</b> en { $games } { $games ->
        [one] partida
       *[other] partidas
    }
row-rating = <b>{ NUMBER($rating, useGrouping: 0) }</b>, { $wins } { $wins ->
        [one] ganada
       *[other] ganadas
    } de { $games }
standings-empty = No hay nadie en esta clasificación { $period ->
        [today] hoy
        [week] esta semana
        [month] este mes
       *[all] todavía
    }: { league-name }. { $family ->
        [duet] Entra con /new duet, o con /solo duet en privado.
        [coop] Entra con /new coop.
        [classic] Entra con /new classic.
        [solo] Entra con /solo, en privado.
        [campaign] Entra con /campaign, en privado.
        [spymaster] Entra con /daily spymaster, en privado.
       *[daily] Entra con /daily, en privado.
    }
standings-global = 🌍 Quienes eligieron aparecer
pair-title = 👥 <b>{ $names } en pareja, desde siempre</b> · { league-name }{ league-division }
pair-streak = { $run ->
        [0] Mejor racha: { $longest }
       *[other] Racha: 🔥 { $run }, récord { $longest }
    }
pair-trend = Últimas: { $scores } { $way ->
        [up] ↗ subiendo
        [down] ↘ bajando
       *[steady] → estable
    }
standings-of-group = En { $title }:
standings-page = Página { $page } de { $last }
standings-opt-in = No estás en las clasificaciones globales. Para entrar, envía /public y el nombre que quieras mostrar.
standings-others = Otras: /leaderboard con coop, duet, classic, solo, daily, spymaster, streaks o campaign, y week, month o all.
public-on = Estás en las clasificaciones globales como <b>{ $name }</b>, con tus resultados de práctica, tablero diario y campaña. Con /public off sales de ellas.
public-no-number = Eso parece un teléfono o una dirección. Elige un nombre que pueda ver todo el mundo.
usage-leaderboard = No entiendo «{ $word }». Las clasificaciones son coop, duet, classic, solo, daily, spymaster, streaks y campaign. Los periodos son week, month y all, y today para daily y spymaster. Añade global para ver a todo el mundo.
table-of-groups = Para eso ({ league-name }) cada grupo tiene su clasificación, así que pídela allí, sin «global». Las globales son solo, duet, daily, spymaster, streaks y campaign.
table-not-daily = Solo los tableros diarios tienen clasificación de hoy. Las demás tienen week, month y all.
no-such-page = Esa lista acaba en la página { $last }.
button-period = { $period ->
        [today] Hoy
        [week] Semana
        [month] Mes
       *[all] Siempre
    }
button-table = { league-name }
button-scope = { $everyone ->
        [yes] 🌍 Global
       *[no] Este chat
    }
button-previous = ◀ Anterior
button-next = Siguiente ▶
button-standings = Clasificación
menu-leaderboard = La clasificación

## What a game changed

change = 📊 { $team }: { $what }
change-best = 🎉 Nuevo récord: <b>{ $score }</b>, antes { $was }.
change-rating = { $name } <b>{ NUMBER($rating, useGrouping: 0) }</b> ({ $by })
change-place = { $was ->
        [none] entrada en la posición { $rank }
       *[other] subida de la posición { $was } a la { $rank }
    }{ $everyone ->
        [yes] {" "}de la clasificación global
       *[no] {""}
    }

## The digest

digest = 📰 <b>La semana en Codenames</b>

## One person’s record

stats-title = <b>Resultados de { $name }</b>
stats-role = { $role ->
        [none] <b>En Dúo</b>
        [spymaster] <b>Como jefe de espías</b>
       *[operative] <b>Como agente de campo</b>
    }
stats-row = { $kind ->
        [duet-with-bot] Con 🤖
        [duet] Con personas
        [teams] Por equipos
        [other] Ni ganadas ni perdidas
        [coop] Cooperativo
        [practice] Práctica
        [earlier] Días anteriores
        [match] Duelos contra 🤖
        [daily] Tablero diario
       *[mission] Misiones
    }: { $figures }
stats-won = { $wins } { $wins ->
        [one] ganada
       *[other] ganadas
    } de { $games }
stats-played = { $games ->
        [one] 1 partida
       *[other] { $games } partidas
    }
stats-stars = Campaña: ★ { $stars }
stats-streak = Racha diaria: { $figures }
stats-latest = Estas son tus últimas { $count } partidas.
stats-none = { $service ->
        [page] Aún no has terminado ninguna partida. El tablero diario lleva cinco minutos.
       *[chat] Aún no has terminado ninguna partida. /daily, en privado, lleva cinco minutos.
    }
chart-title = { $count ->
        [one] Tu primer resultado
       *[other] Tus últimos { $count } resultados
    }
chart-form = { $count ->
        [one] Media hasta ahora
       *[other] Media de los últimos { $count }
    }
menu-stats = Tus resultados, con gráfico

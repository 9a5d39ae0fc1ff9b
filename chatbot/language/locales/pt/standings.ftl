## Leaderboards

league-name = { $family ->
        [duet] Dueto
        [coop] Cooperativo
        [classic] Equipes
        [solo] Treino
        [daily] Desafio do dia
        [spymaster] Desafio do mestre
        [streaks] Sequências
       *[campaign] Campanha
    }
standings-title = <b>{ league-name }, { $period ->
        [today] hoje
        [week] esta semana
        [last-week] semana passada
        [month] este mês
       *[all] desde sempre
    }</b>{ league-division }
league-division = { $division ->
        [duet] { $family ->
            [solo] {" "}(Dueto com 🤖, { $turns } turnos)
           *[other] {" "}({ $turns } turnos)
        }
        [spymaster] { $family ->
            [solo] {" "}(dicas, tabuleiro aleatório)
            [coop] {" "}(o espião-mestre cobre)
           *[other] {" "}(espiões-mestres)
        }
        [operative] { $family ->
            [solo] {" "}(palpites, antes de haver níveis)
           *[other] {" "}(agentes de campo)
        }
        [easy] {" "}(palpites, fácil)
        [normal] {" "}(palpites, normal)
        [hard] {" "}(palpites, difícil)
        [random] {" "}(palpites, tabuleiro aleatório)
        [spymaster-easy] {" "}(dicas, fácil)
        [spymaster-normal] {" "}(dicas, normal)
        [spymaster-hard] {" "}(dicas, difícil)
        [match] {" "}(duelos contra 🤖)
        [language] {" "}({ $language })
       *[other] {""}
    }{ $apart ->
        [yes] { $family ->
            [solo] {" "}(palavras próprias)
           *[other] {" "}(com 🤖)
        }
       *[no] {""}
    }
standings-provisional = Provisório, até completar { $games } jogos:
standings-row = { $rank ->
        [none] •
       *[other] { $rank }.
    } { $team }: { $figures }
standings-and-more = { $names } e mais { $count }
row-scores = média <b>{ NUMBER($mean, minimumFractionDigits: 1) }</b>, recorde { $best }, vitórias: { $wins } de { $games }
row-days = <b>{ $score }</b>{ $turns ->
        [0] {""}
        [one] {" "}em 1 turno
       *[other] {" "}em { $turns } turnos
    }{ $games ->
        [one] {""}
       *[other] , { $games } desafios
    }
row-streak = recorde <b>{ $longest }</b>{ $run ->
        [0] {""}
       *[other] , agora 🔥 { $run }
    }
row-stars = ★ <b>{ $stars }</b> em { $games } { $games ->
        [one] tentativa
       *[other] tentativas
    }
row-rating = <b>{ NUMBER($rating, useGrouping: 0) }</b>, vitórias: { $wins } de { $games }
standings-empty = Ninguém nesta classificação { $period ->
        [today] hoje
        [week] esta semana
        [month] este mês
       *[all] ainda
    }: { league-name }. { $family ->
        [duet] Entre nela com /new duet, ou /solo duet no privado.
        [coop] Entre nela com /new coop.
        [classic] Entre nela com /new classic.
        [solo] Entre nela com /solo, no privado.
        [campaign] Entre nela com /campaign, no privado.
        [spymaster] Entre nela com /daily spymaster, no privado.
       *[daily] Entre nela com /daily, no privado.
    }
standings-global = 🌍 Todos os que quiseram aparecer
pair-title = 👥 <b>{ $names } em dupla, desde sempre</b> · { league-name }{ league-division }
pair-streak = { $run ->
        [0] Maior sequência: { $longest }
       *[other] Sequência: 🔥 { $run }, recorde { $longest }
    }
pair-trend = Últimos: { $scores } { $way ->
        [up] ↗ em alta
        [down] ↘ em queda
       *[steady] → estável
    }
standings-of-group = Em { $title }:
standings-page = Página { $page } de { $last }
standings-opt-in = Você não está nas classificações globais. Para entrar, mande /public e o nome que quer mostrar.
standings-others = Outras: /leaderboard com coop, duet, classic, solo, daily, spymaster, streaks ou campaign, e week, month ou all.
public-on = Você está nas classificações globais como <b>{ $name }</b>, com seus resultados de treinos, desafios e campanha. Para sair: /public off.
public-no-number = Isso parece um telefone ou um endereço. Escolha um nome para mostrar a todos.
usage-leaderboard = Não conheço “{ $word }”. As classificações são coop, duet, classic, solo, daily, spymaster, streaks e campaign. Os períodos são week, month e all, e today para daily e spymaster. Junte global para ver todos.
table-of-groups = Cada grupo tem a sua classificação para isso ({ league-name }), então peça lá, sem “global”. As globais são solo, duet, daily, spymaster, streaks e campaign.
table-not-daily = Só os desafios diários têm classificação de hoje. As outras têm week, month e all.
no-such-page = Essa lista acaba na página { $last }.
button-period = { $period ->
        [today] Hoje
        [week] Semana
        [month] Mês
       *[all] Geral
    }
button-table = { league-name }
button-scope = { $everyone ->
        [yes] 🌍 Todos
       *[no] Este chat
    }
button-previous = ◀ Anterior
button-next = Próxima ▶
button-standings = Classificação
menu-leaderboard = A classificação

## What a game changed

change = 📊 { $team }: { $what }
change-best = 🎉 Novo recorde: <b>{ $score }</b> (era { $was }).
change-rating = { $name } <b>{ NUMBER($rating, useGrouping: 0) }</b> ({ $by })
change-place = { $was ->
        [none] estreia em { $rank }º lugar
       *[other] do { $was }º para o { $rank }º lugar
    }{ $everyone ->
        [yes] {" "}entre todos
       *[no] {""}
    }

## The digest

digest = 📰 <b>A semana no Codenames</b>

## One person’s record

stats-title = <b>Os números de { $name }</b>
stats-role = { $role ->
        [none] <b>No Dueto</b>
        [spymaster] <b>Como espião-mestre</b>
       *[operative] <b>Como agente de campo</b>
    }
stats-row = { $kind ->
        [duet-with-bot] Com 🤖
        [duet] Com pessoas
        [teams] Jogos de equipes
        [other] Nem vitória nem derrota
        [coop] Cooperativo
        [practice] Treino
        [earlier] Dias anteriores
        [match] Duelos contra 🤖
        [daily] Desafio do dia
       *[mission] Missões
    }: { $figures }
stats-won = { $wins ->
        [0] nenhuma vitória
        [one] 1 vitória
       *[other] { $wins } vitórias
    } em { $games } { $games ->
        [one] jogo
       *[other] jogos
    }
stats-played = { $games ->
        [0] 0 jogos
        [one] 1 jogo
       *[other] { $games } jogos
    }
stats-stars = Campanha: ★ { $stars }
stats-streak = Sequência diária: { $figures }
stats-latest = Estes são os seus últimos { $count } jogos.
stats-none = { $service ->
        [page] Você ainda não terminou nenhum jogo. O desafio do dia leva cinco minutos.
       *[chat] Você ainda não terminou nenhum jogo. /daily, no privado, leva cinco minutos.
    }
chart-title = { $count ->
        [one] Sua primeira pontuação
       *[other] Suas últimas { $count } pontuações
    }
chart-form = { $count ->
        [one] Média até agora
       *[other] Média das últimas { $count }
    }
menu-stats = Seus resultados, com gráfico

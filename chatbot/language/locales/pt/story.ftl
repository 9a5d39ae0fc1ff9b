## The story at the end

story-moment = ⚡ { $twist ->
        [assassin] { $name } escolheu { $word }{ story-for-clue }.
        [gift] { $name } escolheu { $word }{ story-for-clue }: o último agente do outro lado.
        [lead] { $name } pôs o { team-name } na frente de vez com { $word }{ story-for-clue }.
        [last_agent] { $name } achou o último agente: { $word }{ story-for-clue }.
        [last_miss] A vitória escapou quando { $name } escolheu { $word }{ story-for-clue }.
       *[cover] { $anyone ->
            [yes] { $name } fechou o jogo ao cobrir { $word }.
           *[no] O adversário fechou o jogo ao cobrir { $word }.
        }
    }
story-for-clue = { $any ->
        [yes] {" "}na dica { $clue }
       *[no] {""}
    }
story-ended-by = { $ending ->
        [resigned] 🏳 { $name } jogou a toalha.
       *[stopped] ✋ { $name } encerrou o jogo.
    }
story-best = ⭐ Melhor dica: <b>{ $clue }</b>, de { $name }, que rendeu { $words }.
story-meant = 🎯 Com <b>{ $clue }</b>, { $name } pensou em { $words }.
story-solution = { $puzzle ->
        [yes] 💡 <b>O que as dicas queriam dizer</b>
       *[no] ⛳ <b>Uma forma de fazer o par</b>
    }
story-set-clue = <b>{ $clue }</b>: { $words }
story-reason = { $word } ({ $why })
story-series = 🔁 Após { $games } jogos: { $tallies }
story-wins = { $names } <b>{ $wins }</b>
story-series-together = 🔁 Vitórias nesta série: <b>{ $wins } de { $games }</b>, com { $points } { $points ->
        [0] pontos
        [one] ponto
       *[other] pontos
    }
story-you = { $side ->
        [won] Essa foi sua. Belo jogo!
       *[lost] Não foi desta vez. Nada que uma revanche não resolva.
    }
story-they = { $side ->
        [won] 🎉 Belo jogo, { $names }!
        [lost] Fica para a próxima, { $names }.
       *[neither] Obrigado pelo jogo, { $names }.
    }
ending-found = Vocês acharam { $count } dos 15 agentes.
picture-meant = alvo da dica
page-story = A história

## Saying afterwards what a clue meant

button-meant = 🎯 Meus alvos
meant-which = 🎯 No que você pensou com <b>{ $clue }</b>? { $any ->
        [yes] Até agora: { $words }.
       *[no] { $buttons ->
            [yes] Toque nas palavras.
           *[no] Mande /meant { $word } e as palavras, ou escolha uma a uma.
        }
    }
button-meant-done = { $any ->
        [yes] Pronto
       *[no] Pular
    }
meant-noted = 🎯 Anotado. Já entrou para a história.
meant-nothing = Nesse jogo, nenhuma dica sua tem alvos para anotar. O que foi anotado antes de uma dica não muda.
meant-not-an-agent = Diga só agentes seus que ainda estavam na mesa quando você deu essa dica.
page-tell-them = Pronto

## Past games

past-title = <b>Jogos anteriores</b>
past-row = { $number }. { $day } · { $title } · { $won ->
        [yes] 🏆{" "}
       *[no] {""}
    }{ $verdict }
usage-past = Não conheço “{ $word }”. Tente /past, ou /past 2 para a segunda página.
button-past = Jogos anteriores
button-replay = Replay
button-replay-of = ▶ { $number }
replay-title = <b>{ $title }</b> · { $step }/{ $last }
replay-deal = A mesa inicial
replay-move = { $name }: { $line }
replay-score = { $won ->
        [no] Derrota
       *[yes] Vitória
    } · Pontos: { $score }
replay-why = { $ending ->
        [all-found] { $won ->
            [yes] A equipe achou todos os seus agentes.
           *[no] Os agentes do adversário foram todos cobertos antes.
        }
        [assassin] A equipe deu de cara com um assassino.
        [out-of-turns] Os turnos acabaram.
        [out-of-reach] A pontuação necessária ficou fora de alcance.
        [missed] Um erro acabou com o jogo.
        [resigned] A equipe desistiu.
       *[stopped] O jogo foi encerrado.
    }
replay-how = Reveja o jogo passo a passo, com ou sem a chave.
usage-replay = Não conheço “{ $word }”. /past tem um botão para o replay de cada jogo.
no-such-replay = Não há replay para você com esse id.
replay-players-share = Só quem jogou pode compartilhar um jogo.
button-share-replay = { $shared ->
        [yes] Tornar privado
       *[no] Compartilhar replay
    }
replay-shared = { $shared ->
        [yes] Agora quem tiver isto pode ver o jogo e os nomes dos jogadores: { $link }
       *[no] O replay voltou a ser só dos jogadores e do grupo deles.
    }
replay-shared-daily = Até esse dia acabar no mundo todo, só quem terminou esse desafio pode ver o jogo. Depois, quem tiver isto pode ver, e vê também o seu nome: { $link }
page-past = Jogos anteriores
page-replay = Replay
page-to-the-end = O jogo
page-step = { $to ->
        [first] Início
        [previous] Anterior
        [next] Próximo
       *[last] Fim
    }
page-about-sharing-daily = Até esse dia acabar no mundo todo, só quem terminou este desafio pode ver. Depois, quem tiver este endereço pode ver, e vê também o seu nome.
page-about-sharing = { $shared ->
        [yes] Quem tiver este endereço pode ver o jogo e os nomes dos jogadores.
       *[no] Só os jogadores e o grupo deles podem ver isto.
    }

## The debrief

debrief-guessed = Tentei { $words }.
debrief-between-links = {"; "}
debrief-link = { $word }{ $any ->
        [yes] , por causa de “{ $through }”
       *[no] { $guessed ->
            [yes] , por intuição
           *[no] {""}
        }
    }{ $later ->
        [yes] , num turno posterior
       *[no] {""}
    }
debrief-assassin = ⚠️ Esta passou perto do assassino: { $word }, por causa de “{ $through }”.
page-debrief-legend = De { $name }. ◎ marca os alvos da dica{ $ranked ->
        [yes] , e os números, como a IA a entendeu.
       *[no] .
    }

## A pair's record

pair-together = 👥 Em dupla: { $figures }{ $run ->
        [0] {""}
        [1] {""}
       *[other] {" "}· 🔥 { $run } vitórias seguidas
    }
pair-found = 🎯 { $guesser } acha <b>{ $share }%</b> do que { $giver } indica ({ $found } de { $meant }).
pair-best = ⭐ Melhor dica de { $giver }: <b>{ $clue }</b>, para { $words }.
pair-how = Anote as palavras em que pensou, antes da dica ou depois do jogo, para ver quantas são achadas.
pair-none = Você ainda não tem resultados em dupla. Comece com um cooperativo ou um Dueto com alguém.
pair-unknown = Você não fez dupla com ninguém com esse nome. Você já jogou com { $names }.
row-agents = { NUMBER($mean, minimumFractionDigits: 1) } agentes por jogo
change-ratings = 📊 Classificação: { $ratings }
change-month = 📊 { $team }, este mês: { $figures }
page-with = Você e { $name }
page-our-record = Nossos números

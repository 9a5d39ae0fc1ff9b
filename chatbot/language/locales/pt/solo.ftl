## Practice

practice-title = Treino como { $role ->
        [spymaster] espião-mestre
       *[operative] agente de campo
    }{ $level ->
        [none] {""}
       *[other] , { level-name }
    }
match-title = Duelo contra a IA, como { $role ->
        [spymaster] espião-mestre
       *[operative] agente de campo
    }
level-name = { $level ->
        [easy] fácil
        [normal] normal
        [hard] difícil
       *[random] tabuleiro aleatório
    }
solo-which = <b>Treino.</b> Você e eu somos uma equipe. Ache nossos nove agentes antes que o adversário cubra os oito dele, e ganhe um ponto por agente adversário que sobrar. Que lugar você quer?
solo-resumed = { $service ->
        [page] Você já começou este. Desistir conta como derrota.
       *[chat] Você já começou este. Desistir com /resign conta como derrota.
    }
solo-in-the-way = Você ainda tem um jogo em curso: { $title }. Termine primeiro, ou desista, o que conta como derrota.
setting-of-groups = Esse ajuste é de grupos. /settings mostra os que funcionam aqui.
key-yours = { $label } (sua equipe)
play-in-private = Esse é um jogo solo. Mande { $command } para mim no privado.
not-in-solo = { $service ->
        [page] Num jogo solo não há mais ninguém por quem esperar. Ele fica guardado até você voltar ou desistir.
       *[chat] Num jogo solo não há mais ninguém por quem esperar. Ele fica guardado até você voltar, ou desistir com /resign.
    }
usage-solo = Não conheço “{ $word }”. Tente /solo duet, /solo classic, /solo spymaster ou /solo operative. Os níveis são easy, normal, hard e random, e um código como pt ou en escolhe as palavras.
par-now = ⛳ turno { $turn }, par { $par }
par = ⛳ O par era { $par }.
par-result = ⛳ Concluído no turno { $turns }: { $over ->
        [0] { $under ->
            [0] o <b>par</b> era { $par }, e você conseguiu.
           *[other] <b>{ $under } abaixo do par</b>, que era { $par }!
        }
       *[other] <b>{ $over } acima do par</b>, que era { $par }.
    }
no-levels-here = Os níveis são para /solo operative e /solo spymaster. /solo duet e /solo classic usam um tabuleiro aleatório.
button-solo = { $role ->
        [spymaster] Eu dou as dicas
       *[operative] Eu adivinho
    }
button-solo-match = Duelo contra equipe de IA
button-level = { $level ->
        [easy] Fácil
        [normal] Normal
        [hard] Difícil
       *[random] Aleatório
    }
button-practice = Treino
button-learn = Aprender jogando
button-in-private = Jogar no privado
button-carry-on = Continuar o jogo
button-give-up = Desistir e recomeçar
button-again = Jogar de novo
menu-solo = Treinar com a IA

## The daily board

daily-title = { $role ->
        [spymaster] Desafio do mestre
       *[other] Desafio do dia
    }, { $day }
daily-unranked = fora da classificação
daily-done = Você já jogou o desafio de hoje. O próximo chega em { $time }. Aqui está seu resultado, para encaminhar:
daily-done-earlier = Você já jogou esse desafio. Aqui está seu resultado, para encaminhar:
daily-once = { $service ->
        [page] Cada desafio do dia tem uma só tentativa. Um treino em que você adivinha é bem parecido.
       *[chat] Cada desafio do dia tem uma só tentativa. /solo operative dá outro parecido.
    }
daily-one-word = No desafio do mestre, a dica é uma palavra ou um nome bem conhecido. Na sua, contei duas palavras.
daily-ahead = Essa data ainda não chegou. Você pode jogar o desafio de hoje e os dos últimos { $most } dias.
daily-long-ago = Isso foi há tempo demais. Dá para jogar os desafios dos últimos { $most } dias.
daily-field = 👥 { $count ->
        [one] Mais { $count } pessoa jogou
       *[other] Mais { $count } pessoas jogaram
    } até agora: { $won ->
        [0] nenhuma vitória
        [one] 1 vitória
       *[other] { $won } vitórias
    }, com pontuação média de { NUMBER($mean, minimumFractionDigits: 1) }.{ $beaten ->
        [0] {""}
       *[other] {" "}Você superou { $beaten } { $beaten ->
            [one] pessoa
           *[other] pessoas
        }.
    }
daily-first = { $service ->
        [page] Você é a primeira pessoa a terminar o desafio de hoje. Volte mais tarde para ver como os outros se saíram.
       *[chat] Você é a primeira pessoa a terminar o desafio de hoje. Mais tarde, /daily{ $role ->
            [spymaster] {" "}spymaster
           *[other] {""}
        } mostra como os outros se saíram.
    }
daily-share = 🕵️ { $role ->
        [spymaster] Codenames, desafio do mestre
       *[other] Codenames, desafio do dia
    }, { $day } ({ $language }){ $ranked ->
        [yes] {""}
       *[no] , jogado depois
    }
daily-share-score = { $score ->
        [0] Derrota
        [one] 1 ponto
       *[other] { $score } pontos
    } em { $turns } { $turns ->
        [0] turnos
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
daily-no-friends = Ninguém dos seus grupos ou jogos terminou este desafio ainda. As dicas deles vão aparecer aqui.
daily-nudge = 🕵️ O desafio de hoje está à sua espera.
daily-nudge-on = Vou avisar todos os dias por volta desta hora, se você ainda não tiver jogado. /daily off desliga.
daily-nudge-off = Não aviso mais. /daily on liga o aviso de novo.
usage-daily = Não conheço “{ $word }”. Tente /daily, /daily spymaster, /daily yesterday ou uma data como { $example }. Junte um código como pt ou en para as palavras. /daily on liga um aviso diário.
button-daily = Desafio do dia
button-spymaster-daily = Desafio do mestre
button-friends-clues = Dicas dos amigos
button-nudge = Avisar todo dia
button-no-nudge = Não avisar mais
menu-daily = O desafio do dia, igual para todos

## The campaign

campaign-title = <b>{ campaign-name }</b> · ★ { $stars } de { $most }
campaign-how = { $buttons ->
        [yes] Toque num número para outra missão.
       *[no] Para outra missão, mande o número assim: /campaign 2.
    } Repetir dá um tabuleiro novo, e seu melhor resultado fica.
mission = <b>Missão { $number }: { $title }</b>
a-mission = <b>Uma missão</b>
mission-role = { $role ->
        [spymaster] • Você dá as dicas, e eu adivinho.
       *[operative] • Eu dou as dicas, e você adivinha.
    }
mission-turn = Turno <b>{ $turn } de { $most }</b>
mission-stars = <b>{ $stars }</b>{ $hinted ->
        [yes] {" "}(com ajudinha)
       *[no] {""}
    }
mission-locked = { $service ->
        [page] Essa missão é de “{ $title }”, que abre com { $needed } estrelas. Você tem { $have }. Ganhe mais nas missões abertas.
       *[chat] Essa missão é de “{ $title }”, que abre com { $needed } estrelas. Você tem { $have }. /campaign mostra onde ganhar mais.
    }
no-such-mission = { $service ->
        [page] As missões vão de 1 a { $last }.
       *[chat] As missões vão de 1 a { $last }. /campaign mostra quais estão abertas e como abrir as outras.
    }
usage-campaign = Não conheço “{ $word }”. Tente /campaign para o mapa, ou /campaign 3 para uma missão. As estrelas abrem as seguintes.
chapter-opened = 🔓 Novo capítulo aberto: <b>{ $title }</b>
map-lock = Abre com ★ { $stars }
rule-cards = • { $ours } agentes para achar, contra { $theirs }. { $assassins ->
        [0] Sem assassino.
        [one] Um assassino.
       *[other] <b>{ $assassins } assassinos.</b>
    }
rule-match = • Um duelo completo: uma equipe rival também joga.
rule-puzzle = • Minhas dicas vão ser espertinhas: pense em ditados, palavras compostas e duplos sentidos.
rule-turns = • Você tem <b>{ $count } { $count ->
        [one] turno
       *[other] turnos
    }</b>.
rule-score = • Vença com <b>{ $count } ou mais</b> agentes adversários sobrando.
rule-covers = • O adversário cobre <b>{ $count } { $count ->
        [one] agente
       *[other] agentes
    }</b> por turno.
rule-number = • Toda dica é para <b>{ $count } ou mais</b>, ou para todos os que faltam.
rule-no-misses = • <b>Um só erro</b> põe a missão a perder.
goal-win = { $stars } Vencer
goal = { $stars } { $score }+ agentes adversários sobrando{ $misses ->
        [none] {""}
        [0] , sem nenhum erro
        [one] , com no máximo um erro
       *[other] , com no máximo { $misses } erros
    }
goal-best = Seu recorde: { $stars }
illegal-number-too-low = { $service ->
        [page] Esse número é baixo demais para esta missão. As regras estão acima do tabuleiro.
       *[chat] Esse número é baixo demais para esta missão. /board mostra o que ela pede.
    }
illegal-open-with-zero = Esta missão começa com uma dica para 0: uma palavra que não combine com nenhum agente seu, e depois 0.
illegal-open-unlimited = Esta missão começa com uma dica ilimitada: uma palavra que combine com seus agentes, e depois “ilimitado”.
button-play = ▶ { $title }
button-start-mission = Começar a missão
button-map = Mapa
menu-campaign = Trinta missões com a IA

## Coaching, in the first missions

tip-first-guess = 💡 Minha dica é uma palavra e um número. O número diz quantos agentes nossos combinam com a palavra. Comece pelo mais óbvio.
tip-go-on = 💡 É dos nossos! Minha dica serve para mais, então continue. Para três estrelas, ache todas as palavras em que pensei, sem errar.
tip-all-found = 💡 Eram só essas, então passe a vez. Você sempre tem um palpite a mais, mas agora seria um tiro no escuro.
tip-extra-guess = 💡 Desta dica eram só essas, mas ainda falta uma palavra de uma dica anterior. O palpite extra serve para isso.
tip-covered = 💡 Após cada turno, o adversário cobre um agente dele, e os que sobrarem no fim são os seus pontos. O par, como no golfe, é a meta: os turnos necessários se você achar tudo o que eu indico.
tip-missed = 💡 Um erro encerra o turno. Se ainda falta uma palavra em que pensei, guarde essa dica para o palpite extra.
tip-first-clue = 💡 Procure duas palavras suas com algo em comum. Resuma isso numa palavra que não esteja no tabuleiro, e junte o número 2.
tip-next-clue = 💡 Antes de mandar a dica, compare com as outras palavras: eu escolho a que combinar melhor. Para uma palavra isolada, vale dar dica para 1.
tip-misread = 💡 Escolhi a palavra errada, desculpe. Mas não esqueci sua dica, e talvez ache a certa com o palpite extra.
tip-zero = 💡 O número 0 quer dizer “nenhum dos nossos combina com isto”, e tira o limite de palpites. { $giving ->
        [yes] Diga o que as outras palavras têm em comum.
       *[no] Então vá por exclusão: dá para achar todos neste turno.
    }
tip-unlimited = 💡 “Ilimitado” mantém a quantidade em segredo e tira o limite de palpites. { $giving ->
        [yes] Diga o que suas palavras têm em comum, e junte <b>ilimitado</b>.
       *[no] Então continue enquanto houver palavras que combinem.
    }

## Hints and the debrief

hint = 💡 { $text } { $mission ->
        [yes] Com ajudinha, esta tentativa vale no máximo uma estrela.
       *[no] Cada ajudinha custa um ponto.
    }
hint-word = Uma das palavras em que pensei é <b>{ $word }</b>.
hint-pass = Você achou todas as palavras em que pensei, então passe a vez.
hint-gamble = Você achou todas as palavras em que pensei, mas é o último turno, então arrisque.
hint-clue = Eu diria <b>{ $clue }</b>.
hint-not-here = { $service ->
        [page] As ajudinhas são para treinos e missões. Depois de qualquer jogo, a análise mostra o que eu pensei.
       *[chat] As ajudinhas são para treinos e missões. Depois de qualquer jogo, /debrief mostra o que eu pensei.
    }
hint-too-late = O jogo andou antes de a ajudinha ficar pronta, então ela não custa nada.
debrief-title = <b>A análise</b>
debrief-clue = { dot } <b>{ $clue }</b>, de { $name }
debrief-meant = { $zero ->
        [yes] Eu quis dizer: tudo menos isso.
       *[no] Pensei em { $words }.
    }
debrief-they-meant = 🎯 { $name } pensou em { $words }.
debrief-read = Minha ordem de preferência: { $words }.
debrief-unread = Não entendi essa dica.
debrief-better = 💡 Eu teria tentado <b>{ $clue }</b>, para { $words }.
debrief-too-soon = A análise mostra a chave, então fica para o fim do jogo.
button-debrief = Análise
menu-hint = Uma ajudinha no treino ou na missão
menu-debrief = Como a IA viu o último jogo
menu-pair = Os resultados da sua dupla
menu-past = Jogos terminados e seus replays
menu-nudge = Dar um toque em quem tem de jogar
menu-say = Dizer algo aos outros jogadores
menu-undo = Retirar a sua dica

## Numbered choices, where there are no buttons

choices = { $private ->
        [yes] Mande um número:
       *[no] Ou mande:
    }
choice = { $private ->
        [yes] <b>{ $number }.</b>
       *[no] <b>/{ $number }</b>
    } { $label }
no-such-choice = Escolha um número de 1 a { $last }.
no-such-menu = Só a minha última lista de opções aceita números. /help mostra o que você pode fazer.

## What one person can do now

help-no-game = <b>Não há jogo aqui.</b>
help-no-game-private = <b>Você não está em nenhum jogo.</b>
help-lobby = { $seated ->
        [yes] <b>Você já entrou.</b> O jogo ainda não começou.
       *[no] <b>Um jogo está para começar.</b>
    }
help-over = <b>O jogo acabou.</b>
help-watching = { $seen ->
        [yes] <b>Você está assistindo.</b> Como viu a chave, os palpites ficam para os outros.
       *[no] <b>Você está assistindo.</b>
    }
help-waiting = <b>Nada a fazer por enquanto.</b> Eu aviso quando for a sua vez.
help-stuck = { $empty ->
        [yes] <b>O jogo espera que alguém ocupe um lugar vazio.</b>
       *[no] <b>A jogada de outra pessoa está atrasada.</b>
    }
help-other-game = <b>Há um jogo à sua espera.</b>
help-await-clue = <b>Sua vez: dê uma dica.</b> Mande uma palavra e um número para mim no privado.
help-await-guess = { $buttons ->
        [yes] <b>Sua vez: dê um palpite.</b> Toque numa palavra do tabuleiro e em Revelar.
       *[no] <b>Sua vez: dê um palpite.</b>
    }
help-await-cover = <b>Sua vez: cubra um agente adversário.</b>
help-await-approval = <b>Sua vez: julgue uma dica.</b> Ela vem junto com a sua chave.
help-await-challenge = <b>Sua vez: sua dica foi contestada.</b>
help-await-penalty = <b>Sua vez: você pode cobrir um dos seus agentes.</b> Para dispensar, mande só /cover.
help-button-board = Ver o tabuleiro
help-button-teams = Ver as equipes
help-button-games = Meus jogos
help-button-shuffle = Sortear
help-button-resign = Desistir…
help-button-stop = Encerrar o jogo…
help-button-campaign = Missões
help-button-hint = Ajudinha
button-add-to-group = Adicionar a grupo

## Topics. A title can be typed after /help, and has at most 15 letters

help-page = <b>{ $title }</b>
help-more = <b>Mais ajuda</b>
help-topic = /help { $topic } – { $title }
help-unknown = { $buttons ->
        [yes] Não tenho ajuda sobre “{ $word }”. Escolha um assunto.
       *[no] Não tenho ajuda sobre “{ $word }”.
            { $topics }
    }
button-topic = ❔ { $title }
button-back-to-help = ‹ Voltar
topic-start = Criar um jogo
topic-play = Na sua vez
topic-past = Depois do jogo
topic-talk = Papo e enganos
topic-disputes = Dicas duvidosas
topic-stuck = Jogos parados
topic-quiet = Silêncio
topic-solo = Jogo solo
topic-standings = Classificação
topic-settings = Ajustes

## A few words on each command

about-new = /new – abrir um jogo; no privado, convidar alguém
about-join = /join – ocupar um lugar, ou escolher: /join red operative
about-invite = /invite NOME – no privado: chamar quem já jogou com você
about-decline = /decline CÓDIGO – recusar um convite desses
about-teams = /teams – quem joga onde
about-shuffle = /shuffle – sortear os lugares
about-addbot = /addbot – dar um lugar à IA
about-begin = /begin – começar, quando todos entrarem
about-leave = /leave – sair do jogo
about-rematch = /rematch – de novo, com outros espiões-mestres
about-rules = /rules – como jogar
about-key = /key – a chave do espião-mestre, no privado
about-clue = /clue mar 2 – dar uma dica
about-mean = /mean PALAVRA PALAVRA – antes da dica, no privado: os alvos dela, para mostrar no fim
about-meant = /meant – após o jogo, contar o que suas dicas indicavam
about-replay = /replay – rever o último jogo, passo a passo
about-past = /past – jogos terminados
about-pair = /pair – os resultados da sua dupla
about-nudge = /nudge – um lembrete gentil, em jogos sem grupo
about-say = /say TEXTO – uma frase ou reação para os outros, em jogos sem grupo
about-not = /not PALAVRA – dizer à equipe “essa não”
about-undo = /undo – retirar uma dica antes que alguém a use
about-guess = /guess PALAVRA – revelar; várias vão em ordem, até o primeiro erro
about-mark = /mark PALAVRA – sugerir à sua equipe
about-pass = /pass – passar a vez
about-cover = /cover PALAVRA – cobrir um agente, quando eu pedir
about-board = /board – ver o tabuleiro
about-app = /app – o tabuleiro no navegador, se a administração ativou
about-history = /history – dicas e palpites até agora
about-games = /games – seus jogos, no privado
about-ask = /ask alto mar 2 – no privado: consultar o outro espião-mestre antes da dica
about-allow = /allow – permitir a dica da outra equipe
about-refuse = /refuse – pedir que escolham outra
about-challenge = /challenge – como espião-mestre, contestar a dica da outra equipe
about-concede = /concede – admitir que a dica foi inválida; o turno acaba
about-insist = /insist – manter a dica; o jogo segue
about-timer = /timer – virar a ampulheta
about-skip = /skip – pular a vez atrasada da sua equipe
about-takeover = /takeover – substituir o espião-mestre atrasado ou ausente
about-kick = /kick NOME – tirar alguém do jogo, se você o criou ou é admin
about-resign = /resign – desistir pela sua equipe
about-stop = /stop – encerrar o jogo para todos
about-timezone = /timezone – diga onde está, e eu deixo você dormir
about-quiet = /quiet 23:00-08:00, /quiet weekends – seu horário de silêncio
about-away = /away 3d, /away until monday – ficar ausente por esse tempo
about-snooze = /snooze 30m – adiar o próximo lembrete
about-daily = /daily – o desafio do dia; também spymaster, yesterday
about-campaign = /campaign – missões com a IA
about-solo = /solo – treinar com a IA
about-hint = /hint – uma ajudinha: custa um ponto no treino, ou estrelas na missão
about-debrief = /debrief – como a IA viu o jogo
about-leaderboard = /leaderboard – a classificação
about-stats = /stats – seus resultados, com gráfico
about-public = /public NOME – entrar na classificação global com esse nome
about-settings = /settings – lembretes e regras da casa
about-language = /language – o idioma que eu falo
about-words = /words – um tema, cartas de outro idioma ou as suas palavras
about-privacy = /privacy – o que guardo sobre você
about-mydata = /mydata – uma cópia disso, num arquivo
about-forgetme = /forgetme – apagar tudo isso

## The site's screens other than the board

page-name = Codenames
page-pitch = Uma palavra, um número e alguém que entende você. Jogue no seu ritmo.
page-preview-invitation = Venha jogar Codenames comigo.
page-too-old = Este navegador é antigo demais para o site. É preciso o Safari 16, ou um Chrome ou Firefox de 2024 em diante.
page-not-found = Não há nada neste endereço.
page-home = Início{ $count ->
        [0] {""}
        [one] , onde um jogo espera por você
       *[other] , onde { $count } jogos esperam por você
    }
page-to-home = Ir para o início
page-your-move = ● Sua vez · { $title }
page-guest = Visitante
page-you = (você)
page-sending = Isso ainda não chegou. Continuo tentando.
page-unsent = Isso não chegou, então talvez não tenha valido. Confira e tente de novo.
page-no-words = Cole algumas palavras, ou escolha um arquivo que não esteja vazio.
page-one-at-a-time = Seu último palpite ainda estava a caminho, então este não foi enviado. Toque em Revelar de novo.
page-copy = Copiar
page-copied = Copiado.
page-share = Compartilhar
page-qr = Um código QR desse link

## Getting in

page-members-only = Para jogar aqui, você precisa do link de convite de um jogador. Se já joga, abra um link de acesso neste navegador.
page-no-guests = Este site é só para quem joga com o bot num chat. Mande /app para ele no privado e receba um link de acesso.
page-invited-only = Para jogar aqui é preciso o convite de um jogador, e este não vale mais.
page-many-guests = Chegaram muitos jogadores novos da sua rede. Tente de novo daqui a uns minutos.
page-wrong-codes = Houve muitas tentativas com convites errados na sua rede. Tente de novo daqui a dez minutos.
page-code-wrong = Esse convite não é nosso. Veja se o link está completo.
page-start-the-bot = Abra uma conversa com o bot e toque em Iniciar. Depois abra isto de novo.
page-your-name = Seu nome
name-missing = Escreva seu nome, para os outros saberem quem você é.
page-confirm-sign-out = Você é visitante, então só este navegador e os dispositivos que adicionou reconhecem você. Sem eles, seus jogos se perdem para sempre. Sair da conta?
page-merge = Este navegador joga como visitante, com o nome { $guest }, e o link é de { $name }. É a mesma pessoa?
page-merge-yes = Sim, juntar os jogos
page-merge-no = Não, descartar visitante
page-merged = Agora é uma conta só, com os jogos e resultados das duas.
merge-at-one-table = As duas contas estão na mesma mesa, então só podem se juntar quando esse jogo acabar.
invitation-link = No navegador: { $link }

## Home

page-asked = Convite para você
page-about-daily = Um tabuleiro por dia, igual para todos.
page-how-daily = { $role ->
        [spymaster] Você recebe a mesma chave que todos, e a IA adivinha. Consegue ficar abaixo do par? No fim, você vê as dicas que seus amigos deram. Só há uma tentativa.
       *[other] A IA dá as dicas, e você adivinha. Ache todos os seus agentes no menor número de turnos, e passe longe do assassino. Só há uma tentativa.
    }
page-earlier-days = Dias anteriores
page-about-earlier = Os dias anteriores são só por diversão: não contam na classificação nem recuperam sequências.
page-calendar-day = { $day }: { $state ->
        [won] pontuação { $score }
        [lost] derrota
        [running] em curso
       *[open] não jogado
    }
page-play = Jogar
page-see-result = Ver resultado
page-with-friends = Com amigos
page-about-friends = Mande um link. Ninguém precisa de conta, nem de estar livre na mesma hora.
page-new-game = Novo jogo
page-with-the-ai = Com a IA
page-about-practice = Adivinhe as dicas dela, dê as suas, ou as duas coisas.
page-practice = Treino
page-last-game = Seu último jogo:
page-leaderboards = Classificações
page-record = Meus números
page-settings = Ajustes
page-rules = Regras
page-privacy = Privacidade

## A new game, its invitation and its lobby

page-mode = Modo de jogo
page-about-mode = { $mode ->
        [classic] Quatro ou mais. Vermelho contra Azul, cada um com seu espião-mestre.
        [three] Dois espiões-mestres rivais dividem um agente de campo.
        [duet] Em dupla. Vocês trocam dicas para achar 15 agentes.
       *[coop] Em dupla. Uma pessoa dá as dicas e a outra adivinha, contra o jogo.
    }
page-deck = Idioma das palavras
page-create = Criar
page-more-in-the-lobby = Temas, palavras próprias e lugares vêm a seguir.
page-invitation = Convite
page-invites-you = { $name } convida você para o Codenames
page-who-is-in = { $pictures ->
        [yes] As cartas são imagens.
       *[no] Palavras em { $language }.
    }{ $any ->
        [yes] {" "}Já na sala: { $names }.
       *[no] {""}
    }
page-join = Entrar
page-invitation-link = Link do convite
page-invite = Convidar por link
page-ask-friend = Chamar { $name }
page-lobby-closed = Essa sala fechou sem jogo.
page-seats = Lugares
page-take-a-seat = Escolha seu lugar
page-seat-the-ai = Dar um lugar à IA
page-ai-as = IA: { $seat }
page-unseat-the-ai = Tirar a IA
page-shuffle = Sortear
page-theme = Tema
page-no-theme = Nenhum
page-own-list = Lista própria, { $count } palavras
page-mixed = Misturar com as palavras normais
page-game-settings = Lembretes, tempo e mais
page-remind = Primeiro lembrete após
page-timer = A ampulheta dura
page-turns = Turnos no Dueto
page-coverer = Quem escolhe a palavra do adversário no cooperativo
page-multiword = Permitir dicas de várias palavras
page-autotimer = Virar a ampulheta a cada jogada nos jogos de equipes
page-own-words = Jogar com suas palavras
page-paste-words = Cole pelo menos 25 palavras
page-words-file = Ou escolha um arquivo: texto, CSV, Excel ou JSON
page-use-words = Usar estas palavras
page-remove-words = Remover a lista
page-list-too-large = Essa lista é grande demais. O máximo é 256 KB.
page-close-lobby = Fechar a sala
page-confirm-close = Fechar esta sala? O convite deixa de valer.

## Alone

page-i-guess = Eu adivinho
page-about-guessing = A IA dá as dicas. Escolha a dificuldade do tabuleiro.
page-i-give-clues = Eu dou as dicas
page-about-giving = Você vê a chave, e a IA adivinha.
page-match = Um duelo
page-about-match = Você e a IA contra uma equipe de IA, com as regras clássicas.
page-about-solo-duet = Você e a IA se revezam nas dicas para achar 15 agentes.
page-start-duet = Começar Dueto
page-stars-of = { $stars } de { $most } estrelas
page-opens-at = abre com { $stars } estrelas
page-start-mission = Começar a missão
page-map = Mapa da campanha

## More on the board

page-briefing = Instruções
page-go-on = Você chegou ao número da dica. Passe a vez, ou tente palavras de dicas anteriores.
page-clues-so-far = Você recebeu estas dicas: { $clues }
page-sudden-death = Acabaram as dicas, e qualquer erro é derrota.
page-mark-dropped = Só dá para marcar { $most } palavras, então desmarquei { $word }.
page-assassin = O assassino era { $word }.
page-goal-missed = { $goal ->
        [score] A próxima estrela pede que sobrem mais agentes adversários. Desta vez: { $score }.
        [misses] A próxima estrela pede menos erros. Desta vez: { $misses }.
       *[hint] Com ajudinha, a missão vale no máximo uma estrela.
    }
page-your-result = Seu resultado
page-streak = 🔥 { $count } { $count ->
        [0] dias seguidos
        [one] dia
       *[other] dias seguidos
    }
page-scores-today = Pontuações de hoje
page-next-daily = O próximo desafio chega em cerca de { $time }.
page-call-me-back = Avisar quando for a minha vez

## Leaderboards

page-kinds = Tipos de jogo
page-filters = Período e idioma
page-only-mine = Só os meus
page-nobody-yet = { $together ->
        [yes] Termine um jogo deste tipo com alguém, e o resultado aparece aqui.
       *[no] Ainda não há ninguém nesta classificação.
    }
page-opt-in = Escolha um nome público para entrar nestas classificações.

## Settings

page-notifications = Notificações
page-about-notifications = { $on ->
        [yes] Um dos seus navegadores avisa quando é a sua vez, menos no horário de silêncio.
       *[no] { $chat ->
            [yes] Os avisos da sua vez chegam pelo chat. Se preferir, o navegador pode avisar.
           *[no] Deixe este navegador avisar quando for a sua vez, menos no horário de silêncio.
        }
    }
page-push-on = Avisar aqui
page-push-off = Desligar
page-notified = { $on ->
        [yes] Agora este navegador avisa quando é a sua vez.
       *[no] Você não recebe mais avisos em nenhum navegador.
    }
page-push-cannot = Este navegador não mostra notificações deste site.
page-push-install = No iPhone ou iPad, toque em Compartilhar e em Adicionar à Tela de Início. Abra o Codenames por lá, entre com um link de “Novo dispositivo” e tente de novo.
page-push-blocked = As notificações deste site estão bloqueadas. Permita nos ajustes do navegador e tente de novo.
page-unknown-push = Este navegador usa um serviço de notificações para o qual eu não envio.
page-language = Idioma
page-zone = Fuso horário
page-browsers-zone = Detectar
page-quiet = Não incomodar neste horário
page-from = De
page-until = Até
page-away = Estou ausente até
page-quiet-weekends = Não incomodar no fim de semana
page-solo-reminders = Lembrar também dos jogos solo
page-public-name = Nome público
page-about-public-name = Com ele, seus resultados solo entram nas classificações que todos veem. Deixe vazio para ficar de fora.
page-save = Salvar
page-saved = Salvo.
page-devices = Seus dispositivos
page-about-devices = { $guest ->
        [yes] Você é visitante, então seus jogos ficam ligados a este navegador. Adicione um dispositivo para jogar nele também. Se você também joga num chat, abra aqui o link de acesso do bot para juntar as contas.
       *[no] Adicione um dispositivo para jogar nele também.
    }
page-add-device = Novo dispositivo
page-sign-in-link = Link de acesso
page-about-sign-in-link = Vale uma vez, por dez minutos. Quem o abrir joga como você.
page-sign-out-everywhere = Sair em todos
page-confirm-everywhere = Sair da conta em todos os navegadores?

## Pushes

push-your-move = É a sua vez.
push-reminder = ⏰ O jogo ainda espera por você.
push-timer = ⏳ É a sua vez, e viraram a ampulheta.
push-game-over = O jogo acabou. Veja como foi.
push-invited = Chamaram você para jogar.

## Rules and privacy

page-rules-idea = Alguém se esconde atrás de cada uma das 25 palavras, e só os espiões-mestres veem quem. O espião-mestre diz uma palavra e um número, como “mar 2”, para indicar essa quantidade de agentes seus. A equipe então adivinha, uma palavra de cada vez. Vence a primeira equipe que achar todos os seus agentes.
page-rules-own = <b>Agente seu.</b> Continue, até o número mais um, ou passe a vez.
page-rules-theirs = <b>Agente adversário.</b> Conta para eles, e seu turno acaba.
page-rules-bystander = <b>Inocente.</b> Seu turno acaba.
page-rules-assassin = <b>O assassino.</b> Você perde na hora.
page-rules-clues =
    <b>Dicas</b>
    A dica é uma palavra só e deve se referir ao significado, não a letras, posição ou som. Não pode ser uma palavra à vista, nem flexão ou parte dela. Com GUARDA-CHUVA à vista, “chuva” não vale. O árbitro confere enquanto você escreve.

    O número 0 quer dizer “evitem estas”, e “ilimitado” mantém a quantidade em segredo. Ambos tiram o limite de palpites.

    O outro espião-mestre pode contestar uma dica. Se ela for inválida, o turno acaba e quem contestou pode cobrir um dos seus agentes.
page-rules-modes =
    <b>Cooperativo</b>
    Vocês são uma equipe com nove agentes. Após cada turno, o adversário cobre um dos oito dele. Achem os seus antes, e ganhem um ponto por agente adversário que sobrar. Os jogos solo funcionam do mesmo modo.

    <b>Dueto</b>
    Cada um vê um lado da chave, e vocês se revezam nas dicas para 15 agentes ao todo. Não há limite de palpites, mas os turnos são poucos. Quando acabam, vem a morte súbita: palpites sem dicas, e qualquer erro é derrota.

    <b>A três</b>
    Dois espiões-mestres rivais dividem um agente de campo, que joga para os dois.
page-credit = Codenames (Código Secreto) é um jogo de Vlaada Chvátil, publicado pela Czech Games Edition. Este site não é oficial.
page-what-is-kept =
    <b>O que fica guardado</b>
    • Seu nome e ajustes, e qualquer lista de palavras que você tenha enviado. Se joga num chat, também o id da sua conta lá e o nome de usuário, se houver.
    • Seus jogos, com as jogadas e os resultados.
    • O que você diz à mesa, até 30 dias após o jogo.
    • Os desconhecidos que você encontrou e quem bloqueou. Uma denúncia guarda as dicas e a conversa de um jogo para a administração por 30 dias, mesmo que você apague seus dados. Em caso de jogo com desconhecidos, bloqueio ou banimento, fica guardado um hash da conta.
    • Um cookie, que mantém a sessão neste navegador. O navegador também anota que cartas já mostrou a você.
    • Se você ligar as notificações, o endereço do seu navegador no serviço de notificações dele.
    • Por pouco tempo, um hash do seu endereço de rede, para limitar abusos.

    Não há rastreamento nem publicidade. Fora dos seus jogos, ninguém vê seus resultados, a não ser que você escolha um nome público. Quem hospeda este site pode ler o que fica guardado. Visitantes que não fazem nenhuma jogada são apagados após um dia.

    Ao apagar seus dados, você passa a ser “Alguém” nos jogos com outras pessoas. Para garantir o jogo limpo, um hash com salt indica que você esteve num jogo em curso ou viu o desafio de hoje, até esse jogo ou dia acabar.
page-download = { $parts ->
        [1] Baixar meus dados
       *[other] Baixar meus dados, parte { $part } de { $parts }
    }
page-erase = Apagar tudo sobre mim
page-confirm-erase = Apagar seu nome, ajustes, jogos solo e resultados, e sair de todos os jogos? Não dá para desfazer.
page-erased = Tudo sobre você foi apagado.

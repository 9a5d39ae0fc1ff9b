## Greetings and the rules

how-to-start = { $service ->
        [terminal] /new dá um código para passar adiante. Ou escreva /in group e depois /new.
       *[other] /new dá um convite para passar adiante. Ou me adicione a um grupo e mande /new lá.
    }
welcome =
    <b>Codenames, no seu ritmo.</b> Jogue a dois ou em grupo sempre que tiver dez segundos: eu guardo o jogo e aviso quando for a sua vez. As chaves e os lembretes chegam aqui, e aqui você pode jogar comigo agora mesmo.

    Com amigos: { how-to-start }
welcome-group =
    <b>Codenames, no ritmo de vocês.</b> Eu guardo o jogo o tempo que for preciso, e só menciono quem tem de jogar. Bastam duas pessoas.

    Comecem com /new.
rules =
    <b>Como jogar</b>
    Atrás das 25 palavras se escondem agentes vermelhos e azuis, sete inocentes e um assassino. A equipe que começa tem nove agentes; a outra, oito. Só os espiões-mestres veem quem está onde.

    <b>O turno.</b> O espião-mestre diz uma palavra e o número de cartas ligadas a ela: <b>mar 2</b>. Seus agentes de campo tentam uma palavra de cada vez.
    • Agente seu: pode continuar, até o número mais um.
    • Inocente ou agente adversário: o turno acaba.
    • O assassino: derrota na hora.
    Dê pelo menos um palpite; depois pode passar a vez. Vence a primeira equipe com todos os seus agentes cobertos.

    <b>Dicas.</b> A dica é uma palavra só. Enquanto uma palavra está à vista na mesa, não vale usá-la, nem uma flexão, um composto que a contenha ou parte dela: com GUARDA-CHUVA à vista, nada de “guarda-chuvas”, “chuva” ou “guarda-sol”. Palavras apenas parecidas valem, e nomes próprios também. O número 0 quer dizer “evitem estas”, e “ilimitado” mantém a quantidade em segredo. Ambos tiram o limite de palpites. O espião-mestre não diz mais nada e faz cara de paisagem.

    <b>Dicas válidas.</b> A dica deve se referir ao significado: não vale se basear só em letras, tamanho, posição, som ou rima, nem usar outro idioma. O grupo pode combinar que valem palavras de som igual. Várias palavras, hífens e siglas dependem do outro espião-mestre, e /ask pede a permissão no privado. Quem julga tudo isso são vocês, não eu: o outro espião-mestre pode contestar a dica com /challenge durante os palpites. Uma dica inválida encerra o turno e deixa quem contestou cobrir um dos seus agentes.

    <b>Cooperativo.</b> Todos formam uma equipe. Após cada turno, o adversário cobre um dos oito agentes dele. Achem os seus nove antes, e ganhem um ponto por agente adversário que sobrar. Desistir ou encerrar vale 0.

    <b>A três.</b> Dois espiões-mestres rivais dividem um agente de campo, que adivinha para os dois.

    <b>Dueto.</b> Os dois lados dão dicas: veja /rules duet.

    Codenames (Código Secreto) é um jogo de Vlaada Chvátil, publicado pela Czech Games Edition. Este bot não é oficial.

## A person's games

games-title = <b>Seus jogos</b>
games-row = { $number }. { $title }: { $state ->
        [lobby] não começou
        [yours] <b>sua vez</b>
       *[theirs] esperando os outros
    }
games-how = { $buttons ->
        [yes] Toque num jogo para ver. Suas jogadas vão para o último que mostrei.
       *[no] Veja um com /games e o número. Suas jogadas vão para o último que mostrei.
    }
also-waiting = Também à sua espera:

## Rest

zone = Seu fuso é <b>{ $zone }</b>, e a hora aí é { $time }.
quiet = { $certain ->
        [yes] Não incomodo
       *[no] Nos grupos que têm fuso, não incomodo
    } você entre <b>{ $start }</b> e <b>{ $end }</b>. Mude com /quiet 22:00-07:00 ou /quiet off.
quiet-off = Você não tem horário de silêncio. Defina assim: /quiet 23:00-08:00.
quiet-weekends = { $on ->
        [yes] Também não incomodo aos <b>sábados e domingos</b>. /quiet weekends off desfaz isso.
       *[no] /quiet weekends deixa seus fins de semana livres.
    }
away = Você fica ausente por <b>{ $time }</b>, e eu não incomodo. Sua equipe pode seguir sem você. Para voltar antes: /away off.
away-off = Que bom que você voltou! Eu aviso quando for a sua vez.

## The command menu

menu-new = Criar um jogo
menu-join = Ocupar um lugar
menu-begin = Pôr as palavras na mesa
menu-board = Ver o tabuleiro
menu-history = Dicas e palpites até agora
menu-pass = Passar a vez
menu-key = Receber a chave no privado
menu-leave = Sair do jogo
menu-rematch = Jogar de novo, com outros espiões-mestres
menu-resign = Desistir pela sua equipe
menu-stop = Encerrar o jogo
menu-settings = Lembretes e regras da casa
menu-rules = Como jogar
menu-help = O que você pode fazer agora
menu-challenge = Contestar a dica da outra equipe
menu-timer = Virar a ampulheta
menu-skip = Pular a vez atrasada da sua equipe
menu-takeover = Substituir o espião-mestre atrasado ou ausente
menu-timezone = Definir seu fuso horário
menu-quiet = Definir seu horário de silêncio
menu-away = Ficar ausente por um tempo
menu-games = Seus jogos

## The terminal

terminal-hello = /as NOME troca de jogador, /in group e /in private trocam de conversa, e /quit sai. Os jogos ficam guardados.
terminal-group = grupo
terminal-private = privado
terminal-title = Noite de jogos
terminal-player = Jogador
terminal-now = Jogando como { $name }, { $private ->
        [yes] na conversa privada com o bot
       *[no] no grupo
    }.
terminal-unread = { $name } tem uma mensagem privada. Veja com /as { $name }.
terminal-saved = Salvo como { $path }
terminal-usage-as = Diga um nome, como /as Ana.
terminal-usage-in = Escolha /in group ou /in private.
welcome-language = 🌐 Que idioma devo falar aqui? Escolha um, ou continue em português.
welcome-deck = Ainda não falo { $language }, mas tenho cartas nesse idioma. { $service ->
        [page] Escolha-as num novo jogo com amigos.
       *[chat] Escolha-as com /words deck { $code }.
    }

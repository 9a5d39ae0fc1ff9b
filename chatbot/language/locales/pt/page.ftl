## The board in a browser

button-open-board = Abrir o tabuleiro
app-link = Este link abre a sua sessão num navegador. Vale uma vez, por dez minutos, então não o passe a ninguém. /app off encerra a sessão em todos os lugares.
app-off = Sessão encerrada em todos os lugares. Com /app você entra de novo.
app-not-on = Quem me hospeda não ativou o tabuleiro no navegador. O jogo funciona inteiro aqui na conversa.
app-sent = seu link para o tabuleiro está na nossa conversa privada.
app-in-group = Cada pessoa abre o tabuleiro com a própria conta. /app no privado dá um link para qualquer navegador.
usage-app = Não conheço “{ $word }”. Tente /app ou /app off.
page-loading = Abrindo o Codenames…
page-needs-script = Esta página precisa de JavaScript. O jogo também funciona inteiro no chat.
page-offline = A conexão caiu. Reconectando…
page-no-link = Você não entrou na sua conta. Abra aqui um link de acesso. Há um nos ajustes de outro dispositivo seu. Se você joga com o bot num chat, /app no privado também dá um.
page-link-ended = Este link não vale mais: dura dez minutos e só funciona uma vez. Peça outro no mesmo lugar.
page-bad-launch = O Telegram não confirmou quem você é. Feche isto e abra o tabuleiro de novo pela conversa.
page-old-launch = Isto foi aberto há muito tempo. Feche e abra de novo pela conversa.
page-no-seat = Você não tem lugar nesse jogo, ou já saiu. Peça o link do convite a quem está jogando.
page-lobby = { $two ->
        [yes] Mande este link a alguém. O jogo começa assim que a pessoa entrar.
       *[no] Convide os outros, escolham os lugares e comecem.
    }
page-too-many = Você tem páginas demais abertas. Feche uma e recarregue esta.
page-slow-down = Rápido demais para mim. Espere uns segundos e tente de novo.
page-too-large = Isso é longo demais para mim.
page-unreadable = Não consigo ler esse pedido. Recarregue a página.
page-foreign = Esse pedido veio de outro site, então não fiz nada.
page-no-answer = Sua jogada está guardada, mas ainda não foi processada.
page-stale = O tabuleiro mudou um instante antes, então isso não valeu.
page-board = O tabuleiro
page-history = Histórico
page-table = Opções
page-close = Fechar
page-reader = Jogando como { $name }
page-sign-out = Sair da conta
page-yes = Sim
page-no = Não
page-hide-key = Ocultar chave
page-show-key = Ver chave
page-clue = Dica
page-clue-example = mar 2
page-send = Enviar
page-ask = Consultar
page-allowed = O árbitro permite.
page-reveal = Revelar { $word }
page-rejoin = Voltar ao meu lugar
page-to-rematch = Ir para a revanche
page-next-mission = Próxima missão
page-covered = coberta
page-marked-by = marcada por { $names }
page-for-side = { $what } para { $names }
page-confirm-cover = Cobrir { $word }?
page-kick = Tirar { $name }…
page-snooze = Lembrar em uma hora
page-confirm-kick = Tirar o lugar de { $name }?
page-word-owed = Mais um palpite: ainda falta uma palavra de uma dica anterior.
page-seat-empty = O lugar de quem joga agora está vazio. Veja as saídas em “Opções”.
page-bot-stuck = 🤖 Não me ocorre nenhuma jogada. Vou continuar tentando.
page-dispute = { $phase ->
        [approval] Uma dica espera aprovação.
        [challenge] A dica foi contestada.
       *[penalty] A dica foi inválida.
    }
page-two-sides = ★ agente e ✖ assassino, do lado de { $red } (◆) e de { $blue } (●).
page-state = { $state ->
        [yours] sua vez
        [lobby] não começou
       *[theirs] esperando
    }
page-identity = { $look ->
        [red] agente vermelho
        [blue] agente azul
        [agent] agente
        [assassin] assassino
       *[bystander] inocente
    }
page-agents = { $team ->
        [red] Agentes vermelhos restantes
        [blue] Agentes azuis restantes
       *[none] Agentes restantes
    }: { $count }
page-doubtful = { $clashes ->
        [yes] Talvez seja parecida demais com { $word }.{" "}
       *[no] {""}
    }{ $judged ->
        [yes] O outro espião-mestre será consultado antes.
       *[no] Se você enviar, ela vale.
    }
page-prompt = { $phase ->
        [guess] <b>Seu palpite.</b> Toque numa palavra e em Revelar.
        [cover] <b>Sua vez.</b> Toque no agente que o adversário cobre.
        [approval] <b>Você decide.</b> O outro espião-mestre pode dizer <b>{ $clue }</b>?
        [challenge] <b>Sua dica foi contestada.</b> Ceder encerra o seu turno.
        [penalty] <b>A dica deles foi inválida.</b> Toque num agente seu para cobri-lo, e depois dê a dica.
       *[clue] <b>Sua dica:</b> uma palavra e um número.{ $alone ->
            [yes] {""}
           *[no] {" "}Toque nas palavras em que pensou, para mostrar no fim.
        }
    }
page-key-first = <b>Sua vez:</b> cobrir uma palavra. Veja a chave primeiro.
page-confirm = { $verb ->
        [hint] Quer uma ajudinha? No treino custa um ponto, e a missão passa a valer no máximo uma estrela.
        [skip] Pular a vez da sua equipe?
        [takeover] Assumir como espião-mestre? Você vê a chave e não dá mais palpites neste jogo.
        [resign] Desistir? Conta como derrota.
        [leave] Sair deste jogo?
       *[stop] Encerrar este jogo para todos?{ $rated ->
            [yes] {" "}Pode contar como derrota na classificação.
           *[no] {""}
        }
    }

## Duet

duet-status = ★ { $agents ->
        [0] não falta nenhum agente
        [one] falta 1 agente
       *[other] faltam { $agents } agentes
    } · { $turns ->
        [0] não restam turnos
        [one] <b>último turno</b>
       *[other] restam { $turns } turnos
    }
duet-side = { dot } { $names }
duet-joined = { $name } entra no lado { team-name }.
duet-side-empty = { $service ->
        [page] Não há ninguém no lado { team-name }. Alguém pode entrar, ou eu assumo o lugar.
       *[chat] Não há ninguém no lado { team-name }. Alguém pode entrar com /join, ou me chamar com /addbot.
    }
duet-first-clue = { $names }: começa quem tiver uma dica primeiro. Mande para mim no privado, assim: <b>mar 2</b>.
duet-either-side = Qualquer lado pode dar a primeira dica.
duet-missed = { dot } Inocentes para { $names }: { $words }
duet-sudden-death = ⚡ <b>Morte súbita:</b> acabaram as dicas, e qualquer erro é derrota.
duet-own-side = Seu lado: ★ { $agents } · ✖ { $assassins }
turn-line-sudden-death = ⚡ Morte súbita → { $moves }
duet-key-title = { dot } <b>Seu lado da chave</b> em { $title }.
duet-label = { $identity ->
        [bystander] Inocentes
        [assassin] Assassinos
       *[agent] Agentes
    }
duet-left = { dot } { duet-label } do lado de { $names }
duet-with-bot = Dueto com 🤖
duet-tip-clue = 💡 Sua dupla precisa achar as suas palavras verdes. Ela vê outras cores, então passe longe dos seus três assassinos.
duet-tip-guess = 💡 Agora só conta o lado da sua dupla. Um inocente ou até um assassino do seu lado pode ser agente do outro.
duet-tip-go-on = 💡 Dê quantos palpites quiser, também para dicas anteriores. Acertando ou errando, você só gasta um turno.
duet-tip-missed = 💡 O inocente fica marcado para o lado que deu o palpite. Se essa palavra é verde para você, sua dupla ainda precisa achá-la.
picture-turns = { $count ->
        [0] 0 turnos
        [one] 1 turno
       *[other] { $count } turnos
    }
picture-your-side = Seu lado
picture-sudden-death = Morte súbita
ending-why-duet = { $ending ->
        [all-found] { $score ->
            [1] Vocês acharam os 15 agentes, na morte súbita.
           *[other] { $spare ->
                [0] Vocês acharam os 15 agentes, no último turno.
                [one] Vocês acharam os 15 agentes, com um turno de sobra.
               *[other] Vocês acharam os 15 agentes, com { $spare } turnos de sobra.
            }
        }
        [assassin] Vocês deram de cara com um assassino.
        [missed] Um erro na morte súbita acaba com o jogo.
        [resigned] Vocês desistiram.
        [archived] Ninguém jogou por 90 dias, então o jogo foi arquivado.
       *[stopped] O jogo foi encerrado, o que conta como derrota.
    }
rules-duet =
    <b>Como jogar o Dueto</b>
    Dois lados procuram juntos 15 agentes, em nove turnos (/settings turns). Cada um vê o seu lado da chave: nove agentes, três assassinos e 13 inocentes. Três agentes estão nos dois lados. Dos seus três assassinos, um é agente do outro lado, e um é assassino lá também.

    <b>O turno.</b> Qualquer lado dá a primeira dica, e depois vocês alternam. A dica é uma palavra e um número: <b>mar 2</b>. O outro lado dá pelo menos um palpite, e só conta o lado da chave de quem deu a dica.
    • Agente: vale para os dois lados. Continue enquanto quiser.
    • Inocente: o turno acaba. O outro lado ainda pode tentar essa palavra.
    • Assassino: derrota na hora.
    Quando todos os seus agentes forem achados, o outro lado passa a dar todas as dicas.

    <b>Dicas.</b> Não vale palavra que está na mesa, nem flexão, composto ou parte dela. Mande as dicas no privado: uma dica proibida que os outros já ouviram custa um turno.

    <b>Morte súbita.</b> Quando os turnos acabam, os dois lados seguem sem dicas, e qualquer erro é derrota.

    <b>Pontos.</b> A vitória vale 2, mais um por turno que sobrar. Na morte súbita, vale 1. Perder, desistir ou encerrar vale 0.
button-rules-of = { $mode ->
        [duet] Regras do Dueto
       *[other] Os outros modos
    }
usage-rules = Não conheço “{ $word }”. Tente /rules ou /rules duet.
button-side = { $team ->
        [red] Lado vermelho
       *[blue] Lado azul
    }
button-solo-duet = Dueto: dicas e palpites
illegal-other-sides-move = É a vez do outro lado. Eu aviso quando for a sua.
illegal-yours-to-guess = { $service ->
        [page] É sua vez de adivinhar, não de dar dica. Toque numa palavra e em Revelar.
       *[chat] É sua vez de adivinhar, não de dar dica. Mande uma palavra do tabuleiro, ou /guess e várias. /pass passa a vez.
    }
illegal-yours-to-give = É sua vez de dar dica, não de adivinhar. Mande uma palavra e um número, como “mar 2”.
illegal-already-missed = Seu lado já tentou { $word }, e era inocente. Escolha outra palavra.
illegal-sudden-death = { $service ->
        [page] Na morte súbita não se passa a vez. Continue tentando, ou desista.
       *[chat] Na morte súbita não se passa a vez. Continue tentando, ou desista com /resign.
    }
illegal-side-empty = { $service ->
        [page] O Dueto precisa de alguém em cada lado. Espere mais alguém, ou me dê o lugar.
       *[chat] O Dueto precisa de alguém em cada lado. Alguém pode entrar com /join, ou me chamar com /addbot.
    }
settings-turns = Turnos: um novo Dueto tem <b>{ $value } turnos</b>
setting-name-turns = Turnos
button-turns = { $buttons ->
        [yes] { $turns }
       *[no] Dueto em { $turns }
    }
setting-turns = Um Dueto tem de { $fewest } a { $most } turnos. Exemplo: /settings turns 10.

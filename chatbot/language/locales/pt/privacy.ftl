slow-down = É mais do que eu aguento, então vou ignorar algumas mensagens suas. Espere um minuto e veja /board.
privacy =
    <b>O que eu guardo</b>
    • O id da sua conta neste serviço, seu primeiro nome, a inicial do sobrenome e o nome de usuário, se houver.
    • Seu idioma, fuso, horário de silêncio e outros ajustes, e qualquer lista de palavras que você tenha enviado.
    • O resultado de cada jogo terminado, para as classificações, e o registro dele: o tabuleiro e cada jogada, com quem a fez e quando. O registro fica guardado tanto tempo quanto o resultado.
    • Quem você conheceu com /find e quem bloqueou. Uma denúncia guarda as dicas e a conversa de um jogo para a administração por 30 dias, mesmo depois de /forgetme. Em caso de jogo com desconhecidos, bloqueio ou banimento, fica guardado um hash da conta.
    • O id, o título e os ajustes de cada grupo.
    Não guardo número de telefone nem conversas: só comandos, dicas e palpites; o que você disse à mesa, por 30 dias após o jogo; e, por uma hora, uma frase que eu me ofereça para transmitir. Fora os seus grupos e quem joga com você, ninguém vê seus resultados, a não ser que você use /public. Essas pessoas veem suas dicas no desafio do mestre depois de também o terminarem. Quem hospeda este bot pode ler o que eu guardo.
    /mydata envia uma cópia dos seus dados.
    /forgetme apaga você e seus jogos solo. Um jogo por convite é apagado quando todos os seus jogadores forem apagados. Nos jogos de um grupo, você passa a ser “Alguém”. Para garantir o jogo limpo, um hash com salt do seu id indica que você esteve num jogo em curso ou viu o desafio de hoje, até esse jogo ou dia acabar.
privacy-model = A IA daqui usa o modelo de linguagem { $model }. Quando a IA dá palpites, envio ao modelo a sua dica, o número dela e as palavras não cobertas do tabuleiro. Também envio cartas avulsas que a IA não conhece, e guardo as respostas. Ele nunca recebe uma chave ou um lado dela, seu nome ou um id, nem nada de um desafio do dia.
contact = Para falar com a administração: { $contact }
mydata = Aqui está o que guardo sobre você, em JSON. Os jogos em curso vão sem a chave.
mydata-more = Esta é a parte { $part } de { $parts }. Para jogos mais antigos: /mydata { $next }
mydata-too-often = Você acabou de baixar seus dados várias vezes. Tente de novo em { $time }.
usage-mydata = Não conheço “{ $word }”. Tente /mydata, ou /mydata 2 para jogos mais antigos.
confirm-forget = Isto apaga para sempre seu nome, ajustes, jogos solo, estrelas e sequências, e você sai dos jogos em curso. Nos resultados dos seus grupos, você passa a ser “Alguém”. Para confirmar: /forgetme yes
forgotten = Feito: esqueci você. Se me escrever de novo, começamos do zero.
button-forget = Sim, apagar tudo
menu-privacy = O que eu guardo, e como apagar

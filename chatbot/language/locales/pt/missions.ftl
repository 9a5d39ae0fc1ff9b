# The campaign’s story. A title has 22 characters at most. A briefing has two lines, and no numbers from
# the rules, which are listed beneath it.

campaign-name = Operação Gralha
campaign-won = A Gralha é a Dona Pim, a senhora do chá, que manda em segredo no Serviço há quarenta anos e queria ver quem poderia ficar no lugar dela. Você recebe o Livro de Códigos e o bule. Eu, um biscoito.

## Chapter 1

chapter-induction = Semana de estágio

mission-title-first-day = Primeiro dia
mission-briefing-first-day =
    Boas-vindas ao Serviço. A Dona Pim traz o chá, e eu sou a sua dupla.
    Nossos agentes usam codinomes: eu solto a dica, e você descobre quem são.

mission-title-the-umbrella = O guarda-chuva
mission-briefing-the-umbrella =
    Está vendo aquele homem de guarda-chuva, com este sol? É o assassino.
    Bom espião sabe quando arriscar. Espião velho sabe quando parar.

mission-title-other-chair = A outra cadeira
mission-briefing-other-chair =
    Hoje você fica com a chave e com a cadeira que gira.
    Ache uma palavra que una os nossos agentes, e deixe os palpites comigo.

mission-title-night-at-the-zoo = Noite no zoológico
mission-briefing-night-at-the-zoo =
    Roubaram o Livro de Códigos! Uma pena de gralha aponta para o zoológico.
    Agente nosso não se veste de bicho, então vou dizer o que evitar.

mission-title-pantry = A despensa
mission-briefing-pantry =
    A Gralha fugiu pela despensa da Dona Pim, e ainda lavou a louça.
    Nossos agentes estão entre o arroz e o feijão. Chame todos de uma vez.

mission-title-the-exam = A prova
mission-briefing-the-exam =
    Ninguém persegue a Gralha sem licença, então aqui está a sua prova.
    Sem truques e sem cola. A Dona Pim diz que põe a mão no bule por você.

## Chapter 2

chapter-harbour = O porto

mission-title-ferry = A última barca
mission-briefing-ferry =
    Um rastro de migalhas de biscoito vai dar no porto.
    Junte logo os nossos agentes, ou ficamos a ver navios.

mission-title-customs = Nada a declarar
mission-briefing-customs =
    A alfândega deixou a Gralha passar, mas está revistando as minhas meias.
    A chave está com você. Aponte os nossos e faça cara de inocente.

mission-title-two-umbrellas = Tempo fechado
mission-briefing-two-umbrellas =
    O homem do guarda-chuva está no cais, e trouxe a família.
    Para ajudar, começou a chover. Cuidado com os palpites.

mission-title-lost-luggage = Achados e perdidos
mission-briefing-lost-luggage =
    Apareceu a mala da Gralha. Dentro, só uma capa de bule, em crochê.
    Aqui só se fala de viagens, então não viaje nas dicas.

mission-title-espresso = Café duplo
mission-briefing-espresso =
    Passei a noite vigiando as docas e descobri o café expresso.
    Está tudo ligado! Principalmente eu! Tente acompanhar as minhas dicas.

mission-title-the-accountant = A contabilidade
mission-briefing-the-accountant =
    A Gralha embarcou no expresso da noite, e precisamos de bilhetes.
    A contabilidade não reembolsa vitória apertada. Traga uma goleada.

## Chapter 3

chapter-express = O Expresso da Noite

mission-title-twins = Os gêmeos
mission-briefing-twins =
    A Gralha contratou gêmeos, e eles revistam o trem, um de cada ponta.
    Trabalham em dobro, e adivinhe quem está no vagão do meio.

mission-title-telegram = O telegrama
mission-briefing-telegram =
    Temos de telegrafar para a sede, e o fiscal cobra por palavra.
    Nada de dica miúda: cada uma tem de trazer uma multidão.

mission-title-dining-car = O vagão-restaurante
mission-briefing-dining-car =
    A Gralha jantou aqui e devolveu o chá, com instruções de preparo.
    Os codinomes saíram todos do menu, então veja lá que prato eu peço.

mission-title-sleeping-car = O vagão-leito
mission-briefing-sleeping-car =
    Nossos agentes dormem neste vagão. Uma escola de samba também.
    Bata na porta errada, e o carnaval começa mais cedo.

mission-title-three-tunnels = Os túneis
mission-briefing-three-tunnels =
    A luz se apaga a cada túnel, e quando volta há mais guarda-chuvas.
    Não vejo um palmo à frente da antena. Leve-me para bem longe deles.

mission-title-border = A fronteira
mission-briefing-border =
    Na fronteira, um serviço rival entra na caça ao nosso Livro de Códigos.
    Eles têm dicas próprias e casacos melhores. Vamos chegar primeiro.

## Chapter 4

chapter-embassy = O baile da embaixada

mission-title-invitation = O convite
mission-briefing-invitation =
    A Gralha nos convidou para um baile, e sabe como você gosta do chá.
    As portas já vão fechar. Ponha os nossos lá dentro, e depressa.

mission-title-menagerie = A bicharada
mission-briefing-menagerie =
    É um baile de máscaras, e todos vieram de bicho.
    Alguns mordem. Ache os nossos enquanto a noite é uma criança.

mission-title-champagne = Bolhinhas
mission-briefing-champagne =
    Juro que só tomei guaraná, mas as bolhinhas me subiram às dicas.
    E sumiram os guarda-chuvas da entrada. Corra, e tenha juízo por mim.

mission-title-waltz = A valsa
mission-briefing-waltz =
    Os gêmeos voltaram, e estão varrendo os convidados do salão aos pares.
    Você conduz, eu sigo. Passos largos, por favor.

mission-title-the-toast = O brinde
mission-briefing-the-toast =
    Viram a Gralha sair empurrando um carrinho. Preciso avisar os nossos.
    Vou esconder o recado num brinde, então prepare-se: lá vem discurso.

mission-title-ambassador = O embaixador
mission-briefing-ambassador =
    O embaixador sabe onde fica o ninho da Gralha, e adora uma aposta.
    Vença a equipe da casa, e o endereço é nosso.

## Chapter 5

chapter-summit = O ninho da Gralha

mission-title-cable-car = O teleférico
mission-briefing-cable-car =
    O ninho fica no alto da montanha, e a última cabine já vai sair.
    Embarque logo os nossos. Nem tudo ali é bastão de esqui.

mission-title-thin-ice = Gelo fino
mission-briefing-thin-ice =
    Um lago congelado, com marcas de carrinho de ponta a ponta.
    Só aguenta se eu der passos largos. Um passo em falso, e entro numa fria.

mission-title-avalanche = Avalanche
mission-briefing-avalanche =
    Desculpe. Foi um espirro tão pequenininho.
    A neve vem cobrindo tudo, e está cheia de guarda-chuvas.

mission-title-last-supper = O jantar está na mesa
mission-briefing-last-supper =
    A Gralha fez o jantar, só com os seus pratos preferidos. Que estranho.
    Pesque os nossos agentes no bufê antes que esfrie.

mission-title-the-vault = O cofre
mission-briefing-the-vault =
    O Livro de Códigos está atrás desta porta, e um erro dispara o alarme.
    Muita calma nessa hora. Isso que estou ouvindo é uma chaleira?

mission-title-the-magpie = A Gralha
mission-briefing-the-magpie =
    A cadeira gira. “Vença a minha melhor equipe, meu bem, e eu tiro a máscara.”
    Está tudo contra nós, colega. Quero as melhores dicas da sua vida.

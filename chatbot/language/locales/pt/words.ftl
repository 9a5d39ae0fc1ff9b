## Languages

language-now = { $pictures ->
        [yes] Aqui eu falo <b>português</b>, e os novos jogos usam imagens. /words deck tem os outros baralhos.
       *[no] Aqui eu falo <b>português</b>, e os novos jogos usam palavras em { $language }. /words deck tem palavras em outros idiomas.
    }
language-unknown = Mande /language e um destes: { $codes }. /words deck tem cartas em mais idiomas.
lobby-deck = { $pictures ->
        [yes] As cartas são imagens.
       *[no] As palavras estão em { $language }.
    }
lobby-own-words = { $mixed ->
        [yes] As palavras próprias deste chat entram na mistura.
       *[no] As palavras são as deste chat.
    }
menu-language = Escolher o idioma
menu-words = Um tema, um idioma ou as suas palavras
menu-kick = Tirar alguém do jogo
menu-teams = Quem joga onde

## A chat's own words

words-none = <b>Escolha as palavras:</b> um tema, ou o baralho de outro idioma. Ou mande /words com uma lista colada, ou como legenda de um arquivo de texto, CSV, JSON ou Excel: de { $fewest } a { $most } palavras. Este chat ainda não tem palavras próprias.
words-taken = Importei <b>{ $count } palavras</b>: { $sample }
words-kept = Este chat tem <b>{ $count } palavras</b> próprias: { $sample }
words-use = { $mixed ->
        [yes] Os novos jogos aqui as misturam com o meu baralho. Para usar só essas: /words replace.
       *[no] Os novos jogos aqui as usam em vez do meu baralho. Para misturar: /words mix.
    }
words-manage = /words show mostra a lista, e /words remove apaga.
words-repeated = De fora, { $count ->
        [one] uma repetida
       *[other] { $count } repetidas
    }: { $sample }
words-skipped = De fora, por { $count ->
        [one] ser título ou cabeçalho
       *[other] serem títulos, cabeçalhos ou outras colunas
    }: { $sample }
words-removed = Apaguei as palavras deste chat. Os novos jogos usam o meu baralho.
solo-other-deck = { $pictures ->
        [yes] Não sei jogar com imagens, então aqui estão as minhas palavras.
       *[no] Ainda não sei jogar com as palavras em { $language }, então este tabuleiro tem as minhas.
    }
words-only-figures = Isso tem datas ou valores, e nenhuma lista de palavras.
words-guessed = ⚠️ Tive de adivinhar a codificação deste arquivo, então confira estas letras: { $sample }. Se estiverem erradas, salve como UTF-8, ou cole as palavras.
lobby-theme = { $mixed ->
        [yes] O tema { $title } entra na mistura.
       *[no] O tema é { $title }.
    }
theme-not-in-deck = { $pictures ->
        [yes] As imagens não têm temas.
       *[no] { $service ->
            [page] As palavras em { $language } ainda não têm temas. Os idiomas que eu falo têm.
           *[chat] As palavras em { $language } ainda não têm temas. Os idiomas que eu falo têm: veja /words deck.
        }
    }
theme-removed = { $own ->
        [yes] Tema desligado. Os novos jogos voltam a usar as palavras deste chat.
       *[no] Tema desligado. Os novos jogos usam o meu baralho.
    }
theme-now = O tema <b>{ $title }</b> tem { $count } palavras: { $sample }
    { $mixed ->
        [yes] Os novos jogos aqui as misturam com o meu baralho.
       *[no] Os novos jogos aqui usam só essas.
    }
theme-title = { $theme ->
        [food] Comida
        [nature] Natureza
        [travel] Viagens
        [sport] Esporte
        [science] Ciência
        [children] Crianças
       *[other] { $name }
    }
deck-unknown = Não tenho baralho para “{ $word }”. /words deck mostra a lista.
deck-now = { $pictures ->
        [yes] Aqui os novos jogos usam <b>imagens</b>.
       *[no] Os novos jogos aqui usam as palavras em <b>{ $language }</b>.
    }
button-no-theme = Sem tema
button-themes = 🎨 Temas
button-decks = 🌍 Outros idiomas
words-offer-gone = Essa opção é de um arquivo anterior. Mande o arquivo de novo.
button-all-lists = Todas juntas
words-list = • <b>{ $name }</b> ({ $count }): { $sample }
words-which = Aí há mais de uma lista de palavras. Qual você quer? Nada mudou ainda.
words-no-picture = Não tenho fonte para algumas destas letras, então os tabuleiros com elas vêm sem imagem. Quem me hospeda pode adicionar uma.
words-left-long = De fora, com mais de { $most } caracteres: { $sample }
words-unpacks-large = Descompactado, esse arquivo passa de { $most } MB. Salve só as palavras, em .csv ou .txt.
words-not-in-json = Esse JSON não tem nenhuma lista de palavras.
words-broken-json = Esse JSON tem um erro na linha { $line }.
words-other-format = Isso é { $format }, que eu não leio. Copie só as palavras para um arquivo .txt, uma por linha, ou salve em .csv, .json ou .xlsx.
words-heavy-workbook = Essa planilha tem células ou formatação demais para mim. Salve só as palavras, em .csv ou .txt.
words-short-lists = Aí há várias listas, e nenhuma tem as { $fewest } palavras que um tabuleiro pede. Quer todas juntas? Nada mudou ainda.
words-more-lists = Estas são as primeiras { $most } de { $count } listas. Para usar outra, mande-a separadamente.
words-one-at-a-time = Ainda estou lendo a sua outra lista. Tente de novo quando eu responder àquela.
words-busy = Tenho listas demais para ler agora. Tente de novo daqui a uns segundos.
words-unreadable = { $service ->
        [page] Não consigo mais ler a lista de palavras guardada. Mande a lista de novo, ou remova-a.
       *[chat] Não consigo mais ler as palavras deste chat. Mande a lista de novo com /words, ou apague com /words remove.
    }
words-refused = { $why } { $had ->
        [yes] A lista antiga continua.
       *[no] Nada mudou.
    }
words-too-few = { $count ->
        [0] Não achei nenhuma palavra
        [one] Achei só 1 palavra
       *[other] Achei { $count } palavras diferentes
    }, e um tabuleiro precisa de { $fewest }.{ $repeats ->
        [0] {""}
       *[other] {" "}Repetidas: { $repeats }.
    }{ $long ->
        [0] {""}
       *[other] {" "}Longas demais para uma carta: { $long }.
    }{ $count ->
        [0] {" "}Ponha uma por linha, ou separe com vírgulas.
        [1] {" "}Ponha uma por linha, ou separe com vírgulas.
       *[other] {""}
    }
words-too-many = Isso passa de { $most } palavras. Mande uma lista mais curta.
words-too-long = Isso parece texto corrido: a maior parte passa dos { $most } caracteres de uma carta, como “{ $word }”. Ponha uma palavra por linha, ou separe com vírgulas.
words-too-large = Isso passa de { $most } KB. Mande uma lista mais curta.
words-not-text = Esse arquivo não é texto simples nem planilha do Excel. Salve em .txt, .csv, .json ou .xlsx e mande de novo.
words-not-fetched = Não consegui baixar esse arquivo. Mande de novo.
button-words-mix = Juntar ao baralho
button-words-replace = Só estas palavras
button-words-show = Ver a lista
file-not-sent = O resto está num arquivo, que não consegui enviar aqui.
button-pictures = 🦊 Imagens
pictures-in-a-sentence = imagens

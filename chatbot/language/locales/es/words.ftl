## Languages

language-now = { $pictures ->
        [yes] Aquí hablo <b>español</b>, y las partidas nuevas usan dibujos. En /words deck están los otros mazos.
       *[no] Aquí hablo <b>español</b>, y las partidas nuevas usan palabras en { $language }. En /words deck hay palabras en otros idiomas.
    }
language-unknown = Envía /language y uno de estos: { $codes }. En /words deck hay cartas en más idiomas.
lobby-deck = { $pictures ->
        [yes] Las cartas son dibujos.
       *[no] Las palabras están en { $language }.
    }
lobby-own-words = { $mixed ->
        [yes] Van mezcladas las palabras propias de este chat.
       *[no] Las palabras son las propias de este chat.
    }
menu-language = Elegir el idioma
menu-words = Un tema, un idioma o tus palabras
menu-kick = Quitarle el puesto a alguien
menu-teams = Quién juega dónde

## A chat's own words

words-none = <b>Elige las palabras:</b> un tema, o el mazo de otro idioma. O envía /words con una lista pegada, o como comentario de un archivo de texto, CSV, JSON o Excel: de { $fewest } a { $most } palabras. Este chat aún no tiene palabras propias.
words-taken = Guardé <b>{ $count } palabras</b>: { $sample }
words-kept = Este chat tiene <b>{ $count } palabras</b> propias: { $sample }
words-use = { $mixed ->
        [yes] Las partidas nuevas las mezclan con mi mazo. Con /words replace se juega solo con ellas.
       *[no] Las partidas nuevas las usan en vez de mi mazo. Con /words mix se juega con todas.
    }
words-manage = /words show las muestra y /words remove las quita.
words-repeated = Descarté { $count ->
        [one] una repetida
       *[other] { $count } repetidas
    }: { $sample }
words-skipped = Descarté { $count ->
        [one] un título o encabezado
       *[other] títulos, encabezados u otras columnas
    }: { $sample }
words-removed = Quité las palabras propias de este chat. Las partidas nuevas usan mi mazo.
solo-other-deck = { $pictures ->
        [yes] No sé jugar con dibujos, así que este tablero lleva mis palabras.
       *[no] Aún no sé jugar con las palabras en { $language }, así que este tablero lleva las mías.
    }
words-only-figures = Ahí hay fechas o cantidades, pero ninguna lista de palabras.
words-guessed = ⚠️ Tuve que adivinar la codificación del archivo, así que revisa estas letras: { $sample }. Si se ven mal, guárdalo como UTF-8, o pega las palabras.
lobby-theme = { $mixed ->
        [yes] Va mezclado el tema { $title }.
       *[no] El tema es { $title }.
    }
theme-not-in-deck = { $pictures ->
        [yes] Los dibujos no tienen temas.
       *[no] { $service ->
            [page] Las palabras en { $language } aún no tienen temas. Los idiomas que hablo, sí.
           *[chat] Las palabras en { $language } aún no tienen temas. Los idiomas que hablo, sí: mira /words deck.
        }
    }
theme-removed = { $own ->
        [yes] Quité el tema. Las partidas nuevas vuelven a usar las palabras de este chat.
       *[no] Quité el tema. Las partidas nuevas usan mi mazo.
    }
theme-now = El tema <b>{ $title }</b> tiene { $count } palabras: { $sample }
    { $mixed ->
        [yes] Las partidas nuevas las mezclan con mi mazo.
       *[no] Las partidas nuevas usan solo estas.
    }
theme-title = { $theme ->
        [food] Comida
        [nature] Naturaleza
        [travel] Viajes
        [sport] Deporte
        [science] Ciencia
        [children] Infantil
       *[other] { $name }
    }
deck-unknown = No tengo mazo para «{ $word }». /words deck te da la lista.
deck-now = { $pictures ->
        [yes] Aquí las partidas nuevas usan <b>dibujos</b>.
       *[no] Aquí las partidas nuevas usan las palabras en <b>{ $language }</b>.
    }
button-no-theme = Sin tema
button-themes = 🎨 Temas
button-decks = 🌍 Otros mazos
words-offer-gone = Esa opción es de un archivo anterior. Vuelve a enviarlo.
button-all-lists = Todas juntas
words-list = • <b>{ $name }</b> ({ $count }): { $sample }
words-which = Ahí hay más de una lista de palabras. ¿Cuál quieres? Aún no cambió nada.
words-no-picture = No tengo fuente para algunas de estas letras, así que sus tableros irán sin imagen. Quien me administra puede añadir una.
words-left-long = Descarté lo que pasa de { $most } caracteres: { $sample }
words-unpacks-large = Ese archivo ocupa más de { $most } MB al descomprimirlo. Guarda solo las palabras, como .csv o .txt.
words-not-in-json = Ese JSON no tiene ninguna lista de palabras.
words-broken-json = Ese JSON tiene un error en la línea { $line }.
words-other-format = Eso es { $format }, y no sé leerlo. Copia solo las palabras en un archivo .txt, una por línea, o guárdalas como .csv, .json o .xlsx.
words-heavy-workbook = Ese libro de Excel tiene demasiadas celdas o demasiado formato para mí. Guarda solo las palabras, como .csv o .txt.
words-short-lists = Ahí hay varias listas, y ninguna llega a las { $fewest } palabras que necesita un tablero. ¿Las quieres todas juntas? Aún no cambió nada.
words-more-lists = Estas son las primeras { $most } de { $count } listas. Para usar otra, envíala sola.
words-one-at-a-time = Sigo leyendo tu otra lista. Prueba de nuevo cuando te responda a esa.
words-busy = Ahora mismo tengo demasiadas listas por leer. Prueba de nuevo en unos segundos.
words-unreadable = { $service ->
        [page] Ya no puedo leer la lista guardada. Vuelve a enviarla, o quítala.
       *[chat] Ya no puedo leer las palabras propias de este chat. Vuelve a enviar la lista con /words, o quítala con /words remove.
    }
words-refused = { $why } { $had ->
        [yes] Se queda la lista anterior.
       *[no] No cambió nada.
    }
words-too-few = Encontré { $count } { $count ->
        [one] palabra distinta
       *[other] palabras distintas
    }, y un tablero necesita { $fewest }.{ $repeats ->
        [0] {""}
       *[other] {" "}Repetidas: { $repeats }.
    }{ $long ->
        [0] {""}
       *[other] {" "}Demasiado largas para una carta: { $long }.
    }{ $count ->
        [0] {" "}Pon una por línea, o sepáralas con comas.
        [1] {" "}Pon una por línea, o sepáralas con comas.
       *[other] {""}
    }
words-too-many = Son más de { $most } palabras. Envía una lista más corta.
words-too-long = Eso parece texto corrido: casi todo pasa de los { $most } caracteres de una carta, como «{ $word }». Pon una palabra por línea, o sepáralas con comas.
words-too-large = Eso pasa de { $most } KB. Envía una lista más corta.
words-not-text = Ese archivo no es texto plano ni un libro de Excel. Guárdalo como .txt, .csv, .json o .xlsx, y vuelve a enviarlo.
words-not-fetched = No pude descargar ese archivo. Vuelve a enviarlo.
button-words-mix = Mezclar con el mazo
button-words-replace = Solo estas
button-words-show = Verlas
file-not-sent = El resto está en un archivo, que no pude enviar aquí.
button-pictures = 🦊 Dibujos
pictures-in-a-sentence = dibujos

## Languages

language-now = { $pictures ->
        [yes] Qui parlo <b>italiano</b>, e le nuove partite usano le immagini. Con /words deck trovi gli altri mazzi.
       *[no] Qui parlo <b>italiano</b>. Lingua delle parole nelle nuove partite: { $language }. Con /words deck trovi mazzi in altre lingue.
    }
language-unknown = Manda /language e uno di questi: { $codes }. Con /words deck trovi carte anche in altre lingue.
lobby-deck = { $pictures ->
        [yes] Le carte sono immagini.
       *[no] Lingua delle parole: { $language }.
    }
lobby-own-words = { $mixed ->
        [yes] Nel mazzo ci sono anche le parole di questa chat.
       *[no] Si gioca con le parole di questa chat.
    }
menu-language = Scegli la lingua
menu-words = Un tema, una lingua o parole tue
menu-kick = Togli il posto a qualcuno
menu-teams = Chi gioca dove

## A chat's own words

words-none = <b>Scegli le parole:</b> un tema, o il mazzo di un’altra lingua. Oppure manda /words con una lista incollata, o come didascalia di un file di testo, CSV, JSON o Excel: da { $fewest } a { $most } parole. Questa chat non ha ancora parole sue.
words-taken = Ho caricato <b>{ $count } parole</b>: { $sample }
words-kept = Questa chat ha <b>{ $count } parole</b> sue: { $sample }
words-use = { $mixed ->
        [yes] Qui le nuove partite le mescolano al mio mazzo. Con /words replace si gioca solo con queste.
       *[no] Qui le nuove partite le usano al posto del mio mazzo. Con /words mix si gioca con tutte.
    }
words-manage = /words show le elenca, /words remove le elimina.
words-repeated = Ho scartato { $count ->
        [one] un doppione
       *[other] { $count } doppioni
    }: { $sample }
words-skipped = Ho scartato { $count ->
        [one] un titolo o un’intestazione
       *[other] titoli, intestazioni o altre colonne
    }: { $sample }
words-removed = Ho eliminato le parole di questa chat. Le nuove partite usano il mio mazzo.
solo-other-deck = { $pictures ->
        [yes] Con le immagini non so giocare, quindi qui ci sono le mie parole.
       *[no] Non so ancora giocare con le parole di questa lingua ({ $language }), quindi sul tavolo ci sono le mie.
    }
words-only-figures = Qui ci sono date o importi, non una lista di parole.
words-guessed = ⚠️ Ho dovuto indovinare la codifica del file, quindi controlla queste lettere: { $sample }. Se sono sbagliate, salvalo in UTF-8 o incolla le parole.
lobby-theme = { $mixed ->
        [yes] Nel mazzo c’è anche il tema { $title }.
       *[no] Il tema è { $title }.
    }
theme-not-in-deck = { $pictures ->
        [yes] Le immagini non hanno temi.
       *[no] { $service ->
            [page] Questo mazzo ({ $language }) non ha ancora temi. Le lingue che parlo li hanno.
           *[chat] Questo mazzo ({ $language }) non ha ancora temi. Le lingue che parlo li hanno: vedi /words deck.
        }
    }
theme-removed = { $own ->
        [yes] Tema tolto. Le nuove partite tornano a usare le parole di questa chat.
       *[no] Tema tolto. Le nuove partite usano il mio mazzo.
    }
theme-now = Il tema <b>{ $title }</b> ha { $count } parole: { $sample }
    { $mixed ->
        [yes] Qui le nuove partite le mescolano al mio mazzo.
       *[no] Qui le nuove partite usano solo queste.
    }
theme-title = { $theme ->
        [food] Cibo
        [nature] Natura
        [travel] Viaggi
        [sport] Sport
        [science] Scienza
        [children] Bambini
       *[other] { $name }
    }
deck-unknown = Non ho un mazzo per «{ $word }». /words deck li elenca.
deck-now = { $pictures ->
        [yes] Qui le nuove partite usano le <b>immagini</b>.
       *[no] Lingua delle parole nelle nuove partite qui: <b>{ $language }</b>.
    }
button-no-theme = Nessun tema
button-themes = 🎨 Temi
button-decks = 🌍 Altri mazzi
words-offer-gone = Quella scelta riguarda un file precedente. Rimanda il file.
button-all-lists = Tutte insieme
words-list = • <b>{ $name }</b> ({ $count }): { $sample }
words-which = Qui c’è più di una lista di parole. Quale vuoi? Per ora non è cambiato nulla.
words-no-picture = Per alcune di queste lettere non ho un font, quindi i loro tavoli arrivano senza immagine. Il mio gestore può aggiungerne uno.
words-left-long = Ho scartato ciò che supera i { $most } caratteri: { $sample }
words-unpacks-large = Una volta decompresso, il file supera { $most } MB. Salva solo le parole, in .csv o .txt.
words-not-in-json = In quel JSON non c’è una lista di parole.
words-broken-json = Quel JSON ha un errore alla riga { $line }.
words-other-format = Questo formato non lo leggo: { $format }. Copia solo le parole in un file .txt, una per riga, o salvale in .csv, .json o .xlsx.
words-heavy-workbook = Quel file Excel ha troppe celle o troppa formattazione per me. Salva solo le parole, in .csv o .txt.
words-short-lists = Qui ci sono più liste, e nessuna ha le { $fewest } parole che servono per un tavolo. Le vuoi tutte insieme? Per ora non è cambiato nulla.
words-more-lists = Queste sono le prime { $most } liste su { $count }. Per usarne un’altra, mandala da sola.
words-one-at-a-time = Sto ancora leggendo l’altra tua lista. Riprova quando ti avrò risposto.
words-busy = In questo momento ho troppe liste da leggere. Riprova tra qualche secondo.
words-unreadable = { $service ->
        [page] Non riesco più a leggere la lista di parole salvata. Rimandala, oppure rimuovila.
       *[chat] Non riesco più a leggere le parole di questa chat. Rimanda la lista con /words, o eliminala con /words remove.
    }
words-refused = { $why } { $had ->
        [yes] Resta la vecchia lista.
       *[no] Non è cambiato nulla.
    }
words-too-few = Ho trovato { $count } { $count ->
        [one] parola
       *[other] parole diverse
    }, e per un tavolo ne servono { $fewest }.{ $repeats ->
        [0] {""}
       *[other] {" "}Doppioni: { $repeats }.
    }{ $long ->
        [0] {""}
       *[other] {" "}Troppo lunghe per una carta: { $long }.
    }{ $count ->
        [0] {" "}Mettine una per riga, o separale con virgole.
        [1] {" "}Mettine una per riga, o separale con virgole.
       *[other] {""}
    }
words-too-many = Sono più di { $most } parole. Manda una lista più corta.
words-too-long = Sembra un testo continuo: quasi tutto supera i { $most } caratteri di una carta, come «{ $word }». Metti una parola per riga, o separale con virgole.
words-too-large = Supera { $most } KB. Manda una lista più corta.
words-not-text = Quel file non è né testo semplice né Excel. Salvalo in .txt, .csv, .json o .xlsx e rimandalo.
words-not-fetched = Non ho potuto scaricare quel file. Rimandalo.
button-words-mix = Mescola al mazzo
button-words-replace = Solo queste parole
button-words-show = Mostrale
file-not-sent = Il resto è in un file, che qui non ho potuto inviare.
button-pictures = 🦊 Immagini
pictures-in-a-sentence = immagini

## Languages

language-now = { $pictures ->
        [yes] Jeg taler <b>dansk</b> her, og nye spil bruger billeder. Med /words deck vælger du ord igen.
       *[no] Jeg taler <b>dansk</b> her, og nye spil bruger ord på { $language }. /words deck har ord på andre sprog.
    }
language-unknown = Send /language og en af disse: { $codes }. /words deck har kort på flere sprog.
lobby-deck = { $pictures ->
        [yes] Kortene er billeder.
       *[no] Ordene er på { $language }.
    }
lobby-own-words = { $mixed ->
        [yes] Chattens egne ord er blandet i.
       *[no] Ordene er chattens egne.
    }
menu-language = Vælg sprog
menu-words = Et tema, et sprog eller egne ord
menu-kick = Tag en spiller ud af spillet
menu-teams = Hvem spiller hvor

## A chat's own words

words-none = <b>Vælg ordene:</b> et tema eller ordene fra et andet sprog. Eller send /words med en indsat liste eller som tekst til en tekst-, CSV-, JSON- eller Excel-fil: { $fewest } til { $most } ord. Denne chat har endnu ingen egne ord.
words-taken = Jeg har gemt <b>{ $count } ord</b>: { $sample }
words-kept = Denne chat har <b>{ $count } egne ord</b>: { $sample }
words-use = { $mixed ->
        [yes] Nye spil her blander dem med mine ord. Med /words replace bruges kun jeres.
       *[no] Nye spil her bruger dem i stedet for mine ord. Med /words mix bruges begge dele.
    }
words-manage = /words show viser dem, og /words remove sletter dem.
words-repeated = Udeladt som { $count ->
        [one] en gentagelse
       *[other] { $count } gentagelser
    }: { $sample }
words-skipped = Udeladt som { $count ->
        [one] titel eller overskrift
       *[other] titler, overskrifter eller andre kolonner
    }: { $sample }
words-removed = Chattens egne ord er slettet. Nye spil bruger mine ord.
solo-other-deck = { $pictures ->
        [yes] Jeg kan ikke spille med billeder, så her er mine egne ord.
       *[no] Jeg kan endnu ikke spille med ordene på { $language }, så dette bord har mine egne.
    }
words-only-figures = Der er datoer eller beløb i det, men ingen liste med ord.
words-guessed = ⚠️ Jeg måtte gætte filens tegnkodning, så tjek disse bogstaver: { $sample }. Ser de forkerte ud, så gem den som UTF-8, eller indsæt ordene.
lobby-theme = { $mixed ->
        [yes] Temaet { $title } er blandet i.
       *[no] Temaet er { $title }.
    }
theme-not-in-deck = { $pictures ->
        [yes] Billeder har ingen temaer.
       *[no] { $service ->
            [page] Ordene på { $language } har endnu ingen temaer. Det har de sprog, jeg taler.
           *[chat] Ordene på { $language } har endnu ingen temaer. Det har de sprog, jeg taler: se /words deck.
        }
    }
theme-removed = { $own ->
        [yes] Temaet er slået fra. Nye spil bruger igen chattens egne ord.
       *[no] Temaet er slået fra. Nye spil bruger mine ord.
    }
theme-now = Temaet <b>{ $title }</b> har { $count } ord: { $sample }
    { $mixed ->
        [yes] Nye spil her blander dem med mine ord.
       *[no] Nye spil her bruger kun dem.
    }
theme-title = { $theme ->
        [food] Mad
        [nature] Natur
        [travel] Rejser
        [sport] Sport
        [science] Videnskab
        [children] Børn
       *[other] { $name }
    }
deck-unknown = Jeg har ingen ord til “{ $word }”. /words deck viser dem, jeg har.
deck-now = { $pictures ->
        [yes] Nye spil her bruger <b>billeder</b>.
       *[no] Nye spil her bruger ordene på <b>{ $language }</b>.
    }
button-no-theme = Intet tema
button-themes = 🎨 Temaer
button-pictures = 🦊 Billeder
pictures-in-a-sentence = billeder
button-decks = 🌍 Andre sprog
words-offer-gone = Det valg hører til en tidligere fil. Send filen igen.
button-all-lists = Alle sammen
words-list = • <b>{ $name }</b> ({ $count }): { $sample }
words-which = Der er mere end én ordliste i det. Hvilken vil du have? Intet er ændret endnu.
words-no-picture = Jeg har ingen skrifttype til nogle af tegnene, så de borde kommer uden billede. Den, der driver mig, kan tilføje en.
words-left-long = Udeladt, fordi de er over { $most } tegn: { $sample }
words-unpacks-large = Filen fylder over { $most } MB, når den pakkes ud. Gem kun ordene, som .csv eller .txt.
words-not-in-json = JSON-filen indeholder ingen liste med ord.
words-broken-json = Der er en fejl i JSON-filens linje { $line }.
words-other-format = Det er { $format }, og det læser jeg ikke. Kopiér kun ordene til en .txt-fil, ét på hver linje, eller gem dem som .csv, .json eller .xlsx.
words-heavy-workbook = Projektmappen har for mange celler eller for meget formatering til mig. Gem kun ordene, som .csv eller .txt.
words-short-lists = Der er flere lister i det, og ingen af dem har de { $fewest } ord, som et bord kræver. Vil du have dem alle samlet? Intet er ændret endnu.
words-more-lists = Det er de første { $most } af { $count } lister. Vil du bruge en anden, så send den for sig.
words-one-at-a-time = Jeg læser stadig din anden liste. Prøv igen, når jeg har svaret på den.
words-busy = Jeg har for mange ordlister at læse lige nu. Prøv igen om et par sekunder.
words-unreadable = { $service ->
        [page] Jeg kan ikke længere læse den gemte ordliste. Send listen igen, eller fjern den.
       *[chat] Jeg kan ikke længere læse denne chats egne ord. Send listen igen med /words, eller fjern den med /words remove.
    }
words-refused = { $why } { $had ->
        [yes] Den gamle liste gælder stadig.
       *[no] Intet er ændret.
    }
words-too-few = Jeg fandt { $count } { $count ->
        [one] ord
       *[other] forskellige ord
    }, og et bord kræver { $fewest }.{ $repeats ->
        [0] {""}
       *[other] {" "}Gentagelser: { $repeats }.
    }{ $long ->
        [0] {""}
       *[other] {" "}For lange til et kort: { $long }.
    }{ $count ->
        [0] {" "}Skriv hvert ord på sin egen linje, eller sæt komma imellem.
        [1] {" "}Skriv hvert ord på sin egen linje, eller sæt komma imellem.
       *[other] {""}
    }
words-too-many = Det er mere end { $most } ord. Send en kortere liste.
words-too-long = Det ligner løbende tekst: det meste er længere end et korts { $most } tegn, fx “{ $word }”. Skriv hvert ord på sin egen linje, eller sæt komma imellem.
words-too-large = Det fylder mere end { $most } KB. Send en kortere liste.
words-not-text = Filen er hverken ren tekst eller en Excel-projektmappe. Gem den som .txt, .csv, .json eller .xlsx, og send den igen.
words-not-fetched = Jeg kunne ikke hente filen. Send den igen.
button-words-mix = Bland med bottens ord
button-words-replace = Kun disse ord
button-words-show = Vis dem
file-not-sent = Resten står i en fil, som jeg ikke kunne sende her.

## Languages

language-now = { $pictures ->
        [yes] Ik spreek hier <b>Nederlands</b>, en nieuwe spellen gebruiken plaatjes. Met /words deck kies je weer woorden.
       *[no] Ik spreek hier <b>Nederlands</b>, en nieuwe spellen gebruiken woorden in het { $language }. /words deck heeft woorden in andere talen.
    }
language-unknown = Stuur /language met een van deze: { $codes }. /words deck heeft kaarten in meer talen.
lobby-deck = { $pictures ->
        [yes] De kaarten zijn plaatjes.
       *[no] De woorden zijn in het { $language }.
    }
lobby-own-words = { $mixed ->
        [yes] De eigen woorden van deze chat zitten ertussen.
       *[no] Jullie spelen met de eigen woorden van deze chat.
    }
menu-language = Kies de taal
menu-words = Een thema, een taal of eigen woorden
menu-kick = Haal een speler uit het spel
menu-teams = Wie speelt waar

## A chat's own words

words-none = <b>Kies de woorden:</b> een thema, of de woorden van een andere taal. Of stuur /words met een geplakte lijst, of als bijschrift bij een tekst-, CSV-, JSON- of Excel-bestand: { $fewest } tot { $most } woorden. Deze chat heeft nog geen eigen woorden.
words-taken = Ik heb <b>{ $count } woorden</b> overgenomen: { $sample }
words-kept = Deze chat heeft <b>{ $count } eigen woorden</b>: { $sample }
words-use = { $mixed ->
        [yes] In nieuwe spellen meng ik ze hier met mijn woorden. Met /words replace spelen jullie alleen met de eigen lijst.
       *[no] In nieuwe spellen gebruik ik ze hier in plaats van mijn woorden. Met /words mix spelen jullie met allebei.
    }
words-manage = Bekijk ze met /words show, of wis ze met /words remove.
words-repeated = { $count ->
        [one] Eén dubbel woord
       *[other] { $count } dubbele woorden
    } weggelaten: { $sample }
words-skipped = Weggelaten als { $count ->
        [one] titel of kopje
       *[other] titels, kopjes of andere kolommen
    }: { $sample }
words-removed = De eigen woorden van deze chat zijn gewist. Nieuwe spellen krijgen mijn woorden.
solo-other-deck = { $pictures ->
        [yes] Met plaatjes kan ik niet spelen, dus dit bord heeft mijn eigen woorden.
       *[no] Met de woorden in het { $language } kan ik nog niet spelen, dus dit bord heeft mijn eigen woorden.
    }
words-only-figures = Daar staan datums of bedragen in, en geen lijst met woorden.
words-guessed = ⚠️ Ik moest de codering van dit bestand raden, dus kijk deze letters na: { $sample }. Kloppen ze niet, sla het dan op als UTF-8, of plak de woorden.
lobby-theme = { $mixed ->
        [yes] Het thema { $title } is erdoor gemengd.
       *[no] Het thema is { $title }.
    }
theme-not-in-deck = { $pictures ->
        [yes] Plaatjes hebben geen thema’s.
       *[no] { $service ->
            [page] De woorden in het { $language } hebben nog geen thema’s. De talen die ik spreek wel.
           *[chat] De woorden in het { $language } hebben nog geen thema’s. De talen die ik spreek wel: zie /words deck.
        }
    }
theme-removed = { $own ->
        [yes] Het thema is uit. Nieuwe spellen gebruiken weer de eigen woorden van deze chat.
       *[no] Het thema is uit. Nieuwe spellen gebruiken mijn woorden.
    }
theme-now = Het thema <b>{ $title }</b> heeft { $count } woorden: { $sample }
    { $mixed ->
        [yes] Nieuwe spellen hier mengen ze met mijn woorden.
       *[no] Nieuwe spellen hier gebruiken alleen deze.
    }
theme-title = { $theme ->
        [food] Eten
        [nature] Natuur
        [travel] Reizen
        [sport] Sport
        [science] Wetenschap
        [children] Kinderen
       *[other] { $name }
    }
deck-unknown = Ik heb geen woorden voor “{ $word }”. /words deck toont welke ik heb.
deck-now = { $pictures ->
        [yes] Nieuwe spellen hier gebruiken <b>plaatjes</b>.
       *[no] Nieuwe spellen hier gebruiken de woorden in het <b>{ $language }</b>.
    }
button-no-theme = Geen thema
button-themes = 🎨 Thema’s
button-pictures = 🦊 Plaatjes
pictures-in-a-sentence = plaatjes
button-decks = 🌍 Andere talen
words-offer-gone = Die keuze hoort bij een eerder bestand. Stuur het bestand opnieuw.
button-all-lists = Alles samen
words-list = • <b>{ $name }</b> ({ $count }): { $sample }
words-which = Daar staat meer dan één woordenlijst in. Welke wil je? Er is nog niets veranderd.
words-no-picture = Voor sommige van deze letters heb ik geen lettertype, dus die borden komen zonder plaatje. Wie mij beheert, kan er een toevoegen.
words-left-long = Weggelaten, want langer dan { $most } tekens: { $sample }
words-unpacks-large = Dat bestand is uitgepakt groter dan { $most } MB. Sla alleen de woorden op, als .csv of .txt.
words-not-in-json = In die JSON staat geen lijst met woorden.
words-broken-json = In die JSON zit een fout op regel { $line }.
words-other-format = Dat is { $format }, en dat lees ik niet. Kopieer alleen de woorden naar een .txt-bestand, elk op een eigen regel, of sla ze op als .csv, .json of .xlsx.
words-heavy-workbook = Die werkmap heeft te veel cellen of te veel opmaak voor mij. Sla alleen de woorden op, als .csv of .txt.
words-short-lists = Daar staan meerdere lijsten in, en geen ervan heeft de { $fewest } woorden die een bord nodig heeft. Wil je ze allemaal samen? Er is nog niets veranderd.
words-more-lists = Dit zijn de eerste { $most } van { $count } lijsten. Wil je een andere, stuur die dan apart.
words-one-at-a-time = Ik lees je andere lijst nog. Probeer het opnieuw als ik daarop heb geantwoord.
words-busy = Ik heb nu te veel woordenlijsten te lezen. Probeer het over een paar seconden opnieuw.
words-unreadable = { $service ->
        [page] Ik kan de opgeslagen woordenlijst niet meer lezen. Stuur de lijst opnieuw, of verwijder die.
       *[chat] Ik kan de eigen woorden van deze chat niet meer lezen. Stuur de lijst opnieuw met /words, of verwijder die met /words remove.
    }
words-refused = { $why } { $had ->
        [yes] De oude lijst blijft staan.
       *[no] Er is niets veranderd.
    }
words-too-few = Ik vond { $count } { $count ->
        [one] woord
       *[other] verschillende woorden
    }, en een bord heeft er { $fewest } nodig.{ $repeats ->
        [0] {""}
       *[other] {" "}Dubbel: { $repeats }.
    }{ $long ->
        [0] {""}
       *[other] {" "}Te lang voor een kaart: { $long }.
    }{ $count ->
        [0] {" "}Zet elk woord op een eigen regel, of zet er komma’s tussen.
        [1] {" "}Zet elk woord op een eigen regel, of zet er komma’s tussen.
       *[other] {""}
    }
words-too-many = Dat zijn meer dan { $most } woorden. Stuur een kortere lijst.
words-too-long = Dat lijkt lopende tekst: het meeste is langer dan de { $most } tekens van een kaart, zoals “{ $word }”. Zet elk woord op een eigen regel, of zet er komma’s tussen.
words-too-large = Dat is groter dan { $most } kB. Stuur een kortere lijst.
words-not-text = Dat bestand is geen platte tekst of Excel-werkmap. Sla het op als .txt, .csv, .json of .xlsx en stuur het opnieuw.
words-not-fetched = Ik kon dat bestand niet ophalen. Stuur het nog eens.
button-words-mix = Mengen met de rest
button-words-replace = Alleen deze woorden
button-words-show = Toon de lijst
file-not-sent = De rest staat in een bestand, dat ik hier niet kon sturen.

## The story at the end

story-moment = ⚡ { $twist ->
        [assassin] { $name } koos { $word }{ story-for-clue }.
        [gift] { $name } koos { $word }{ story-for-clue }, de laatste spion van de overkant.
        [lead] { $name } zette { team-name } voorgoed voor met { $word }{ story-for-clue }.
        [last_agent] { $name } vond de laatste spion, { $word }{ story-for-clue }.
        [last_miss] Het ging mis toen { $name } { $word } koos{ story-for-clue }.
       *[cover] { $anyone ->
            [yes] { $name } besliste het door { $word } te bedekken.
           *[no] De tegenstander besliste het door { $word } te bedekken.
        }
    }
story-for-clue = { $any ->
        [yes] {" "}bij { $clue }
       *[no] {""}
    }
story-ended-by = { $ending ->
        [resigned] 🏳 { $name } gooide de handdoek in de ring.
       *[stopped] ✋ { $name } stopte het spel.
    }
story-best = ⭐ Beste aanwijzing: <b>{ $clue }</b> van { $name } vond { $words }.
story-meant = 🎯 Met <b>{ $clue }</b> bedoelde { $name } { $words }.
story-solution = { $puzzle ->
        [yes] 💡 <b>Zo zat het</b>
       *[no] ⛳ <b>Zo haal je par</b>
    }
story-set-clue = <b>{ $clue }</b>: { $words }
story-reason = { $word } ({ $why })
story-series = 🔁 Na { $games } spellen: { $tallies }
story-wins = { $names } <b>{ $wins }</b>
story-series-together = 🔁 Deze serie: <b>{ $wins } van { $games }</b> gewonnen, met { $points } { $points ->
        [one] punt
       *[other] punten
    }
story-you = { $side ->
        [won] Die is binnen. Goed gespeeld!
       *[lost] Deze keer niet. Een revanche kan dat rechtzetten.
    }
story-they = { $side ->
        [won] 🎉 Goed gespeeld, { $names }!
        [lost] Volgende keer beter, { $names }.
       *[neither] Bedankt voor het spelen, { $names }.
    }
ending-found = Jullie vonden { $count } van de 15 spionnen.
picture-meant = bedoeld door de gever
page-story = Het verhaal

## Saying afterwards what a clue meant

button-meant = 🎯 Wat ik bedoelde
meant-which = 🎯 Wat bedoelde je met <b>{ $clue }</b>? { $any ->
        [yes] Tot nu toe: { $words }.
       *[no] { $buttons ->
            [yes] Tik de woorden aan.
           *[no] Stuur /meant { $word } met de woorden, of kies ze een voor een.
        }
    }
button-meant-done = { $any ->
        [yes] Klaar
       *[no] Overslaan
    }
meant-noted = 🎯 Genoteerd. Het staat nu in het verhaal.
meant-nothing = Je hebt in dat spel geen aanwijzing waarvan de woorden nog openstaan. Wat je vooraf noteerde, blijft staan.
meant-not-an-agent = Noem alleen je eigen spionnen die nog op tafel lagen toen je die aanwijzing gaf.
page-tell-them = Klaar

## Past games

past-title = <b>Eerdere spellen</b>
past-row = { $number }. { $day } · { $title } · { $won ->
        [yes] 🏆{" "}
       *[no] {""}
    }{ $verdict }
usage-past = “{ $word }” ken ik niet. Probeer /past, of /past 2 voor de tweede pagina.
button-past = Eerdere spellen
button-replay = Herhaling
button-replay-of = ▶ { $number }
replay-title = <b>{ $title }</b> · { $step }/{ $last }
replay-deal = Het begin
replay-move = { $name }: { $line }
replay-score = { $won ->
        [no] Verloren
       *[yes] Gewonnen
    } · Score: { $score }
replay-why = { $ending ->
        [all-found] { $won ->
            [yes] Ze hebben al hun spionnen gevonden.
           *[no] De spionnen van de tegenstander waren als eerste allemaal bedekt.
        }
        [assassin] Ze liepen een huurmoordenaar tegen het lijf.
        [out-of-turns] Hun beurten waren op.
        [out-of-reach] De score die ze nodig hadden, was niet meer te halen.
        [missed] Een foute gok maakte er een eind aan.
        [resigned] Ze hebben opgegeven.
       *[stopped] Het spel is gestopt.
    }
replay-how = Loop het spel door, met of zonder sleutelkaart.
usage-replay = “{ $word }” ken ik niet. /past heeft een knop voor de herhaling van elk spel.
no-such-replay = Er is voor jou geen herhaling met dat id.
replay-players-share = Alleen wie meespeelde kan een spel delen.
button-share-replay = { $shared ->
        [yes] Niet meer delen
       *[no] Deel deze herhaling
    }
replay-shared = { $shared ->
        [yes] Iedereen die dit heeft, kan het spel nu bekijken en de namen van de spelers zien: { $link }
       *[no] De herhaling is weer alleen voor de spelers en hun groep.
    }
replay-shared-daily = Tot die dag overal voorbij is, kan alleen wie dat bord heeft uitgespeeld het spel bekijken. Daarna kan iedereen die dit heeft het zien, met je naam: { $link }
page-past = Eerdere spellen
page-replay = Herhaling
page-to-the-end = Het spel
page-step = { $to ->
        [first] Eerste
        [previous] Vorige
        [next] Volgende
       *[last] Laatste
    }
page-about-sharing-daily = Tot die dag overal voorbij is, kan alleen wie dit bord heeft uitgespeeld kijken. Daarna kan iedereen met dit adres het zien, met je naam.
page-about-sharing = { $shared ->
        [yes] Iedereen met dit adres kan het spel bekijken en de namen van de spelers zien.
       *[no] Alleen de spelers en hun groep kunnen dit bekijken.
    }

## The debrief

debrief-guessed = Ik raadde { $words }.
debrief-between-links = {"; "}
debrief-link = { $word }{ $any ->
        [yes] , via “{ $through }”
       *[no] { $guessed ->
            [yes] , op goed geluk
           *[no] {""}
        }
    }{ $later ->
        [yes] , in een latere beurt
       *[no] {""}
    }
debrief-assassin = ⚠️ Dit kwam dicht bij de huurmoordenaar: { $word }, via “{ $through }”.
page-debrief-legend = Van { $name }. ◎ is wat bedoeld was{ $ranked ->
        [yes] , en de cijfers hoe de AI het las.
       *[no] .
    }

## A pair's record

pair-together = 👥 Samen: { $figures }{ $run ->
        [0] {""}
        [1] {""}
       *[other] {" "}· 🔥 { $run } op rij
    }
pair-found = 🎯 { $guesser } vindt <b>{ $share }%</b> van wat { $giver } bedoelt ({ $found } van { $meant }).
pair-best = ⭐ Beste aanwijzing van { $giver }: <b>{ $clue }</b>, voor { $words }.
pair-how = Noteer welke woorden je bedoelt, vóór een aanwijzing of na het spel, om te zien hoe vaak ze gevonden worden.
pair-none = Je hebt nog geen staat van dienst met z’n tweeën. Die begint met een co-opspel of een Duet met een vriend.
pair-unknown = Ik ken geen partner met die naam. Je speelde met { $names }.
row-agents = { NUMBER($mean, minimumFractionDigits: 1) } spionnen per spel
change-ratings = 📊 Ratings: { $ratings }
change-month = 📊 { $team }, deze maand: { $figures }
page-with = Jij en { $name }
page-our-record = Wij samen

bot-name = 🤖 Bot
board-await-bot = 🤖 Jeg tænker …
bot-cannot-read = Jeg kender ikke ordet { $word }. Vælg en anden ledetråd; det koster ikke noget.
bot-stops = meldte pas (fristet af { $word }, men for usikker)
bot-half-knows = Jeg kender kun { $word } halvt: det ligner { $like }, men kan være noget andet. Vælg en anden ledetråd: det koster ikke noget.
clue-read-as = { $clue } (læst som { $words })
debrief-read-as = Jeg læste det som { $words }.
bot-unknown-words = Før jeg sætter mig: { $count ->
        [one] Et af ordene
       *[other] { $count } af ordene
    } kender jeg ikke, så der må jeg stole på heldet: { $sample }
bot-lacks-language = { $pictures ->
        [yes] Jeg kan ikke spille med billeder. Det kan mennesker.
       *[no] Jeg kan endnu ikke spille med ord på { $language }. Det kan mennesker.
    }
bot-stuck = 🤖 Jeg kan ikke finde på et træk. Jeg bliver ved med at prøve, og spillet er gemt. { $others ->
        [yes] Imens kan nogen tage min plads med { join-command }, og enhver spiller kan stoppe spillet med /stop.
       *[no] Du kan vente på mig eller give op med /resign.
    }
bot-stays = { $service ->
        [page] Jeg kan ikke forlade et spil, der er i gang, men en spiller kan tage min plads.
       *[chat] Jeg kan ikke forlade et spil, der er i gang, men en spiller kan tage min plads med /join.
    }
bot-unseated = Jeg har forladt lobbyen.
bot-seated = Jeg har taget pladsen.
replaced-by-bot = Jeg vikarierer for dig i { $title }, fordi spillet ventede. Med /join i gruppen får du din plads igen.
way-addbot = • /addbot: Enhver spiller kan lade mig vikariere, til den anden er tilbage med /join.
addbot-which = { $service ->
        [page] Vælg først min plads: skal jeg give ledetråde eller gætte?
       *[chat] På hvilken plads? Prøv /addbot spymaster eller /addbot blue operative.
    }
usage-addbot = Jeg kender ikke “{ $word }”. Prøv /addbot spymaster, /addbot blue operative eller /addbot off.
illegal-needs-a-human = { $service ->
        [page] Der skal være mindst ét menneske med. Tag først en plads.
       *[chat] Der skal være mindst ét menneske med. /join giver dig en plads.
    }
illegal-ai-seated = Den plads har jeg allerede.
button-stand-in = Lad botten vikariere
button-addbot = 🤖 som { $role ->
        [none] makker
        [spymaster] spionmester
       *[operative] spion
    }
menu-addbot = Lad AI-makkeren spille med

## Practice

practice-title = Oefenpotje als { $role ->
        [spymaster] spionnenchef
       *[operative] geheim agent
    }{ $level ->
        [none] {""}
       *[other] , { level-name }
    }
match-title = Wedstrijd tegen de AI, als { $role ->
        [spymaster] spionnenchef
       *[operative] geheim agent
    }
level-name = { $level ->
        [easy] makkelijk
        [normal] normaal
        [hard] moeilijk
       *[random] willekeurig bord
    }
solo-which = <b>Oefenen.</b> Jij en ik zijn een team. Vind onze negen spionnen voordat de tegenstander zijn acht heeft bedekt. Elke spion die hij over heeft, is een punt waard. Welke rol kies je?
solo-resumed = { $service ->
        [page] Hier ben je al mee bezig. Opgeven telt als verlies.
       *[chat] Hier ben je al mee bezig. Met /resign geef je op, en dat telt als verlies.
    }
solo-in-the-way = Je bent nog met een spel bezig: { $title }. Speel het eerst uit, of geef op. Opgeven telt als verlies.
setting-of-groups = Die instelling hoort bij een groep. /settings toont wat hier werkt.
key-yours = { $label } (van jou)
play-in-private = Dat speel je in je eentje. Stuur me privé { $command }.
not-in-solo = { $service ->
        [page] In een solospel hoef je op niemand te wachten. Het blijft liggen tot je terug bent of opgeeft.
       *[chat] In een solospel hoef je op niemand te wachten. Het blijft liggen tot je terug bent, en met /resign geef je op.
    }
usage-solo = “{ $word }” ken ik niet. Probeer /solo duet, /solo classic, /solo spymaster of /solo operative. De niveaus zijn easy, normal, hard en random, en met een code als nl of en kies je de woorden.
par-now = ⛳ beurt { $turn }, par { $par }
par = ⛳ Par was { $par }.
par-result = ⛳ Klaar in beurt { $turns }: { $over ->
        [0] { $under ->
            [0] <b>par</b> was { $par }, en dat is gelukt.
           *[other] <b>{ $under } onder par</b> ({ $par })!
        }
       *[other] <b>{ $over } boven par</b> ({ $par }).
    }
no-levels-here = Niveaus horen bij /solo operative en /solo spymaster. Bij /solo duet en /solo classic is het bord willekeurig.
button-solo = { $role ->
        [spymaster] Ik geef aanwijzingen
       *[operative] Ik raad
    }
button-solo-match = Wedstrijd tegen een AI-team
button-level = { $level ->
        [easy] Makkelijk
        [normal] Normaal
        [hard] Moeilijk
       *[random] Toeval
    }
button-practice = Oefenen
button-learn = Spelenderwijs leren
button-in-private = Privé spelen
button-carry-on = Verder spelen
button-give-up = Opgeven en opnieuw
button-again = Nog een potje
menu-solo = Oefen met de AI

## The daily board

daily-title = { $role ->
        [spymaster] Dagbord voor chefs
       *[other] Dagbord
    }, { $day }
daily-unranked = telt niet mee
daily-done = Je hebt het bord van vandaag al gespeeld. Het volgende komt over { $time }. Hier is je resultaat, om door te sturen:
daily-done-earlier = Dat bord heb je al gespeeld. Hier is je resultaat, om door te sturen:
daily-once = { $service ->
        [page] Elk dagbord speel je maar één keer. Een oefenspel waarin jij raadt, lijkt erop.
       *[chat] Elk dagbord speel je maar één keer. Met /solo operative krijg je een soortgelijk bord.
    }
daily-one-word = Op het dagbord voor chefs is een aanwijzing één woord of één bekende naam. Dit lees ik als twee.
daily-ahead = Die dag moet nog komen. Je kunt het bord van vandaag spelen, en die van de afgelopen { $most } dagen.
daily-long-ago = Dat is te lang geleden. Je kunt de borden van de afgelopen { $most } dagen spelen.
daily-field = 👥 Tot nu toe { $count ->
        [one] één andere speler
       *[other] { $count } andere spelers
    }: { $won } met winst, gemiddelde score { NUMBER($mean, minimumFractionDigits: 1) }.{ $beaten ->
        [0] {""}
       *[other] {" "}Jij deed het beter dan { $beaten } van hen.
    }
daily-first = { $service ->
        [page] Je bent vandaag als eerste klaar. Kom later terug om te zien hoe anderen het deden.
       *[chat] Je bent vandaag als eerste klaar. Met /daily{ $role ->
            [spymaster] {" "}spymaster
           *[other] {""}
        } zie je later hoe anderen het deden.
    }
daily-share = 🕵️ { $role ->
        [spymaster] Codenames-dagbord voor chefs
       *[other] Codenames-dagbord
    }, { $day } ({ $language }){ $ranked ->
        [yes] {""}
       *[no] , later gespeeld
    }
daily-share-score = { $score ->
        [0] Verloren
        [one] 1 punt
       *[other] { $score } punten
    } in { $turns } { $turns ->
        [one] beurt
       *[other] beurten
    }{ $par ->
        [none] {""}
       *[other] {" "}(par { $par })
    }{ $streak ->
        [0] {""}
       *[other] {" "}· 🔥 { $streak }
    }
daily-friend = <b>{ $name }</b> · { $score }
daily-friend-clue = { $clue } { $circles } { $words }
daily-no-friends = Nog niemand uit je groepen of spellen heeft dit bord af. Hun aanwijzingen komen hier te staan.
daily-nudge = 🕵️ Het bord van vandaag ligt klaar.
daily-nudge-on = Ik geef je elke dag rond deze tijd een seintje, tenzij je al gespeeld hebt. Met /daily off zet je dat uit.
daily-nudge-off = Geen seintjes meer. Met /daily on zet je ze weer aan.
usage-daily = “{ $word }” ken ik niet. Probeer /daily, /daily spymaster, /daily gisteren of een datum zoals { $example }. Met een code als nl of en kies je de woorden. /daily on geeft elke dag een seintje.
button-daily = Dagbord
button-spymaster-daily = Dagbord voor chefs
button-friends-clues = Wat vrienden gaven
button-nudge = Dagelijks seintje
button-no-nudge = Geen seintjes meer
menu-daily = Het bord van vandaag, voor iedereen gelijk

## The campaign

campaign-title = <b>{ campaign-name }</b> · ★ { $stars } van { $most }
campaign-how = { $buttons ->
        [yes] Tik op een nummer voor een andere missie.
       *[no] Stuur voor een andere missie het nummer, zoals /campaign 2.
    } Speel je opnieuw, dan krijg je een nieuw bord en blijft je beste resultaat staan.
mission = <b>Missie { $number }: { $title }</b>
a-mission = <b>Een missie</b>
mission-role = { $role ->
        [spymaster] • Jij geeft de aanwijzingen, en ik raad.
       *[operative] • Ik geef de aanwijzingen, en jij raadt.
    }
mission-turn = Beurt <b>{ $turn } van { $most }</b>
mission-stars = <b>{ $stars }</b>{ $hinted ->
        [yes] {" "}(met een hint)
       *[no] {""}
    }
mission-locked = { $service ->
        [page] Die missie hoort bij “{ $title }”, dat opengaat bij { $needed } sterren. Je hebt er { $have }. Verdien er meer in de missies die open zijn.
       *[chat] Die missie hoort bij “{ $title }”, dat opengaat bij { $needed } sterren. Je hebt er { $have }. Met /campaign zie je waar je er meer verdient.
    }
no-such-mission = { $service ->
        [page] De missies lopen van 1 tot en met { $last }.
       *[chat] De missies lopen van 1 tot en met { $last }. Met /campaign zie je welke open zijn, en hoe je de rest vrijspeelt.
    }
usage-campaign = “{ $word }” ken ik niet. Probeer /campaign voor de kaart, of /campaign 3 voor een missie. Met sterren speel je de latere vrij.
chapter-opened = 🔓 Er is een nieuw hoofdstuk open: <b>{ $title }</b>
map-lock = Opent bij ★ { $stars }
rule-cards = • { $ours } spionnen te vinden, tegen { $theirs }. { $assassins ->
        [0] Geen huurmoordenaar.
        [one] Eén huurmoordenaar.
       *[other] <b>{ $assassins } huurmoordenaars.</b>
    }
rule-match = • Een echte wedstrijd: er komt ook een ander team aan de beurt.
rule-puzzle = • Mijn aanwijzingen zijn gewaagd: denk aan uitdrukkingen, samenstellingen en dubbele betekenissen.
rule-turns = • Je hebt <b>{ $count } beurten</b>.
rule-score = • Win terwijl de tegenstander nog <b>{ $count } of meer</b> spionnen over heeft.
rule-covers = • De tegenstander bedekt <b>{ $count } spionnen</b> per beurt.
rule-number = • Elke aanwijzing is voor <b>{ $count } of meer</b> woorden, of voor alle die nog over zijn.
rule-no-misses = • <b>Eén keer fout raden</b> en de missie is mislukt.
goal-win = { $stars } Win
goal = { $stars } { $score }+ spionnen van de tegenstander over{ $misses ->
        [none] {""}
        [0] , en geen enkele fout
        [one] , en hooguit één fout
       *[other] , en hooguit { $misses } fouten
    }
goal-best = Je record: { $stars }
illegal-number-too-low = { $service ->
        [page] Dat getal is te laag voor deze missie. De regels staan boven het bord.
       *[chat] Dat getal is te laag voor deze missie. Met /board zie je wat er nodig is.
    }
illegal-open-with-zero = Deze missie begint met een aanwijzing voor 0: een woord dat bij geen van je spionnen past, en dan 0.
illegal-open-unlimited = Deze missie begint met een onbeperkte aanwijzing: een woord dat bij je spionnen past, en dan “onbeperkt”.
button-play = ▶ { $title }
button-start-mission = Start de missie
button-map = Kaart
menu-campaign = Dertig missies met de AI

## Coaching, in the first missions

tip-first-guess = 💡 Mijn aanwijzing is een woord en een getal. Het getal zegt hoeveel van onze spionnen bij het woord passen. Kies het woord waar je het zekerst van bent.
tip-go-on = 💡 Een van ons! Mijn aanwijzing past bij meer spionnen, dus raad verder. Voor drie sterren moet je elk woord vinden dat ik bedoel, zonder fout.
tip-all-found = 💡 Dat zijn alle woorden die ik bedoelde, dus beëindig de beurt. Je mag altijd één keer extra raden, maar nu zou dat een gok zijn.
tip-extra-guess = 💡 Zoveel bedoelde ik er met deze aanwijzing, maar er ligt nog een woord van een eerdere. Daar is je ene extra poging voor.
tip-covered = 💡 Na elke beurt bedekt de tegenstander een van zijn spionnen. Wat hij overhoudt, is jouw score. Par is het aantal beurten dat je nodig hebt als je alles vindt wat ik bedoel.
tip-missed = 💡 Raad je fout, dan is de beurt voorbij. Ligt er nog een woord dat ik bedoelde, onthoud die aanwijzing dan voor je extra poging.
tip-first-clue = 💡 Zoek twee van je woorden die iets gemeen hebben. Vat dat samen in één woord dat niet op tafel ligt, en zet er het getal 2 achter.
tip-next-clue = 💡 Leg je aanwijzing eerst naast de andere woorden: ik kies wat het best past. Voor een los woord is een aanwijzing voor 1 prima.
tip-misread = 💡 Ik koos een verkeerd woord, sorry. Ik onthoud je aanwijzing wel, en vind het goede misschien met mijn extra poging.
tip-zero = 💡 Het getal 0 betekent “hier past geen van onze woorden bij”, en je mag onbeperkt raden. { $giving ->
        [yes] Noem wat de andere woorden gemeen hebben.
       *[no] Kijk dus wat de aanwijzing uitsluit: je kunt ze allemaal in deze beurt vinden.
    }
tip-unlimited = 💡 Met “onbeperkt” houd je het aantal voor jezelf, en mag er onbeperkt geraden worden. { $giving ->
        [yes] Noem wat je woorden gemeen hebben, en zet er <b>onbeperkt</b> achter.
       *[no] Raad dus zolang er woorden bij passen.
    }

## Hints and the debrief

hint = 💡 { $text } { $mission ->
        [yes] Met een hint levert deze poging hooguit één ster op.
       *[no] Elke hint kost één punt.
    }
hint-word = Een woord dat ik bedoelde is <b>{ $word }</b>.
hint-pass = Je hebt alle woorden gevonden die ik bedoelde, dus beëindig de beurt.
hint-gamble = Je hebt alles gevonden wat ik bedoelde, maar dit is de laatste beurt, dus waag een gok.
hint-clue = Ik zou <b>{ $clue }</b> zeggen.
hint-not-here = { $service ->
        [page] Hints zijn er bij oefenen en in missies. Na elk spel laat de nabespreking zien wat ik dacht.
       *[chat] Hints zijn er bij oefenen en in missies. Na elk spel laat /debrief zien wat ik dacht.
    }
hint-too-late = Het spel was al verder voor mijn hint klaar was, dus die kost je niets.
debrief-title = <b>De nabespreking</b>
debrief-clue = { dot } <b>{ $clue }</b>, van { $name }
debrief-meant = { $zero ->
        [yes] Ik bedoelde: alles behalve dat.
       *[no] Ik bedoelde { $words }.
    }
debrief-they-meant = 🎯 { $name } bedoelde { $words }.
debrief-read = Mijn volgorde: { $words }.
debrief-unread = Die aanwijzing kon ik niet lezen.
debrief-better = 💡 Ik had <b>{ $clue }</b> geprobeerd, voor { $words }.
debrief-too-soon = De nabespreking verklapt de sleutelkaart, dus die komt pas als het spel is afgelopen.
button-debrief = Nabespreking
menu-hint = Vraag hulp bij oefenen of een missie
menu-debrief = Wat de AI dacht in het laatste spel
menu-pair = Hoe je het doet met een partner
menu-past = Afgelopen spellen en hun herhaling
menu-nudge = Por wie aan zet is
menu-say = Zeg iets tegen de andere spelers
menu-undo = Neem je aanwijzing terug

## Numbered choices, where there are no buttons

choices = { $private ->
        [yes] Stuur een nummer:
       *[no] Of stuur:
    }
choice = { $private ->
        [yes] <b>{ $number }.</b>
       *[no] <b>/{ $number }</b>
    } { $label }
no-such-choice = Kies een nummer van 1 tot en met { $last }.
no-such-menu = Een nummer werkt alleen bij mijn laatste keuzelijst. Met /help zie je wat je kunt doen.

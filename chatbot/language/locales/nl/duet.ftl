## Duet

duet-status = ★ { $agents ->
        [one] nog 1 spion
       *[other] nog { $agents } spionnen
    } · { $turns ->
        [0] geen beurten meer
        [one] <b>laatste beurt</b>
       *[other] nog { $turns } beurten
    }
duet-side = { dot } { $names }
duet-joined = { $name } doet mee aan de kant van { team-name }.
duet-side-empty = { $service ->
        [page] Er zit niemand aan de kant van { team-name }. Iemand kan instappen, of ik val in.
       *[chat] Er zit niemand aan de kant van { team-name }. Iemand kan instappen met /join, of zet mij neer met /addbot.
    }
duet-first-clue = { $names }: wie het eerst een aanwijzing heeft, begint. Stuur die privé naar mij, zoals <b>oceaan 2</b>.
duet-either-side = Beide kanten mogen de eerste aanwijzing geven.
duet-missed = { dot } Omstanders voor { $names }: { $words }
duet-sudden-death = ⚡ <b>Alles of niets:</b> geen aanwijzingen meer, en één fout is verlies.
duet-own-side = Jouw kant: ★ { $agents } · ✖ { $assassins }
turn-line-sudden-death = ⚡ Alles of niets → { $moves }
duet-key-title = { dot } <b>Jouw kant van de sleutelkaart</b> voor { $title }.
duet-label = { $identity ->
        [bystander] Omstanders
        [assassin] Huurmoordenaars
       *[agent] Spionnen
    }
duet-left = { dot } { duet-label } aan de kant van { $names }
duet-with-bot = Duet met 🤖
duet-tip-clue = 💡 Je partner moet jouw groene woorden vinden. Die ziet andere kleuren dan jij, dus blijf weg van alle drie je huurmoordenaars.
duet-tip-guess = 💡 Nu telt alleen de kant van je partner. Wat bij jou een omstander of zelfs een huurmoordenaar is, kan daar een spion zijn.
duet-tip-go-on = 💡 Raad zo vaak je wilt, ook voor eerdere aanwijzingen. Elke beurt telt voor één, hoe die ook eindigt.
duet-tip-missed = 💡 Een omstander geldt alleen voor de kant die hem raadde. Is zo’n woord bij jou groen, dan moet je partner het nog vinden.
picture-turns = { $count ->
        [one] 1 beurt
       *[other] { $count } beurten
    }
picture-your-side = Jouw kant
picture-sudden-death = Alles of niets
ending-why-duet = { $ending ->
        [all-found] { $score ->
            [1] Jullie vonden alle 15 spionnen, in alles of niets.
           *[other] { $spare ->
                [0] Jullie vonden alle 15 spionnen, in de laatste beurt.
                [one] Jullie vonden alle 15 spionnen, met één beurt over.
               *[other] Jullie vonden alle 15 spionnen, met { $spare } beurten over.
            }
        }
        [assassin] Jullie liepen een huurmoordenaar tegen het lijf.
        [missed] In alles of niets is één fout het einde.
        [resigned] Jullie hebben opgegeven.
        [archived] Er is 90 dagen niet gespeeld, dus het spel is gearchiveerd.
       *[stopped] Het spel is gestopt, en dat telt als verlies.
    }
rules-duet =
    <b>Zo speel je Duet</b>
    Twee kanten zoeken samen 15 spionnen, in negen beurten (/settings turns). Elk ziet de eigen kant van de sleutelkaart: negen spionnen, drie huurmoordenaars en 13 omstanders. Drie spionnen staan op beide kanten. Van jouw drie huurmoordenaars is er één aan de andere kant een spion, en één ook daar een huurmoordenaar.

    <b>Een beurt.</b> Een van beide kanten geeft de eerste aanwijzing, daarna wisselen jullie af. Een aanwijzing is één woord en een getal: <b>oceaan 2</b>. De andere kant raadt minstens één keer, en alleen de kant van de gever telt.
    • Een spion: gevonden voor allebei. Ga door zolang je wilt.
    • Een omstander: de beurt is voorbij. De andere kant mag dat woord nog raden.
    • Een huurmoordenaar: jullie verliezen meteen.
    Zijn al jouw spionnen gevonden, dan geeft de andere kant alle aanwijzingen.

    <b>Aanwijzingen.</b> Geen woord dat op tafel ligt, en ook geen vorm, samenstelling of deel ervan. Stuur ze privé: een verboden aanwijzing die de anderen hebben gezien, kost een beurt.

    <b>Alles of niets.</b> Zijn de beurten op, dan raden jullie allebei verder zonder aanwijzingen, en is één fout verlies.

    <b>Punten.</b> Winst is 2 punten, plus één voor elke beurt die over is. In alles of niets is het 1 punt. Verliezen, opgeven of stoppen is 0.
button-rules-of = { $mode ->
        [duet] De regels van Duet
       *[other] De andere spelvormen
    }
usage-rules = Ik ken “{ $word }” niet. Probeer /rules of /rules duet.
button-side = { $team ->
        [red] Rode kant
       *[blue] Blauwe kant
    }
button-solo-duet = Duet: allebei om de beurt
illegal-other-sides-move = De andere kant is aan zet. Ik laat het weten als jij aan de beurt bent.
illegal-yours-to-guess = { $service ->
        [page] Jij moet nu raden, geen aanwijzing geven. Tik op een woord en onthul het.
       *[chat] Jij moet nu raden, geen aanwijzing geven. Stuur één woord van het bord, of /guess met meer woorden. Met /pass eindigt de beurt.
    }
illegal-yours-to-give = Jij moet nu een aanwijzing geven, niet raden. Stuur een woord en een getal, zoals “oceaan 2”.
illegal-already-missed = Jouw kant heeft { $word } al geprobeerd: een omstander. Kies een ander woord.
illegal-sudden-death = { $service ->
        [page] In alles of niets kun je de beurt niet beëindigen. Raad door, of geef op.
       *[chat] In alles of niets kun je de beurt niet beëindigen. Raad door, of geef op met /resign.
    }
illegal-side-empty = { $service ->
        [page] Duet heeft aan elke kant iemand nodig. Wacht op een andere speler, of geef mij de plek.
       *[chat] Duet heeft aan elke kant iemand nodig. Een ander kan meedoen met /join, of zet mij neer met /addbot.
    }
settings-turns = Beurten: een nieuw Duet heeft <b>{ $value } beurten</b>
setting-name-turns = Beurten
button-turns = { $buttons ->
        [yes] { $turns }
       *[no] Duet in { $turns }
    }
setting-turns = Een Duet heeft { $fewest } tot { $most } beurten, zoals /settings turns 10.

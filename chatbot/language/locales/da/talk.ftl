## Table talk

talk-line = 💬 <b>{ $name }:</b> { $text }
reaction = { $reaction ->
        [hello] Hej!
        [clap] Godt spillet!
        [phew] Puha!
        [love] Hvor er det sjovt
       *[later] Snart tilbage
    }
talk-how = Send /say og en linje eller en reaktion. Det vækker ingen.
talk-sent = Sendt videre til { $names }.
talk-the-table = bordet
talk-offer = Skal jeg sende det videre til { $names }?
    “{ $text }”
button-pass-on = Send videre
button-help = Hjælp
button-say = 💬 Snak
talk-not-here = Det er til spil med invitation. I en gruppes spil kan I snakke i gruppen.
talk-not-yet = Spillet er ikke begyndt endnu. I kan snakke og prikke til hinanden, når kortene er lagt.
talk-is-over = Det spil sluttede for over 30 dage siden, og snakken er slettet.
talk-key-holder = Du har set nøglekortet til et spil, der er i gang, så indtil det er slut, giver du kun ledetråde og sender reaktioner.
talk-too-fast = Det var meget snak på én gang. Prøv igen om { $time }.
talk-empty = Der står ikke noget i den linje, som jeg kan sende videre.
page-talk = Snak
page-say = Sig noget
page-no-talk = Der er ikke sagt noget endnu. Snak vækker ingen.

## Nudges

button-nudge-them = 👋 Prik
nudged = ⏰ Det haster ikke, men { $name } glæder sig til dit træk.
nudge-sent = Jeg har prikket venligt til { $names }.
nudge-nobody = Du venter ikke på en anden spiller lige nu.
nudge-again = Der er allerede prikket for dette træk. Jeg sender påmindelserne herfra.
nudge-asleep = { $name } vil gerne have fred lige nu. Jeg sender en påmindelse bagefter.
nudge-unreachable = Jeg kan ikke give { $name } besked. Spillet ligger klar til næste kig.
push-nudge = ⏰ Det haster ikke, men en medspiller glæder sig til dit træk.

## Marks against a word

marked-against = 🚫 Ikke { $word }, siger du.
not-what = Tryk først på et ord og så på 🚫 for at sige “ikke det” til dit hold.
page-not-this = Ikke det
page-doubted-by = “ikke det” fra { $names }

## Taking a clue back

button-undo = ↩ Tag den tilbage
clue-taken-back = ↩ { $name } tog sin ledetråd tilbage.
clue-changed = ✏️ { $name } ændrede ledetråden.
illegal-no-clue-of-yours = Du har ingen ledetråd på bordet at tage tilbage. Et gæt står fast, og det gør en ugyldig ledetråd også.
illegal-clue-in-use = Nogen har markeret, gættet eller protesteret på den ledetråd, så den bliver, som den er.
illegal-clue-was-read = AI-makkeren har læst den ledetråd, så den bliver, som den er.
illegal-taken-back-already = Du kan tage en ledetråd tilbage én gang pr. tur, og det har du gjort.

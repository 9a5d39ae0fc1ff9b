# A refusal says why, and what to do instead.

failed = { $service ->
        [page] Er ging bij mij iets mis, en er is niets veranderd. Probeer het opnieuw.
       *[chat] Er ging bij mij iets mis, en er is niets veranderd. Met /board zie je hoe het spel ervoor staat.
    }
game-unreadable = { $service ->
        [page] Ik kan dat spel niet meer lezen en heb het opzijgezet. Je kunt een nieuw spel beginnen.
       *[chat] Ik kan het spel dat hier liep niet meer lezen en heb het opzijgezet. Met /new begin je een nieuw spel.
    }
record-unreadable = Ik kan iets niet lezen dat ik voor jou of deze chat heb opgeslagen. Het is bewaard, en mijn beheerder kan het herstellen. Tot dan lukt dit niet.

## From the rules

illegal-game-over = { $service ->
        [page] Dat spel is afgelopen.
       *[chat] Dat spel is afgelopen. Met /rematch begin je een nieuw potje.
    }
illegal-not-seated = { $service ->
        [page] Je doet niet mee aan dit spel. Neem eerst een plek.
       *[chat] Je doet niet mee aan dit spel. Schuif aan met /join.
    }
illegal-not-your-turn = { team-name } is aan de beurt. Ik laat het weten als jij mag.
illegal-not-a-spymaster = { $service ->
        [page] Dat mag alleen een spionnenchef.
       *[chat] Dat mag alleen een spionnenchef. Met /help zie je wat jij kunt doen.
    }
illegal-seen-the-key = Je hebt de sleutelkaart gezien, dus raden mag niet meer. In dit spel kun je alleen spionnenchef zijn.
illegal-no-clue-yet = Er is nog geen aanwijzing. Ik laat het weten zodra je kunt raden.
illegal-clue-already-given = Deze beurt heeft al een aanwijzing, en daar wordt nu op geraden.
illegal-number-out-of-range = Het getal van een aanwijzing is 0 tot en met 9, of onbeperkt.
illegal-forbidden-clue = Die aanwijzing botst met { $word }, dat nog op tafel ligt. Kies een andere.
illegal-multiword-clue = { $service ->
        [page] Een aanwijzing is één woord. De groep, of wie jou uitnodigde, kan in de instellingen meer toestaan.
       *[chat] Een aanwijzing is één woord. De groep, of wie jou uitnodigde, kan meer toestaan met /settings multiword on.
    }
illegal-not-on-the-board = { $service ->
        [page] { $word } staat niet op het bord.
       *[chat] { $word } staat niet op het bord. Met /board zie je de woorden.
    }
illegal-already-covered = { $word } is al bedekt. Kies een woord dat nog open ligt.
illegal-guess-first = Raad minstens één keer voordat je de beurt beëindigt.
illegal-cover-first = { $service ->
        [page] Tik eerst op de spion die de tegenstander bedekt.
       *[chat] Kies eerst de spion die de tegenstander bedekt: /cover en een woord.
    }
illegal-free-cover-due = Je mag nog gratis een spion bedekken, en met een aanwijzing geef je dat op. Bedek er eerst een, of zie ervan af.
illegal-no-cover-due = { $service ->
        [page] Er valt nu niets te bedekken.
       *[chat] Er valt nu niets te bedekken. Met /board zie je wie aan zet is.
    }
illegal-cannot-cover = Je moet een { $team ->
        [red] rode
       *[blue] blauwe
    } spion bedekken. { $service ->
        [page] Bekijk je sleutelkaart.
       *[chat] Bekijk je sleutelkaart met /key, en stuur me je keuze liefst privé.
    }
illegal-no-team-to-resign = { $service ->
        [page] Je speelt voor beide teams, dus alleen een spionnenchef kan opgeven. Je kunt wel vertrekken.
       *[chat] Je speelt voor beide teams, dus alleen een spionnenchef kan opgeven. Je kunt wel vertrekken met /leave.
    }
illegal-just-arrived = { $service ->
        [page] Je doet nog maar net mee, dus opgeven is aan je teamgenoten. Je kunt wel vertrekken.
       *[chat] Je doet nog maar net mee, dus opgeven is aan je teamgenoten. Je kunt wel /leave sturen.
    }
illegal-already-seated = { $service ->
        [page] Je doet al mee.
       *[chat] Je doet al mee. Met /leave geef je je plek op.
    }
illegal-seat-taken = { $service ->
        [page] Dat team heeft al een spionnenchef. Je kunt wel meeraden.
       *[chat] Dat team heeft al een spionnenchef. Probeer /join operative.
    }
illegal-sits-out = Iemand anders leidt nu je team en jij hebt de sleutelkaart gezien, dus dit spel kijk je toe. Het volgende doe je weer mee.
illegal-seat-empty = { $service ->
        [page] Er is nu geen { seat }. Iemand moet die plek innemen, of geef hem aan mij.
       *[chat] Er is nu geen { seat }. Met { join-command } kan iemand die plek innemen, en met /addbot doe ik het.
    }
illegal-table-full = Dit spel zit vol. Je kunt meekijken en de volgende keer meedoen.
illegal-two-spymasters = { $service ->
        [page] Co-op heeft maar één spionnenchef, dus een van jullie moet raden. Of wacht op meer spelers.
       *[chat] Co-op heeft maar één spionnenchef, dus een van jullie moet /join operative sturen. Of wacht op meer spelers.
    }
illegal-cannot-change-team = Je speelt voor { team-name }, en tijdens een spel wisselt niemand van team.
illegal-last-operative = Dan heeft je team niemand meer om te raden. Er moet eerst iemand bij komen.
illegal-nobody-to-ask = Er is geen andere spionnenchef om het aan te vragen. Vind je de aanwijzing eerlijk, geef die dan gewoon.
illegal-opponents-only = Alleen de spionnenchef van het andere team kan bezwaar maken tegen een aanwijzing.
illegal-nothing-to-challenge = Bezwaar maken kan alleen zolang het team aan het raden is. Daarna blijft de aanwijzing staan.
illegal-clue-stands = Deze aanwijzing blijft staan: ze is goedgekeurd, er is al bezwaar gemaakt, of wie haar gaf is vertrokken.
illegal-nothing-to-answer = { $service ->
        [page] Niemand wacht op dat antwoord van jou.
       *[chat] Niemand wacht op dat antwoord van jou. Met /board zie je wie aan zet is.
    }
illegal-clue-is-challenged = Er is bezwaar tegen de aanwijzing, dus het raden ligt stil. Ik laat het weten als je verder kunt.
illegal-no-clock-in-coop = { $service ->
        [page] Bij co-op en Duet verlies je niet van de klok, dus er is geen zandloper en overslaan kan niet.
       *[chat] Bij co-op en Duet verlies je niet van de klok, dus er is geen zandloper en overslaan kan niet. /help toont wat wel kan.
    }
illegal-teammates-only = { $service ->
        [page] Alleen een teamgenoot kan die beurt overslaan. Je kunt wel de zandloper omdraaien.
       *[chat] Alleen een teamgenoot kan die beurt overslaan. Je kunt wel de zandloper omdraaien met /timer.
    }
illegal-your-own-move = { $service ->
        [page] Je bent zelf aan zet.
       *[chat] Je bent zelf aan zet. Met /help zie je wat je kunt doen.
    }
illegal-not-overdue = { $service ->
        [page] Dat is te vroeg: je teamgenoot heeft nog geen herinnering gehad. Wacht nog even, of draai de zandloper om als jullie met twee teams spelen.
       *[chat] Dat is te vroeg: je teamgenoot heeft nog geen herinnering gehad. Wacht nog even, of gebruik /timer als jullie met twee teams spelen.
    }
timer-is-running = De zandloper is al omgedraaid en loopt nog { $left }.
nothing-to-snooze = Er wacht geen spel op je, dus er valt niets te snoozen.

## Finding the game

no-game-here = Er loopt hier geen spel. Met /new begin je er een.
no-game-of-yours = Je doet niet mee aan een spel. Met /daily, /campaign of /solo begin je er een met mij. Liever met vrienden? { how-to-start }
group-only = Dat spel is in een groep, dus doe dat daar.
private-only = Dat kan alleen in onze privéchat.
game-is-running = { $service ->
        [page] Daar loopt al een spel. Speel het eerst uit, of stop het.
       *[chat] Er loopt hier al een spel. Bekijk het met /board, of stop het met /stop.
    }
not-begun = { $service ->
        [page] Het spel is nog niet begonnen.
       *[chat] Het spel is nog niet begonnen. Doe mee met /join, en start het met /begin.
    }
already-begun = Het spel is al begonnen. Bekijk het met /board.
join-to-begin = { $service ->
        [page] Neem eerst een plek.
       *[chat] Doe eerst mee met /join.
    }
nothing-to-rematch = Er is hier geen afgelopen spel voor een revanche. Met /new begin je een nieuw spel.
stale-button = Die { $buttons ->
        [yes] knop
       *[no] keuze
    } hoort bij een eerdere beurt of vraag, of bij een vorig spel, en doet niets meer.
stale-move = De beurt was net voorbij, dus je zet telt niet. Met /board zie je hoe het ervoor staat.
edit-too-late = De beurt is voorbij sinds je dat bericht stuurde, dus je wijziging telt niet.
which-game = Voor welk spel is dat? { $buttons ->
        [yes] Tik erop, of antwoord op het bericht van dat spel.
       *[no] Kies er een.
    }
last-game-over = Het spel dat ik je het laatst liet zien, is voor jou voorbij. Kies een ander en stuur het dan opnieuw.
no-such-game = Je hebt geen spel met dat nummer. Met /games zie je ze allemaal.
not-your-button = Die knop is voor het andere team.
anonymous = Zolang je anoniem schrijft, weet ik niet wie je bent. Gebruik de knoppen, dan zie ik het wel.
starter-or-admin = Dat kan alleen degene die dit spel heeft gestart, of een groepsbeheerder.
kick-nobody = Die persoon heeft hier geen plek, dus er is niets veranderd.
kick-whom = Wiens plek? Stuur /kick en een naam, of kies:
kick-bot = In een lobby haal je me eruit met /addbot off. In een spel kan iemand mijn plek overnemen met /join.

## Reading what was typed

too-long = Dat is me te lang: hooguit { $most } tekens.
unknown-command = Dat commando ken ik niet. Met /help zie je welke er zijn.
takes-no-words = Achter { $command } hoort niets, dus ik heb niets gedaan.{ $leave ->
        [yes] {" "}Zonder meer geef je er je eigen plek mee op; met /kick haal je een ander uit het spel.
       *[no] {""}
    }
clue-missing = { $service ->
        [page] Geef een woord en een getal, zoals “oceaan 2”.
       *[chat] Geef een woord en een getal, zoals /clue oceaan 2.
    }
clue-needs-number = Een aanwijzing eindigt op een getal van 0 tot en met 9, of op onbeperkt, zoals “oceaan 2”.
clue-or-talk = Was dat een aanwijzing? Stuur die dan met een cijfer, zoals “oceaan 1”.
clue-too-long = Een aanwijzing heeft hooguit { $most } letters. Kies een kortere.
clue-not-a-word = Een aanwijzing bestaat uit letters of cijfers, met daarna het getal, zoals “oceaan 2”.
word-missing = Welk woord? Zet het achter het commando, zoals /guess appel.
word-unsure = Bedoelde je { $words }? Er is niets veranderd.
usage-new = “{ $word }” ken ik niet. Probeer /new, /new classic, /new coop, /new duet of /new three, met een code als en of de voor de taal van de woorden.
usage-join = “{ $word }” ken ik niet. Probeer /join, /join red of /join blue spymaster.
usage-confirm = “{ $word }” ken ik niet. Stuur alleen het commando, of zet er “yes” achter om te bevestigen.
duration-unreadable = Daar kan ik geen tijdsduur van maken. Probeer 90s, 10m, 1h30m of 1d.
duration-out-of-range = Kies een tijd tussen { $shortest } seconden en { $longest } dagen, zoals 2h.
hours-unreadable = { $service ->
        [page] Die tijden begrijp ik niet. Probeer 23:00-08:00.
       *[chat] Die tijden begrijp ik niet. Probeer /quiet 23:00-08:00 of /quiet off.
    }
away-how-long = Voor hoelang? Probeer /away 3d, /away 5h of /away tot maandag.
day-unreadable = Ik heb een weekdag nodig, of een datum binnen { $most } dagen, zoals { $example }.
setting-unknown = De instelling “{ $word }” bestaat niet. Met /settings zie je ze allemaal.
setting-cover = Kies /settings cover bot of /settings cover spymaster.
setting-on-or-off = Kies on (aan) of off (uit), zoals /settings multiword on.
setting-cover-fixed = Wie er bedekt, ligt tijdens een spel vast. Pas het aan als dit spel is afgelopen.
played-before = Je deed aan dit spel mee voordat ik je vergat, dus nu kijk je toe. Het volgende doe je weer mee.
no-onlooker = Je deed aan dit spel mee voordat ik je vergat, dus de anderen bepalen hoe het eindigt.

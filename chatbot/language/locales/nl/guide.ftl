## Greetings and the rules

how-to-start = { $service ->
        [terminal] /new geeft een code om door te geven. Of typ /in group en dan /new.
       *[other] /new geeft een uitnodiging om door te geven. Of voeg me toe aan een groep en stuur daar /new.
    }
welcome =
    <b>Codenames, in je eigen tempo.</b> Speel met een vriend of in een groep wanneer je tien seconden over hebt: ik houd het spel bij en laat het weten als je aan zet bent. Sleutelkaarten en herinneringen krijg je hier, en hier kun je ook meteen met mij spelen.

    Met vrienden: { how-to-start }
welcome-group =
    <b>Codenames, in jullie eigen tempo.</b> Ik houd het spel bij, hoelang het ook duurt, en tag alleen wie aan zet is. Twee spelers is al genoeg.

    Begin met /new.
rules =
    <b>Zo speel je</b>
    Achter de 25 woorden zitten rode en blauwe spionnen, zeven onschuldige omstanders en één huurmoordenaar. Het team dat begint heeft negen spionnen, het andere acht. Alleen de twee spionnenchefs zien op de sleutelkaart wie waar zit.

    <b>Een beurt.</b> De spionnenchef noemt één woord, en hoeveel woorden erbij horen: <b>oceaan 2</b>. De geheim agenten van dat team raden woord voor woord.
    • Een eigen spion: je mag door, tot het getal plus één.
    • Een omstander of een spion van de tegenstander: de beurt is voorbij.
    • De huurmoordenaar: je verliest meteen.
    Raad minstens één keer; daarna mag je passen. Het team waarvan alle spionnen het eerst bedekt zijn, wint.

    <b>Aanwijzingen.</b> Een aanwijzing is één woord. Zolang een woord open op tafel ligt, mag je het niet gebruiken, en ook geen vorm of deel ervan of samenstelling ermee: ligt REGENBOOG er, dan vallen “regenbogen”, “regen” en “regenjas” af. Woorden die er alleen op lijken mogen wel, en namen ook. Met het getal 0 zeg je “blijf hiervan af”, en met “onbeperkt” houd je het aantal voor jezelf. Bij allebei mag je team zo vaak raden als het wil. De spionnenchef zegt verder niets en vertrekt geen spier.

    <b>Eerlijk spel.</b> Een aanwijzing gaat over betekenis: niet alleen over letters, lengte, plek, klank of rijm, en je gebruikt geen andere taal. Jullie kunnen afspreken dat woorden die hetzelfde klinken wel mogen. Voor meerdere woorden, koppeltekens en afkortingen heb je toestemming van de andere spionnenchef nodig; die vraag je privé met /ask. Hierover oordelen jullie, niet ik: zolang er geraden wordt, kan de andere spionnenchef bezwaar maken met /challenge. Na een ongeldige aanwijzing is de beurt voorbij en mag die spionnenchef een eigen spion bedekken.

    <b>Co-op.</b> Jullie vormen samen één team. Na elke beurt bedekt de tegenstander een van zijn acht spionnen. Vinden jullie eerst de eigen negen, dan is elke spion die hij over heeft een punt waard. Opgeven of stoppen levert 0 punten op.

    <b>Met z’n drieën.</b> Twee rivaliserende spionnenchefs delen één geheim agent, die voor allebei raadt.

    <b>Duet.</b> Twee kanten geven allebei aanwijzingen: zie /rules duet.

    Codenames is een spel van Vlaada Chvátil, uitgegeven door Czech Games Edition. Deze bot is onofficieel.

## A person's games

games-title = <b>Je spellen</b>
games-row = { $number }. { $title }: { $state ->
        [lobby] nog niet begonnen
        [yours] <b>jij bent aan zet</b>
       *[theirs] wacht op anderen
    }
games-how = { $buttons ->
        [yes] Tik op een spel om het te bekijken. Je zetten gaan naar het laatst getoonde spel.
       *[no] Bekijk een spel met /games en het nummer. Je zetten gaan naar het laatst getoonde spel.
    }
also-waiting = Ook hier ben je aan zet:

## Rest

zone = Je tijdzone is <b>{ $zone }</b>. Daar is het nu { $time }.
quiet = { $certain ->
        [yes] Ik laat
       *[no] In groepen met een tijdzone laat ik
    } je van <b>{ $start }</b> tot <b>{ $end }</b> met rust. Pas dat aan met /quiet 22:00-07:00 of /quiet off.
quiet-off = Je hebt geen stille uren. Zo stel je ze in: /quiet 23:00-08:00.
quiet-weekends = { $on ->
        [yes] Ook op <b>zaterdag en zondag</b> laat ik je met rust. /quiet weekends off zet dat uit.
       *[no] /quiet weekends houdt je weekenden vrij.
    }
away = Je bent <b>{ $time }</b> afwezig, en zolang laat ik je met rust. Je team mag zonder jou verder. Eerder terug? Stuur /away off.
away-off = Welkom terug! Ik laat het weten als je aan zet bent.

## The command menu

menu-new = Begin een spel
menu-join = Doe mee
menu-begin = Leg de woorden op tafel
menu-board = Bekijk het bord
menu-history = Alle aanwijzingen en pogingen tot nu toe
menu-pass = Beëindig de beurt
menu-key = Ontvang privé je sleutelkaart
menu-leave = Verlaat het spel
menu-rematch = Nog een potje, met nieuwe spionnenchefs
menu-resign = Geef op namens je team
menu-stop = Stop het spel
menu-settings = Herinneringen en huisregels
menu-rules = De spelregels
menu-help = Wat je nu kunt doen
menu-challenge = Maak bezwaar tegen hun aanwijzing
menu-timer = Draai de zandloper om
menu-skip = Sla jullie beurt over als die te lang duurt
menu-takeover = Vervang een trage of vertrokken spionnenchef
menu-timezone = Stel je tijdzone in
menu-quiet = Stel je stille uren in
menu-away = Even niet storen
menu-games = Je spellen

## The terminal

terminal-hello = Met /as NAAM wissel je van speler, met /in group en /in private van chat, en met /quit sluit je af. Spellen blijven bewaard.
terminal-group = groep
terminal-private = privé
terminal-title = Spelletjesavond
terminal-player = Speler
terminal-now = Je speelt als { $name }, in { $private ->
        [yes] je privéchat met de bot
       *[no] de groep
    }.
terminal-unread = { $name } heeft een privébericht. Lees het met /as { $name }.
terminal-saved = Opgeslagen als { $path }
terminal-usage-as = Geef een naam op, zoals /as Sanne.
terminal-usage-in = Kies /in group of /in private.
welcome-language = 🌐 Welke taal zal ik hier spreken? Kies er een, of ga door in het Nederlands.
welcome-deck = Ik spreek nog geen { $language }, maar ik heb er wel kaarten in. { $service ->
        [page] Kies ze bij een nieuw spel met vrienden.
       *[chat] Met /words deck { $code } kies je ze.
    }

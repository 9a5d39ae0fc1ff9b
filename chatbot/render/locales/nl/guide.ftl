## Help

how-to-start = { $service ->
        [terminal] Typ /in group en dan /new.
       *[other] Voeg me toe aan een groep en stuur daar /new.
    }
welcome =
    <b>Codenames, in je eigen tempo.</b> Speel in een groep wanneer je tien seconden over hebt: ik houd het spel bij en laat het weten als je aan zet bent. Sleutelkaarten en herinneringen krijg je hier, en hier kun je ook meteen met mij spelen.

    Met vrienden: { how-to-start }
welcome-group =
    <b>Codenames, in jullie eigen tempo.</b> Ik houd het spel bij, hoelang het ook duurt, en tag alleen wie aan zet is. Twee spelers is al genoeg.

    Begin met /new.
help-no-game = <b>Er loopt hier geen spel.</b> Met /new begin je er een.
help-no-game-private = <b>Je doet niet mee aan een spel.</b> Met /daily, /campaign of /solo begin je er een met mij. Liever met vrienden? { how-to-start }
help-lobby = { $seated ->
        [yes] <b>Je doet mee.</b> Is iedereen er? Met /begin komen de woorden op tafel.
       *[no] <b>Er begint zo een spel.</b> Doe mee met /join.
    }
help-over = <b>Het spel is afgelopen.</b> Met /rematch spelen jullie opnieuw, en schuift de rol van hoofd door.
help-watching = <b>Je kijkt mee.</b> Met /join word je geheim agent.
help-waiting = <b>Je hoeft nu niets te doen.</b> Ik laat het weten als je aan zet bent.
help-other-game = <b>Er wacht een spel op je.</b> Met /games zie je welk.
help-await-clue = <b>Jij bent aan zet: geef een aanwijzing.</b> Stuur me privé één woord en een getal, zoals <b>oceaan 2</b>.
help-await-guess = <b>Jij bent aan zet: raden maar.</b> Met /guess en een woord onthul je het, met /mark en een woord ziet je team je voorkeur, en met /pass eindigt de beurt.
help-await-cover = <b>Jij bent aan zet: bedek een spion van de tegenstander.</b> Stuur me /cover en een woord.
help-await-approval = <b>Jij bent aan zet: beoordeel een aanwijzing.</b> Bekijk die met /key. Kies dan /allow of /refuse.
help-await-challenge = <b>Jij bent aan zet: er is bezwaar tegen je aanwijzing.</b> Geef toe met /concede of houd vol met /insist.
help-await-penalty = <b>Jij bent aan zet: je mag een eigen spion bedekken.</b> Stuur me /cover en een woord, of alleen /cover als je niet wilt.
help-commands =
    <b>Beginnen:</b> /new, /join, /addbot, /leave, /begin, /rematch
    <b>Spelen:</b> /clue, /guess, /mark, /pass, /cover
    <b>Bekijken:</b> /board, /key, /history, /games, /debrief
    <b>Alleen:</b> /daily, /campaign, /solo, /hint
    <b>Ranglijsten:</b> /leaderboard, /stats, /public
    <b>Twijfel en bezwaar:</b> /ask, /challenge, /concede, /insist, /allow, /refuse
    <b>Vastgelopen:</b> /timer, /skip, /takeover
    <b>Rust:</b> /timezone, /quiet, /away, /snooze
    <b>Stoppen:</b> /resign, /stop
    <b>Meer:</b> /rules, /settings, /language, /words, /privacy
rules =
    <b>Zo speel je</b>
    Achter de 25 woorden zitten rode en blauwe spionnen, zeven onschuldige omstanders en één huurmoordenaar. Het team dat begint heeft negen spionnen, het andere acht. Alleen de hoofden van de twee geheime diensten zien op de sleutelkaart wie waar zit.

    <b>Een beurt.</b> Het hoofd noemt één woord, en hoeveel woorden erbij horen: <b>oceaan 2</b>. De geheim agenten van dat team raden woord voor woord.
    • Een eigen spion: je mag door, tot het getal plus één.
    • Een omstander of een spion van de tegenstander: de beurt is voorbij.
    • De huurmoordenaar: je verliest meteen.
    Raad minstens één keer; daarna mag je passen. Het team waarvan alle spionnen het eerst bedekt zijn, wint.

    <b>Aanwijzingen.</b> Een aanwijzing is één woord. Zolang een woord open op tafel ligt, mag je het niet gebruiken, en ook geen vorm of deel ervan of samenstelling ermee: ligt REGENBOOG er, dan vallen “regenbogen”, “regen” en “regenjas” af. Woorden die er alleen op lijken mogen wel, en namen ook. Met het getal 0 zeg je “blijf hiervan af”, en met “onbeperkt” houd je het aantal voor jezelf. Bij allebei mag je team zo vaak raden als het wil. Het hoofd zegt verder niets en vertrekt geen spier.

    <b>Eerlijk spel.</b> Een aanwijzing gaat over betekenis: niet alleen over letters, lengte, plek, klank of rijm, en je gebruikt geen andere taal. Jullie kunnen afspreken dat woorden die hetzelfde klinken wel mogen. Voor meerdere woorden, koppeltekens en afkortingen heb je toestemming van het andere hoofd nodig; die vraag je privé met /ask. Hierover oordelen jullie, niet ik: zolang er geraden wordt, kan het andere hoofd bezwaar maken met /challenge. Na een ongeldige aanwijzing is de beurt voorbij en mag dat hoofd een eigen spion bedekken.

    <b>Co-op.</b> Jullie vormen samen één team. Na elke beurt bedekt de tegenstander een van zijn acht spionnen. Vinden jullie eerst de eigen negen, dan is elke spion die hij over heeft een punt waard. Opgeven of stoppen levert 0 punten op.

    <b>Met z’n drieën.</b> Twee rivaliserende hoofden delen één geheim agent, die voor allebei raadt.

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

## Settings

settings-title = <b>Instellingen</b>
settings-remind = remind: de eerste herinnering komt na <b>{ $value }</b>
settings-timer = timer: de zandloper loopt <b>{ $value }</b>
settings-timezone = timezone: { $unset ->
        [yes] de groep heeft <b>geen tijdzone</b>
       *[no] stil van 23:00 tot 08:00 in <b>{ $value }</b>, voor wie zelf niets instelt
    }
settings-cover = cover: bij co-op kiest <b>{ $value ->
        [bot] de bot
       *[spymaster] het hoofd
    }</b> het woord van de tegenstander
settings-multiword = multiword: aanwijzingen van meerdere woorden staan <b>{ $value ->
        [yes] aan
       *[no] uit
    }</b>
settings-how = Zo pas je iets aan: /settings remind 30m, /settings timezone Amsterdam, /settings cover spymaster, /settings multiword on, /settings digest on.
settings-changed = Opgeslagen. { $setting }.

## Rest

zone = Je tijdzone is <b>{ $zone }</b>. Daar is het nu { $time }.
zone-unset = Je hebt geen eigen tijdzone, dus ik gebruik die van de groep, of anders UTC. Zo stel je er een in: /timezone Amsterdam.
quiet = { $certain ->
        [yes] Ik laat
       *[no] In groepen met een tijdzone laat ik
    } je van <b>{ $start }</b> tot <b>{ $end }</b> met rust. Pas dat aan met /quiet 22:00-07:00 of /quiet off.
quiet-off = Je hebt geen stille uren. Zo stel je ze in: /quiet 23:00-08:00.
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
menu-rematch = Nog een potje, met nieuwe hoofden
menu-resign = Geef op namens je team
menu-stop = Stop het spel
menu-settings = Herinneringen en huisregels
menu-rules = De spelregels
menu-help = Wat je nu kunt doen
menu-challenge = Maak bezwaar tegen hun aanwijzing
menu-timer = Draai de zandloper om
menu-skip = Sla jullie beurt over als die te lang duurt
menu-takeover = Vervang een traag of vertrokken hoofd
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
terminal-usage-as = Geef een naam op, zoals /as Sanne.
terminal-usage-in = Kies /in group of /in private.

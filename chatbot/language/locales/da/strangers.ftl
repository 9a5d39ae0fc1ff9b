## Finding a stranger, blocking, reporting and bans

find-waiting = 🔎 Jeg leder efter en makker til <b>{ $mode }</b> ({ $language }). Spillet begynder, så snart nogen vil det samme. Jeg leder i et døgn.
find-delayed = Du har forladt flere spil med fremmede, så søgningen begynder om { $time }. Ventetiden falder, når du spiller færdig.
find-as = Makkeren ser navnet <b>{ $name }</b>, og intet andet om dig.{ $service ->
        [page] {""}
       *[chat] {" "}/find som NAVN ændrer det.
    }
find-count = Andre, der venter på dette sprog: { $coop } til co-op, { $duet } til Duet.
find-met = 🤝 Jeg har fundet en makker til dig: <b>{ $name }</b>.{ $strangers ->
        [yes] {" "}I kan kun bruge reaktioner, indtil I begge sender /talk on. /block og /report er der, hvis du får brug for dem.
       *[no] {""}
    }
find-withdrawn = { $was ->
        [yes] Jeg leder ikke længere.
       *[no] Du ventede ikke på nogen. /find leder efter en makker.
    }
find-lapsed = Ingen ville spille det inden for et døgn, så jeg leder ikke længere.
find-too-many = Du har { $most } spil med fremmede i gang. Spil et af dem færdigt først.
find-other-name = { $why } Sådan vælger du det navn, fremmede ser: /find som Robin
usage-find = Jeg kender ikke “{ $word }”. Prøv /find, /find coop eller /find duet, med et sprog som da. /find off stopper søgningen.
button-ai-meanwhile = Spil med AI’en imens
button-stop-waiting = Stop søgningen
button-wait-again = Led et døgn mere
push-found = Jeg har fundet en makker til dig.
name-obscene = Fremmede ville se det navn, og det kan støde nogen.
name-poses = Det navn kan forveksles med værten eller botten.
name-taken = Det navn er optaget eller ligner et, der er.
not-for-strangers = Det sender jeg ikke videre mellem fremmede, for det kan støde nogen. Vælg andre ord.
talk-strangers = Mellem fremmede er der kun reaktioner, indtil begge slår snak til.{ $service ->
        [page] {""}
       *[chat] {" "}Det gør du med /talk on.
    }
talk-no-stranger = Det er til et spil med en fremmed. Her er snak allerede slået til.
talk-turned = { $on ->
        [yes] Du har slået snak til. Det virker, når I begge har gjort det, og /talk off stopper det.
       *[no] Snak er slået fra, og kun reaktioner kommer igennem.
    }
talk-turned-on = 💬 <b>{ $name }</b> har slået snak til.{ $service ->
        [page] {""}
       *[chat] {" "}Det virker, hvis du også gør det: /talk on
    }
usage-talk = Jeg kender ikke “{ $word }”. Prøv /talk on eller /talk off. /say sender en linje.
blocked = Du har blokeret { $name }, som ikke får det at vide. Ingen invitation, snak eller søgning fører jer sammen igen.{ $left ->
        [yes] {" "}Du har forladt jeres spil.
       *[no] {""}
    }
unblocked = { $name } er ikke længere blokeret.
reported = Jeg har anmeldt { $name } til værten, med ledetråde og snak fra jeres seneste spil. Vedkommende får det ikke at vide.{ $blocked ->
        [yes] {""}
       *[no] {" "}Du kan også blokere vedkommende.
    }
whom = { $verb ->
        [block] Hvem skal jeg blokere?
        [unblock] Hvem skal ikke længere være blokeret?
       *[report] Hvem skal jeg anmelde?
    }
whom-nobody = { $verb ->
        [unblock] Du har ikke blokeret nogen.
       *[other] Det er til nogen, du har spillet med, og der er ingen endnu.
    }
button-defence = { $verb ->
        [block] Blokér
        [unblock] Fjern blokering
       *[report] Anmeld
    }
not-a-partner = Vedkommende har slettet sig selv eller har ikke spillet med dig.
not-blocked = Vedkommende er ikke blokeret.
block-too-many = Du kan blokere { $most } personer. Fjern en blokering først.
report-too-often = Du kan anmelde { $most } gange om dagen. Du kan altid blokere.
invite-declined-today = { $name } har ikke sagt ja til din seneste invitation. Du kan spørge igen efter et døgn.
banned = Værten har udelukket dig fra at spille her. { $service ->
        [page] Du kan stadig hente eller slette dine data.
       *[chat] /mydata og /forgetme virker stadig.
    }
topic-strangers = Fremmede
about-find = /find – spil med en fremmed
about-talk = /talk on – mere end reaktioner, hvis begge vil
about-block = /block – hør aldrig fra en makker igen
about-unblock = /unblock – fortryd det
about-report = /report – anmeld en makker til værten
menu-find = Spil med en fremmed
menu-block = Blokér en makker
menu-report = Anmeld en makker til værten
page-find = Find en makker
page-find-link = { $waiting ->
        [yes] 🔎 Leder efter en makker…
       *[no] Ingen ledige venner? Find en makker{ $count ->
            [0] {""}
           *[other] {" "}({ $count } venter)
        }
    }
page-about-find = Spil med en fremmed, der vil det samme spil. Makkeren ser navnet nedenfor og intet andet om dig.
page-turn-talk = { $on ->
        [yes] Slå snak fra
       *[no] Slå snak til
    }
page-partners = Blokér eller anmeld
page-about-partners = Dine seneste makkere og alle, du har blokeret. Ingen får at vide, hvad du gør her.
page-no-partners = Du har ikke spillet med nogen endnu.
page-confirm-defence = { $verb ->
        [block] Blokér { $name }? Du forlader jeres spil med invitation.
       *[report] Anmeld { $name }? Værten får ledetråde og snak fra jeres seneste spil.
    }

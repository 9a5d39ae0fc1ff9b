## Practice

practice-title = Træning som { $role ->
        [spymaster] spionmester
       *[operative] spion
    }{ $level ->
        [none] {""}
       *[other] , { level-name }
    }
match-title = Kamp mod AI’en, som { $role ->
        [spymaster] spionmester
       *[operative] spion
    }
level-name = { $level ->
        [easy] let
        [normal] normal
        [hard] svær
       *[random] tilfældigt bord
    }
solo-which = <b>Træning.</b> Du og jeg er et hold. Find vores ni agenter, før modstanderen har dækket sine otte, og få et point for hver, modstanderen har tilbage. Hvilken plads tager du?
solo-resumed = { $service ->
        [page] Det her spil er du allerede i gang med. Giver du op, tæller det som et nederlag.
       *[chat] Det her spil er du allerede i gang med. Med /resign giver du op, og det tæller som et nederlag.
    }
solo-in-the-way = Du har stadig et spil i gang: { $title }. Spil det færdigt først, eller giv op, hvilket tæller som et nederlag.
setting-of-groups = Den indstilling hører til en gruppe. /settings viser dem, der virker her.
key-yours = { $label } (dine)
play-in-private = Det er et spil for én. Send mig { $command } privat.
not-in-solo = { $service ->
        [page] I et solospil er der ingen andre at vente på. Det bliver liggende, til du er tilbage eller giver op.
       *[chat] I et solospil er der ingen andre at vente på. Det bliver liggende, til du er tilbage, og med /resign giver du op.
    }
usage-solo = Jeg kender ikke “{ $word }”. Prøv /solo duet, /solo classic, /solo spymaster eller /solo operative. Niveauerne er easy, normal, hard og random, og en kode som da eller en vælger ordene.
par-now = ⛳ tur { $turn }, par { $par }
par = ⛳ Par var { $par }.
par-result = ⛳ Færdig i tur { $turns }: { $over ->
        [0] { $under ->
            [0] <b>par</b> var { $par }, og det klarede du.
           *[other] <b>{ $under } under par</b>, som var { $par }!
        }
       *[other] <b>{ $over } over par</b>, som var { $par }.
    }
no-levels-here = Niveauer hører til /solo operative og /solo spymaster. /solo duet og /solo classic giver et tilfældigt bord.
button-solo = { $role ->
        [spymaster] Jeg giver ledetråde
       *[operative] Jeg gætter
    }
button-solo-match = Kamp mod et AI-hold
button-level = { $level ->
        [easy] Let
        [normal] Normal
        [hard] Svær
       *[random] Tilfældig
    }
button-practice = Træning
button-learn = Lær ved at spille
button-in-private = Spil privat
button-carry-on = Spil videre
button-give-up = Giv op, og start nyt
button-again = Spil igen
menu-solo = Træn med AI-makkeren

## The daily board

daily-title = { $role ->
        [spymaster] Dagens spionmester
       *[other] Dagens spil
    }, { $day }
daily-unranked = tæller ikke
daily-done = Du har spillet dagens spil. Det næste kommer om { $time }. Her er dit resultat, lige til at sende videre:
daily-done-earlier = Det spil har du spillet. Her er dit resultat, lige til at sende videre:
daily-once = { $service ->
        [page] Du har kun ét forsøg i dagens spil. Et træningsspil, hvor du gætter, ligner det.
       *[chat] Du har kun ét forsøg i dagens spil. /solo operative giver dig et, der ligner.
    }
daily-one-word = I Dagens spionmester er en ledetråd ét ord eller ét kendt navn. Det dér læser jeg som to.
daily-ahead = Den dag er ikke kommet endnu. Du kan spille dagens spil og dem fra de seneste { $most } dage.
daily-long-ago = Det er for længe siden. Du kan spille spillene fra de seneste { $most } dage.
daily-field = 👥 Indtil nu { $count ->
        [one] én anden spiller
       *[other] { $count } andre spillere
    }: { $won } vandt, og snittet er { NUMBER($mean, minimumFractionDigits: 1) }.{ $beaten ->
        [0] {""}
       *[other] {" "}Du klarede dig bedre end { $beaten } af dem.
    }
daily-first = { $service ->
        [page] Du er den første, der er færdig i dag. Kom tilbage senere, og se, hvordan det gik de andre.
       *[chat] Du er den første, der er færdig i dag. /daily{ $role ->
            [spymaster] {" "}spymaster
           *[other] {""}
        } viser senere, hvordan det gik de andre.
    }
daily-share = 🕵️ { $role ->
        [spymaster] Dagens Codenames som spionmester
       *[other] Dagens Codenames
    }, { $day } ({ $language }){ $ranked ->
        [yes] {""}
       *[no] , spillet senere
    }
daily-share-score = { $score ->
        [0] Tabt
       *[other] { $score } point
    } efter { $turns } { $turns ->
        [one] tur
       *[other] ture
    }{ $par ->
        [none] {""}
       *[other] {" "}(par { $par })
    }{ $streak ->
        [0] {""}
       *[other] {" "}· 🔥 { $streak }
    }
daily-friend = <b>{ $name }</b> · { $score }
daily-friend-clue = { $clue } { $circles } { $words }
daily-no-friends = Ingen fra dine grupper eller spil er færdige med dette bord endnu. Deres ledetråde vises her.
daily-nudge = 🕵️ Dagens spil venter.
daily-nudge-on = Jeg prikker til dig hver dag ved denne tid, medmindre du allerede har spillet. /daily off slår det fra.
daily-nudge-off = Jeg prikker ikke til dig mere. /daily on slår det til igen.
usage-daily = Jeg kender ikke “{ $word }”. Prøv /daily, /daily spymaster, /daily i går eller en dato som { $example }. Med en kode som da eller en vælger du ordene. /daily on giver en daglig påmindelse.
button-daily = Dagens spil
button-spymaster-daily = Dagens spionmester
button-friends-clues = Vennernes ledetråde
button-nudge = Påmind mig dagligt
button-no-nudge = Stop påmindelser
menu-daily = Dagens spil, ens for alle

## The campaign

campaign-title = <b>{ campaign-name }</b> · ★ { $stars } af { $most }
campaign-how = { $buttons ->
        [yes] Tryk på et nummer for at vælge en anden mission.
       *[no] Vælg en anden mission ved at sende dens nummer, fx /campaign 2.
    } Spiller du igen, får du nye ord, og dit bedste resultat bliver stående.
mission = <b>Mission { $number }: { $title }</b>
a-mission = <b>En mission</b>
mission-role = { $role ->
        [spymaster] • Du giver ledetrådene, og jeg gætter.
       *[operative] • Jeg giver ledetrådene, og du gætter.
    }
mission-turn = Tur <b>{ $turn } af { $most }</b>
mission-stars = <b>{ $stars }</b>{ $hinted ->
        [yes] {" "}(med et hint)
       *[no] {""}
    }
mission-locked = { $service ->
        [page] Den mission hører til “{ $title }”, som åbner ved { $needed } stjerner. Du har { $have }. Du kan få flere i de åbne missioner.
       *[chat] Den mission hører til “{ $title }”, som åbner ved { $needed } stjerner. Du har { $have }. /campaign viser, hvor du kan få flere.
    }
no-such-mission = { $service ->
        [page] Missionerne går fra 1 til { $last }.
       *[chat] Missionerne går fra 1 til { $last }. /campaign viser, hvilke der er åbne, og hvad der åbner resten.
    }
usage-campaign = Jeg kender ikke “{ $word }”. Prøv /campaign for at se kortet eller /campaign 3 for en mission. Stjerner åbner de senere missioner.
chapter-opened = 🔓 Et nyt kapitel er åbnet: <b>{ $title }</b>
map-lock = Åbner ved ★ { $stars }
rule-cards = • { $ours } agenter at finde, mod { $theirs }. { $assassins ->
        [0] Ingen lejemorder.
        [one] Én lejemorder.
       *[other] <b>{ $assassins } lejemordere.</b>
    }
rule-match = • En rigtig kamp: Et rivaliserende hold får også sine ture.
rule-puzzle = • Mine ledetråde bliver drilske: tænk på talemåder, sammensatte ord og dobbelte betydninger.
rule-turns = • Du har <b>{ $count } ture</b>.
rule-score = • Vind, mens modstanderen har <b>{ $count } eller flere</b> agenter tilbage.
rule-covers = • Modstanderen dækker <b>{ $count } agenter</b> pr. tur.
rule-number = • Hver ledetråd skal gælde <b>{ $count } eller flere</b> ord, eller alle dem, der er tilbage.
rule-no-misses = • <b>Ét forkert gæt</b>, og missionen er tabt.
goal-win = { $stars } Vind
goal = { $stars } { $score }+ af modstanderens agenter tilbage{ $misses ->
        [none] {""}
        [0] {" "}og ingen forkerte gæt
        [one] {" "}og højst ét forkert gæt
       *[other] {" "}og højst { $misses } forkerte gæt
    }
goal-best = Din rekord: { $stars }
illegal-number-too-low = { $service ->
        [page] Det tal er for lavt til denne mission. Reglerne står over bordet.
       *[chat] Det tal er for lavt til denne mission. /board viser, hvad den kræver.
    }
illegal-open-with-zero = Denne mission begynder med en ledetråd med 0: et ord, der ikke passer på nogen af dine agenter, og så 0.
illegal-open-unlimited = Denne mission begynder med en ledetråd uden antal: et ord, der passer på dine agenter, og så “uendeligt”.
button-play = ▶ { $title }
button-start-mission = Start missionen
button-map = Kort
menu-campaign = Tredive missioner med AI-makkeren

## Coaching, in the first missions

tip-first-guess = 💡 Min ledetråd er et ord og et tal. Tallet siger, hvor mange af vores agenter der passer til ordet. Vælg den, du er mest sikker på.
tip-go-on = 💡 En af vores! Min ledetråd passer på flere, så gæt videre. Tre stjerner kræver alle de ord, jeg tænker på, og ingen forkerte.
tip-all-found = 💡 Det var alle de ord, jeg tænkte på, så afslut turen. Du må altid gætte én gang til, men nu ville det være et skud i tågen.
tip-extra-guess = 💡 Flere tænkte jeg ikke på med denne ledetråd, men der ligger stadig et ord fra en tidligere. Det er det, dit ene ekstra gæt er til.
tip-covered = 💡 Efter hver tur dækker modstanderen en af sine agenter, og dem, der er tilbage til sidst, er dine point. Par er det antal ture, det tager, hvis du finder alt, hvad jeg tænker på.
tip-missed = 💡 Et forkert gæt afslutter turen. Ligger der stadig et ord, jeg tænkte på, så husk ledetråden til dit ekstra gæt.
tip-first-clue = 💡 Find to af dine ord, der har noget tilfælles. Sig det med ét ord, der ikke ligger på bordet, og tilføj tallet 2.
tip-next-clue = 💡 Hold ledetråden op mod de andre ord, før du sender den: Jeg vælger det, der passer bedst. Tallet 1 er helt fint til et ord, der står alene.
tip-misread = 💡 Jeg tog et forkert ord, beklager. Men jeg husker din ledetråd og finder måske det rigtige med mit ekstra gæt.
tip-zero = 💡 Tallet 0 betyder “ingen af vores passer til det”, og der er ingen grænse for gæt. { $giving ->
        [yes] Nævn det, de andre ord har til fælles.
       *[no] Så se på, hvad ledetråden udelukker: Du kan finde dem alle i denne tur.
    }
tip-unlimited = 💡 Med “uendeligt” holder du antallet for dig selv, og der er ingen grænse for gæt. { $giving ->
        [yes] Nævn det, dine ord har til fælles, og skriv <b>uendeligt</b> efter.
       *[no] Så gæt, så længe ordene passer.
    }

## Hints and the debrief

hint = 💡 { $text } { $mission ->
        [yes] Med et hint giver dette forsøg højst én stjerne.
       *[no] Hvert hint koster ét point.
    }
hint-word = Et af de ord, jeg tænkte på, er <b>{ $word }</b>.
hint-pass = Du har fundet alle de ord, jeg tænkte på, så afslut turen.
hint-gamble = Du har fundet alle de ord, jeg mente, men det er sidste tur, så tag chancen.
hint-clue = Jeg ville sige <b>{ $clue }</b>.
hint-not-here = { $service ->
        [page] Hints findes i træning og missioner. Efter ethvert spil viser debriefingen, hvad jeg tænkte.
       *[chat] Hints findes i træning og missioner. Efter ethvert spil viser /debrief, hvad jeg tænkte.
    }
hint-too-late = Spillet gik videre, før mit hint var klar, så det koster dig intet.
debrief-title = <b>Debriefingen</b>
debrief-clue = { dot } <b>{ $clue }</b>, fra { $name }
debrief-meant = { $zero ->
        [yes] Jeg mente: alt andet end det.
       *[no] Jeg tænkte på { $words }.
    }
debrief-they-meant = 🎯 { $name } mente { $words }.
debrief-read = Min rækkefølge: { $words }.
debrief-unread = Den ledetråd kunne jeg ikke læse.
debrief-better = 💡 Jeg ville have prøvet <b>{ $clue }</b> til { $words }.
debrief-too-soon = Debriefingen afslører nøglekortet, så den må vente, til spillet er slut.
button-debrief = Debriefing
menu-hint = Få hjælp i træning eller en mission
menu-debrief = Det tænkte AI-makkeren i sidste spil
menu-pair = Din statistik med en makker
menu-past = Gense afsluttede spil
menu-nudge = Prik til den, der har turen
menu-say = Sig noget til de andre spillere
menu-undo = Tag din ledetråd tilbage

## Numbered choices, where there are no buttons

choices = { $private ->
        [yes] Send et tal:
       *[no] Eller send:
    }
choice = { $private ->
        [yes] <b>{ $number }.</b>
       *[no] <b>/{ $number }</b>
    } { $label }
no-such-choice = Vælg et tal fra 1 til { $last }.
no-such-menu = Et tal virker kun til min seneste liste med valg. /help viser, hvad du kan gøre.

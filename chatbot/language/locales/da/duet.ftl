## Duet

duet-status = ★ { $agents ->
        [one] 1 agent tilbage
       *[other] { $agents } agenter tilbage
    } · { $turns ->
        [0] ingen ture tilbage
        [one] <b>sidste tur</b>
       *[other] { $turns } ture tilbage
    }
duet-side = { dot } { $names }
duet-joined = { $name } er med på { team-name }s side.
duet-side-empty = { $service ->
        [page] Der er ingen på { team-name }s side. Nogen kan tage pladsen, eller jeg kan vikariere.
       *[chat] Der er ingen på { team-name }s side. Nogen kan tage pladsen med /join, eller sæt mig på med /addbot.
    }
duet-first-clue = { $names }: den, der først har en ledetråd, begynder. Send den til mig privat, fx <b>hav 2</b>.
duet-either-side = Begge sider må give den første ledetråd.
duet-missed = { dot } Forbipasserende for { $names }: { $words }
duet-sudden-death = ⚡ <b>Alt eller intet:</b> ikke flere ledetråde, og ét forkert gæt taber spillet.
duet-own-side = Din side: ★ { $agents } · ✖ { $assassins }
turn-line-sudden-death = ⚡ Alt eller intet → { $moves }
duet-key-title = { dot } <b>Din side af nøglekortet</b> til { $title }.
duet-label = { $identity ->
        [bystander] Forbipasserende
        [assassin] Lejemordere
       *[agent] Agenter
    }
duet-left = { dot } { duet-label } hos { $names }
duet-with-bot = Duet med 🤖
duet-tip-clue = 💡 Din makker skal finde dine grønne ord. Makkeren ser andre farver end dig, så hold dig fra alle dine tre lejemordere.
duet-tip-guess = 💡 Nu tæller kun din makkers side. Et ord, der er forbipasserende eller endda lejemorder hos dig, kan være en agent dér.
duet-tip-go-on = 💡 Gæt så tit du vil, også på tidligere ledetråde. En tur koster én, uanset hvordan den ender.
duet-tip-missed = 💡 En forbipasserende gælder kun for den side, der gættede ordet. Er sådan et ord grønt hos dig, skal din makker stadig finde det.
picture-turns = { $count ->
        [one] 1 tur
       *[other] { $count } ture
    }
picture-your-side = Din side
picture-sudden-death = Alt eller intet
ending-why-duet = { $ending ->
        [all-found] { $score ->
            [1] I fandt alle 15 agenter i alt eller intet.
           *[other] { $spare ->
                [0] I fandt alle 15 agenter i sidste tur.
                [one] I fandt alle 15 agenter med én tur tilovers.
               *[other] I fandt alle 15 agenter med { $spare } ture tilovers.
            }
        }
        [assassin] I mødte en lejemorder.
        [missed] I alt eller intet er ét forkert gæt nok.
        [resigned] I gav op.
        [archived] Ingen har spillet i 90 dage, så spillet er arkiveret.
       *[stopped] Spillet blev stoppet, og det tæller som et nederlag.
    }
rules-duet =
    <b>Sådan spiller I Duet</b>
    To sider finder sammen 15 agenter på ni ture (/settings turns). Hver ser sin egen side af nøglekortet: ni agenter, tre lejemordere og 13 forbipasserende. Tre agenter står på begge sider. Af dine tre lejemordere er én agent på den anden side, og én er også lejemorder dér.

    <b>En tur.</b> En af siderne giver den første ledetråd, og derefter skiftes I. En ledetråd er ét ord og et tal: <b>hav 2</b>. Den anden side gætter mindst én gang, og kun giverens side tæller.
    • En agent: fundet for begge. Fortsæt, så længe du vil.
    • En forbipasserende: turen slutter. Den anden side må stadig gætte ordet.
    • En lejemorder: I taber med det samme.
    Når alle dine agenter er fundet, giver den anden side alle ledetråde.

    <b>Ledetråde.</b> Ikke et ord på bordet og heller ikke en bøjning, sammensætning eller del af det. Send dem privat: en forbudt ledetråd, som de andre har set, koster en tur.

    <b>Alt eller intet.</b> Når turene er brugt, gætter I begge videre uden ledetråde, og ét forkert gæt taber spillet.

    <b>Point.</b> En sejr giver 2 point og ét mere for hver tur, der er tilovers. I alt eller intet giver den 1. Nederlag, opgivelse og stop giver 0.
button-rules-of = { $mode ->
        [duet] Reglerne for Duet
       *[other] De andre spilformer
    }
usage-rules = Jeg kender ikke “{ $word }”. Prøv /rules eller /rules duet.
button-side = { $team ->
        [red] Rød side
       *[blue] Blå side
    }
button-solo-duet = Duet: vi skiftes
illegal-other-sides-move = Det er den anden sides træk. Jeg siger til, når det er din tur.
illegal-yours-to-guess = { $service ->
        [page] Du skal gætte nu, ikke give en ledetråd. Tryk på et ord, og afslør det.
       *[chat] Du skal gætte nu, ikke give en ledetråd. Send ét ord fra bordet, eller /guess og flere. /pass afslutter turen.
    }
illegal-yours-to-give = Du skal give en ledetråd nu, ikke gætte. Send et ord og et tal, fx “hav 2”.
illegal-already-missed = Din side har prøvet { $word }, og det var en forbipasserende. Vælg et andet ord.
illegal-sudden-death = { $service ->
        [page] I alt eller intet kan turen ikke afsluttes. Gæt videre, eller giv op.
       *[chat] I alt eller intet kan turen ikke afsluttes. Gæt videre, eller giv op med /resign.
    }
illegal-side-empty = { $service ->
        [page] Duet kræver en spiller på hver side. Vent på en spiller mere, eller giv mig pladsen.
       *[chat] Duet kræver en spiller på hver side. En anden kan bruge /join, eller sæt mig på med /addbot.
    }
settings-turns = Ture: en ny Duet har <b>{ $value } ture</b>
setting-name-turns = Ture
button-turns = { $buttons ->
        [yes] { $turns }
       *[no] Duet på { $turns }
    }
setting-turns = En Duet har { $fewest } til { $most } ture, fx /settings turns 10.

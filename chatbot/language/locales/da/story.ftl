## The story at the end

story-moment = ⚡ { $twist ->
        [assassin] { $name } valgte { $word }{ story-for-clue }.
        [gift] { $name } valgte { $word }{ story-for-clue }, modpartens sidste agent.
        [lead] { $name } bragte { team-name } foran for altid med { $word }{ story-for-clue }.
        [last_agent] { $name } fandt den sidste agent, { $word }{ story-for-clue }.
        [last_miss] Det gik galt, da { $name } valgte { $word }{ story-for-clue }.
       *[cover] { $anyone ->
            [yes] { $name } afgjorde det ved at dække { $word }.
           *[no] Modstanderen afgjorde det ved at dække { $word }.
        }
    }
story-for-clue = { $any ->
        [yes] {" "}på { $clue }
       *[no] {""}
    }
story-ended-by = { $ending ->
        [resigned] 🏳 { $name } kastede håndklædet i ringen.
       *[stopped] ✋ { $name } stoppede spillet.
    }
story-best = ⭐ Bedste ledetråd: <b>{ $clue }</b> fra { $name } fandt { $words }.
story-meant = 🎯 Med <b>{ $clue }</b> mente { $name } { $words }.
story-solution = { $puzzle ->
        [yes] 💡 <b>Det betød ledetrådene</b>
       *[no] ⛳ <b>Sådan kan man klare par</b>
    }
story-set-clue = <b>{ $clue }</b>: { $words }
story-reason = { $word } ({ $why })
story-series = 🔁 Efter { $games } spil: { $tallies }
story-wins = { $names } <b>{ $wins }</b>
story-series-together = 🔁 Denne serie: <b>{ $wins } af { $games }</b> vundet, med { $points } point
story-you = { $side ->
        [won] Den er hjemme. Godt spillet!
       *[lost] Ikke denne gang. En omkamp kan rette op på det.
    }
story-they = { $side ->
        [won] 🎉 Godt spillet, { $names }!
        [lost] Bedre held næste gang, { $names }.
       *[neither] Tak for spillet, { $names }.
    }
ending-found = I fandt { $count } af de 15 agenter.
picture-meant = ment af giveren
page-story = Historien

## Saying afterwards what a clue meant

button-meant = 🎯 Det mente jeg
meant-which = 🎯 Hvad mente du med <b>{ $clue }</b>? { $any ->
        [yes] Indtil nu: { $words }.
       *[no] { $buttons ->
            [yes] Tryk på ordene.
           *[no] Send /meant { $word } og ordene, eller vælg dem et ad gangen.
        }
    }
button-meant-done = { $any ->
        [yes] Færdig
       *[no] Spring over
    }
meant-noted = 🎯 Noteret. Nu er det med i historien.
meant-nothing = Du har ingen ledetråd i det spil, hvis ord stadig står åbne. Det, du noterede på forhånd, bliver stående.
meant-not-an-agent = Nævn kun dine egne agenter, der stadig lå på bordet, da du gav ledetråden.
page-tell-them = Færdig

## Past games

past-title = <b>Tidligere spil</b>
past-row = { $number }. { $day } · { $title } · { $won ->
        [yes] 🏆{" "}
       *[no] {""}
    }{ $verdict }
usage-past = Jeg kender ikke “{ $word }”. Prøv /past eller /past 2 for anden side.
button-past = Tidligere spil
button-replay = Gense
button-replay-of = ▶ { $number }
replay-title = <b>{ $title }</b> · { $step }/{ $last }
replay-deal = Begyndelsen
replay-move = { $name }: { $line }
replay-score = { $won ->
        [no] Tabt
       *[yes] Vundet
    } · Point: { $score }
replay-why = { $ending ->
        [all-found] { $won ->
            [yes] De fandt alle deres agenter.
           *[no] Alle modstanderens agenter blev dækket først.
        }
        [assassin] De stødte på en lejemorder.
        [out-of-turns] De løb tør for ture.
        [out-of-reach] De kunne ikke længere nå de point, de skulle bruge.
        [missed] Et forkert gæt afgjorde det.
        [resigned] De gav op.
       *[stopped] Spillet blev stoppet.
    }
replay-how = Gå spillet igennem, med eller uden nøglekort.
usage-replay = Jeg kender ikke “{ $word }”. /past har en knap til at gense hvert spil.
no-such-replay = Der er intet spil med det id, som du kan gense.
replay-players-share = Kun en af spillerne kan dele et spil.
button-share-replay = { $shared ->
        [yes] Stop deling
       *[no] Del dette spil
    }
replay-shared = { $shared ->
        [yes] Alle, der har dette, kan nu se spillet og spillernes navne: { $link }
       *[no] Nu kan kun spillerne og deres gruppe gense spillet.
    }
replay-shared-daily = Indtil dagen er forbi overalt, kan kun de, der har spillet det bræt færdigt, se spillet. Derefter kan alle, der har dette, se det og dit navn: { $link }
page-past = Tidligere spil
page-replay = Gense
page-to-the-end = Spillet
page-step = { $to ->
        [first] Første
        [previous] Forrige
        [next] Næste
       *[last] Sidste
    }
page-about-sharing-daily = Indtil dagen er forbi overalt, kan kun de, der har spillet dette bræt færdigt, se med. Derefter kan alle med denne adresse se spillet og dit navn.
page-about-sharing = { $shared ->
        [yes] Alle med denne adresse kan se spillet og spillernes navne.
       *[no] Kun spillerne og deres gruppe kan se dette.
    }

## The debrief

debrief-guessed = Jeg gættede { $words }.
debrief-between-links = {"; "}
debrief-link = { $word }{ $any ->
        [yes] , via “{ $through }”
       *[no] { $guessed ->
            [yes] , på må og få
           *[no] {""}
        }
    }{ $later ->
        [yes] , i en senere tur
       *[no] {""}
    }
debrief-assassin = ⚠️ Den kom tæt på lejemorderen: { $word }, via “{ $through }”.
page-debrief-legend = Fra { $name }. ◎ er det, der var ment{ $ranked ->
        [yes] , og tallene er AI-makkerens læsning.
       *[no] .
    }

## A pair's record

pair-together = 👥 Sammen: { $figures }{ $run ->
        [0] {""}
        [1] {""}
       *[other] {" "}· 🔥 { $run } i træk
    }
pair-found = 🎯 { $guesser } finder <b>{ $share } %</b> af det, { $giver } mener ({ $found } af { $meant }).
pair-best = ⭐ Bedste ledetråd fra { $giver }: <b>{ $clue }</b> til { $words }.
pair-how = Notér de ord, du mener, før en ledetråd eller efter spillet, og se, hvor tit de bliver fundet.
pair-none = Du har ingen statistik for to endnu. Den begynder med et co-op-spil eller en Duet med en ven.
pair-unknown = Jeg kender ingen makker med det navn. Du har spillet med { $names }.
row-agents = { NUMBER($mean, minimumFractionDigits: 1) } agenter pr. spil
change-ratings = 📊 Ratings: { $ratings }
change-month = 📊 { $team }, denne måned: { $figures }
page-with = Dig og { $name }
page-our-record = Os to

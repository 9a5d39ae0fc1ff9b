## What one person can do now

help-no-game = <b>Der er ikke noget spil her.</b>
help-no-game-private = <b>Du er ikke med i noget spil.</b>
help-lobby = { $seated ->
        [yes] <b>Du er med.</b> Spillet er ikke begyndt.
       *[no] <b>Et spil skal til at begynde.</b>
    }
help-over = <b>Spillet er slut.</b>
help-watching = { $seen ->
        [yes] <b>Du kigger med.</b> Du har set nøglekortet, så det er de andre, der gætter.
       *[no] <b>Du kigger med.</b>
    }
help-waiting = <b>Du skal ikke gøre noget lige nu.</b> Jeg siger til, når det er din tur.
help-stuck = { $empty ->
        [yes] <b>Spillet venter på, at nogen tager en tom plads.</b>
       *[no] <b>En andens træk lader vente på sig.</b>
    }
help-other-game = <b>Et spil venter på dig.</b>
help-await-clue = <b>Din tur: Giv en ledetråd.</b> Send mig ét ord og et tal privat.
help-await-guess = { $buttons ->
        [yes] <b>Din tur: Gæt.</b> Tryk på et ord på bordet og så på Afslør.
       *[no] <b>Din tur: Gæt.</b>
    }
help-await-cover = <b>Din tur: Dæk en af modstanderens agenter.</b>
help-await-approval = <b>Din tur: Bedøm en ledetråd.</b> Den står ved dit nøglekort.
help-await-challenge = <b>Din tur: Der er protest mod din ledetråd.</b>
help-await-penalty = <b>Din tur: Du må dække en af dine agenter.</b> Med /cover alene takker du nej.
help-button-board = Vis bordet
help-button-teams = Vis holdene
help-button-games = Mine spil
help-button-shuffle = Bland
help-button-resign = Giv op…
help-button-stop = Stop spillet…
help-button-campaign = Missioner
help-button-hint = Tip
button-add-to-group = Føj til en gruppe

## Topics. A title can be typed after /help, and has at most 15 letters

help-page = <b>{ $title }</b>
help-more = <b>Mere hjælp</b>
help-topic = /help { $topic } – { $title }
help-unknown = { $buttons ->
        [yes] Jeg har ingen hjælp om “{ $word }”. Vælg et emne.
       *[no] Jeg har ingen hjælp om “{ $word }”.
            { $topics }
    }
button-topic = ❔ { $title }
button-back-to-help = ‹ Tilbage
topic-start = Start et spil
topic-play = Din tur
topic-past = Efter et spil
topic-talk = Snak og smuttere
topic-disputes = Protester
topic-stuck = Gået i stå
topic-quiet = Stilletid
topic-solo = Spil alene
topic-standings = Stillingen
topic-settings = Indstillinger

## A few words on each command

about-new = /new – åbn et spil; privat inviterer du en ven
about-join = /join – tag en plads, eller vælg en: /join rød operative
about-invite = /invite NAVN – privat: spørg en, du har spillet med
about-decline = /decline KODE – sig nej tak til sådan et spørgsmål
about-teams = /teams – hvem der spiller hvor
about-shuffle = /shuffle – træk lod om pladserne
about-addbot = /addbot – giv AI-makkeren en plads
about-begin = /begin – start, når alle er med
about-leave = /leave – forlad din plads
about-rematch = /rematch – igen, med nye spionmestre
about-rules = /rules – sådan spiller I
about-key = /key – nøglekortet, privat
about-clue = /clue hav 2 – giv en ledetråd
about-mean = /mean ORD ORD – privat, før din ledetråd: de ord, du mener, til visning bagefter
about-meant = /meant – fortæl efter spillet, hvad dine ledetråde betød
about-replay = /replay – gense det seneste spil træk for træk
about-past = /past – afsluttede spil
about-pair = /pair – din statistik med en makker
about-nudge = /nudge – én venlig påmindelse i et spil uden gruppe
about-say = /say TEKST – en linje eller reaktion til de andre i et spil uden gruppe
about-not = /not ORD – sig “ikke det” til dit hold
about-undo = /undo – tag en ledetråd tilbage, før nogen har brugt den
about-guess = /guess ORD – afslør det; flere ord tages i rækkefølge, til et er forkert
about-mark = /mark ORD – foreslå det til dit hold
about-pass = /pass – afslut turen
about-cover = /cover ORD – dæk en agent, når jeg beder om det
about-board = /board – vis bordet
about-app = /app – bordet i en browser, hvis min vært har slået det til
about-history = /history – alle ledetråde og gæt
about-games = /games – dine spil, privat
about-ask = /ask rød grød 2 – privat: spørg den anden spionmester, før du giver ledetråden
about-allow = /allow – tillad det andet holds ledetråd
about-refuse = /refuse – bed dem finde en anden
about-challenge = /challenge – protestér som spionmester mod deres ledetråd
about-concede = /concede – indrøm, at din ledetråd var ugyldig; turen er slut
about-insist = /insist – hold fast; spillet fortsætter
about-timer = /timer – vend timeglasset
about-skip = /skip – spring jeres tur over, hvis den trækker ud
about-takeover = /takeover – afløs en spionmester, der mangler eller ikke svarer
about-kick = /kick NAVN – fjern en spiller (den, der åbnede spillet, eller en admin)
about-resign = /resign – giv op for dit hold
about-stop = /stop – stop spillet for alle
about-timezone = /timezone – sig, hvor du er, så lader jeg dig sove
about-quiet = /quiet 23:00-08:00, /quiet weekends – din egen stilletid
about-away = /away 3d, /away indtil mandag – få fred så længe
about-snooze = /snooze 30m – udsæt næste påmindelse
about-daily = /daily – dagens spil; også spymaster, i går
about-campaign = /campaign – missioner med AI-makkeren
about-solo = /solo – træn med AI-makkeren
about-hint = /hint – hjælp i træning, for et point, eller i en mission, for stjerner
about-debrief = /debrief – det tænkte AI-makkeren
about-leaderboard = /leaderboard – stillingen
about-stats = /stats – dine resultater med en graf
about-public = /public NAVN – kom på den globale liste under det navn
about-settings = /settings – påmindelser og husregler
about-language = /language – det sprog, jeg taler
about-words = /words – et tema, et andet sprog eller dine egne ord
about-privacy = /privacy – hvad jeg gemmer om dig
about-mydata = /mydata – en kopi af det, som fil
about-forgetme = /forgetme – slet det hele

## The lobby

lobby-title = { $mode ->
        [duet] <b>En Duet:</b> to sider af ét nøglekort. I giver begge ledetråde og finder 15 agenter sammen.
        [classic] <b>Et spil Codenames:</b> to hold, hvert med en spionmester og spioner.
        [three] <b>Et spil for tre:</b> to rivaliserende spionmestre deler én spion.
        [coop] <b>Et co-op-spil:</b> én spionmester og spionerne, sammen mod mig.
       *[none] <b>Et spil Codenames.</b> Er I to, spiller I co-op. Tre deler en spion, og flere danner to hold. To kan også vælge /new duet.
    }
lobby-wish = { dot } { $name }: { $seat }
lobby-empty = Ingen er med endnu.
lobby-how = { $buttons ->
        [yes] Tryk på Vær med for at få en plads, eller vælg selv en. Tryk på Start, når alle er med.
       *[no] Skriv /join for at få en plads, eller vælg selv, fx /join spymaster. Skriv /begin, når alle er med.
    }
lobby-zone = { $buttons ->
        [yes] Vælg en tidszone herunder, så lader jeg jer være i fred om natten.
       *[no] Hvilken tidszone er gruppen i? Efter /settings timezone København, eller en anden by, lader jeg jer være i fred om natten.
    }
lobby-stalled = Spillet er ikke gået i gang. Alle deltagere kan starte det med /begin, og alle her kan lukke det med /stop. Ellers lukker jeg det om { $time }.
lobby-expired = Ingen satte spillet i gang, så jeg har lukket tilmeldingen. /new åbner et nyt spil.
lobby-closed = Tilmeldingen er lukket. /new åbner et nyt spil.
joined = { $name } er med som { seat }.
left = { $name } har forladt spillet.
teams-below = Du kan være med: se beskeden herunder.
rematch-call = <b>Revanche</b>, { $names }!
game-begun = Spillet er begyndt.
lobby-open = Lobbyen er åben.
shuffled = Der er trukket lod om pladserne.
you-are-in = Du er med: { seat }.
you-were-kicked = Du har mistet din plads i { $title }. Med /join i gruppen er du med igen.
kicked = { $name } er taget ud af spillet.

## The board

board-turn = { dot } { $mode ->
        [duet] <b>Tur { $turn }</b>
        [coop] <b>Tur { $turn }</b>
       *[other] <b>{ team-name } har tur</b>
    }
board-clue = { dot } <b>{ $clue }</b> · { $left }
guesses-left = { $count ->
        [none] ubegrænset antal gæt
        [one] 1 gæt tilbage
       *[other] { $count } gæt tilbage
    }
board-await-clue = { $names }, din tur til at give en ledetråd. Send den til mig privat, fx <b>hav 2</b>.
board-reply-with-clue = { $names }, din tur til at give en ledetråd. Send den som svar på denne besked, fx <b>hav 2</b>.
board-await-guess = { $names }, tid til at gætte. { $buttons ->
        [yes] Tryk på et ord og så på Afslør.
       *[no] Skriv /guess og et ord.{ $service ->
            [signal] {" "}Eller svar på denne besked med ordet alene.
           *[other] {""}
        }
    }
board-may-pass = Eller afslut turen med /pass.
board-await-cover = { $names }, vælg den { other-colour } agent, som modstanderen dækker{ $buttons ->
        [yes] .
       *[no] : /cover og et ord.
    }
board-await-approval = { $names }, den anden spionmester spørger, om du tillader en ledetråd: /allow eller /refuse.
board-await-challenge = { $names }, der er protest mod din ledetråd, så gætteriet må vente. /concede afslutter turen, og /insist lader ledetråden gælde.
board-await-penalty = { $names }, du må gratis dække en af dine egne agenter{ $buttons ->
        [yes] : tryk på den.
       *[no] {" "}med /cover og et ord.
    } Giv så din ledetråd.
board-sand = ⏳ Der er { $left } tilbage i timeglasset. Det står stille, mens alle, der kan trække, sover eller er væk.
board-sand-brief = ⏳ { $left }
board-end-turn = <b>Afslut turen</b>{ $buttons ->
        [yes] {""}
       *[no] {" "}med /pass
    }, { $names }, eller sats på ét gæt til.
board-last-turn = { $names } · { last-turn }
board-word-owed = { $names }, ét gæt til: En tidligere ledetråd har stadig et ord.
last-turn = <b>Sidste tur:</b> at stoppe er at tabe, så gæt videre.
board-seat-empty = { $service ->
        [page] Spillet venter på en { seat }. Nogen kan tage pladsen, eller jeg kan vikariere.
       *[chat] Spillet venter på en { seat }. Pladsen kan tages med { join-command }, og /help viser andre veje videre.
    }
nobody-to-guess = { $service ->
        [page] ⚠️ Der er ingen tilbage til at gætte på næste ledetråd. Nogen må være med, eller jeg kan vikariere.
       *[chat] ⚠️ Der er ingen tilbage til at gætte på næste ledetråd. { $group ->
            [yes] I gruppen kan nogen være med via /join { $seat }, eller /addbot { $seat } sætter mig ind.
           *[no] /addbot { $seat } sætter mig ind.
        }
    }
board-in-words = På bordet: { $words }{ $why ->
        [forbidden] {"\u000A"}(Fotos er forbudt her. En admin kan tillade dem.)
        [failed] {"\u000A"}(Jeg kunne ikke sende billedet. Med /board prøver jeg igen.)
       *[unsaid] {""}
    }
marked = 👉 { $word }. Tryk på Afslør for at gætte på det.
unmarked = Din markering af { $word } er fjernet.
marks-cleared = Dine markeringer er fjernet.
reveal-what = Tryk først på et ord og så på Afslør inden for et minut.
revealed = { $outcome } · { $next }
may-end-turn = Afslut turen, eller sats på ét gæt til.
turn-is-over = Turen er slut.
game-is-over = Spillet er slut.
board-votes = 👉 { $any ->
        [yes] { $votes }
       *[no] Intet markeret endnu
    }
board-vote = { $word } ({ $who })
board-keyless = { $names }: Jeg kan først skrive privat, når chatten med mig er åbnet. { $buttons ->
        [yes] Hent nøglekortet herunder.
       *[no] Send mig /key privat.
    } Giv så ét ord og et tal, og ingen andre hints.
agents-left = { $mode ->
        [coop] Agenter tilbage: { dot } { $ours } hos jer, { other-dot } { $theirs } hos modstanderen
       *[other] Agenter tilbage: 🔴 Rød { $red }, 🔵 Blå { $blue }
    }
team = { dot } Spionmester { $spymaster }{ $count ->
        [0] {""}
       *[other] {" "}med { $operatives }
    }
team-shared = ⚪ { $names } { $count ->
        [one] gætter
       *[other] gætter
    } for begge hold
guess-note = { $guesses }. { $last ->
        [yes] { last-turn }
       *[no] { $reached ->
            [yes] <b>Afslut turen</b> med /pass, eller sats på ét gæt til.
           *[no] Gæt videre ({ $left }), eller skriv /pass.
        }
    }
picture-turn = { $mode ->
        [duet] Tur { $turn }
        [coop] Tur { $turn }
       *[other] { team-name } har tur
    }
clue-sent = Din ledetråd <b>{ $clue }</b> er på bordet i { $title }.
cover-made = Du dækkede { $word }.
cover-declined = Ingen er dækket. Giv nu din ledetråd.
mean-noted = { $any ->
        [yes] 🎯 Du mener { $words }.
       *[no] 🎯 Hvilke ord mener du?
    }
mean-how = { $any ->
        [yes] Send nu din ledetråd. Ingen ser ordene før spillet er slut.
       *[no] { $buttons ->
            [yes] Tryk på dem, og send så din ledetråd. Ingen ser dem før spillet er slut.
           *[no] Send /mean og ordene og derefter din ledetråd. Ingen ser dem før spillet er slut.
        }
    }
mean-kept = 🎯 Noteret til spillets slutning.
mean-in-private = Fortæl mig privat, hvilke ord du mener, ellers ved alle det.

## The key

key-title = { dot } <b>Dit nøglekort</b> til spillet i { $title }. Du er spionmester for { team-name }.
key-line = { $symbol } { $label }: { $words }
key-await-clue = <b>Giv en ledetråd.</b> Send ét ord og et tal, fx <b>hav 2</b>.
key-await-cover = <b>Din tur.</b> Vælg den { other-colour } agent, som modstanderen dækker{ $buttons ->
        [yes] .
       *[no] : /cover og et ord.
    }
key-await-approval = <b>Du bestemmer.</b> Den anden spionmester vil give ledetråden <b>{ $clue }</b>. Tillad den med /allow, eller afvis den med /refuse.
key-await-challenge = <b>Der er protest mod din ledetråd { $clue }.</b> /concede afslutter din tur, og de andre må gratis dække en agent. /insist lader den gælde.
key-await-penalty = <b>Din tur.</b> Deres ledetråd var ugyldig, så du må dække en af dine egne agenter{ $buttons ->
        [yes] : tryk på den.
       *[no] : /cover og et ord, eller /cover alene for at sige nej tak.
    }
key-etiquette = En spionmester giver ledetråden og ikke andet: ingen hints, ingen reaktion på holdets snak og ingen gæt.
key-page = ({ $page }/{ $pages }, tryk igen)
key-sent = { $name }, dit nøglekort ligger i vores private chat.
picture-key = Nøglekort for { team-name }

## What has happened

history-title = <b>Ledetrådene</b>
history-empty = Der er ikke givet nogen ledetråd endnu.
turn-line = { dot } { $clue }{ $any ->
        [yes] {" "}→ { $moves }
       *[no] {""}
    }
no-clue = Ingen ledetråd
guess-right = { $word } ✓
guess-wrong = { $word } ✗ ({ $identity ->
        [red] rød agent
        [blue] blå agent
        [bystander] forbipasserende
       *[assassin] lejemorderen
    })
word-covered = { $mode ->
        [coop] modstanderen dækkede { $word }
       *[other] { team-name } dækkede { $word } gratis
    }
turn-ended = { $why ->
        [side-found] den side er færdig
        [passed] meldte pas
        [invalid-clue] ugyldig
        [not-understood] ikke forstået
        [taken-back] taget tilbage
        [skipped] sprunget over
        [timed-out] tiden løb ud
       *[other] {""}
    }

## Disputes

clue-asked = Jeg har spurgt { $names }, om <b>{ $clue }</b> er i orden. Imens kan du sende en anden ledetråd i stedet.
clue-doubt = Den ligger måske for tæt på { $word }.
clue-in-question = Det gælder ledetråden: { $clue }
clue-forfeits = { $name } gav en ledetråd, der ligger for tæt på { $word }, og alle har hørt den, så turen er slut.
challenged = { $name } protesterer mod ledetråden.
conceded = { $name } giver efter, så turen er slut.
insisted = { $name } holder fast, så ledetråden gælder.
allowed = { $name } har ingen indvendinger.
disallowed = { $name } tillader ikke den ledetråd. Det giver ingen straf.
clue-dropped = Den spionmester, der skulle vurdere ledetråden, er gået, så den er ikke på bordet. Giv den igen, eller giv en anden.
challenge-lapsed = Der kom ikke svar på protesten, så ledetråden gælder.

## Stalls

timer-turned = { $name } har vendt timeglasset.
timer-ran-out = ⌛ Timeglasset er løbet ud.
skipped = { $name } sender spillet videre.
stalled = <b>Spillet venter stadig på { $names }.</b> Sådan kan I komme videre:
stalled-empty = { $names }, <b>spillet kan ikke fortsætte, som det er nu.</b>
way-timer = • /timer: alle spillere kan vende timeglasset. Når det løber ud, går spillet videre.
way-skip = • /skip: en holdkammerat kan sende spillet videre nu.
way-takeover = • /takeover: en holdkammerat kan blive spionmester, hvis der stadig er en spion tilbage.
way-join = • { join-command }: alle, der ikke har spillet for et andet hold, kan gå med{ $leads ->
        [yes] {" "}og så bruge /takeover.
       *[no] {" "}og gætte.
    }
way-end = • Med /resign giver dit hold op, og { $stalled ->
        [yes] alle spillere kan nu
       *[no] en admin eller den, der oprettede spillet, kan
    } afslutte spillet med /stop.
replaced = En holdkammerat har taget over som spionmester i { $title }, fordi spillet ventede. Du har set nøglekortet, så giv ingen hints.
archive-notice = Her er ikke sket noget længe. Om { $days } dage arkiverer jeg spillet, medmindre nogen spiller videre. /board viser det.
shut-out = { $service ->
        [page] Jeg kan ikke skrive i { $title }, så spillet venter. Det fortsætter, når jeg bliver tilføjet igen eller får lov at skrive. Du kan også give op eller forlade spillet.
       *[chat] Jeg kan ikke skrive i { $title }, så spillet venter. Det fortsætter, når jeg bliver tilføjet igen eller får lov at skrive. Du kan også bruge /resign eller /leave her.
    }

## Reminders

reminder = ⏰ <b>Din tur</b> i { $title }.
reminder-lapsed = ⏰ Indsigelsen i { $title } blev ikke besvaret, så din ledetråd gælder.
reminder-also = <b>Også din tur</b> i { $title }.
reminder-more = Og i { $count } til: se /games.
snoozed = Jeg minder dig om det igen om { $time }.
reminder-in-group = ⏰ Spillet har ventet i { $waited }.
catch-up = { $acted ->
        [yes] Siden dit sidste træk:
       *[no] Indtil nu:
    }
catch-up-more = { $service ->
        [page] … (se resten i historikken)
       *[chat] … (se resten med /history)
    }
catch-up-nothing = Der er ikke sket noget siden dit sidste træk.

## The end

ending-title = { $won ->
        [yes] 🏆
       *[no] 🏁
    } <b>{ $headline }</b>
ending-winner = { $winner ->
        [red] Rød vinder
        [blue] Blå vinder
       *[none] Ingen vinder
    }
ending-score = { $won ->
        [no] Tabt
       *[yes] Vundet
    } · Point: { $score }
picture-winner = { $winner ->
        [red] Rød vandt
        [blue] Blå vandt
       *[none] Ingen vinder
    }
picture-score = { $won ->
        [no] Tabt
       *[yes] Vundet · { $score } point
    }
picture-found = { $found } af { $of }
ended-meanwhile = 🏁 Spillet i { $title } er slut. <b>{ $verdict }</b>
ending-loser = { $loser ->
        [red] Rød
       *[blue] Blå
    }
ending-why = { $ending ->
        [all-found] Alle holdets agenter er fundet.
        [assassin] { ending-loser } stødte på lejemorderen.
        [resigned] { ending-loser } gav op.
        [archived] Ingen har spillet i 90 dage, så spillet er arkiveret.
        [called-off] Værten har afsluttet spillet. Det tæller ikke for nogen.
       *[stopped] Spillet blev stoppet.
    }
ending-hints = Hints kostede dig { $cost } point.
ending-lead = { $count ->
        [one] Modstanderen havde én agent tilbage, og det giver ét point.
       *[other] Modstanderen havde { $count } agenter tilbage, og det giver { $count } point.
    }
ending-quitter = Det tæller som et nederlag for { team-name }.
ending-why-scored = { $ending ->
        [all-found] { $score ->
            [0] Alle modstanderens agenter blev dækket først.
            [one] I fandt alle jeres agenter, mens modstanderen havde én tilbage.
           *[other] I fandt alle jeres agenter, mens modstanderen havde { $score } tilbage.
        }
        [assassin] I stødte på lejemorderen.
        [out-of-turns] I løb tør for ture.
        [out-of-reach] Modstanderen har for få agenter tilbage til, at I kan nå de point, I skulle bruge.
        [missed] Denne mission tillod ingen forkerte gæt.
        [resigned] I gav op.
        [archived] Ingen har spillet i 90 dage, så spillet er arkiveret.
       *[stopped] Spillet blev stoppet, og det tæller som et nederlag.
    }
ending-unfound-title = <b>Tilbage på bordet</b>
ending-unfound = { $label }: { $words }
confirm-resign = { $name }, vil du give op{ $mode ->
        [coop] ? Spillet tæller som 0 point.
        [duet] ? Spillet tæller som 0 point.
       *[other] {" "}for { team-name }? Så vinder det andet hold.
    } Bekræft med /resign yes
stop-is-rated = { $stalled ->
        [yes] Ventetiden skyldes { team-name }, så et stop tæller som deres nederlag i ratingen.
       *[no] Spillet er i gang, så et stop tæller som et nederlag for { team-name } i ratingen.
    }
confirm-stop = Vil du stoppe spillet for alle? { $mode ->
        [coop] Det tæller som 0 point.{" "}
        [duet] Det tæller som 0 point.{" "}
       *[other] {""}
    }Bekræft med /stop yes

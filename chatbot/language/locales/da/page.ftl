## The board in a browser

button-open-board = Åbn bordet
app-link = Linket logger én browser ind som dig. Det virker én gang inden for ti minutter, så giv det ikke videre. /app off logger dig ud overalt.
app-off = Du er logget ud overalt. /app logger dig ind igen.
app-not-on = Den, der driver mig, har ikke slået bordet i browseren til. Hele spillet virker her i chatten.
app-sent = dit link til bordet ligger i vores private chat.
app-in-group = Alle åbner bordet som sig selv. /app privat giver et link til enhver browser.
usage-app = Jeg kender ikke “{ $word }”. Prøv /app eller /app off.
page-loading = Åbner Codenames …
page-needs-script = Siden kræver JavaScript. Hele spillet virker også i chatten.
page-offline = Forbindelsen er tabt. Forbinder igen …
page-no-link = Du er ikke logget ind. Åbn et loginlink her. Du får det under indstillingerne på en af dine andre enheder. Spiller du med botten i en chat, giver /app privat også et.
page-link-ended = Linket virker ikke længere: det gælder i ti minutter og virker én gang. Hent et nyt samme sted, som du fik dette.
page-bad-launch = Telegram har ikke bekræftet, hvem du er. Luk dette, og åbn bordet igen fra chatten.
page-old-launch = Det er for længe siden, dette blev åbnet. Luk det, og åbn det igen fra chatten.
page-no-seat = Du har ingen plads i det spil, eller du har forladt det. Bed spillerne om deres invitationslink.
page-lobby = { $two ->
        [yes] Send linket til en ven. Spillet begynder, så snart din ven er med.
       *[no] Invitér de andre, vælg pladser, og gå i gang.
    }
page-too-many = Du har for mange af disse sider åbne. Luk en, og indlæs denne igen.
page-slow-down = Det går for hurtigt for mig. Vent et par sekunder, og prøv igen.
page-too-large = Det er for langt for mig.
page-unreadable = Jeg kan ikke læse den forespørgsel. Indlæs siden igen.
page-foreign = Anmodningen kom fra et andet websted, så jeg gjorde ingenting.
page-no-answer = Dit træk er gemt, men ikke behandlet endnu.
page-stale = Bordet ændrede sig lige inden, så det talte ikke.
page-board = Bordet
page-history = Historik
page-table = Hold og mere
page-close = Luk
page-reader = Logget ind som { $name }
page-sign-out = Log ud
page-yes = Ja
page-no = Nej
page-hide-key = Skjul nøglekort
page-show-key = Vis nøglekort
page-clue = Ledetråd
page-clue-example = hav 2
page-send = Send
page-ask = Spørg først
page-allowed = Dommeren tillader den.
page-reveal = Afslør { $word }
page-rejoin = Tag min plads igen
page-to-rematch = Til det nye spil
page-next-mission = Næste mission
page-covered = dækket
page-marked-by = markeret af { $names }
page-for-side = { $what } for { $names }
page-confirm-cover = Dæk { $word }?
page-kick = Tag { $name } ud…
page-snooze = Mind mig om det om en time
page-confirm-kick = Tage pladsen fra { $name }?
page-word-owed = Ét gæt mere: en tidligere ledetråd har stadig et ord.
page-seat-empty = Den plads, der skal trække, er tom. Se mulighederne under “Hold og mere”.
page-bot-stuck = 🤖 Jeg kan ikke finde på et træk. Jeg prøver videre.
page-dispute = { $phase ->
        [approval] En ledetråd skal godkendes.
        [challenge] Der er protest mod ledetråden.
       *[penalty] Ledetråden var ugyldig.
    }
page-two-sides = ★ agent og ✖ lejemorder, på siden hos { $red } (◆) og hos { $blue } (●).
page-state = { $state ->
        [yours] din tur
        [lobby] ikke begyndt
       *[theirs] venter
    }
page-identity = { $look ->
        [red] rød agent
        [blue] blå agent
        [agent] agent
        [assassin] lejemorder
       *[bystander] forbipasserende
    }
page-agents = { $team ->
        [red] Røde agenter tilbage
        [blue] Blå agenter tilbage
       *[none] Agenter tilbage
    }: { $count }
page-doubtful = { $clashes ->
        [yes] Måske for tæt på { $word }.{" "}
       *[no] {""}
    }{ $judged ->
        [yes] Den anden spionmester bliver spurgt først.
       *[no] Den gælder, hvis du sender den.
    }
page-prompt = { $phase ->
        [guess] <b>Dit gæt.</b> Tryk på et ord og så på Afslør.
        [cover] <b>Din tur.</b> Tryk på den agent, som modstanderen dækker.
        [approval] <b>Du bestemmer.</b> Må den anden spionmester sige <b>{ $clue }</b>?
        [challenge] <b>Der er protest mod din ledetråd.</b> Giver du efter, slutter din tur.
        [penalty] <b>Deres ledetråd var ugyldig.</b> Tryk på en af dine agenter for at dække den, og giv så din ledetråd.
       *[clue] <b>Din ledetråd:</b> ét ord og et tal.{ $alone ->
            [yes] {""}
           *[no] {" "}Tryk på de ord, du mener, til visning bagefter.
        }
    }
page-key-first = <b>Din tur:</b> dæk et ord. Vis nøglekortet først.
page-confirm = { $verb ->
        [hint] Vil du have et hint? I træning koster det et point, og en mission giver så højst én stjerne.
        [skip] Spring dit holds tur over?
        [takeover] Vil du være spionmester? Du ser nøglekortet og gætter ikke mere i dette spil.
        [resign] Vil du give op? Det tæller som et nederlag.
        [leave] Vil du opgive din plads i spillet?
       *[stop] Vil du stoppe spillet for alle?{ $rated ->
            [yes] {" "}Det kan tælle som et nederlag på ranglisten.
           *[no] {""}
        }
    }

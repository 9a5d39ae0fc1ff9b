## Greetings and the rules

how-to-start = { $service ->
        [terminal] /new giver en kode, du kan give videre. Eller skriv /in group og så /new.
       *[other] /new giver en invitation, du kan sende videre. Eller føj mig til en gruppe, og send /new der.
    }
welcome =
    <b>Codenames i dit eget tempo.</b> Spil med en ven eller i en gruppe, når du lige har ti sekunder: Jeg holder styr på spillet og siger til, når det er din tur. Nøglekort og påmindelser får du her, og her kan du også spille med mig med det samme.

    Med venner: { how-to-start }
welcome-group =
    <b>Codenames i jeres eget tempo.</b> Jeg holder styr på spillet, så længe det varer, og nævner kun dem, der har tur. I behøver kun at være to.

    Start med /new.
rules =
    <b>Sådan spiller I</b>
    Bag de 25 ord gemmer der sig røde og blå agenter, syv uskyldige forbipasserende og én lejemorder. Holdet, der starter, har ni agenter, det andet otte. Kun spionmestrene kan se, hvem der er hvor.

    <b>En tur.</b> Spionmesteren giver ét ord og siger, hvor mange ord det peger på: <b>hav 2</b>. Holdets spioner gætter ét ord ad gangen.
    • Jeres egen agent: I må gætte videre, op til tallet plus én.
    • En forbipasserende eller modstanderens agent: Turen er slut.
    • Lejemorderen: I taber på stedet.
    Gæt mindst én gang, så må I afslutte turen. Det hold, der først får alle sine agenter dækket, vinder.

    <b>Ledetråde.</b> En ledetråd er ét ord. Så længe et ord kan ses på bordet, må du hverken bruge ordet, en form af det, en sammensætning med det eller en del af det: Ligger FODBOLD der, går “fodbolde”, “bold” og “håndbold” ikke. Ord, der bare ligner, er i orden, og det er navne også. Tallet 0 betyder “undgå disse”, og med “uendeligt” holder du antallet for dig selv. Begge dele giver ubegrænset antal gæt. Spionmesteren siger ikke mere og holder masken.

    <b>Fair ledetråde.</b> En ledetråd handler om betydning, ikke kun om bogstaver, længde, placering, lyd eller rim, og den må ikke være på et andet sprog. Gruppen kan aftale at tillade ord, der lyder ens. Flere ord, bindestreger og forkortelser kræver et ja fra den anden spionmester, og med /ask spørger du privat. Alt det bedømmer I selv, ikke jeg: Den anden spionmester kan protestere med /challenge, mens der gættes. En ugyldig ledetråd afslutter turen, og modstanderen må dække en af sine egne agenter.

    <b>Co-op.</b> Alle er på samme hold. Efter hver tur dækker modstanderen en af sine otte agenter. Finder I jeres ni først, får I et point for hver agent, modstanderen har tilbage. Giver I op eller stopper, får I 0.

    <b>Tre spillere.</b> To rivaliserende spionmestre deler én spion, som gætter for begge.

    <b>Duet.</b> To sider giver begge ledetråde: se /rules duet.

    Codenames er et spil af Vlaada Chvátil, udgivet af Czech Games Edition. Denne bot er uofficiel.

## A person's games

games-title = <b>Dine spil</b>
games-row = { $number }. { $title }: { $state ->
        [lobby] ikke begyndt
        [yours] <b>din tur</b>
       *[theirs] venter på andre
    }
games-how = { $buttons ->
        [yes] Tryk på et spil for at se det. Dine træk gælder det senest viste spil.
       *[no] Se et spil med /games og dets nummer. Dine træk gælder det senest viste spil.
    }
also-waiting = Venter også på dig:

## Rest

zone = Din tidszone er <b>{ $zone }</b>, hvor klokken nu er { $time }.
quiet = { $certain ->
        [yes] Jeg lader
       *[no] I grupper med en tidszone lader jeg
    } dig være i fred fra <b>{ $start }</b> til <b>{ $end }</b>. Det kan du ændre med /quiet 22:00-07:00 eller /quiet off.
quiet-off = Du har ingen stilletid. Vælg den sådan her: /quiet 23:00-08:00.
quiet-weekends = { $on ->
        [yes] Jeg lader dig også være i fred <b>lørdag og søndag</b>. /quiet weekends off slår det fra.
       *[no] /quiet weekends holder dine weekender fri.
    }
away = Du er væk i <b>{ $time }</b>, og imens lader jeg dig være i fred. Dit hold kan spille videre uden dig. Skriv /away off, hvis du er tilbage før.
away-off = Velkommen tilbage. Jeg siger til, når det er din tur.

## The command menu

menu-new = Start et spil
menu-join = Tag en plads
menu-begin = Læg ordene ud
menu-board = Vis bordet
menu-history = Alle ledetråde og gæt indtil nu
menu-pass = Afslut turen
menu-key = Få dit nøglekort privat
menu-leave = Forlad din plads
menu-rematch = Spil igen med nye spionmestre
menu-resign = Giv op for dit hold
menu-stop = Stop spillet
menu-settings = Påmindelser og husregler
menu-rules = Sådan spiller I
menu-help = Det kan du gøre nu
menu-challenge = Protestér mod det andet holds ledetråd
menu-timer = Vend timeglasset
menu-skip = Spring dit holds tur over, hvis den trækker ud
menu-takeover = Tag over, hvis spionmesteren mangler eller ikke svarer
menu-timezone = Vælg din tidszone
menu-quiet = Vælg din stilletid
menu-away = Få fred et stykke tid
menu-games = Dine spil

## The terminal

terminal-hello = /as NAVN skifter spiller, /in group og /in private skifter chat, og /quit afslutter. Spillene gemmes.
terminal-group = gruppe
terminal-private = privat
terminal-title = Spilaften
terminal-player = Spiller
terminal-now = Du spiller som { $name } i { $private ->
        [yes] din private chat med botten
       *[no] gruppen
    }.
terminal-unread = { $name } har en privat besked. /as { $name } viser den.
terminal-saved = Gemt som { $path }
terminal-usage-as = Skriv et navn, fx /as Ida.
terminal-usage-in = Vælg /in group eller /in private.
welcome-language = 🌐 Hvilket sprog skal jeg tale her? Vælg et, eller fortsæt på dansk.
welcome-deck = Jeg taler ikke { $language } endnu, men jeg har kort på sproget. { $service ->
        [page] Vælg dem i et nyt spil med venner.
       *[chat] /words deck { $code } vælger dem.
    }

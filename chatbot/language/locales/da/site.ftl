## The site's screens other than the board

page-name = Codenames
page-pitch = Ét ord, ét tal og en ven, der ved, hvad du mener. Spil i dit eget tempo.
page-preview-invitation = Kom og spil Codenames med mig.
page-too-old = Din browser er for gammel til siden. Den kræver Safari 16 eller en Chrome eller Firefox fra 2024 eller senere.
page-not-found = Der er ikke noget på denne adresse.
page-home = Forsiden{ $count ->
        [0] {""}
        [one] , hvor ét spil venter på dig
       *[other] , hvor { $count } spil venter på dig
    }
page-to-home = Til forsiden
page-your-move = ● Din tur · { $title }
page-guest = Gæst
page-you = (dig)
page-sending = Det er ikke nået frem endnu. Jeg prøver videre.
page-unsent = Det nåede ikke frem, så det talte måske ikke. Se efter, og prøv igen.
page-no-words = Indsæt nogle ord, eller vælg en fil, der ikke er tom.
page-one-at-a-time = Dit forrige gæt var stadig undervejs, så dette blev ikke sendt. Tryk på Afslør igen.
page-copy = Kopiér
page-copied = Kopieret.
page-share = Del
page-qr = Linket som QR-kode

## Getting in

page-members-only = For at spille her skal du have et invitationslink fra en spiller. Spiller du allerede, så åbn et loginlink i denne browser.
page-no-guests = Siden er kun for dem, der spiller med botten i en chat. Send /app privat til botten for at få et loginlink.
page-invited-only = Du skal inviteres af en spiller for at spille her, og denne invitation gælder ikke længere.
page-many-guests = Der er kommet mange nye spillere fra dit netværk. Prøv igen om et par minutter.
page-wrong-codes = Der er kommet for mange forkerte invitationer fra dit netværk. Prøv igen om ti minutter.
page-code-wrong = Den invitation kender vi ikke. Tjek, at du har fået hele linket med.
page-start-the-bot = Åbn en chat med botten, og tryk på Start. Åbn så dette igen.
page-your-name = Dit navn
name-missing = Skriv dit navn, så de andre ved, hvem du er.
page-confirm-sign-out = Du er gæst, så kun denne browser og de enheder, du har tilføjet, kender dig. Uden dem mister du adgangen til dine spil for altid. Vil du logge ud?
page-merge = I denne browser spiller du som gæsten { $guest }, og linket er til { $name }. Er det samme person? Slår du dem sammen, beholder du alle spillene.
page-merge-yes = Ja, slå sammen
page-merge-no = Nej, opgiv gæsten
page-merged = Nu er du én spiller med spil og resultater fra begge.
merge-at-one-table = De to sidder ved samme bord, så de kan først slås sammen, når det spil er slut.
invitation-link = I en browser: { $link }

## Home

page-asked = Du er inviteret
page-about-daily = Ét spil om dagen, ens for alle.
page-how-daily = { $role ->
        [spymaster] Du får samme nøglekort som alle andre, og AI’en gætter. Kan du komme under par? Bagefter ser du dine venners ledetråde. Du har ét forsøg.
       *[other] AI’en giver ledetrådene, og du gætter. Find alle dine agenter på så få ture som muligt, og hold dig fra lejemorderen. Du har ét forsøg.
    }
page-earlier-days = Tidligere dage
page-about-earlier = Tidligere dage er kun for sjov: de tæller ikke og redder ingen stime.
page-calendar-day = { $day }: { $state ->
        [won] { $score } point
        [lost] tabt
        [running] i gang
       *[open] ikke spillet
    }
page-play = Spil
page-see-result = Se mit resultat
page-with-friends = Med venner
page-about-friends = Send et link. Det kræver ingen konto, og I behøver ikke at have tid samtidig.
page-new-game = Nyt spil
page-with-the-ai = Med AI’en
page-about-practice = Gæt ud fra dens ledetråde, giv dine egne, eller gør begge dele.
page-practice = Træning
page-last-game = Dit seneste spil:
page-leaderboards = Ranglister
page-record = Mine resultater
page-settings = Indstillinger
page-rules = Regler
page-privacy = Privatliv

## A new game, its invitation and its lobby

page-mode = Spiltype
page-about-mode = { $mode ->
        [classic] Fire eller flere. Rød mod Blå, med hver sin spionmester.
        [three] To rivaliserende spionmestre deler én spion.
        [duet] For to. I giver begge ledetråde og finder 15 agenter sammen.
       *[coop] For to. Den ene giver ledetråde, og den anden gætter, sammen mod spillet.
    }
page-deck = Ordenes sprog
page-create = Opret
page-more-in-the-lobby = Temaer, egne ord og pladser vælger du bagefter.
page-invitation = Invitation
page-invites-you = { $name } inviterer dig til Codenames
page-who-is-in = { $pictures ->
        [yes] Kortene er billeder.
       *[no] Ordene er på { $language }.
    }{ $any ->
        [yes] {" "}Med indtil nu: { $names }.
       *[no] {""}
    }
page-join = Vær med
page-invitation-link = Invitationslink
page-invite = Invitér med link
page-ask-friend = Spørg { $name }
page-lobby-closed = Den lobby blev lukket, uden at spillet kom i gang.
page-seats = Pladser
page-take-a-seat = Vælg din plads
page-seat-the-ai = Giv AI’en en plads
page-ai-as = AI som { $seat }
page-unseat-the-ai = Tag AI’en ud
page-shuffle = Træk lod
page-theme = Tema
page-no-theme = Intet
page-own-list = Egen liste, { $count } ord
page-mixed = Bland med de almindelige ord
page-game-settings = Påmindelser, timeglas og mere
page-remind = Første påmindelse efter
page-timer = Timeglasset løber i
page-turns = Ture i en Duet
page-coverer = Hvem vælger modstanderens ord i co-op?
page-multiword = Tillad ledetråde på flere ord
page-autotimer = Vend timeglasset ved hvert træk i et holdspil
page-own-words = Spil med dine egne ord
page-paste-words = Indsæt mindst 25 ord
page-words-file = Eller vælg en fil: tekst, CSV, Excel eller JSON
page-use-words = Brug disse ord
page-remove-words = Fjern min liste
page-list-too-large = Listen er for stor. Den må højst fylde 256 KB.
page-close-lobby = Luk lobbyen
page-confirm-close = Vil du lukke lobbyen? Så virker invitationen ikke længere.

## Alone

page-i-guess = Jeg gætter
page-about-guessing = AI’en giver ledetrådene. Vælg, hvor svært bordet skal være.
page-i-give-clues = Jeg giver ledetråde
page-about-giving = Du ser nøglekortet, og AI’en gætter.
page-match = En kamp
page-about-match = Du og AI’en mod et AI-hold efter de klassiske regler.
page-about-solo-duet = I skiftes til at give ledetråde og finder 15 agenter sammen.
page-start-duet = Start en Duet
page-stars-of = { $stars } af { $most } stjerner
page-opens-at = åbner ved { $stars } stjerner
page-start-mission = Start missionen
page-map = Kampagnekortet

## More on the board

page-briefing = Briefing
page-go-on = Du har nået antallet. Afslut turen, eller gæt videre på tidligere ledetråde.
page-clues-so-far = Du fik disse ledetråde: { $clues }
page-sudden-death = Ikke flere ledetråde, og ét forkert gæt taber spillet.
page-mark-dropped = Du kan højst markere { $most } ord, så din markering af { $word } er fjernet.
page-assassin = Lejemorderen var { $word }.
page-goal-missed = { $goal ->
        [score] Næste stjerne kræver, at modstanderen har flere agenter tilbage. Denne gang var der { $score }.
        [misses] Næste stjerne kræver færre forkerte gæt. Du havde { $misses }.
       *[hint] Med et hint giver en mission højst én stjerne.
    }
page-your-result = Dit resultat
page-streak = 🔥 { $count } { $count ->
        [one] dag
       *[other] dage
    } i træk
page-scores-today = Dagens resultater
page-next-daily = Næste spil kommer om cirka { $time }.
page-call-me-back = Giv mig besked

## Leaderboards

page-kinds = Spiltyper
page-filters = Periode og sprog
page-only-mine = Kun mine
page-nobody-yet = { $together ->
        [yes] Gennemfør et spil af denne type med en ven, så vises jeres resultater her.
       *[no] Der er ingen på denne rangliste endnu.
    }
page-opt-in = Vælg et offentligt navn for at komme på ranglisterne.

## Settings

page-notifications = Notifikationer
page-about-notifications = { $on ->
        [yes] En af dine browsere siger til, når det er din tur, undtagen i din stilletid.
       *[no] { $chat ->
            [yes] Du får besked i chatten, når det er din tur. Det kan en browser klare i stedet.
           *[no] Lad denne browser sige til, når det er din tur, undtagen i din stilletid.
        }
    }
page-push-on = Slå til her
page-push-off = Slå fra
page-notified = { $on ->
        [yes] Nu siger denne browser til, når det er din tur.
       *[no] Du får ikke længere notifikationer i nogen browser.
    }
page-push-cannot = Denne browser kan ikke vise notifikationer fra siden.
page-push-install = På en iPhone eller iPad skal du først trykke på Del og så på Føj til hjemmeskærm. Åbn Codenames derfra, log ind med et link fra “Tilføj en enhed”, og prøv igen.
page-push-blocked = Notifikationer fra siden er blokeret. Tillad dem i browserens indstillinger, og prøv igen.
page-unknown-push = Denne browser bruger en pushtjeneste, som jeg ikke sender til.
page-language = Sprog
page-zone = Tidszone
page-browsers-zone = Brug enhedens
page-quiet = Lad mig være i fred i dette tidsrum
page-from = Fra
page-until = Til
page-away = Jeg er væk indtil
page-quiet-weekends = Lad mig være i fred i weekenden
page-solo-reminders = Mind mig også om mine solospil
page-public-name = Offentligt navn
page-about-public-name = Med et navn her kommer dine soloresultater på de ranglister, alle kan se. Lad feltet stå tomt, hvis du ikke vil på dem.
page-save = Gem
page-saved = Gemt.
page-devices = Dine enheder
page-about-devices = { $guest ->
        [yes] Du er gæst, så dine spil er knyttet til denne browser. Tilføj en enhed for også at spille på den. Spiller du også i en chat, så åbn bottens loginlink her for at blive til én spiller.
       *[no] Tilføj en enhed for også at spille på den.
    }
page-add-device = Tilføj en enhed
page-sign-in-link = Loginlink
page-about-sign-in-link = Det virker én gang inden for ti minutter. Den, der åbner det, spiller som dig.
page-sign-out-everywhere = Log ud overalt
page-confirm-everywhere = Vil du logge ud i alle browsere?

## Pushes

push-your-move = Det er din tur.
push-reminder = ⏰ Spillet venter stadig på dig.
push-timer = ⏳ Timeglasset er vendt, og det er din tur.
push-game-over = Spillet er slut. Se, hvordan det endte.
push-invited = Du er inviteret til et spil.

## Rules and privacy

page-rules-idea = Bag hvert af de 25 ord gemmer der sig nogen, og kun spionmestrene kan se hvem. En spionmester giver ét ord og et tal, fx “hav 2”, for at pege på det antal af sine egne agenter. Så gætter holdkammeraterne, ét ord ad gangen. Det hold, der først finder alle sine agenter, vinder.
page-rules-own = <b>Jeres egen agent.</b> Gæt videre, op til tallet plus én, eller afslut turen.
page-rules-theirs = <b>Modstanderens agent.</b> Den tæller for dem, og jeres tur er slut.
page-rules-bystander = <b>En forbipasserende.</b> Jeres tur er slut.
page-rules-assassin = <b>Lejemorderen.</b> I taber på stedet.
page-rules-clues =
    <b>Ledetråde</b>
    En ledetråd er ét ord og handler om betydning, ikke om bogstaver, placering eller lyd. Den må ikke være et ord, der kan ses på bordet, og heller ikke en form eller en del af det. Ligger FODBOLD der, går “bold” ikke. Dommeren tjekker det, mens du skriver.

    Tallet 0 betyder “undgå disse”, og med “uendeligt” holder du antallet for dig selv. Begge dele giver ubegrænset antal gæt.

    Den anden spionmester kan protestere mod en ledetråd. Er den ugyldig, er turen slut, og modstanderen må dække en af sine egne agenter.
page-rules-modes =
    <b>Co-op</b>
    I er ét hold med ni agenter. Efter hver tur dækker modstanderen en af sine otte. Finder I jeres først, får I et point for hver agent, modstanderen har tilbage. Solospil fungerer på samme måde.

    <b>Duet</b>
    I ser hver sin side af nøglekortet og skiftes til at give ledetråde til 15 agenter i alt. Der er ingen grænse for gæt, men I har kun få ture. Når de er brugt, gælder det alt eller intet: I gætter uden ledetråde og taber ved første forkerte gæt.

    <b>For tre</b>
    To rivaliserende spionmestre deler én spion, som gætter for begge.
page-credit = Codenames er et spil af Vlaada Chvátil, udgivet af Czech Games Edition. Denne side er uofficiel.
page-what-is-kept =
    <b>Det bliver gemt</b>
    • Dit navn og dine indstillinger samt en ordliste, hvis du har lagt en ind. Spiller du i en chat, gemmes også dit konto-id der og et eventuelt brugernavn.
    • Dine spil med deres træk og resultater.
    • Det, du siger ved et bord, indtil 30 dage efter spillet.
    • De fremmede, du har mødt, og hvem du har blokeret. En anmeldelse gemmer et spils ledetråde og snak til værten i 30 dage, også hvis du sletter dig selv. Et møde med en fremmed, en blokering eller en udelukkelse gemmer en hash af kontoen.
    • Én cookie, som holder denne browser logget ind. Browseren husker også, hvilke kort den har vist dig.
    • Din browsers adresse hos dens pushtjeneste, hvis du slår notifikationer til.
    • I kort tid en hash af din netværksadresse, for at begrænse misbrug.

    Der er ingen sporing og ingen reklamer. Uden for dine egne spil ser ingen dine resultater, medmindre du vælger et offentligt navn. Den, der driver siden, kan læse det, der er gemt. En gæst, der ikke foretager noget træk, slettes efter et døgn.

    Når du sletter dig selv, bliver du til “Nogen” i de spil, du har spillet med andre. For at spillet er fair, viser en saltet hash, at du har været med i et igangværende spil eller set dagens bord, indtil spillet eller dagen er slut.
page-download = { $parts ->
        [1] Hent mine data
       *[other] Hent mine data, del { $part } af { $parts }
    }
page-erase = Slet alt om mig
page-confirm-erase = Vil du slette dit navn, dine indstillinger, solospil og resultater og forlade alle dine spil? Det kan ikke fortrydes.
page-erased = Alt om dig er slettet.

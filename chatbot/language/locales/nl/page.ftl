## The board in a browser

button-open-board = Open het bord
app-link = Met deze link log je één browser in als jezelf. Hij werkt één keer, binnen tien minuten, dus stuur hem niet door. Met /app off log je overal uit.
app-off = Je bent overal uitgelogd. Met /app log je weer in.
app-not-on = Wie mij beheert, heeft het bord in de browser niet aangezet. Het hele spel werkt hier in de chat.
app-sent = je link naar het bord staat in onze privéchat.
app-in-group = Iedereen opent het bord als zichzelf. /app in een privéchat geeft een link voor elke browser.
usage-app = “{ $word }” ken ik niet. Probeer /app of /app off.
page-loading = Codenames gaat open…
page-needs-script = Deze pagina heeft JavaScript nodig. Het hele spel werkt ook in de chat.
page-offline = De verbinding is weg. Opnieuw verbinden…
page-no-link = Je bent niet ingelogd. Open hier een inloglink. Die staat bij de instellingen op een van je andere apparaten. Speel je met de bot in een chat, dan kan het ook privé met /app.
page-link-ended = Deze link werkt niet meer: hij is tien minuten geldig en werkt één keer. Haal een nieuwe waar je deze vandaan had.
page-bad-launch = Telegram heeft niet bevestigd wie je bent. Sluit dit, en open het bord opnieuw vanuit de chat.
page-old-launch = Dit is te lang geleden geopend. Sluit het, en open het opnieuw vanuit de chat.
page-no-seat = Je hebt geen plaats in dat spel, of je hebt het verlaten. Vraag de spelers om hun uitnodigingslink.
page-lobby = { $two ->
        [yes] Stuur deze link naar een vriend. Het spel begint zodra die meedoet.
       *[no] Nodig de anderen uit, verdeel de plaatsen en begin.
    }
page-too-many = Je hebt te veel van deze pagina’s open. Sluit er een, en laad deze opnieuw.
page-slow-down = Dat gaat me te snel. Wacht een paar seconden en probeer het opnieuw.
page-too-large = Dat is me te lang.
page-unreadable = Dat verzoek kan ik niet lezen. Laad de pagina opnieuw.
page-foreign = Dat verzoek kwam van een andere site, dus ik heb niets gedaan.
page-no-answer = Je zet is opgeslagen en nog niet verwerkt.
page-stale = Het bord veranderde net daarvoor, dus dat telde niet.
page-board = Het bord
page-history = Verloop
page-table = Teams en meer
page-close = Sluiten
page-reader = Ingelogd als { $name }
page-sign-out = Uitloggen
page-yes = Ja
page-no = Nee
page-hide-key = Verberg sleutelkaart
page-show-key = Toon sleutelkaart
page-clue = Aanwijzing
page-clue-example = oceaan 2
page-send = Stuur
page-ask = Vraag eerst
page-allowed = De scheidsrechter staat dit toe.
page-reveal = Onthul { $word }
page-rejoin = Neem mijn plaats weer in
page-to-rematch = Naar de revanche
page-next-mission = Volgende missie
page-covered = bedekt
page-marked-by = gemarkeerd door { $names }
page-for-side = { $what } voor { $names }
page-confirm-cover = { $word } bedekken?
page-kick = { $name } eruit halen…
page-snooze = Herinner me over een uur
page-confirm-kick = De plaats van { $name } afnemen?
page-word-owed = Nog één keer raden: bij een eerdere aanwijzing hoort nog een woord.
page-seat-empty = De plaats die aan zet is, is leeg. Onder “Teams en meer” staat hoe het verder kan.
page-bot-stuck = 🤖 Ik kom niet op een zet. Ik blijf het proberen.
page-dispute = { $phase ->
        [approval] Een aanwijzing wacht op goedkeuring.
        [challenge] Er is bezwaar tegen de aanwijzing.
       *[penalty] De aanwijzing was ongeldig.
    }
page-two-sides = ★ spion en ✖ huurmoordenaar, op de kant van { $red } (◆) en van { $blue } (●).
page-state = { $state ->
        [yours] jij bent aan zet
        [lobby] nog niet begonnen
       *[theirs] wachten
    }
page-identity = { $look ->
        [red] rode spion
        [blue] blauwe spion
        [agent] spion
        [assassin] huurmoordenaar
       *[bystander] omstander
    }
page-agents = { $team ->
        [red] Rode spionnen over
        [blue] Blauwe spionnen over
       *[none] Spionnen over
    }: { $count }
page-doubtful = { $clashes ->
        [yes] Misschien te dicht bij { $word }.{" "}
       *[no] {""}
    }{ $judged ->
        [yes] De andere spionnenchef beslist eerst.
       *[no] Stuur je hem, dan telt hij.
    }
page-prompt = { $phase ->
        [guess] <b>Raden maar.</b> Tik op een woord en dan op Onthul.
        [cover] <b>Jij bent aan zet.</b> Tik op de spion die de tegenstander bedekt.
        [approval] <b>Jij beslist.</b> Mag de andere spionnenchef <b>{ $clue }</b> zeggen?
        [challenge] <b>Er is bezwaar tegen je aanwijzing.</b> Toegeven beëindigt je beurt.
        [penalty] <b>Hun aanwijzing was ongeldig.</b> Tik op een eigen spion om die te bedekken, en geef dan je aanwijzing.
       *[clue] <b>Jouw aanwijzing:</b> één woord en een getal.{ $alone ->
            [yes] {""}
           *[no] {" "}Tik aan wat je bedoelt, voor na afloop.
        }
    }
page-key-first = <b>Jij bent aan zet:</b> bedek een woord. Toon eerst de sleutelkaart.
page-confirm = { $verb ->
        [hint] Een hint nemen? Bij oefenen kost dat een punt, en een missie levert dan hoogstens één ster op.
        [skip] De beurt van je team overslaan?
        [takeover] Spionnenchef worden? Je ziet de sleutelkaart en raadt in dit spel niet meer.
        [resign] Opgeven? Het telt als verlies.
        [leave] Je plaats in dit spel opgeven?
       *[stop] Dit spel voor iedereen stoppen?{ $rated ->
            [yes] {" "}Het kan als verlies tellen in de ranglijst.
           *[no] {""}
        }
    }

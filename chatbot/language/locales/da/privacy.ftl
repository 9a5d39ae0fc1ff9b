slow-down = Det er mere, end jeg kan nå, så jeg springer nogle af dine beskeder over. Vent et minut, og se så /board.
privacy =
    <b>Det gemmer jeg</b>
    • Dit konto-id på denne tjeneste, dit fornavn, forbogstavet i dit efternavn og et eventuelt brugernavn.
    • Dit sprog, din tidszone, dine stille timer og andre indstillinger samt en ordliste, hvis du har sendt en.
    • Hvert afsluttet spils resultat, til ranglisterne, og dets forløb: bordet og hvert træk med spiller og tidspunkt. Forløbet gemmes lige så længe som resultatet.
    • Hvem du har mødt med /find, og hvem du har blokeret. En anmeldelse gemmer et spils ledetråde og snak til værten i 30 dage, også efter /forgetme. Et møde med en fremmed, en blokering eller en udelukkelse gemmer en hash af kontoen.
    • En gruppes id, navn og indstillinger.
    Jeg gemmer hverken telefonnumre eller samtaler, kun kommandoer, ledetråde og gæt, i 30 dage efter et spil det, du sagde ved bordet, og i en time en sætning, som jeg tilbyder at give videre. Ud over dine egne grupper og medspillere ser ingen dine resultater, medmindre du vælger /public. De ser dine ledetråde i Dagens spionmester, når de selv er færdige. Den, der driver botten, kan læse det, jeg gemmer.
    /mydata sender dig en kopi af dine data.
    /forgetme sletter dig og dine solospil. Et spil med invitation slettes, når alle dets spillere er slettet. I en gruppes spil bliver du til “Nogen”. For at spillet er fair, viser en saltet hash af dit id, at du har været med i et igangværende spil eller set dagens bord, indtil spillet eller dagen er slut.
privacy-model = AI’en bruger her sprogmodellen { $model }. Når AI’en gætter, sender jeg modellen din ledetråd, dens tal og de ord på bordet, der ikke er dækket. Jeg sender også enkelte kort, som AI’en ikke kender, og jeg gemmer svarene. Den får aldrig et nøglekort eller en side af det, dit navn eller et id og intet fra de daglige spil.
contact = Sådan kontakter du værten: { $contact }
mydata = Her er det, jeg gemmer om dig, som JSON. Et igangværende spil er med uden sit nøglekort.
mydata-more = Dette er del { $part } af { $parts }. Ældre spil får du med /mydata { $next }
mydata-too-often = Du har lige hentet dine data flere gange. Prøv igen om { $time }.
usage-mydata = Jeg kender ikke “{ $word }”. Prøv /mydata, eller /mydata 2 for ældre spil.
confirm-forget = Det sletter dit navn, dine indstillinger, solospil, stjerner og stimer for altid, og du forlader dine igangværende spil. I dine gruppers resultater bliver du til “Nogen”. Bekræft med /forgetme yes
forgotten = Så har jeg glemt dig. Skriver du til mig igen, begynder du forfra.
button-forget = Ja, slet mig
menu-privacy = Hvad jeg gemmer, og hvordan du sletter det

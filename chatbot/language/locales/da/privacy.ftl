slow-down = Det er mere, end jeg kan nå, så jeg springer nogle af dine beskeder over. Vent et minut, og se så /board.
privacy =
    <b>Det gemmer jeg</b>
    • Dit konto-id på denne tjeneste, dit fornavn, forbogstavet i dit efternavn og et eventuelt brugernavn.
    • Din tidszone, dine stille timer og andre indstillinger samt en ordliste, hvis du har sendt en.
    • Dine spil, indtil 100 dage efter de er slut, og resultaterne til ranglisterne.
    • En gruppes id, navn og indstillinger.
    Jeg gemmer hverken telefonnumre eller samtaler, kun kommandoer, ledetråde og gæt. Ud over dine egne grupper og medspillere ser ingen dine resultater, medmindre du vælger /public. Den, der driver botten, kan læse det, jeg gemmer.
    /forgetme sletter dig. For at spillet er fair, viser en saltet hash af dit id, at du har været med i et igangværende spil eller set dagens bord, indtil spillet eller dagen er slut.
privacy-model = AI’en bruger her sprogmodellen { $model }. Jeg sender den enkelte ledetråde og kort, ét ad gangen, og gemmer svarene. Den får aldrig et nøglekort, et bord, dit navn eller et id og intet fra dagens spil.
confirm-forget = Det sletter dit navn, dine indstillinger, solospil, stjerner og stimer for altid, og du forlader dine igangværende spil. I dine gruppers resultater bliver du til “Nogen”. Bekræft med /forgetme yes
forgotten = Så har jeg glemt dig. Skriver du til mig igen, begynder du forfra.
button-forget = Ja, slet mig
menu-privacy = Hvad jeg gemmer, og hvordan du sletter det

# The campaign’s story. A title has 22 characters at most. A briefing has two lines, and no numbers from
# the rules, which are listed beneath it.

campaign-name = Operation Elster
campaign-won = Die Elster ist Frau Pim aus der Teeküche. Sie leitet den Dienst seit vierzig Jahren heimlich und wollte sehen, wer das Zeug zur Nachfolge hat. Du bekommst das Codebuch und die Teekanne. Ich bekomme einen Keks.

## Chapter 1

chapter-induction = Die Probewoche

mission-title-first-day = Der erste Tag
mission-briefing-first-day =
    Willkommen beim Dienst. Frau Pim bringt den Tee, und ich bin dein Partner.
    Unsere Agenten haben Decknamen: Ich gebe den Hinweis, du pickst sie heraus.

mission-title-the-umbrella = Der Regenschirm
mission-briefing-the-umbrella =
    Siehst du den Mann mit Schirm, bei dem Kaiserwetter? Das ist der Attentäter.
    Gute Spione wissen, wann man rät. Alte Spione wissen, wann man aufhört.

mission-title-other-chair = Der Chefsessel
mission-briefing-other-chair =
    Heute bekommst du den Schlüssel und den Stuhl, der sich dreht.
    Finde ein Wort, das unsere Agenten verbindet, und ich übernehme das Raten.

mission-title-night-at-the-zoo = Nachts im Zoo
mission-briefing-night-at-the-zoo =
    Unser Codebuch ist weg! Eine Elsterfeder weist zum Zoo.
    Von uns macht sich keiner zum Affen, also sage ich dir, was du meiden musst.

mission-title-pantry = Die Vorräte
mission-briefing-pantry =
    Die Elster floh durch Frau Pims Speisekammer und hat sogar abgespült.
    Unsere Agenten stecken zwischen den Vorräten. Ruf alle auf einmal heraus.

mission-title-the-exam = Die Prüfung
mission-briefing-the-exam =
    Ohne Elsternjagdschein geht hier gar nichts, also ab in die Prüfung.
    Keine Tricks, kein Vorsagen. Frau Pim hat bei dir ein gutes Gefühl.

## Chapter 2

chapter-harbour = Der Hafen

mission-title-ferry = Die letzte Fähre
mission-briefing-ferry =
    Eine Spur aus Kekskrümeln führt zum Hafen.
    Trommle unsere Agenten schnell zusammen: Die Fähre ist leider pünktlich.

mission-title-customs = Nichts zu verzollen
mission-briefing-customs =
    Der Zoll hat die Elster durchgewinkt, aber meine Socken zählt er einzeln.
    Du hast den Schlüssel. Zeig mir unsere Leute und guck dabei unschuldig.

mission-title-two-umbrellas = Schietwetter
mission-briefing-two-umbrellas =
    Der Mann mit dem Schirm steht am Kai, und er hat Verwandtschaft dabei.
    Jetzt regnet es auch noch, was die Sache nicht leichter macht. Rate mit Bedacht.

mission-title-lost-luggage = Das Fundbüro
mission-briefing-lost-luggage =
    Der Koffer der Elster ist aufgetaucht. Inhalt: ein gehäkelter Kannenwärmer.
    Hier reden alle nur vom Reisen, also gib präzise Hinweise.

mission-title-espresso = Doppelter Espresso
mission-briefing-espresso =
    Ich habe die ganze Nacht die Docks bewacht und dabei Espresso entdeckt.
    Alles hängt mit allem zusammen! Versuch bitte, meinen Hinweisen zu folgen.

mission-title-the-accountant = Die Spesen
mission-briefing-the-accountant =
    Die Elster sitzt im Nachtzug, und wir brauchen Fahrkarten.
    Knappe Siege sind nicht erstattungsfähig. Reich einen deutlichen ein.

## Chapter 3

chapter-express = Der Nachtexpress

mission-title-twins = Die Zwillinge
mission-briefing-twins =
    Die Elster hat Zwillinge angeheuert, die den Zug von beiden Enden durchkämmen.
    Sie sind doppelt so schnell, und wir haben in der Mitte reserviert.

mission-title-telegram = Das Telegramm
mission-briefing-telegram =
    Wir müssen nach Hause kabeln, und der Schaffner kassiert pro Wort.
    Also nicht kleckern: Jeder Hinweis muss eine ganze Reisegruppe abholen.

mission-title-dining-car = Der Speisewagen
mission-briefing-dining-car =
    Die Elster hat hier gespeist und den Tee zurückgehen lassen, mit Anleitung.
    Alle Decknamen stehen auf der Karte, also pass auf, welches Gericht ich meine.

mission-title-sleeping-car = Der Schlafwagen
mission-briefing-sleeping-car =
    In diesem Wagen schlafen unsere Agenten. Und eine Blaskapelle.
    Klopf an die falsche Tür, und man bläst uns den Marsch.

mission-title-three-tunnels = Die Tunnel
mission-briefing-three-tunnels =
    In jedem Tunnel geht das Licht aus, und jedes Mal sind es mehr Schirme.
    Ich sehe rein gar nichts. Lotse mich in großem Bogen an ihnen vorbei.

mission-title-border = Die Grenze
mission-briefing-border =
    An der Grenze steigt die Konkurrenz zu und will auch unser Codebuch.
    Sie hat eigene Hinweise und die schickeren Mäntel. Seien wir schneller.

## Chapter 4

chapter-embassy = Der Botschaftsball

mission-title-invitation = Die Einladung
mission-briefing-invitation =
    Die Elster lädt uns zum Ball und weiß, wie du deinen Tee trinkst.
    Gleich ist Einlassschluss. Schleus unsere Leute hinein, aber dalli.

mission-title-menagerie = Die Menagerie
mission-briefing-menagerie =
    Es ist ein Maskenball, und alle Gäste sind als Tier gekommen.
    Nicht alle wollen nur spielen. Finde unsere Leute, solange der Abend jung ist.

mission-title-champagne = Prickelnd
mission-briefing-champagne =
    Ich hatte nur Brause, aber sie ist mir in die Hinweise gestiegen.
    Und an der Garderobe fehlen alle Schirme. Beeil dich und sei für mich mit vernünftig.

mission-title-waltz = Alles Walzer
mission-briefing-waltz =
    Die Zwillinge sind zurück und fegen die Gäste paarweise vom Parkett.
    Du führst, ich folge. Große Schritte, bitte.

mission-title-the-toast = Der Trinkspruch
mission-briefing-the-toast =
    Ein Kellner sah die Elster mit einem Teewagen türmen. Ich muss unsere Leute warnen.
    Ich verstecke es in einer Festrede, es wird also sehr allgemein.

mission-title-ambassador = Der Botschafter
mission-briefing-ambassador =
    Der Botschafter weiß, wo die Elster nistet, und wettet für sein Leben gern.
    Schlagen wir seine Betriebsmannschaft, gehört die Adresse uns.

## Chapter 5

chapter-summit = Das Nest der Elster

mission-title-cable-car = Die Seilbahn
mission-briefing-cable-car =
    Das Nest liegt auf einem Gipfel, und gleich geht die letzte Gondel.
    Schnell, alle Agenten an Bord. Das da sind nicht alles Skistöcke.

mission-title-thin-ice = Dünnes Eis
mission-briefing-thin-ice =
    Ein zugefrorener See, und quer darüber: Teewagenspuren.
    Er trägt nur, wenn ich große Schritte mache. Ein Fehltritt, und ich gehe baden.

mission-title-avalanche = Die Lawine
mission-briefing-avalanche =
    Tut mir leid. Es war ein ganz kleiner Nieser.
    Der Schnee deckt im Nu alles ab, und er steckt voller Schirme.

mission-title-last-supper = Es ist angerichtet
mission-briefing-last-supper =
    Die Elster hat für uns gedeckt, lauter Leibgerichte von dir. Seltsam.
    Fisch unsere Agenten aus dem Büfett, bevor es kalt wird.

mission-title-the-vault = Der Tresor
mission-briefing-the-vault =
    Hinter dieser Tür liegt das Codebuch, und ein falsches Wort löst Alarm aus.
    Ganz ruhig jetzt. Pfeift da etwa ein Teekessel?

mission-title-the-magpie = Die Elster
mission-briefing-the-magpie =
    Der Sessel dreht sich. „Schlag mein bestes Team, Schätzchen, dann fällt die Maske.“
    Es sieht nicht gut aus für uns. Gib mir die Hinweise deines Lebens.

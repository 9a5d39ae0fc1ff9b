# The campaign’s story. A title has 22 characters at most. A briefing has two lines, and no numbers from
# the rules, which are listed beneath it.

campaign-name = Opération Pie voleuse
campaign-won = La Pie, c’est Mme Pim, la dame du thé ! Elle dirige le Service en secret depuis quarante ans et cherchait la relève. Elle te remet le Livre des codes et la théière. Moi, j’ai droit à un petit-beurre.

## Chapter 1

chapter-induction = La période d’essai

mission-title-first-day = Premier jour
mission-briefing-first-day =
    Bienvenue au Service. Mme Pim apporte le thé, et moi, je suis ton binôme.
    Nos espions ont des noms de code : je glisse un indice, tu les repères.

mission-title-the-umbrella = Le parapluie
mission-briefing-the-umbrella =
    Tu vois l’homme au parapluie, par grand soleil ? C’est l’assassin.
    Un bon espion sait quand tenter. Un vieil espion sait quand s’arrêter.

mission-title-other-chair = L’autre fauteuil
mission-briefing-other-chair =
    Aujourd’hui, à toi la clé et le fauteuil qui pivote.
    Trouve un mot qui relie nos espions, et je me charge de deviner.

mission-title-night-at-the-zoo = Une nuit au zoo
mission-briefing-night-at-the-zoo =
    On a volé notre Livre des codes ! Une plume de pie nous mène au zoo.
    Les nôtres refusent de faire la bête : je te dirai donc quoi éviter.

mission-title-pantry = Le garde-manger
mission-briefing-pantry =
    La Pie a filé par le garde-manger de Mme Pim, après avoir fait la vaisselle.
    Nos espions poireautent dans les provisions. Sors-les tous d’un coup.

mission-title-the-exam = L’examen
mission-briefing-the-exam =
    On ne chasse pas la Pie sans permis, alors voici ton examen.
    Ni piège ni antisèche. Mme Pim dit qu’elle a un bon pressentiment.

## Chapter 2

chapter-harbour = Le port

mission-title-ferry = Le dernier ferry
mission-briefing-ferry =
    Une piste de miettes de petit-beurre mène droit au port.
    Rassemble vite nos espions, ou l’affaire tombe à l’eau.

mission-title-customs = Rien à déclarer
mission-briefing-customs =
    La douane a laissé passer la Pie, mais déplie mes chaussettes une à une.
    Tu as la clé. Désigne les nôtres, et prends ton air le plus innocent.

mission-title-two-umbrellas = Gare aux pépins
mission-briefing-two-umbrellas =
    L’homme au parapluie est sur le quai, et il est venu en famille.
    En plus, il se met à pleuvoir, ce qui n’aide pas. Devine prudemment.

mission-title-lost-luggage = Bagage égaré
mission-briefing-lost-luggage =
    La Pie s’est fait la malle, mais a oublié sa valise. Dedans : un couvre-théière.
    Ici, tout le monde parle voyages, alors soigne tes indices.

mission-title-espresso = Double expresso
mission-briefing-espresso =
    J’ai surveillé les docks toute la nuit, et j’ai découvert l’expresso.
    Tout est lié ! Tout ! Tâche de suivre mes indices.

mission-title-the-accountant = La note de frais
mission-briefing-the-accountant =
    La Pie a pris le train de nuit, et il nous faut des billets.
    La compta ne rembourse pas les victoires de justesse. Vise le triomphe.

## Chapter 3

chapter-express = L’express de nuit

mission-title-twins = Les jumeaux
mission-briefing-twins =
    La Pie a engagé des jumeaux, qui fouillent le train par les deux bouts.
    Ils vont deux fois plus vite. Je dirais même plus : nous sommes au milieu.

mission-title-telegram = Le télégramme
mission-briefing-telegram =
    Devons câbler au Service. Stop. Contrôleur facture au mot. Stop.
    Pas de petits indices : chacun doit ramener du monde.

mission-title-dining-car = Le wagon-restaurant
mission-briefing-dining-car =
    La Pie a dîné ici, et renvoyé le thé en cuisine avec un mode d’emploi.
    Tous les noms de code sont au menu, alors ne te trompe pas de plat.

mission-title-sleeping-car = Le wagon-lit
mission-briefing-sleeping-car =
    Nos espions dorment dans cette voiture. Une fanfare aussi.
    Frappe à la mauvaise porte, et tout le train connaîtra la musique.

mission-title-three-tunnels = Les tunnels
mission-briefing-three-tunnels =
    À chaque tunnel, la lumière s’éteint et les parapluies se multiplient.
    Je n’y vois goutte. Fais-moi passer bien au large.

mission-title-border = La frontière
mission-briefing-border =
    À la frontière, un service rival convoite lui aussi notre Livre des codes.
    Ils ont leurs propres indices, et de plus beaux impers. Doublons-les.

## Chapter 4

chapter-embassy = Le bal de l’ambassade

mission-title-invitation = L’invitation
mission-briefing-invitation =
    La Pie nous invite au bal, et sait combien de sucres tu mets dans ton thé.
    Les portes vont fermer. Fais entrer les nôtres, et que ça saute.

mission-title-menagerie = La ménagerie
mission-briefing-menagerie =
    C’est un bal masqué, et tous les invités sont venus en animaux.
    Certains mordent. Trouve les nôtres avant que ça tourne au vilain.

mission-title-champagne = Des bulles
mission-briefing-champagne =
    Je n’ai bu que de la limonade, mais les bulles me montent aux indices.
    Et le vestiaire n’a plus un parapluie. Fais vite, et sois sobre pour deux.

mission-title-waltz = La valse
mission-briefing-waltz =
    Les jumeaux sont de retour, et font valser les invités deux par deux.
    Tu mènes, je te suis. À grands pas, s’il te plaît.

mission-title-the-toast = Le toast
mission-briefing-the-toast =
    Un serveur a vu la Pie partir en poussant un chariot. Prévenons les nôtres.
    Je glisse l’alerte dans un toast : attends-toi à de grandes généralités.

mission-title-ambassador = L’ambassadeur
mission-briefing-ambassador =
    L’ambassadeur sait où niche la Pie, et ne résiste jamais à un pari.
    Battons son équipe, et à nous l’adresse. Peut-être même les chocolats.

## Chapter 5

chapter-summit = Le nid de la Pie

mission-title-cable-car = Le téléphérique
mission-briefing-cable-car =
    Le nid est au sommet, et la dernière cabine va partir.
    Embarque vite nos espions. Certains bâtons de ski ont des baleines.

mission-title-thin-ice = Briser la glace
mission-briefing-thin-ice =
    Un lac gelé, traversé tout droit par des traces de chariot.
    Il ne tiendra que si j’allonge le pas. Une erreur, et je finis en sorbet.

mission-title-avalanche = Avalanche
mission-briefing-avalanche =
    Pardon. C’était un tout petit éternuement.
    La neige gagne du terrain, et elle est pleine de parapluies.

mission-title-last-supper = Le dîner est servi
mission-briefing-last-supper =
    La Pie nous a préparé à dîner, avec tous tes plats préférés. Bizarre.
    Repêche nos espions dans le buffet avant que ça refroidisse.

mission-title-the-vault = La chambre forte
mission-briefing-the-vault =
    Le Livre des codes est derrière cette porte. Un mot de travers, et ça sonne.
    Du calme. Dis… ce n’est pas une bouilloire que j’entends ?

mission-title-the-magpie = La Pie
mission-briefing-the-magpie =
    Le fauteuil pivote. « Bats mes champions, mon chou, et je tombe le masque. »
    C’est mal parti, camarade. Donne-moi les indices de ta vie.

slow-down = C’est trop pour moi, alors je saute certains de tes messages. Attends une minute, et vérifie avec /board.
privacy =
    <b>Ce que je garde</b>
    • L’identifiant de ton compte sur ce service, ton prénom, l’initiale de ton nom et ton éventuel pseudo.
    • Ta langue, ton fuseau horaire, tes heures calmes et tes autres réglages, ainsi que toute liste de mots envoyée.
    • Le résultat de chaque partie finie, pour les classements, et son déroulé : la grille, et chaque coup avec son auteur et son heure. Le déroulé est gardé aussi longtemps que le résultat.
    • Les personnes que tu as rencontrées avec /find, et celles que tu as bloquées. Un signalement conserve les indices et les messages d’une partie pour l’hôte pendant 30 jours, même après /forgetme. Une rencontre avec un inconnu, un blocage ou un bannissement conserve une empreinte du compte.
    • L’identifiant, le titre et les réglages d’un groupe.
    Je ne garde ni numéro de téléphone ni conversation : seulement les commandes, les indices et les essais, tes messages à la table (jusqu’à 30 jours après la partie) et toute phrase que je propose de transmettre (une heure). Hors de tes groupes et de tes partenaires, personne ne voit tes résultats, sauf si tu choisis /public. Tes groupes et tes partenaires voient tes indices de la clé du jour une fois qu’ils l’ont finie aussi. La personne qui héberge ce bot peut lire ce que je garde.
    /mydata t’envoie une copie de tes données.
    /forgetme t’efface, avec tes parties solo. Une partie sur invitation est effacée quand tous ses joueurs le sont. Dans les parties d’un groupe, tu deviens « Quelqu’un ». Par souci d’équité, une empreinte salée de ton identifiant indique que tu as participé à une partie en cours ou vu la grille du jour, jusqu’à la fin de cette partie ou de cette journée.
privacy-model = L’IA utilise ici le modèle de langage { $model }. Quand elle devine, j’envoie au modèle ton indice, son nombre et les mots non couverts de la grille. J’envoie aussi, une à une, les cartes que l’IA ne connaît pas, et je garde les réponses. Il ne reçoit jamais de clé ni de côté de clé, ni ton nom ou un identifiant, et rien d’une grille du jour.
contact = Pour joindre l’hôte : { $contact }
mydata = Voici ce que je garde sur toi, en JSON. Une partie en cours y figure sans sa clé.
mydata-more = C’est le fichier { $part } sur { $parts }. Pour les parties plus anciennes : /mydata { $next }
mydata-too-often = Tu viens de télécharger tes données plusieurs fois. Réessaie dans { $time }.
usage-mydata = Je ne connais pas « { $word } ». Essaie /mydata, ou /mydata 2 pour les parties plus anciennes.
confirm-forget = Cela efface pour de bon ton nom, tes réglages, tes parties solo, tes étoiles et tes séries, et tu quittes tes parties en cours. Dans les résultats de tes groupes, tu deviens « Quelqu’un ». Pour confirmer : /forgetme yes
forgotten = C’est fait : j’ai tout oublié de toi. Si tu me réécris, tu repars de zéro.
button-forget = Oui, efface-moi
menu-privacy = Ce que je garde, et comment l’effacer

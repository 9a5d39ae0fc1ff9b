## Languages

language-now = { $pictures ->
        [yes] Ici, je parle <b>français</b>, et les nouvelles parties se jouent avec des images. /words deck propose les autres paquets.
       *[no] Ici, je parle <b>français</b>. Langue des mots pour les nouvelles parties : { $language }. /words deck propose d’autres langues.
    }
language-unknown = Envoie /language et un de ces codes : { $codes }. /words deck a des cartes dans d’autres langues.
lobby-deck = { $pictures ->
        [yes] Les cartes sont des images.
       *[no] Langue des mots : { $language }.
    }
lobby-own-words = { $mixed ->
        [yes] Les mots perso de cette discussion sont mélangés aux autres.
       *[no] On joue avec les mots perso de cette discussion.
    }
menu-language = Choisir la langue
menu-words = Un thème, une langue ou tes propres mots
menu-kick = Retirer sa place à quelqu’un
menu-teams = Qui joue où

## A chat's own words

words-none = <b>Choisis les mots :</b> un thème, ou le paquet d’une autre langue. Ou envoie /words avec une liste collée, ou en légende d’un fichier texte, CSV, JSON ou Excel : de { $fewest } à { $most } mots. Cette discussion n’a pas encore de mots perso.
words-taken = J’ai retenu <b>{ $count } mots</b> : { $sample }
words-kept = Cette discussion a <b>{ $count } mots</b> perso : { $sample }
words-use = { $mixed ->
        [yes] Ici, les nouvelles parties les mélangent à mon paquet. /words replace pour ne jouer qu’avec eux.
       *[no] Ici, les nouvelles parties les utilisent à la place de mon paquet. /words mix pour jouer avec les deux.
    }
words-manage = /words show les liste, et /words remove les supprime.
words-repeated = { $count ->
        [one] Un doublon écarté
       *[other] { $count } doublons écartés
    } : { $sample }
words-skipped = { $count ->
        [one] Titre ou en-tête écarté
       *[other] Titres, en-têtes ou autres colonnes écartés
    } : { $sample }
words-removed = Les mots perso de cette discussion sont supprimés. Les nouvelles parties utilisent mon paquet.
solo-other-deck = { $pictures ->
        [yes] Je ne sais pas jouer avec des images, alors voici mes propres mots.
       *[no] Je ne sais pas encore jouer dans cette langue ({ $language }), alors cette grille utilise mes propres mots.
    }
words-only-figures = Il y a là des dates ou des montants, mais pas de liste de mots.
words-guessed = ⚠️ J’ai dû deviner l’encodage de ce fichier, alors vérifie ces lettres : { $sample }. Si elles sont fausses, enregistre-le en UTF-8, ou colle les mots.
lobby-theme = { $mixed ->
        [yes] Le thème { $title } est mélangé aux autres mots.
       *[no] Thème : { $title }.
    }
theme-not-in-deck = { $pictures ->
        [yes] Les images n’ont pas de thèmes.
       *[no] { $service ->
            [page] Cette langue ({ $language }) n’a pas encore de thèmes. Celles que je parle en ont.
           *[chat] Cette langue ({ $language }) n’a pas encore de thèmes. Celles que je parle en ont : voir /words deck.
        }
    }
theme-removed = { $own ->
        [yes] Plus de thème. Les nouvelles parties reprennent les mots perso de cette discussion.
       *[no] Plus de thème. Les nouvelles parties utilisent mon paquet.
    }
theme-now = Le thème <b>{ $title }</b> compte { $count } mots : { $sample }
    { $mixed ->
        [yes] Ici, les nouvelles parties les mélangent à mon paquet.
       *[no] Ici, les nouvelles parties n’utilisent qu’eux.
    }
theme-title = { $theme ->
        [food] Cuisine
        [nature] Nature
        [travel] Voyage
        [sport] Sport
        [science] Sciences
        [children] Enfants
       *[other] { $name }
    }
deck-unknown = Je n’ai pas de paquet pour « { $word } ». /words deck en donne la liste.
deck-now = { $pictures ->
        [yes] Ici, les nouvelles parties se jouent avec des <b>images</b>.
       *[no] Langue des mots pour les nouvelles parties ici : <b>{ $language }</b>.
    }
button-no-theme = Sans thème
button-themes = 🎨 Thèmes
button-decks = 🌍 Autres langues
words-offer-gone = Ce choix date d’un fichier précédent. Renvoie le fichier.
button-all-lists = Tout ensemble
words-list = • <b>{ $name }</b> ({ $count }) : { $sample }
words-which = Il y a là plusieurs listes de mots. Laquelle veux-tu ? Rien n’a encore changé.
words-no-picture = Je n’ai pas de police pour certaines de ces lettres, donc leurs grilles arrivent sans image. Mon hôte peut en ajouter une.
words-left-long = Mots écartés (plus de { $most } caractères) : { $sample }
words-unpacks-large = Décompressé, ce fichier dépasse { $most } Mo. N’enregistre que les mots, en .csv ou .txt.
words-not-in-json = Ce JSON ne contient pas de liste de mots.
words-broken-json = Ce JSON a une erreur à la ligne { $line }.
words-other-format = Je ne lis pas ce format ({ $format }). Copie juste les mots dans un fichier .txt, un par ligne, ou enregistre-les en .csv, .json ou .xlsx.
words-heavy-workbook = Ce classeur a trop de cellules ou de mise en forme pour moi. N’enregistre que les mots, en .csv ou .txt.
words-short-lists = Il y a là plusieurs listes, et aucune n’a les { $fewest } mots qu’il faut pour une grille. Tu les veux toutes ensemble ? Rien n’a encore changé.
words-more-lists = Voici les { $most } premières listes sur { $count }. Pour en utiliser une autre, envoie-la seule.
words-one-at-a-time = Je lis encore ton autre liste. Réessaie quand j’y aurai répondu.
words-busy = J’ai trop de listes à lire en ce moment. Réessaie dans quelques secondes.
words-unreadable = { $service ->
        [page] Je n’arrive plus à lire la liste enregistrée. Renvoie-la, ou retire-la.
       *[chat] Je n’arrive plus à lire les mots perso de cette discussion. Renvoie la liste avec /words, ou supprime-la avec /words remove.
    }
words-refused = { $why } { $had ->
        [yes] L’ancienne liste reste.
       *[no] Rien n’a changé.
    }
words-too-few = J’ai trouvé { $count } { $count ->
        [one] mot
       *[other] mots différents
    }, et il en faut { $fewest } pour une grille.{ $repeats ->
        [0] {""}
       *[other] {" "}Doublons : { $repeats }.
    }{ $long ->
        [0] {""}
       *[other] {" "}Trop longs pour une carte : { $long }.
    }{ $count ->
        [0] {" "}Mets un mot par ligne, ou sépare-les par des virgules.
        [1] {" "}Mets un mot par ligne, ou sépare-les par des virgules.
       *[other] {""}
    }
words-too-many = Ça fait plus de { $most } mots. Envoie une liste plus courte.
words-too-long = On dirait un texte suivi : l’essentiel dépasse les { $most } caractères d’une carte, comme « { $word } ». Mets un mot par ligne, ou sépare-les par des virgules.
words-too-large = Ça dépasse { $most } Ko. Envoie une liste plus courte.
words-not-text = Ce fichier n’est ni du texte brut ni un classeur Excel. Enregistre-le en .txt, .csv, .json ou .xlsx, et renvoie-le.
words-not-fetched = Je n’ai pas pu récupérer ce fichier. Renvoie-le.
button-words-mix = Ajouter au paquet
button-words-replace = Juste ces mots
button-words-show = Les afficher
file-not-sent = La suite est dans un fichier, que je n’ai pas pu envoyer ici.
button-pictures = 🦊 Images
pictures-in-a-sentence = images

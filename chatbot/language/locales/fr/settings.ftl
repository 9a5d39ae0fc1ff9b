## A group's settings. Each line starts with a name that can be typed: see typed.toml

settings-title = { $private ->
        [yes] <b>Réglages</b> des parties que tu lances ici
       *[no] <b>Réglages</b>
    }
settings-remind = Rappel : le premier rappel arrive après <b>{ $value }</b>
settings-timer = Sablier : le sablier dure <b>{ $value }</b>
settings-autotimer = { $value ->
        [yes] Autosablier : je lance le sablier <b>à chaque tour</b> d’une partie en équipes
       *[no] Autosablier : le sablier coule <b>seulement si quelqu’un le lance</b>
    }
settings-timezone = { $unset ->
        [yes] Fuseau : le groupe n’a <b>pas de fuseau horaire</b>
       *[no] Fuseau : silence de 23:00 à 08:00 (<b>{ $value }</b>), pour qui n’a pas réglé le sien
    }
settings-cover = Couverture : en coop, <b>{ $value ->
        [bot] le bot
       *[spymaster] le maître-espion
    }</b> choisit le mot de l’adversaire
settings-multiword = Multimot : les indices de plusieurs mots sont <b>{ $value ->
        [yes] permis
       *[no] interdits
    }</b>
settings-digest = Résumé : le classement hebdo du lundi est <b>{ $value ->
        [yes] activé
       *[no] désactivé
    }</b>
settings-how = { $buttons ->
        [yes] Touche un réglage pour le changer.
       *[no] Pour en changer un : /settings remind 30m.
    }
settings-other-time = Pour une autre durée, tape-la : /settings { $name } 45m
settings-other-zone = Où êtes-vous, pour la plupart ? Avec un fuseau horaire, je ne réveille personne la nuit. Pour une autre ville, tape-la : /settings timezone Lyon
settings-changed = Enregistré. { $setting }.
setting-from-next-game = Une durée plus courte s’applique dès la prochaine partie en équipes.
settings-time-there = Il est { $time } là-bas.
setting-name-remind = Rappel
setting-name-timer = Sablier
setting-name-autotimer = Autosablier
setting-name-timezone = Fuseau
setting-name-cover = Couverture
setting-name-multiword = Multimot
setting-name-digest = Résumé
button-all-settings = ‹ Réglages
# Without buttons, a word stands between the choice's number and the time's.
button-time = { $buttons ->
        [yes] { $time }
       *[no] { $is_wait ->
            [yes] Après
           *[no] Pendant
        } { $time }
    }
button-on = Oui
button-off = Non
button-no-zone = Aucun fuseau
button-coverer = { $who ->
        [bot] Le bot
       *[spymaster] Le maître-espion
    }

## A person's own

solo-reminders = { $on ->
        [yes] Je te rappelle une partie solo après <b>{ $time }</b>.
       *[no] Je n’envoie <b>aucun rappel</b> pour les parties solo.
    }
zone-unset = Tu n’as pas de fuseau horaire à toi, alors je prends celui de chaque groupe, ou à défaut UTC.
zone-set-one = Choisis-en un avec /timezone.
zone-how = Choisis où tu es, ou tape ta ville : /timezone Lyon
zone-unknown = Je ne connais pas ce fuseau horaire. Essaie une grande ville proche, un fuseau comme Europe/Paris, ou UTC+2.
quiet-which = Tu veux dire à partir de { $night }, ou de { $day } ? Rien n’a encore changé.
button-hours = { $start }–{ $end } ({ $length })

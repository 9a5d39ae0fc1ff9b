## A group's settings. Each line starts with a name that can be typed: see SYNONYMS in commands/options.py

settings-title = { $private ->
        [yes] <b>Settings</b> for the games that you start here
       *[no] <b>Settings</b>
    }
settings-remind = Remind: the first reminder comes after <b>{ $value }</b>
settings-timer = Timer: the sand timer runs for <b>{ $value }</b>
settings-autotimer = { $value ->
        [yes] Autotimer: I turn the sand timer <b>on every turn</b> of a team game
       *[no] Autotimer: the sand timer runs <b>only when someone turns it</b>
    }
settings-timezone = { $unset ->
        [yes] Timezone: the group has <b>no time zone</b>
       *[no] Timezone: quiet from 23:00 to 08:00 in <b>{ $value }</b>, for those who set none
    }
settings-cover = Cover: in co-op, <b>{ $value ->
        [bot] the bot
       *[spymaster] the spymaster
    }</b> picks the opponent’s word
settings-multiword = Multiword: clues of several words are <b>{ $value ->
        [yes] on
       *[no] off
    }</b>
settings-digest = Digest: the weekly standings on Mondays are <b>{ $value ->
        [yes] on
       *[no] off
    }</b>
settings-how = { $buttons ->
        [yes] Tap one to change it.
       *[no] Change one like this: /settings remind 30m.
    }
settings-other-time = For another time, type it: /settings { $name } 45m
settings-other-zone = Where are most of you? With a time zone, I wake nobody at night. For another city, type it: /settings timezone Leeds
settings-changed = Saved. { $setting }.
setting-from-next-game = A shorter time applies from the next team game.
settings-time-there = It is { $time } there now.
setting-name-remind = Remind
setting-name-timer = Timer
setting-name-autotimer = Autotimer
setting-name-timezone = Timezone
setting-name-cover = Cover
setting-name-multiword = Multiword
setting-name-digest = Digest
button-all-settings = ‹ All settings
# Without buttons, a word stands between the choice's number and the time's.
button-time = { $buttons ->
        [yes] { $time }
       *[no] { $is_wait ->
            [yes] After
           *[no] For
        } { $time }
    }
button-on = On
button-off = Off
button-no-zone = No time zone
button-coverer = { $who ->
        [bot] The bot
       *[spymaster] The spymaster
    }

## A person's own

solo-reminders = { $on ->
        [yes] I remind you of a solo game after <b>{ $time }</b>.
       *[no] I send <b>no reminders</b> for solo games.
    }
zone-unset = You have no time zone of your own, so I use each group’s, or else UTC.
zone-set-one = /timezone sets one.
zone-how = Choose where you are, or type your city: /timezone Leeds
zone-unknown = I don’t know that time zone. Try a larger city nearby, a zone like Europe/London, or UTC+2.
quiet-which = Did you mean from { $night }, or from { $day }? Nothing has changed yet.
button-hours = { $start }–{ $end } ({ $length })

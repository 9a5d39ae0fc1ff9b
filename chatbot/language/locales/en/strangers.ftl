## Finding a stranger, blocking, reporting and bans

find-waiting = 🔎 Looking for a partner for <b>{ $mode }</b> ({ $language }). The game begins as soon as someone wants the same. I look for a day.
find-delayed = You have left several games with strangers unfinished, so the search begins in { $time }. Finishing games shortens that.
find-as = They will see the name <b>{ $name }</b>, and nothing else of you.{ $service ->
        [page] {""}
       *[chat] {" "}/find as NAME changes it.
    }
find-count = Others waiting in this language: { $coop } for co-op, { $duet } for Duet.
find-met = 🤝 I found you a partner: <b>{ $name }</b>.{ $strangers ->
        [yes] {" "}Talk is reactions only, until you both send /talk on. /block and /report are there if you need them.
       *[no] {""}
    }
find-withdrawn = { $was ->
        [yes] I have stopped looking.
       *[no] You were not waiting for anyone. /find looks for a partner.
    }
find-lapsed = Nobody wanted that game within a day, so I have stopped looking.
find-too-many = You have { $most } games with strangers under way. Finish one first.
find-other-name = { $why } Give the name that strangers see like this: /find as Robin
usage-find = I don’t know “{ $word }”. Try /find, /find coop or /find duet, with a language such as en. /find off stops the search.
button-ai-meanwhile = Play with the AI meanwhile
button-stop-waiting = Stop looking
button-wait-again = Look for another day
push-found = I found you a partner.
name-obscene = Strangers would see that name, and it could offend.
name-poses = That name could be taken for the host or the bot.
name-taken = That name is taken, or looks like one that is.
not-for-strangers = I don’t pass that on between strangers, since it could offend. Choose other words.
talk-strangers = Between strangers there are only reactions, until both turn talk on.{ $service ->
        [page] {""}
       *[chat] {" "}/talk on does that for you.
    }
talk-no-stranger = That is for a game with a stranger. Here, talk is on already.
talk-turned = { $on ->
        [yes] You have turned talk on. It works once you both have, and /talk off ends it.
       *[no] Talk is off, and only reactions pass.
    }
talk-turned-on = 💬 <b>{ $name }</b> has turned talk on.{ $service ->
        [page] {""}
       *[chat] {" "}It works if you have too: /talk on
    }
usage-talk = I don’t know “{ $word }”. Try /talk on or /talk off. /say sends a line.
blocked = You have blocked { $name }, who is not told. No invitation, talk or search brings you together again.{ $left ->
        [yes] {" "}You have left your games with them.
       *[no] {""}
    }
unblocked = { $name } is no longer blocked.
reported = I have reported { $name } to the host, with the clues and talk of your last game together. They are not told.{ $blocked ->
        [yes] {""}
       *[no] {" "}You can block them too.
    }
whom = { $verb ->
        [block] Whom shall I block?
        [unblock] Whom shall I unblock?
       *[report] Whom shall I report?
    }
whom-nobody = { $verb ->
        [unblock] You have blocked nobody.
       *[other] That is for someone you have played with, and there is nobody yet.
    }
button-defence = { $verb ->
        [block] Block
        [unblock] Unblock
       *[report] Report
    }
not-a-partner = That person has erased their account, or has not played with you.
not-blocked = That person is not blocked.
block-too-many = You can block { $most } people. Unblock one first.
report-too-often = You can make { $most } reports a day. Blocking has no such limit.
invite-declined-today = { $name } has not said yes to your last invitation. You can ask again after a day.
banned = The host has banned you from playing here. { $service ->
        [page] You can still download or erase your data.
       *[chat] /mydata and /forgetme still work.
    }
topic-strangers = Strangers
about-find = /find – play with a stranger
about-talk = /talk on – more than reactions, if both agree
about-block = /block – never hear from a partner again
about-unblock = /unblock – undo that
about-report = /report – tell the host about a partner
menu-find = Play with a stranger
menu-block = Block a partner
menu-report = Report a partner to the host
page-find = Find a partner
page-find-link = { $waiting ->
        [yes] 🔎 Looking for a partner…
       *[no] No friend free? Find a partner{ $count ->
            [0] {""}
           *[other] {" "}({ $count } waiting)
        }
    }
page-about-find = Play with a stranger who wants the same game. They see the name below, and nothing else of you.
page-turn-talk = { $on ->
        [yes] Turn talk off
       *[no] Turn talk on
    }
page-partners = Block or report
page-about-partners = Your latest partners, and everyone you have blocked. Nobody is told what you do here.
page-no-partners = You have not played with anyone yet.
page-confirm-defence = { $verb ->
        [block] Block { $name }? You leave your invited games with them.
       *[report] Report { $name }? The host gets the clues and talk of your last game together.
    }

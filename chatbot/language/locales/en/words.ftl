## Languages

language-now = { $pictures ->
        [yes] I speak <b>English</b> here, and new games use pictures. /words deck has the other decks.
       *[no] I speak <b>English</b> here, and new games use { $language } words. /words deck has other languages’ words.
    }
language-unknown = Send /language and one of these: { $codes }. /words deck has cards in more languages.
lobby-deck = { $pictures ->
        [yes] The cards are pictures.
       *[no] The words are { $language }.
    }
lobby-own-words = { $mixed ->
        [yes] This chat’s own words are mixed in.
       *[no] The words are this chat’s own.
    }
menu-language = Choose the language
menu-words = A theme, a language or your own words
menu-kick = Take a player’s seat away
menu-teams = Who plays where

## A chat's own words

words-none = <b>Choose the words:</b> a theme, or another language’s deck. Or send /words with a pasted list, or as the caption of a text, CSV, JSON or Excel file: { $fewest } to { $most } words. This chat has no words of its own yet.
words-taken = I took <b>{ $count } words</b>: { $sample }
words-kept = This chat has <b>{ $count } words</b> of its own: { $sample }
words-use = { $mixed ->
        [yes] New games here mix them with my deck. /words replace plays with them alone.
       *[no] New games here use them instead of my deck. /words mix plays with both.
    }
words-manage = /words show lists them, and /words remove drops them.
words-repeated = Left out as { $count ->
        [one] a repeat
       *[other] { $count } repeats
    }: { $sample }
words-skipped = Left out as { $count ->
        [one] a title or heading
       *[other] titles, headings or other columns
    }: { $sample }
words-removed = This chat’s own words are gone. New games use my deck.
solo-other-deck = { $pictures ->
        [yes] I can’t play with pictures, so this board has my own words.
       *[no] I can’t play with the words in { $language } yet, so this board has my own.
    }
words-only-figures = That holds dates or amounts, and no list of words.
words-guessed = ⚠️ I had to guess this file’s encoding, so check these letters: { $sample }. If they look wrong, save it as UTF-8, or paste the words.
lobby-theme = { $mixed ->
        [yes] The theme { $title } is mixed in.
       *[no] The theme is { $title }.
    }
theme-not-in-deck = { $pictures ->
        [yes] Pictures have no themes.
       *[no] { $service ->
            [page] The words in { $language } have no themes yet. The languages that I speak do.
           *[chat] The words in { $language } have no themes yet. The languages that I speak do: see /words deck.
        }
    }
theme-removed = { $own ->
        [yes] The theme is off. New games use this chat’s own words again.
       *[no] The theme is off. New games use my deck.
    }
theme-now = The theme <b>{ $title }</b> has { $count } words: { $sample }
    { $mixed ->
        [yes] New games here mix them with my deck.
       *[no] New games here use them alone.
    }
theme-title = { $theme ->
        [food] Food
        [nature] Nature
        [travel] Travel
        [sport] Sport
        [science] Science
        [children] Children
       *[other] { $name }
    }
deck-unknown = I have no deck for “{ $word }”. /words deck lists them.
deck-now = { $pictures ->
        [yes] New games here use <b>pictures</b>.
       *[no] New games here use the words in <b>{ $language }</b>.
    }
button-no-theme = No theme
button-themes = 🎨 Themes
button-pictures = 🦊 Pictures
# It stands in brackets where the name of a language would, as in “Duet (German)”.
pictures-in-a-sentence = pictures
button-decks = 🌍 Other decks
words-offer-gone = That choice is from an earlier file. Send the file again.
button-all-lists = All together
words-list = • <b>{ $name }</b> ({ $count }): { $sample }
words-which = That has more than one list of words. Which do you want? Nothing has changed yet.
words-no-picture = I have no font for some of these letters, so their boards come without a picture. Whoever hosts me can add one.
words-left-long = Left out as longer than { $most } characters: { $sample }
words-unpacks-large = That file unpacks to more than { $most } MB. Save only the words, as .csv or .txt.
words-not-in-json = That JSON holds no list of words.
words-broken-json = That JSON has a mistake in line { $line }.
words-other-format = That is { $format }, which I don’t read. Copy just the words into a .txt file, one on each line, or save them as .csv, .json or .xlsx.
words-heavy-workbook = That workbook has too many cells or too much formatting for me. Save only the words, as .csv or .txt.
words-short-lists = That has several lists, and none has the { $fewest } words that a board needs. Do you want them all together? Nothing has changed yet.
words-more-lists = These are the first { $most } of { $count } lists. To use another, send it by itself.
words-one-at-a-time = I am still reading your other list. Try again when I have answered that one.
words-busy = I have too many word lists to read right now. Try again in a few seconds.
words-unreadable = { $service ->
        [page] I can’t read the saved word list any more. Send the list again, or remove it.
       *[chat] I can’t read this chat’s own words any more. Send the list again with /words, or drop it with /words remove.
    }
words-refused = { $why } { $had ->
        [yes] The old list stays.
       *[no] Nothing has changed.
    }
words-too-few = I found { $count } { $count ->
        [one] different word
       *[other] different words
    }, and a board needs { $fewest }.{ $repeats ->
        [0] {""}
       *[other] {" "}Repeats: { $repeats }.
    }{ $long ->
        [0] {""}
       *[other] {" "}Too long for a card: { $long }.
    }{ $count ->
        [0] {" "}Put each on its own line, or commas between them.
        [1] {" "}Put each on its own line, or commas between them.
       *[other] {""}
    }
words-too-many = That is more than { $most } words. Send a shorter list.
words-too-long = That reads like running text: most of it is longer than the { $most } characters of a card, as “{ $word }” is. Put each word on its own line, or commas between them.
words-too-large = That is larger than { $most } KB. Send a shorter list.
words-not-text = That file is not plain text or an Excel workbook. Save it as .txt, .csv, .json or .xlsx, and send it again.
words-not-fetched = I could not fetch that file. Send it again.
button-words-mix = Mix with the deck
button-words-replace = Only these words
button-words-show = Show them
file-not-sent = The rest is in a file, which I could not send here.

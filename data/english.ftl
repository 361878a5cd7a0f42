### The sentences that are only in English: the full screen's, reports, errors and the host's pages.
### They may use the messages of locales/en.ftl.

## Names

test-summary = one attempt, and marks when you release them

## A round

request-whole-word = Guess the whole word

## A session

none-suspended = No card is suspended.
no-such-suspended = no suspended card has "{ $word }" on either side; guesswork review --suspended lists them
restored = Restored { cards }.
suspended-deck = deck
optimising = Fitting the weights
too-little-history = There is not enough history to fit weights: { $reviews } of the { $enough } reviews that it takes. Only those count that came a day or more after the one before.
fitted = Log loss on { $reviews } reviews: { $before } before, { $after } after.
fit-kept = The new weights count from the next review of each card.
fit-dropped = That is no better, so the weights stay as they were.
replay = A friend can play the same rounds:
nothing-weak = { $deck }: no card that this game deals has been missed yet, so --weak deals as usual
advice-all-lengths = --length 1- deals them too
weak-with-seed = --weak deals by your history, which a seeded game ignores; leave out --seed and --skip
evil-with-choice = --evil has no fixed word to choose; leave out --weak, --difficulty and --letter

## Saved progress

not-saving = progress is not being saved: { $problem }; mend or move it, or set GUESSWORK_HOME
no-home = there is no home folder; set GUESSWORK_HOME to a folder
database-damaged = it is damaged
database-foreign = it is another program's database
database-newer = it is from a newer release of guesswork

## The solver

best-letter = Best letter: { $letter }
no-word-fits = No known word fits, so this goes by which letters tend to stand together.
runners-up = Runners-up: { $letters }
winning-chance = Winning chance: { $chance } ({ $wins } of { words }).
chance-proved = No letter does better.
chance-not-proved = A deeper search may do better: try --exact.
words-that-fit = { $more ->
    [0] Words that fit: { $list }
   *[other] Words that fit: { $list }, and { $more } more
}
rating = With { $guesses } and no clue, the solver wins { $won } of { words }.
rating-informed = Knowing each word's category or list, as a player does, it wins { $won }.
rating-unfair = The lost ones need a clue, or more --guesses, to be fair.
rating-misses = { $count ->
    [one] { $count } miss
   *[other] { $count } misses
}
rating-lost = lost
searching = searching
rated-so-far = { $done }/{ $all } words

## How to read a list. $naming says whether an option is a flag, or a field on a form.

option-no-header = { $naming ->
    [fields] “{ field-header }: { field-header-no }”
   *[flags] --header no
}
option-header = { $naming ->
    [fields] “{ field-header }: { field-header-yes }”
   *[flags] --header yes
}
option-columns = { $naming ->
    [fields] “{ field-answer-column }”
   *[flags] --columns
}
option-encoding = { $naming ->
    [fields] “{ field-encoding }”
   *[flags] --encoding
}
option-language = { $naming ->
    [fields] “{ field-language }”
   *[flags] --language
}
option-reverse = { $naming ->
    [fields] “{ field-reverse }”
   *[flags] --reverse
}
option-separator = { $naming ->
    [fields] “{ field-separator }”
   *[flags] --separator
}
option-sheet = { $naming ->
    [fields] “{ field-sheet }”
   *[flags] --sheet
}
option-tag = { $naming ->
    [fields] “{ field-tag }”
   *[flags] --tag
}

## What was found in a list

language-unknown = not known (name it with { option-language })
place-line = line { $line }
place-cell = cell { $cell } of sheet { $sheet }
place-entry = entry { $entry }
place-note = note { $note }
skipped-more = and { $count } more
skipped-in-brief = { $count ->
    [one] skipped { $count } row, at { $place }: { $reason } (see guesswork deck check { $deck })
   *[other] skipped { $count } rows, the first at { $place }: { $reason } (see guesswork deck check { $deck })
}

## Signs of a misreading

finding-warning = Warning
warn-much-unused = over half of its text is in no card
warn-missing-clues = { $count ->
    [one] “{ $first }” has no clue, though the other cards have
   *[other] { $count } cards have no clue, though the others have; the first is “{ $first }”
}
warn-whole-rows = some answers look like whole rows, such as “{ $first }”

## What was assumed

assumption = { $what } (change with { $option })
assumed-encoding = read it as { $encoding }, since it is not UTF-8
assumed-despite-damage = read it as { $encoding }, though some of its bytes are not
assumed-letters = used the default letters, as "{ $asked }" has no alphabet here
assumed-header = took { $place } for a header
assumed-columns = took columns { $answer } and { $clue } for answer and clue
assumed-row-numbers = took the first column for row numbers
assumed-joined = joined { $place } to the clue above it
assumed-not-one-to-a-line = took its cards not to be one to a line
assumed-unsplit = took each line as one answer, though { $rival } could split it
assumed-split = split it at { $chosen }, though { $rival } fits as well
assumed-no-header = took { $place } for a card, though it could be a header
assumed-no-grid = { assumed-columns }, though each cell could be a word of its own
assumed-books = took it for books, with their titles in column { $answer }
assumed-no-books = took it for answers and clues, though it could be books

## Why a row was skipped

with-advice = { $problem }; { $advice }
did-you-mean = did you mean { $name }?
advice-encoding = try { option-encoding }
advice-separator = { option-separator } { $separator } splits them
advice-no-header = { option-no-header } makes it a card
advice-sheet = { option-sheet } reads it
advice-reverse = { option-reverse } plays that way round
skip-empty-answer = the answer is empty
skip-long-answer = the answer is longer than { $limit } characters
skip-long-detail = the clue or a detail is longer than { $limit } KiB
skip-damaged-character = the answer has a damaged character
skip-title-row = a title row
skip-heading = a heading, which { option-tag } can choose
skip-repeated-header = the header again
skip-sheet-of-notes = a sheet of notes or marks
skip-lacks-columns = its table lacks the columns that { option-columns } names
skip-other-sheet = a sheet of another shape than the main one
skip-prose = text around the list
skip-total = a total
skip-hidden = hidden in its sheet
skip-substandard = marked as not a standard word
skip-calibre-guide = Calibre's own guide
skip-header-note = a header that became a note
skip-note-lacks-fields = its note type lacks the fields that { option-columns } names
skip-empty-cloze = the cloze hides no text
skip-no-text = the answer has no text: only a picture, a sound, or nothing
skip-latex = the answer is LaTeX, which cannot be typed
skip-reverse = the reverse of an earlier card
skip-long-record = the record is longer than 4 KiB
skip-empty-side = one side of the pair is empty
skip-needs-ending = a stem that is no word without an ending
skip-compound-part = only a part of compound words
skip-forbidden = marked as a wrong spelling
skip-never-suggested = marked as never to be suggested, as obscene words are
skip-no-letters = it has no letters

## Why a list cannot be read

kind-picture = a picture
kind-pdf = a PDF
kind-utf32 = UTF-32 text
kind-xml = an XML file other than KVTML
kind-web-page = a web page
kind-rich-text = a rich-text document
read-too-large = it is larger than the limit of { $limit } MiB; split it into smaller lists
read-other-file = it is { $kind }, not a list; put the words in a UTF-8 text file or a spreadsheet
read-other-document = it is { $kind }, not a list; copy the words into a text file or a spreadsheet
read-not-text = it is not text, a spreadsheet or an Anki deck; save the list as one of those, or if it is text, use { option-encoding }, such as utf-16
read-unknown-encoding = "{ $name }" is not an encoding; try { option-encoding } utf-8, utf-16 or windows-1252
read-damaged-archive = the archive is damaged or cut short; export or download it again
read-other-archive = this archive is not a spreadsheet, a Word document or an Anki package; unpack it, or save the list as xlsx or CSV
read-not-a-spreadsheet = it is not a spreadsheet; leave out { option-sheet }
read-damaged-spreadsheet = it is damaged, protected by a password, or not a spreadsheet; save it again as xlsx or CSV
read-too-many-cells = it has more than the limit of { $limit } million cells; copy the list into a new spreadsheet
read-too-much-in-cells = its cells hold more than the limit of { $limit } MiB; split it
read-no-such-sheet = it has no sheet "{ $asked }"; give { option-sheet } one of: { $sheets }
read-damaged-collection = its Anki collection is damaged; export it from Anki again
read-too-many-fields = it has more than the limit of { $limit } million fields and tags; export one deck at a time
read-fixed-columns = it is a library export, whose columns are fixed; leave out { option-columns }
read-too-many-columns = { option-columns } takes the answer's column and the clue's, such as { option-columns } 2,1
read-no-such-column = it has no column "{ $asked }"; give { option-columns } a number from 1 to { $width }
read-no-such-named-column = { read-no-such-column }, or one of: { $names }
read-damaged-xml = its XML is damaged (at line { $line }); mend it there, or save it again
read-damaged-records = it is damaged at line { $line }, or is nested or repeated past the limits; mend it there, or save the list as CSV
read-document-too-large = it is larger than the limit of { $limit } MiB for a document; save the list as CSV
read-too-many-entries = it has more than the limit of { $limit } million values or lines for a document; save the list as CSV
read-no-answer-column = no column is the answer; name one in { option-columns }
read-other-database = it is a database, but not an Anki collection or a Kindle's vocab.db; export the words as CSV
read-xml-entities = its XML defines entities, which a list never needs; remove them
read-xml-too-deep = its XML is nested deeper than the limit of { $limit } levels; save it again
read-xml-too-large = its XML has more than the limit of { $limit } million nodes; split it
read-too-many-cards = it has more than the limit of { $limit } million cards; split it
read-too-much-in-cards = its cards hold more than the limit of { $limit } MiB; split it
read-no-usable-cards = it has no usable cards ({ $row })
read-no-cards = it has no cards; put one word, or one answer|clue, on each line

## Why a deck cannot be played as asked

or = or
no-such-tag = no card has the tag { $asked }; try one of: { $tags }
no-tags = no card has the tag { $asked }; it has no tags, so leave out { option-tag }
no-clues = its cards have no clues to swap with their answers; leave out { option-reverse }
no-such-length = no answer has that length; widen --length
no-letters = no answer has letters to guess; play the quiz, or try { option-reverse }
needs-media = every card is passed over, as its only clue is a picture or a sound, which cannot be shown here
no-letters-to-rate = no answer has letters to guess; try { option-reverse }
no-such-letter = no answer to deal starts with the letter "{ $letter }"; choose another --letter
no-such-letter-in-that-case = { no-such-letter }, such as { $meant }

## Checking a list in a browser

list-title = Check the list
list-heading = Check the list, then play
choose-another-list = ← Choose another list
open-room = Open a room

## The board

nobody-joined = Nobody has joined yet.
played = Played
won = Won
with-help = With help
choose-a-name = Choose a name for that player's answers and PIN, or to rename or remove them.
most-missed = Most missed
nothing-missed = Nothing has been missed yet.
card = Card
card-number = Card { $number }
missed-by = Missed by
hide-answers = Hide answers
show-answers = Show answers

## The host's pages

host-heading = Host a game
host-private = This page is private: anyone with its address can run your rooms.
choose-list = Choose a list
upload-heading = Upload a file
upload-label = A spreadsheet, text file, Anki deck or library export
upload-button = Upload
paste-heading = Paste words
pick-heading = Pick a deck
pick-label = Built in, or added on this computer
pick-button = Use this deck
your-rooms = Your rooms
room-is-open = { $code }, { players }, open
room-is-closed = { $code }, { players }, closed
all-rooms = ← All rooms
open-board = Open the board to project
download-results = Download results
download-answers = Download answers
check-marks = Check the marks
check-marks-how = { $count ->
    [0] No answer has been marked wrong.
   *[other] These answers were marked wrong, or you have overruled them.
}
typed = Typed
overrule = Overrule
count-right = Count as right
count-wrong = Count as wrong
by-you = (by you)
their-pin = Their PIN is { $pin }. With their name, it gets them their game back on any device.
release-marks = End the test and release the marks
withhold-marks = Take the marks back
dictation = Dictation
dictation-how = Read these aloud. Pupils see only the numbers.
whole-class-how = Play in large type, while the class calls out guesses. It goes on where it stopped.
again-heading = Another room
again-same = The same cards, for another class
again-missed = Only the missed ones ({ $count })
again-test = A test on these cards
name-of-missed = { $name } (missed)
room-name = Name of the room
close-room = Close room
reopen-room = Open room again
delete-room = Delete room
project-the-board = Project the board and not this page, whose address is private.
refresh = Refresh
player = Player
back-to-room = ← Back to the room
rename = Rename
remove-player = Remove this player
remove-question = Remove this player?
remove-warning = { $name } will go for good, with all their answers.
remove-yes = Remove them
no-such-player = That player is not in this room any more.
delete-question = Delete this room?
delete-warning = { $room } will go for good, with the names and results of { players }.
delete-it = Delete it
too-many-rooms = This server has reached its limit of { $limit } rooms. Delete an old one first.
upload-too-large = That is larger than the limit of { $limit } MiB. Export it without pictures and sound, or name it after guesswork serve.
upload-broken = The upload did not arrive whole. Please try again.
upload-empty = That list is empty. Choose a file with words in it, or paste some.
list-gone = That list is no longer held. Please choose it again.

## Requests that are refused

host-link = go to the host's page

## The server in its terminal

serve-host = Host: { $link }
serve-players = Players: { $link }
serve-code = Code: { $code }
serve-resumed = the room from the last time is still open, so it goes on; close it on the host's page to get a new one
serve-still-open = Still open: { $game } on { $deck }, code { $code }, at { $link }
serve-only-here = Only this computer can connect. Add --lan to let phones and other computers in.
serve-how = Open the host link in a browser, and keep it private. Ctrl-C stops the server.
serve-other-port = rooms are also kept for port { $port }; serve with --port { $port } to resume or delete them

## Line mode's menu

menu-games = Games
menu-decks = Decks
menu-choose = Choose a game or a deck (number, or QUIT):
menu-choose-game = Choose a game (number, or QUIT):
menu-not-a-number = Please enter a number from 1 to { $count }.

## The full screen

home-deck = Deck
home-own-decks = each game's own
home-learn = learn { $deck }
home-open = Open a file
home-open-summary = play your own list
home-choose-deck = Choose a deck
cannot-be-played = That cannot be played
file = File
consonant = Consonant
more-or-enter = more, or Enter
tried = Tried:
tried-nothing = (nothing)
more-help = … F1 shows the rest
more-lines = PgUp/PgDn: lines { $first }-{ $last } of { $count }
window-too-small = The window is too small. Make it at least { $width }x{ $height }, or press Esc.
help = Help
help-keys =
    ?      a hint, which costs one guess or attempt
    Enter  go on
    Esc    quit and see the answer; so does QUIT in a line
    Tab    in Word Puzzle, type the whole word
    ↓      pick a letter on screen with the arrows, then Enter
    ↑      in a line, put an accent on the last letter
    c      after a Word Puzzle, see what the coach says
    !      in a review, say that you were right
    =      in a review, show the answer
    +      in a review, mark the last card easy
    <      in a review, undo the last grade
    @      in a review, suspend the card

    To start an answer with one of these signs, type a space first.
    A letter that may start a longer one, such as Welsh c or Klingon t, waits for the rest or for Enter.
keys-menu = 1-8 or ↑↓ Enter
key-back = back
key-choose = choose
key-coach = coach
key-complete = complete
key-finish = finish
key-guess = guess
key-help = help
key-hint = hint
key-letters = letters
key-next = next round
key-go-on = go on
key-open = open
key-pick = pick
key-quit = quit
key-scroll = scroll
key-special = special letters
key-word = word

## Stats

stats-unreadable = Saved progress cannot be read: { $problem }
stats-legend = Since { $date }. Rounds: ░ 1-4, ▒ 5-19, █ 20+
forget-nothing = There is no history of { $deck } to forget.
forget-question = Forget { rounds } of { $deck }, and its review schedule, for good? Type yes:
forget-done = The history of { $deck } is forgotten.
forget-declined = Nothing was forgotten.

## Decks on disk

deck-list-name = name
list-language = language
list-cards = cards
list-kind = kind
list-built-in = built in
list-added = added
list-kept = kept
deck-added = Added { $name }, with { cards }. Play it with: { $command }
deck-hides-builtin = { $name } now means your deck; the built-in one is builtin:{ $name }
deck-removed = Removed { $name }. Its file is untouched.
deck-renamed = It is now called { $name }.
deck-undone = Undone: { $what }. { $name } has { cards }.
list-erased = Deleted { $name } for good.
how-to-undo = To undo that: guesswork deck undo { $name }
file-hides-deck = in this folder, { $name } means the file of that name
update-question = That would be { $what } Go ahead? Type yes:
update-declined = Nothing was changed.
not-kept = { $name }: no list of that name is in the library; guesswork deck add { $quoted } --copy keeps a file or a deck there
edit-how = One card to a line, with | between its fields. Save and close this to take in your changes.
edit-resumed = going on with the edit that was left unfinished; to start afresh, delete { $file }
edit-kept = nothing was changed yet; your text is kept in { $file }, and the same command opens it again
editor-failed = the editor "{ $editor }" failed; name one in VISUAL or EDITOR: { $cause }
unknown-field = a field is unknown; the fields are answer, title, clue, tags, category, author, year, genre, subtitle, reading and notes
using-local-file = using { $file } from this folder in place of the built-in one
using-kept-cards = { $file } is gone, so { $name } has the cards that it had last
advice-moved = if it has moved, review it once by its new name
advice-deck-list = guesswork deck list shows the decks
no-such-deck = { $name }: there is no such file or deck
file-is-folder = { $file }: it is a folder; name a file in it
file-missing = { $file }: there is no such file; check its name
file-forbidden = { $file }: you may not read it; check its permissions
bad-deck-name = "{ $name }" cannot be a deck's name; give --name up to 100 letters, digits, spaces, - and _
deck-exists = there is already a deck called { $name }; choose another --name, or add --replace
deck-not-added = { $name }: no deck was added under that name; guesswork deck list shows them
deck-damaged = { $file }: it is damaged or from a newer release; add the deck again with --replace
cannot-write-deck = cannot write { $file }; set GUESSWORK_HOME to a folder that you can write to: { $cause }
cannot-remove = cannot remove { $file }: { $cause }

## Other failures

progress-unusable = { $file } cannot be used; move it away to start afresh, or set GUESSWORK_HOME: { $cause }
rooms-unusable = { $file } cannot be used; move it away, or serve with --no-save: { $cause }
log-not-emptied = { $file }: its log cannot be emptied, so deleted names may stay on the disk; check that the disk has room, and it will be tried again: { $cause }
room-damaged = the room { $name } (code { $code }) is damaged, and is skipped; it can be deleted on the host's page
cannot-listen = cannot listen on { $address }; choose another --port or --bind: { $cause }
cannot-write-output = { $file }: cannot write it; give -o another file: { $cause }
no-terminal = the terminal cannot be set up; try --plain: { $cause }
no-randomness = the system gives no randomness: { $cause }

## Options that cannot work

options-need-deck = deck options need a deck; name one
options-need-file = { $name } is a kept list, and those options are for reading a file; use guesswork deck edit or deck update
export-is-csv = { $file }: a deck is exported as CSV; give -o a name that ends in .csv
options-need-room = those options are for a room; name a deck, or choose them on the host page
options-before-command = game options go after the command, as in: guesswork puzzle --seed 7
too-many-rounds = --rounds is past the limit of { $limit }
output-is-list = { $file }: that is the list itself; give -o another file
options-need-handout = those options are for a hand-out; name the list to hand out
output-is-other = { $file }: that is a file of another kind, and would be lost; give -o another file, or delete it first
test-is-quiz = a test is always the quiz; leave out --game
stats-by-tag = history is kept by deck and not by tag; leave out --tag
forget-without-saving = --forget changes saved progress; leave out --no-save
forget-one-direction = --forget takes both directions of a deck; leave out --reverse
no-dictionary = there is no built-in dictionary in that language; name a word list with --dictionary
nothing-hidden = the pattern has no hidden letter; write _ or . for each, as in a__le
wrong-not-letters = --wrong takes letters, and "{ $typed }" has something else
impossible = that position is impossible
impossible-lost = { impossible }: no guesses remain, so the round is lost; give --remaining if it had more than 4
impossible-all-tried = { impossible }: every letter has been tried, yet some are hidden
impossible-too-long = { impossible }: no answer is that long
impossible-both = { impossible }: { $letter } is in the pattern and also in --wrong
bad-date = give a real date as YYYY-MM-DD, such as 2027-01-31
bad-length = give MIN-MAX with the smaller number first, such as 4-8
bad-encoding = try utf-8, utf-16, windows-1252, iso-8859-2 or gbk
bad-retention = give a number from 0.5 to 0.99, such as 0.9

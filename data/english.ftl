### The sentences that are only in English: the full screen's, reports, errors and the host's pages.
### They may use the messages of locales/en.ftl.

## Names

test-summary = one attempt, and marks when you release them

## A round

request-whole-word = Guess the whole word

## A session

no-such-suspended = no suspended card has "{ $word }" on either side; guesswork review --suspended lists them
restored = Restored { cards }.
suspended-deck = deck
klingon-flag = New to Klingon? guesswork quiz --sounds explains its letters.
review-has-new = { $deck } has { $count ->
    [one] one new card
   *[other] { $count } new cards
} for today. New cards come when you name their deck: guesswork review DECK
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

## What was found in a list

language-unknown = not known (name it with { option-language })
skipped-in-brief = { $count ->
    [one] skipped { $count } row, at { $place }: { $reason } (see guesswork deck check { $deck })
   *[other] skipped { $count } rows, the first at { $place }: { $reason } (see guesswork deck check { $deck })
}

## Signs of a misreading

finding-warning = Warning

## Why a row was skipped

advice-separator = { option-separator } { $separator } splits them

## Why a deck cannot be played as asked

no-such-length = no answer has that length; widen --length
no-letters-to-rate = no answer has letters to guess; try { option-reverse }
no-such-letter = no answer to deal starts with the letter "{ $letter }"; choose another --letter
no-such-letter-in-that-case = { no-such-letter }, such as { $meant }

## Checking a list in a report, or on the host's page

field-answer-column = Answer column
field-clue-column = Clue column
finding-cards = Cards
finding-format = Format
finding-language = Language
finding-unused = Not read
unused-columns = { $count ->
    [one] column { $numbers }
   *[other] columns { $numbers }
}
finding-assumed = Guessed
cards-with-repeats = { $count ->
    [0] { $cards }
    [one] { $cards }, with { $count } repeat that will be dealt only once
   *[other] { $cards }, with { $count } repeats that will be dealt only once
}
first-cards = First cards
no-column = None
mend-heading = Not read rightly?
mend-more = More ways to read it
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
pick-heading = Pick a list
pick-label = Built in, or added on this computer
pick-button = Use this list
your-rooms = Your rooms
room-is-open = { $code }, { players }, open
room-is-closed = { $code }, { players }, closed
all-rooms = ← All rooms
open-board = Open the board to project
download-results = Download results
download-answers = Download answers
name-of-test = { $name } (test)
download-marks = Download for the mark book
download-marks-how = The mark book is in guesswork.html, or on your site. Choose Collect there, and then that file.
check-marks = Check the marks
check-marks-how = { $count ->
    [0] No answer has been marked wrong.
   *[other] These answers were marked wrong, or you have overruled them.
}
overrule = Overrule
count-right = Count as right
count-wrong = Count as wrong
by-you = (by you)
their-pin = Their PIN is { $pin }. With their name, it gets them their game back on any device.
release-marks = End the test and release the marks
release-question = End the test now?
release-warning = { $count ->
    [0] Everyone has finished now.
    [one] One pupil has not finished.
   *[other] { $count } pupils have not finished.
} The marks show the answers, so nobody can go on afterwards, even if you take the marks back.
withhold-marks = Take the marks back
dictation = Dictation
dictation-how = Read these aloud. Pupils see only the numbers.
answered-by = Answered by
whole-class-how = Play in large type, while the class calls out guesses. It goes on where it stopped.
again-heading = Another room
again-same = The same cards, for another class
again-missed = Only the missed ones ({ $count })
again-test = A test on these cards
again-retest = A test on the missed ones ({ $count })
test-hides-rooms = Pupils cannot see the rooms that have these words, until you release the marks
room-is-hidden = Pupils cannot see this room until the marks of a test on its words are released.
show-room = Show it to them now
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

no-homework = the first argument is no homework; give the whole link that pupils were sent, in quotes, or the file of their hand-out
maybe-namesakes = these have one row, but came from different devices and may be different pupils: { $lines }
of-other-homework = left out, as it is for other homework: { $line }
serve-host = Host: { $link }
serve-players = Players: { $link }
serve-code = Code: { $code }
serve-resumed = the room from the last time is still open, so it goes on; close it on the host's page to get a new one
serve-hidden = the room { $name } has words of this test, so it is hidden from pupils until you release the marks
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
    { "*" }      in a review, flip the card, and grade it from 1 to 4
    +      in a review, mark the last card easy
    <      in a review, undo the last grade
    @      in a review, suspend the card
    F2     in Klingon, its letters and sounds

    To start an answer with one of these signs, type a space first.
    A letter that may start a longer one, such as Welsh c or Klingon t, waits for the rest or for Enter.
keys-menu = 1-8 or ↑↓ Enter
key-reveal = show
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
key-grades = again…easy
key-show = show the answer
key-sounds = sounds
key-scroll = scroll
key-special = special letters
key-word = word

## Stats

stats-streak = streak
stats-best = best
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
update-clashes = Your edits stay in { cards } that the file has changed or dropped, such as { $first }; --prefer-file takes the file's.
update-declined = Nothing was changed.
cannot-merge = { $file } could not be merged, and nothing was changed; it may be damaged, or the disk full: { $cause }
backup-has-more = { $file } has something that is not here, or cannot be read; run guesswork merge { $file } first, give -o another name, or add --replace
backup-without-saving = backup and merge change saved progress; leave out --no-save
file-became-list = { $file } itself is unchanged. Plain review now asks this kept list, which shares the file's history and follows its changes.
list-is-hidden = A file or an added deck has this name too. To name the list, first run: guesswork deck rename { $name } NEW_NAME
file-left-out = It is { $file } here. Plain review leaves out that file's cards until you name it again.
how-to-join-lists = To make them one, with the history of both: guesswork deck join { $first } { $second }
how-to-review-joined = From now on, review it by its name: guesswork review { $name }
forget-in-backups = Any backup that has that history brings it back if you merge it. Forget it on your other devices too.
how-to-update-from-anki = To take in Anki's file: { $kind ->
    [list] guesswork deck update { $name } FILE.apkg
    [package] save it as { $name }, in place of the old one
   *[file] guesswork deck add { $name } --copy --name NAME, and then guesswork deck update NAME FILE.apkg
}
how-to-see-versions = { $clashes } To see the other: guesswork deck versions { $name }
how-to-take-version = To have a card read as it does after a number: guesswork deck versions { $name } --take NUMBER
no-such-version = there is no version { $number }; guesswork deck versions { $name } lists them
not-kept = { $name }: no list of that name is in the library; guesswork deck add { $quoted } --copy keeps a file or a deck there
edit-how = One card to a line, with | between its fields. Save and close this to take in your changes.
edit-resumed = going on with the edit that was left unfinished; to start afresh, delete { $file }
edit-kept = nothing was changed yet; your text is kept in { $file }, and the same command opens it again
added-in-the-way = { $name } is an added deck, which has nothing to undo; to put back a list of that name, first run guesswork deck remove { $name }
being-edited = { $name } is open in an editor already; save and close that first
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
export-kind = { $file }: a deck is exported as CSV or for Anki; give -o a name that ends in .csv or .apkg
options-need-room = those options are for a room; name a deck, or choose them on the host page
options-before-command = game options go after the command, as in: guesswork puzzle --seed 7
too-many-rounds = --rounds is past the limit of { $limit }
output-is-list = { $file }: that is the list itself; give -o another file
options-need-handout = those options are for a hand-out; name the list to hand out
output-is-other = { $file }: that is a file of another kind, and would be lost; give -o another file, or delete it first
test-is-quiz = a test is always the quiz; leave out --game
ways-need-quiz = --answer-by is for the quiz; leave out --game
learn-is-no-test = a test asks each card once; leave out --test, or give --answer-by another way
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
link-fewer-flag = With --rounds { $count } --seed { $seed } it is short enough. Or guesswork page makes a file of all the cards.
site-written = Wrote the site in { $folder }. Put that folder on any web host, and give its address to guesswork link.

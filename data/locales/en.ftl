### Every sentence and label of guesswork, in Fluent: https://projectfluent.org
### Line mode's prompts and verdicts are a promise to scripts, so their English never changes.

## Names

motto = Word games from your own lists
game-name = { $game ->
    [puzzle] Word Puzzle
    [quiz] Klingon Quiz
   *[title] Book Title
}
game-summary = { $game ->
    [puzzle] guess the secret word
    [quiz] type the translation
   *[title] guess a title's words
}
quiz-in-language = { $language } Quiz
quiz-in-no-language = Quiz
evil-puzzle = Evil Word Puzzle
test = Test
test-summary = one attempt, and marks when you release them
daily = Daily
daily-summary = today's three rounds
review = Review
review-summary = { $count ->
    [0] nothing is due
    [one] { $count } card due
   *[other] { $count } cards due
}
cards = { $count ->
    [one] { $count } card
   *[other] { $count } cards
}
words = { $count ->
    [one] { $count } word
   *[other] { $count } words
}
rounds = { $count ->
    [one] { $count } round
   *[other] { $count } rounds
}
guesses = { $count ->
    [one] { $count } guess
   *[other] { $count } guesses
}
attempts = { $count ->
    [one] { $count } attempt
   *[other] { $count } attempts
}

## Clues

clue = Clue: { $clue }
category = Category: { $name }
author = Author: { $author }
year = Year: { $year }
year-bc = Year: { $year } BC
genre = Genre: { $genre }
subtitle = Subtitle: { $subtitle }
in-full = In full: { $answer }
question = How do you translate "{ $clue }" to { $language }?
question-in-no-language = What is the word for "{ $clue }"?
scramble = Unscramble these letters: { $letters }
media-question = What is this in { $language }?
media-question-in-no-language = What is this?
dictation-question = Write the word that you hear.
reading = Reading: { $reading }
deck-of-card = Deck: { $name }
notes = Notes: { $notes }
by-reading = This word is played by its reading.
choices = Choose from: { $keys }
word-count = The title has { words }.

## A round

board-caption = { $game ->
    [puzzle] The answer so far is
    [quiz] Hint:
   *[title] The title so far is
}
request = { $game ->
    [puzzle] Guess a letter
    [quiz] Your answer
   *[title] Guess a word in the title
}
request-whole-word = Guess the whole word
remaining = { $game ->
    [puzzle] { guesses } remaining
   *[other] { attempts } remaining
}
# Word Puzzle's prompt says "1 guesses", which scripts wait for.
prompt = { $game ->
    [puzzle] { request } ({ $count } guesses remaining):
   *[other] { request } ({ remaining }):
}
which-consonant = Which consonant do you want to practice with?
not-a-consonant = Please enter a valid Klingon consonant: { $consonants }

## Verdicts

answer-right = Correct!
answer-wrong = Sorry, you're wrong!
title-word-right = Correct! "{ $typed }" is in the title.
title-word-wrong = Incorrect. "{ $typed }" is not in the title.
title-right = Correct! "{ $typed }" is the title.
title-wrong = Incorrect. "{ $typed }" is not the title.
letter-found = Yes, the word has { $letter }.
letter-missed = No, the word has no { $letter }.
letter-repeated = You had { $letter } already. That cost a guess.
word-wrong = No, the word is not { $typed }.
letter-shown = Hint: the word has the letter { $letter }.
word-shown = Hint: the title has the word "{ $word }".
overruled = Counted as right.
other-meaning = "{ $typed }" means "{ $meaning }".
other-card = "{ $typed }" is another card's answer.
near-accents = Almost: check the accents.
near-case = Almost: check the capitals.
near-slip = Almost: one letter is off.
near-short-word = Almost: one letter is off. In a short word, that makes another word.
near-substitute = Almost: { $typed } stands for { $letter }.
near-kana = Almost: it is written in the other kana.
near-reading = Almost: that is its reading.
near-missing-article = Almost: the article is missing.
near-added-article = Almost: the card has no article.
near-wrong-article = Almost: the article is wrong.
near-ending = Almost: check the ending.
near-umlaut = Almost: check the umlauts.
near-tone = Almost: check the tones.
near-vowel-marks = Almost: check the vowel marks.
near-stress = Almost: check the stress.
near-with-spelling = { $fault } The spelling is { $spelling }
you-typed = You typed { $typed }

## Moves that are refused

not-a-letter = { $count ->
    [1] Please type one letter. That cost nothing.
   *[other] Please type one letter, or the whole word of { $count } letters. That cost nothing.
}
foreign-letter = This alphabet has no letter { $letter }. That cost nothing.
no-word = Please type a word. That cost nothing.
word-repeated = You have already tried or seen "{ $word }". That cost nothing.
another-word = "{ $typed }" means that too, but another word is wanted. That cost nothing.
not-in-reading = { by-reading } That cost nothing.
no-hint-on-last = There is no hint on the last try. That cost nothing.
no-hint-left = Another hint would give it away. That cost nothing.
too-long = That is longer than the limit of 4 KiB. Please try again.
synonym-kept = "{ $typed }" will be right for this card from now on.
made-easy = The last card is marked as easy.
suspended = Suspended. guesswork review --restore brings it back.
undone = Undone.
not-known = Only a card that was right at once can be marked as easy.
nothing-to-undo = There is nothing to undo.
no-verdict = There is no verdict to correct. That cost nothing.
round-over = This round is over.
round-not-over = This round is not over yet.

## The end of a round

puzzle-won = Good job! You found the word { $answer }!
puzzle-lost = Not quite, the correct word was { $answer }. Better luck next time
puzzle-quit = The word was { $answer }.
quiz-answer = The correct answer is { $answer }
title-won = Well done! You found the whole title.
title-lost = You have no attempts left.
title-answer = The title is { $answer }
title-score = You guessed { $guessed } out of the { $words } title words in { attempts }.
won-with-help = You won with help, so this is one to practise.
meaning = { $answer }: { $clue }
farewell = Press enter to end the game.

## Instructions. Word Puzzle's are in data/wp_instructions.txt, which users can replace.

how-to-play = How to play
instructions-quiz = Type the word that I ask for. You have { attempts }, and each miss earns a bigger hint.
instructions-test = This is a test. You have one attempt at each word, and your teacher will show the marks afterwards.
instructions-review =
    To review: { $due } due and { $new } new. A card that needs a hint or another attempt comes back.
    Type ? for a hint, ! if you were right after all, or QUIT to stop.
    = shows the answer, + marks the last card easy, < undoes the last grade, and @ suspends this card.
instructions-title =
    Welcome to Book Title! I am thinking of a book. Guess the words of its title, one at a time or all at once.
    You have { attempts }, and every new guess uses one. Type QUIT to stop and see the answer.
instructions-evil = This puzzle is evil: I have not fixed my word. I will change it whenever that hurts you, but never so as to contradict what I have shown.

## A session

round-of = Round { $number } of { $count }
round-number = Round { $number }
number-of = Number { $number } of { $count }
cards-left = { cards } left
rounds-won = { $count } won
score = Score: { $won } out of { rounds }.{ $helped ->
    [0] { "" }
   *[other] { " " }Won with help: { $helped }.
}
to-practise-line = { to-practise }: { $answers }
daily-heading = guesswork daily { $date }
daily-not-played = { game-name }: not played
daily-won = { game-name }: won
daily-helped = { game-name }: won with help
daily-lost = { game-name }: lost
daily-quit = { game-name }: quit
review-done = { $days ->
    [1] Nothing more is due. The next card is due tomorrow, on { $date }.
   *[other] Nothing more is due. The next card is due in { $days } days, on { $date }.
}
review-limited = That is today's limit. { $count ->
    [one] One more card is due, and waits
   *[other] { $count } more cards are due, and wait
} for tomorrow.
new-card = New card
new-card-line = { new-card }: { $answer }
go-on = Press Enter to go on:
leech = This card is a leech: you have missed it { $count } times or more of late. @ suspends it.
started-from = { $deck }: starts from the history of { $original }, and keeps its own from now on
took-over = { $deck }: took over from Anki the history of { cards }, with { $reviews ->
    [one] { $reviews } review
   *[other] { $reviews } reviews
}{ $suspended ->
    [0] { "" }
    [one] , and { $suspended } suspension
   *[other] , and { $suspended } suspensions
}{ $doubles ->
    [0] { "" }
   *[other] ; left out { $doubles } of Anki's cards, which ask the same as another
}
none-suspended = No card is suspended.
no-such-suspended = no suspended card has "{ $word }" on either side; guesswork review --suspended lists them
restored = Restored { cards }.
suspended-deck = deck
optimising = Fitting the weights
taking-over = Taking over from Anki
too-little-history = There is not enough history to fit weights: { $reviews } of the { $enough } reviews that it takes. Only those count that came a day or more after the one before.
fitted = Log loss on { $reviews } reviews: { $before } before, { $after } after.
fit-kept = The new weights count from the next review of each card.
fit-dropped = That is no better, so the weights stay as they were.
review-empty = Nothing is due. New cards come when you name a deck, with --new above 0.
review-unfinished = { cards } still to review.
replay = A friend can play the same rounds:
nothing-weak = { $deck }: no card that this game deals has been missed yet, so --weak deals as usual
passed-over = { $deck }: passed over { cards } { $reason ->
    [one-word] with a one-word title
    [many-words] with more different words than attempts
    [no-letters] without letters to guess
    [media] whose only clue is a picture or a sound
   *[dictionary] as names, possessives or words under four letters
}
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
rating-unfair = The lost ones need a clue, or more --guesses, to be fair.
rating-misses = { $count ->
    [one] { $count } miss
   *[other] { $count } misses
}
rating-lost = lost
searching = searching
rated-so-far = { $done }/{ $all } words

## The coach

coach = Coach
points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
coach-fitted = { $count ->
    [0] no known word fitted
   *[other] { words } fitted
}
coach-hint = Hint: { coach-fitted }.
coach-guess = { $guess }: { coach-fitted }.
coach-best = It gave a { $chance } chance to win; none was better.
coach-not-best = It gave a { $chance } chance to win; best was { $best }, with { $best_chance }.
coach-hit = A hit.
coach-lucky-hit = A lucky hit.
coach-miss = A miss.
coach-unlucky-miss = An unlucky miss.
coach-repeat = A repeat.
coach-nothing = There were no letters that the coach could weigh.
skill-best = Skill: your letters were as good as the coach's own.
skill-good = Skill: good. Your letters gave away only { points } of winning chance.
skill-poor = Skill: your letters gave away { points } of winning chance in all.
luck-unknown-word = Luck: the coach does not know this word, so it judged by those that it does.
luck-evil = Luck: there was none, as the word dodged you.
luck-good = Luck: on your side. What the letters turned up added { points }.
luck-bad = Luck: against you. What the letters turned up took { points }.
luck-even = Luck: about even.
coach-knows = The coach knows { words }, and sees the board but not the clue.

## How to read a list. $naming says whether an option is a flag, or a field on a form.

field-language = Language of the answers
field-answer-column = Answer column
field-clue-column = Clue column
field-reverse = Swap answers and clues
field-sheet = Sheet
field-tag = Category, shelf or tag
field-header = First row
field-header-yes = Column names
field-header-no = A card
field-separator = Separator
field-encoding = Encoding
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
    [fields] “{ finding-language }”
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

finding-cards = Cards
finding-format = Format
finding-language = Language
finding-columns = Columns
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
language-unknown = not known (name it with { option-language })
card-field = { $field ->
   *[answer] answer
    [title] title
    [clue] clue
    [category] category
    [author] author
    [year] year
    [genre] genre
    [subtitle] subtitle
    [tags] tags
    [reading] reading
    [notes] notes
}
place-line = line { $line }
place-cell = cell { $cell } of sheet { $sheet }
place-entry = entry { $entry }
place-note = note { $note }
skipped-rows = { $count ->
    [one] Skipped { $count } row
   *[other] Skipped { $count } rows
}
skipped-more = and { $count } more
skipped-in-brief = { $count ->
    [one] skipped { $count } row, at { $place }: { $reason } (see guesswork deck check { $deck })
   *[other] skipped { $count } rows, the first at { $place }: { $reason } (see guesswork deck check { $deck })
}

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
advice-no-header = { option-no-header } makes it a card
advice-sheet = { option-sheet } reads it
advice-reverse = { option-reverse } plays that way round
skip-empty-answer = the answer is empty
skip-long-answer = the answer is longer than { $limit } characters
skip-long-detail = the clue or a detail is longer than 64 KiB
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
read-too-large = it is larger than the limit of 256 MiB; split it into smaller lists
read-other-file = it is { $kind }, not a list; put the words in a UTF-8 text file or a spreadsheet
read-other-document = it is { $kind }, not a list; copy the words into a text file or a spreadsheet
read-not-text = it is not text, a spreadsheet or an Anki deck; save the list as one of those, or if it is text, use { option-encoding }, such as utf-16
read-unknown-encoding = "{ $name }" is not an encoding; try { option-encoding } utf-8, utf-16 or windows-1252
read-damaged-archive = the archive is damaged or cut short; export or download it again
read-other-archive = this archive is not a spreadsheet, a Word document or an Anki package; unpack it, or save the list as xlsx or CSV
read-not-a-spreadsheet = it is not a spreadsheet; leave out { option-sheet }
read-damaged-spreadsheet = it is damaged, protected by a password, or not a spreadsheet; save it again as xlsx or CSV
read-too-many-cells = it has more than the limit of 10 million cells; copy the list into a new spreadsheet
read-too-much-in-cells = its cells hold more than the limit of 256 MiB; split it
read-no-such-sheet = it has no sheet "{ $asked }"; give { option-sheet } one of: { $sheets }
read-damaged-collection = its Anki collection is damaged; export it from Anki again
read-too-many-fields = it has more than the limit of 10 million fields and tags; export one deck at a time
read-fixed-columns = it is a library export, whose columns are fixed; leave out { option-columns }
read-too-many-columns = { option-columns } takes the answer's column and the clue's, such as { option-columns } 2,1
read-no-such-column = it has no column "{ $asked }"; give { option-columns } a number from 1 to { $width }
read-no-such-named-column = { read-no-such-column }, or one of: { $names }
read-damaged-xml = its XML is damaged (at line { $line }); mend it there, or save it again
read-damaged-records = it is damaged at line { $line }, or is nested or repeated past the limits; mend it there, or save the list as CSV
read-document-too-large = it is larger than the limit of 32 MiB for a document; save the list as CSV
read-other-database = it is a database, but not an Anki collection or a Kindle's vocab.db; export the words as CSV
read-xml-entities = its XML defines entities, which a list never needs; remove them
read-xml-too-deep = its XML is nested deeper than the limit of { $limit } levels; save it again
read-xml-too-large = its XML has more than the limit of 8 million nodes; split it
read-too-many-cards = it has more than the limit of 50 million cards; split it
read-too-much-in-cards = its cards hold more than the limit of 512 MiB; split it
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

## A round in a browser

blank = blank
space = space
rounds-finished = Rounds finished
guess-button = Guess
send = Send
hint-button = { $game ->
    [puzzle] Hint (costs 1 guess)
   *[other] Hint (costs 1 attempt)
}
past-guesses = Past guesses
letters = Letters
special-letters = Special letters
key-right = { $letter }, right
key-wrong = { $letter }, wrong
next-round = Next round
see-summary = See how you did
finished = Finished
finished-with-name = Finished, { $name }!
nothing-to-practise = There is nothing to practise. Well done!
nothing-finished = No round was finished.
to-practise = To practise
practise-these = Practise these
picture = Picture clue
sound = Sound
skip = I don't know
stop = Stop
stop-question = Stop for now?
stop-warning = This word will count as missed. You can go on with the others later.
stop-yes = Yes, stop
keep-playing = Keep playing
stopped = Your place is kept. Go on whenever you like.
resume = Go on playing
look-heading = Look at the words
ready = I am ready
handed-in = Your test is handed in.
wait-for-marks = Your marks will be here when your teacher shows them.
answer = Answer
you-wrote = You wrote
mark = Mark
mark-right = ✓ Right
mark-wrong = × Wrong
teams = Teams
team = Team { $number }
your-turn = your turn
winner = wins!
offline = The connection is lost. Trying again…

## Worksheets

paper-instructions = { $game ->
    [puzzle] Fill in the missing letters of each word.
    [quiz] Write each answer on its line.
   *[title] Fill in the missing words of each title.
}
name = Name
answer-key = Answer key
paper-translate = Write each of these in { $language }.
paper-unscramble = Put the letters in order to make a word.
paper-listen = Listen:
word-bank = Word bank
look-cover = Look, cover, write, check
look-cover-instructions = Look at the word and say it. Cover it, write it, and then check it.
look-at-it = Look
try-number = Try { $number }
print = Print
on-paper = On paper
field-title = Title
field-bank = Give a word bank
field-cover = Look, cover, write, check, in place of the game

## Checking a list in a browser

first-cards = First cards
list-title = Check the list
list-heading = Check the list, then play
choose-another-list = ← Choose another list
choose-game = Choose the game
field-game = Game
field-rounds = Rounds
field-guesses = Guesses
field-marking = Marking in the quiz
field-hide = Do not let pupils look at the list first
extent = { rounds }, with { $each } each.
drawn-from = They are drawn from { cards }.
marking-strict = Strict
marking-lenient = Lenient: forgive accents and small slips
as-found = As found
all = All
no-column = None
open-room = Open a room
print-worksheet = Print a worksheet
mend-heading = Not read rightly?
mend-more = More ways to read it
read-again = Read it again
rounds-not-a-number = rounds must be a number from 1 to { $most }
guesses-not-a-number = guesses must be a number from 1 to { $most }
pasted-words = Pasted words

## Joining a room

join-heading = Join a room
room-code = Room code
go = Go
no-such-code = No room has that code. Please check it.
join = Join
own-pace = { rounds }, at your own pace.
your-name = Your name
join-first = Please join first. This needs cookies to be allowed.
look-first = Look at the words first
look-at-list = Look at the words
not-me = Not { $name }?
go-on-as = Go on as { $name }
old-tab = That page was another player's, so nothing was done. Please give your name.
this-is-your-pin = Your PIN is { $pin }. It gets your game back.
played-before = Have you played here before, { $name }?
pin-how = Someone has joined with that name. If it was you, type the PIN that you were shown. Your teacher can look it up.
your-pin = Your PIN
get-my-game = Get my game back
another-namesake = I am another { $name }
wrong-pin = That is not the PIN. Try again, or ask your teacher.
too-many-pins = That is too many tries. Wait a minute, and ask your teacher for the PIN.
test-over = This test is over.
room-unplayable = This room is damaged, and cannot be played.
room-closed = This room is closed.
room-full = This room has reached its limit of { $limit } players.
name-empty = Please type a name.
name-too-long = Please keep the name to the limit of { $limit } characters.

## The board

board = Board
board-gone = This room is not here any more. It was deleted, or the server has lost it.
how-to-join = How to join
join-go-to = Go to { $address } and type
join-or-scan = or scan the picture, or open { $link }
qr-code = QR code of the link
reach-warning = Only this computer can reach this server. For phones and other computers, stop it and run { $command }. Your rooms will still be here.
players = { $count ->
    [one] { $count } player
   *[other] { $count } players
}
nobody-joined = Nobody has joined yet.
played = Played
won = Won
with-help = With help
played-of = { $played } of { $count }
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
paste-label = One word on each line, or a word, a comma and its meaning
paste-button = Use these words
pick-heading = Pick a deck
pick-label = Built in, or added on this computer
pick-button = Use this deck
your-rooms = Your rooms
room-is-open = { $code }, { players }, open
room-is-closed = { $code }, { players }, closed
all-rooms = ← All rooms
open-board = Open the board to project
play-here = Play on this screen
the-class = The class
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
whole-class = With the whole class
whole-class-how = Play in large type, while the class calls out guesses. It goes on where it stopped.
no-teams = No teams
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
cancel = Cancel
too-many-rooms = This server has reached its limit of { $limit } rooms. Delete an old one first.
upload-too-large = That is larger than the limit of 32 MiB. Export it without pictures and sound, or name it after guesswork serve.
upload-broken = The upload did not arrive whole. Please try again.
upload-empty = That list is empty. Choose a file with words in it, or paste some.
list-gone = That list is no longer held. Please choose it again.
sheet-gone = That worksheet is not here. A teacher can make it again from the host's page.

## Requests that are refused

sorry = Sorry
go-back-or = Go back to try again, or { $link }.
host-link = go to the host's page
join-link = join a room
not-found = There is no such page or room. Check the link, or ask for the code.
too-fast = That is too many tries from this network. Wait a minute, or use the room's link.
not-saved = That could not be saved, so it did not count. Please try again.
unreadable-form = That form could not be read.
other-site = That form came from another site, so nothing was done.
too-slow = That took too long. Please try again.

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
menu-learn = learn it, a little every day
menu-not-a-number = Please enter a number from 1 to { $count }.

## The full screen

home-deck = Deck
home-own-decks = each game's own
home-learn = learn { $deck }
home-open = Open a file
home-open-summary = play your own list
home-stats = Stats
home-stats-summary = wins and streaks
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
    ?      a hint, for the price of one try
    Enter  go on
    Esc    quit and see the answer; so does QUIT in a line
    Tab    in Word Puzzle, type the whole word
    ↓      pick a letter on screen with the arrows, then Enter
    ↑      in a line, put an accent on the last letter
    c      after a Word Puzzle, hear from the coach
    !      in a review, say that you were right
    =      in a review, show the answer
    +      in a review, mark the last card easy
    <      in a review, undo the last grade
    @      in a review, suspend the card

    To start an answer with one of these signs, type a space first.
    A letter that may start a longer one, such as Welsh c or Klingon t, waits for the rest or for Enter.
keys-menu = 1-8 or ↑↓ Enter
key-reveal = show
key-easy = easy
key-undo = undo
key-suspend = suspend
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
key-open = open
key-overrule = I was right
key-pick = pick
key-quit = quit
key-scroll = scroll
key-special = special letters
key-word = word

## Stats

stats-unreadable = Saved progress cannot be read: { $problem }
stats-empty = No rounds are saved yet. Finish one, and it will show here.
stats-rounds = rounds
stats-won = won
stats-streak = streak
stats-best = best
stats-daily-streak = { $count ->
    [one] Daily streak: { $count } day
   *[other] Daily streak: { $count } days
}
stats-weekday = { $day ->
    [1] Mon
    [2] Tue
    [3] Wed
    [4] Thu
    [5] Fri
    [6] Sat
   *[7] Sun
}
stats-legend = Since { $date }. Rounds: ░ 1-4, ▒ 5-19, █ 20+
stats-cards = Cards: { $due } due, { $learned } learned, { $seen } seen. Coming reviews:
stats-today = today
stats-later = later
stats-hardest = Hardest words:
stats-missed = missed { $missed } of { $count }
forget-nothing = There is no history of { $deck } to forget.
forget-question = Forget { rounds } of { $deck }, and its review schedule, for good? Type yes:
forget-done = The history of { $deck } is forgotten.
forget-declined = Nothing was forgotten.

## Decks on disk

list-name = name
list-language = language
list-cards = cards
list-kind = kind
list-built-in = built in
list-added = added
deck-added = Added { $name }, with { cards }. Play it with: { $command }
deck-hides-builtin = { $name } now means your deck; the built-in one is builtin:{ $name }
deck-removed = Removed { $name }. Its file is untouched.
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
room-damaged = the room { $name } (code { $code }) is damaged, and is skipped; it can be deleted on the host's page
cannot-listen = cannot listen on { $address }; choose another --port or --bind: { $cause }
cannot-write-worksheet = { $file }: cannot write the worksheet; give -o another file: { $cause }
no-terminal = the terminal cannot be set up; try --plain: { $cause }
no-randomness = the system gives no randomness: { $cause }

## Options that cannot work

options-need-deck = deck options need a deck; name one
options-need-room = those options are for a room; name a deck, or choose them on the host page
options-before-command = game options go after the command, as in: guesswork puzzle --seed 7
too-many-rounds = --rounds is past the limit of { $limit }
output-is-list = { $file }: that is the list itself; give -o another file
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

### What players see, in Fluent: https://projectfluent.org
### To add a language, copy this file to its tag's name and translate it. Line mode's prompts and verdicts
### are a promise to scripts, so their English never changes. On a class list, a browser says a message's
### .gentle words in its place. Those are for a child of eight, and a translation may have its own or none.

## This language

interface-name = English
# ltr, or rtl if it is read from right to left.
interface-direction = ltr
# The name of a list's language. A translation chooses by $key, which is $name in lower case with
# hyphens for spaces, as in [spanish]. data/alphabets.toml has the languages.
language-name = { $key ->
   *[other] { $name }
}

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
quiz-summary-without-clues = spell the word
quiz-in-language = { $language } Quiz
quiz-in-no-language = Quiz
way-name = { $way ->
    [tiles] Tiles
    [choice] Choice
    [any] Each pupil chooses
    [learn] Learn
   *[typing] Typing
}
way-summary = { $way ->
    [tiles] tap its letters into place
    [choice] pick it from four
    [any] any of those three
    [learn] choose each word, then build it, then type it
   *[typing] write the whole word
}
answer-by = Way: { $ways }
evil-puzzle = Evil Word Puzzle
test = Test
daily = Daily
daily-summary = today's three rounds
daily-begun = begun: { $played } of { $all } played
daily-over = played: { $won } of { $all } won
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
tries = { $count ->
    [one] { $count } try
   *[other] { $count } tries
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
look-question = Look at the word, cover it, and write it.
dictation-choice = Which word do you hear?
look-choice = Look at the word, cover it, and find it.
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
remaining = { $game ->
    [puzzle] { guesses } remaining
   *[other] { attempts } remaining
}
    .gentle = { $game ->
        [puzzle] { guesses } remaining
       *[other] { tries } left
    }
which-consonant = Which consonant do you want to practice with?
not-a-consonant = Please enter a valid Klingon consonant: { $consonants }

## Verdicts

answer-right = Correct!
answer-wrong = Sorry, you're wrong!
    .gentle = Not quite. Good try!
title-word-right = Correct! "{ $typed }" is in the title.
title-word-wrong = Incorrect. "{ $typed }" is not in the title.
    .gentle = No, "{ $typed }" is not in the title.
title-word-near = Almost: "{ $typed }" is close to word { $number } of the title.
title-right = Correct! "{ $typed }" is the title.
title-wrong = Incorrect. "{ $typed }" is not the title.
    .gentle = No, "{ $typed }" is not the title.
title-right-words = { $count ->
    [0] None of those words is in the title.
    [one] { $count } of those words is in the title.
   *[other] { $count } of those words are in the title.
}
letter-found = Yes, the word has { $letter }.
letter-missed = No, the word has no { $letter }.
letter-repeated = You had { $letter } already. That cost a guess.
word-wrong = No, the word is not { $typed }.
letter-shown = Hint: the word has the letter { $letter }.
word-shown = Hint: the title has the word "{ $word }".
overruled = Counted as right.
other-meaning = "{ $typed }" means "{ $meaning }".
other-spelling = { other-meaning }
    .gentle = "{ $typed }" is the word in "{ $meaning }"
other-card = "{ $typed }" is another card's answer.
    .gentle = "{ $typed }" is a different word from your list.
near-accents = Almost: check the accents.
near-case = Almost: check the capitals.
near-slip = Almost: one letter is off.
    .gentle = You are very close.
near-short-word = Almost: one letter is off. In a short word, that makes another word.
    .gentle = You are very close.
near-substitute = Almost: { $typed } stands for { $letter }.
    .gentle = Almost: write { $letter }, not { $typed }.
near-kana = Almost: it is written in the other kana.
near-reading = Almost: that is its reading.
near-missing-article = Almost: the article is missing.
    .gentle = Almost: the little word at the start is missing.
near-added-article = Almost: the card has no article.
    .gentle = Almost: leave out the little word at the start.
near-wrong-article = Almost: the article is wrong.
    .gentle = Almost: check the little word at the start.
near-ending = Almost: check the ending.
    .gentle = You are very close.
near-umlaut = Almost: check the umlauts.
near-tone = Almost: check the tones.
near-vowel-marks = Almost: check the vowel marks.
near-stress = Almost: check the stress.
near-voicing = Almost: check the marks ゛ and ゜.
near-marks = Almost: check the marks on the letters.
near-swap = Almost: two letters have changed places.
near-spacing = Almost: check the spaces and hyphens.
near-apostrophe = Almost: check the apostrophe.
near-punctuation = Almost: check the punctuation.
near-number = Almost: check the number.
near-digits = Almost: the card has the digits of another script.
near-character = Almost: check the characters.
near-number-sign = Almost: check whether the number has a comma or a point.
near-half-space = Almost: check the half-spaces.
near-contraction = Almost: those are the words, but one version has a short form.
near-nasal = Almost: the card writes the nasal in the other way.
near-look-alike = Almost: a letter looks right, but is from another alphabet.
near-l-for-i = Almost: I is a capital i, and l is a small L.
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
    .gentle = "{ $typed }" means that too! Can you think of another word for it?
not-in-reading = { by-reading } That cost nothing.
no-hint-on-last = There is no hint on the last try. That cost nothing.
no-hint-left = Another hint would give it away. That cost nothing.
too-long = That is longer than the limit of 4 KiB. Please try again.
synonym-kept = "{ $typed }" will be right for this card from now on.
made-easy = The last card is marked as easy.
suspended = Suspended. { $naming ->
    [fields] The stats page brings it back.
   *[flags] guesswork review --restore brings it back.
}
    .gentle = That word is put away. The stats page brings it back.
undone = Undone.
not-known = Only a card that was right at once can be marked as easy.
nothing-to-undo = There is nothing to undo.
no-verdict = There is no verdict to correct. That cost nothing.
round-over = This round is over.
round-not-over = This round is not over yet.

## The end of a round

puzzle-won = Good job! You found the word { $answer }!
puzzle-lost = Not quite, the correct word was { $answer }. Better luck next time
    .gentle = Good try! The word was { $answer }.
puzzle-quit = The word was { $answer }.
quiz-answer = The correct answer is { $answer }
    .gentle = The answer is "{ $answer }".
title-won = Well done! You found the whole title.
title-lost = You have no attempts left.
    .gentle = That was your last try.
title-answer = The title is { $answer }
title-score = You guessed { $guessed } out of the { $words } title words in { attempts }.
    .gentle = You found { $guessed } of the { $words } words in { tries }.
won-with-help = You won with help, so this is one to practise.
lacks-capital = On your list it has a capital letter: { $answer }
meaning = { $answer }: { $clue }

## Instructions

# In English these are data/wp_instructions.txt, which users can replace. A translation writes them out,
# with { guesses } for their number, and leaves $english out.
instructions-puzzle = { $count ->
   *[other] { $english }
}
how-to-play = How to play
instructions-quiz = Type the word that I ask for. You have { attempts }, and each miss earns a bigger hint.
    .gentle = Type the word that I ask for. You have { tries }. If you miss, I will give you a hint.
instructions-find = Find the word that I ask for. You have { attempts }, and each miss earns a bigger hint.
    .gentle = Find the word that I ask for. You have { tries }. If you miss, I will give you a hint.
instructions-learn = First you choose each word, then you build it from tiles, and then you type it. A word that you miss comes back soon.
instructions-test = This is a test. You have one attempt at each word, and your teacher will show the marks afterwards.
    .gentle = This is a test. You have one try at each word. Your teacher will show you how you did.
instructions-review = To review: { $due } due and { $new } new. A card that needs a hint or another attempt comes back.
    .gentle = Write each word. One that you miss comes back, so that you can try it again.
instructions-title =
    Welcome to Book Title! I am thinking of a book. Guess the words of its title, one at a time or all at once.
    You have { attempts }, and every new guess uses one. Type QUIT to stop and see the answer.
instructions-evil = This puzzle is evil: I have not fixed my word. I will change it whenever that hurts you, but never so as to contradict what I have shown.
evil-chance = Best possible chance: { $chance }. Words that fit: { $count }.
evil-beatable = Good play still wins.
evil-escaping = I can dodge now.

## A session

round-of = Round { $number } of { $count }
step-of = Step { $number } of { $count }
round-number = Round { $number }
number-of = Number { $number } of { $count }
cards-left = { cards } left
rounds-won = { $count } won
score = Score: { $won } out of { rounds }.{ $helped ->
    [0] { "" }
   *[other] { " " }Won with help: { $helped }.
}
daily-heading = guesswork daily { $date }
daily-replay = You have played this daily. A replay counts for nothing, and your first result stands.
daily-part-replay = You have begun this daily before. Only the rounds that you have not seen count.
daily-won-elsewhere = This round has been won elsewhere meanwhile. That first result counts.
daily-lost-elsewhere = This round has been lost elsewhere meanwhile. That first result counts.
reviewed-elsewhere = This card has been reviewed elsewhere meanwhile, so this answer is not counted.
daily-not-played = { $name }: not played
daily-won = { $name }: won
daily-helped = { $name }: won with help
daily-lost = { $name }: lost
daily-quit = { $name }: quit
review-done = { $days ->
    [1] Nothing more is due. { $naming ->
        [fields] More cards come tomorrow.
       *[flags] The next card is due tomorrow, on { $date }.
    }
   *[other] Nothing more is due. The next card is due in { $days } days, on { $date }.
}
review-limited = That is today's limit. { $count ->
    [one] One more card is due, and waits
   *[other] { $count } more cards are due, and wait
} for tomorrow.
new-card = New card
    .gentle = New word
answer-in = Answer in { $language }.
other-side = What is on the other side of this card?
klingon-letters = Klingon letters and sounds
klingon-rules =
    Capitals never change, even to start a sentence. D, H, I, Q and S are always capitals, and q and Q are two letters.
    ch, gh, ng and tlh are one letter each, and so is the apostrophe. I is a capital i, and l is a small L.
    The vowels are a as in father, e as in bed, I as in bit, o as in go, and u as in rule. Other letters are as in English, but for these:
say-it = Say it: { $english } [{ $signs }]
letter-is = { $letter }{ $english ->
    [kh] { " " }(kh)
    [kkh] { " " }(kkh)
   *[other] { "" }
} is { $sound }
klingon-sound = { $letter ->
    [D] a d with the tongue curled back
    [gh] a soft gargle
    [H] the ch of Bach
    [ng] the ng of sing
    [q] a k from far back in the throat
    [Q] a k from far back that ends in a rasp
    [r] a rolled r
    [S] a sh with the tongue curled back
    [tlh] a t that escapes at the sides of the tongue
   *[other] the catch in uh-oh
}
show-answer = Show the answer
card-says = The card says
how-well = How well did you know it?
grade-name = { $grade ->
    [1] Again
    [2] Hard
    [3] Good
   *[4] Easy
}
interval-soon = soon
interval-days = { $count ->
    [one] { $count } day
   *[other] { $count } days
}
interval-months = { $count } months
interval-years = { $count } years
not-a-grade = Please type 1, 2, 3 or 4.
nothing-to-flip = This card has no question to flip. That cost nothing.
key-flip = flip this card
instructions-flip = To review: { $due } due and { $new } new. Think of the answer, see it, and say how well you knew it.
review-buried = { $count ->
    [one] One more card waits for tomorrow, since one of today's would give it away.
   *[other] { $count } more cards wait for tomorrow, since today's would give them away.
}
leech = This card is a leech: you have missed it { $count } times or more of late. @ suspends it.
    .gentle = This word is a tricky one. Ask for help with it, or put it away for now.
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
taking-over = Taking over from Anki
review-empty = Nothing is due. { $naming ->
    [fields] New cards come when you choose a list, and then Review.
   *[flags] New cards come when you name a deck, with --new above 0.
}
review-unfinished = { cards } still to review.
passed-over = { $deck }: passed over { cards } { $reason ->
    [one-word] with a one-word title
    [many-words] with more different words than attempts
    [no-letters] without letters to guess
    [media] whose only clue is a picture or a sound
   *[dictionary] as names, possessives or words under four letters
}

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
coach-wasted = It spent a guess for nothing, but your chance was still { $chance }.
coach-not-best = It gave a { $chance } chance to win; best was { $best }, with { $best_chance }.
coach-hit = A hit.
coach-lucky-hit = A lucky hit.
coach-miss = A miss.
coach-sure-miss = A sure miss: none of them has it.
coach-unlucky-miss = An unlucky miss.
coach-repeat = A repeat.
coach-nothing = There were no letters that the coach could weigh.
skill-best = Skill: your letters were as good as the coach's own.
skill-wasteful = Skill: you gave no chance away, but not every letter could have hit.
skill-good = Skill: good. Your letters gave away only { points } of winning chance.
skill-poor = Skill: your letters gave away { points } of winning chance in all.
luck-unknown-word = Luck: the coach does not know this word, so it judged by those that it does.
luck-evil = Luck: there was none, as the word dodged you.
luck-good = Luck: on your side. What the letters turned up added { points }.
luck-bad = Luck: against you. What the letters turned up took { points }.
luck-even = Luck: about even.
coach-by-category = The coach judged by the category { $name } ({ words }).
coach-by-list = The coach judged by the list { $name } ({ words }).
coach-by-dictionary = The coach judged by the dictionary { $name } ({ words }).
coach-no-clue = It cannot read the clue, so you may have known better.

## Mending a list

field-language = Language of the answers
field-reverse = Swap answers and clues
field-sheet = Sheet
field-tag = Category, shelf or tag
field-header = First row
field-header-yes = Column names
field-header-no = A card
field-separator = Separator
field-encoding = Encoding

## What was found in a list

finding-columns = Columns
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
skipped-rows = { $count ->
    [one] Skipped { $count } row
   *[other] Skipped { $count } rows
}

## A round in a browser

blank = blank
space = space
rounds-finished = Rounds finished
guess-button = Guess
whole-word-here = Type a whole word here
check-button = Check
send = Send
tap-tiles = Tap the tiles in order
type-tiles = Type them in order
take-back-tile = Take one back
which-way = How do you want to answer?
other-way = Or answer in another way:
hint-button = { $game ->
    [puzzle] Hint (costs 1 guess)
   *[other] Hint (costs 1 attempt)
}
    .gentle = { $game ->
        [puzzle] Hint (uses 1 guess)
       *[other] Hint (uses 1 try)
    }
past-guesses = Past guesses
letters = Letters
special-letters = Special letters
key-right = { $letter }, right
key-wrong = { $letter }, wrong
next-round = Next round
next-card = Next card
finish = Finish
see-summary = See how you did
finished = Finished
so-far = Not finished yet
finished-with-name = Finished, { $name }!
nothing-to-practise = There is nothing to practise. Well done!
all-practised = You have practised them all. Well done!
nothing-finished = No round was finished.
to-practise = To practise
practise-these = Practise these
practising = Practice
picture = Picture clue
sound = Sound
skip = I don't know
give-up = Give up
    .gentle = { skip }
give-up-question = Give up on this one?
give-up-warning = It will count as missed. For a break, just leave: your place is kept.
give-up-yes = Yes, show me the answer
keep-playing = Keep playing
resume = Go on playing
look-heading = Look at the words
ready = I am ready
handed-in = Your test is handed in.
wait-for-marks = Your marks will be here when your teacher shows them.
hidden-for-test = These words are put away for a test.
test-paused = The test is stopped. You can go on if your teacher opens it again.
answer-too-late = The test had ended, so that answer was not counted.
answer = Answer
you-wrote = You wrote
right-spelling = The right spelling
mark = Mark
mark-right = ✓ Right
mark-wrong = × Wrong
    .gentle = × Not yet
mark-not-reached = Not reached
teams = Teams
team = Team { $number }
your-turn = your turn
winner = winner!
draw = a draw
offline = The connection is lost. Trying again…
comfort = Text and voice
comfort-size = Text size
comfort-letters = Space between letters
comfort-lines = Space between lines
comfort-tint = Page colour
comfort-speed = Speed of the voice
comfort-voice = Voice
comfort-level = { $level ->
   *[usual] Usual
    [large] Big
    [larger] Very big
    [wide] Wide
    [wider] Very wide
    [slow] Slow
    [fast] Fast
}
tint-name = { $tint ->
   *[none] Usual
    [cream] Cream
    [blue] Blue
    [green] Green
    [pink] Pink
}
voice-best = The best one
voice-none = No voice: show me the word
comfort-kept = This device remembers what you choose.
comfort-done = OK

## Worksheets

paper-instructions = { $game ->
    [puzzle] Fill in the missing letters of each word.
    [quiz] Write each answer on its line.
   *[title] Fill in the missing words of each title.
}
name = Name
answer-key = Answer key
script-heading = To read aloud
paper-has-fewer = This sheet has only { cards }, and not { $asked }. The list has no more that can be played in this game.
paper-translate = Write each of these in { $language }.
paper-unscramble = Put the letters in order to make a word.
paper-dictation = Listen to each word, and write it by its number.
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
field-kind-of-sheet = Kind of sheet
sheet-game = The game, to fill in
sheet-test = A numbered test, with your script
field-large = Large print

## Checking a list in a browser

choose-game = Choose the game
field-game = Game
field-rounds = Rounds
field-guesses = Guesses
field-attempts = Attempts
field-marking = Marking in the quiz
field-answer-by = How the quiz is answered
field-hide = Do not let pupils look at the list first
extent = { rounds }, with { $each } each.
extent-of-learn = { cards } to learn, in three steps each. The mark is for the first time that each is typed.
drawn-from = They are drawn from { cards }.
without-voice = A device with no voice shows each word, to look at and cover. The marks do not show that.
marking-strict = Strict
marking-lenient = Lenient: forgive accents and small slips
as-found = As found
all = All
print-worksheet = Print a worksheet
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
name-for-marks = If you have played here, give your name to see your marks.
see-my-marks = See my marks
nobody-by-that-name = Nobody has played here under that name, and it is too late to join.
join-first = Please join first. This needs cookies to be allowed.
you-were-removed = Your teacher has removed you from this room.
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
qr-code = QR code
reach-warning = Only this computer can reach this server. For phones and other computers, stop it and run { $command }. Your rooms will still be here.
players = { $count ->
    [one] { $count } player
   *[other] { $count } players
}
played-of = { $played } of { $count }

## For a teacher

paste-label = One word on each line, or a word, a comma and a clue, such as its meaning
paste-button = Use these words
play-here = Play on this screen
the-class = The class
whole-class = With the whole class
no-teams = No teams
cancel = Cancel
sheet-gone = That worksheet is not here. A teacher can make it again from the host's page.

## Requests that are refused

sorry = Sorry
go-back-or = Go back to try again, or { $link }.
join-link = join a room
not-found = There is no such page or room. Check the link, or ask for the code.
too-fast = That is too many tries from this network. Wait a minute, or use the room's link.
not-saved = That could not be saved, so it did not count. Please try again.
unreadable-form = That form could not be read.
other-site = That form came from another site, so nothing was done.
too-slow = That took too long. Please try again.

## Review and the menu

home-stats = Stats
home-stats-summary = wins and streaks
key-easy = easy
key-undo = undo
key-suspend = suspend
    .gentle = put away
key-overrule = I was right

## Stats

stats-empty = No rounds are saved yet. Finish one, and it will show here.
stats-rounds = rounds
stats-won = won
stats-in-a-row = won in a row
stats-most-in-a-row = most in a row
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
stats-cards = Cards: { $due } due, { $learned } learned, { $seen } seen. Coming reviews:
stats-today = today
stats-later = later
stats-hardest = Hardest words:
stats-missed = missed { $missed } of { $count }

## The page

home = Home
evil-summary = the word dodges your guesses
your-lists = Your lists
built-in-lists = Built-in lists
open-list = Add a list
open-list-how = A file can be text, a spreadsheet, a document or an Anki deck. You can also drop it here. It stays on this device.
keep-list = Keep this list
file-not-kept = The file that you were looking at was not kept. Choose it again to keep it.
list-name = Name of the list
mend-list = See how it was read
remove-list = Remove this list
package-not-here = { $name } came from an Anki deck. If it had pictures or sounds, update it from that file to get them.
learn-list = remember it, a little every day
spelling = Spelling
spelling-summary = hear each word, and write it
hear = Hear it
hear-again = Again
hear-slower = Slower
look-at-word = Look at the word
cover-word = Cover it
says-words = Say each word once it is answered
remote-voice = The only voice for this language is not on this device, so the word would be sent over the internet. Use it?
ask-coach = Ask the coach
play-again = Play again
class-goes-on = This game goes on where it stopped earlier today. For another class, choose “{ start-again }”.
played-on-elsewhere = This game has gone on in another tab, so that was not counted. Here is where it stands.
game-not-here = That game is not on this device any more.
game-list-changed = The list has changed, so this game starts afresh.
start-again = Start again
start-again-warning = Your results so far will be lost.
copy = Copy
copied = Copied.
save-file = Save as a file
your-result = Your result
for-teachers = For teachers
hand-out-how = A hand-out is one file, for a computer, and has any pictures and sounds. A determined pupil can find the answers in it, as in a link.
make-hand-out = Make a hand-out
make-scorm = Make it as a SCORM package
platform-missing = No learning platform was found, so your score is not reported to one.
platform-not-counted = This attempt is over, or is only being looked at. Nothing here changes your mark.
platform-failed = The learning platform has not saved your latest answers. Check your connection, and try again before you leave.
try-again = Try again
for-pupils = To share, for practice
link = Link
make-link = Make a link
link-how = A link, with a QR code, opens these cards on any phone, tablet or computer.
scan-to-play = Scan this with the camera of a phone or tablet, to play.
copy-link = Copy the link
share-link = Share
try-link = Try it
link-holds = The cards are in the link itself. If you change the list, make a new link.
link-has-some = A link sets at most { $most } cards. These were drawn from the list's { $count }.
link-no-qr = This link is too long for a QR code.
link-too-long = This link has { $length } characters. School platforms such as Google Classroom and Teams may cut one of more than { $limit }.
link-cannot-hold = These cards are more than the { $limit } KiB that a link can hold.
link-fewer = Send only { cards }
link-lacks-media = A link cannot hold pictures or sounds. A hand-out has them.
link-needs-media = No link can be made, since these cards have only pictures or sounds as their clues. A hand-out can play them.
site-question = Where is your guesswork site?
site-how = A link opens a copy of guesswork on the web, and the project hosts none. Your school can put one on any web host with the command “guesswork site”. Give its address once. If there is none, make a hand-out.
field-site = Address of the site
change-site = Change the site
use-site = Use it
bad-site = That is not the address of a web site. One looks like https://school.example/words
link-not-opened = This link does not open
link-missing = This link has been cut short, and has no cards. Copy all of it, with what follows its #, or ask for it to be sent again.
link-cut-short = This link has been cut short, or a part of it is lost. Copy all of it, or ask for it to be sent again.
link-damaged = This link is damaged. Copy all of it again, or ask for it to be sent again.
link-newer = This link is from a newer release of guesswork, or its start is damaged. Go online, wait a minute, and reload this page.
link-too-large = This link holds more than the limit of { $limit } KiB. Ask for one with fewer cards.
open-guesswork = Go to the other games
no-script = This is a word game, which needs JavaScript. A preview cannot run it. On a computer, save the file and open it in a browser. On a phone or an iPad, ask for it as a link.
too-old = This browser is too old for guesswork, or has WebAssembly turned off. It needs Chrome or Edge 105, Firefox 121, or Safari 16.4 (iOS 16.4), or a later one.
field-interface = Language of the interface
as-browser = As the browser has it
field-seed = Seed, to deal the same cards again
settings = Settings
translated-by-model = The translations were written by a language model.
restore-suspended = Bring back the suspended cards ({ $count })
not-stored = This browser is not saving anything. You can play on, but your lists and progress will go when this page is closed.
progress-not-stored = Your saved progress cannot be used, so nothing more is saved. You can play on. Opening a backup mends this.
working = Working…
could-not-read = That could not be read. It may be damaged, or too large for this browser. Nothing was lost.

## Handing in

back = ← Back
who-is-playing = Who is playing?
first-name-or-number = Your first name, or your number
namesake-how = If someone in your class has the same name, add the first letter of your last name.
i-am = I am { $name }
name-has-played = Someone has done this here as { $name }. If that was you, choose “{ i-am }”. If not, add the first letter of your last name.
hand-in = Hand in
finish-to-hand-in = You can hand in once you have played every card.
hand-in-how = Nothing is sent by itself. Send this to your teacher, or let them scan the QR code.
mark-of = { $right } of { $count } right
mark-helped = { $count } more with help
mark-unplayed = { $count } not reached

### A pupil's page holds nothing below this line.

## Kept lists

difference = { $added } added, { $changed } changed, { $removed } removed.
no-difference = No card is different.
change-kind = { $kind ->
    [add] adding cards
    [delete] deleting cards
    [swap] swapping sides
    [tag] changing tags
    [update] the update from a file
    [settings] changing the settings
    [remove] removing the list
   *[edit] editing cards
}
list-removed = Removed { $name }.
list-is-empty = it has no cards yet
no-such-list = That list is not here any more.
no-such-card = That card has been deleted.
bad-list-name = Give the list a name of up to { $limit } characters.
name-taken = You already have a list called { $name }. Choose another name.
too-many-to-keep = A list that is kept can have at most { $limit } cards. Split it.
bad-card = That card cannot be kept: { $reason }.
too-many-fields = it has more than { $most } fields; write \| for a | inside a field
skip-bad-year = the year is not a whole number
skip-no-clue-to-swap = it has no clue to swap with its answer
warn-unswapped = { $count ->
    [one] left out “{ $first }”, which has no clue to swap with its answer
   *[other] left out { $count } cards that have no clue to swap with their answers, such as “{ $first }”
}

## How to read a list. $naming says whether an option is a flag, or a field on a form. A translation is only for forms.

option-no-header = { $naming ->
    [fields] “{ field-header }: { field-header-no }”
   *[flags] --header no
}
option-header = { $naming ->
    [fields] “{ field-header }: { field-header-yes }”
   *[flags] --header yes
}
option-columns = { $naming ->
    [fields] “{ finding-columns }”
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

## What was assumed, and signs of a misreading

place-line = line { $line }
place-cell = cell { $cell } of sheet { $sheet }
place-entry = entry { $entry }
place-note = note { $note }
warn-much-unused = over half of its text is in no card
warn-media-left-out = its pictures and sounds are left out; only the words of a hand-out are read
warn-missing-clues = { $count ->
    [one] “{ $first }” has no clue, though the other cards have
   *[other] { $count } cards have no clue, though the others have; the first is “{ $first }”
}
warn-hyphen = cut “{ $line }” at its hyphen, into an answer and a clue
warn-whole-rows = some answers look like whole rows, such as “{ $first }”
assumption = { $what } (change with { $option })
assumed-encoding = read it as { $encoding }, since it is not UTF-8
assumed-despite-damage = read it as { $encoding }, though some of its bytes are not
assumed-letters = used the default letters, as "{ $asked }" has no alphabet here
assumed-header = took { $place } for a header
assumed-columns = took columns { $answer } and { $clue } for answer and clue
assumed-row-numbers = took the first column for row numbers
assumed-joined = joined { $place } to the clue above it
assumed-not-one-to-a-line = { $naming ->
    [fields] did not take one card from each line
   *[flags] took its cards not to be one to a line
}
separator-name = { $name ->
    [tab] tabs
    [comma] commas
    [semicolon] semicolons
    [pipe] "|"
    [colon] colons
    [space] spaces
    [brackets] brackets
    [script] the change of alphabet
    [marked] bold or quoted text
    [author] the author
    [lines] pairs of lines
    [triples] every third line
    [paragraphs] blank lines
   *[none] not splitting it
}
assumed-unsplit = took each line as one answer, though { $rival } could split it
assumed-split = { $naming ->
    [fields] split it by { $chosen } (the next best choice: { $rival })
   *[flags] split it at { $chosen }, though { $rival } fits as well
}
assumed-no-header = took { $place } for a card, though it could be a header
assumed-no-grid = { assumed-columns }, though each cell could be a word of its own
assumed-books = took it for books, with their titles in column { $answer }
assumed-no-books = took it for answers and clues, though it could be books

## Why a row was skipped

skipped-more = and { $count } more
with-advice = { $problem }; { $advice }
did-you-mean = did you mean { $name }?
advice-encoding = try { option-encoding }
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

## Why a list cannot be read or played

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
read-backup = it is a backup, not a list; { $naming ->
    [fields] open it from the first screen
   *[flags] guesswork merge takes it in
}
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
or = or
no-such-tag = no card has the tag { $asked }; try one of: { $tags }
no-tags = no card has the tag { $asked }; it has no tags, so leave out { option-tag }
no-clues = its cards have no clues to swap with their answers; leave out { option-reverse }
no-letters = no answer has letters to guess; play the quiz, or try { option-reverse }
needs-media = every card is passed over, as its only clue is a picture or a sound, which cannot be shown here

## The first screen, and a list's

more = More
save = Save
saved = Saved.
go-on-with = Go on
home-games = Games
stats-calendar = The last { $count } weeks, with a coloured square for each day on which you played.
stats-cards-how = A card is learned while its last review was right. One that is asked in both directions counts twice.
stats-missed-how = A word that you won with help counts as missed too.
due-count = { $count } due
new-count = { $count } new
held-back-count = { $count } past today's limit
not-kept-yet = not kept yet
not-added-yet = cards that you have not added yet
choose-files = Choose files
start-empty = Start an empty list
new-list-name = New list
choose-several = Choose several
use-together = Use these together
nothing-chosen = Tick at least one first.
builtin-name = { $name ->
    [words] Everyday words
    [klingon] Klingon
    [books] Books
    [fruit] Fruit
    [spanish] Spanish
   *[english] English dictionary
}
removed-lists = Removed lists ({ $count })
put-back = Put it back
erase = Delete for good
erase-question = Delete this list for good?
erase-warning = { $name } will go, with its { cards } and any pictures and sounds. This cannot be undone.
erase-yes = Yes, delete it
earlier-list-unreadable = Your list { $name } could not be read, and stays stored as it was. { $problem }
choose-tags = Only some weeks or tags
more-games = More ways to play
edit-cards = See and edit the cards
manage-list = Rename, update, export…
keep-a-copy = Keep a copy to edit
keep-as-one = Keep as one list
list-kept-as = Kept as { $name }.
language-not-set = Not set
export = Export as CSV
duplicate = Duplicate
class-list-changed = The list has changed, so that game has ended.
could-not-write = That file could not be made.

## The card editor

the-cards = The cards
add-card = Add
card-added = Added: { $card }
card-added-again = Added: { $card }. The list had that answer already.
cards-added = Added { cards }.
cards-deleted = Deleted { cards }.
cards-swapped = Swapped { cards }.{ $left ->
    [0] { "" }
   *[other] { " " }Without a clue to swap: { $left }.
}
paste-cards = Paste many
edit-as-text = Edit as text
resume-text = Go on with your unsaved text
text-how = One card on each line: { $fields }
search = Search
nothing-found = No card matches that.
selected = Selected
select-all = Select all ({ $count })
delete = Delete
swap-sides = Swap sides
tag = Tag, such as Week 2
add-tag = Tag
remove-tag = Untag
no-tag-typed = Type the tag first.
page-earlier = Previous
page-later = Next
page-range = { $first }–{ $last } of { $all }
mend-card = Edit this card
review-settings = Review settings
flip-and-grade = Flip and grade
typing-summary = Type each answer, and have it marked. This suits single words.
flip-summary = See each answer, and say how well you knew it, as in Anki. This suits sentences.
flip-offer = Would you rather see each answer and grade it yourself, as in Anki? That suits sentences.
keep-typing = Keep typing
flip-chosen = You can change this in the list's review settings.
undo-last-grade = Undo the last card
field-new = New cards a day
field-limit = Most reviews a day
limits-how = If more cards than that are due, new cards wait.
ankis-limits = Anki's limits count for each of its decks, and yours for the whole list.
field-retention = Retention, in %
retention-how = A card comes back when your chance of knowing it falls to this. A higher number means many more reviews.
field-both = Both directions, on different days
ankis-directions = Without this, each card is asked in the directions that Anki asks it, which may be both.
as-in-anki = As in Anki
no-limit = No limit
optimise = Optimise
optimise-how = Optimising fits the schedule to how well you have remembered so far.
fit-too-early = Optimising needs { $enough } reviews, and you have { $count }. Only those count that came a day or more after the one before.
fit-better = The schedule now fits your { $count } reviews better. That counts from each card's next review.
fit-no-better = The schedule already fits your { $count } reviews, and stays as it is.
suspended-cards = Suspended cards
none-suspended = No card is suspended.
restore-card = Bring back
cards-restored = Brought back: { cards }.
card-mended = The card is now: { $card }
undo = Undo
redo = Redo
undo-what = Undo { $what }
change-undone = Undone: { $what }.
change-redone = Done again: { $what }.
changed-since = The list has changed since then, so nothing was undone.
discard-question = Discard what you typed?
discard = Discard
discard-warning = It has not been saved, and will be lost.
discard-yes = Yes, discard it

## Opening a list in the page

check-list = Check the list
check-lists = Check the lists
edit-text = Edit the text
other-readings = Or did you mean one of these?
role-none = not used
read-as-text = Read it as plain text
read-afresh = Go back to the first reading
read-as-format = Format: { $format ->
    [anki-package] Anki
    [anki-text] Anki
    [kindle] Kindle
    [guesswork-list] guesswork
    [bsd-quiz] BSD
    [table] text
    [word-list] text
   *[other] { $format }
}
only-marked = Only the rows to look at ({ $count })
mark-may-be-header = This may be the names of the columns.
mark-whole-row = This looks like a whole row.
mark-no-clue = It has no clue.
mark-repeat = A repeat, which is asked only once.
mark-heading = A heading. It is the tag of the cards under it.
mark-in-list = The list has this word already. It is added only with another clue or tag.
mark-skipped = Left out: { $reason }
add-to-list = Add to { $name }
keep-lists = { $count ->
    [one] Keep { $count } list
   *[other] Keep all { $count } lists
}
lists-kept = Lists kept: { $count }.
name-taken-question = That name is in use
name-taken-how = You already have a list called { $name }, with { cards }.
keep-both = Keep both, with this as { $name }
update-that = Update that list…

## Updating a list

update-from-file = Update from a file
update-how = If you have changed the list’s file, take the changes in. You will see them first.
update-heading = Update { $name }?
update-keeps = Its history, and your own cards and edits, stay.
see-changes = See what would change
keep-missing = Keep the cards that the new list does not have
update-yes = Yes, update it
list-updated = The list is updated.
to-add = To be added ({ $count })
to-change = To be changed ({ $count })
to-remove = To be removed ({ $count })
to-stay = Your edits, which stay ({ $count })
clash-theirs = In the new list: { $card }
clash-gone = not there
prefer-file = Follow the new list where it and your edits differ ({ $count })
update-package = Its new reviews, and its pictures and sounds, come in too.

## Backups

backups = Backups
only-in-browser = Your lists and progress are kept in this browser only.
last-backup = Last backup: { $date }.
no-backup-yet = No backup has been saved here yet.
backup-reminder = Much of your work is only in this browser.
save-backup = Save a backup
share-backup = Share a backup
open-backup = Open a backup
from-this-device = From this device
to-this-device = To this device
backup-how = A backup is one file with all your lists, pictures, sounds, progress, settings and the mark book. Keep it somewhere safe, or send it to your other device and open it there, on this screen.
merge-how = What a backup has is added to what is here, so the work of both devices is kept. It is safe to open an old one, or the same one twice.
storage-lasts = It has promised to keep them, unless you clear its data.
storage-may-go = They go if you clear its data, and may if the device runs short of room.
safari-clears = Safari deletes all this after seven days without a visit, unless the page is on your Home Screen. To move there, save a backup, choose Add to Home Screen in the Share menu, and open the backup from the new icon.
backup-saved = Saved { $file }, with { $contents }.
backup-contents = { $lists ->
    [one] 1 list
   *[other] { $lists } lists
} and { rounds }
backup-foreign = it is not a backup of guesswork. Nothing was changed. Choose a file that ends in .guesswork, or a progress.db.
backup-damaged = it is damaged or cut short. Nothing was changed. Copy it again, or save a new backup.
backup-newer = it is from a newer release of guesswork. Nothing was changed. Get that release on this device too.
backup-too-large = its lists and history are larger than the limit of { $limit } MiB. Nothing was changed. Delete a large list for good where it was made, and save a new backup.
backup-among-others = One of those files is a backup. Open it by itself.
restore-question = Replace what is stored?
restore-warning = The progress that is stored here cannot be opened, and this backup would replace it. To keep a copy of it, cancel, and save a backup first.
restore-yes = Yes, replace it
merged-heading = What came in
merged-nothing = Nothing new came in. Whatever you have changed or removed here since then stays so. A change to a list can be undone in that list.
merged-rounds = { rounds } came in.
merged-lists = Lists have changed.
merged-schedules = The schedule of { cards } has changed.
merged-packages = { $count ->
    [one] The file of 1 Anki deck came too, with any pictures and sounds.
   *[other] The files of { $count } Anki decks came too, with any pictures and sounds.
}
merged-settings = The page’s settings came too.
merge-done = Done
news-new = New, with { cards }.
news-removed = Removed on the other device.
news-joined = Joined to another list on the other device. That one has all its cards and progress.
news-put-back = Put back on the other device.
news-renamed = It was called { $name }.
clashes = { $count ->
    [one] 1 card was edited on both devices, and the later edit counts.
   *[other] { $count } cards were edited on both devices, and the later edits count.
}
twin = It has nearly the same cards as { $name }, so those would be asked twice.
join-lists = Join them, with the progress of both
join-question = Join these lists?
join-warning = { $first } and { $second } become one list, with the cards and the progress of both. Where two cards have other words, both stay. The lists cannot be taken apart again.
joined = The two are now one list, { $name }, with { cards } and the progress of both.
see-versions = See the earlier edits
other-versions = Other versions ({ $count })
no-other-versions = No card has another version.
versions-how = These cards were edited on two devices. Here is the earlier edit of each, in case you prefer it.
version-now = It is now: { $card }
version-deleted = It has been deleted since.
take-version = Use this version
storage-full = That was not saved, since this browser has no room for it. What was saved before is safe. Free some room on the device.
file-changed = That was not saved, since the file has changed or moved since you chose it. Choose it again.
other-tab-first = That was not saved, since another tab was saving at the same moment. Do it again.
write-failed = The browser could not store that, and does not say why. All that was saved before is safe. Try again.

## Back to Anki

to-anki = Export to Anki
to-anki-how = A package takes these cards to Anki with your edits, your reviews and the days on which they are due.
save-package = Save the package
anki-step-first = If this deck is in Anki and you have studied or changed it there meanwhile, bring that here first: export it from Anki with its scheduling, and { $naming ->
    [fields] choose “{ update-from-file }”.
   *[flags] take that file in. Then export again.
}
anki-step-delete = If Anki has these cards already, delete them there (the whole deck, if it has no others), or use a new profile. Anki ignores the schedule of a card that it has.
anki-step-import = In Anki, choose File → Import, and turn on “Import any learning progress”. It is off at first.
anki-saved = Saved { $file }, with { cards }. { $scheduled ->
    [0] All will be new in Anki.
    [one] 1 will have its due day in Anki.
   *[other] The { $scheduled } that have been reviewed will have their due days in Anki.
}
anki-lacks-package = Anki’s own notes for { cards } are not in this list’s Anki file, or that file is not here. They are new notes in this package, without their other fields. Do not delete the old ones in Anki: update the list from a file that has them, and export again.
anki-without-card = You have reviewed { cards } in a direction that Anki does not ask. That progress stays here.
anki-unplaced = An edit to { cards } has no clear place in Anki’s fields. Make it there yourself: { $first }

## Homework and the mark book

homework = Homework
set-homework = Set homework
homework-how = You get a link, a QR code, slips or a file. Each pupil hands in a code, which you collect into your mark book.
homework-holds = Homework keeps its cards as they were when it was set. To send a correction, set it again. That is a new homework, so keep this one too if anyone may have begun it.
homework-for = Homework for { $class }
send-homework = Link and QR code
print-slips = Print slips
slip-how = Scan this, and give your name. At the end, choose “{ hand-in }”.
save-as-hand-out = Save it as a hand-out
see-marks = See the marks
mark-book = Mark book
mark-book-summary = collect homework, and see the marks
mark-book-how = To set homework, go to a list and choose “{ for-teachers }”.
not-in-mark-book = That is not in this mark book.
class = Class
new-class = A new class
class-name = Name of the class
usual-class = My class
needs-sentences = If any words sound alike, such as “their” and “there”, give each a sentence as its clue, like this: “their, They put on their coats.”
class-name-taken = You already have a class called { $name }.
class-and-names = The class and its names
field-names = Pupils to add, one on each line
names-how = Paste the names of the class, to see who has not handed in.
names-added = Names added: { $count }.
too-many-names = A class can have at most { $limit } names.
pupils = { $count ->
    [0] no names yet
    [one] { $count } pupil
   *[other] { $count } pupils
}
grid-how = Each mark is the cards that were right without help, in the first hand-in. If a pupil handed in again, their best is in brackets.
average = Average
not-on-list = not in the class
left-class = has left
not-handed-in = Not handed in: { $count }
count-handed-in = Handed in: { $count }
nothing-handed-in = Not handed in
how-it-went = Mark and misses
most-missed = Most missed
times-missed = Misses
typed = Typed
keep-missed = Make a list of these
name-of-missed = { $name } (missed)
who-is = Who is “{ $name }”?
someone-else = Someone else
has-handed-in = has handed this in already
has-own-row = That name has a row of its own in the marks. Choose it there to say who it is.
strangers = These names are not in the class. Choose one to say who it is.
whose-saved = Saved. To correct it, choose that pupil’s name in the marks.
shared-name = Several pupils have this name, so you are asked each time. They can add the first letter of their last name.
correct-hand-in = Give a hand-in to another pupil, or delete it
field-hand-in = Hand-in
field-whose = It belongs to
give-hand-in = Give it to this pupil
new-pupil = A new pupil
has-left = Has left the class: keep the marks, and expect no more
move-homework = Move it to this class
delete-class = Delete this class
delete-homework = Delete this homework
delete-pupil = Delete this pupil
delete-hand-in = Delete this hand-in
delete-names = Clear the names
delete-names-warning = The names go, with what you have said of who is who. Every hand-in stays, and you can paste the names again. For other pupils, make a new class.
delete-marks-question = Delete { $name } for good?
delete-marks-warning = Hand-ins that go too: { $count }. This cannot be undone, even with a backup. To wipe the names everywhere, also delete the backups and files that you have saved.
collect = Collect
field-codes = Paste what pupils have sent
collect-how = Codes are found among any other words. You can also drop files here: messages, a form’s spreadsheet, or marks that you downloaded.
collected-new = Collected: { $count }.
collected-waiting = Hand-ins that waited, and are now in the mark book: { $count }.
collected-corrected = Corrected by a later download: { $count }.
collected-repeats = Repeats, which count only once: { $count }.
collected-deleted = Left out, as you deleted them for good: { $count }.
other-homework = For homework that is not in this mark book: { $count }.
waiting-how = They wait here. Paste that homework’s link below, or choose its hand-out. If you set it on another device, you can copy these and collect them there.
drop-waiting = Delete the hand-ins that wait?
drop-waiting-warning = They are in no mark book here. To get one back, collect its code again.
no-codes = No code was found. A pupil gets one with “{ hand-in }”, and it starts with GUESS1. A room has a download of its own for the mark book.
after-words = { $place }, after “{ $words }”
code-damaged = A code is damaged or cut short ({ $place }). Ask for it to be sent again.
code-newer = A code is from a newer release of guesswork, or its start is damaged ({ $place }).
codes-unreadable = It has no text that can be read. Paste the codes, or save it as text or CSV.
codes-too-large = It is larger than the limit of { $limit } MiB. Split it.
bad-marks-file = These marks of a room are damaged, or from a newer release of guesswork. Download them again.
merged-marks = The mark book has changed.
merged-deletions = Hand-ins that went, with what was deleted on the other device: { $count }.
merged-orphans = Those that only this device had wait under “{ collect }”.
backup-with-marks = { $contents }, with the mark book

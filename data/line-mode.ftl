### Line mode's own sentences. Scripts wait for them, so they never change and are never translated.

# Word Puzzle's prompt says "1 guesses", which scripts wait for.
prompt = { $game ->
    [puzzle] { request } ({ $count } guesses remaining):
   *[other] { request } ({ remaining }):
}
farewell = Press enter to end the game.
to-practise-line = { to-practise }: { $answers }
new-card-line = { new-card }: { $answer }
go-on = Press Enter to go on:
flip-prompt = Press Enter to see the answer:
flipped-line = { answer }: { $answer }

# These follow the instructions of a review. A browser has buttons in their place.
review-keys =
    Type ? for a hint, ! if you were right after all, or QUIT to stop.
    = shows the answer, + marks the last card easy, < undoes the last grade, and @ suspends this card.
    { "*" } flips this card, for you to grade it.
flip-keys =
    Enter shows the answer. 1 to 4 are Again, Hard, Good and Easy. Again brings the card back in this session.
    < undoes the last grade, and @ suspends this card.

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

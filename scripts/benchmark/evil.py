"""Whether skill decides the evil puzzle: players of less and less skill play its default game."""

import random
import re
import subprocess
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

from measure import GUESSWORK, Row

GAMES = 20

Player = Callable[[list[str], list[str], random.Random], str]
"""Chooses a letter, given the words that fit and the letters not yet tried, commonest first."""


def commonest(words: list[str], untried: list[str], _: random.Random) -> str:
    """The letter that most of the words hold."""
    counts = Counter(letter for word in words for letter in set(word))
    return max(untried, key=counts.__getitem__)


def from_a_word(words: list[str], untried: list[str], dice: random.Random) -> str:
    """Any letter of any one word."""
    return dice.choice([letter for letter in dice.choice(words) if letter in untried])


def by_rote(_words: list[str], untried: list[str], _: random.Random) -> str:
    """The next letter by its frequency in English, whatever the board shows."""
    return untried[0]


def wins(player: Player, words: list[str], seed: int) -> bool:
    """Whether a player who knows `words` wins one game."""
    command = [GUESSWORK, "puzzle", "--evil", "--no-save", f"--seed={seed}"]
    untried, dice = list("etaoinshrdlcumwfgypbvkjxqz"), random.Random(seed)
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, bufsize=1) as game:
        assert game.stdin and game.stdout
        before = ""
        for line in game.stdout:
            if line.startswith(("Good job", "Not quite")):
                game.communicate("")
                return line.startswith("Good job")
            if before.startswith("Best possible"):
                shown = line.split(" is ")[1].strip().replace(" ", "")
                fits = re.compile(shown.replace("_", f"[{''.join(untried)}]")).fullmatch
                letter = player([word for word in words if fits(word)], untried, dice)
                untried.remove(letter)
                print(letter, file=game.stdin)
            before = line
    raise RuntimeError("the game ended without a verdict")


def rows(_: Path) -> Iterator[Row]:
    """The games that each player wins."""
    words = (Path(__file__).parents[2] / "data/decks/english.txt").read_text().split()
    players: dict[str, Player] = {
        "Plays the commonest letter of the words that fit": commonest,
        "Plays any letter of one word that fits": from_a_word,
        "Plays e, t, a, o and so on, whatever is shown": by_rote,
    }
    for name, player in players.items():
        won = sum(wins(player, words, seed) for seed in range(GAMES))
        yield name, f"{won} of {GAMES} won", "", ""

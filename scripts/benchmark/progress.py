"""Review, stats and starting a game, with years of history saved."""

import random
import sqlite3
import subprocess
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from measure import GUESSWORK, HANGMAN, Row, Start, beside, medians, whole_run

CARDS, ROUNDS = 20_000, 500_000


def fill(database: Path) -> None:
    """Adds rounds over a thousand days, and a schedule for every card, a tenth of them due."""
    dice, today = random.Random(1), int(time.time()) // 86400

    def rounds() -> Iterator[tuple[int, ...]]:
        for number in range(ROUNDS):
            day, good = today - 1000 + number * 1000 // ROUNDS, dice.random() < 0.9
            yield dice.randint(1, CARDS), day * 86400, day, good, not good, 3 if good else 1

    due = ((card, today - 1000, today - 5, today + card % 100 - 9) for card in range(1, CARDS + 1))
    with closing(sqlite3.connect(database)) as db, db:
        db.executemany(
            "INSERT INTO rounds (card, time, day, won, missed, grade, reversed, game, misses, hints)"
            " VALUES (?, ?, ?, ?, ?, ?, 0, 'review', 0, 0)",
            rounds(),
        )
        db.executemany("INSERT INTO schedules VALUES (?, 0, 30, 5, 25, 3, ?, ?, ?, NULL, 0)", due)


def rows(scratch: Path) -> Iterator[Row]:
    """Each command with 20,000 cards and 500,000 rounds in the database."""
    deck = scratch / "deck.txt"
    deck.write_text("".join(f"word{number}|meaning {number}\n" for number in range(CARDS)))
    for arguments in (["review", str(deck)], ["puzzle"]):
        subprocess.run([GUESSWORK, *arguments], input=b"", capture_output=True, check=True)
    fill(scratch / "home/progress.db")

    commands: dict[str, Start] = {
        "First question of `review DECK`": ([GUESSWORK, "review", str(deck)], "remaining"),
        "First question of `review`": ([GUESSWORK, "review"], "remaining"),
        "`stats`": ([GUESSWORK, "stats"], "Hardest"),
        "`stats DECK`": ([GUESSWORK, "stats", str(deck)], "Hardest"),
        "`stats DECK --format json`": ([GUESSWORK, "stats", str(deck), "--format=json"], "rounds"),
    }
    for name, taken in zip(commands, medians(*commands.values(), runs=11), strict=True):
        yield name, f"{taken:.0f} ms", "", "200 ms"
    _, seconds, megabytes = whole_run("stats", "--format=csv")
    yield "`stats --format csv`", f"{seconds:.1f} s, {megabytes:.0f} MB", "", "streamed"
    peer, own = medians(HANGMAN, ([GUESSWORK, "puzzle"], "remaining"))
    yield "`puzzle`, full screen", beside(own, peer), f"BSD `hangman`: {peer:.1f} ms", "5×"

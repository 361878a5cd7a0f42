"""Checks review's schedule against PyPI's fsrs, across time zones and a clock that goes back.

Usage: python3 scripts/check_schedule.py BINARY

Due days may differ by the fuzz. It needs Debian's faketime, and `pip install fsrs`.
"""

import json
import math
import os
import random
import subprocess
import sys
import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path

from fsrs import Card, Rating, Scheduler

ZONES = ["UTC", "Pacific/Kiritimati", "America/Los_Angeles", "Asia/Kathmandu"]

# What to type for each session, and the grades that it earns: a missed card comes back.
SITTINGS = [
    ("árbol\n", [Rating.Good]),
    ("árbol\n", [Rating.Good]),
    ("arbol\n", [Rating.Hard]),
    ("?\nárbol\nárbol\n", [Rating.Again, Rating.Good]),
    ("x\nx\nx\nQUIT\n", [Rating.Again]),
]


def check_history(binary: str, folder: Path, zone: str, retention: float, seed: int) -> int:
    """Plays one random history through both schedulers, and counts the sessions compared."""
    dice, deck = random.Random(seed), folder / "deck.txt"
    deck.write_text("árbol|tree\n", encoding="utf-8")

    def run(moment: datetime, typed: str, *arguments: str) -> str:
        clock = moment.strftime("%Y-%m-%d %H:%M:%S")
        return subprocess.run(
            ["faketime", "-f", clock, binary, *arguments, str(deck)],
            env={**os.environ, "TZ": zone, "GUESSWORK_HOME": str(folder)},
            input=typed,
            capture_output=True,
            encoding="utf-8",
            check=True,
        ).stdout

    scheduler = Scheduler(
        desired_retention=retention, learning_steps=(), relearning_steps=(), enable_fuzzing=False
    )
    card, day, sessions = Card(), datetime(2027, 3, 1, 12, tzinfo=UTC), 8
    for _ in range(sessions):
        typed, grades = dice.choice(SITTINGS)
        # Just after the day turns at 4 a.m., or just before it turns again.
        moment = day.replace(hour=4, minute=30) + timedelta(hours=dice.choice([0, 23]))
        run(moment, typed, "review", f"--retention={retention}")
        for grade in grades:
            card, _ = scheduler.review_card(card, grade, day)
        if "remaining" in run(moment - timedelta(days=40), "árbol\n", "review"):
            sys.exit(f"{zone}, history {seed}: a clock that went back made a card due")
        [own] = json.loads(run(moment, "", "stats", "--format=json"))["cards"]
        pairs = [(own["stability"], card.stability), (own["difficulty"], card.difficulty)]
        close = all(math.isclose(ours, theirs or 0, rel_tol=1e-4) for ours, theirs in pairs)
        due = datetime.fromisoformat(own["due_on"]).replace(hour=12, tzinfo=UTC)
        if not close or abs(due - card.due).days > 3 + (card.due - day).days // 20:
            sys.exit(f"{zone}, history {seed}: guesswork has {own}, and fsrs has {card}")
        day = due + timedelta(days=dice.choice([0, 0, 1, 9]))
    return sessions


def main() -> None:
    """Checks three histories in each zone, and that the last day of all is no trouble."""
    compared = 0
    for seed, (zone, retention) in enumerate((z, r) for z in ZONES for r in (0.9, 0.9, 0.95)):
        with tempfile.TemporaryDirectory() as folder:
            compared += check_history(sys.argv[1], Path(folder), zone, retention, seed)
    with tempfile.TemporaryDirectory() as folder:
        for command in (["review", "spanish"], ["stats"], ["stats", "--format=csv"], ["daily"]):
            subprocess.run(
                ["faketime", "-f", "9999-12-31 23:00:00", sys.argv[1], *command],
                env={**os.environ, "GUESSWORK_HOME": folder},
                input=b"=\n",
                stdout=subprocess.DEVNULL,
                check=True,
            )
    print(f"The two schedules agree after each of {compared} sessions.")


main()

"""Checks that review goes on where Anki left off, against Anki's own library.

Usage: python3 scripts/check_anki.py BINARY

Anki studies a collection for four months under a false clock. The same cards must then be due on
the same days, after a first export and after a later one. It needs Debian's faketime, and
`pip install anki`.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
from datetime import date, timedelta
from pathlib import Path
from typing import TYPE_CHECKING

from anki.collection import Collection, ExportAnkiPackageOptions
from anki.decks import DeckId
from anki.scheduler.v3 import Scheduler

# Anki cannot import this module first.
if TYPE_CHECKING:
    from anki.cards import Card

START, ZONE = date(2027, 1, 10), "America/Los_Angeles"
NOTE_TYPES = ["Basic", "Basic (and reversed card)", "Basic (type in the answer)", "Cloze"]
WEIGHTS = [0.4, 1.5, 3.5, 9.0, 6.4, 0.8, 3.0, 0.001, 1.7, 0.2, 0.8]
WEIGHTS += [1.5, 0.06, 0.26, 1.6, 0.6, 1.9, 0.5, 0.1, 0.07, 0.2]
HORIZON = 30


class Clock:
    """The false clock, which faketime reads from a file."""

    def __init__(self, file: Path) -> None:
        """Takes the file that faketime was told of."""
        self.file = file

    def set(self, day: int, hour: int) -> None:
        """Moves to an hour of a day. Hours past 23 are in the night after it."""
        self.file.write_text(f"@{START + timedelta(days=day + hour // 24)} {hour % 24}:30:00")


def create(path: Path) -> None:
    """Makes a collection of 200 notes, which uses FSRS with weights of its own."""
    anki = Collection(str(path))
    anki.set_config("fsrs", True)
    preset = anki.decks.config_dict_for_deck_id(DeckId(1))
    preset["fsrsParams6"], preset["rev"]["perDay"], preset["new"]["perDay"] = WEIGHTS, 9999, 3
    anki.decks.update_config(preset)
    for number in range(200):
        kind = NOTE_TYPES[number % 4]
        note = anki.new_note(anki.models.by_name(kind) or {})
        cloze = f"{{{{c1::one{number}x}}}} and {{{{c2::two{number}x}}}}"
        note.fields = [cloze, ""] if kind == "Cloze" else [f"front{number}x", f"back{number}x"]
        anki.add_note(note, DeckId(1))
    anki.close()


def study(path: Path, dice: random.Random) -> None:
    """Does most of a day's reviews, and now and then suspends or resets a card."""
    anki = Collection(str(path))
    scheduler = Scheduler(anki)
    for _ in range(dice.randint(20, 80)):
        if not (card := scheduler.getCard()):
            break
        scheduler.answerCard(card, dice.choices([1, 2, 3, 4], [15, 10, 70, 5])[0])  # type: ignore[arg-type]
    if dice.random() < 0.1:
        scheduler.suspend_cards([dice.choice(anki.find_cards(""))])
    elif dice.random() < 0.05:
        scheduler.schedule_cards_as_new([dice.choice(anki.find_cards("-is:new"))])
    anki.close()


def wanted(card: "Card") -> str:
    """The word that one of Anki's cards asks for."""
    front, back = map(str, card.note().fields)
    if "{{" in front:
        return front.split("::")[card.ord + 1].split("}")[0]
    return front if card.ord == 1 else back


def compare(binary: str, folder: Path, day: int, legacy: bool) -> int:
    """Exports the collection and reviews it here. Counts the cards whose days were compared."""
    anki, package = Collection(str(folder / "anki.anki2")), str(folder / f"day{day}.apkg")
    options = ExportAnkiPackageOptions(with_scheduling=True, with_deck_configs=True, legacy=legacy)
    anki.export_anki_package(out_path=package, options=options, limit=None)

    def run(*arguments: str) -> str:
        return subprocess.check_output([binary, *arguments], input="", text=True)

    opening = run("review", package)
    stats = json.loads(run("stats", package, "--format=json"))
    cards = {card["answer"]: card for card in stats["cards"] if not card["suspended"]}
    for ahead in range(HORIZON):
        ids = anki.find_cards(f"prop:due<={ahead} -is:suspended")
        theirs = {wanted(anki.get_card(one)) for one in ids}
        until = str(START + timedelta(days=day + ahead))
        ours = {answer for answer, card in cards.items() if card["due_on"] <= until}
        if ours != theirs or (ahead == 0 and f"{len(theirs)} due" not in opening):
            sys.exit(f"day {day}, {ahead} days ahead: they differ in {ours ^ theirs}\n{opening}")
    for card in map(anki.get_card, anki.find_cards("-is:new -is:suspended")):
        own = cards[wanted(card)]["stability"]
        if not card.memory_state or abs(card.memory_state.stability - own) > 0.01:
            sys.exit(f"{wanted(card)} has {card.memory_state} in Anki, and {own} here")
    if anki.db and anki.db.scalar("SELECT count(*) FROM revlog WHERE ease") != stats["rounds"]:
        sys.exit(f"day {day}: the log has another length than {stats['rounds']}")
    anki.close()
    return len(cards)


def check(binary: str, folder: Path) -> None:
    """Studies in Anki, with two exports on the way."""
    clock, dice, compared = Clock(folder / "clock"), random.Random(1), 0
    create(folder / "anki.anki2")
    for day in range(121):
        clock.set(day, dice.choice([8, 20, 25]))
        if day in (100, 120):
            compared += compare(binary, folder, day, legacy=day == 100)
        if dice.random() < 0.8:
            study(folder / "anki.anki2", dice)
    print(f"{compared} cards are due on the same days as in Anki.")


def main() -> None:
    """Starts this script again under the false clock."""
    if len(sys.argv) > 2:
        check(sys.argv[1], Path(sys.argv[2]))
        return
    with tempfile.TemporaryDirectory() as folder:
        Clock(Path(folder, "clock")).set(0, 7)
        settings = {
            "TZ": ZONE,
            "GUESSWORK_HOME": folder,
            "LD_PRELOAD": str(next(Path("/usr/lib").glob("*/faketime/libfaketimeMT.so.1"))),
            "FAKETIME_TIMESTAMP_FILE": f"{folder}/clock",
            "FAKETIME_NO_CACHE": "1",
            "FAKETIME_DONT_FAKE_MONOTONIC": "1",
        }
        command = [sys.executable, *sys.argv, folder]
        sys.exit(subprocess.run(command, env=os.environ | settings, check=False).returncode)


main()

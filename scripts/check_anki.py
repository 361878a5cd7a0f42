"""Checks against Anki's own library that review goes on where Anki left off, and the reverse.

Usage: python3 scripts/check_anki.py BINARY

Anki studies a collection for four months under a false clock. The same cards must then be due on
the same days, after a first export and after a later one. They are then edited and reviewed here,
as is a plain list, and must be due on the same days once Anki has imported them. Another collection
has limits, buried siblings, its own hour for a new day and logs without their start, and must give
as many cards each day, and the same memory states. It needs Debian's faketime, and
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

from anki.collection import (
    Collection,
    ExportAnkiPackageOptions,
    ImportAnkiPackageOptions,
    ImportAnkiPackageRequest,
)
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
    front, back, *more = map(str, card.note().fields)
    if "{{" in front:
        return front.split("::")[card.ord + 1].split("}")[0]
    if more:  # It is one of guesswork's notes, which have the answer first.
        return back if card.ord == 1 else front
    return front if card.ord == 1 else back


def run(binary: str, *arguments: str, typed: str = "") -> str:
    """What guesswork prints."""
    return subprocess.check_output([binary, *arguments], input=typed, text=True)


def export(anki: Collection, package: Path, legacy: bool) -> str:
    """Has Anki export all of a collection."""
    options = ExportAnkiPackageOptions(with_scheduling=True, with_deck_configs=True, legacy=legacy)
    anki.export_anki_package(out_path=str(package), options=options, limit=None)
    return str(package)


def compare(binary: str, anki: Collection, deck: str, day: int) -> int:
    """Compares a collection with a deck here. Counts the cards whose days were compared."""
    opening = run(binary, "review", deck, "--new=0")
    stats = json.loads(run(binary, "stats", deck, "--format=json"))
    cards = {card["answer"]: card for card in stats["cards"] if not card["suspended"]}
    words = {one: wanted(anki.get_card(one)) for one in anki.find_cards("")}
    for ahead in range(HORIZON):
        theirs = {words[one] for one in anki.find_cards(f"prop:due<={ahead} -is:suspended")}
        until = str(START + timedelta(days=day + ahead))
        ours = {answer for answer, card in cards.items() if card["due_on"] <= until}
        if ours != theirs or (ahead == 0 and theirs and f"{len(theirs)} due" not in opening):
            sys.exit(f"day {day}, {ahead} days ahead: they differ in {ours ^ theirs}\n{opening}")
    for card in map(anki.get_card, anki.find_cards("-is:new -is:suspended")):
        own = cards[wanted(card)]["stability"]
        if not card.memory_state or abs(card.memory_state.stability - own) > 0.01:
            sys.exit(f"{wanted(card)} has {card.memory_state} in Anki, and {own} here")
    if anki.db and anki.db.scalar("SELECT count(*) FROM revlog WHERE ease") != stats["rounds"]:
        sys.exit(f"day {day}: the log has another length than {stats['rounds']}")
    return len(cards)


def notes(anki: Collection) -> dict[str, tuple[int, list[str]]]:
    """The note type and the fields of each note, by its GUID."""
    found = map(anki.get_note, anki.find_notes(""))
    return {note.guid: (note.mid, list(note.fields)) for note in found}


def send_back(binary: str, folder: Path, anki: Collection, deck: str, day: int) -> int:
    """Has Anki import a deck from here, and compares them. Then takes Anki's export of it."""
    package = str(folder / "back.apkg")
    run(binary, "deck", "export", deck, "-o", package)
    options = ImportAnkiPackageOptions(with_scheduling=True)
    anki.import_anki_package(ImportAnkiPackageRequest(package_path=package, options=options))
    compared = compare(binary, anki, deck, day)
    run(binary, "deck", "update", deck, export(anki, folder / "again.apkg", False), "--yes")
    compare(binary, anki, deck, day)
    return compared


def come_from_anki(binary: str, folder: Path, clock: Clock) -> None:
    """Studies in Anki, with two exports on the way."""
    dice, compared = random.Random(1), 0
    create(folder / "anki.anki2")
    for day in range(121):
        clock.set(day, dice.choice([8, 20, 25]))
        if dice.random() < 0.8:
            study(folder / "anki.anki2", dice)
        if day in (100, 120):
            anki = Collection(str(folder / "anki.anki2"))
            package = export(anki, folder / f"day{day}.apkg", legacy=day == 100)
            compared += compare(binary, anki, package, day)
            anki.close()
    print(f"{compared} cards are due on the same days as in Anki.")


def go_to_anki(binary: str, folder: Path, clock: Clock) -> None:
    """Edits and reviews here both of those exports and a plain list, and gives them to Anki."""
    plain = folder / "plain.txt"
    plain.write_text("".join(f"word{number}x|meaning{number}x\n" for number in range(30)))
    decks = {"old": folder / "day100.apkg", "new": folder / "day120.apkg", "plain": plain}
    for name, file in decks.items():
        run(
            binary,
            "deck",
            "add",
            str(file),
            "--name",
            name,
            "--copy",
            "--both" if name == "plain" else "--new=5",
        )
    os.environ["EDITOR"] = "sed -i -e s/back1x/edited1x/ -e s/two3x/edited3x/ -e '$a added|extra'"
    for name in decks:
        run(binary, "deck", "edit", name)
    # A wrong answer that is passed is Good, `=` is Again, and `@` suspends.
    typed = "?x\n!\n" * 4 + "=\n" + "?x\n!\n" * 6 + "@\n" + "?x\n!\n" * 20
    for day, hour in [(121, 9), (123, 25), (130, 20)]:
        clock.set(day, hour)
        for name in decks:
            run(binary, "review", name, "--marking=strict", typed=typed)

    compared = 0
    clock.set(131, 26)
    for name in ("old", "plain"):
        anki = Collection(str(folder / f"{name}.anki2"))
        compared += send_back(binary, folder, anki, name, 131)
        anki.close()
    anki = Collection(str(folder / "anki.anki2"))
    before = notes(anki)
    anki.remove_notes(anki.find_notes(""))
    compared += send_back(binary, folder, anki, "new", 131)
    changed = [
        fields for guid, (kind, fields) in notes(anki).items() if before.get(guid) != (kind, fields)
    ]
    expected = [
        ["front1x", "edited1x"],
        ["{{c1::one3x}} and {{c2::edited3x}}", ""],
        ["added", "extra", "", ""],
    ]
    if sorted(changed) != sorted(expected) or len(notes(anki)) != len(before) + 1:
        sys.exit(f"Anki's notes differ in {changed}")
    anki.close()
    print(f"{compared} cards are due in Anki on the same days as here.")


def create_with_options(path: Path) -> None:
    """Makes a collection without FSRS, whose decks have limits and bury siblings."""
    anki = Collection(str(path))
    anki.set_config("rollover", 1)
    for name, new, reviews, buries in [
        ("All", 11, 30, False),
        ("All::Pairs", 8, 200, True),
        ("All::Gaps", 20, 9, False),
    ]:
        preset = anki.decks.add_config(name)
        preset["new"] |= {"perDay": new, "bury": buries, "delays": []}
        preset["rev"] |= {"perDay": reviews, "bury": buries}
        preset["lapse"]["delays"] = []
        anki.decks.update_config(preset)
        deck = anki.decks.get(DeckId(anki.decks.id(name) or 0)) or {}
        anki.decks.save(deck | {"conf": preset["id"], "newLimit": 4 if "Gaps" in name else None})
    for number in range(160):
        is_cloze = number % 2 == 0
        note = anki.new_note(anki.models.by_name(NOTE_TYPES[3 if is_cloze else 1]) or {})
        cloze = f"{{{{c1::one{number}x}}}} and {{{{c2::two{number}x}}}}"
        note.fields = [cloze, ""] if is_cloze else [f"front{number}x", f"back{number}x"]
        anki.add_note(note, DeckId(anki.decks.id("All::Gaps" if is_cloze else "All::Pairs") or 0))
    anki.decks.select(DeckId(anki.decks.id("All") or 0))
    anki.close()


def keep_ankis_options(binary: str, folder: Path, clock: Clock) -> None:
    """Studies that collection, and compares each day's cards before and in the middle of it."""
    dice, compared, path = random.Random(2), 0, folder / "options.anki2"
    clock.set(200, 9)
    create_with_options(path)
    for day in range(200, 216):
        for hour, answers in [(2, 7), (24, 99)]:
            clock.set(day, hour)
            # Only a whole collection has the hour.
            package = str(folder / "options.colpkg")
            Collection(str(path)).export_collection_package(package, False, legacy=day % 2 == 0)
            anki = Collection(str(path))
            scheduler = Scheduler(anki)
            # As the list of decks does, this brings back what was buried on another day.
            scheduler.deck_due_tree()
            new, _, due = scheduler.counts()
            opening = run(binary, "review", package, "--no-save")
            if new + due > 0 and f"{due} due and {new} new" not in opening:
                sys.exit(f"day {day}, hour {hour}: Anki has {due} due and {new} new\n{opening}")
            compared += 1
            for _ in range(answers):
                if card := scheduler.getCard():
                    scheduler.answerCard(card, dice.choice([2, 3, 3, 4]))
            anki.close()

    anki = Collection(str(path))
    assert anki.db
    for one in sorted(anki.find_cards("-is:new"))[::2]:
        anki.db.execute("DELETE FROM revlog WHERE type = 0 AND cid = ?", one)
    anki.export_collection_package(package, False, legacy=False)
    anki = Collection(str(path))
    run(binary, "review", package, "--new=0")
    cards = json.loads(run(binary, "stats", package, "--format=json"))["cards"]
    stabilities = {card["answer"]: card["stability"] for card in cards}
    for one in anki.find_cards("rated:99"):
        word, theirs = wanted(anki.get_card(one)), anki.compute_memory_state(one).stability or 0
        if abs(stabilities[word] - theirs) > 0.01 * theirs:
            sys.exit(f"{word} has a stability of {theirs} in Anki, and {stabilities[word]} here")
    anki.close()
    print(f"{compared} queues are as long as Anki's, and the memory states are its own.")


def main() -> None:
    """Starts this script again under the false clock."""
    if len(sys.argv) > 2:
        binary, scratch = sys.argv[1], Path(sys.argv[2])
        for check in (come_from_anki, go_to_anki, keep_ankis_options):
            check(binary, scratch, Clock(scratch / "clock"))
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
